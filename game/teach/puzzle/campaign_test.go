package puzzle_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/world"
)

func home(p *puzzle.Puzzle, placing puzzle.Placing, seed uint64) int {
	return testkit.Must(p.NewAttempt(placing, seed)).FinalBotsHome()
}

// anyPlacing uses every piece at random, as the rules allow. Its walk bumps into nothing.
func anyPlacing(p *puzzle.Puzzle, dice *rand.Rand) (placing puzzle.Placing) {
	var open []int
	for cell := range p.Level.Tiles {
		if p.TakesPiece(cell) {
			open = append(open, cell)
		}
	}
	for _, kind := range puzzle.Kinds() {
		for range *p.Stock.Of(kind) {
			i := dice.IntN(len(open))
			row, col := p.Level.RowCol(open[i])
			placing.Pieces = append(placing.Pieces, puzzle.Piece{Kind: kind, At: [2]int{row, col}})
			open = slices.Delete(open, i, i+1)
		}
	}
	level, err := p.Place(placing)
	if err != nil { // a wall shuts the bots in
		return anyPlacing(p, dice)
	}
	for w, over := world.New(level.OnMap(0)), false; len(placing.Walk) < p.Stock.Walk && !over; {
		longer := placing.Walk + string(world.DirectionLetters[dice.IntN(world.Directions)])
		if cells, ends := puzzle.FollowWalk(w, longer); cells[len(longer)] != cells[len(longer)-1] {
			placing.Walk, over = longer, ends
		}
	}
	if p.Dial != nil {
		placing.DialValue = &p.Dial.Stops[dice.IntN(len(p.Dial.Stops))]
	}
	return placing
}

func TestEachPuzzleNeedsItsAnswerAndCannotBeGuessed(t *testing.T) {
	const guesses = 300
	for regionIndex, region := range puzzle.Campaign() {
		for _, p := range region.Puzzles {
			t.Run(p.ID, func(t *testing.T) {
				t.Parallel()
				testkit.Must(puzzle.Read(p.ID, strings.NewReader(p.Text())))
				if n := home(p, puzzle.Placing{}, puzzle.Seed); n >= puzzle.HomeToPass {
					t.Errorf("%d get home with no pieces", n)
				}
				if n := home(p, *p.Answer, puzzle.Seed); p.Stars(*p.Answer, n) != 3 {
					t.Errorf("its answer gets %d home", n)
				}
				for seed := uint64(100); seed <= 500; seed += 100 {
					if n := home(p, *p.Answer, seed); n < puzzle.HomeToPass {
						t.Errorf("from seed %d its answer gets %d home", seed, n)
					}
				}
				lucky, dice := 0, rand.New(rand.NewPCG(1, 2))
				for i := 0; i < guesses && regionIndex > 0; i++ {
					if home(p, anyPlacing(p, dice), puzzle.Seed) >= puzzle.HomeToPass {
						lucky++
					}
				}
				t.Logf("%d of %d guesses pass", lucky, guesses)
				if lucky*20 >= guesses {
					t.Error("that is 5% or more")
				}
			})
		}
	}
}

func TestAFailureCountsEveryBotThatIsSeenAtAnExit(t *testing.T) {
	attempt := testkit.Must(puzzle.Named("wanderlust").NewAttempt(puzzle.Placing{}, puzzle.Seed))
	attempt.FinalBotsHome()
	there := 0
	for _, test := range attempt.Watched.Episodes {
		if test.Cell() == 4 {
			there++
		}
	}
	if line := attempt.Failure(attempt.Reports()); !strings.HasPrefix(line, fmt.Sprintf("%d of us took the prize at (0, 4), and ", there)) {
		t.Errorf("%d are there, and they say %q", there, line)
	}
}

func TestAFailureNamesTheStingAndTheCrowdThatItIsAbout(t *testing.T) {
	for id, test := range map[string]struct{ walk, want string }{
		"follow-me":      {"RRRRRRRRRRDD", "30 of us will not cross (2, 3)"},
		"the-school-run": {"UURRRRRRRD", "15 of us orange bots took the prize at (2, 7)"},
	} {
		attempt := testkit.Must(puzzle.Named(id).NewAttempt(puzzle.Placing{Walk: test.walk}, puzzle.Seed))
		attempt.FinalBotsHome()
		if !strings.HasPrefix(attempt.Failure(attempt.Reports()), test.want) {
			t.Errorf("%s: %q", id, attempt.Failure(attempt.Reports()))
		}
	}
}

func TestStarsComeFromBotsHomeAndPiecesSpared(t *testing.T) {
	p := puzzle.Named("not-that-one")
	more := puzzle.Placing{Pieces: p.Answer.Pieces, Walk: "R"}
	got := []int{
		p.Stars(*p.Answer, 23), p.Stars(*p.Answer, 26), p.Stars(*p.Answer, 27),
		p.Stars(more, 24), p.Stars(more, 30),
	}
	if !slices.Equal(got, []int{0, 2, 3, 1, 2}) {
		t.Error(got)
	}
}
