package tables

import "github.com/qmaze/qmaze/internal/pyvalue"

// tableInNpz takes the arrays of a file from numpy.savez, by name. It returns them as they are or, if
// no name (such as "q") marks one as the Q-table and only one has several axes, that array.
func tableInNpz(arrays pyvalue.Dict) any {
	var candidates []pyvalue.Array
	for _, named := range arrays {
		if a, ok := named.Value.(pyvalue.Array); ok && len(a.Shape) > 1 {
			candidates = append(candidates, a)
		}
	}
	if len(tableEntries(arrays)) != 1 && len(candidates) == 1 {
		return candidates[0]
	}
	return arrays
}
