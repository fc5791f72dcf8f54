package coach

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// Preview is what perfect play, the play with the highest expected return within the step
// limit, would do on a level. The editor shows it while the level is being drawn.
type Preview struct {
	// Behaviour completes the words "Perfect play": "takes the far exit", "never finishes".
	Behaviour string
	// Line says the same in a whole sentence or two, with the score where that matters.
	Line string
	// Route is the cells of perfect play's likeliest episode, beginning with the
	// first start. Portals and wind can make it jump.
	Route []int
	// Score is perfect play's, over all episodes.
	Score exact.Score
}

// FindPreview works out perfect play on a world whose rules pass their Check.
func FindPreview(w *world.World, pause exact.Pause) (Preview, error) {
	route, err := exact.PerfectRoute(w, w.StepLimit(), pause)
	if err != nil {
		return Preview{}, err
	}
	preview := Preview{Behaviour: describeRoute(w, route), Score: route.Score}
	for _, state := range route.States {
		preview.Route = append(preview.Route, w.CellOf(state))
	}
	switch {
	case preview.Behaviour == justWins:
		preview.Line = "Perfect play " + ScoreText(w, route.Score) + "."
	case JudgedByScore(w) && !w.Endless:
		preview.Line = "Perfect play " + preview.Behaviour + ". It scores " + words.Value(route.Score.Return) + "."
	default:
		preview.Line = "Perfect play " + preview.Behaviour + "."
	}
	return preview, nil
}

// justWins describes a win about which there is nothing more to tell.
const justWins = "wins"

// describeRoute says what perfect play does: "fetches the key, then wins".
func describeRoute(w *world.World, route exact.Route) string {
	ending := describeEnding(w, route)
	if !route.Terminated && !w.Endless {
		return ending // it never gets to an end, so "then" would be wrong
	}
	events := describeEvents(w, route.States)
	if len(events) == 0 {
		return ending
	}
	return strings.Join(events, ", ") + ", then " + ending
}

// describeEvents lists what an episode picks up and passes through.
func describeEvents(w *world.World, states []int) []string {
	var events []string
	last := len(states) - 1

	keysHeld, keys := countPickups(w, states[last], world.KindKey)
	if keysHeld > 0 {
		events = append(events, "fetches "+pickupsText(keysHeld, keys, world.KindKey))
	}
	coinsHeld, coins := countPickups(w, states[last], world.KindCoin)
	if coinsHeld > 0 {
		events = append(events, "collects "+pickupsText(coinsHeld, coins, world.KindCoin))
	} else if coins > 0 {
		events = append(events, "collects no coin")
	}
	for _, state := range states[:last] {
		if isOnPortal(w, state) {
			events = append(events, "takes a portal")
			break
		}
	}
	return events
}

// countPickups returns how many keys or coins are held in a state, and how many the map has.
func countPickups(w *world.World, state int, kind world.Kind) (held, total int) {
	layer := w.LayerOf(state) // the part of a state that says what is held
	for cell := range w.Tiles {
		look := w.Look(cell, layer) // what the cell shows while those are held
		if look.Kind != kind {
			continue
		}
		total++
		if look.Taken {
			held++
		}
	}
	return held, total
}

// pickupsText returns words such as "the key" or "3 of 4 coins".
func pickupsText(held, total int, kind world.Kind) string {
	if total == 1 {
		return "the " + kind.String()
	}
	return fmt.Sprintf("%d of %s", held, words.Plural(total, kind.String()))
}

// describeEnding says how perfect play's episodes end.
func describeEnding(w *world.World, route exact.Route) string {
	score := route.Score
	switch {
	case w.Endless:
		return ScoreText(w, score)
	case score.WinRate == 0 && score.EndRate > 0.5: // most episodes end, and none in a win
		return "falls in on purpose"
	case score.WinRate == 0:
		return "never finishes"
	}

	text := justWins
	if route.Won && len(w.Starts()) == 1 {
		lastState := route.States[len(route.States)-1]
		text = describeExit(w, w.CellOf(lastState))
	}
	// Where steps pay, using nearly all of them is a sign of putting off the win.
	const nearlyAll = 0.9
	_, bestStepReward := w.BestRewards()
	putsOffWinning := bestStepReward > 0 && score.Moves > nearlyAll*float64(w.StepLimit())
	switch {
	case putsOffWinning:
		return text + " only as the moves run out"
	case score.WinRate > 1-roundingError:
		return text
	case text == justWins:
		return "wins " + words.Percent(score.WinRate)
	default:
		return text + " and wins " + words.Percent(score.WinRate)
	}
}

// describeExit says which of the map's goals is in a cell, by its distance from the
// start if that tells it from the others.
func describeExit(w *world.World, cell int) string {
	distances := w.Exits() // the fewest steps to each goal, by its cell
	var otherDistances []int
	for exit, distance := range distances {
		if exit != cell {
			otherDistances = append(otherDistances, distance)
		}
	}
	switch {
	case len(otherDistances) == 0:
		return justWins
	case distances[cell] < slices.Min(otherDistances):
		return "takes the near exit"
	case distances[cell] > slices.Max(otherDistances):
		return "takes the far exit"
	default:
		return "takes the exit at " + w.CellName(cell)
	}
}
