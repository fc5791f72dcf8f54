package game_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/modes/crowd"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

const cliffButton = "Q or SARSA on The Cliff"

// viaMenu presses a button that opens a dialog, and then one in the dialog.
func viaMenu(d *gametest.Driver, menu, item string) {
	d.Press(menu)
	d.Wait(0.05)
	d.Press(item)
}

func awaitGames(d *gametest.Driver, games int) *training.Pair {
	d.Until(fmt.Sprint("game ", games), func() bool { return experiment(d).Episodes() == games })
	d.Send()
	return experiment(d).Pairs[0]
}

// newbornPair opens a pair from Watch, and takes it back to before its first game.
func newbornPair(t *testing.T, options game.Options) *gametest.Driver {
	d := start(t, options)
	d.Wait(0.5) // for the cards to settle
	viaMenu(d, "Menu", "Side by side")
	d.Send()
	d.Press("Forget")
	return d
}

func TestOnePressShowsQLearningOnTheEdgeAndSARSAAwayFromIt(t *testing.T) {
	d := start(t, seeded("maze", "watch"))
	viaMenu(d, "Menu", cliffButton)
	d.Press("Bots: 1")
	var topRows []int
	for _, run := range awaitGames(d, 500).Runs {
		cells := coach.GreedyRoute(run.World, run.Mind.Q, run.World.Starts()[0]).Cells
		topRows = append(topRows, slices.Min(cells)/run.World.Cols)
	}
	if !slices.Equal(topRows, []int{2, 0}) {
		t.Errorf("the routes reach rows %v", topRows)
	}
	wantText(t, d, "The Cliff", "Q-learning: −", "SARSA: −", "its route: 13 moves", "its route: 17 moves")
}

func TestAPairLeavesThePlayersOwnBotAlone(t *testing.T) {
	storage := store.Memory{}
	d := startOpen(t, game.Options{Level: new(testkit.Builtin("cliff")), Mode: "watch", Paused: true}, storage, 1280, 800)
	d.Keys("N N N")
	before := saved(d, "Save the bot")
	viaMenu(d, "Menu", cliffButton)
	d.Press("Bots: 1")
	d.Send()
	d.Press("Games: Same games")
	awaitGames(d, 500)
	d.Keys("W W")
	d.Wait(1)
	d.Press("Back to the bot")
	d.Wait(1)
	d.Flush()
	if stored := testkit.Must(storedBot(storage, "cliff").Save()); string(stored) != string(before) || !d.Sees("PROGRESS") {
		t.Errorf("the stored bot has changed, or Watch is not back: %s", d.Text())
	}
}

func TestAPersonTeachesBothBotsOnlyWhenTheyShareGames(t *testing.T) {
	d := newbornPair(t, seeded("maze", "watch"))
	d.Keys("D")
	wantText(t, d, "choose Same games")
	d.Press("Games: Same games")
	d.Press("More dials") // which shuts them
	wantText(t, d, "SARSA still counts on its own choice")
	d.Keys(winMaze)
	d.Wait(4)
	for _, run := range experiment(d).Pairs[0].Runs {
		if last := run.Last(); run.HumanEpisodes != 1 || run.Mind.Q.At(last.State, last.Action) <= 0 {
			t.Errorf("%s was taught %d games", run.Kind.Title, run.HumanEpisodes)
		}
	}

	second := frame(d).Centre()
	d.Touch = true
	d.Drag(second, second.Plus(60, 0))
	d.Wait(1)
	if moves := experiment(d).Pairs[0].Runs[0].Human.Steps; moves != 1 {
		t.Errorf("a swipe made %d moves", moves)
	}
}

func TestALinkHoldsThePair(t *testing.T) {
	d := newbornPair(t, seeded("dyna-maze", "watch"))
	viaMenu(d, "First agent", "Dyna-Q")
	viaMenu(d, "Differ in", "Differ in planning")
	d.Press("Games: Same games")
	d.Tap(d.Find("Second").At(0.01, 0.7))
	d.Press("Train: 50")
	awaitGames(d, 50)
	saved(d, "Share a link")

	other := start(t, game.Options{Link: d.Host.Link})
	got := awaitGames(other, 50)
	want := experiment(d).Pairs[0]
	if got.Contrast != (training.Contrast{Setting: "planning", SameEpisodes: true}) {
		t.Errorf("it holds %+v", got.Contrast)
	}
	for i, run := range got.Runs {
		if !reflect.DeepEqual(run.Mind.Q, want.Runs[i].Mind.Q) {
			t.Errorf("bot %d learned something else", i)
		}
	}
}

func TestAPairGivesNoFogAway(t *testing.T) {
	d := newbornPair(t, seeded("dark-room", "watch"))
	d.Press("Train: 50")
	awaitGames(d, 50)
	for side := range 2 {
		if s := d.Workspace().SightOf(experiment(d).Sides[side][0]); s.Table != nil || !reflect.DeepEqual(s.Level, d.Workspace().Sight().Level) || d.Sees("route") {
			t.Errorf("side %d shows too much: %s", side, d.Text())
		}
	}
	viaMenu(d, "Reveal the map…", "Fog: Reveal it")
	d.Await("route")
}

func TestEverySettingCanBeTheDifference(t *testing.T) {
	for _, kind := range learner.Kinds() {
		d := newbornPair(t, seeded("maze", "watch"))
		if viaMenu(d, "First agent", kind.Title); kind.HasRule {
			d.Wait(0.05)
			d.Press("Rule: Against Q-learning")
		}
		for _, p := range kind.Parameters() {
			viaMenu(d, "Differ in", "Differ in "+p.Name)
			if runs := experiment(d).Pairs[0].Runs; p.Of(runs[0].Mind.Settings) == p.Of(runs[1].Mind.Settings) || runs[1].Kind.Name != kind.Name {
				t.Errorf("%s, %s: the bots are %+v and %+v", kind.Name, p.Name, runs[0].Plan(), runs[1].Plan())
			}
			checkLayout(t, d, kind.Name+" "+p.Name, 0)
		}
	}
}

func TestAPairSurvivesAnyInput(t *testing.T) {
	keys := strings.Fields("W A S D P O Space N V J K X C Equal Equal Tab Enter G")
	// Its second map has a coin, and so other states than the first.
	changing := testkit.Level("S..G", "[tiles.o]\nkind = 'coin'\n[[changes]]\nafter_moves = 9\nmap = 'So.G'")
	for i, level := range []levels.Level{changing, testkit.Builtin("taxi"), testkit.Builtin("two-keys"), testkit.Builtin("blocking-maze")} {
		for _, size := range []ui.Point{{X: 1280, Y: 800}, {X: 390, Y: 760}, {X: 20, Y: 20}} {
			d, dice := newbornPair(t, game.Options{Level: &level, Mode: "watch", Seed: new(uint64(1)), Paused: true}), learner.NewRand(uint64(i), uint64(size.X))
			d.Resize(size.X, size.Y, 1)
			for range 200 {
				control := d.UI.Controls[dice.IntN(len(d.UI.Controls))]
				leaves := slices.Contains([]string{"Levels", "Play", "Puzzles", "Learn", "Back to the bot", "Menu"}, control.Name)
				if d.Host.Answers = []string{"2"}; dice.IntN(2) == 0 && !leaves && control.Rect.H > 0 {
					d.Tap(control.Rect.At(dice.Float64(), dice.Float64()))
				} else {
					d.Keys(keys[dice.IntN(len(keys))])
				}
				if d.Frame(0.1, nil); experiment(d) == nil {
					d.Stage().Show(crowd.SideBySide(scene.ExperimentOf(d.Run()), false))
				}
			}
		}
	}
}

func TestAPairsLayoutHoldsOnEveryKindOfLevel(t *testing.T) {
	for _, size := range []ui.Point{{X: 1280, Y: 800}, {X: 1024, Y: 768}, {X: 390, Y: 760}, {X: 360, Y: 640}, {X: 800, Y: 390}} {
		for _, name := range []string{"cliff", "lake8-slippery", "taxi", "two-keys", "blocking-maze", "gridworld", "dark-room"} {
			d := newbornPair(t, seeded(name, "watch"))
			if name == "taxi" || name == "two-keys" {
				d.Press("Games: Same games")
			}
			d.Press("Train: 50")
			awaitGames(d, 50)
			d.Resize(size.X, size.Y, 1)
			d.Touch = size.X < 1000
			script := []string{"V", "N K V", "V"}
			if !d.Touch {
				script = append(script, "G", "PageDown", "G")
			}
			for _, keys := range script {
				d.Keys(keys)
				for range 8 {
					d.Frame(0.25, nil) // until the floating rewards have gone
				}
				checkLayout(t, d, fmt.Sprint(size, name, keys), 0)
			}
			for _, c := range slices.Clone(d.UI.Controls) {
				if strings.HasPrefix(c.Name, "Tab: ") {
					d.Press(c.Name)
					checkLayout(t, d, fmt.Sprint(size, name, c.Name), 0)
				}
			}
		}
	}
}
