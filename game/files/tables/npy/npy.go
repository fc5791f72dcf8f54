// Package npy writes Q-tables for NumPy. It is apart from its parent so that its
// library stays out of the browser build.
package npy

import (
	"bytes"
	"slices"

	"codeberg.org/sbinet/npyio/npy"
	"gonum.org/v1/gonum/mat"

	"github.com/qmaze/qmaze/learner"
)

// Encode returns a table as float64, of shape (states, actions).
func Encode(q *learner.Table) ([]byte, error) {
	var out bytes.Buffer
	err := npy.Write(&out, mat.NewDense(q.States(), q.Actions(), slices.Concat(q.Rows()...)))
	return out.Bytes(), err
}
