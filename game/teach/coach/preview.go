package coach

import (
	"slices"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels/world"
)

// Preview is what perfect play, the play with the highest expected return within the step
// limit, would do on a level. The editor shows it while the level is being drawn.
type Preview struct {
	// Line says how it ends, with the score where that matters, and then what it does on the way.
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
	preview := Preview{Line: describeRoute(w, route), Score: route.Score}
	for _, state := range route.States {
		preview.Route = append(preview.Route, w.CellOf(state))
	}
	return preview, nil
}

func describeRoute(w *world.World, route exact.Route) string {
	ending := describeEnding(w, route)
	events := describeEvents(w, route)
	if w.Endless || (ending == "" && events == "") {
		return say.Join(resultOf(w, route.Score).perfectPlaySentence(), events)
	}
	if ending == "" {
		ending = say.Text("Perfect play wins.")
	}
	score := ""
	if JudgedByScore(w) {
		score = say.Text("It scores %s.", words.Value(route.Score.Return))
	}
	return say.Join(ending, score, events)
}

// describeEvents says what an episode picks up and passes through, if it gets anywhere.
func describeEvents(w *world.World, route exact.Route) string {
	if !route.Terminated && !w.Endless {
		return ""
	}
	last := len(route.States) - 1
	return say.Join(describeKeys(w, route.States[last]), describeCoins(w, route.States[last]),
		describePortals(w, route.States[:last]))
}

// describeKeys says what keys are held in an episode's last state, or is "" for none.
func describeKeys(w *world.World, state int) string {
	held, total := countPickups(w, state, world.KindKey)
	switch {
	case held == 0:
		return ""
	case total == 1:
		return say.Text("It fetches the key.")
	default:
		return say.Text("It fetches %d of %s.", held, say.Plural(total, "%d key", "%d keys"))
	}
}

// describeCoins says what coins are held in an episode's last state, or is "" if the map has none.
func describeCoins(w *world.World, state int) string {
	held, total := countPickups(w, state, world.KindCoin)
	switch {
	case total == 0:
		return ""
	case held == 0:
		return say.Text("It collects no coin.")
	case total == 1:
		return say.Text("It collects the coin.")
	default:
		return say.Text("It collects %d of %s.", held, say.Plural(total, "%d coin", "%d coins"))
	}
}

// describePortals says whether any of some states is on a portal, or is "" if none is.
func describePortals(w *world.World, states []int) string {
	if !slices.ContainsFunc(states, func(state int) bool { return isOnPortal(w, state) }) {
		return ""
	}
	return say.Text("It takes a portal.")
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

// describeEnding says how perfect play's episodes end. It is "" if their score tells it all.
func describeEnding(w *world.World, route exact.Route) string {
	score := route.Score
	switch {
	case w.Endless:
		return ""
	case score.WinRate == 0 && score.EndRate > 0.5: // most episodes end, and none in a win
		return say.Text("Perfect play falls in on purpose.")
	case score.WinRate == 0:
		return say.Text("Perfect play never finishes.")
	}

	cell := w.CellOf(route.States[len(route.States)-1])
	exit := anyExit
	if route.Won && len(w.Starts()) == 1 {
		exit = kindOfExit(w, cell)
	}
	// Where steps pay, using nearly all of them is a sign of putting off the win.
	const nearlyAll = 0.9
	_, bestStepReward := w.BestRewards()
	switch {
	case bestStepReward > 0 && score.Moves > nearlyAll*float64(w.StepLimit()):
		return exit.lateWinText(w, cell)
	case score.WinRate > 1-roundingError:
		return exit.sureWinText(w, cell)
	default:
		return exit.luckyWinText(w, cell, words.Percent(score.WinRate))
	}
}

// exitKind tells one of a map's goals from the others.
type exitKind int

const (
	// anyExit is for a route whose goal needs no telling apart.
	anyExit exitKind = iota
	nearExit
	farExit
	// middleExit is neither the nearest nor the farthest, and so goes by its cell.
	middleExit
)

// kindOfExit places the goal in a cell by its distance from the start.
func kindOfExit(w *world.World, cell int) exitKind {
	distances := w.Exits() // the fewest steps to each goal, by its cell
	var otherDistances []int
	for exit, distance := range distances {
		if exit != cell {
			otherDistances = append(otherDistances, distance)
		}
	}
	switch {
	case len(otherDistances) == 0:
		return anyExit
	case distances[cell] < slices.Min(otherDistances):
		return nearExit
	case distances[cell] > slices.Max(otherDistances):
		return farExit
	default:
		return middleExit
	}
}

// sureWinText is "" for anyExit, as there is then nothing to add to the score.
func (e exitKind) sureWinText(w *world.World, cell int) string {
	switch e {
	case nearExit:
		return say.Text("Perfect play takes the near exit.")
	case farExit:
		return say.Text("Perfect play takes the far exit.")
	case middleExit:
		return say.Text("Perfect play takes the exit at %s.", w.CellName(cell))
	default:
		return ""
	}
}

func (e exitKind) luckyWinText(w *world.World, cell int, wins string) string {
	switch e {
	case nearExit:
		return say.Text("Perfect play takes the near exit and wins %s.", wins)
	case farExit:
		return say.Text("Perfect play takes the far exit and wins %s.", wins)
	case middleExit:
		return say.Text("Perfect play takes the exit at %s and wins %s.", w.CellName(cell), wins)
	default:
		return say.Text("Perfect play wins %s.", wins)
	}
}

func (e exitKind) lateWinText(w *world.World, cell int) string {
	switch e {
	case nearExit:
		return say.Text("Perfect play takes the near exit only as the moves run out.")
	case farExit:
		return say.Text("Perfect play takes the far exit only as the moves run out.")
	case middleExit:
		return say.Text("Perfect play takes the exit at %s only as the moves run out.", w.CellName(cell))
	default:
		return say.Text("Perfect play wins only as the moves run out.")
	}
}
