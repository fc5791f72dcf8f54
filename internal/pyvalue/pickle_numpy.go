package pyvalue

import (
	"slices"

	"github.com/nlpodyssey/gopickle/types"
)

// A pickle (a file from Python's pickle.dump) stores a NumPy array as a call of a function that
// would rebuild it. We run no such call, but record it as an object: the function's name, its
// arguments, and any "state" to be set afterwards. This file makes the array from that record.
// The protocol is the version of the pickle format.

// pickledArray is the parts of a NumPy array, each as the pickle library gives it.
type pickledArray struct {
	// dtype is the type of its items, such as float64.
	dtype any
	shape any
	// fortran is whether the first index changes fastest, rather than the last.
	fortran bool
	// content is the array's bytes or, in an array of objects, a list of those.
	content any
}

// numpyValue returns the array or number that an object stands for, if it is a call of one of the
// functions by which NumPy unpickles them. The value is an error if the call is damaged.
func (o *object) numpyValue() (value any, isNumpy bool) {
	arguments := o.arguments
	state, _ := o.state.(*types.Tuple)
	switch {
	case o.name == "_reconstruct" && state != nil && state.Len() == 5:
		// Up to protocol 4, an array's state is (version, shape, dtype, fortran, content).
		pickled := pickledArray{shape: state.Get(1), dtype: state.Get(2), fortran: state.Get(3) == true, content: state.Get(4)}
		return pickled.value(), true

	case o.name == "_frombuffer" && (len(arguments) == 4 || len(arguments) == 5):
		// Protocol 5 has _frombuffer(content, dtype, shape, order), and perhaps an order of axes.
		pickled := pickledArray{content: arguments[0], dtype: arguments[1], shape: arguments[2], fortran: arguments[3] == "F"}
		if len(arguments) == 5 && arguments[4] != nil {
			return transposePickled(pickled.value(), arguments[4]), true
		}
		return pickled.value(), true

	case o.name == "scalar" && len(arguments) == 2:
		// A lone number, such as a numpy.float64, is scalar(dtype, content).
		pickled := pickledArray{dtype: arguments[0], content: arguments[1], shape: &types.Tuple{}}
		return pickled.value(), true
	}
	return nil, false
}

// value returns the array or, if it has no axes, its one item. Damage gives an error as the value.
func (p pickledArray) value() any {
	lengths, ok := p.shape.(*types.Tuple)
	if !ok || lengths.Len() > MaxDepth {
		return errDamagedPickle
	}
	layout := memoryLayout{dtype: dtypeCode(p.dtype), fortran: p.fortran}
	for _, item := range *lengths {
		length, _ := item.(int)
		layout.shape = append(layout.shape, length)
	}
	hasAxes := len(layout.shape) > 0

	// numpy.save wraps a dict in an array of one object.
	if objects, ok := p.content.(*types.List); ok && !hasAxes && objects.Len() == 1 {
		if inner, ok := objects.Get(0).(*object); ok {
			// Only its entries are resolved. It could be this very array, which would recurse for ever.
			return Resolve(&inner.entries)
		}
		return Resolve(objects.Get(0))
	}

	if objects, ok := p.content.(*types.List); ok && len(layout.shape) == 1 { // such as a matrix for each action
		return List(*objects)
	}

	const largestNumberSize = 8 // bytes
	memory := bytesOf(p.content)
	a, err := layout.unpack(memory)
	switch {
	case err != nil:
		return err
	case len(memory) > largestNumberSize*len(a.Values): // more bytes than its shape can account for
		return errDamagedPickle
	case !hasAxes:
		return a.Values[0]
	}
	return a
}

// transposePickled returns an array with its axes in the order that a pickle gives. Any other
// value is returned as it is.
func transposePickled(value, pickledOrder any) any {
	a, isArray := value.(Array)
	if !isArray {
		return value
	}
	var order []int
	for _, item := range Items(pickledOrder) {
		axis, _ := item.(int)
		order = append(order, axis)
	}
	if len(order) != len(a.Shape) {
		return errDamagedPickle
	}
	for axis := range a.Shape {
		if !slices.Contains(order, axis) {
			return errDamagedPickle
		}
	}
	return a.transposed(order)
}

// dtypeCode returns a pickled dtype as a .npy file's header has it, such as ">f8".
func dtypeCode(pickled any) string {
	dtype, ok := pickled.(*object)
	if !ok || len(dtype.arguments) == 0 {
		return ""
	}
	code, _ := dtype.arguments[0].(string)
	// The second item of a dtype's state is its byte order.
	if state, ok := dtype.state.(*types.Tuple); ok && state.Len() > 1 && state.Get(1) == ">" {
		return ">" + code
	}
	return code
}

// bytesOf returns an array's content, which each protocol stores in its own way.
func bytesOf(content any) []byte {
	switch content := content.(type) {
	case []byte:
		return content
	case *types.ByteArray:
		return *content
	case string: // from Python 2
		return []byte(content)
	case *object: // protocol 2 has no type for bytes, and calls encode(text, "latin1")
		if content.name == "encode" && len(content.arguments) > 0 {
			text, _ := content.arguments[0].(string)
			return latin1(text)
		}
	}
	return nil
}

// latin1 returns a byte for each of a text's characters.
func latin1(text string) []byte {
	var encoded []byte
	for _, char := range text {
		encoded = append(encoded, byte(char))
	}
	return encoded
}
