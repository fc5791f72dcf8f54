package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/tictactoe"
	"github.com/qmaze/qmaze/levels/world"
)

// These tests leave a mode by some odd way, and come back to it.

// visit opens a built-in level, paused, with its stored bot.
func visit(t *testing.T, storage store.Storage, name, mode string) *gametest.Driver {
	return startOpen(t, game.Options{Level: new(testkit.Builtin(name)), Mode: mode, Paused: true}, storage, 1280, 800)
}

func linkTo(name string, recipe levels.Recipe, s scene.Scene) game.Options {
	run := testkit.Must(training.Begin(testkit.Builtin(name), recipe, 1))
	return game.Options{Link: testkit.Must(link.Link{Level: run.Level, Plan: run.Plan(), Seed: 1, Scene: s}.Fragment())}
}

func friendOf(t *testing.T, d *gametest.Driver) *gametest.Driver {
	saved(d, "Share a link")
	return start(t, game.Options{Link: d.Host.Link})
}

func readOnTo(d *gametest.Driver, step int) {
	d.Until("a later step", func() bool {
		d.Frame(0.25, nil)
		d.Frame(0.25, nil)
		d.Keys("PageDown")
		return sceneOf(d).Step >= step
	})
	d.Flush()
}

func TestALinkThatIsOpenedAgainKeepsTheWorkDoneUnderIt(t *testing.T) {
	storage := store.Memory{}
	lesson := linkTo("maze", levels.Recipe{}, scene.Scene{Mode: scene.Learn, Lesson: "explore"})
	d := startOpen(t, lesson, storage, 1280, 800)
	readOnTo(d, 2)
	if again := startOpen(t, lesson, storage, 1280, 800); len(sceneOf(again).Past) < len(sceneOf(d).Past) {
		t.Errorf("the answers were %s, and are %s", sceneOf(d).Past, sceneOf(again).Past)
	}

	bandit := linkTo("bandit", levels.Recipe{}, scene.Scene{Mode: scene.Play})
	d = startOpen(t, bandit, storage, 1280, 800)
	d.Keys("Digit1 Digit2")
	d.Flush()
	wantText(t, startOpen(t, bandit, storage, 1280, 800), "98 pulls left")
}

func TestAnIdleTabTakesUpTheLessonWhereAnotherLeftIt(t *testing.T) {
	storage := store.Memory{}
	idle := startOpen(t, game.Options{Lesson: course.Named("explore")}, storage, 1280, 800)
	activate(idle, "Play")
	idle.Flush()
	readOnTo(startOpen(t, game.Options{Mode: "learn"}, storage, 1280, 800), 2)
	if activate(idle, "Learn"); sceneOf(idle).Step != 2 {
		t.Error("it opens at step", sceneOf(idle).Step)
	}
}

func TestAMatchOutlastsAnEditThatIsUndone(t *testing.T) {
	storage := store.Memory{}
	d := visit(t, storage, "maze", "race")
	d.Keys("D")
	d.Wait(0.5)
	d.Keys("Digit4")
	activate(d, "More rows", "Undo edit")
	d = reload(t, d, storage)
	if d.Keys("Digit3"); sceneOf(d).Match.Events == "" {
		t.Error("the match is gone")
	}
}

func TestEditingAPuzzleAgainKeepsItsLevelsDraft(t *testing.T) {
	d := openPuzzle(t, store.Memory{}, "not-that-one", 1280, 800)
	d.Keys("Digit4")
	activate(d, "Make a puzzle", "Dial: Turn γ", "Solve it", "Puzzles", "Puzzle not-that-one")
	d.Keys("Digit4")
	activate(d, "Puzzles")
	if !slices.ContainsFunc(d.ControlNames(), func(name string) bool { return strings.HasPrefix(name, "Puzzle draft-") }) {
		t.Error("the draft is gone")
	}
}

func TestTheRuleOfALinksBotCanBeTakenOver(t *testing.T) {
	const theirs = "r + gamma*worst - old"
	d := start(t, linkTo("maze", levels.Recipe{Agent: "custom", Rule: theirs}, scene.Scene{Mode: scene.Watch}))
	d.Workspace().ChangeSettings(func(s *store.Settings) { s.Rule = "r - old" })
	activate(d, "Menu", "Your own rule", "Rule: Take the bot's", "Rule: Run it")
	if rule := d.Run().Mind.Settings.Rule; rule != theirs {
		t.Error("it runs", rule)
	}
}

func TestALinkHoldsACrowdsPartnerAndAPlannersMachines(t *testing.T) {
	d := visit(t, store.Memory{}, "tic-tac-toe", "watch")
	activate(d, "Partner: "+tictactoe.Perfect, "30 bots")
	if partner := experiment(friendOf(t, d)).Sides[0][0].Level.Partner; partner != tictactoe.Perfect {
		t.Error("the partner is", partner)
	}

	d = visit(t, store.Memory{}, "bandit", "watch")
	activate(d, "Menu", "Value iteration", "One sweep")
	want := boardTexts(d, qValue)
	friend := friendOf(t, d)
	if settle(friend); len(want) == 0 || !slices.Equal(boardTexts(friend, qValue), want) {
		t.Errorf("the machines pay %v, and not %v", boardTexts(friend, qValue), want)
	}
}

func TestAPairCannotFollowABot(t *testing.T) {
	pair := scene.ExperimentOf(testkit.Must(training.Begin(testkit.Builtin("maze"), levels.Recipe{}, 1)))
	pair.Pair = &training.Contrast{Agent: "sarsa"}
	pair.Followed = &scene.Member{}
	d := start(t, linkTo("maze", levels.Recipe{}, scene.Scene{Mode: scene.Crowd, Experiment: &pair}))
	wantText(t, d, "it follows a bot that is not in the crowd")
}

func TestABotThatOnlyPredictsCanBePlayedAgainstAndReloaded(t *testing.T) {
	storage := store.Memory{}
	put(storage, "tic-tac-toe", store.Entry{Run: testkit.Must(training.Begin(testkit.Builtin("tic-tac-toe"), levels.Recipe{Agent: "td"}, 1))})
	d := visit(t, storage, "tic-tac-toe", "play")
	for square := 1; !d.Sees("Play again"); square = square%9 + 1 {
		d.Keys(fmt.Sprint("Digit", square))
		d.Wait(0.4)
		d = reload(t, d, storage)
	}
	if d.Run().HumanEpisodes != 1 {
		t.Error(d.Text())
	}
}

func TestTheEditorOpensAfterTheBotsMapHasBeenRemoved(t *testing.T) {
	d := visit(t, store.Memory{}, "blocking-maze", "watch")
	d.Workspace().Bot.Train(2000, func() bool { return false })
	d.Keys("Digit4")
	d.Workspace().Editor.Edit(func(l *levels.Level) {
		l.Rules = testkit.Must(grid.Paint(l.Rules, world.FirstMap, l.Find(world.Goal)[0], world.KindFloor, nil))
	}, false)
	d.Send()
	activate(d, "Remove map", "Puzzles", "Puzzle not-that-one")
	d.Back()
	d.Back()
	wantText(t, d, "Map 1 of 1", "The map has no goal")
}

func TestShareWorksFromTheListOnceTheLevelInHandIsRemoved(t *testing.T) {
	d := tab(t, store.Memory{})
	activate(d, "Levels", "New level", "Play", "Levels")
	activate(d, "Remove "+d.Workspace().ID())
	if svg := string(saved(d, "Picture: SVG")); !strings.Contains(svg, "The Maze") {
		t.Errorf("%.200s", svg)
	}
}

func TestTheDarkRoomCannotBeSavedAsAPicture(t *testing.T) {
	d := start(t, game.Options{Mode: "learn"})
	d.Wait(0.3)
	d.Keys("Ctrl+S")
	if !d.Sees("Save the lesson") || d.Sees("Picture") || d.Sees("Save the level") {
		t.Error(d.Text())
	}
}

func TestACrowdThatIsPausedWhileItCatchesUpGoesOnFromThere(t *testing.T) {
	storage := store.Memory{}
	d := visit(t, storage, "lake-slippery", "watch")
	activate(d, "30 bots", "Train: 1,000 games")
	settle(d)
	d = reload(t, d, storage)
	activate(d, "Run")
	before := experiment(d).Episodes()
	activate(d, "Train: 1")
	if settle(d); experiment(d).Episodes() != before+1 {
		t.Errorf("it went from game %d to %d", before, experiment(d).Episodes())
	}
}

func TestPlanningUnderFogLeadsBackToTheBot(t *testing.T) {
	d := visit(t, store.Memory{}, "dark-room", "watch")
	d.Workspace().Fog.Reveal()
	activate(d, "Menu", "Value iteration", "Play", "Cover it", "Watch", "Back to the bot")
	if sceneOf(d).Mode != scene.Watch {
		t.Error(d.Text())
	}
}

func TestWatchTheBotShowsTheBotAndNotACrowd(t *testing.T) {
	d := visit(t, store.Memory{}, "maze", "watch")
	activate(d, "30 bots", "Play")
	d.Keys("G")
	if activate(d, "Watch the bot"); sceneOf(d).Mode != scene.Watch {
		t.Error("it shows", sceneOf(d).Mode)
	}
}
