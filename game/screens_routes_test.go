package game_test

// This file has the routes that a tour takes through the game.

import (
	"errors"
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/assets/languages"
	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/figure"
	"github.com/qmaze/qmaze/game/files/recording"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/modes/crowd"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

var routes = []struct {
	name   string
	follow func(*tour)
}{
	{"levels", (*tour).everyLevel},
	{"worlds", (*tour).everyKindOfWorld},
	{"dialogs", (*tour).dialogs},
	{"agents", (*tour).agents},
	{"coach", (*tour).coach},
	{"endings", (*tour).endings},
	{"editor", (*tour).editor},
	{"story", (*tour).story},
	{"course", (*tour).course},
	{"puzzles", (*tour).puzzles},
	{"arcade", (*tour).arcade},
	{"checks", (*tour).checks},
	{"pictures", (*tour).pictures},
	{"figures", (*tour).figures},
}

func (v *tour) openLevel(name, mode string) {
	v.open(name, game.Options{Level: new(testkit.Builtin(name)), Mode: mode, Paused: true})
}

func (v *tour) everyLevel() {
	for _, name := range levels.BuiltinNames() {
		v.openLevel(name, scene.Play)
		v.look()
	}
	v.visit("Levels")

	own := testkit.Must(levels.FromText(ring))
	v.open("a file of rules", game.Options{Level: &own, Mode: scene.Watch, Paused: true})
	v.reader.allow(ring) // whose names are the user's own
	v.visit("Step", "Play")
}

// kindsOfWorld has a level for each View, and for each thing that changes a map's screens.
var kindsOfWorld = []string{
	"lake-slippery", "cliff", "two-keys", "taxi", "dark-room",
	"bandit", "blackjack", "tic-tac-toe", "random-walk", "gambler", "snake", "flap", "pole", "crawler",
}

func (v *tour) everyKindOfWorld() {
	for _, name := range kindsOfWorld {
		v.openLevel(name, scene.Play)
		v.play()
		v.crowds()
		v.watch()
		v.planAndRace()
	}
}

func (v *tour) play() {
	if v.has("Show its notes") {
		v.press("Show its notes")
	}
	for range 3 {
		v.Keys("ArrowRight Digit1")
		v.press("Play")
		v.pass(0.5)
	}
	v.look()
	v.present()
}

func (v *tour) watch() {
	v.press("Train: 1")
	v.visit("Step")
	v.Keys("I")
	v.look()
	v.present()
	if v.Workspace().Fog.Hides() {
		return
	}
	v.visitGroup("Show: ")
}

// crowds looks at a pair and a crowd from their first move, as to train them would take long.
func (v *tour) crowds() {
	v.press("Watch", "More dials", "Notes", "Forget")
	const fromTheStart = true
	v.Stage().Show(crowd.SideBySide(scene.ExperimentOf(v.Run()), fromTheStart))
	v.pass(0.5)
	v.visit("Step")
	v.present()
	v.press("Back to the bot", "Forget", "30 bots")
	v.visit("Step")
	v.press("Back to the bot")
}

func (v *tour) planAndRace() {
	for _, mode := range []string{"Value iteration", "Race", "Edit this level"} {
		v.press("Menu")
		if !v.has(mode) {
			v.Back()
			continue
		}
		v.press(mode)
		if v.has("One sweep") {
			v.press("One sweep", "Step")
		}
		v.look()
	}
}

func (v *tour) dialogs() {
	v.openLevel("maze", scene.Watch)
	v.visitDialog("Menu", "Share")
	v.visitDialog("Menu", "Help")
	for _, language := range languages.All() {
		v.reader.allow(language.Name, "github.com/qmaze/qmaze/issues")
	}
	v.visitDialog("Menu")
	v.visitDialog("Menu", "Language")
	v.reader.allow(v.Host.Address())
	v.visitDialog("Menu", "Share", "Embed")
	v.reader.allow(learner.QTerm)
	v.visitDialog("Menu", "Your own rule")
	v.press("More dials")
	v.visitDialog("Agent")
	v.visitDialog("Why?")
	v.visitDialog("Seed")
	v.press("Train: 50")
	v.visitGroup("Chart: ")

	v.press("Menu", "Side by side")
	v.visitDialog("Differ in")
	v.visitDialog("First agent")
	v.visit("Bots: 30", "Games: Same games", "Train: 50", "Follow a bot")
	v.lookAtPicture()

	v.press("Menu", "Policy iteration")
	v.visitGroup("Method: ")
	v.visit("Until it settles")
	v.present()
	v.lookAtPicture()

	v.openOn(store.Unavailable{Err: errors.New("0")}, "no storage", game.Options{})
	v.Keys("ArrowRight")
	v.await("the warning", func() bool { return v.has("Not saved") })
	v.look()
	v.visitDialog("Not saved")

	v.openLevel("snake", scene.Watch) // whose film takes far longer to make than a look does
	v.visitDialog("Menu", "Share", "Film: GIF")

	v.openLevel("dark-room", scene.Watch)
	v.visitDialog("Reveal the map…")

	v.openLevel("maze", scene.Play)
	v.Keys(winMaze)
	v.pass(2)
	v.visit("Show its notes", "Measure my teaching")
	v.openLevel("tic-tac-toe", scene.Play)
	v.visit("Let it practise")
}

// agents looks at each one's update, and at what the coach says of its first games.
func (v *tour) agents() {
	v.openLevel("lake-slippery", scene.Watch)
	v.press("More dials", "Notes")
	for _, kind := range learner.Kinds() {
		v.press("Agent", kind.Title)
		if v.UI.Dialog.IsOpen() { // which asks for the player's own rule
			v.Back()
			continue
		}
		v.press("Train: 1")
		v.visit("Step")
		if v.has("Tell me more") {
			v.visitDialog("Tell me more")
		}
	}
}

// coach looks at its advice to bots with bad settings.
func (v *tour) coach() {
	for _, values := range []levels.Values{{"gamma": 0}, {"epsilon": 0, "initial": 0}, {"alpha": 0.01, "epsilon": 0.01}} {
		bot := testkit.Trained(testkit.Builtin("lake-slippery"), levels.Recipe{Episodes: new(1000), Values: values}, 1)
		v.open(fmt.Sprint("a bot with ", values), game.Options{Run: bot, Mode: scene.Watch, Paused: true})
		v.await("advice", func() bool { return v.has("Tell me more") })
		v.look()
		v.visitDialog("Tell me more")
		v.visit("More dials")
	}
}

// endings looks at what the player is told after a game of their own.
func (v *tour) endings() {
	games := []struct{ level, keys string }{
		{"maze", winMaze},
		{"lake", "ArrowDown ArrowRight"},
		{"bandit", strings.Repeat("Digit1 ", 100)},
		{"blackjack", "Digit1"},
		{"tic-tac-toe", "Digit1 Digit2 Digit3 Digit4 Digit6"},
	}
	for _, played := range games {
		v.openLevel(played.level, scene.Play)
		v.Keys(played.keys)
		v.pass(2)
		v.visit("Show its notes")
	}
}

func (v *tour) editor() {
	v.openLevel("blocking-maze", scene.Edit)
	v.look()
	v.visitGroup("Paint ")
	v.reader.allow("Blocking Maze", "Random lake") // a level's name is the user's own text, once it is edited
	v.visitDialog("Rename")
	v.visitDialog("Type rows")
	v.visitDialog("Make a puzzle")
	v.visit("Next map", "Generate: Random lake", "Fog", "Levels")
	for _, name := range v.ControlNames() {
		if id, isOwn := strings.CutPrefix(name, "Remove "); isOwn {
			v.visit(name)
			v.visitDialog("Erase " + id)
		}
	}

	v.where = "a bad file"
	v.reader.allow("week.txt", "Line, column, is not a tile; a map holds only, or, and") // the details stay in English
	drop(v.Driver, "week.txt", []byte("A--\n-%-\n--B\n"))
	v.look()
}

// story stops at each thing that the bot says.
func (v *tour) story() {
	for _, name := range []string{"lake", "cliff", "blocking-maze"} {
		v.openOn(stillStorage(), name, seeded(name, scene.Play))
		v.press("Watch")
		v.await("the story's end", func() bool {
			if len(v.Host.Said) > 0 {
				v.look()
			}
			return v.has("Try next")
		})
		v.look()
		v.present()
		v.visit("Moment 2")
	}
}

func (v *tour) course() {
	for _, lesson := range course.Builtin() {
		v.open(lesson.ID, game.Options{Lesson: lesson})
		session := pupil{v.Driver, v.t}.lesson
		for {
			v.await("the lesson", func() bool { return !session().Busy() && !session().Watching() })
			v.pass(0.5)
			v.where = fmt.Sprintf("%s, step %d", lesson.ID, session().StepIndex+1)
			v.look()
			v.present()
			if session().Ended() {
				break
			}
			if v.has("Hint") {
				v.visit("Hint")
			}
			v.Keys("PageDown")
		}
	}
	v.open("the course", game.Options{Mode: scene.Learn})
	v.visitDialog("Contents")
}

func (v *tour) puzzles() {
	v.open("puzzles", game.Options{Mode: scene.Puzzles})
	v.look()
	for _, p := range puzzle.All() {
		v.open(p.ID, game.Options{Puzzle: p})
		v.look()
		v.visit("Hint")
	}
	for _, region := range puzzle.Campaign() {
		first := region.Puzzles[0]
		v.open(first.ID, game.Options{Puzzle: first})
		v.press("Go")
		v.await("a failure", func() bool { return v.has("Next bot") })
		v.look()
		v.visit("Next bot")
		v.present()

		v.open(first.ID, game.Options{Puzzle: first})
		answer(v.Driver)
		v.press("Go")
		v.await("a win", func() bool { return v.has("Next") })
		v.look()
	}
}

func (v *tour) arcade() {
	v.open("arcade", game.Options{Mode: scene.Arcade})
	v.look()
	for _, challenge := range arcade.All() {
		v.open(challenge.ID, game.Options{Challenge: challenge})
		if attemptOf(v.Driver).Screen == scene.Playing {
			v.look()
			v.press("Design a bot")
		}
		v.look()
		if v.has("Hint") {
			v.visit("Hint")
		}
	}

	first := arcade.All()[0]
	v.open(first.ID, game.Options{Challenge: first})
	v.Keys("ArrowRight")
	v.await("the game to end", func() bool { return attemptOf(v.Driver).BestGame != nil })
	v.look()
	v.press("Design a bot")
	v.tryDesign()
	v.visit("Back to the design")
	v.press("Hint", "Hint")
	v.tryDesign()
}

func (v *tour) tryDesign() {
	v.visit("Train")
	v.await("the bots to be shown", func() bool { return v.has("Speed") })
	v.look()
	v.present()
}

// checks looks at a table and a trace from elsewhere. The checker's own reports stay in English.
func (v *tour) checks() {
	level := testkit.Builtin("maze")
	bot := testkit.Trained(level, levels.Recipe{Episodes: new(3)}, 1)
	v.openLevel("maze", scene.Watch)
	file := tables.TableCSV(bot.World.Description, bot.Mind.Q)
	table := testkit.Must(tables.Read("q.csv", strings.NewReader(string(file)), bot.World))
	report := checker.New(level, checker.Stated{}, nil).Check(table)
	v.reader.allow(report.Summary(), report.ScoreLine(), report.GammaLine(), report.ErrorLine(), report.WrongLine(), fmt.Sprint(report.Judgement))
	for _, choice := range report.Wrong {
		v.reader.allow(report.ChoiceLine(choice))
	}
	drop(v.Driver, "q.csv", file)
	v.await("the report", func() bool { return v.has("Use this table") })
	v.look()
	v.visitDialog("State its γ…")

	source := recording.Source{Name: "q.csv", File: strings.NewReader(studentsTrace(level, 20)), Level: &level}
	run := testkit.Must(source.Read(nil))
	v.open("a trace", game.Options{Level: &level, Replay: &game.Replay{Source: source, Run: run}})
	v.reader.allow(run.Report.Summary(), fmt.Sprint(run.Report.Judgement, run.Report.RuleLines()))
	v.look()
	v.Keys("End")
	v.look()
	v.present()
}

func (v *tour) pictures() {
	for _, name := range []string{"cliff", "bandit", "blackjack", "random-walk", "pole"} {
		v.openLevel(name, scene.Watch)
		v.press("More dials", "Train: 1")
		v.lookAtPicture()
	}
}

// figures looks at live figures with every control ticked, as narrow and as wide as they come.
func (v *tour) figures() {
	for _, route := range [][]string{{"snake", scene.Play}, {"lake", scene.Watch}, {"maze", scene.Watch, "30 bots"}, {"maze", scene.Watch, "Menu", "Value iteration"}} {
		v.openLevel(route[0], route[1])
		v.press(route[2:]...)
		v.reader.allow(v.Host.Address())
		snippet := embedAll(v.Driver)
		v.look()
		v.Driver = snippet.open(v.t, figure.Width)
		v.where = "a figure of " + v.where
		v.pass(1)
		v.lookAt(ui.Point{X: figure.Width, Y: snippet.Height})
		v.lookAt(ui.Point{X: figure.LeastWidth, Y: snippet.Height})
	}
}
