//go:build !js

package cli

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/qmaze/qmaze/learner"
)

// decimal reads a whole number in base 10. The library's own reader takes 010
// for 8.
func decimal(ctx *kong.DecodeContext, target reflect.Value) error {
	token, err := ctx.Scan.PopValue("number")
	if err != nil {
		return err
	}
	text := strings.ReplaceAll(fmt.Sprint(token.Value), "_", "")
	if target.CanUint() {
		n, err := strconv.ParseUint(text, 10, 64)
		if target.SetUint(n); err != nil {
			return fmt.Errorf("%.40q is not a whole number of 0 or more", text)
		}
		return nil
	}
	n, err := strconv.Atoi(text)
	if target.SetInt(int64(n)); err != nil {
		return fmt.Errorf("%.40q is not a whole number", text)
	}
	return nil
}

// numbers is a flag's list of values, which may begin with a minus.
type numbers []float64

func (n *numbers) Decode(ctx *kong.DecodeContext) error {
	var list string
	if err := ctx.Scan.PopValueInto("list", &list); err != nil {
		return err
	}
	for text := range strings.SplitSeq(list, ",") {
		value, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		if err != nil {
			return fmt.Errorf("%.40q is not a number", text)
		}
		*n = append(*n, value)
	}
	return nil
}

// fileName is a flag that names one file.
type fileName string

func (f *fileName) Decode(ctx *kong.DecodeContext) error {
	var name string
	if err := ctx.Scan.PopValueInto("file", &name); err != nil {
		return err
	}
	switch {
	case name == "" || strings.HasPrefix(name, "-"):
		return fmt.Errorf("it needs a file's name, and got %.40q; for a file of that name, write ./ before it", name)
	case *f != "":
		return fmt.Errorf("it takes one file, and is given both %s and %s", *f, name)
	}
	*f = fileName(name)
	return nil
}

// parameterFlags has a flag for each of the learner's parameters, of type T.
type parameterFlags[T any] struct{ kong.Plugins }

func newParameterFlags[T any]() parameterFlags[T] {
	var fields []reflect.StructField
	for i, p := range learner.Parameters() {
		tag := fmt.Sprintf(`name:%q placeholder:"X" help:%q`, flagName(p), p.Help+usersOf(p))
		fields = append(fields, reflect.StructField{Name: fmt.Sprint("P", i), Type: reflect.TypeFor[T](), Tag: reflect.StructTag(tag)})
	}
	return parameterFlags[T]{kong.Plugins{reflect.New(reflect.StructOf(fields)).Interface()}}
}

// value returns the flag for the ith parameter.
func (f parameterFlags[T]) value(i int) T {
	return reflect.ValueOf(f.Plugins[0]).Elem().Field(i).Interface().(T)
}

func flagName(p learner.Parameter) string { return strings.ReplaceAll(p.Name, "_", "-") }

// usersOf names the agents that use a parameter, or that do not if those are fewer.
func usersOf(p learner.Parameter) string {
	names := map[bool][]string{}
	for _, kind := range learner.Kinds() {
		names[p.UsedBy(kind)] = append(names[p.UsedBy(kind)], kind.Name)
	}
	switch {
	case len(names[false]) == 0:
		return ""
	case len(names[false]) < len(names[true]):
		return " Not for " + strings.Join(names[false], ", ") + "."
	default:
		return " For " + strings.Join(names[true], ", ") + "."
	}
}
