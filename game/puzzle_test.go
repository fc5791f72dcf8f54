package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

func openPuzzle(t *testing.T, storage store.Storage, id string, width, height float64) *gametest.Driver {
	return gametest.Start(t, game.Options{Puzzle: puzzle.Named(id)}, storage, width, height)
}

// fastForward waits for some words in long frames.
func fastForward(d *gametest.Driver, text string) {
	d.Until(text, func() bool { d.Frame(0.25, nil); return d.Sees(text) })
}

// answer places a puzzle's stored answer by touch.
func answer(d *gametest.Driver) {
	p := puzzleOf(d)
	for _, piece := range p.Answer.Pieces {
		d.Press("Piece " + string(piece.Kind))
		d.Tap(cell(d, p.Level, piece.At[0], piece.At[1]))
	}
	if cells, _ := puzzle.FollowWalk(world.New(p.Level.OnMap(0)), p.Answer.Walk); len(cells) > 1 {
		d.Press("Piece walk")
		for _, at := range cells[1:] {
			d.Tap(place(d, at).Centre())
		}
	}
	if p.Answer.DialValue != nil {
		setting, _ := learner.ParameterNamed(p.Dial.Name)
		d.Tap(d.Find(setting.Title).At(0.01+0.98*float64(slices.Index(p.Dial.Stops, *p.Answer.DialValue))/float64(len(p.Dial.Stops)-1), 0.7))
	}
}

func TestTheWholeCampaignIsWonByTouchOnAPhoneAndHasAnEnding(t *testing.T) {
	d := firstVisit(t, game.Options{Mode: "puzzles"}, 390, 720)
	d.Touch = true
	d.Press("Puzzle " + puzzle.All()[0].ID)
	for _, p := range puzzle.All() {
		d.Send()
		checkLayout(t, d, p.ID, 0)
		answer(d)
		d.Press("Go")
		fastForward(d, "We are home!")
		if d.DoubleTap(d.Find("Next").Centre()); puzzleOf(d).ID != p.ID {
			t.Fatal("a double tap skipped the win of", p.ID)
		}
		d.Frame(0.25, nil)
		d.Wait(0.7)
		if d.DoubleTap(d.Find("Next").Centre()); d.Sees("We are practising") {
			t.Fatal("a double tap let the bots out after", p.ID)
		}
	}
	wantText(t, d, "Thank you, trainer!", "72 of 72 stars")
}

func TestAFailureIsExplainedAndTheKeysMendIt(t *testing.T) {
	d := openPuzzle(t, store.Memory{}, "not-that-one", 1280, 800)
	d.Keys("Space")
	fastForward(d, "of us took the prize at (0, 0)")
	d.Keys("A A Enter")
	d.Keys("Space")
	fastForward(d, "We are home!")
}

func TestARunThatGetsNowhereIsSoonOverEvenOnASlowScreen(t *testing.T) {
	const frameSeconds = 0.1
	d := openPuzzle(t, store.Memory{}, "two-doors", 1280, 800)
	d.Press("Go")
	fastForward(d, "Now for the real run")
	seconds := 0.0
	for !d.Sees("stayed by a snack") && seconds < 10 {
		d.Frame(frameSeconds, nil)
		seconds += frameSeconds
	}
	if seconds > 4 {
		t.Errorf("the run took %.1f s", seconds)
	}
}

func TestHelpIsRememberedAndAReloadKeepsThePieces(t *testing.T) {
	storage, p := store.Memory{}, puzzle.Named("not-that-one")
	d := openPuzzle(t, storage, p.ID, 1280, 800)
	d.Press("Hint")
	d.Press("Up to the list")
	d.Press("Puzzle " + p.ID)
	answer(d)
	d = reload(t, d, storage)
	d.Press("Go")
	if fastForward(d, "We are home!"); prize(d, modes.PuzzleKey(p.ID)).Unaided() {
		t.Error("the hint was forgotten")
	}
}

func TestATapOnTheWalkGoesBackToThere(t *testing.T) {
	d := openPuzzle(t, store.Memory{}, "follow-me", 390, 720)
	answer(d)
	if d.Tap(cell(d, puzzleOf(d).Level, 5, 0)); sceneOf(d).Placing.Walk != "DDD" {
		t.Error("the walk is", sceneOf(d).Placing.Walk)
	}
}

func TestASolvedPuzzleReopensWithItsStars(t *testing.T) {
	storage := store.Memory{}
	d := openPuzzle(t, storage, "not-that-one", 1280, 800)
	answer(d)
	d = reload(t, d, storage)
	unsolved := len(d.UI.Drawn())
	d.Press("Go")
	fastForward(d, "We are home!")
	if more := len(reload(t, d, storage).UI.Drawn()) - unsolved; more < 3 {
		t.Errorf("%d more shapes are drawn", more)
	}
}

func TestAPuzzleOfDialsRemembersItsHintAndShowsWhatShowMeChose(t *testing.T) {
	s := pupil{firstVisit(t, game.Options{Lesson: course.Named("bridge")}, 1280, 800), t}
	s.settle()
	s.Press("Hint")
	s.Press("Up to the list")
	s.Keys("PageDown PageDown PageDown")
	s.Wait(0.1)
	s.Press("Puzzle bridge")
	s.settle()
	s.lesson().SetDial("slip", 0.01)
	s.Press("Try it")
	if s.Await("the crossing is worth"); prize(s.Driver, modes.LessonKey(course.Named("bridge"))).Unaided() {
		t.Error("the hint was forgotten")
	}
	s.Press("Again")
	s.settle()
	s.Press("Show me")
	s.Await("Slipperiness: 1%")
}

func TestAPuzzleOfYourOwnIsSharedOnlyOnceSolved(t *testing.T) {
	level := puzzle.Named("not-that-one").Level
	d := firstVisit(t, game.Options{Level: &level, Mode: "edit"}, 1280, 800)
	viaMenu(d, "Make a puzzle", "Solve it")
	if saved(d, "Share a link"); d.Host.Link != "" || !d.Sees("once you have solved it") {
		t.Fatal(d.Text())
	}
	d.Tap(cell(d, level, 0, 1))
	d.Press("Go")
	fastForward(d, "We are home!")
	saved(d, "Share a link")
	byFile := firstVisit(t, game.Options{}, 1280, 800)
	drop(byFile, "mine.toml", saved(d, "Save the puzzle"))
	for _, friend := range []*gametest.Driver{firstVisit(t, game.Options{Link: d.Host.Link}, 1280, 800), byFile} {
		if s := sceneOf(friend); s.Placing.Size() > 0 || puzzleOf(friend).Answer.Size() != 1 {
			t.Fatalf("it opens with %+v", s.Placing)
		}
		answer(friend)
		friend.Press("Go")
		fastForward(friend, "We are home!")
	}
}

func TestAnOpenedPuzzleIsKeptOnceWithItsHelpAndCanBeRemoved(t *testing.T) {
	storage, file := store.Memory{}, []byte(strings.Replace(puzzle.Named("not-that-one").Text(), "Not That One", "Mine", 1))
	d := gametest.Start(t, game.Options{}, storage, 1280, 800)
	drop(d, "mine.toml", file)
	d.Press("Hint")
	drop(d, "again.toml", file)
	d.Press("Up to the list")
	d.Flush()
	d = gametest.Start(t, game.Options{}, storage, 1280, 800)
	own := d.Workspace().Library.PuzzleIDs()
	if len(own) != 1 {
		t.Fatalf("%d are kept", len(own))
	}
	d.Keys("PageDown PageDown PageDown")
	d.Wait(0.1)
	d.Press("Remove " + own[0])
	d.Press("Restore " + own[0])
	if d.Press("Puzzle " + own[0]); prize(d, modes.PuzzleKey(own[0])).Help() != practice.Nudged {
		t.Error("its hint was forgotten")
	}
}

func TestAPuzzleOfDialsIsPlayedInPuzzlesEvenByItsOldName(t *testing.T) {
	storage := store.Memory{}
	d := reload(t, gametest.Start(t, game.Options{Lesson: course.Named("toll"), Mode: "learn"}, storage, 1280, 800), storage)
	if d.Mode().About().Tab != scene.Puzzles || sceneOf(d).Lesson != "toll" {
		t.Fatal(d.Text())
	}
	d.Press("Up to the list")
	wantText(t, d, "THE YARD")
}

func TestPuzzlesFitAndSurviveAnyInput(t *testing.T) {
	keys := strings.Fields("W A S D Enter Space B R H Backspace X Digit0 G Digit6 Escape")
	for i, size := range []ui.Point{{X: 1280, Y: 800}, {X: 1024, Y: 768}, {X: 360, Y: 640}, {X: 800, Y: 390}} {
		checkLayout(t, firstVisit(t, game.Options{Mode: "puzzles"}, size.X, size.Y), fmt.Sprint(size), 0)
		for _, id := range []string{"graduation-day", "the-moving-wall", "goldilocks", "sorting-hat"} {
			d, dice := openPuzzle(t, store.Memory{}, id, size.X, size.Y), learner.NewRand(uint64(i), 0)
			checkLayout(t, d, fmt.Sprint(size, id), 0)
			for range 80 {
				if dice.IntN(2) == 0 {
					d.Keys(keys[dice.IntN(len(keys))])
				} else {
					d.Tap(d.UI.Screen.At(dice.Float64(), dice.Float64()))
				}
				d.Frame(0.25, nil)
			}
		}
	}
}

func TestAMatchEndsAtFiveAndTheRivalIsNeverCutOff(t *testing.T) {
	d := firstVisit(t, seeded("lake8-slippery", "race"), 1280, 800)
	d.Press("Rival: Trained")
	d.Until("the rival", func() bool { // keys during its training neither put the round off nor start it
		if !d.Sees("Your first move starts the round") {
			d.Keys("A")
		}
		return d.Sees("Your first move starts the round")
	})
	if d.Wait(1); !d.Sees("Your first move starts the round") {
		t.Fatal("a key from the wait has started it")
	}
	rounds := 0
	for ; !d.Sees("The bot has won the match"); rounds++ {
		d.Keys("A")
		d.Wait(0.1)
		d.Keys("R")
		d.Until("the next round", func() bool { d.Frame(0.25, nil); return d.Sees("Your first move") || d.Sees("won the match") })
	}
	if rounds > 7 {
		t.Errorf("a trained rival needed %d rounds", rounds)
	}
}

func TestAnAnswerThatDoesNotSolveItsPuzzleCannotBeShared(t *testing.T) {
	p := *puzzle.Named("not-that-one")
	p.Answer = &puzzle.Placing{Pieces: []puzzle.Piece{{Kind: puzzle.Scolding, At: [2]int{0, 6}}}}
	d := firstVisit(t, game.Options{}, 1280, 800)
	drop(d, "wrong.toml", []byte(p.Text()))
	if saved(d, "Share a link"); d.Host.Link != "" {
		t.Error("it was shared")
	}
}
