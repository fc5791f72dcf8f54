package pyvalue

import "slices"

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
