package longjson_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/longjson"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
)

type inner struct {
	Rows  [][]float64 `json:"rows"`
	Spare []int       `json:"spare,omitempty"`
	Own   int         `json:"own"`
}

type outer struct {
	Seed uint64 `json:"seed,string"`
	inner
	Own    any `json:"own,omitempty"`
	Raw    json.RawMessage
	Hidden []int `json:"-"`
}

func TestItWritesWhatTheLibraryDoes(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		length := func() int { return rapid.SampledFrom([]int{0, 1, 512, 513, 1024, 1500}).Draw(t, "length") }
		some := func() inner {
			return inner{slices.Repeat([][]float64{{rapid.Float64Range(-1e30, 1e30).Draw(t, "x"), 0}}, length()), make([]int, length()), 1}
		}
		value := outer{rapid.Uint64().Draw(t, "seed"), some(), rapid.SampledFrom([]any{nil, some(), "<a>"}).Draw(t, "own"), json.RawMessage(`"` + strings.Repeat("a", length()) + `"`), make([]int, length())}
		if got, err := longjson.Marshal(value, func() bool { return true }); err != nil || got != string(testkit.Must(json.Marshal(value)))+"\n" {
			t.Fatalf("it wrote %.300s (%v)", got, err)
		}
	})
}

func TestItPausesInsideALongListAndStopsWhenAsked(t *testing.T) {
	pauses := 0
	if _, err := longjson.Marshal(inner{Spare: make([]int, 100_000)}, func() bool { pauses++; return pauses < 100 }); !errors.Is(err, job.ErrStopped) || pauses != 100 {
		t.Errorf("after %d pauses: %v", pauses, err)
	}
}
