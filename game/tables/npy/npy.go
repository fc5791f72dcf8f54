// Package npy passes Q-tables to and from NumPy. It is apart from its parent so
// that its library stays out of the browser build.
package npy

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"codeberg.org/sbinet/npyio/npy"
	"gonum.org/v1/gonum/mat"

	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/learner"
)

// maxSize is twice the largest level's table.
const maxSize = 16 << 20

// Encode returns a table as float64, of shape (states, actions).
func Encode(q *learner.Table) ([]byte, error) {
	var out bytes.Buffer
	err := npy.Write(&out, mat.NewDense(q.States(), q.Actions(), slices.Concat(q.Rows()...)))
	return out.Bytes(), err
}

// Decode reads a table for a world: float32 or float64, in either memory order,
// of shape (states, actions) or, where a state is a cell, (rows, columns, actions).
func Decode(r io.Reader, w *world.World) ([][]float64, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxSize+1))
	if err != nil {
		return nil, err
	}
	if len(data) > maxSize {
		return nil, errors.New("the file is larger than the limit of 16 MiB")
	}
	body := bytes.NewReader(data)
	reader, err := readHeader(data, body)
	if err != nil {
		return nil, err
	}
	states, actions := w.Size()
	grid, header := w.Grid, reader.Header.Descr
	flat := slices.Equal(header.Shape, []int{states, actions})
	if !flat && (w.Layers() > 1 || !slices.Equal(header.Shape, []int{grid.Rows, grid.Cols, actions})) {
		shape := strings.ReplaceAll(strings.Trim(fmt.Sprint(header.Shape), "[]"), " ", ", ")
		return nil, fmt.Errorf("the table's shape is (%.60s), but this %d×%d level needs (%d, %d)", shape, grid.Rows, grid.Cols, states, actions)
	}

	var values []float64
	switch strings.Trim(header.Type, "'") {
	case "<f8", ">f8":
		values, err = readValues[float64](reader, body.Len()/8, states*actions)
	case "<f4", ">f4":
		values, err = readValues[float32](reader, body.Len()/4, states*actions)
	default:
		err = fmt.Errorf("the table's type is %.20q; it must be float32 or float64", strings.Trim(header.Type, "'"))
	}
	if err != nil {
		return nil, err
	}

	rows := slices.Collect(slices.Chunk(slices.Clone(values), actions))
	for state := 0; header.Fortran && state < states; state++ {
		at := state
		if row, col := grid.Cell(state); !flat {
			at = col*grid.Rows + row
		}
		for action := range actions {
			rows[state][action] = values[action*states+at]
		}
	}
	return rows, nil
}

// readHeader guards the library, which trusts a header's stated length and
// panics on one that is malformed.
func readHeader(data []byte, body io.Reader) (reader *npy.Reader, err error) {
	err = errors.New("this is not a NumPy .npy file, or its header is damaged")
	if len(data) < 12 || data[6] != 1 && data[10]|data[11] != 0 {
		return nil, err
	}
	defer func() { _ = recover() }()
	if reader, headerErr := npy.NewReader(body); headerErr == nil {
		return reader, nil
	}
	return nil, err
}

// readValues checks the length first, as the library fills a short file out.
func readValues[T float32 | float64](reader *npy.Reader, have, want int) ([]float64, error) {
	if have < want {
		return nil, fmt.Errorf("the file is cut off after %d of its %d values", have, want)
	}
	var raw []T
	err := reader.Read(&raw)
	values := make([]float64, len(raw))
	for i, value := range raw {
		values[i] = float64(value)
	}
	return values, err
}
