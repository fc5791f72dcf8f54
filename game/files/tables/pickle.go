package tables

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/nlpodyssey/gopickle/pickle"
	"github.com/nlpodyssey/gopickle/types"
)

func isPickle(data []byte) bool {
	return len(data) > 1 && data[0] == 0x80 && data[1] >= 2 && data[1] <= 5
}

var errDamagedPickle = errors.New("the pickle is damaged, or was not written by pickle.dump")

// readPickle runs nothing: whatever a pickle would call is only noted in an object.
func readPickle(data []byte) (value any, err error) {
	if err := guardPickle(data); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // the library panics on some damage
			value, err = nil, errDamagedPickle
		}
	}()
	// The library builds these two itself, with no bound on the work. Under
	// other names they are objects like the rest.
	data = bytes.ReplaceAll(data, []byte("OrderedDict"), []byte("ordereddict"))
	data = bytes.ReplaceAll(data, []byte("_array_reconstructor"), []byte("_array_Reconstructor"))
	unpickler := pickle.NewUnpickler(bytes.NewReader(data))
	unpickler.FindClass = func(_, name string) (any, error) { return &object{name: name}, nil }
	value, err = unpickler.Load()
	if err != nil {
		return nil, fmt.Errorf("%w (%.60s)", errDamagedPickle, err.Error())
	}
	return value, nil
}

// object is a record of a class or function, of a call to it, and of what the
// result was then given.
type object struct {
	name      string
	arguments []any
	state     any
	entries   types.Dict
}

func (o *object) Call(arguments ...any) (any, error) {
	return &object{name: o.name, arguments: arguments}, nil
}
func (o *object) PyNew(arguments ...any) (any, error) { return o.Call(arguments...) }
func (o *object) Set(key, value any)                  { o.entries.Set(key, value) }
func (o *object) Append(any)                          {}
func (o *object) PySetState(state any) error {
	o.state = state
	return nil
}

// plain turns the outermost level of an unpickled value into one of ours. It
// goes no deeper, as a pickle's values may hold themselves.
func plain(value any) any {
	switch value := value.(type) {
	case float64, bool, string, list, dict, array, error:
		return value
	case int:
		return float64(value)
	case *types.List:
		return list(*value)
	case *types.Tuple:
		return list(*value)
	case *types.Dict:
		entries := make(dict, len(*value))
		for i, e := range *value {
			entries[i] = entry{e.Key, e.Value}
		}
		return entries
	case *object:
		return value.plain()
	}
	return nil
}

func (o *object) plain() any {
	state, _ := o.state.(*types.Tuple)
	attributes, _ := o.state.(*types.Dict)
	switch {
	case o.name == "_reconstruct" && state != nil && state.Len() == 5:
		return numpyValue(state.Get(2), state.Get(1), state.Get(3) == true, state.Get(4))
	case o.name == "_frombuffer" && len(o.arguments) == 4: // protocol 5
		return numpyValue(o.arguments[1], o.arguments[2], o.arguments[3] == "F", o.arguments[0])
	case o.name == "_frombuffer" && len(o.arguments) == 5: // with its axes in another order
		return permuted(numpyValue(o.arguments[1], o.arguments[2], o.arguments[3] == "F", o.arguments[0]), o.arguments[4])
	case o.name == "Counter" && len(o.arguments) == 1:
		entries, _ := o.arguments[0].(*types.Dict)
		return plain(cmp.Or(entries, &types.Dict{}))
	case o.name == "scalar" && len(o.arguments) == 2:
		return numpyValue(o.arguments[0], &types.Tuple{}, false, o.arguments[1])
	case o.name == "DataFrame":
		return errors.New("this is a pandas DataFrame; save it with to_csv")
	case len(o.entries) > 0: // a defaultdict or the like
		return plain(&o.entries)
	case attributes != nil: // an agent, with its table
		return plain(attributes)
	}
	return nil
}

// numpyValue returns an array, or the one item of an array with no axes.
func numpyValue(dtype, shape any, fortran bool, content any) any {
	lengths, ok := shape.(*types.Tuple)
	if !ok || lengths.Len() > maxDepth {
		return errDamagedPickle
	}
	var axes []int
	for _, length := range *lengths {
		n, _ := length.(int)
		axes = append(axes, n)
	}
	// numpy.save wraps a dict in an array of one object.
	if objects, ok := content.(*types.List); ok && len(axes) == 0 && objects.Len() == 1 {
		if inner, ok := objects.Get(0).(*object); ok {
			return plain(&inner.entries) // not inner, which could be this array again
		}
		return plain(objects.Get(0))
	}
	memory := memoryOf(content)
	a, err := unpack(typeCode(dtype), axes, fortran, memory)
	switch {
	case err != nil:
		return err
	case len(memory) > 8*len(a.values):
		return errDamagedPickle
	case len(axes) == 0:
		return a.values[0]
	}
	return a
}

// permuted is numpy.transpose.
func permuted(value, axes any) any {
	a, isArray := value.(array)
	order, _ := wholeNumbers(axes)
	if !isArray || axes == nil {
		return value
	}
	if sorted := slices.Sorted(slices.Values(order)); len(order) != len(a.shape) || len(slices.Compact(sorted)) < len(order) || slices.Max(order) >= len(order) {
		return errDamagedPickle
	}
	return a.transposed(order)
}

// typeCode returns a pickled dtype as a .npy header has it.
func typeCode(dtype any) string {
	o, ok := dtype.(*object)
	if !ok || len(o.arguments) == 0 {
		return ""
	}
	code, _ := o.arguments[0].(string)
	if state, ok := o.state.(*types.Tuple); ok && state.Len() > 1 && state.Get(1) == ">" {
		return ">" + code
	}
	return code
}

func memoryOf(content any) (memory []byte) {
	switch content := content.(type) {
	case []byte:
		return content
	case *types.ByteArray:
		return *content
	case string: // Python 2
		return []byte(content)
	case *object: // protocol 2 has no bytes, and calls encode(text, "latin1")
		if content.name == "encode" && len(content.arguments) > 0 {
			text, _ := content.arguments[0].(string)
			for _, r := range text {
				memory = append(memory, byte(r))
			}
		}
	}
	return memory
}
