// Package stage is what the modes share: the board and the ways to look at it and to play on it,
// the playback of training, and a few kinds of card. Each works on every world, through its View.
package stage

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// None stands where no state or action is meant.
const None = view.None

// Shell is what a mode may ask of the window round it.
type Shell interface {
	// Tell shows a message, and OfferUndo shows one with a way back.
	Tell(text string)
	OfferUndo(text string, undo func())
	// Announce tells only a screen reader.
	Announce(text string)
	Play(assets.Sound)
	// Dialog covers the screen until its content returns true.
	Dialog(title string, width float64, content func(c *ui.Context, area *ui.Rect) (done bool))
	// Ask gets a line of text. If accept returns an error, the player may mend it.
	Ask(question, text string, accept func(string) error)
	Download(store.File)
	// ShareLink hands the player a link to what is on screen.
	ShareLink()

	// Later runs a command once the pass is over, so that nothing is laid out half on one
	// level and half on another.
	Later(command func())
	// Show goes to a scene, later. If that cannot be shown, the player is told why.
	Show(scene.Scene)
	// ShowPaused is Show for a scene in which nothing is to run yet.
	ShowPaused(scene.Scene)
	// Enter goes to a mode as the player left it, later.
	Enter(mode string)
}

// Stage is all that a mode is handed. It lasts as long as one level is in hand, so the
// camera and the speed carry over from mode to mode.
type Stage struct {
	Shell
	Work  *workspace.Workspace
	Frame *layout.Frame
	// Board shows the level in hand.
	Board    *Board
	Playback *Playback
	// Painted is the board that was drawn last, for tests and tools to read.
	Painted *Board
	// Clock is the seconds that have passed on this stage.
	Clock float64
	// Interruptions rises whenever the player cannot see the mode: they have left the window, or
	// something covers it.
	Interruptions int
	// Dismissed has, by the name of a banner, the line in it that the player has closed.
	Dismissed map[string]string
}

// New returns the stage for the level in hand.
func New(work *workspace.Workspace, shell Shell, frame *layout.Frame) *Stage {
	s := &Stage{Shell: shell, Work: work, Frame: frame, Dismissed: map[string]string{}}
	s.Board = s.NewBoard(work.Sight().Description)
	s.Playback = &Playback{Speed: DefaultSpeed, stage: s}
	return s
}

// Still reports whether the player has asked for less motion.
func (s *Stage) Still() bool { return s.Work.Settings().ReducedMotion }

// Elapsed returns how far an animation has come after some seconds: with less motion, to its end.
func (s *Stage) Elapsed(seconds float64) float64 {
	if s.Still() {
		return math.Inf(1)
	}
	return seconds
}

// Try sends a command that may be refused, and then says why.
func (s *Stage) Try(command func() error) {
	s.Later(func() {
		if err := command(); err != nil {
			s.Tell(panels.Sentence(err))
		}
	})
}

// ReplaceRun sends a command that may replace the bot's run, and offers the old one back.
func (s *Stage) ReplaceRun(told string, command func() *training.Run) {
	s.Later(func() {
		if old := command(); old != nil {
			s.OfferUndo(told, func() { s.Work.Bot.BringBack(old) })
		}
	})
}

// Forget starts the bot's run again.
func (s *Stage) Forget() { s.ReplaceRun(say.Text("It has forgotten everything."), s.Work.Bot.Forget) }

// AskNumber gets a number. If accept returns an error, the player may mend it.
func (s *Stage) AskNumber(question, text string, accept func(float64) error) {
	s.Ask(question, text, func(answer string) error {
		number, err := words.ParseNumber(answer)
		if err != nil {
			return err
		}
		return accept(number)
	})
}

// SeedButton shows a seed, and asks for another when it is pressed.
func (s *Stage) SeedButton(c *ui.Context, r ui.Rect, seed uint64, set func(uint64)) {
	digits := strconv.FormatUint(seed, 10)
	if !c.Press(r, ui.Button{Name: "Seed", Label: say.Text("Seed %s", digits)}) {
		return
	}
	s.Ask(say.Text("Seed"), digits, func(text string) error {
		typed, err := strconv.ParseUint(strings.TrimSpace(text), 10, 64)
		if err != nil {
			return errors.New(say.Text("a seed is a whole number, such as 42"))
		}
		if typed != seed {
			set(typed)
		}
		return nil
	})
}
