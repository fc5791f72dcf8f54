package pyvalue

import (
	"errors"
	"slices"
	"strconv"
	"strings"
)

// Array is a NumPy array of numbers.
type Array struct {
	// Shape has the length of each axis.
	Shape []int
	// Values are in C's order: the last index changes fastest.
	Values []float64
	// Integers is whether its type of number holds only whole ones.
	Integers bool
}

// HasShape reports whether the axes have just these lengths.
func (a Array) HasShape(lengths ...int) bool { return slices.Equal(a.Shape, lengths) }

// Items returns the array's parts along its first axis, as iterating over it in Python does.
func (a Array) Items() List {
	if len(a.Values) == 0 {
		return nil
	}
	var items List
	for part := range slices.Chunk(a.Values, len(a.Values)/a.Shape[0]) {
		if len(a.Shape) == 1 {
			items = append(items, part[0])
		} else {
			items = append(items, Array{Shape: a.Shape[1:], Values: part, Integers: a.Integers})
		}
	}
	return items
}

// transposed is numpy.transpose: axis i of the result is axis order[i] of a.
func (a Array) transposed(order []int) Array {
	// An axis's stride is how far apart in a.values two neighbours along it are.
	strides := make([]int, len(a.Shape))
	stride := 1
	for axis, length := range slices.Backward(a.Shape) {
		strides[axis] = stride
		stride *= length
	}

	result := Array{Values: make([]float64, len(a.Values)), Integers: a.Integers}
	for _, axis := range order {
		result.Shape = append(result.Shape, a.Shape[axis])
	}
	for target := range result.Values {
		// Take the target's indices off it one by one, the last first, to find its source.
		source := 0
		rest := target
		for _, axis := range slices.Backward(order) {
			index := rest % a.Shape[axis]
			source += index * strides[axis]
			rest /= a.Shape[axis]
		}
		result.Values[target] = a.Values[source]
	}
	return result
}

// ShapeText returns the shape for a message, as in "(16, 4)".
func (a Array) ShapeText() string {
	var lengths []string
	for _, length := range a.Shape {
		lengths = append(lengths, strconv.Itoa(length))
	}
	return "(" + strings.Join(lengths, ", ") + ")"
}

var errNoArray = errors.New("it must be a dense array of numbers, or lists of them that are all of one length")

// ToArray is numpy.array: it takes an array, or lists of numbers or of arrays.
func ToArray(value any) (Array, error) { return toArray(value, 0) }

// toArray is for a value that lies inside depth lists.
func toArray(value any, depth int) (Array, error) {
	if depth > MaxDepth {
		return Array{}, ErrTooDeep
	}
	switch value := Resolve(value).(type) {
	case error:
		return Array{}, value
	case float64:
		return Array{Values: []float64{value}}, nil
	case Array:
		return value, nil
	case List:
		return stack(value, depth)
	}
	return Array{}, errNoArray
}

// stack is numpy.stack, for a list that lies inside depth others.
func stack(items List, depth int) (Array, error) {
	stacked := Array{Shape: []int{len(items)}}
	for i, item := range items {
		part, err := toArray(item, depth+1)
		if err != nil {
			return Array{}, err
		}
		if i == 0 {
			stacked.Shape = append(stacked.Shape, part.Shape...)
		}
		if len(part.Values) == 0 || !part.HasShape(stacked.Shape[1:]...) {
			return Array{}, errNoArray
		}
		// A small pickle can hold one list many times over, so the file's size is no bound.
		if len(items)*len(part.Values) > MaxValues {
			return Array{}, ErrTooManyValues
		}
		stacked.Values = append(stacked.Values, part.Values...)
	}
	return stacked, nil
}
