package coach

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// Preview is what perfect play would do on a level, for whoever is painting it.
type Preview struct {
	// Does follows "Perfect play": "takes the far exit", "never finishes".
	Does string
	// Line is all of it, in a sentence or two.
	Line string
	// Route is the cells of its likeliest game from the first start, one for each
	// move and one more. Neighbours in it need not be neighbours on the map.
	Route []int
	Score exact.Score
}

// FindPreview works out perfect play on a level that passes Check.
func FindPreview(w *world.World, pause exact.Pause) (Preview, error) {
	route, err := exact.PerfectRoute(w, w.StepLimit(), pause)
	if err != nil {
		return Preview{}, err
	}
	p := Preview{Does: ending(w, route), Score: route.Score}
	for _, state := range route.States {
		p.Route = append(p.Route, w.CellOf(state))
	}
	if deeds := errands(w, route.States); len(deeds) > 0 && (route.Terminated || w.Endless) {
		p.Does = strings.Join(deeds, ", ") + ", then " + p.Does
	}
	switch p.Line = "Perfect play " + p.Does + "."; {
	case p.Does == "wins":
		p.Line = "Perfect play " + ScoreText(w, p.Score) + "."
	case ByScore(w) && !w.Endless:
		p.Line += " It scores " + words.Value(p.Score.Return) + "."
	}
	return p, nil
}

// errands words what a game picks up and passes through.
func errands(w *world.World, states []int) (deeds []string) {
	layer := w.LayerOf(states[len(states)-1])
	total, taken := map[world.Kind]int{}, map[world.Kind]int{}
	for cell := range w.Tiles {
		look := w.Look(cell, layer)
		total[look.Kind]++
		if look.Taken {
			taken[look.Kind]++
		}
	}
	share := func(kind world.Kind) string {
		if total[kind] == 1 {
			return "the " + kind.String()
		}
		return fmt.Sprintf("%d of %s", taken[kind], words.Plural(total[kind], kind.String()))
	}
	if taken[world.KindKey] > 0 {
		deeds = append(deeds, "fetches "+share(world.KindKey))
	}
	if taken[world.KindCoin] > 0 {
		deeds = append(deeds, "collects "+share(world.KindCoin))
	} else if total[world.KindCoin] > 0 {
		deeds = append(deeds, "collects no coin")
	}
	if slices.ContainsFunc(states[:len(states)-1], func(state int) bool { return w.Look(w.CellOf(state), 0).Kind == world.KindPortal }) {
		deeds = append(deeds, "takes a portal")
	}
	return deeds
}

// ending words how a game ends.
func ending(w *world.World, route exact.Route) string {
	switch score := route.Score; {
	case w.Endless:
		return ScoreText(w, score)
	case score.WinRate == 0 && score.EndRate > 0.5:
		return "falls in on purpose"
	case score.WinRate == 0:
		return "never finishes"
	}
	text := "wins"
	if route.Won && len(w.Starts()) == 1 {
		text = exitTaken(w, w.CellOf(route.States[len(route.States)-1]))
	}
	_, passing := w.BestRewards()
	switch {
	case passing > 0 && route.Score.Steps > 0.9*float64(w.StepLimit()):
		return text + " only as the moves run out"
	case route.Score.WinRate > 1-1e-9:
		return text
	case text == "wins":
		return "wins " + words.Percent(route.Score.WinRate)
	default:
		return text + " and wins " + words.Percent(route.Score.WinRate)
	}
}

// exitTaken tells an exit from the others by how many moves away it is.
func exitTaken(w *world.World, cell int) string {
	exits := maps.Clone(w.Exits())
	moves := exits[cell]
	delete(exits, cell)
	switch others := slices.Collect(maps.Values(exits)); {
	case len(others) == 0:
		return "wins"
	case moves < slices.Min(others):
		return "takes the near exit"
	case moves > slices.Max(others):
		return "takes the far exit"
	default:
		return "takes the exit at " + w.CellName(cell)
	}
}
