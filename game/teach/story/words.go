package story

import (
	"math"
	"slices"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// This file is what the bot says. It speaks only of what the run has shown.

// Caption is a heading and a line or two.
type Caption struct {
	Title, Line string
}

// Label is a moment's name on the strip.
func (m Moment) Label() string {
	switch {
	case m.Kind == Blunder && m.Move.Fell(m.World):
		return say.Text("first fall")
	case m.Kind == Blunder:
		return say.Text("first loss")
	case m.Kind == Reward && m.Move.Won:
		return say.Text("first win")
	case m.Kind == Reward:
		return say.Text("first reward")
	case m.Kind == Spreading:
		return say.Text("it spreads")
	case m.Kind == ReachesStart && !m.World.HasMap():
		return say.Text("reaches move 1")
	case m.Kind == ReachesStart:
		return say.Text("reaches the start")
	case m.Kind == MapChanges:
		return say.Text("map changes")
	case m.Kind == Record:
		return coach.ScorePhrase(m.World.Rules, m.Score)
	case m.HasWay:
		return say.Text("knows the way")
	default:
		return say.Text("plays well")
	}
}

// FinaleLabel is the name of the strip's last stop.
func FinaleLabel() string { return say.Text("final run") }

// Caption tells a moment.
func (m Moment) Caption() Caption {
	switch m.Kind {
	case Blunder:
		return m.blunderCaption()
	case Reward:
		title := say.Text("Game %d: my first reward!", m.Episode)
		if m.Move.Won {
			title = say.Text("Game %d: my first win!", m.Episode)
		}
		paid := say.Text("That paid %s.", reward(m))
		if m.Move.Reward <= 0 {
			paid = say.Text("There is no prize, but the costs stop here.")
		}
		return Caption{Title: title, Line: say.Join(paid, m.noteLine())}
	case Spreading:
		line := say.Text("%s leads to where I was rewarded, so it is now my best move there.", m.entry())
		if m.New == m.Old {
			line = say.Text("Of my moves there, %s has come out best: it leads to where I was rewarded.", m.entry())
		}
		if m.Predicts {
			line = say.Text("I now expect more of %s, as it led towards a reward.", m.World.StateName(m.Move.State))
		}
		return Caption{Title: say.Text("Game %d: the news is spreading.", m.Episode), Line: line}
	case ReachesStart:
		line := say.Text("The news has passed back, move by move, to my very first move: %s.", m.entry())
		const roundsToZero = 0.005
		if m.New > 0 && m.New < roundsToZero {
			line = say.Join(line, say.Text("Its note is only a trace so far."))
		}
		if m.Predicts {
			line = say.Text("State by state, the news has passed back to where I begin.")
		}
		title := say.Text("Game %d: it reaches the start.", m.Episode)
		if !m.World.HasMap() {
			title = say.Text("Game %d: it reaches my first move.", m.Episode)
		}
		return Caption{Title: title, Line: line}
	case Record:
		return m.recordCaption()
	case MapChanges:
		return Caption{
			Title: say.Text("Game %d: the map has changed!", m.Episode),
			Line:  say.Text("Nobody told me. My notes are still those of the old one."),
		}
	default:
		title := say.Text("Game %d: I play well now.", m.Episode)
		if m.HasWay {
			title = say.Text("Game %d: I know the way.", m.Episode)
		}
		return Caption{Title: title, Line: say.Join(say.Text("My table is good now."), m.Standing, m.exploringLine())}
	}
}

// exploringLine explains why a bot's games in training fall short of its table, if they visibly do.
func (m Moment) exploringLine() string {
	const muchExploring = 0.25
	if m.Epsilon <= muchExploring {
		return ""
	}
	return say.Text("In training, %s of my moves are still random.", words.Percent(m.Epsilon))
}

func (m Moment) blunderCaption() Caption {
	title := say.Text("Game %d: that went badly.", m.Episode)
	if m.Move.Fell(m.World) {
		title = say.Text("Game %d: my first fall.", m.Episode)
	}
	return Caption{Title: title, Line: say.Join(say.Text("That paid %s.", reward(m)), m.noteLine())}
}

func (m Moment) recordCaption() Caption {
	rules := m.World.Rules
	length := ""
	switch {
	case m.Move.Truncated && m.Length == rules.StepLimit():
		length = say.Text("I was still going when this game's %s were up.", say.Moves(m.Length))
	case float64(m.Length) != m.Score: // or else the title has said it
		length = say.Text("This game lasted %s.", say.Moves(m.Length))
	}
	return Caption{
		Title: say.Text("Game %d: a new best, %s!", m.Episode, coach.ScorePhrase(rules, m.Score)),
		Line:  say.Join(say.Text("My best before was %s.", coach.ScorePhrase(rules, m.Beaten)), length, m.exploringLine()),
	}
}

func reward(m Moment) string {
	const twoPlaces = 100 // a noisy reward has many more
	return words.Signed(math.Round(m.Move.Reward*twoPlaces) / twoPlaces)
}

// entry names the table's entry for a moment's move.
func (m Moment) entry() string {
	action := m.World.ActionPhrase(m.Move.Action)
	if states, _ := m.World.Size(); states == 1 {
		return action
	}
	const mostSensesNamed = 3 // more would fill the caption
	if senses := len(m.World.Sensors()); senses > 1 && senses <= mostSensesNamed {
		return say.Text("%s at (%s)", action, m.World.StateInWords(m.Move.State))
	}
	return say.Text("%s at %s", action, m.World.StateName(m.Move.State))
}

// noteLine says what a moment's step did to its entry.
func (m Moment) noteLine() string {
	subject := m.entry()
	if m.Predicts {
		subject = m.World.StateName(m.Move.State)
	}
	old, now := words.Apart(m.Old, m.New)
	unchanged := m.New == m.Old
	switch {
	case unchanged && m.New == m.Move.Reward:
		return say.Text("It is what I expected of %s, so I learn nothing from it.", subject)
	case unchanged:
		return say.Text("My rule has yet to change its note on %s.", subject)
	case m.New < m.Old:
		return say.Text("So I nudge my note on %s down, from %s to %s.", subject, old, now)
	default:
		return say.Text("So I nudge my note on %s up, from %s to %s.", subject, old, now)
	}
}

// Caption returns what the bot says now.
func (t *Teller) Caption() Caption {
	told := t.Told()
	switch {
	case t.Beat == Over:
		return t.summary()
	case t.Beat == Finale:
		return Caption{Title: say.Text("The final run."), Line: say.Text("No more exploring: I just follow my best notes.")}
	case t.Behind():
		return Caption{Title: say.Text("One moment…"), Line: say.Text("I am thinking back over my games.")}
	case len(told) > 0:
		return told[len(told)-1].Caption()
	case t.First > 0 || t.Lead().HumanEpisodes > 0 || t.Lead().History.Imported:
		return Caption{Title: say.Text("I go on from what I know."), Line: say.Text("I try moves, and note what each one turns out to be worth.")}
	case t.Lead().Kind.Predicts:
		return Caption{Title: say.Text("I know nothing yet."), Line: say.Text("I move at random, and learn what to expect from each state.")}
	case t.Lead().Kind.StartingValue(t.Lead().Mind.Settings) > 0:
		hope := words.Value(t.Lead().Mind.Settings.Initial)
		line := say.Text("I hope that every move is worth %s, so I try them all, and note what each is really worth.", hope)
		return Caption{Title: say.Text("I know nothing yet."), Line: line}
	default:
		return Caption{Title: say.Text("I know nothing yet."), Line: say.Text("I try moves, and note what each one turns out to be worth.")}
	}
}

// summary is the last word: how the bot learned, or why it did not.
func (t *Teller) summary() Caption {
	ending := t.Ending
	if ending.Advice.Trouble == coach.TooManyRows { // whose line does not say how the bot plays
		return Caption{Title: ending.Advice.Trouble.Brief(), Line: say.Join(ending.Standing, ending.Advice.Line)}
	}
	if ending.Advice.Trouble != coach.Healthy {
		return Caption{Title: ending.Advice.Trouble.Brief(), Line: ending.Advice.Line}
	}
	how := ""
	switch {
	case t.Lead().Kind.Predicts:
		how = say.Text("I moved each state's value towards what came next.")
	case t.has(Spreading):
		how = say.Text("I found rewards by trying, and passed their worth back through my table.")
	case t.has(Reward) && !t.Lead().History.Imported:
		how = say.Text("I tried my moves, and noted in my table what each one paid.")
	case t.has(Blunder) && t.has(Record):
		how = say.Text("I noted which moves led to a loss, and passed that back through my table.")
	}
	title := say.Plural(ending.Episodes, "Done, after %d game.", "Done, after %d games.")
	return Caption{Title: title, Line: say.Join(how, ending.Standing, t.CutShortLine())}
}

// CutShortLine says so if the board has a score on it that is only that of the final run's beginning.
func (t *Teller) CutShortLine() string {
	if _, keepsScore := t.Lead().World.Unit(); !keepsScore || t.Final == nil || t.Final.Over() {
		return ""
	}
	return say.Text("You saw only the start of the final run.")
}

func (t *Teller) has(kind Kind) bool {
	return slices.ContainsFunc(t.Moments, func(m Moment) bool { return m.Kind == kind })
}
