package tables_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/blackjack"
)

var (
	naturalAgainstFive = blackjack.Encode(blackjack.Natural, 5)
	soft21AgainstFive  = blackjack.Encode(blackjack.Hand{Sum: 21, Soft: true}, 5)
)

func TestGymnasiumsSoft21IsOurNaturalToo(t *testing.T) {
	random := learner.NewRand(1, 0)
	for name, initial := range map[string]func() float64{
		"zeros":  func() float64 { return 0 },
		"ones":   func() float64 { return 1 },
		"random": random.Float64,
	} {
		rows := make([][]float64, 704)
		for state := range rows {
			rows[state] = []float64{initial(), initial()}
		}
		rows[soft21AgainstFive] = []float64{0.25, 0.5}
		got := testkit.Must(read("q.txt", fmt.Sprint(rows), worldOf("blackjack"))).Rows
		if !slices.Equal(got[naturalAgainstFive], []float64{0.25, 0.5}) || !slices.Equal(got[soft21AgainstFive], []float64{0.25, 0.5}) {
			t.Errorf("from %s, a natural has %v and a soft 21 %v", name, got[naturalAgainstFive], got[soft21AgainstFive])
		}
	}
}

func TestAFullDictFromGymnasiumLacksNoRow(t *testing.T) {
	var entries []string
	for dealerCard := 1; dealerCard <= 10; dealerCard++ {
		for sum := 4; sum <= 21; sum++ {
			entries = append(entries, fmt.Sprintf("(%d, %d, 0): [1, 2]", sum, dealerCard))
			if sum >= 12 {
				entries = append(entries, fmt.Sprintf("(%d, %d, 1): [3, 4]", sum, dealerCard))
			}
		}
	}
	got := testkit.Must(read("q.txt", "{"+strings.Join(entries, ", ")+"}", worldOf("blackjack")))
	if len(got.Notes) > 0 || !slices.Equal(got.Rows[naturalAgainstFive], []float64{3, 4}) {
		t.Errorf("a natural has %v, and the notes are %q", got.Rows[naturalAgainstFive], got.Notes)
	}
}
