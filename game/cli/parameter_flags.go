//go:build !js

package cli

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/qmaze/qmaze/learner"
)

// parameterFlags has a flag for each of the learner's parameters: --alpha, --gamma and so
// on. T is the type of a flag's value, which is one number or a list of them.
//
// The library kong finds flags in the fields of a struct. That struct is built here as the
// program starts, so that a parameter which is added to the learner gets a flag by itself.
type parameterFlags[T any] struct {
	// Plugins is kong's list of further structs to find flags in. It holds one thing:
	// a pointer to the struct that was built.
	kong.Plugins
}

func newParameterFlags[T any]() parameterFlags[T] {
	var fields []reflect.StructField
	for _, parameter := range learner.Parameters() {
		help := parameter.Help + agentsUsing(parameter)
		tag := fmt.Sprintf(`name:%q placeholder:"X" help:%q`, flagName(parameter), help)
		fields = append(fields, reflect.StructField{
			Name: fieldName(parameter),
			Type: reflect.TypeFor[T](),
			Tag:  reflect.StructTag(tag),
		})
	}
	flags := reflect.New(reflect.StructOf(fields))
	return parameterFlags[T]{Plugins: kong.Plugins{flags.Interface()}}
}

// value returns what the command line gave for a parameter, or the zero T.
func (f parameterFlags[T]) value(parameter learner.Parameter) T {
	flags := reflect.ValueOf(f.Plugins[0]).Elem()
	return flags.FieldByName(fieldName(parameter)).Interface().(T)
}

// fieldName names a parameter's field. It begins with a capital, or kong could not set it.
func fieldName(parameter learner.Parameter) string { return strings.ToUpper(parameter.Name) }

// flagName returns a parameter's flag without its dashes, such as "alpha-hold".
func flagName(parameter learner.Parameter) string {
	return strings.ReplaceAll(parameter.Name, "_", "-")
}

// parameterOfFlag returns the parameter that a flag's name stands for, and whether there is one.
func parameterOfFlag(name string) (learner.Parameter, bool) {
	return learner.ParameterNamed(strings.ReplaceAll(name, "-", "_"))
}

// agentsUsing returns a sentence of help that names the agents which use a parameter, or
// those which do not if they are fewer. It is empty if every agent uses the parameter.
func agentsUsing(parameter learner.Parameter) string {
	var users, others []string
	for _, kind := range learner.Kinds() {
		if parameter.UsedBy(kind) {
			users = append(users, kind.Name)
		} else {
			others = append(others, kind.Name)
		}
	}
	switch {
	case len(others) == 0:
		return ""
	case len(others) < len(users):
		return " Not for " + strings.Join(others, ", ") + "."
	default:
		return " For " + strings.Join(users, ", ") + "."
	}
}
