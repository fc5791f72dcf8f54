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
)

// piece is how many elements are written at once: a millisecond's worth, in a browser.
const piece = 512

// Write appends a value's JSON. It calls pause between the pieces of each long
// list, and gives up with pause's error.
func Write(to *bytes.Buffer, value any, pause func() error) error {
	return writer{to, pause}.value(reflect.ValueOf(value))
}

type writer struct {
	*bytes.Buffer
	pause func() error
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

func (w writer) value(v reflect.Value) error {
	switch {
	case !isLong(v):
		text, err := json.Marshal(v.Interface())
		w.Write(text)
		return err
	case v.Kind() == reflect.Interface:
		return w.value(v.Elem())
	case v.Kind() == reflect.Slice:
		return w.list(v)
	default:
		return w.object(v)
	}
}

func (w writer) list(v reflect.Value) error {
	for from, before := 0, "["; from < v.Len(); from, before = from+piece, "," {
		text, err := json.Marshal(v.Slice(from, min(from+piece, v.Len())).Interface())
		if err = cmp.Or(err, w.pause()); err != nil {
			return err
		}
		w.WriteString(before)
		w.Write(text[1 : len(text)-1])
	}
	return w.WriteByte(']')
}

func (w writer) object(v reflect.Value) error {
	before := "{"
	for _, f := range fields(v) {
		field := v.FieldByIndex(f.Index)
		name, option, _ := strings.Cut(f.Tag.Get("json"), ",")
		if option == "omitempty" && (field.IsZero() || field.Kind() == reflect.Slice && field.Len() == 0) {
			continue
		}
		quote := map[string]string{"string": `"`}[option]
		w.WriteString(before + `"` + cmp.Or(name, f.Name) + `":` + quote)
		if err := w.value(field); err != nil {
			return err
		}
		w.WriteString(quote)
		before = ","
	}
	return w.WriteByte('}')
}
