package grid_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

const legend = `
rewards = {step = -1, bump = -2, cliff = -9, goal = 50}
tiles.a = {kind = "goal", reward = 10}
tiles.x = {kind = "hole", reward = -7}
tiles.m = {kind = "floor", reward = 3}
tiles.o = {kind = "coin", reward = 5}
tiles.k = {kind = "key"}
tiles.d = {kind = "door", key = "k"}
tiles.p = {kind = "portal", to = [0, 3], reward = 4}
tiles.q = {kind = "portal", to = [0, 3]}
`

func TestWhatEachKindOfTileDoes(t *testing.T) {
	for _, test := range []struct {
		name, rows, moves string
		rewards           []float64
		state             int
		over              bool
	}{
		{"a goal pays its own", "Sa", "R", []float64{10}, 1, true},
		{"so does a hole", "Sx", "R", []float64{-7}, 1, true},
		{"a floor pays at every entry, but not for a bump", "Sm", "RRLR", []float64{3, -2, -1, 3}, 1, false},
		{"a coin pays once", "So", "RLR", []float64{5, -1, -1}, 1 + 2*1, false},
		{"bits go in reading order", "oSo", "R", []float64{5}, 2 + 3*2, false},
		{"a door is a wall until its key is held", "kSd", "RLRR", []float64{-2, -1, -1, -1}, 2 + 3*1, false},
		{"any move from a portal lands on its target", "Sp#.", "RU", []float64{-1, 4}, 3, false},
		{"a portal with no reward pays what its target does", "Sq#G", "RL", []float64{-1, 50}, 3, true},
		{"the cliff takes nothing away", "SoC", "RRR", []float64{5, -9, -1}, 1 + 3*1, false},
	} {
		game := world.New(testkit.Level(test.rows, legend).Rules).NewGame(learner.Rand{})
		var rewards []float64
		for _, move := range test.moves {
			rewards = append(rewards, game.Step(strings.IndexRune("LDRU", move)).Reward)
		}
		if !slices.Equal(rewards, test.rewards) || game.State != test.state || game.Last.Over() != test.over {
			t.Errorf("%s: paid %v, and ended with %+v", test.name, rewards, game.Last)
		}
	}
}

func TestTheWayToWinGoesThroughDoorsAndPortals(t *testing.T) {
	for rows, want := range map[string]int{"k.SdG": 6, "Sp#.G": 3, "SdkG": 0, "GdS.. ####k": 8, "GdS#. ##.Ck": 0, "GdS.. ###Ck": 6} {
		if got := world.New(testkit.Level(rows, legend).Rules).FewestSteps(); got != want {
			t.Errorf("%s takes %d moves, want %d", rows, got, want)
		}
	}
}

func TestAViewNamesAndDrawsEachLayer(t *testing.T) {
	v := world.Describe(testkit.Level("Skd. opoG", legend).Rules)
	var names []string
	for _, layer := range []int{0, 1, 3, 7} {
		names = append(names, v.StateInWords(v.StateAt(3, layer)))
	}
	got := []any{v.Layers(), names, v.Look(1, 1), v.Look(2, 0), v.Look(2, 1).Open, v.Look(4, 1), v.Look(5, 0), v.Look(3, 0).Arrival}
	want := []any{
		8,
		[]string{"row 0, column 3, holding nothing", "row 0, column 3, holding the key", "row 0, column 3, holding the key and the coin from (1, 0)", "row 0, column 3, holding the key and all the coins"},
		world.Look{Kind: world.KindKey, Standable: true, Reward: -1, Taken: true, Pair: 1, Target: -1},
		world.Look{Kind: world.KindDoor, Reward: -1, Pair: 1, Target: -1},
		true,
		world.Look{Kind: world.KindCoin, Reward: 5, OwnReward: true, Target: -1},
		world.Look{Kind: world.KindPortal, Standable: true, Reward: 4, OwnReward: true, Pair: 1, Target: 3},
		1,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
