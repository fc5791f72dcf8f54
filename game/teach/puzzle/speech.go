package puzzle

import (
	"cmp"

	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// This file has what a puzzle's bots say, in the player's language. failure.go has what they
// say when too few of them get "home", to the goal.

// Title returns the puzzle's name.
func (p *Puzzle) Title() string { return p.Level.Title() }

// Opening returns what the bots say while the player places the pieces. The heading is ""
// until some help has been taken.
func (p *Puzzle) Opening(help practice.Help) (heading, line string) {
	greeting := cmp.Or(say.Known(p.Level.Hint), say.Text("Place your pieces, and let us find our own way home."))
	nudge := say.Known(p.Nudge)
	part := p.PartOfAnswer()
	switch {
	case help == practice.NoHelp:
		return "", greeting
	case p.WorkingAnswer() == nil:
		return say.Text("Its author's answer no longer works, so we can show no piece."), cmp.Or(nudge, greeting)
	case help == practice.Nudged && nudge == "": // an earlier release recorded that
		return "", greeting
	case help == practice.Nudged:
		return say.Text("Hint"), nudge
	case part.DialValue != nil:
		return say.Text("Try the dial at %s.", words.Setting(*part.DialValue)), nudge
	default:
		return say.Text("Part of an answer is on the board."), nudge
	}
}

// Success returns what the bots say once a placing has got enough of them home: the puzzle's
// Closing, and what would earn another star.
func (p *Puzzle) Success(placing Placing, botsHome int) string {
	return say.Join(say.Known(p.Closing), p.whatIsLeft(placing, botsHome))
}

func (p *Puzzle) whatIsLeft(placing Placing, botsHome int) string {
	switch {
	case p.Answer == nil:
		return say.Text("But we need no pieces for that, so this is no puzzle yet.")
	case p.UsesTooManyPieces(placing):
		return say.Plural(p.Answer.Size(), "For another star, do it with %d piece.", "For another star, do it with %d pieces.")
	case botsHome < HomeForStar:
		return say.Text("For another star, get %d of us home.", HomeForStar)
	case p.ID == "":
		return say.Text("It is kept in the list. Share, in the menu, gives its link.")
	default:
		return ""
	}
}

// Title returns what the player sees a kind of piece called. The Kind itself is the name in
// files and links.
func (k Kind) Title() string { return say.Known(k.English()) }

// English is the Title before it is translated.
func (k Kind) English() string {
	switch k {
	case Scolding:
		return say.Key("Scolding")
	case Treat:
		return say.Key("Treat")
	case Snack:
		return say.Key("Snack")
	default:
		return say.Key("Wall")
	}
}

// About says in a sentence what a kind of piece does.
func (k Kind) About() string {
	switch k {
	case Scolding:
		return say.Text("A scolding costs 1 at every visit.")
	case Treat:
		return say.Text("A treat pays 1, once a game.")
	case Snack:
		return say.Text("A snack pays 1 at every visit.")
	default:
		return say.Text("Nobody gets through a wall.")
	}
}
