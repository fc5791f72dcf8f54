package puzzle_test

import (
	"errors"
	"math/rand/v2"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/internal/testkit"
)

func finished(p *puzzle.Puzzle, placing puzzle.Placing) *puzzle.Attempt {
	attempt := testkit.Must(p.NewAttempt(placing, puzzle.Seed))
	attempt.FinalBotsHome()
	return attempt
}

// forManyAttempts checks each of the campaign's puzzles, with no pieces and with a few random placings.
func forManyAttempts(t *testing.T, check func(*testing.T, *puzzle.Attempt)) {
	const placings = 5
	for _, p := range puzzle.All() {
		t.Run(p.ID, func(t *testing.T) {
			check(t, finished(p, puzzle.Placing{}))
			dice := rand.New(rand.NewPCG(5, 6))
			for range placings {
				check(t, finished(p, anyPlacing(p, dice)))
			}
		})
	}
}

func TestTheCountsInAFailureAddUpToTheBotsThatFailed(t *testing.T) {
	count := regexp.MustCompile(`(\d+) of us`)
	forManyAttempts(t, func(t *testing.T, attempt *puzzle.Attempt) {
		line := attempt.Failure(attempt.Reports())
		counted := 0
		for _, match := range count.FindAllStringSubmatch(line, -1) {
			counted += testkit.Must(strconv.Atoi(match[1]))
		}
		if failed := puzzle.CrowdSize - attempt.BotsHome(); counted != failed {
			t.Errorf("%d failed, and they say %q", failed, line)
		}
	})
}

func TestAReportIsOfTheRunThatWasWatched(t *testing.T) {
	forManyAttempts(t, func(t *testing.T, attempt *puzzle.Attempt) {
		for _, report := range attempt.Reports() {
			watched := attempt.Watched.Of(report.Bot)
			if len(report.Cells) != watched.Steps+1 || report.Cells[watched.Steps] != watched.Cell() {
				t.Fatalf("it ended in %d after %d moves, and the report has %v", watched.Cell(), watched.Steps, report.Cells)
			}
			if report.Home {
				continue
			}
			choice := report.Choice
			if choice.Action != report.Bot.Mind.Q.Best(choice.State) {
				t.Fatalf("its table does not choose %+v", choice)
			}
			if strings.Contains(report.Explanation(), "last move allowed") && !choice.Truncated {
				t.Fatalf("of %+v it says %q", choice, report.Explanation())
			}
		}
	})
}

func TestAFailureNamesItsCause(t *testing.T) {
	firstTreat := puzzle.Named("stepping-stones").PartOfAnswer()
	for _, test := range []struct {
		id      string
		placing puzzle.Placing
		want    string
	}{
		{"stepping-stones", puzzle.Placing{}, "gap from (0, 0) to (4, 8) too long: 28 moves"},
		{"stepping-stones", firstTreat, "gap from (0, 8) to (4, 8) too long: 20 moves"},
		{"the-moving-wall", puzzle.Placing{}, "through (1, 4), and then a wall closed there"},
		{"sweet-tooth", puzzle.Placing{}, "stings"},
	} {
		attempt := finished(puzzle.Named(test.id), test.placing)
		if line := attempt.Failure(attempt.Reports()); !strings.Contains(line, test.want) {
			t.Errorf("%s: %q", test.id, line)
		}
	}
}

func TestTheChoiceThatUndidABotIsWhereItTurnedFromHome(t *testing.T) {
	attempt := finished(puzzle.Named("sorting-hat"), puzzle.Placing{})
	orange := attempt.Reports()[puzzle.CrowdSize-1]
	const want = "At (1, 0) I chose Down, but the shortest way home is Up. To me Down is worth 5.00, and Up only 1.0"
	if !strings.HasPrefix(orange.Explanation(), want) {
		t.Error(orange.Explanation())
	}
}

func TestWallsCannotSealAHomeOffButAnAnswerThatDoesStillOpens(t *testing.T) {
	p := *puzzle.Named("sorting-hat")
	p.Answer = &puzzle.Placing{Pieces: []puzzle.Piece{{Kind: puzzle.Wall, At: [2]int{2, 0}}, {Kind: puzzle.Wall, At: [2]int{3, 1}}}}
	_, err := p.Place(*p.Answer)
	refusal, refused := errors.AsType[*puzzle.PlacingError](err)
	if !refused || refusal.Fault != puzzle.SealsHome {
		t.Errorf("placing them gives %v", err)
	}
	stored := testkit.Must(puzzle.Read("mine.toml", strings.NewReader(p.Text())))
	if stored.AcceptsAsAnswer(*stored.Answer) {
		t.Error("its answer is accepted")
	}
}
