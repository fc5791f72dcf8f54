package levels_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/blackjack"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/tictactoe"
	"github.com/qmaze/qmaze/levels/world"
)

func TestPerfectPlayBeyondTheGrid(t *testing.T) {
	for name, want := range map[string]float64{"blackjack": -0.043113, "tic-tac-toe": 0.994792, "random-walk": 1, "maximization-bias": 0, "kings-moves": -7} {
		level := testkit.Builtin(name)
		exported := testkit.Must(levels.FromText(string(testkit.Must(rulesfile.Write(level.Name, level.Rules)))))
		for _, rules := range []world.Rules{level.Rules, testkit.Must(levels.FromText(level.Text())).Rules, exported.Rules} {
			if got := testkit.Must(exact.Perfect(world.New(rules), rules.StepLimit(), nil)).Return; math.Abs(got-want) > 1e-6 {
				t.Errorf("%s scores %v, want %v", name, got, want)
			}
		}
	}
}

func TestBlackjacksPolicyIsTheBooks(t *testing.T) {
	policy := testkit.Must(exact.Solve(world.New(blackjack.NewRules()), 1, nil)).Policy
	for soft, sticksFrom := range map[bool][]int{false: {17, 13, 13, 12, 12, 12, 17, 17, 17, 17}, true: {19, 18, 18, 18, 18, 18, 18, 18, 19, 19}} {
		for i, least := range sticksFrom {
			for sum := 12; sum <= blackjack.MaxSum; sum++ {
				if got := policy[blackjack.Encode(blackjack.Hand{Sum: sum, Soft: soft}, i+1)]; (got == blackjack.Stick) != (sum >= least) {
					t.Errorf("%d (soft: %v) against %d takes action %d", sum, soft, i+1, got)
				}
			}
		}
	}
}

func TestTheCardsOnTheTableAgreeWithTheGame(t *testing.T) {
	w := world.New(blackjack.NewRules())
	property.Check(t, func(t *rapid.T) {
		dice := learner.NewRand(rapid.Uint64().Draw(t, "seed"), 0)
		game, cards := w.NewGame(learner.NewRand(dice.Uint64(), 1)), blackjack.Cards{}
		for over := false; !over; over = game.Last.Over() {
			before := cards.ForState(game.State, &dice)
			move := *game.Step(dice.IntN(2))
			cards = before.AfterMove(move, &dice)
			player, dealer := blackjack.HandOf(cards.Player), blackjack.HandOf(cards.Dealer)
			hand, _ := blackjack.Decode(move.Next)
			won := player.Sum <= blackjack.MaxSum && move.Over() && (dealer.Sum > blackjack.MaxSum || player.Sum > dealer.Sum)
			if player != hand || won != game.Won || !slices.Equal(before.Player, cards.Player[:len(before.Player)]) || before.Dealer[0] != cards.Dealer[0] {
				t.Fatalf("%+v took %v to %v", move, before, cards)
			}
		}
	})
}

func TestAPerfectPartnerNeverLoses(t *testing.T) {
	level := testkit.Builtin("tic-tac-toe")
	if states := len(world.New(level.Rules).Reachable()); states != 2423 {
		t.Error("against a random partner", states, "states can occur")
	}
	level.Partner = tictactoe.Perfect
	w := world.New(testkit.Must(levels.FromText(level.Text())).Rules)
	if best := testkit.Must(exact.Perfect(w, w.StepLimit(), nil)); best.MostWins != 0 || best.Return != 0 || len(w.ForHuman().Reachable()) != 2423 {
		t.Error(best)
	}
}

func TestEachSeedHasItsOwnMachines(t *testing.T) {
	w, sum := world.New(testkit.Builtin("bandit").Rules), 0.0
	const seeds = 2000
	for seed := range uint64(seeds) {
		sum += testkit.Must(exact.Solve(w.ForSeed(seed), 1, nil)).Q.Max(0)
	}
	// The best of ten draws from N(0, 1) has a mean of 1.539, and a deviation of 0.587.
	if math.Abs(sum/seeds-1.539) > 0.05 {
		t.Error("the best machine pays", sum/seeds)
	}
}

func TestANamedWorldTakesOnlyItsOwnKeys(t *testing.T) {
	for text, want := range map[string]string{
		`world = "poker"`:                          "one of bandit, blackjack",
		"world = 'bandit'\nfog = true":             "no fog",
		"world = 'bandit'\npartner = 'perfect'":    "no second player",
		"world = 'tic-tac-toe'\npartner = 'good'":  "random or perfect",
		"world = 'blackjack'\n[rewards]\ngoal = 2": "rewards are for a level with a map",
		"world = 'blackjack'\nsuccess_rate = 0.5":  "only a map of tiles can slip",
	} {
		_, err := levels.Read("a.toml", strings.NewReader(text))
		testkit.WantError(t, err, want)
	}
}

func TestEveryStateIsATupleOfItsParts(t *testing.T) {
	for _, name := range levels.BuiltinNames() {
		w := world.New(testkit.Builtin(name).Rules)
		states, _ := w.Size()
		if count := world.StateCount(w.Parts()); count != states {
			t.Errorf("%s has %d states, and its parts make %d", name, states, count)
		}
		for state := range states {
			back, ok := w.StateOf(w.PartsOf(state))
			if !ok || back != state {
				t.Fatalf("%s: state %d is %v, which is state %d", name, state, w.PartsOf(state), back)
			}
		}
		for _, outside := range [][]int{nil, w.Shape()} {
			if _, ok := w.StateOf(outside); ok {
				t.Errorf("%s has the state %v", name, outside)
			}
		}
	}
}

func TestPartsSayWhatAStateIs(t *testing.T) {
	for _, test := range []struct {
		level levels.Level
		state int
		want  string
	}{
		{testkit.Builtin("lake"), 6, "row 1; column 2"},
		{testkit.Level("S.k ..G", "tiles.k.kind = 'key'"), 6 + 3, "row 1; column 0; held holding the key"},
		{testkit.Builtin("taxi"), (7*5+4)*4 + 2, "row 1; column 2; passenger aboard; destination Y"},
		{testkit.Builtin("blackjack"), blackjack.Encode(blackjack.Hand{Sum: 18, Soft: true}, 1), "sum 18; dealer's card A; usable ace yes"},
		{testkit.Builtin("gambler"), 51, "capital 51"},
		{testkit.Builtin("kings-moves"), 37, "row 3; column 7"},
		{testkit.Builtin("random-walk"), 3, "state 3"},
	} {
		description := world.Describe(test.level.Rules)
		var said []string
		for i, value := range description.PartsOf(test.state) {
			part := description.Parts()[i]
			said = append(said, part.Name+" "+part.Label(value))
		}
		if got := strings.Join(said, "; "); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestRepliesAreValuedForTheSecondPlayer(t *testing.T) {
	const corner, middle = 0, 4
	w := world.New(tictactoe.NewRules())
	replies := w.Replies(0, corner)
	if len(replies) != tictactoe.Squares-1 {
		t.Fatal(replies)
	}
	for _, reply := range replies {
		want := -1.0
		if reply.Action == middle { // the only reply to a corner that draws
			want = 0
		}
		if reply.Value != want || tictactoe.Board(reply.Next).At(reply.Action) != tictactoe.Nought {
			t.Errorf("%+v", reply)
		}
	}

	// X has the first two squares of the top row, and O those of the middle row.
	board := tictactoe.Board(0).With(0, tictactoe.Cross).With(1, tictactoe.Cross)
	state := int(board.With(3, tictactoe.Nought).With(4, tictactoe.Nought))
	for square := range tictactoe.Squares {
		if wins := w.WinsAtOnce(state, square); wins != (square == 2) {
			t.Errorf("square %d wins at once: %v", square, wins)
		}
	}
	if replies := w.Replies(state, 2); len(replies) > 0 {
		t.Error("a win has replies:", replies)
	}
}

func TestInEnglishTheWindowHasTheNamesThatFilesHave(t *testing.T) {
	for _, name := range levels.BuiltinNames() {
		description := world.Describe(testkit.Builtin(name).Rules)
		for action, want := range description.ActionNames() {
			if got := description.ActionPhrase(action); got != want {
				t.Errorf("%s has the action %q, shown as %q", name, want, got)
			}
		}
		states, _ := description.Counts()
		for state := range states {
			want := description.OwnName(state)
			if got := description.StateName(state); want != "" && got != want {
				t.Fatalf("%s has the state %q, shown as %q", name, want, got)
			}
		}
	}
}

func TestAStateWithNoNameGoesByItsParts(t *testing.T) {
	const coinsAndKeys = "tiles.j.kind = 'key'\ntiles.k.kind = 'key'\ntiles.l.kind = 'key'\ntiles.m.kind = 'coin'"
	const oneLoop = `{"states": 1, "actions": 1, "starts": [[0, 1]], "max_steps": 1, "P": [[[[1, 0, 1, true]]]]}`
	cluttered := testkit.Level("SjklmmG", coinsAndKeys)
	for _, test := range []struct {
		level       levels.Level
		state       int
		short, full string
	}{
		{testkit.Builtin("lake"), 6, "(1, 2)", "row 1, column 2"},
		{testkit.Builtin("kings-moves"), 37, "(3, 7)", "row 3, column 7"},
		{testkit.NoModel(), 5, "(2, rising)", "height 2, motion rising"},
		{testkit.Must(levels.FromText(oneLoop)), 0, "state 0", "state 0"},
		{cluttered, 7 * 0b00010, "(0, 0)", "row 0, column 0, holding key 2"},
		{cluttered, 7 * 0b01101, "(0, 0)", "row 0, column 0, holding keys 1, 3 and the coin from (0, 4)"},
		{cluttered, 7 * 0b11111, "(0, 0)", "row 0, column 0, holding all the keys and all the coins"},
	} {
		description := world.Describe(test.level.Rules)
		short, full := description.StateName(test.state), description.StateInWords(test.state)
		if short != test.short || full != test.full {
			t.Errorf("got %q and %q, want %q and %q", short, full, test.short, test.full)
		}
	}
}
