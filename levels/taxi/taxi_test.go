package taxi_test

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/taxi"
	"github.com/qmaze/qmaze/levels/world"
)

func TestTaxiEqualsGymnasiumsEntryForEntry(t *testing.T) {
	var theirs struct {
		MaxSteps int `json:"max_steps"`
		Starts   []int
		Outcomes [][][4]float64
	}
	if err := json.Unmarshal(testkit.Must(os.ReadFile("testdata/taxi.json")), &theirs); err != nil || len(theirs.Outcomes) != 3000 {
		t.Fatal("no test data:", err)
	}
	w := world.New(testkit.Builtin("taxi").Rules)
	if diff := cmp.Diff(theirs.MaxSteps, w.StepLimit()) + cmp.Diff(theirs.Starts, w.Starts()) + cmp.Diff(theirs.Outcomes, testkit.OutcomesOf(w)); diff != "" {
		t.Errorf("(-Gymnasium +ours):\n%s", diff)
	}
}

func TestTheTaxisViewAgreesWithItsMoves(t *testing.T) {
	w := world.New(taxi.NewRules())
	if got := w.StateInWords(328); got != "row 3, column 1, passenger at Y, going to R" {
		t.Error(got)
	}
	carrying := func(layer int) bool { return w.Figure(layer) == world.FullCab }
	for _, state := range w.Reachable() {
		cell, layer := w.CellOf(state), w.LayerOf(state)
		look := w.Look(cell, layer)
		for action, a := range w.Actions() {
			o := w.AppendOutcomes(nil, state, action)[0]
			var agrees bool
			switch a.Name {
			case "Pick up":
				agrees = carrying(w.LayerOf(o.Next)) == (look.Passenger || carrying(layer))
			case "Drop off":
				agrees = o.Won == (look.Destination && carrying(layer))
			default:
				next, onMap := w.Neighbour(cell, a.Direction)
				agrees = (o.Next == w.StateAt(next, layer)) == (onMap && !look.Walls[a.Direction])
			}
			if !agrees {
				t.Fatalf("%s: %s gives %+v, but the cell looks like %+v", w.StateInWords(state), a.Name, o, look)
			}
		}
	}
}
