// Package longjson writes the same JSON as encoding/json, but can pause inside a long
// list. In a browser, encoding a large saved bot in one call of encoding/json ("the library"
// below) would freeze the page.
//
// It takes apart only the long lists and the structs that hold them, and leaves every
// other value to the library. In such a struct it knows the tag options "string" and
// "omitempty", as far as a saved bot needs them.
package longjson

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/internal/job"
)

// batchSize is how many elements of a list are written between pauses: a millisecond's
// worth, in a browser. A list with more than that is long.
const batchSize = 512

// Marshal returns a value's JSON, followed by a newline. It calls pause, which must not
// be nil, before each batch of a long list. If pause returns false, Marshal gives up with
// job.ErrStopped.
func Marshal(value any, pause job.Pause) (string, error) {
	w := &writer{pause: pause}
	if err := w.writeValue(reflect.ValueOf(value)); err != nil {
		return "", err
	}
	w.write("\n")
	return strings.Join(w.pieces, ""), nil
}

type writer struct {
	// pieces are the text so far. Joining them once takes less memory than a buffer that grows.
	pieces []string
	pause  job.Pause
	// scratch is where the library writes. It is used again for each piece.
	scratch bytes.Buffer
}

func (w *writer) write(text string) { w.pieces = append(w.pieces, text) }

// encode returns the library's JSON for a value. It is valid until the next call.
func (w *writer) encode(v reflect.Value) ([]byte, error) {
	w.scratch.Reset()
	if err := json.NewEncoder(&w.scratch).Encode(v.Interface()); err != nil {
		return nil, err
	}
	return bytes.TrimSuffix(w.scratch.Bytes(), []byte("\n")), nil
}

func (w *writer) writeValue(v reflect.Value) error {
	switch {
	case !isLong(v):
		return w.writeAtOnce(v)
	case v.Kind() == reflect.Interface:
		return w.writeValue(v.Elem())
	case v.Kind() == reflect.Slice:
		return w.writeLongList(v)
	default: // only a struct is left that can be long
		return w.writeStruct(v)
	}
}

func (w *writer) writeAtOnce(v reflect.Value) error {
	text, err := w.encode(v)
	if err != nil {
		return err
	}
	w.write(string(text))
	return nil
}

// writeLongList has the library write each batch as a list, and joins their insides.
func (w *writer) writeLongList(list reflect.Value) error {
	w.write("[")
	for start := 0; start < list.Len(); start += batchSize {
		if !w.pause() {
			return job.ErrStopped
		}
		end := min(start+batchSize, list.Len())
		batch, err := w.encode(list.Slice(start, end))
		if err != nil {
			return err
		}
		if start > 0 {
			w.write(",")
		}
		withoutBrackets := batch[1 : len(batch)-1]
		w.write(string(withoutBrackets))
	}
	w.write("]")
	return nil
}

// writeStruct writes a struct field by field, because one of them is long.
func (w *writer) writeStruct(v reflect.Value) error {
	w.write("{")
	separator := ""
	for _, field := range jsonFields(v) {
		value := v.FieldByIndex(field.Index)
		name, option, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" {
			name = field.Name
		}
		if option == "omitempty" && isEmpty(value) {
			continue
		}
		quote := ""
		if option == "string" {
			quote = `"`
		}
		w.write(separator + `"` + name + `":` + quote)
		if err := w.writeValue(value); err != nil {
			return err
		}
		w.write(quote)
		separator = ","
	}
	w.write("}")
	return nil
}

func isEmpty(v reflect.Value) bool {
	if v.Kind() == reflect.Slice {
		return v.Len() == 0
	}
	return v.IsZero()
}

// isLong reports whether a value is a long list, or a struct with one inside.
func isLong(v reflect.Value) bool {
	if !v.IsValid() { // a nil
		return false
	}
	marshalsItself := reflect.PointerTo(v.Type()).Implements(reflect.TypeFor[json.Marshaler]())
	if marshalsItself {
		return false
	}
	switch v.Kind() {
	case reflect.Interface:
		return isLong(v.Elem())
	case reflect.Slice:
		isBytes := v.Type().Elem().Kind() == reflect.Uint8 // those are written as one string
		return v.Len() > batchSize && !isBytes
	case reflect.Struct:
		return slices.ContainsFunc(jsonFields(v), func(field reflect.StructField) bool {
			return isLong(v.FieldByIndex(field.Index))
		})
	default:
		return false
	}
}

// jsonFields returns the fields of a struct that appear in its JSON. Those of an embedded
// struct count as its own.
func jsonFields(v reflect.Value) []reflect.StructField {
	return slices.DeleteFunc(reflect.VisibleFields(v.Type()), func(field reflect.StructField) bool {
		return field.Anonymous || !field.IsExported() || field.Tag.Get("json") == "-"
	})
}
