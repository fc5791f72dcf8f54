package pyvalue

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/nlpodyssey/gopickle/pickle"
	"github.com/nlpodyssey/gopickle/types"
)

// This file reads pickles, the files that Python's pickle.dump writes. The protocol
// is the version of that format.

// isPickle reports whether a file begins as a pickle of protocol 2 to 5 does.
func isPickle(data []byte) bool {
	if len(data) < 2 || data[0] != opProtocol {
		return false
	}
	protocol := data[1]
	return protocol >= 2 && protocol <= 5
}

var errDamagedPickle = errors.New("the pickle is damaged, or was not written by pickle.dump")

// readPickle returns the value in a pickle. In Python, loading a pickle may run any code. Here
// none is run: whatever the pickle would call is only written down, as an [object].
func readPickle(data []byte) (value any, err error) {
	if err := checkPickleLimits(data); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // the library panics on some kinds of damage
			value = nil
			err = errDamagedPickle
		}
	}()
	// The library knows these two Python names, and builds their values itself, with no bound on
	// the work. Renamed, they become objects like the rest. The new names are as long as the old,
	// because a pickle gives the length of each string.
	data = bytes.ReplaceAll(data, []byte("OrderedDict"), []byte("ordereddict"))
	data = bytes.ReplaceAll(data, []byte("_array_reconstructor"), []byte("_array_Reconstructor"))

	unpickler := pickle.NewUnpickler(bytes.NewReader(data))
	// The first parameter is the module, which differs between versions of NumPy and is ignored.
	unpickler.FindClass = func(_, name string) (any, error) { return &object{name: name}, nil }
	value, err = unpickler.Load()
	if err != nil {
		return nil, fmt.Errorf("%w (%.60s)", errDamagedPickle, err.Error())
	}
	return value, nil
}

// object stands in for a Python class or function, or for the result of calling one. Its exported
// methods are those that the pickle library calls.
type object struct {
	// name is that of the class or function, without its module.
	name string
	// arguments are what it was called with.
	arguments []any
	// state is what Python would pass to __setstate__: for most objects, a dict of attributes.
	state any
	// entries are what was stored in it by key, as in a defaultdict.
	entries types.Dict
}

// Call records a call of the class or function.
func (o *object) Call(arguments ...any) (any, error) {
	return &object{name: o.name, arguments: arguments}, nil
}

// PyNew records the making of an instance by __new__.
func (o *object) PyNew(arguments ...any) (any, error) { return o.Call(arguments...) }

// Set records an entry.
func (o *object) Set(key, value any) { o.entries.Set(key, value) }

// Append drops an item that is added to a list-like object, such as a deque. No table is kept in one.
func (o *object) Append(any) {}

// PySetState records the object's state.
func (o *object) PySetState(state any) error {
	o.state = state
	return nil
}

// Resolve turns a value of one of the pickle library's types into a float64, a list, a dict or an
// array, or nil if it is none of those. It leaves the values inside as they are, because a
// pickle's values may hold themselves. A value that is already resolved is returned as it is.
func Resolve(value any) any {
	switch value := value.(type) {
	case float64, bool, string, List, Dict, Array, error:
		return value
	case int:
		return float64(value)
	case *types.List:
		return List(*value)
	case *types.Tuple:
		return List(*value)
	case *types.Dict:
		entries := make(Dict, len(*value))
		for i, e := range *value {
			entries[i] = Entry{Key: e.Key, Value: e.Value}
		}
		return entries
	case *object:
		return value.resolve()
	}
	return nil
}

// resolve returns the value that the object would have been in Python, as far as a table needs.
func (o *object) resolve() any {
	if value, isNumpy := o.numpyValue(); isNumpy {
		return value
	}
	if o.name == "DataFrame" {
		return errors.New("this is a pandas DataFrame; save it with to_csv")
	}
	// Python's Counter is pickled as a call, with the dict of its counts for the argument.
	if o.name == "Counter" && len(o.arguments) == 1 {
		if counts, ok := o.arguments[0].(*types.Dict); ok {
			return Resolve(counts)
		}
		return Dict{}
	}
	if len(o.entries) > 0 { // a defaultdict or the like
		return Resolve(&o.entries)
	}
	if attributes, ok := o.state.(*types.Dict); ok { // perhaps an agent, with its table
		return Resolve(attributes)
	}
	return nil
}
