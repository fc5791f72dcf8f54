package game_test

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// firstVisit starts the game with every drawer shut.
func firstVisit(t *testing.T, options game.Options, width, height float64) *gametest.Driver {
	d := gametest.Start(t, options, store.Memory{}, width, height)
	d.Send() // for the cards to settle
	return d
}

func TestAFewControlsComeFirstAndOpenedOnesStayOpen(t *testing.T) {
	storage := store.Memory{}
	d := gametest.Start(t, game.Options{}, storage, 1280, 800)
	if wantText(t, d, "I am watching"); len(d.UI.Controls) > 14 {
		t.Errorf("the first screen has %v", d.ControlNames())
	}
	if watchPaused(d); len(d.UI.Controls) > 18 || !d.Sees("Learning rate α") || !d.Sees("Discount γ") || !d.Sees("Exploring ε") {
		t.Errorf("Watch has %v", d.ControlNames())
	}
	d.Press("Notes")
	d.Press("More dials")
	d.FlushBeforeClosing()
	d = gametest.Start(t, game.Options{}, storage, 1280, 800)
	d.Send()
	wantText(t, d, "True values", "Slipperiness")
	d.Press("Menu")
	wantText(t, d, "PLANNING", "PAIRS", "Present")
}

func TestAWideMapTakesTheWidthAndShowsFourNumbersACell(t *testing.T) {
	for _, size := range []ui.Point{{X: 1280, Y: 800}, {X: 1024, Y: 768}} {
		d := firstVisit(t, game.Options{Run: testkit.Trained(testkit.Builtin("cliff"), levels.Recipe{}, 1), Mode: "watch", Paused: true}, size.X, size.Y)
		d.Keys("V")
		numbers, cell := 0, place(d, 13)
		for _, text := range d.UI.Texts {
			if cell.Contains(text.Rect.Centre()) && text.Rect.H*d.UI.Scale >= 11 {
				numbers++
			}
		}
		if checkLayout(t, d, fmt.Sprint(size), 0); numbers != 4 || frame(d).W < 0.9*d.UI.Screen.W {
			t.Errorf("at %v the board is %.0f wide, and a cell has %d numbers of 11 pixels", size, frame(d).W, numbers)
		}
	}
}

func TestAZoomedBoardFollowsTheBot(t *testing.T) {
	d := firstVisit(t, seeded("catacombs", "watch"), 1280, 800)
	d.Workspace().Fog.Reveal()
	d.Keys("X X X X X X")
	for range 150 {
		d.Keys("N")
		d.Wait(0.7)
		if !frame(d).Contains(place(d, d.Run().Bot.State).Centre()) {
			t.Fatal("the bot has left the view after move", d.Run().Steps())
		}
	}
}

func TestAWinShowsWhatItTaughtAndAHeldKeyLeavesItUp(t *testing.T) {
	d := firstVisit(t, seeded("maze", ""), 1280, 800)
	d.Keys(winMaze)
	d.Await("You won in 7 moves!")
	for range 200 {
		d.Send(ui.Event{Kind: ui.KeyDown, Key: "S", Repeat: true})
	}
	if wantText(t, d, "You won", "0.90", "6 more wins like that"); d.Run().Human.Steps > 0 {
		t.Error("the held key ran on into the next game")
	}
	d.Keys("Digit2")
	d.Wait(0.5)
	d.Keys("Digit1")
	d.Keys(winMaze)
	d.Await("5 more wins like that")
}

func TestTheBotSpeaksOfFallsAndGivesTheCoachsAdvice(t *testing.T) {
	d := firstVisit(t, seeded("cliff", ""), 1280, 800)
	d.Keys("D")
	d.Await("Ouch! That paid −100.")

	d = firstVisit(t, seeded("lake", "watch"), 1280, 800)
	d.Workspace().Editor.SetIce(1.0 / 3)
	d.Tap(d.Find("Discount γ").At(0.01, 0.7))
	d.Await(coach.WrongGamma.Brief()[:20])
	viaMenu(d, "Tell me more", "Make the fix")
	if d.Run().Mind.Settings.Gamma != 0.995 {
		t.Error("the fix was not made")
	}
}

func TestEveryTroubleHasAFewWords(t *testing.T) {
	for trouble := coach.Healthy + 1; trouble <= coach.FallsShort; trouble++ {
		if n := len(strings.Fields(trouble.Brief())); n == 0 || n > 14 {
			t.Errorf("trouble %d has %d words", trouble, n)
		}
	}
}

func TestOnePressMakesACrowdAndATapFollowsOneOfIt(t *testing.T) {
	for _, size := range []int{30, 300} {
		d := firstVisit(t, seeded("maze", "watch"), 1280, 800)
		d.Press(fmt.Sprint(size, " bots"))
		d.Wait(1)
		d.Press("Train: 50")
		trial := experiment(d)
		d.Until("50 games", func() bool { return trial.Episodes() == 50 })
		if d.Wait(0.1); len(trial.Sides[0]) != size || d.Run().Steps() > 0 || !d.Sees(fmt.Sprint("median of ", size)) {
			t.Fatalf("it has %d bots, and says: %s", len(trial.Sides[0]), d.Text())
		}
		d.Tap(place(d, 0).Centre())
		d.Keys("T")
		bot := d.Mode().Share().Bot
		wantText(t, d, fmt.Sprint("seed ", bot.Seed), "STATE", words.Value(bot.Mind.Q.Max(0)))
		if !bytes.Equal(saved(d, "Save the bot"), testkit.Must(bot.Save())) {
			t.Error("Share saves another bot")
		}
	}
}

func TestOnTheCliffQLearnersTumbleWhileSARSAWalksRound(t *testing.T) {
	d := start(t, game.Options{})
	viaMenu(d, "Menu", cliffButton)
	trial := experiment(d)
	d.Until("it to run on", func() bool { return trial.Episodes() > 503 })
	q, _ := trial.Falls(0)
	if sarsa, _ := trial.Falls(1); q < 2*sarsa || q < 10 {
		t.Errorf("Q-learning has %d falls, and SARSA %d", q, sarsa)
	}
	wantText(t, d, "30 × Q-learning", "30 × SARSA", "in the last 100 games")
}

func TestACrowdsLayoutHolds(t *testing.T) {
	for _, size := range []ui.Point{{X: 1280, Y: 800}, {X: 1024, Y: 768}, {X: 390, Y: 720}, {X: 360, Y: 640}, {X: 800, Y: 390}} {
		for _, name := range []string{"cliff", "lake8-slippery", "taxi", "dark-room"} {
			d := firstVisit(t, seeded(name, "watch"), 1280, 800)
			d.Press("30 bots")
			d.Press("Set another crowd against it")
			d.Keys("Space")
			d.Resize(size.X, size.Y, 1)
			for _, keys := range []string{"N", "G", "G I", "T"} {
				d.Keys(keys)
				d.Wait(1)
				checkLayout(t, d, fmt.Sprint(size, name, keys), 0)
				for _, tab := range d.ControlNames() {
					if strings.HasPrefix(tab, "Tab: ") {
						d.Press(tab)
						checkLayout(t, d, fmt.Sprint(size, name, tab), 0)
					}
				}
			}
		}
	}
}

func TestNoticesAreAllSeenAndStayOffTheBoard(t *testing.T) {
	for _, size := range []ui.Point{{X: 1280, Y: 800}, {X: 390, Y: 720}, {X: 800, Y: 390}} {
		d := firstVisit(t, game.Options{}, size.X, size.Y)
		d.Keys("D")
		d.Wait(2)
		saved(d, "Share a link")
		d.Wait(1)
		d.Send(ui.Event{Kind: ui.Notice, Text: "The link is copied."})
		wantText(t, d, "will differ", "copied.")
		if last := d.UI.Texts[len(d.UI.Texts)-1]; last.Rect.Intersect(frame(d)).W > 0 && last.Rect.Intersect(frame(d)).H > 0 {
			t.Errorf("at %v, %q is on the board", size, last.Text)
		}
	}
}

func TestAnOfferedNumberCanBeAccepted(t *testing.T) {
	d := start(t, seeded("maze", "edit"))
	d.Host.Answers = []string{"x"}
	d.Press("Add a map")
	asked := strings.Fields(d.Host.Said[slices.IndexFunc(d.Host.Said, func(s string) bool { return strings.Contains(s, "moves") })])
	d.Host.Answers = asked[len(asked)-1:]
	if d.Press("Add a map"); d.Run().Level.MapCount() != 2 {
		t.Error("accepting", asked, "added no map")
	}
}

func TestADialLeavesAMarkAndNamesOnlyTheGamesSince(t *testing.T) {
	d := start(t, seeded("maze", "watch"))
	train(d)
	d.Tap(d.Find("Learning rate α").At(0.01, 0.7))
	wantText(t, d, "dial moved", "since game 51")
}

func TestFogHidesHowLongTheBestWayIs(t *testing.T) {
	d := start(t, seeded("dark-room", "watch"))
	train(d)
	if d.Wait(1); d.Sees("perfect play wins") || d.Sees("the best possible") || slices.Contains(d.ControlNames(), "Chart: Moves") {
		t.Error(d.Text())
	}
}

func TestTheHeaderGivesEveryExitsReward(t *testing.T) {
	level := testkit.Level("aS.G", "[rewards]\ngoal = 10\n[tiles.a]\nkind = 'goal'\nreward = 1")
	wantText(t, start(t, game.Options{Level: &level}), "+1 to +10")
}

func TestATaxiKeepsItsLettersOnAPhoneAndItsStopsWhenPresenting(t *testing.T) {
	d := firstVisit(t, seeded("taxi", "watch"), 390, 720)
	d.Keys("V")
	for _, letter := range []string{"R", "G", "Y", "B", "P", "O"} {
		if !slices.ContainsFunc(d.UI.Texts, func(text ui.Text) bool { return text.Text == letter }) {
			t.Errorf("%s is missing", letter)
		}
	}
	d.Resize(1280, 800, 1)
	d.Keys("Digit1 G")
	before := d.Find("Pick up")
	d.Press("Pick up")
	if d.Wait(0.5); d.Run().Last().Action != world.Directions || d.Find("Pick up") != before {
		t.Errorf("the last move is %+v", d.Run().Last())
	}
}

func TestButtonsStayPutWhilePresenting(t *testing.T) {
	d := firstVisit(t, seeded("lake", "watch"), 1280, 800)
	viaMenu(d, "Menu", "Policy iteration")
	d.Keys("G")
	for before := d.Find("Step"); !d.Sees("the best there is"); d.Keys("N") {
		if d.Find("Step") != before {
			t.Fatal("it has moved, under", d.Text())
		}
	}
}

func TestAPictureShowsWhatTheScreenDoes(t *testing.T) {
	picture := func(d *gametest.Driver, has, lacks string) {
		t.Helper()
		if svg := string(saved(d, "Picture: SVG")); !strings.Contains(svg, has) || strings.Contains(svg, lacks) {
			t.Errorf("it should have %q, and not %q", has, lacks)
		}
		dismissToast(d)
	}
	run := testkit.Trained(testkit.Builtin("windy"), levels.Recipe{}, 1)
	d := start(t, game.Options{Run: run, Mode: "watch", Paused: true})
	picture(d, "wind ↑2", ">−1<")
	picture(d, "the route is in gold", "from a file")
	d.Press("Show: Visits")
	picture(d, "steps taken from each cell", words.Value(run.Mind.Q.Max(run.World.Starts()[0])))
	viaMenu(d, "Menu", "Value iteration")
	d.Keys("N")
	picture(d, "part of the way through sweep 1", "after 0 sweeps")

	bare := testkit.Must(training.Begin(run.Level, levels.Recipe{}, 1))
	testkit.Must(0, bare.SetTable(run.Mind.Q.Rows()))
	picture(start(t, game.Options{Run: bare, Mode: "watch"}), "a table from a file", "after 0 episodes")
}

func TestTheTableOutlinesTheEquationsEntryAndNamesEachRowsLayer(t *testing.T) {
	run := testkit.Must(training.Begin(testkit.Builtin("two-keys"), levels.Recipe{Agent: "monte-carlo"}, 1))
	d := start(t, game.Options{Run: run, Mode: "watch", Paused: true})
	for d.Keys("T"); run.Episodes() == 0; {
		d.Keys("N")
	}
	d.Send()
	state, _ := run.Mind.Last.Entry(new(run.Last().Move))
	wantText(t, d, fmt.Sprintf("%s %d %s", run.World.LayerName(run.World.LayerOf(state)), state, run.World.StateName(state)))
}

func TestAPlanningLinkWaitsForTheFogToLift(t *testing.T) {
	teacher := start(t, seeded("dark-room", "watch"))
	teacher.Workspace().Fog.Reveal()
	viaMenu(teacher, "Menu", "Value iteration")
	teacher.Keys("BracketRight")
	teacher.Wait(0.2)
	saved(teacher, "Share a link")
	d := start(t, game.Options{Link: teacher.Host.Link})
	if d.Wait(1); d.Sees("SWEEPS") || d.Sees("0.00") || d.Stage().Playback.Going() {
		t.Error(d.Text())
	}
	viaMenu(d, "Reveal the map…", "Fog: Reveal it")
	d.Await("SWEEPS")
}

func TestLeavingLearnGoesBackToTheLevelThatWasInHand(t *testing.T) {
	storage := store.Memory{}
	d := tab(t, storage)
	d.Keys("L")
	d.Press("Level lake")
	d.Keys("Digit5")
	d = reload(t, d, storage)
	d.Press("Play")
	wantText(t, d, "Frozen Lake", "I am watching")
}
