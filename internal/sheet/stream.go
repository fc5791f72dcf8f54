package sheet

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// This file cuts a text of any length into records, by reading a block of whole lines at a time.

// blockSize is in bytes. No line may be longer.
const blockSize = 1 << 20

// Stream yields a file's header, and then each record after it. It stops after an error. The header
// is the line near the start that has most of the named columns, and it shows the separator. If no
// line there has any, nothing is yielded.
func Stream(file io.Reader, columns []string) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		// BOMOverride decodes by the byte order mark if there is one, and otherwise changes nothing.
		blocks := bufio.NewScanner(transform.NewReader(file, unicode.BOMOverride(transform.Nop)))
		blocks.Buffer(nil, blockSize)
		blocks.Split(scanBlock)

		var separator rune
		headerLine := 0 // until the header is found
		linesBefore := 0
		for blocks.Scan() {
			text := UndoTypography(plainLineEnds.Replace(blocks.Text()))
			if headerLine == 0 {
				separator, headerLine = findColumns(text, columns)
			}
			if headerLine == 0 {
				return // however long the file goes on
			}
			for rec, err := range splitRecords(text, separator) {
				rec.Line += linesBefore
				isTitle := err == nil && rec.Line < headerLine
				if !isTitle && (!yield(rec, err) || err != nil) {
					return
				}
			}
			linesBefore += strings.Count(text, "\n")
		}
		switch err := blocks.Err(); {
		case errors.Is(err, bufio.ErrTooLong):
			yield(Record{}, fmt.Errorf("line %d is longer than the limit of %d MiB", linesBefore+1, blockSize>>20))
		case err != nil:
			yield(Record{}, err)
		}
	}
}

// plainLineEnds turns the line ends of Windows, and of old Macs, into \n.
var plainLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// scanBlock is a [bufio.SplitFunc] that waits for a full buffer, and takes all its whole lines.
func scanBlock(data []byte, atEOF bool) (advance int, block []byte, err error) {
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	if len(data) < blockSize {
		return 0, nil, nil
	}
	// The last byte is left out of the search, as it might be the \r of a \r\n.
	end := bytes.LastIndexAny(data[:len(data)-1], "\r\n") + 1
	if end == 0 {
		return 0, nil, nil
	}
	if data[end-1] == '\r' && data[end] == '\n' {
		end++
	}
	return end, data[:end], nil
}

// findColumns returns the separator that cuts a line near the start of a text into most of the
// named columns, and that line's number. It is 0 if there is no such line.
func findColumns(text string, names []string) (separator rune, line int) {
	sample := text[:min(len(text), sampleSize)]
	mostColumns := 0
	for _, candidate := range separators {
		for rec, err := range splitRecords(sample, candidate) {
			if err != nil {
				break // this separator does not suit the text
			}
			columns := 0
			for _, name := range names {
				if rec.ColumnOf(name) != NoColumn {
					columns++
				}
			}
			if columns > mostColumns {
				mostColumns = columns
				separator = candidate
				line = rec.Line
			}
		}
	}
	return separator, line
}
