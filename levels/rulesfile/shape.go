package rulesfile

import (
	"fmt"
	"math"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/levels/world"
)

// This file reads and writes the keys that lay a game out as a map of its table: "shape",
// "part_names" and "directions". They change nothing in how it plays.

const (
	// maxParts is as many as the most states can be split into, at two values to a part.
	maxParts = 18
	// maxOffset is the most rows or columns that an action may travel: the side of the largest map.
	maxOffset = world.MaxSide
	// wholeStateName is the name of the one part that a state has if the file gives no shape.
	wholeStateName = "state"
)

// readParts reads the keys "shape" and "part_names".
func (d *document) readParts(states int) ([]world.Part, error) {
	shape, err := d.readShape(states)
	if err != nil {
		return nil, err
	}
	if !isGiven(d.values["shape"]) && isGiven(d.values["part_names"]) {
		return nil, fmt.Errorf("part_names needs the key \"shape\" too, with the size of each part; they must multiply to %d", states)
	}
	names, err := d.optionalNames("part_names", len(shape))
	if err != nil {
		return nil, err
	}
	if names == nil {
		names = usualPartNames(len(shape))
	}
	parts := make([]world.Part, len(shape))
	for i, size := range shape {
		parts[i] = world.Part{Name: names[i], Size: size}
	}
	return parts, nil
}

// readShape returns the size of each part. If the key is left out, the state is the one part.
func (d *document) readShape(states int) ([]int, error) {
	list := d.values["shape"]
	if !isGiven(list) {
		return []int{states}, nil
	}
	count := countItems(list)
	if !list.IsArray() || count < 1 || count > maxParts {
		return nil, mustBe("shape", list, fmt.Sprintf("a list of 1 to %d sizes, such as [7, 10]", maxParts))
	}
	var shape []int
	product := 1.0 // a float, which cannot overflow here
	for index, item := range list.ForEach {
		size, ok := wholeNumberIn(item, 1, world.MaxStates)
		if !ok {
			place := fmt.Sprintf("shape[%d]", index.Int())
			return nil, mustBe(place, item, "a whole number from 1 to "+english.Count(world.MaxStates))
		}
		shape = append(shape, size)
		product *= float64(size)
	}
	if product != float64(states) {
		return nil, fmt.Errorf("shape is %s, whose sizes multiply to %.10g; they must multiply to states, which is %d",
			excerpt(list.Raw), product, states)
	}
	return shape, nil
}

// usualPartNames names the parts of a file that gives a shape and no names. Two parts are drawn
// as rows and columns.
func usualPartNames(count int) []string {
	switch count {
	case 1:
		return []string{wholeStateName}
	case 2:
		return []string{"row", "column"}
	}
	names := make([]string, count)
	for i := range names {
		names[i] = "part " + strconv.Itoa(i+1)
	}
	return names
}

// readDirections returns the rows and columns that each action travels. Both are 0 for an action
// that does not, and for every action if the key is left out.
func (d *document) readDirections(actions int) ([][2]int, error) {
	offsets := make([][2]int, actions)
	list := d.values["directions"]
	if !isGiven(list) {
		return offsets, nil
	}
	items, err := numberedItems("directions", list, actions, "action")
	if err != nil {
		return nil, err
	}
	for action, item := range items {
		if !isGiven(item) {
			continue
		}
		offset, ok := offsetOf(item)
		if !ok {
			wanted := fmt.Sprintf("null or [rows, columns], two whole numbers within ±%d, such as [-1, 0] for up", maxOffset)
			return nil, mustBe(fmt.Sprintf("directions[%d]", action), item, wanted)
		}
		offsets[action] = offset
	}
	return offsets, nil
}

// offsetOf reads a pair of [rows, columns].
func offsetOf(pair gjson.Result) (offset [2]int, ok bool) {
	if !pair.IsArray() || countItems(pair) != len(offset) {
		return offset, false
	}
	for i, item := range pair.Array() {
		offset[i], ok = wholeNumberIn(item, -maxOffset, maxOffset)
		if !ok {
			return offset, false
		}
	}
	return offset, true
}

// wholeNumberIn returns a value if it is a whole number from lowest to highest.
func wholeNumberIn(value gjson.Result, lowest, highest int) (number int, ok bool) {
	isWhole := value.Type == gjson.Number && value.Num == math.Trunc(value.Num)
	if !isWhole || value.Num < float64(lowest) || value.Num > float64(highest) {
		return 0, false
	}
	return int(value.Num), true
}

// addShape fills in "shape" and "part_names", unless they would say what leaving them out says.
func (f *file) addShape(w *world.World) {
	parts := w.Parts()
	if len(parts) == 1 && parts[0].Name == wholeStateName {
		return
	}
	f.Shape = w.Shape()
	for _, part := range parts {
		f.PartNames = append(f.PartNames, part.Name)
	}
}

// addDirections fills in "directions", if any action travels.
func (f *file) addDirections(w *world.World) {
	for index, action := range w.Actions() {
		if action.Offset == nil {
			continue
		}
		if f.Directions == nil {
			f.Directions = make([]*[2]int, f.Actions)
		}
		f.Directions[index] = action.Offset
	}
}
