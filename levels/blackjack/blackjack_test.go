package blackjack_test

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/blackjack"
	"github.com/qmaze/qmaze/levels/world"
)

func TestANaturalDrawsOnlyWithANatural(t *testing.T) {
	w := world.New(blackjack.NewRules())
	// The dealer has a natural if an ace gets one of four tens, or a ten gets the ace.
	for dealerCard, want := range map[int]float64{1: 9.0 / 13, 5: 1, 10: 12.0 / 13} {
		got := 0.0
		for _, outcome := range w.AppendOutcomes(nil, blackjack.Encode(blackjack.Natural, dealerCard), blackjack.Stick) {
			got += outcome.Chance * outcome.Reward
		}
		if math.Abs(got-want) > 1e-12 {
			t.Errorf("against %d a natural is worth %v, want %v", dealerCard, got, want)
		}
	}
	if states, _ := w.Size(); states != 704 {
		t.Errorf("there are %d states", states)
	}
}

func TestOnlyANaturalIsDealtAndNamedAsOne(t *testing.T) {
	w := world.New(blackjack.NewRules())
	random := learner.NewRand(1, 0)
	for _, test := range []struct {
		hand  blackjack.Hand
		cards int
		name  string
	}{
		{blackjack.Natural, 2, "natural against A"},
		{blackjack.Hand{Sum: 21, Soft: true}, 3, "soft 21 against A"},
		{blackjack.Hand{Sum: 21}, 3, "21 against A"},
	} {
		state := blackjack.Encode(test.hand, 1)
		dealt := blackjack.Cards{}.ForState(state, &random).Player
		if len(dealt) != test.cards || w.StateName(state) != test.name {
			t.Errorf("%s is called %q, and dealt as %v", test.name, w.StateName(state), dealt)
		}
	}
}

func TestTheDealersCardsExplainADrawWithANatural(t *testing.T) {
	state := blackjack.Encode(blackjack.Natural, 10)
	draw := learner.Move{State: state, Action: blackjack.Stick, Next: state, Terminated: true}
	random := learner.NewRand(1, 0)
	for range 20 {
		dealer := blackjack.Cards{}.AfterMove(draw, &random).Dealer
		if !blackjack.HandOf(dealer).Natural {
			t.Fatalf("a natural drew with %v", dealer)
		}
	}
}

// The bot was saved when a natural was only a soft 21, and it holds such a hand.
func TestABotWithNoRowsForNaturalsOpensWhole(t *testing.T) {
	data := testkit.Must(os.ReadFile("testdata/v5-bot.json"))
	var saved struct{ Memory struct{ Q [][]float64 } }
	if err := json.Unmarshal(data, &saved); err != nil {
		t.Fatal(err)
	}
	run := testkit.Must(training.Load("bot.json", bytes.NewReader(data)))
	if !cmp.Equal(run.Mind.Q.Rows(), saved.Memory.Q) || run.Episodes() != 100_000 {
		t.Fatalf("it has another table, or %d episodes", run.Episodes())
	}

	// It sticks on a natural, and so gains what the rule gives perfect play.
	const (
		savedReturn = -0.049606
		gain        = 0.046556 - 0.043113
	)
	score := testkit.Must(coach.ScoreOf(run.World, run.Mind.Q, nil))
	if math.Abs(score.Return-(savedReturn+gain)) > 1e-5 {
		t.Errorf("it scores %v", score.Return)
	}

	for run.Episodes() < 110_000 {
		run.Step()
	}
	row := run.Mind.Q.Row(blackjack.Encode(blackjack.Natural, 5))
	if row[blackjack.Stick] != 1 || slices.Max(row) != 1 {
		t.Errorf("after more training, a natural against 5 has %v", row)
	}
}
