package levels

import (
	"embed"
	"slices"
)

//go:embed builtin
var builtinFiles embed.FS

// Group is some built-in levels on one theme.
type Group struct {
	Title, About string
	Names        []string
}

// Groups lists the built-in levels by theme, in the campaign's order.
func Groups() []Group {
	return []Group{
		{"First steps", "Value spreads back from the goal, one move at a time.", []string{"maze", "lake", "small-gridworld", "windy"}},
		{"In the dark", "What is never tried is never learned.", []string{"dark-room", "back-door", "lake8", "catacombs"}},
		{"Risk", "When moves can go astray, the short way is not always the best.", []string{"two-ways", "lake-slippery", "four-by-three", "cliff", "bridge", "lake8-slippery"}},
		{"What you reward", "The rewards and γ decide what the bot wants, whatever you meant.", []string{"discount", "coins", "toll-gate", "gridworld", "race-track"}},
		{"Keys, portals and fares", "A state is more than a place, and near is not what it seems.", []string{"locked-door", "portals", "two-keys", "taxi"}},
		{"Plans and changes", "A bot that remembers learns fast, until the map changes.", []string{"dyna-maze", "blocking-maze", "shortcut-maze"}},
		{"Beyond the grid", "A state need not be a place: it can be a hand of cards, or nothing at all.", []string{"bandit", "blackjack", "tic-tac-toe", "random-walk", "maximization-bias", "gambler"}},
	}
}

// BuiltinNames lists the built-in levels in the campaign's order.
func BuiltinNames() (names []string) {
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

// GymnasiumLevel returns the name of the built-in level that is one of Gymnasium's
// environments as it comes, or "".
func GymnasiumLevel(id string) string {
	return map[string]string{
		"FrozenLake-v1": "lake-slippery", "FrozenLake8x8-v1": "lake8-slippery",
		"CliffWalking-v0": "cliff", "CliffWalking-v1": "cliff", "Taxi-v3": "taxi", "Taxi-v4": "taxi", "Blackjack-v1": "blackjack",
	}[id]
}
