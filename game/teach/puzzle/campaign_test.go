package puzzle_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/world"
)

func home(p *puzzle.Puzzle, placing puzzle.Placing, seed uint64) int {
	attempt, err := p.Begin(placing, seed)
	if err != nil {
		return 0 // as when a wall shuts the bots in
	}
	return attempt.Finish()
}

// anyPlacing uses every piece, at random.
func anyPlacing(p *puzzle.Puzzle, dice *rand.Rand) (placing puzzle.Placing) {
	var open []int
	for cell := range p.Level.Tiles {
		if p.Open(cell) {
			open = append(open, cell)
		}
	}
	for _, kind := range puzzle.Kinds() {
		for range *p.Stock.Of(kind) {
			i := dice.IntN(len(open))
			row, col := p.Level.Cell(open[i])
			placing.Pieces, open = append(placing.Pieces, puzzle.Piece{Kind: kind, At: [2]int{row, col}}), slices.Delete(open, i, i+1)
		}
	}
	for range p.Stock.Walk {
		placing.Walk += string(puzzle.WalkLetters[dice.IntN(world.Actions)])
	}
	if p.Dial != nil {
		placing.Turn = &p.Dial.Stops[dice.IntN(len(p.Dial.Stops))]
	}
	return placing
}

func TestEachPuzzleNeedsItsAnswerAndCannotBeGuessed(t *testing.T) {
	const guesses = 300
	for w, world := range puzzle.Campaign() {
		for _, p := range world.Puzzles {
			t.Run(p.ID, func(t *testing.T) {
				t.Parallel()
				testkit.Must(puzzle.Read(p.ID, strings.NewReader(p.Text())))
				if n := home(p, puzzle.Placing{}, puzzle.Seed); n >= puzzle.Need {
					t.Errorf("%d get home with no pieces", n)
				}
				if n := home(p, *p.Answer, puzzle.Seed); p.Stars(*p.Answer, n, puzzle.NoHelp) != 3 {
					t.Errorf("its answer gets %d home", n)
				}
				for seed := uint64(100); seed <= 500; seed += 100 {
					if n := home(p, *p.Answer, seed); n < puzzle.Need {
						t.Errorf("from seed %d its answer gets %d home", seed, n)
					}
				}
				lucky, dice := 0, rand.New(rand.NewPCG(1, 2))
				for i := 0; i < guesses && w > 0; i++ {
					if home(p, anyPlacing(p, dice), puzzle.Seed) >= puzzle.Need {
						lucky++
					}
				}
				if t.Logf("%d of %d guesses pass", lucky, guesses); lucky*20 >= guesses {
					t.Error("that is 5% or more")
				}
			})
		}
	}
}
