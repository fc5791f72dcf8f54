package tables

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/internal/pyvalue"
	"github.com/qmaze/qmaze/levels"
)

// A wrapper is a Python dict that holds a Q-table among other things, such as the settings that
// it was trained with:
//
//	{"env_id": "FrozenLake-v1", "map_name": "4x4", "slippery": False, "gamma": 0.95, "qtable": …}
//
// Students of Hugging Face's Deep RL course upload one, and a pickled agent's attributes are one.

// tableKeys are what a wrapper may call its table, in lower case and without underscores.
var tableKeys = []string{"q", "qtable", "qvalues", "qmatrix", "table"}

// tableEntries returns the entries of a dict whose keys say that they hold a table.
func tableEntries(d pyvalue.Dict) pyvalue.Dict {
	var found pyvalue.Dict
	for _, e := range d {
		key, _ := e.Key.(string)
		if len(key) > maxNameLength {
			continue
		}
		if slices.Contains(tableKeys, strings.ToLower(strings.ReplaceAll(key, "_", ""))) {
			found = append(found, e)
		}
	}
	return found
}

// wrapsTable reports whether a dict is a wrapper, rather than a table itself.
func (r *reader) wrapsTable(d pyvalue.Dict) bool {
	if len(tableEntries(d)) == 0 {
		return false
	}
	// A level that a user wrote may have a state or an action called "Q" or "Table".
	keyedByNames := r.allNameStates(d.Keys()) || r.allNameActions(d.Keys())
	return len(d) == 1 || !keyedByNames // but a lone key, as in {"Q": …}, always marks a wrapper
}

// rowsFromWrapper reads the table in a wrapper, which itself lies inside depth others.
func (r *reader) rowsFromWrapper(wrapper pyvalue.Dict, depth int) ([][]float64, error) {
	tables := tableEntries(wrapper)
	if len(tables) > 1 {
		return nil, fmt.Errorf("it holds a table under both %q and %q; save only one", tables[0].Key, tables[1].Key)
	}
	if gamma, ok := wrapper.Get("gamma").(float64); ok && gamma >= 0 && gamma <= 1 {
		r.table.Gamma = &gamma
	}
	r.table.Level = levelNamedIn(wrapper)
	return r.rowsFromValue(tables[0].Value, depth+1)
}

// levelNamedIn returns the built-in level that is the Gymnasium environment which a wrapper
// names, or "". The keys are those of Hugging Face's course.
func levelNamedIn(wrapper pyvalue.Dict) string {
	id, _ := wrapper.Get("env_id").(string)
	level := levels.GymnasiumLevel(id)
	if !strings.HasPrefix(level, "lake") {
		return level
	}
	// Gymnasium's ice is slippery by default, so the name ends in "-slippery" until the wrapper
	// says otherwise.
	if mapName, _ := wrapper.Get("map_name").(string); mapName == "8x8" {
		level = "lake8-slippery"
	}
	switch wrapper.Get("slippery") {
	case false, "False", "false":
		return strings.TrimSuffix(level, "-slippery")
	}
	return level
}
