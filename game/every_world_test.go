package game_test

import (
	"fmt"
	"html"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
)

func worldsWithNoMap() []levels.Level {
	all := []levels.Level{testkit.Must(levels.FromText(ring)), testkit.NoModel()}
	for _, name := range beyondTheGrid() {
		all = append(all, testkit.Builtin(name))
	}
	return all
}

func TestCrowdsPairsAndPlanningWorkOnEveryWorld(t *testing.T) {
	features := []struct{ script, shows string }{
		{">30 bots,Space,>Train: 1,N", "median of 30"},
		{">Set another crowd against it,>Follow a bot", "seed 1"},
		{">Back to the bot,>Menu>Side by side,>Forget,>Train: 50", "played 50 games"},
		{">Menu>Value iteration,>One sweep,N", "largest change"},
	}
	for _, level := range worldsWithNoMap() {
		t.Run(level.Name, func(t *testing.T) {
			t.Parallel()
			level.Bot.Episodes = new(60)
			d := startOpen(t, game.Options{Level: &level, Mode: "watch", Seed: new(uint64(1)), Paused: true}, stillStorage(), 1280, 800)
			for _, feature := range features {
				for command := range strings.SplitSeq(feature.script, ",") {
					obey(d, command)
					settle(d)
				}
				if strings.Contains(feature.script, "iteration") && !d.Run().World.HasModel() {
					continue
				}
				wantText(t, d, feature.shows)
				if svg := saved(d, "Picture: SVG"); !strings.Contains(html.UnescapeString(string(svg)), level.Name) {
					t.Errorf("%s: the picture is %.200s", feature.script, svg)
				}
				for _, keys := range []string{"", "G"} {
					d.Keys(keys)
					for _, size := range []ui.Point{{X: 390, Y: 720}, {X: 1280, Y: 800}} {
						d.Resize(size.X, size.Y, 1)
						settle(d)
						checkLayout(t, d, fmt.Sprint(feature.script, keys, size), 0)
					}
				}
				d.Keys("G")
			}
		})
	}
}

func TestAPictureOfAPairOrOfCrowdsNamesBothSides(t *testing.T) {
	d := start(t, seeded("maze", "watch"))
	viaMenu(d, "Menu", cliffButton)
	for _, size := range []string{"Bots: 30", "Bots: 1"} {
		activate(d, size)
		settle(d)
		svg := string(saved(d, "Picture: SVG"))
		if !strings.Contains(svg, "Q-learning") || !strings.Contains(svg, "SARSA") || !strings.Contains(svg, "episodes") {
			t.Errorf("%s: %.400s", size, svg)
		}
	}
}

func TestLessonsAreShownOnWorldsWithNoMap(t *testing.T) {
	for _, name := range []string{"blackjack", "bandit", "rules"} {
		file := testkit.Must(os.ReadFile("teach/course/testdata/worlds/" + name + ".toml"))
		lesson := testkit.Must(course.Read(name, strings.NewReader(string(file))))
		for _, size := range []ui.Point{{X: 1280, Y: 800}, {X: 390, Y: 720}} {
			s := pupil{startOpen(t, game.Options{Lesson: lesson, Seed: new(uint64(1))}, stillStorage(), size.X, size.Y), t}
			for s.settle(); !s.lesson().Ended(); s.settle() {
				s.Keys("PageDown")
			}
			wantText(t, s.Driver, s.lesson().Fill(s.lesson().Step().Then), "Finish")
		}
	}
}

func TestAWorldThatMovesInRealTimeWaitsForTheFirstKeyAndThenGoesOn(t *testing.T) {
	level := testkit.NoModel()
	d := startOpen(t, game.Options{Level: &level, Seed: new(uint64(1))}, store.Memory{}, 1280, 800)
	if d.Wait(1); d.Run().Human.Steps > 0 {
		t.Fatal("it began by itself")
	}
	d.Keys("Digit2") // which is Tap here
	if d.Wait(0.52); d.Run().Human.Steps != 6 {
		t.Errorf("it took %d steps in half a second, at ten a second", d.Run().Human.Steps)
	}
	d.Await("play again")
	if d.Run().HumanEpisodes != 1 || !d.Sees("Your record is") || d.Sees("Next star") {
		t.Error(d.Text())
	}

	activate(d, "Watch", "Train: 50")
	settle(d)
	if !d.Sees("test games") || d.Sees("perfect play") || d.Sees("True values") || slices.Contains(d.ControlNames(), "Chart: Error") {
		t.Error(d.Text())
	}
}

func TestALessonsHandIsAnnouncedAndIsThereOnComingBack(t *testing.T) {
	d := start(t, seeded("maze", "play"))
	wantSaid(t, d, "A new hand", func() {
		drop(d, "cards.toml", testkit.Must(os.ReadFile("teach/course/testdata/worlds/blackjack.toml")))
	})
	activate(d, "Hit")
	settle(d)
	before := boardTexts(d, ".")
	activate(d, "Watch", "Learn")
	if settle(d); !slices.Equal(before, boardTexts(d, ".")) {
		t.Errorf("the cards were %v, and are %v", before, boardTexts(d, "."))
	}
}

func TestACrowdChoosesTheOnlyLegalMove(t *testing.T) {
	level := testkit.Must(levels.FromText(ring))
	d := on(t, level, "watch")
	activate(d, "30 bots")
	wantText(t, d, "100% choose it")
}

func TestSideBySideTakesOneOfEachWhereTwoCrowdsDoNotFit(t *testing.T) {
	d := start(t, seeded("tic-tac-toe", "watch"))
	activate(d, "30 bots", "Menu", "Side by side")
	if pair := sceneOf(d).Experiment; pair.Size != 1 || pair.Pair == nil {
		t.Errorf("it shows %+v", pair)
	}
}
