package game_test

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

const toFullSpeed = "Equal Equal Equal Equal Equal Equal Equal Equal"

func TestSpeedSetsThePaceAndFullSpeedIsSilent(t *testing.T) {
	d := start(t, seeded("lake8", "watch"))
	d.Keys("Minus Minus Minus Space")
	if d.Wait(3.5); d.Run().Steps() != 3 || len(d.Host.Sounds) != 3 {
		t.Errorf("%d moves and %d sounds in 3.5 seconds at one a second", d.Run().Steps(), len(d.Host.Sounds))
	}
	d.Keys("Equal Equal Equal " + toFullSpeed)
	if d.Await("the best possible"); len(d.Host.Sounds) != 3 {
		t.Error("full speed is not silent")
	}
}

// shownEquation reads the numbers above the equation's labels, off the screen.
func shownEquation(d *gametest.Driver) (numbers []float64, places int) {
	texts := d.UI.Texts
	from := slices.IndexFunc(texts, func(t ui.Text) bool { return strings.HasPrefix(t.Text, "new Q") }) - 1
	for _, text := range texts[from:] {
		if text.Text == ")" {
			break
		}
		if number, err := strconv.ParseFloat(strings.Replace(text.Text, "−", "-", 1), 64); err == nil {
			numbers = append(numbers, number)
		}
	}
	_, decimals, _ := strings.Cut(texts[from].Text, ".")
	return numbers, len(decimals)
}

func TestTheEquationOnScreenIsTheTablesChange(t *testing.T) {
	for _, name := range []string{"maze", "four-by-three"} {
		for _, agent := range []string{"q", "sarsa", "expected-sarsa", "q-lambda"} {
			run := testkit.Must(training.Begin(testkit.Builtin(name), levels.Recipe{Agent: agent}, 1))
			d := start(t, game.Options{Run: run, Mode: "watch", Paused: true})
			for range 400 {
				before := run.Mind.Q.Clone()
				d.Keys("N")
				step := run.Last()
				n, places := shownEquation(d) // new, old, α, reward, γ, next, old
				future, rounding := n[4]*n[5], 0.5001*math.Pow10(-places)
				if step.Terminated != (len(n) == 6) {
					t.Fatalf("%s: %+v is shown as %v", agent, step, n)
				} else if step.Terminated {
					future = 0
				}
				if math.Abs(n[0]-run.Mind.Q.At(step.State, step.Action)) > rounding || math.Abs(n[1]-before.At(step.State, step.Action)) > rounding ||
					math.Abs(n[1]+n[2]*(n[3]+future-n[1])-n[0]) > 2*rounding+2e-4 || step.Slipped() != d.Sees("It slipped") {
					t.Fatalf("%s on %s: %+v is shown as %v", agent, name, step, n)
				}
			}
		}
	}
}

func TestLookingAroundDoesNotAlterTheRun(t *testing.T) {
	var saves [2][]byte
	for i := range saves {
		d := start(t, seeded("lake-slippery", "watch"))
		d.Press("Train: 1,000 games")
		d.Await("1,000 games ·")
		if i == 1 {
			chart := d.Find("Chart")
			for x := 0.0; !d.Sees("after 100 games"); x += 0.004 {
				d.Tap(chart.At(min(x, 0.99), 0.5))
				if x > 1 {
					t.Fatal("game 100 is not among the stops")
				}
			}
			then := testkit.Trained(d.Run().Level, levels.Recipe{Episodes: new(100)}, 1)
			if !bytes.Equal(saved(d, "Save the table"), tables.TableCSV(then.World.Description, then.Mind.Q)) {
				t.Error("the table shown is not game 100's")
			}
			d.Keys("BracketLeft V V V T T B")
			dismissToast(d)
		}
		d.Press("Train: 50")
		d.Await("1,050 games ·")
		saves[i] = saved(d, "Save the bot")
	}
	if !bytes.Equal(saves[0], saves[1]) {
		t.Error("the two runs differ")
	}
}

func TestTheTableAndTheBoardAreLinked(t *testing.T) {
	d, level := start(t, seeded("lake8-slippery", "watch")), testkit.Builtin("lake8")
	d.Keys("T")
	d.Tap(cell(d, level, 7, 6))
	d.Await("33% gift")
	wantText(t, d, "CELL (7, 6)", "62 (7, 6)")
	row := d.UI.Texts[slices.IndexFunc(d.UI.Texts, func(t ui.Text) bool { return t.Text == "(7, 0)" })]
	d.Tap(row.Rect.Centre())
	wantText(t, d, "CELL (7, 0)")
}

func TestLiveSettingsMoveTheTrueValuesAndTheRecipeRestoresThem(t *testing.T) {
	d := start(t, seeded("lake", "watch"))
	d.Await("perfect play wins in 6 moves")
	d.Tap(d.Find("Slipperiness").At(0.99, 0.7))
	d.Await("perfect play wins 74%")
	d.Tap(d.Find("Discount γ").At(0.01, 0.7))
	d.Await("too short-sighted")
	wantText(t, d, "Set γ to 0.995")
	d.Press("Make the fix")
	d.Await("perfect play wins 74%")
	d.Press("Recipe")
	d.Await("perfect play wins in 6 moves")
	if want := testkit.Must(training.PlanFor(testkit.Builtin("lake"), levels.Recipe{})); d.Run().Plan() != want {
		t.Errorf("got %+v", d.Run().Plan())
	}
}

func TestValuesWithNoLimitGetAMessage(t *testing.T) {
	level := testkit.Map("S.G")
	level.Rewards.Step, level.Bot.Values = 1, levels.Values{"gamma": 1}
	d := start(t, game.Options{Level: &level, Mode: "watch"})
	d.Await("the values have no limit")
	wantText(t, d, "Set γ to 0.995")
	d.Press("Make the fix")
	d.Await("every move pays +1")
}

func TestANewRunKeepsTheOldCurveAndCanBeUndone(t *testing.T) {
	d := start(t, seeded("cliff", "watch"))
	d.Press("Train: 50")
	d.Await("50 games ·")
	d.Press("Agent")
	d.Wait(0.05)
	d.Press("SARSA")
	if wantText(t, d, "before: Q-learning, α 0.5, γ 1, ε 0.1", "SARSA, α", "0 games ·"); d.Run().Kind.Name != "sarsa" {
		t.Error("the agent did not change")
	}
	if d.Keys("Ctrl+Z"); d.Run().Episodes() != 50 {
		t.Error("undo did not bring the old run back")
	}

	d.Press("Seed")
	d.Send(ui.Event{Kind: ui.Typed, Text: "x"})
	d.Keys("Enter")
	wantText(t, d, "A seed is a whole number")
	d.Keys("Backspace")
	d.Send(ui.Event{Kind: ui.Typed, Text: "42"})
	d.Keys("Enter")
	wantText(t, d, "Seed 42", "0 games ·")
	dismissToast(d)
	d.Press("Agent")
	d.Wait(0.05)
	d.Press("Bring back 0")
	wantText(t, d, "Seed 1", "50 games ·")
}

func TestButtonsAndSlidersWorkByKeyboard(t *testing.T) {
	d := start(t, seeded("maze", "watch"))
	tabTo := func(name string) {
		d.Keys("Escape")
		if d.Sees("FIRST STEPS") {
			d.Keys("Escape")
		}
		d.Keys(strings.Repeat("Tab ", 1+slices.IndexFunc(d.UI.Controls, func(c ui.Control) bool { return c.Name == name })))
	}
	tabTo("Step")
	d.Keys("Enter Space")
	tabTo("Learning rate α")
	d.Keys("ArrowLeft")
	if d.Run().Steps() != 2 || d.Run().Mind.Settings.Alpha != 0.8 {
		t.Errorf("%d moves, settings %+v", d.Run().Steps(), d.Run().Mind.Settings)
	}
}

func TestASurpriseAtASmallAlphaIsNotCalledExpected(t *testing.T) {
	d := start(t, seeded("lake-slippery", "watch"))
	run := d.Run()
	run.TrainUntil(run.Trained, nil)
	if err := run.Tune(run.Plan().With(levels.Recipe{Values: levels.Values{"alpha": 1e-6}})); err != nil {
		t.Fatal(err)
	}
	for range 50 {
		d.Keys("N")
		if u := run.Mind.Last; u.Gamma*u.Next-u.Old > 0.01 && u.New-u.Old < 1e-5 && !run.Last().Truncated {
			if !d.Sees("α is small") {
				t.Errorf("after %+v the card says:\n%s", u, d.Text())
			}
			return
		}
	}
	t.Error("no move was a surprise")
}
