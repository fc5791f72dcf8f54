package story_test

import (
	"strings"
	"testing"
	"time"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func TestANewBestBeatsEveryGameBeforeIt(t *testing.T) {
	recipe := levels.Recipe{Episodes: new(200)}
	teller, _ := tell(t, begin(testkit.Builtin("snake"), recipe, 1))
	run := begin(testkit.Builtin("snake"), recipe, 1)
	best := 0.0
	records := 0
	for _, moment := range teller.Moments {
		for moment.Kind == story.Record && run.Episodes() < moment.Episode {
			before := run.History.Score
			run.TrainUntil(run.HasPlayed(run.Episodes()+1), nil)
			score := run.History.Score - before
			if run.Episodes() == moment.Episode {
				records++
				if moment.Score != score || moment.Beaten != best || score <= best {
					t.Errorf("%v, but it scored %v after %v", moment.Caption(), score, best)
				}
			}
			best = max(best, score)
		}
	}
	if records != 2 {
		t.Errorf("it tells of %d records", records)
	}
}

func TestEveryMoveIsShownInItsOwnEpisodeHoweverFarTheBotHasHurried(t *testing.T) {
	run := begin(testkit.Builtin("pole"), levels.Recipe{Episodes: new(100)}, 1)
	teller := story.Tell(story.Solo(run), story.OriginOf(run))
	hurried := 0
	for teller.Beat != story.Over {
		if !teller.Advance(frameSeconds, time.Now().Add(time.Hour)) {
			continue
		}
		if teller.Beat == story.Hurrying {
			hurried++
		}
		if move := teller.Move; move.Simulation.State() != move.Next {
			t.Fatalf("%+v is shown in state %d", move.Move, move.Simulation.State())
		}
	}
	if hurried == 0 {
		t.Error("no move was shown while it hurried")
	}
}

func TestATableThatIsTooFineSaysHowLittleOfItWasTried(t *testing.T) {
	level := testkit.Builtin("pole")
	level.Senses = testkit.Must(world.ParsePicks("angle:32,spin:32,speed:16"))
	teller, _ := tell(t, begin(level, levels.Recipe{Episodes: new(50)}, 1))
	line := teller.Caption().Line
	if teller.Ending.Advice.Trouble != coach.TooManyRows || !strings.Contains(line, "16,384 rows") || !strings.Contains(line, "±") {
		t.Error("it says", line)
	}
}
