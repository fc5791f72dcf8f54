// Package longjson writes the JSON that encoding/json does, but can stop for breath
// inside a long list. In a browser the library's one call would freeze the page.
package longjson

import (
	"bytes"
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/internal/job"
)

// piece is how many elements are written at once: a millisecond's worth, in a browser.
const piece = 512

// Marshal returns a value's JSON, and then a newline. It calls pause between the
// pieces of each long list.
func Marshal(value any, pause job.Pause) (string, error) {
	w := &writer{pause: pause}
	if err := w.value(reflect.ValueOf(value)); err != nil {
		return "", err
	}
	w.add("\n")
	// Joining once takes less memory than a buffer that grows.
	return strings.Join(w.pieces, ""), nil
}

type writer struct {
	pieces []string
	pause  job.Pause
	// scratch is used again for each piece.
	scratch bytes.Buffer
}

func (w *writer) add(text string) { w.pieces = append(w.pieces, text) }

// whole has the library write a value, less so many bytes at each end.
func (w *writer) whole(v reflect.Value, trim int) error {
	w.scratch.Reset()
	if err := json.NewEncoder(&w.scratch).Encode(v.Interface()); err != nil {
		return err
	}
	w.add(string(w.scratch.Bytes()[trim : w.scratch.Len()-len("\n")-trim]))
	return nil
}

// isLong reports whether a value is a long list, or a struct with one inside.
func isLong(v reflect.Value) bool {
	if !v.IsValid() || reflect.PointerTo(v.Type()).Implements(reflect.TypeFor[json.Marshaler]()) {
		return false
	}
	switch v.Kind() {
	case reflect.Interface:
		return isLong(v.Elem())
	case reflect.Slice:
		return v.Len() > piece && v.Type().Elem().Kind() != reflect.Uint8
	case reflect.Struct:
		return slices.ContainsFunc(fields(v), func(f reflect.StructField) bool { return isLong(v.FieldByIndex(f.Index)) })
	default:
		return false
	}
}

func fields(v reflect.Value) []reflect.StructField {
	return slices.DeleteFunc(reflect.VisibleFields(v.Type()), func(f reflect.StructField) bool {
		return f.Anonymous || !f.IsExported() || f.Tag.Get("json") == "-"
	})
}

func (w *writer) value(v reflect.Value) error {
	switch {
	case !isLong(v):
		return w.whole(v, 0)
	case v.Kind() == reflect.Interface:
		return w.value(v.Elem())
	case v.Kind() == reflect.Slice:
		return w.list(v)
	default:
		return w.object(v)
	}
}

func (w *writer) list(v reflect.Value) error {
	for from, before := 0, "["; from < v.Len(); from, before = from+piece, "," {
		if !w.pause() {
			return job.ErrStopped
		}
		w.add(before)
		if err := w.whole(v.Slice(from, min(from+piece, v.Len())), len("[")); err != nil {
			return err
		}
	}
	w.add("]")
	return nil
}

func (w *writer) object(v reflect.Value) error {
	before := "{"
	for _, f := range fields(v) {
		field := v.FieldByIndex(f.Index)
		name, option, _ := strings.Cut(f.Tag.Get("json"), ",")
		if option == "omitempty" && (field.IsZero() || field.Kind() == reflect.Slice && field.Len() == 0) {
			continue
		}
		quote := map[string]string{"string": `"`}[option]
		w.add(before + `"` + cmp.Or(name, f.Name) + `":` + quote)
		if err := w.value(field); err != nil {
			return err
		}
		w.add(quote)
		before = ","
	}
	w.add("}")
	return nil
}
