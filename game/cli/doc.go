// Package cli holds the commands of Q-Maze: their flags, and what they print. It has no
// rules of any game. Built for a browser, it has no commands, and only opens the game.
// A [Program] is all of that with a user's own world or agents.
//
// Flags and printed text use the player's words: a "game" is an episode, a "move" is a step,
// and a "score" is an episode's undiscounted return.
package cli
