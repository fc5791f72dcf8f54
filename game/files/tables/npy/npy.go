// Package npy writes Q-tables as NumPy's .npy files. It is apart from package tables so that the
// large library which it needs stays out of the browser build.
package npy

import (
	"bytes"
	"slices"

	"codeberg.org/sbinet/npyio/npy"
	"gonum.org/v1/gonum/mat"

	"github.com/qmaze/qmaze/learner"
)

// Encode returns the .npy file of a table: an array of float64, of shape (states, actions).
func Encode(q *learner.Table) ([]byte, error) {
	matrix := mat.NewDense(q.States(), q.Actions(), slices.Concat(q.Rows()...))
	var file bytes.Buffer
	err := npy.Write(&file, matrix)
	return file.Bytes(), err
}
