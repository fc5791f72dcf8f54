package tables

import (
	"strconv"

	"github.com/qmaze/qmaze/internal/pyvalue"
	"github.com/qmaze/qmaze/levels/world"
)

// nameIndex finds a state or an action by the name that its world (the level's rules) gives it.
// What is looked up is a key: the label of a row or a column, or the key of a Python dict.
type nameIndex struct {
	exact map[string]int
	// simplified is keyed by [simplifyName]. Where names simplify alike, it holds ambiguous.
	simplified map[string]int
}

// ambiguous stands in place of a number, for a spelling that several names share.
const ambiguous = -1

func newNameIndex(names []string) nameIndex {
	index := nameIndex{exact: map[string]int{}, simplified: map[string]int{}}
	for number, name := range names {
		index.exact[name] = number
		simple := simplifyName(name)
		if _, taken := index.simplified[simple]; taken {
			index.simplified[simple] = ambiguous
		} else {
			index.simplified[simple] = number
		}
	}
	return index
}

// find returns the number of the state or action that a key names. The key may be a number,
// as a name such as "10" becomes one on its way through pandas or JSON.
func (index nameIndex) find(key any) (number int, ok bool) {
	var name string
	switch key := pyvalue.Resolve(key).(type) {
	case string:
		name = key
	case float64:
		name = formatNumber(key)
	default:
		return 0, false
	}
	if len(name) > maxNameLength {
		return 0, false
	}
	if number, ok := index.exact[name]; ok {
		return number, true
	}
	number, ok = index.simplified[simplifyName(name)]
	return number, ok && number != ambiguous
}

// has reports whether a key is one of the names.
func (index nameIndex) has(key any) bool {
	_, ok := index.find(key)
	return ok
}

// maxNameLength is in bytes, and above that of any name. It bounds the work that a key can cause.
const maxNameLength = 200

// simplifyName gives one spelling to those that a name may have in a file: "Pick up" and
// "pick_up" are the same, and so are "10" and "10.0".
func simplifyName(name string) string {
	if number, err := strconv.ParseFloat(name, 64); err == nil {
		name = formatNumber(number)
	}
	return columnName(name)
}

// ownStateNames returns the name of each state, or nil if the world gives them none.
func ownStateNames(w *world.World) []string {
	if w.OwnName(0) == "" { // a world names all of its states, or none
		return nil
	}
	states, _ := w.Size()
	names := make([]string, states)
	for state := range names {
		names[state] = w.OwnName(state)
	}
	return names
}

// allNameStates reports whether every one of some keys is a state's name.
func (r *reader) allNameStates(keys []any) bool {
	for _, key := range keys {
		if !r.stateNames.has(key) {
			return false
		}
	}
	return true
}
