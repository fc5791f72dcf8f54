package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/tictactoe"
)

// ring is a file of rules that is no chain, with a move that may stay where it is.
const ring = `{"name": "Robot", "states": 3, "actions": 2, "state_names": ["High", "Low", "Flat"], "action_names": ["Search", "Wait"], "starts": [[0, 1]], "max_steps": 20,
"P": [[[[0.7, 0, 2, false], [0.3, 1, 2, false]], [[1, 0, 1, false]]], [[[0.5, 2, -3, false], [0.5, 1, 2, false]], [[1, 0, 0, false]]], [[], [[1, 0, 0, false]]]]}`

func beyondTheGrid() []string { return levels.Groups()[len(levels.Groups())-1].Names }

func TestTheBanditKeepsItsSecretUntilTheLastPull(t *testing.T) {
	d := start(t, seeded("bandit", ""))
	for pull := range 100 {
		if d.Sees("true mean") {
			t.Fatal("the truth shows before pull", pull+1)
		}
		d.Keys(fmt.Sprint("Digit", pull%10))
	}
	wantText(t, d, "true mean", "0 pulls left", "got 5 of your last 50 pulls", "×10")
	if d.Keys("Space Digit1"); !d.Sees("true mean") || !d.Run().Fresh() {
		t.Error("a stray key cleared the result, or Watch's bot learned of other machines")
	}
	d.Wait(1)
	d.Keys("Space")
	wantText(t, d, "100 pulls left")
}

func TestBlackjacksStarsAreForChoices(t *testing.T) {
	stars := func(key func(d *gametest.Driver) string) int {
		d := startOpen(t, game.Options{Level: new(testkit.Builtin("blackjack")), Seed: new(uint64(1))}, store.Memory{}, 1280, 800)
		d.Until("the true values", func() bool { return d.Workspace().Sight().Truth != nil })
		for !d.Sees("10 of 10 played") {
			d.Keys("Space")
			d.Keys(key(d))
			d.Wait(0.6)
		}
		campaign, _, _ := d.Workspace().Library.Levels()
		return campaign[slices.Index(levels.BuiltinNames(), "blackjack")].Stars
	}
	best := func(d *gametest.Driver) string {
		return d.Run().World.ActionSymbol(d.Workspace().Sight().Truth.Policy[d.Run().Human.State])
	}
	if perfect, reckless := stars(best), stars(func(*gametest.Driver) string { return "H" }); perfect != 3 || reckless != 0 {
		t.Errorf("perfect play earns %d stars, and always hitting %d", perfect, reckless)
	}
}

// replyPerfectly plays O to the end of a game.
func replyPerfectly(d *gametest.Driver) {
	for !d.Sees("Play again") {
		board, open := tictactoe.Board(d.Run().Human.State), []int{}
		for _, square := range board.SquaresWith(tictactoe.Empty) {
			if slices.ContainsFunc(d.UI.Controls, func(c ui.Control) bool { return c.Name == d.Run().World.ActionNames()[square] }) {
				open = append(open, square)
			} else {
				board = board.With(square, tictactoe.Cross)
			}
		}
		d.Keys(fmt.Sprint("Digit", 1+slices.MinFunc(open, func(a, b int) int {
			return int(board.With(a, tictactoe.Nought).Minimax() - board.With(b, tictactoe.Nought).Minimax())
		})))
	}
}

func TestANewBotIsBeatenAndOneThatPractisedWithTheBestIsNot(t *testing.T) {
	for _, partner := range []string{tictactoe.Random, tictactoe.Perfect} {
		d := start(t, seeded("tic-tac-toe", ""))
		d.Press("Partner: " + partner)
		replyPerfectly(d)
		if last := d.Run().Last(); !d.Sees("You won!") || d.Run().Mind.Q.At(last.State, last.Action) != -1 {
			t.Fatal("it did not learn from a loss:", d.Text())
		}
		d.Press("Let it practise")
		d.Await("practised for 100,000 games")
		if score := testkit.Must(coach.ScoreOf(d.Run().World, d.Run().Mind.Q, nil)); partner == tictactoe.Random && score.Return < 0.97 {
			t.Error("it scores", score)
		}
		for range 5 {
			d.Keys("R")
			if replyPerfectly(d); partner == tictactoe.Perfect && !d.Sees("A draw.") {
				t.Error(partner, d.Text())
			}
		}
	}
}

func TestARulesFileIsPlayedKeptAndShared(t *testing.T) {
	storage := store.Memory{}
	d := startOpen(t, game.Options{}, storage, 1280, 800)
	drop(d, "robot.json", []byte(ring))
	d.Press("Wait")
	wantText(t, d, "High", "Flat", "At High, Search was better", "reward so far +1")
	d.Flush()
	later := startOpen(t, game.Options{}, storage, 1280, 800)
	saved(d, "Share a link")
	shared := start(t, game.Options{Link: d.Host.Link})
	if later.Run().Mind.Visits[1] != 1 || !shared.Run().Level.Equal(d.Run().Level.Rules) || !shared.Sees("Flat") {
		t.Error("it was lost:", later.Text(), shared.Text())
	}
}

func TestWorldsWithNoMapFitTheScreen(t *testing.T) {
	all := []levels.Level{testkit.Must(levels.FromText(ring))}
	for _, name := range beyondTheGrid() {
		all = append(all, testkit.Builtin(name))
	}
	for _, size := range []ui.Point{{X: 360, Y: 640}, {X: 390, Y: 720}, {X: 800, Y: 390}, {X: 1024, Y: 768}, {X: 1280, Y: 800}} {
		for _, level := range all {
			d := startOpen(t, game.Options{Run: testkit.Trained(level, levels.Recipe{Episodes: new(300)}, 1)}, store.Memory{}, size.X, size.Y)
			for _, mode := range []string{"Play", "Watch"} {
				d.Press(mode)
				d.Keys(map[string]string{"Play": "Digit1", "Watch": "N"}[mode])
				d.Wait(1)
				checkLayout(t, d, fmt.Sprint(size, level.Name, mode), 0)
				for _, c := range slices.Clone(d.UI.Controls) {
					if strings.HasPrefix(c.Name, "Tab: ") {
						d.Press(c.Name)
						checkLayout(t, d, fmt.Sprint(size, level.Name, mode, c.Name), 0)
					}
				}
			}
		}
	}
}

func TestEveryStateOfACrowdedRingShowsItsTrueValue(t *testing.T) {
	var rows []string
	for state := range 12 {
		rows = append(rows, fmt.Sprintf("[[[0.5, %d, 1, false], [0.5, %d, 0, false]]]", (state+1)%12, state))
	}
	level := testkit.Must(levels.FromText(`{"states": 12, "actions": 1, "starts": [[0, 1]], "max_steps": 50, "P": [` + strings.Join(rows, ",") + "]}"))
	d := startOpen(t, game.Options{Level: &level, Mode: "watch", Paused: true}, store.Memory{}, 390, 720)
	if d.Await("true 50.0"); strings.Count(d.Text(), "true 50.0") != 12 {
		t.Error(d.Text())
	}
}

func TestWatchChartsErrorAndBestMoves(t *testing.T) {
	d := start(t, seeded("random-walk", "watch"))
	d.Press("Whole run")
	d.Await("Its RMS error is 0.0")
	wantText(t, d, "RMS error against the true values", "true 0.83", "new V")
	wantText(t, start(t, seeded("bandit", "watch")), "share of best moves")
}

func TestEachWorldsOwnTableIsCheckedInTheWindow(t *testing.T) {
	for _, name := range []string{"bandit", "blackjack", "maximization-bias", "gambler"} {
		d := start(t, game.Options{Run: testkit.Trained(testkit.Builtin(name), levels.Recipe{Episodes: new(20_000)}, 3)})
		drop(d, "q.csv", saved(d, "Save the table"))
		if d.Await("BESIDE THE TRUE VALUES"); name == "bandit" && !d.Sees("Pass") {
			t.Error("it was checked on other machines:", d.Text())
		}
		drop(d, "t.csv", []byte("state,action,reward,next_state,terminated,q\n0,0,0,0,True,0\n"))
		d.Await("MOVE 1 OF 1")
	}
}
