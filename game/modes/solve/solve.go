// Package solve is the mode with a puzzle in hand: the pieces go down, and then the bots are watched.
package solve

import (
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Kind returns the mode's entry in the window's list.
func Kind() modes.Kind {
	return modes.Kind{
		ID:       scene.Puzzle,
		Title:    say.Key("Puzzle"),
		OwnLevel: true,
		Presents: true,
		Check: func(_ levels.Level, s scene.Scene) error {
			_, err := modes.ReadPuzzle(s)
			return err
		},
		Open: open,
	}
}

// settleSeconds keeps a win on show through the taps and keys that were meant for the pieces.
const settleSeconds = 0.8

type solve struct {
	*stage.Stage
	*record
	board *stage.Board

	placing puzzle.Placing
	// walked is the cells of the player's walk, from the start.
	walked []int
	trial
	rehearsal stage.Rehearsal

	// tool is the kind of piece that a tap places, or walking, or "" in a puzzle with only a dial.
	tool   puzzle.Kind
	cursor stage.Cursor
	// showsLaterMap is whether a level that changes is shown as it will be.
	showsLaterMap bool
}

// trial is one attempt at the puzzle, which is new after every change to the pieces.
type trial struct {
	attempt *puzzle.Attempt
	// phase is the attempt's, and since is the seconds since that changed.
	phase practice.Phase
	since float64
	// stars and reports are what came of it, once it is over.
	stars   int
	reports []puzzle.Report
	// inspected is the report of the bot that the player is looking at, or nil.
	inspected *puzzle.Report
}

func open(on *stage.Stage, from scene.Scene, _ bool) modes.Mode {
	p := must.Get(modes.ReadPuzzle(from))
	s := &solve{Stage: on, record: newRecord(on.Work, p, from.DraftOf), board: on.NewBoard(world.Describe(p.Level.Rules))}
	s.cursor = stage.Cursor{Cell: stage.None, Use: s.use}
	if tools := s.tools(); len(tools) > 0 {
		s.tool = tools[0]
	}
	if from.Placing == nil {
		kept, _ := on.Work.Scenes.Get(s.key())
		from.Placing = kept.Placing
	}
	must.Succeed(s.set(puzzle.Placing{}))
	if from.Placing != nil {
		s.setWhatFits(*from.Placing)
	}
	return s
}

func (s *solve) Scene() scene.Scene {
	return scene.Scene{Mode: scene.Puzzle, Puzzle: s.text, Placing: new(s.placing), DraftOf: s.draftOf}
}

// Reword implements modes.Rewords, so that a result stays on show.
func (s *solve) Reword() {
	if s.reports != nil {
		s.reports = s.attempt.Reports()
		s.inspected = nil
	}
}

func (s *solve) About() modes.About {
	return modes.About{
		Title:  s.title(),
		Hint:   say.Known(s.puzzle.Level.Hint),
		Tab:    scene.Puzzles,
		Keys:   s.keys(),
		Up:     &scene.Scene{Mode: scene.Puzzles},
		Listed: true,
		Edit:   s.toEditor,
	}
}

// title has the puzzle's number, if it is one of the campaign's.
func (s *solve) title() string {
	if number := s.puzzle.Number(); number > 0 {
		return say.Text("%d · %s", number, s.puzzle.Title())
	}
	return s.puzzle.Title()
}

// toEditor opens the puzzle's level, with the puzzle as that level's draft, unless it has
// one that is yet to be solved.
func (s *solve) toEditor() {
	inHand := s.draftOf != "" && s.draftOf == s.Work.ID()
	if !inHand && !s.Work.Open(s.draftOf) {
		s.Work.OpenLevel(s.puzzle.Level)
	}
	draft := s.Scene()
	draft.DraftOf = s.Work.ID()
	key := modes.DraftKey(draft.DraftOf)
	kept, _ := s.Work.Scenes.Get(key)
	other, err := modes.ReadPuzzle(kept)
	hasAnotherDraft := err == nil && other.Answer == nil && kept.Puzzle != draft.Puzzle
	if !hasAnotherDraft {
		s.Work.Scenes.Keep(key, draft)
	}
	s.Enter(scene.Edit)
}

func (s *solve) Share() modes.Share {
	share := modes.Share{
		LinkNote: say.Text("This puzzle, with no pieces placed."),
		File: &modes.File{
			Label: say.Key("Save the puzzle"),
			Note:  say.Text("As a file, to open again or to change."),
			File:  store.File{Level: s.puzzle.Level.Name, Ending: "-puzzle.toml", Data: []byte(s.puzzle.Text())},
		},
		Picture: func() picture.Picture {
			return picture.Picture{Title: s.puzzle.Title(), Boards: []picture.Board{{Moment: s.moment()}}}
		},
	}
	if !s.knownSolvable() {
		share.Refusal = say.Text("A puzzle can be shared once you have solved it.")
	}
	return share
}

func (*solve) Leave() {}

func (s *solve) Advance(seconds float64, deadline time.Time) {
	s.since += seconds
	s.rehearsal.Advance(seconds)
	home := s.attempt.BotsHome()
	s.attempt.Advance(seconds, deadline)
	s.rehearsal.Follow(s.attempt.Playback, s.board)
	if s.attempt.BotsHome() > home {
		s.Play(assets.PickUpSound)
		s.conclude(s.placing, s.attempt.BotsHome()) // so that leaving before the last is home loses nothing
	}
	if s.attempt.Phase == s.phase {
		return
	}
	s.phase = s.attempt.Phase
	s.since = 0
	if s.phase == practice.Over {
		s.judge()
	}
}

func (s *solve) judge() {
	home := s.attempt.BotsHome()
	s.reports = s.attempt.Reports()
	s.stars = s.conclude(s.placing, home)
	if s.stars > 0 {
		s.Play(assets.WinSound)
	}
	_, bubble := s.speech()
	count := say.Text("%d of %d home.", home, puzzle.CrowdSize)
	s.Announce(say.Join(count, say.Plural(s.stars, "%d star.", "%d stars."), bubble.Title, bubble.Line))
}

// justWon reports whether a win has only just come on show.
func (s *solve) justWon() bool { return s.stars > 0 && s.since < settleSeconds }

// act is the one big button: it lets the bots out, stops them, or goes on.
func (s *solve) act() {
	switch next := s.puzzle.Next(); {
	case s.phase == practice.Ready:
		s.attempt.Begin()
	case s.justWon():
	case s.stars > 0 && next != nil:
		s.Show(modes.PuzzleScene(next))
	case s.stars > 0 && s.puzzle.ID != "":
		s.Enter(scene.Puzzles)
	default:
		s.change(s.placing)
	}
}

func (s *solve) hint() {
	if s.puzzle.HelpAfter(s.help) == practice.NoHelp {
		return
	}
	s.takeHelp()
	s.change(s.placing) // back to the pieces, where a hint is shown
	s.Announce(say.Join(s.puzzle.Opening(s.help)))
}
