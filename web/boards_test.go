//go:build browsers && !js

// The modes that are played on a map need no pointer either: its moves and its cursor have names.

package main

import (
	"fmt"
	"testing"

	"github.com/qmaze/qmaze/game/teach/puzzle"
)

var wayThroughTheMaze = []string{"Move Right", "Move Right", "Move Down", "Move Down", "Move Down", "Move Right", "Move Down"}

func TestTheMazeIsWonByName(t *testing.T) {
	v := newReader(t)
	v.activate("Move Down")
	v.hear("Row 1, column 0")
	v.activate("Move Right", "Move Up", "Move Left")
	v.hear("Row 0, column 0")
	v.activate(wayThroughTheMaze...)
	v.hear("You reached the gem")
}

func TestARoundOfARaceIsWonByName(t *testing.T) {
	v := newReader(t)
	v.activate("Menu", "Race")
	v.await(control("Move Right") + " !== null")
	v.look()
	// All at once, since the rival does not wait for a slow machine.
	clicks := ""
	for _, name := range wayThroughTheMaze {
		clicks += control(name) + ".click(), "
	}
	v.eval("[" + clicks + "]")
	v.hear("You won round 1")
}

func TestACellIsPaintedByName(t *testing.T) {
	v := newReader(t)
	v.activate("Menu", "Edit this level", "Paint gem")
	v.activate("Cursor Down") // which only shows the cursor, at the top left
	v.activate("Cursor Down", "Cursor Right", "Cursor Up", "Use it here")
	v.activate("Play", "Move Right")
	v.hear("You reached the gem")
}

func TestTheFirstPuzzleIsSolvedByName(t *testing.T) {
	v := newReader(t)
	v.activate("Puzzles", "Puzzle "+puzzle.All()[0].ID)
	// The scolding goes two cells left of the start, in front of the small gem.
	v.activate("Cursor Left", "Cursor Left", "Use it here", "Go")
	v.hear(fmt.Sprintf("%d of %[1]d home", puzzle.CrowdSize))
}
