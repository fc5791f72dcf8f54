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
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// pupil goes through lessons with nothing but the screen's own controls.
type pupil struct {
	*gametest.Driver
	t *testing.T
}

func (s pupil) lesson() *course.Session {
	return s.Mode().(interface{ Session() *course.Session }).Session()
}

func (s pupil) settle() {
	s.Until("the lesson", func() bool { s.Frame(0.25, nil); return !s.lesson().Busy() && !s.lesson().Watching() })
	s.Frame(0.25, nil)
	s.Frame(0.25, nil)
	s.look()
}

func (s pupil) look() {
	for range 5 {
		s.Frame(0.25, nil) // until the floating rewards have gone
	}
	where := fmt.Sprintf("%v %s, step %d", s.UI.Screen, s.lesson().Lesson.ID, s.lesson().StepIndex+1)
	checkLayout(s.t, s.Driver, where, 0)
	if s.Sees("could not be") || strings.Contains(s.lesson().Speech(), " ?") || s.Sees("{") {
		s.t.Errorf("%s says: %s", where, s.Text())
	}
}

// move walks by the true values. For notes it first walks into a pit, if it has none
// on one, and it writes on each move what the step asks for.
func (s pupil) move() {
	p := s.lesson()
	w, state := p.Run.World, p.Run.Human.State
	action := testkit.Must(coach.FindTrueValues(w, p.Run.Mind.Settings.Gamma, nil)).Policy[state]
	warning := strings.HasPrefix(p.Step().Until, "warned")
	if warning {
		action = world.Right
	}
	moves := p.Run.Human.Steps + 1000*p.Run.HumanEpisodes
	s.Press("Move " + w.ActionNames()[action])
	s.Until("the move", func() bool { s.Frame(0.25, nil); return p.Run.Human.Steps+1000*p.Run.HumanEpisodes != moves })
	if reward := p.Run.Last().Reward; p.Step().Notes && reward != 0 {
		s.Press("Note " + words.Signed(reward))
	} else if strings.HasPrefix(p.Step().Until, "notes_win") {
		s.Press("Note +1")
	}
}

func (s pupil) setDials() {
	p := s.lesson()
	for _, d := range p.Step().Dials {
		value, stated := p.Step().Answer[d.Name]
		if d.Name == course.Coin {
			row, col := p.Run.Level.RowCol(int(value))
			s.Keys(strings.Repeat("ArrowDown ", row) + strings.Repeat("ArrowRight ", col))
		} else if stated {
			r := s.Find(d.Label).Inset(9, 0)
			s.Tap(r.At(float64(slices.Index(d.Stops, value))/float64(len(d.Stops)-1), 0.7))
		}
	}
}

// step does one step, guessing a given choice. If it is to stumble, it first gets
// dials and sums wrong. It returns the choice that was right.
func (s pupil) step(guess int, stumble bool) (right int) {
	p, step := s.lesson(), s.lesson().Step()
	if len(step.Choices) > 0 {
		s.Press("Guess: " + step.Choices[guess].Say)
		s.settle()
	}
	if step.Guess != nil {
		s.Tap(s.Find("Drag to your guess").At(0.5, 0.7))
		s.Keys("Enter")
		s.settle()
		wantText(s.t, s.Driver, "You said")
	}
	if step.Build != "" {
		for _, button := range [][]string{{"Add r"}, {"Add best"}, {"Add old", "Flip its sign"}, {"Piece <", "Times gamma"}}[p.StepIndex] {
			s.Press(button)
			s.settle()
		}
	}
	if p.Phase == course.Acting && step.Until == "" && step.Retry == "" {
		s.Press("Go")
	}
	if _, realTime := p.Run.World.Pace(); realTime {
		s.steerSnake()
	}
	for moves := 0; p.AwaitsMoves() && moves < 100; moves++ {
		s.move()
	}
	try := func(answer string) {
		if s.Host.Answers = []string{answer}; step.Sum != "" {
			s.Press("Type the answer")
		} else {
			s.Press("Try it")
		}
		s.settle()
	}
	if step.Retry != "" && stumble {
		try("77")
		wantText(s.t, s.Driver, p.Fill(step.Retry))
		s.Press("Hint")
		s.look()
		wantText(s.t, s.Driver, p.Fill(step.Hint))
	}
	if step.Retry != "" {
		s.setDials()
		u := p.Run.Mind.Last
		target := p.Run.Last().Reward + u.Gamma*u.Next
		try(fmt.Sprint(map[string]float64{"target": target, "new": u.Old + u.Alpha*(target-u.Old)}[step.Sum]))
	}
	s.settle()
	wantText(s.t, s.Driver, p.Fill(step.Then))
	if right = p.RightChoice(); right == guess {
		wantText(s.t, s.Driver, "You were right.")
	} else if right >= 0 {
		wantText(s.t, s.Driver, p.Fill(step.Choices[guess].Reply))
	}
	return right
}

// stillStorage asks for less motion, or a bot's floating rewards would count as stray text.
func stillStorage() store.Storage {
	storage := store.Memory{}
	s := store.New(storage)
	s.ChangeSettings(func(s *store.Settings) { s.ReducedMotion = true })
	s.Flush()
	return storage
}

func TestEveryLessonIsPlayedOnceWrongAndOnceRight(t *testing.T) {
	for _, lesson := range course.Builtin() {
		t.Run(lesson.ID, func(t *testing.T) {
			t.Parallel()
			// The right guesses are found by having each step shown.
			options, rights := game.Options{Lesson: lesson, Seed: new(uint64(1))}, make([]int, len(lesson.Steps))
			s := pupil{startOpen(t, options, stillStorage(), 800, 390), t}
			for s.settle(); !s.lesson().Ended(); {
				s.Keys("PageDown")
				if s.settle(); s.lesson().Phase == course.Concluded {
					rights[s.lesson().StepIndex] = s.lesson().RightChoice()
				}
			}
			for stumble, size := range map[bool]ui.Point{true: {X: 1280, Y: 800}, false: {X: 390, Y: 720}} {
				s := pupil{startOpen(t, options, stillStorage(), size.X, size.Y), t}
				s.Touch = !stumble
				for i, step := range lesson.Steps {
					s.settle()
					guess := max(0, rights[i])
					if stumble && len(step.Choices) > 0 {
						guess = (guess + 1) % len(step.Choices)
					}
					if right := s.step(guess, stumble); len(step.Choices) > 0 && (right == guess) == stumble {
						t.Errorf("step %d: guessed %d, and %d was right", i+1, guess, right)
					}
					if i+1 < len(lesson.Steps) {
						s.Press("Next")
					}
				}
				run := s.lesson().Run
				if stars := prize(s.Driver, modes.LessonKey(lesson)).Stars(); lesson.Puzzle && stars != 3 || stars == 0 {
					t.Errorf("it earned %d stars", stars)
				}
				if lesson.NextLevel != "" {
					s.Press("Face this choice yourself: Bandit")
					wantText(t, s.Driver, "100 pulls left")
				} else if s.Press("Open this bot in Watch"); s.Run() != run || sceneOf(s.Driver).Mode != scene.Watch {
					t.Error("Watch has another bot")
				}
			}
		})
	}
}

func TestTheCourseIsOfferedAtFirstAndGoesOnAfterAReload(t *testing.T) {
	storage := store.Memory{}
	s := pupil{startOpen(t, game.Options{}, storage, 1280, 800), t}
	s.Host.Said = nil
	s.Press("Start the course")
	s.settle()
	s.Keys("D S A")
	s.Await("That number is called the state")
	if said := strings.Join(s.Host.Said, " "); strings.Contains(said, "pit") || strings.Contains(said, "column") {
		t.Errorf("the dark room is given away: %s", said)
	}
	s.settle()
	s.DoubleTap(s.Find("Next").Centre())
	s.settle()
	s.Flush()

	s = pupil{startOpen(t, game.Options{}, storage, 1280, 800), t}
	s.Await("Somewhere, one move pays +1")
	s.Press("Step back")
	s.Await("That number is called the state")
	s.Press("Levels")
	s.Press("Level maze")
	if s.Sees("Start the course") || !s.Sees("I am watching") {
		t.Error(s.Text())
	}
}

func TestALessonTravelsByFileAndByLinkAndCanBePresented(t *testing.T) {
	own := strings.Replace(course.Named("value").Text, "Value spreads", "Week <b>3</b>", 1)
	d := start(t, game.Options{})
	d.Send(ui.Event{Kind: ui.Opened, Text: "week3.toml", Data: []byte(own + "[[step]]\nsay = 1")})
	wantText(t, d, "week3.toml: line", "I am watching")
	d.Send(ui.Event{Kind: ui.Opened, Text: "week3.toml", Data: []byte("\ufeff" + strings.ReplaceAll(own, "\n", "\r\n"))})
	dismissToast(d)
	saved(d, "Link to present")
	s := pupil{startOpen(t, game.Options{Link: d.Host.Link}, store.Memory{}, 1024, 768), t}
	s.settle()
	if wantText(t, s.Driver, "Week <b>3</b>", "how far back"); s.UI.Scale < 1.5 {
		t.Errorf("its scale is %v", s.UI.Scale)
	}

	d = start(t, game.Options{Lesson: course.Named("ice")})
	saved(d, "Share a link")
	start(t, game.Options{Link: d.Host.Link}).Await("30% of moves slide sideways")
}

func TestAPerfectFirstWinIsNeverSaidToHarmTheBot(t *testing.T) {
	for seed := range uint64(3) {
		options := seeded("maze", "play")
		options.Seed = &seed
		d := start(t, options)
		d.Keys(winMaze)
		d.Await("You won")
		openNotes(d).Press("Measure my teaching")
		d.Await("as a mean of 30 copies")
		if !d.Sees("No clear difference") && !d.Sees("clearly fewer") {
			t.Error(d.Text())
		}
	}
}

func TestDigitsTypeASumAndChangeNoMode(t *testing.T) {
	s := pupil{startOpen(t, game.Options{Lesson: course.Named("ice"), Seed: new(uint64(1))}, stillStorage(), 1280, 800), t}
	for s.settle(); s.lesson().Step().Sum != "new"; s.settle() {
		s.Keys("PageDown")
	}
	if s.Sees("0.6") {
		t.Errorf("the answer is on screen: %s", s.Text())
	}
	for _, key := range [][2]string{{"0", "Digit0"}, {",", "Comma"}, {"6", "Digit6"}} {
		s.Send(ui.Event{Kind: ui.Typed, Text: key[0]}, ui.Event{Kind: ui.KeyDown, Key: key[1]})
	}
	s.Keys("Enter")
	s.Await("Many small nudges")
}

func TestTheContentsFitAPhone(t *testing.T) {
	s := pupil{startOpen(t, game.Options{Mode: "learn"}, store.Memory{}, 390, 720), t}
	s.settle()
	covered := len(s.UI.Texts)
	s.Press("Contents")
	for range 3 {
		s.Wait(0.05)
		checkLayout(t, s.Driver, "contents", covered)
		s.Keys("PageDown")
	}
}

func TestATableDroppedOnALessonIsCheckedOnTheLevelInHand(t *testing.T) {
	d := start(t, game.Options{Lesson: course.Named("cliff")})
	_, table, _ := homework(d, "")
	drop(d, "ann.csv", table)
	if d.Await("Checking ann.csv"); !d.Sees("The Maze") {
		t.Error("it is checked on another level:", d.Text())
	}
	d.Press("Close")
	wantText(t, d, course.Named("cliff").Title)
}

func TestTypingANoteChangesNoMode(t *testing.T) {
	s := pupil{startOpen(t, game.Options{Lesson: course.Named("notes")}, stillStorage(), 1280, 800), t}
	s.settle()
	s.Keys("D D")
	s.Wait(2)
	s.Keys("Minus Digit1")
	s.Await("Brave of you")
}

func TestBackAndAReloadKeepWhatThePlayerDid(t *testing.T) {
	storage := store.Memory{}
	s := pupil{startOpen(t, game.Options{Lesson: course.Named("explore")}, storage, 1280, 800), t}
	s.settle()
	s.Keys("A W A")
	s.Await("Your best game paid")
	s.settle()
	s.Keys("Enter")
	s.Flush()
	s = pupil{startOpen(t, game.Options{}, storage, 1280, 800), t}
	s.settle()
	if wantText(t, s.Driver, "better prize than +1 out"); len(s.lesson().Moves) != 3 {
		t.Error("the moves that lifted the fog are gone")
	}
	s.Press("Guess: Yes")
	s.Await("You were right")
	s.Press("Step back")
	s.Await("Your best game paid")
	s.settle()
	s.Press("Next")
	s.Await("You were right")
	saved(s.Driver, "Share a link")
	start(t, game.Options{Link: s.Host.Link}).Await("I played the earlier steps for you")
	if file := saved(s.Driver, "Save the lesson"); string(file) != course.Named("explore").Text {
		t.Error("it saves", string(file))
	}
}

func TestBackLeavesAStepThatTheRuleHadMetAlready(t *testing.T) {
	s := pupil{startOpen(t, game.Options{Lesson: course.Named("rule")}, stillStorage(), 1280, 800), t}
	s.settle()
	s.Press("Add r")
	s.Press("Add best")
	s.settle()
	s.Press("Next")
	s.settle()
	if s.Press("Step back"); s.lesson().StepIndex != 0 {
		t.Error(s.Text())
	}
}
