package learner

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
)

func TestATermIsArithmetic(t *testing.T) {
	in := Inputs{InReward: 1, InGamma: 0.5, InOld: 3, InTries: 4, InBest: 8, InWorst: -2}
	for text, want := range map[string]float64{
		QTerm: 2, "R + γ × best − old": 2, "-(r - old) / sqrt(n)": 1, "max(worst, 0) + min(best, 010)": 8, "r - old - best": -10, "+.5e1": 5,
	} {
		if term, err := ParseTerm(text); err != nil || term.Of(&in) != want {
			t.Errorf("%s is not %v: %v", text, want, err)
		}
	}
}

func TestATypoIsShownInItsPlace(t *testing.T) {
	for text, want := range map[string]string{
		"r + gama*best": "r + ►gama*best, that is none of", "r +": "r +►, a name", "(r - old": "old►,", "r % 2": "r ►% 2, only",
		"gamma(best)": "►gamma(best), the functions", "max(r)": "►max(r)", "r // 2": "r /►/ 2", "best[0]": "►best[0], only", "r ** 2": "r *►* 2",
		"2 r": "2 ►r", `"r"`: "no number", "1e999": "no number", " ": "►", "r\x1b": "cannot be shown", strings.Repeat("r+", 40) + "r": "the limit is 80",
	} {
		if _, err := ParseTerm(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestAnyTermIsRefusedOrKeepsTheTableFinite(t *testing.T) {
	parts := append(strings.Fields("+ - * / + - * / ( ) , max( sqrt( 0 1e300"), inputNames...)
	property.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOfN(rapid.SampledFrom(parts), 1, 5).Draw(t, "term"), " ")
		agent, err := New("custom", 4, 3, Settings{Alpha: 1, Gamma: 0.9, Rule: text}, 1)
		if err != nil {
			return
		}
		for _, move := range anyGame(t) {
			agent.Learn(&move)
		}
		if err := agent.Mind().Q.CheckRows(agent.Mind().Q.Rows()); err != nil {
			t.Fatal(err)
		}
	})
}

func TestATermGivesTheBuiltinAgentsTable(t *testing.T) {
	for name, term := range map[string]string{"q": QTerm, "sarsa": "r + gamma*chosen - old", "expected-sarsa": "r + gamma*mean - old"} {
		property.Check(t, func(t *rapid.T) {
			s := Settings{Alpha: 0.3, AlphaHold: 5, Gamma: 0.9, Epsilon: 0.3, Initial: 0.2, Rule: term}
			builtin, own := newAgent(t, name, 4, 3, s), newAgent(t, "custom", 4, 3, s)
			for _, move := range slices.Concat(anyGame(t), anyGame(t)) {
				builtin.Learn(&move)
				own.Learn(&move)
			}
			if !slices.Equal(builtin.Mind().Q.values, own.Mind().Q.values) {
				t.Fatalf("%s has %v, and its term %v", name, builtin.Mind().Q.Rows(), own.Mind().Q.Rows())
			}
		})
	}
}

func TestEachNameHasItsValue(t *testing.T) {
	agent := newAgent(t, "custom", 2, 4, Settings{Alpha: 1, Gamma: 0.5, Epsilon: 0, Rule: "0*(best+worst+mean+chosen)"})
	mind := agent.Mind()
	for action, value := range []float64{2, -3, 7, forbidden} {
		mind.Assign(1, action, value)
	}
	mind.Assign(0, 0, 5)
	if agent.Learn(&Move{Reward: 4, Next: 1}); mind.Last.Inputs != (Inputs{4, 0.5, 5, 1, 7, -3, 7, 7, 2, 0}) {
		t.Error(mind.Last.Inputs)
	}
	if agent.Learn(&Move{Reward: 4, Next: 1, Terminated: true}); mind.Last.Inputs != (Inputs{4, 0.5, 5, 2, InDone: 1}) {
		t.Error(mind.Last.Inputs)
	}
}
