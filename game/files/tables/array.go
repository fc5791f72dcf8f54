package tables

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// array is numbers in a shape, with the last index changing fastest.
type array struct {
	shape  []int
	values []float64
}

// rows cuts an array of shape (states, actions) or, where a state is a cell,
// (rows, columns, actions) into one row a state.
func (a array) rows(w *world.World) ([][]float64, error) {
	states, actions := w.Size()
	byCell := w.Layers() == 1 && slices.Equal(a.shape, []int{w.Rows, w.Cols, actions})
	if byCell || w.Shape() != nil && slices.Equal(a.shape, append(w.Shape(), actions)) || slices.Equal(a.shape, []int{states, actions}) {
		return slices.Collect(slices.Chunk(a.values, actions)), nil
	}
	advice := ""
	switch {
	case slices.Equal(a.shape, []int{actions, states}):
		advice = "; save its transpose, q.T"
	case slices.Equal(a.shape, []int{states}), slices.Equal(a.shape, []int{states, 1}), slices.Equal(a.shape, []int{w.Rows, w.Cols}):
		advice = "; one number a state is a policy or V, not a Q-table"
	default:
		advice = otherLevels(a.shape)
	}
	return nil, fmt.Errorf("the table's shape is (%.60s), but %s needs (%d, %d)%s", commas(a.shape), thisLevel(w), states, actions, advice)
}

// numberTypes turn an element's bits into its value, by NumPy's code for the type.
var numberTypes = map[string]func(bits uint64) float64{
	"f8": math.Float64frombits,
	"f4": func(bits uint64) float64 { return float64(math.Float32frombits(uint32(bits))) },
	"i8": signed[int64], "i4": signed[int32], "i2": signed[int16], "i1": signed[int8],
	"u8": unsigned, "u4": unsigned, "u2": unsigned, "u1": unsigned,
}

func signed[T int8 | int16 | int32 | int64](bits uint64) float64 { return float64(T(bits)) }
func unsigned(bits uint64) float64                               { return float64(bits) }

// maxValues is the size of the largest level's table.
const maxValues = world.MaxStates * world.Actions

var errTooManyValues = errors.New("the table is larger than any level's: the limit is 262,144 states of 4 actions")

// unpack reads an array's memory, as .npy files and pickles both hold it. A
// dtype is such as "<f8".
func unpack(dtype string, shape []int, fortran bool, memory []byte) (array, error) {
	code := strings.TrimLeft(dtype, "<>|=")
	value, known := numberTypes[code]
	if !known {
		return array{}, fmt.Errorf("the table's type is %.20q; it must be float32, float64 or whole numbers", dtype)
	}
	size, count := int(code[1]-'0'), 1
	for _, length := range shape {
		if length < 0 || length > maxValues || count*length > maxValues || len(shape) > maxDepth {
			return array{}, errTooManyValues
		}
		count *= length
	}
	if len(memory) < count*size {
		return array{}, fmt.Errorf("the file is cut off after %d of its %d values", len(memory)/size, count)
	}
	values := make([]float64, count)
	for i := range values {
		var bits [8]byte
		copy(bits[:], memory[i*size:][:size])
		if dtype[0] == '>' {
			slices.Reverse(bits[:size])
		}
		values[i] = value(binary.LittleEndian.Uint64(bits[:]))
	}
	if !fortran {
		return array{shape, values}, nil
	}
	// Its first index changes fastest, so its axes are stored in reverse.
	var stored, order []int
	for axis, length := range slices.Backward(shape) {
		stored, order = append(stored, length), append(order, axis)
	}
	return array{stored, values}.transposed(order), nil
}

// maxDepth is how deep lists, dicts and an array's axes may nest.
const maxDepth = 16

// transposed returns the array with its axes in some order.
func (a array) transposed(order []int) array {
	t, strides := array{values: make([]float64, len(a.values))}, make([]int, len(order))
	for axis, stride := len(order)-1, 1; axis >= 0; axis-- {
		strides[axis], stride = stride, stride*a.shape[axis]
	}
	for _, axis := range order {
		t.shape = append(t.shape, a.shape[axis])
	}
	for i := range t.values {
		at, rest := 0, i
		for _, axis := range slices.Backward(order) {
			at, rest = at+rest%a.shape[axis]*strides[axis], rest/a.shape[axis]
		}
		t.values[i] = a.values[at]
	}
	return t
}

func thisLevel(w *world.World) string {
	if !w.HasMap() {
		return "this game"
	}
	return fmt.Sprintf("this %d×%d level", w.Rows, w.Cols)
}

// otherLevels names those of Gymnasium's environments that a shape fits.
func otherLevels(shape []int) (advice string) {
	for _, name := range []string{"lake", "lake8", "cliff", "taxi"} {
		level, _ := levels.Builtin(name)
		if states, actions := world.New(level.Rules).Size(); slices.Equal(shape, []int{states, actions}) {
			advice = "; it would fit the level " + name + " (" + level.Name + "), on any ice"
		}
	}
	return advice
}
