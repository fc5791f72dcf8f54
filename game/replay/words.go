package replay

import (
	"math"
	"strconv"

	"github.com/qmaze/qmaze/game/files/recording"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// This file words a replay. Every number in it is the trace's, but for the value that the checker says was right.

// Where says which episode is on show.
func (p *Player) Where() string { return say.Text("Game %d of %d", p.Step().Episode, p.Episodes) }

// Standing says how that episode is going, or how it went.
func (p *Player) Standing() string {
	step := p.Step()
	score := rounded(step.Return)
	switch {
	case p.at == 0:
		return say.Text("No move has been made yet.")
	case step.Won && !p.OwnWorld: // only a level says what a win is
		return say.Plural(step.InEpisode, "Won in %d move, with a score of %s.", "Won in %d moves, with a score of %s.", score)
	case step.Terminated:
		return say.Plural(step.InEpisode, "Over in %d move, with a score of %s.", "Over in %d moves, with a score of %s.", score)
	case step.Truncated:
		return say.Plural(step.InEpisode, "Cut short after %d move, with a score of %s.", "Cut short after %d moves, with a score of %s.", score)
	default:
		return say.Plural(step.InEpisode, "After %d move, the score is %s.", "After %d moves, the score is %s.", score)
	}
}

// Explain describes the latest move, and its update.
func (p *Player) Explain() string {
	if p.at == 0 {
		return say.Text("This is the table before the first move.")
	}
	step := p.Step()
	action := p.World.ActionPhrase(step.Action)
	from := p.stateName(step.State)
	reward := words.Number(step.Reward)
	move := say.Text("In %s, %s pays %s and leads to %s.", from, action, reward, p.stateName(step.Next))
	if step.Terminated {
		move = say.Text("In %s, %s pays %s and ends the game.", from, action, reward)
	}
	return say.Join(move, p.update())
}

// update describes the latest move's update. Only a proved mistake is called one.
func (p *Player) update() string {
	step := p.Step()
	right := p.Report.RightQ
	isCompared := step.Number == p.Report.FirstWrong && !math.IsNaN(right)
	switch {
	case p.AtMistake() && isCompared:
		return say.Text("Your value for it is then %s, and should be %s.", exact(step.Q), exact(right))
	case p.AtMistake():
		return say.Text("Your value for it is then %s. This is the first wrong move.", exact(step.Q))
	case isCompared:
		return say.Text("Your value for it is then %s, where Q-learning's would be %s.", exact(step.Q), exact(right))
	default:
		return say.Text("Your value for it is then %s.", exact(step.Q))
	}
}

// stateName has a level's number for a state, which is what the program has in its code.
func (p *Player) stateName(state int) string {
	name := p.World.StateName(state)
	if _, err := strconv.Atoi(name); err == nil {
		return say.Text("state %s", name)
	}
	if !p.World.HasMap() {
		return name
	}
	return say.Text("state %d %s", state, name)
}

// Kept says how much of the run can be seen, or is "" if it all can.
func (p *Player) Kept() string {
	if p.Whole() {
		return ""
	}
	return say.Text("This long run is shown as %s in %s, spread over it. The table and the curve count every move.",
		say.Moves(len(p.Steps)), say.Games(p.KeptEpisodes()))
}

// Lately gives the mean of the curve's last point.
func (p *Player) Lately() string {
	last := p.Curve.Points[len(p.Curve.Points)-1]
	mean := rounded(last.Mean())
	if p.Curve.ByMoves {
		return say.Plural(last.Count(), "The last %d move paid %s.", "The last %d moves paid %s on average.", mean)
	}
	return say.Plural(last.Count(), "The last %d game scored %s.", "The last %d games scored %s on average, exploring included.", mean)
}

// BoardNote says how far a View of the run is to be believed, or is "" if it is all as it seems.
func (p *Player) BoardNote(v view.View) string {
	if inventive, ok := v.(view.Inventive); ok {
		return inventive.Invented()
	}
	if p.World.HasSenses() && p.simulation == nil {
		return say.Text("Only the table is yours: a trace does not hold this scene.")
	}
	if p.OwnWorld {
		return say.Text("This board has only what your run met.")
	}
	return ""
}

// CurveTitle says what a curve shows.
func CurveTitle(curve recording.Curve) string {
	switch {
	case curve.ByMoves:
		return say.Text("reward a move")
	case curve.ShowsLengths():
		return say.Text("moves a game")
	default:
		return say.Text("score a game")
	}
}

func rounded(value float64) string {
	if !view.IsFinite(value) {
		return view.ValueText(value)
	}
	return words.Number(words.Rounded(value))
}

// exact has enough digits to show a small difference from the right value.
func exact(value float64) string {
	const smallest, largest = 1e-9, 1e9 // beyond these, it would take an exponent
	if size := math.Abs(value); size > smallest && size < largest {
		return words.Setting(value)
	}
	return words.Number(value)
}
