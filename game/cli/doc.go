// Package cli is the commands of Q-Maze, as a library: their flags and what they
// print. It holds no rules of any game. Built for a browser, it is only the window.
package cli
