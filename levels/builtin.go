package levels

import (
	"embed"
	"slices"
)

//go:embed builtin
var builtinFiles embed.FS

// Group is some built-in levels that teach one topic.
type Group struct {
	Title string
	// About is the topic in a sentence.
	About string
	// Names are those of the levels' files in builtin/, without .toml.
	Names []string
}

// Groups lists the built-in levels by topic, in the order that a player meets them.
func Groups() []Group {
	return []Group{
		{
			Title: "First steps",
			About: "Value spreads back from the goal, one move at a time.",
			Names: []string{"maze", "lake", "small-gridworld", "windy"},
		},
		{
			Title: "In the dark",
			About: "What is never tried is never learned.",
			Names: []string{"dark-room", "back-door", "lake8", "catacombs"},
		},
		{
			Title: "Risk",
			About: "When moves can go astray, the short way is not always the best.",
			Names: []string{"two-ways", "lake-slippery", "four-by-three", "cliff", "bridge", "lake8-slippery"},
		},
		{
			Title: "What you reward",
			About: "The rewards and γ decide what the bot wants, whatever you meant.",
			Names: []string{"discount", "coins", "toll-gate", "gridworld", "race-track"},
		},
		{
			Title: "Keys, portals and fares",
			About: "A state is more than a place, and near is not what it seems.",
			Names: []string{"locked-door", "portals", "two-keys", "taxi"},
		},
		{
			Title: "Plans and changes",
			About: "A bot that remembers learns fast, until the map changes.",
			Names: []string{"dyna-maze", "blocking-maze", "shortcut-maze"},
		},
		{
			Title: "Beyond the grid",
			About: "A state need not be a place: it can be a hand of cards, or nothing at all.",
			Names: []string{"bandit", "blackjack", "tic-tac-toe", "random-walk", "maximization-bias", "gambler", "kings-moves"},
		},
	}
}

// BuiltinNames lists the built-in levels in the order of [Groups].
func BuiltinNames() []string {
	var names []string
	for _, group := range Groups() {
		names = append(names, group.Names...)
	}
	return names
}

// Builtin returns a built-in level, if there is one of that name.
func Builtin(name string) (Level, bool) {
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
