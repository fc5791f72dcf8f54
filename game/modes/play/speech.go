package play

import (
	"cmp"
	"slices"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// speech is the bot's face, and what it has to say.
func (p *play) speech() (panels.Face, panels.Bubble) {
	face := p.RestingFace()
	var bubble panels.Bubble
	switch r := p.result; {
	case p.practising():
		bubble.Line = say.Text("Practising with its partner (%s)…", say.Known(p.subject.run.Level.Partner))
	case p.hinted:
		bubble.Line = p.hintLine()
	case r != nil:
		bubble = r.bubble(p.Overlay())
		face.Sprite = r.verdict.mood()
		face.Since = r.age
	case ratesTheWholeGame(p.subject.world):
		hint := cmp.Or(say.Known(p.subject.run.Level.Hint), say.Text("Find your way to the goal."))
		face, bubble.Line = p.reaction.Speak(p.Stage, say.Join(hint, say.Text("I am watching, and I learn from every move you make.")))
	default:
		bubble.Line = p.commentary()
	}
	bubble.Size = 15

	// It leans towards the player.
	player := p.player()
	if place, ok := p.Board.PlaceOf(player.Motion.State(player.State)); ok {
		frame := p.Board.Frame()
		face.Lean = ui.Clamp(2*(place.Centre().X-frame.Centre().X)/max(1, frame.W), -1, 1)
	}
	return face, bubble
}

// commentary is what the bot says during a round whose choices are rated one by one.
func (p *play) commentary() string {
	r := p.round
	run := r.run()
	remark, _ := remarkOnLast(r, p.judges.truth.of(r))
	switch {
	case r.replying() && p.passedUpAWin():
		return say.Text("I could have won there and then. But this wins too, and at γ = 1 a later win is worth just as much.")
	case r.replying() && run.Fresh():
		return say.Text("I am X, and I know nothing yet. You are O: beat me!")
	case r.replying():
		return say.Text("I am X, and you are O. The numbers are what I expected of each square: 1 for a win, 0 for a draw, −1 for a loss.")
	case r.rival != nil:
		return say.Text("One machine pays best, but every pull is noisy. I am playing the same ten, by UCB. Stars are for your last %d pulls.", r.length()-r.unrated())
	case remark != "":
		return remark
	case len(r.moves) == 0 && run.Level.Hint != "":
		return say.Known(run.Level.Hint)
	default:
		return say.Text("Choose a move. I learn from each one that you make.")
	}
}

// passedUpAWin reports whether the bot could have won at once, and made a move that it thinks as sure.
func (p *play) passedUpAWin() bool {
	run := p.round.run()
	state := run.Human.State
	const win = 1
	if p.round.offered == stage.None || run.Mind.Q.At(state, p.round.offered) != win {
		return false
	}
	winsAtOnce := func(action int) bool { return run.World.WinsAtOnce(state, action) }
	return slices.ContainsFunc(stage.TurnAt(run.World, state).Actions, winsAtOnce)
}

// statusLine says how the round stands.
func (p *play) statusLine() string {
	r := p.round
	run := r.run()
	switch {
	case r.replying():
		return say.Plural(run.Episodes(), "It has practised for %d game", "It has practised for %d games")
	case r.rival != nil:
		yours := words.Fixed(r.score(), 1)
		its := words.Fixed(r.rival.TotalReward(), 1)
		return say.Plural(r.length()-r.played(), "%d pull left · you %s, bot %s", "%d pulls left · you %s, bot %s", yours, its)
	case r.length() > 1:
		return say.Text("%d of %d played · score %s", r.played(), r.length(), words.Signed(words.Rounded(r.score())))
	case run.Human.Steps > 0:
		return say.Text("Move %d of %d · reward so far %s", run.Human.Steps, run.Level.StepLimit(), words.Signed(words.Rounded(run.Human.Return)))
	case p.result != nil:
		return ""
	case p.flows():
		return say.Text("Use the arrow keys, swipe, or tap a cell next to you.")
	default:
		return say.Text("Your first move starts the game.")
	}
}

// botChoices returns the bot's best moves from where the person stands.
func (p *play) botChoices() []int {
	turn := p.turn()
	return slices.DeleteFunc(turn.Actions, func(action int) bool { return !p.Moment.Favours(turn.State, action) })
}

// canHint reports whether the bot that learns is on the person's side, and knows more than they do.
func (p *play) canHint() bool { return p.round.stranger == nil && !p.round.replying() }

func (p *play) hint() {
	p.hinted = true
	p.Announce(p.hintLine())
}

func (p *play) hintLine() string {
	if p.Moment.Table == nil {
		return panels.InTheFog()
	}
	choices := p.botChoices()
	if len(choices) == 0 {
		return say.Text("I have no idea here yet. Let me train in Watch.")
	}
	run := p.round.run()
	var names []string
	for _, action := range choices {
		names = append(names, run.World.ActionPhrase(action))
	}
	tries := run.Mind.Visits[run.Human.State*run.Mind.Q.Actions()+choices[0]]
	switch {
	case tries == 0 && !run.History.Imported:
		return say.Text("I would try %s, which I have not tried here yet.", say.Or(names...))
	case run.World.Actions()[choices[0]].Offset == nil:
		return say.Text("I would choose %s.", say.Or(names...))
	default:
		return say.Text("I would go %s.", say.Or(names...))
	}
}
