package levels

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// position is a place in a text. Lines and columns count from 1, and a column counts
// characters rather than bytes. The zero position stands for "not found". A column of 0 means
// that only the line is known.
type position struct{ line, column int }

// positionOf returns the position of a byte offset in a text.
func positionOf(text string, offset int) position {
	before := text[:offset]
	lineStart := strings.LastIndex(before, "\n") + 1
	return position{
		line:   strings.Count(before, "\n") + 1,
		column: utf8.RuneCountInString(before[lineStart:]) + 1,
	}
}

func (p position) found() bool { return p.line > 0 }

func (p position) String() string {
	if p.column == 0 {
		return fmt.Sprintf("line %d", p.line)
	}
	return fmt.Sprintf("line %d, column %d", p.line, p.column)
}

// errorf returns an error whose message begins with the position.
func (p position) errorf(format string, args ...any) error {
	return &positionError{at: p, cause: fmt.Errorf(format, args...)}
}

// positionError is a fault at a known position in a text.
type positionError struct {
	at    position
	cause error
}

func (e *positionError) Error() string { return e.at.String() + ": " + e.cause.Error() }

// relocate takes an error from parsing one piece of a file, such as the map inside a level,
// and moves it to its position in the whole file. The piece begins at origin. An error with
// no position is returned as it is.
func relocate(err error, origin position) error {
	inPiece, ok := errors.AsType[*positionError](err)
	if !ok {
		return err
	}
	at := inPiece.at
	if at.line == 1 && at.column > 0 { // only the piece's first line can begin part of the way along
		at.column += origin.column - 1
	}
	at.line += origin.line - 1
	return &positionError{at: at, cause: inPiece.cause}
}

// Unwrap returns the fault, without its position.
func (e *positionError) Unwrap() error { return e.cause }
