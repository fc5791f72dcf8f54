package puzzle_test

import (
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/world"
)

// manual returns the file that docs/reference/puzzles.md shows.
func manual() string {
	_, text, _ := strings.Cut(string(testkit.Must(os.ReadFile("../../../docs/reference/puzzles.md"))), "```toml\n")
	text, _, _ = strings.Cut(text, "```")
	return text
}

func TestTheManualsPuzzleIsSolvedByItsAnswerHoweverItWasSaved(t *testing.T) {
	for _, text := range []string{manual(), "\ufeff" + strings.ReplaceAll(manual(), "\n", "\r\n"), strings.ReplaceAll(manual(), " = ", "\u00a0= ")} {
		p := testkit.Must(puzzle.Read("mine.toml", strings.NewReader(text)))
		if n := home(p, *p.Answer, puzzle.Seed); n < puzzle.HomeToPass || !puzzle.Is([]byte(text)) {
			t.Errorf("%d get home", n)
		}
	}
}

func TestABadPuzzleGetsAMessage(t *testing.T) {
	for _, bad := range [][3]string{
		{"games = 40", "games = 501", "from 1 to 500"},
		{"games = 40", "game = 40", "line 1"},
		{"scolding = 1,", "scolding = 5,", "scolding must be from 0 to 4"},
		{"scolding = 1,", "scolding = 0,", "at least one piece"},
		{"max_steps = 40", "max_steps = 201", "at most 200"},
		{"at = [0, 1]", "at = [0, 3]", "(0, 3) is not"},
		{"at = [0, 1]", "at = [9, -1]", "(9, -1) is not"},
		{`kind = "scolding"`, `kind = "treat"`, "no treat left"},
		{"[answer]", "[answer]\nwalk = 'R'", "a walk here"},
		{"games = 40", "games = 40\nothers = { gamma = 0.5, home = 'z' }", "letter of a goal"},
		{"games = 40", "games = 40\ndial = { name = 'alpha', stops = [0, 1] }", "gamma or epsilon"},
	} {
		_, err := puzzle.Read("mine.toml", strings.NewReader(strings.Replace(manual(), bad[0], bad[1], 1)))
		testkit.WantError(t, err, bad[2])
	}
}

func TestAPlacingGivesOneResultHoweverThePracticeIsSliced(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		p := rapid.SampledFrom(puzzle.All()[:4]).Draw(t, "puzzle")
		placing := anyPlacing(p, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "placing"), 0)))
		sliced := testkit.Must(p.NewAttempt(placing, puzzle.Seed))
		frameSeconds := rapid.Float64Range(0.01, 1).Draw(t, "seconds of a frame")
		sliced.Begin()
		for sliced.Advance(frameSeconds, time.Time{}) { // one piece of work in each frame
			continue
		}
		if got, want := sliced.BotsHome(), home(p, placing, puzzle.Seed); got != want {
			t.Fatalf("%d home, and %d at one go", got, want)
		}
	})
}

func TestAMisplacedPieceIsExplainedToThePlayer(t *testing.T) {
	p := puzzle.Named("not-that-one")
	start := p.Level.Find(world.Start)[0]
	row, col := p.Level.RowCol(start)
	for piece, want := range map[puzzle.Piece]string{
		{Kind: puzzle.Scolding, At: [2]int{row, col}}: "A piece needs empty floor.",
		{Kind: puzzle.Snack, At: [2]int{0, 1}}:        "You have no more pieces of this kind: Snack.",
	} {
		_, err := p.Place(puzzle.Placing{Pieces: []puzzle.Piece{piece}})
		misplaced, ok := errors.AsType[*puzzle.PlacingError](err)
		if !ok || misplaced.Sentence() != want {
			t.Errorf("%+v: %v", piece, err)
		}
	}
}

func TestTheMostHelpGivesAwayOnlyPartOfAnAnswer(t *testing.T) {
	for _, p := range puzzle.All() {
		part := p.PartOfAnswer()
		_, err := p.Place(part)
		wholeWalk := part.Walk != "" && part.Walk == p.Answer.Walk
		if err != nil || part.Size() != 1 || wholeWalk {
			t.Errorf("%s gives %+v: %v", p.ID, part, err)
		}
		if heading, line := p.Opening(practice.AnswerShown); heading == "" || line != p.Nudge {
			t.Errorf("%s says %q and %q", p.ID, heading, line)
		}
	}
}
