package game_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

// activate presses some controls by name, in view or not.
func activate(d *gametest.Driver, names ...string) {
	for _, name := range names {
		d.Activate(name)
		d.Wait(0.05)
	}
}

func TestUndoingAWallUnderARunningBotKeepsThatCellsValues(t *testing.T) {
	maze := testkit.Builtin("maze")
	run := testkit.Trained(maze, levels.Recipe{}, 1)
	const onTheWay = 17 // (3, 2)
	before := slices.Clone(run.Mind.Q.Row(onTheWay))
	d := start(t, game.Options{Run: run, Mode: "watch"})
	d.Keys("Digit4")
	d.Tap(cell(d, maze, 3, 2))
	steps := d.Run().Steps()
	d.Until("the bot to run on", func() bool { return d.Run().Steps() > steps+50 })
	d.Keys("Space Ctrl+Z")
	if diff := cmp.Diff(before, d.Run().Mind.Q.Row(onTheWay)); diff != "" {
		t.Error(diff)
	}
}

func TestOpeningABotAndThenItsLevelKeepsTheTable(t *testing.T) {
	own := testkit.Map("S.. .HG")
	for _, level := range []levels.Level{testkit.Builtin("lake"), own} {
		trained := testkit.Trained(level, levels.Recipe{Episodes: new(200)}, 1)
		d := tab(t, store.Memory{})
		drop(d, "level.toml", []byte(level.Text()))
		drop(d, "bot.json", testkit.Must(trained.Save()))
		drop(d, "level.toml", []byte(level.Text()))
		if !cmp.Equal(trained.Mind.Q.Rows(), d.Run().Mind.Q.Rows()) {
			t.Errorf("on %s it has a bot of %d games", level.Name, d.Run().Episodes())
		}
	}
}

func TestTwoEntriesOfOneNameShowTheirAgentsAndGames(t *testing.T) {
	d := tab(t, store.Memory{})
	for agent, games := range map[string]int{"q": 70, "sarsa": 90} {
		run := testkit.Trained(testkit.Builtin("lake"), levels.Recipe{Agent: agent, Episodes: &games}, 1)
		drop(d, "bot.json", testkit.Must(run.Save()))
	}
	d.Keys("L")
	wantText(t, d, "Q-learning", "70 games", "SARSA", "90 games")
}

func TestATeachersLessonOutlastsWatchAndAReload(t *testing.T) {
	storage := store.Memory{}
	d := tab(t, storage)
	drop(d, "week3.toml", []byte(strings.Replace(course.Named("value").Text, "Value spreads", "Week 3", 1)))
	activate(d, "Watch", "Learn")
	wantText(t, d, "Week 3")
	activate(d, "Contents", "lesson-"+course.Chapters()[0].ID)
	d = reload(t, d, storage)
	activate(d, "Contents")
	d.Keys("PageDown PageDown PageDown")
	d.Wait(0.1)
	wantText(t, d, "YOUR LESSONS", "Week 3")
}

func TestAReloadAndBackKeepTheStepInHand(t *testing.T) {
	storage := store.Memory{}
	s := pupil{startOpen(t, game.Options{Lesson: course.Chapters()[0]}, storage, 1280, 800), t}
	s.settle()
	s.Keys("PageDown")
	s.settle()
	s.Keys("PageDown")
	s.settle()
	s.Keys("D")
	s.settle()
	moves := slices.Clone(s.lesson().Moves)
	if s.lesson().StepIndex != 1 || !s.lesson().AwaitsMoves() {
		t.Fatal("the script is not in the middle of the second step:", s.Text())
	}

	s.Driver = reload(t, s.Driver, storage)
	s.settle()
	s.Press("Step back")
	s.settle()
	s.Press("Next")
	s.settle()
	if diff := cmp.Diff(moves, s.lesson().Moves); diff != "" {
		t.Error(diff)
	}
}

func TestALinkFromAChaptersLastStepOpensThatStep(t *testing.T) {
	s := pupil{startOpen(t, game.Options{Lesson: course.Chapters()[0]}, stillStorage(), 1280, 800), t}
	for s.settle(); !s.lesson().Ended(); s.settle() {
		s.Keys("PageDown")
	}
	saved(s.Driver, "Share a link")
	friend := pupil{startOpen(t, game.Options{Link: s.Host.Link}, stillStorage(), 1280, 800), t}
	if friend.settle(); friend.lesson().StepIndex != s.lesson().StepIndex {
		t.Error("it opens at step", friend.lesson().StepIndex)
	}
}

func TestARuleOfYourOwnIsKept(t *testing.T) {
	const typed = "max(r, worst) / 2 - old"
	d := tab(t, store.Memory{})
	d.Host.Answers = []string{typed}
	viaRule(d, "Rule: Type it", "Rule: Against Q-learning")
	wantText(t, d, typed)

	activate(d, "Back to the bot")
	viaRule(d, "Rule: Type it")
	d.Keys("Escape") // which is Cancel
	activate(d, "Add r", "Rule: Run it")
	if rule := d.Run().Mind.Settings.Rule; !strings.Contains(rule, "max(r, worst) / 2") || rule == typed {
		t.Error("the bot has the rule", rule)
	}
	if !d.Stage().Playback.Going() {
		t.Error("it is paused")
	}
}

func TestADraftPuzzleOutlastsTheEditorAndTheList(t *testing.T) {
	level := puzzle.Named("not-that-one").Level
	d := firstVisit(t, game.Options{Level: &level, Mode: "edit"}, 1280, 800)
	activate(d, "Make a puzzle")
	d.Tap(d.Find("Games").At(0.01, 0.7))
	activate(d, "Solve it")
	d.Tap(cell(d, level, 0, 1))
	want := sceneOf(d)
	if want.Placing.Size() != 1 || puzzleOf(d).Episodes != 5 {
		t.Fatalf("the draft is %+v", want)
	}

	d.Keys("Digit4")
	activate(d, "Make a puzzle", "Solve it")
	_, own, _ := d.Workspace().Library.Levels()
	if diff := cmp.Diff(want, sceneOf(d)); diff != "" || len(own) != 1 {
		t.Errorf("there are %d levels, and the editor changed the draft:\n%s", len(own), diff)
	}
	activate(d, "Up to the list", "Puzzle draft-"+want.DraftOf)
	if diff := cmp.Diff(want, sceneOf(d)); diff != "" {
		t.Error(diff)
	}
}

func TestABanditInProgressOutlastsWatchAndAReload(t *testing.T) {
	storage := store.Memory{}
	d := startOpen(t, game.Options{Level: new(testkit.Builtin("bandit"))}, storage, 1280, 800)
	d.Keys("Digit1 Digit2 Digit3")
	d.Wait(1)
	before := boardTexts(d, ".")
	activate(d, "Watch")
	d.Wait(1)
	d = reload(t, d, storage)
	activate(d, "Play")
	wantText(t, d, "97 pulls left")
	for _, text := range boardTexts(d, qValue) {
		if !slices.Contains(before, text) {
			t.Errorf("%s is new, beside %v", text, before)
		}
	}
}

func TestAReloadKeepsAMatch(t *testing.T) {
	storage := store.Memory{}
	d := startOpen(t, game.Options{Mode: "race"}, storage, 1280, 800)
	d.Keys("W")
	d.Wait(0.3)
	d.Keys("R")
	d.Until("the next round", func() bool { d.Frame(0.25, nil); return d.Sees("ROUND 2") && d.Sees("Your first move") })
	_, scores, _ := strings.Cut(d.Text(), "ROUND 2")
	reload(t, d, storage).Await("ROUND 2" + scores)
}

func TestACrowdHasTheSameFallsAfterAReload(t *testing.T) {
	storage := store.Memory{}
	d := tab(t, storage)
	viaMenu(d, "Menu", cliffButton)
	d.Until("it to run on", func() bool { d.Frame(0.25, nil); return experiment(d).Episodes() > 502 })
	d.Keys("Space")
	activate(d, "Follow a bot")
	falls := func() [2]int {
		q, _ := experiment(d).Falls(0)
		sarsa, _ := experiment(d).Falls(1)
		return [2]int{q, sarsa}
	}
	want := falls()
	followed := testkit.Must(d.Mode().Share().Bot.Save())
	d = reload(t, d, storage)
	settle(d)
	if falls() != want || !slices.Equal(testkit.Must(d.Mode().Share().Bot.Save()), followed) {
		t.Errorf("the falls are %v, and were %v, or another bot is followed", falls(), want)
	}
}

func TestATableThatIsUsedFromACrowdComesIntoSight(t *testing.T) {
	d := start(t, seeded("maze", "watch"))
	d.Keys("N")
	activate(d, "30 bots")
	_, table, _ := homework(d, "")
	drop(d, "ann.csv", table)
	d.Await("Without exploring")
	activate(d, "Use this table")
	if wantText(t, d, "A TABLE FROM A FILE", "Undo"); sceneOf(d).Mode != scene.Watch {
		t.Error("it shows", sceneOf(d).Mode)
	}
}

// The records in testdata/v1-place were stored when a scene still held the words on screen.
func TestWhatAnOlderReleaseHadOnScreenComesBack(t *testing.T) {
	for name, want := range map[string][]string{
		"planning": {"Slippery Lake", "VALUE ITERATION", "Sweep 3:"},
		"pair":     {"The Cliff", "SARSA", "its route"},
		"arrows":   {"Frozen Lake", "Its best move, and its worth"},
		"lesson":   {"better prize than +1 out"},
	} {
		storage := store.Memory{}
		folder := "testdata/v1-place/" + name + "/"
		for _, file := range testkit.Must(os.ReadDir(folder)) {
			storage[file.Name()] = string(testkit.Must(os.ReadFile(folder + file.Name())))
		}
		d := tab(t, storage)
		settle(d)
		wantText(t, d, want...)
		if strings.Contains(strings.Join(d.Host.Said, " "), "damaged") {
			t.Error(d.Host.Said)
		}
	}
}
