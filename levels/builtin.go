package levels

import (
	"embed"
	"slices"
)

//go:embed builtin
var builtinFiles embed.FS

// BuiltinNames lists the built-in levels in the order of [Groups].
func BuiltinNames() []string {
	var names []string
	for _, group := range Groups() {
		names = append(names, group.Names...)
	}
	return names
}

// First returns the name of the level that a newcomer begins with.
func First() string { return Groups()[0].Names[0] }

// Builtin returns a built-in level, or one that was given to [Add], if there is one of that name.
func Builtin(name string) (Level, bool) {
	for _, level := range added() {
		if level.Mechanics.ID() == name {
			return level, true
		}
	}
	if !slices.Contains(BuiltinNames(), name) {
		return Level{}, false
	}
	// ParseDraft skips the search for a path to a goal, which the tests have made.
	level, err := ParseDraft(builtinText(name+".toml"), name)
	if err != nil {
		panic(err) // the tests open every built-in file
	}
	return level, true
}

// builtinText returns the text of a file in builtin/, which must exist.
func builtinText(fileName string) string {
	text, err := builtinFiles.ReadFile("builtin/" + fileName)
	if err != nil {
		panic(err)
	}
	return string(text)
}

// gymnasiumLevels holds, for some of Gymnasium's environments, the built-in level that has the same rules
// as that environment has by default.
var gymnasiumLevels = map[string]string{
	"FrozenLake-v1":    "lake-slippery",
	"FrozenLake8x8-v1": "lake8-slippery",
	"CliffWalking-v0":  "cliff",
	"CliffWalking-v1":  "cliff",
	"Taxi-v3":          "taxi",
	"Taxi-v4":          "taxi",
	"Blackjack-v1":     "blackjack",
}

// GymnasiumLevel returns the name of the built-in level for an environment's ID in Gymnasium, or "".
func GymnasiumLevel(id string) string { return gymnasiumLevels[id] }
