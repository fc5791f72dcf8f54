package levels

import (
	"embed"
	"slices"
)

//go:embed builtin/*.toml
var builtinFiles embed.FS

// BuiltinNames lists the built-in levels in the campaign's order.
func BuiltinNames() []string {
	return []string{
		"maze", "lake", "two-ways", "dark-room", "lake-slippery", "four-by-three",
		"cliff", "windy", "back-door", "dyna-maze", "lake8", "lake8-slippery", "catacombs",
	}
}

// Builtin returns a built-in level, if there is one of that name.
func Builtin(name string) (Level, bool) {
	if !slices.Contains(BuiltinNames(), name) {
		return Level{}, false
	}
	text, err := builtinFiles.ReadFile("builtin/" + name + ".toml")
	if err != nil {
		panic(err) // the tests open every name
	}
	level, err := ParseDraft(string(text), name)
	if err != nil {
		panic(err)
	}
	return level, true
}
