package replay_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game/files/recording"
	"github.com/qmaze/qmaze/game/replay"
	"github.com/qmaze/qmaze/game/teach/checker/student"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/world"
)

// watch returns a student's last table, and a player of the run.
func watch(name string, episodes int) ([][]float64, *replay.Player) {
	level := testkit.Builtin(name)
	var log strings.Builder
	rows := student.Loop{Alpha: 0.5, Gamma: 0.9, Episodes: episodes, Trace: &log, Format: "%v"}.Train(world.New(level.Rules), 1)
	source := recording.Source{Name: "trace.csv", File: strings.NewReader(log.String()), Level: &level}
	return rows, replay.New(testkit.Must(source.Read(nil)))
}

func TestTheTableDependsOnlyOnThePlace(t *testing.T) {
	_, player := watch("cliff", 20)
	property.Check(t, func(t *rapid.T) {
		place := rapid.IntRange(-1, len(player.Steps)+1).Draw(t, "place")
		player.GoTo(place)
		fresh := replay.New(player.Recording)
		fresh.GoTo(place)
		if diff := cmp.Diff(fresh.Table().Rows(), player.Table().Rows()); diff != "" {
			t.Fatal(diff)
		}
	})
}

func TestATourActsOutTheFirstAndLastEpisodesAndEndsOnTheStudentsTable(t *testing.T) {
	const frame, longest = 1.0 / 60, 60
	for _, name := range []string{"lake", "cliff", "taxi"} {
		for _, episodes := range []int{1, 3, 300} {
			rows, player := watch(name, episodes)
			tour := replay.NewTour(player)
			var acted []int
			for seconds := 0.0; !player.Ended(); seconds += frame {
				if seconds > longest {
					t.Fatalf("%s: the tour of %d episodes is still in %d", name, episodes, player.Step().Episode)
				}
				player.Motion.Advance(frame)
				if tour.Advance(frame) {
					acted = append(acted, player.Step().Episode)
				}
			}
			acted = slices.Compact(acted)
			if acted[0] != 1 || acted[len(acted)-1] != player.Episodes || len(acted) < min(episodes, 5)-1 {
				t.Errorf("%s: of %d episodes it acts out %v", name, episodes, acted)
			}
			if diff := cmp.Diff(rows, player.Table().Rows()); diff != "" {
				t.Errorf("%s: %s", name, diff)
			}
		}
	}
}

func TestTheCrawlerHasComeAsFarAsItsTraceSays(t *testing.T) {
	_, player := watch("crawler", 30)
	for _, clip := range player.Clips {
		player.GoTo(clip.To)
		simulation := player.Moment(view.SmallTable, 0).Players[0].Simulation
		if simulation == nil || simulation.State() != player.Step().Next {
			t.Fatalf("episode %d is not acted out", player.Step().Episode)
		}
	}
}
