package levels

import (
	"errors"
	"fmt"
	"strconv"
)

// placeError is a fault at a line, and perhaps a column, both counted from 1.
type placeError struct {
	place
	cause string
}

type place struct{ line, column int }

func (p place) errorf(format string, args ...any) error {
	return &placeError{p, fmt.Sprintf(format, args...)}
}

func (e *placeError) Error() string {
	where := "line " + strconv.Itoa(e.line)
	if e.column > 0 {
		where += ", column " + strconv.Itoa(e.column)
	}
	return where + ": " + e.cause
}

// shift moves an error in a piece of text to its place in the whole, given
// where the piece begins.
func shift(err error, origin place) error {
	e, ok := errors.AsType[*placeError](err)
	if !ok {
		return err
	}
	if e.line == 1 && e.column > 0 {
		e.column += origin.column - 1
	}
	e.line += origin.line - 1
	return e
}
