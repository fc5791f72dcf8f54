package tables

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

var otherNames = map[string][]string{
	"left": {"l", "west", "w", "←"}, "down": {"d", "south", "s", "↓"},
	"right": {"r", "east", "e", "→"}, "up": {"u", "north", "n", "↑"},
}

// bareName makes "Q(Left)", "q_left" and "0: LEFT" all "left".
func bareName(name string) string {
	words := strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune("←↓→↑", r) })
	return strings.Join(slices.DeleteFunc(words, func(word string) bool {
		return word == "q" || word == "action" || word == "move" || word == "value"
	}), "")
}

func keepDigits(r rune) rune {
	if unicode.IsDigit(r) {
		return r
	}
	return -1
}

// actionNamed returns the action that a name means, or -1.
func (in *importer) actionNamed(name string) int {
	name, numbers := bareName(name), strings.Map(keepDigits, name)
	return slices.IndexFunc(in.w.Actions(), func(a world.Action) bool {
		own, ownNumbers := bareName(a.Name), strings.Map(keepDigits, a.Name) // as in "Machine 2"
		return name == own && own != "" && (ownNumbers == "" || ownNumbers == numbers) || slices.Contains(otherNames[own], name)
	})
}

// columnsNamed returns each action's place among some names, or nil unless all
// are there.
func (in *importer) columnsNamed(names []string) []int {
	columns := slices.Repeat([]int{-1}, in.actions)
	for column, name := range names {
		action := in.actionNamed(name)
		// In "s,left,down,right,up" the s is the state, so the later name wins.
		if action >= 0 && (columns[action] < 0 || len(names[columns[action]]) == 1) {
			columns[action] = column
		}
	}
	if slices.Contains(columns, -1) {
		return nil
	}
	in.named = true
	if !slices.IsSorted(columns) {
		in.note("Its actions were put in order by their names.")
	}
	return columns
}

// checkDefaultOrder refuses names, not all known, of which one belies the default order.
func (in *importer) checkDefaultOrder(names []string) error {
	for column, name := range names {
		if action := in.actionNamed(name); action >= 0 && action != column && len(bareName(name)) > 1 {
			return fmt.Errorf("%.20q is out of the default order, and not every action is named; name them %s", name, strings.Join(in.w.ActionNames(), ", "))
		}
	}
	return nil
}

// inCliffWalkingOrder reports whether a table for Gymnasium's CliffWalking map
// has that environment's order of actions, which is ours backwards. The sign is
// which column holds the falls: unlike the best moves, they stand out after a
// few games, at any γ.
func inCliffWalkingOrder(rows [][]float64, w *world.World) bool {
	if cliff, _ := levels.Builtin("cliff"); !w.Grid.Equal(cliff.Grid) {
		return false
	}
	// One fall at α = 0.1 lowers an entry by twice this.
	margin := math.Abs(w.Rewards.Cliff) / 20
	standsOut := func(row []float64, action int) bool {
		return row[action] < slices.Min(slices.Delete(slices.Clone(row), action, action+1))-margin
	}
	ours, theirs := 0, 0
	for state, row := range rows {
		for action := range row {
			if !w.Playable(state) || w.Tiles[w.Landing(state, action)] != world.Cliff {
				continue
			}
			if standsOut(row, action) {
				ours++
			}
			if standsOut(row, len(row)-1-action) {
				theirs++
			}
		}
	}
	return theirs > 2*ours+1
}
