//go:build browsers && !js

// Each mode can be finished by its named controls alone, with no key and no tap on the canvas.

package main

import (
	"fmt"
	"slices"
	"testing"
)

// newReader opens the game for someone who has only a screen reader.
func newReader(t *testing.T) visitor {
	b := newTab(t, 640, 400)
	b.open(host(t, built).URL, mazeGreeting)
	return b.visitor
}

func (v visitor) has(name string) bool { return v.eval(control(name)+" !== null") == "true" }

// gameIsOver is whether a control offers the next game.
const gameIsOver = `document.querySelector('#controls [aria-label="Next game"], #controls [aria-label="Play again"]') !== null`

// playOut makes the first of some moves that is on offer, again and again, until the game is over.
func (v visitor) playOut(moves ...string) {
	v.t.Helper()
	made := 0
	v.until("the end of the game", func() bool {
		v.look()
		if v.eval(gameIsOver) == "true" {
			return true
		}
		open := slices.IndexFunc(moves, v.has)
		if open >= 0 {
			v.eval("said.length = 0")
			v.activate(moves[open])
			v.await("said.length > 0")
			made++
		}
		return false
	})
	if made == 0 {
		v.t.Error("it was over before any move")
	}
}

func TestBlackjackAndTicTacToeArePlayedOutByName(t *testing.T) {
	v := newReader(t)
	v.activate("Levels", "Level blackjack")
	v.playOut("Hit")
	v.activate("Go on")
	v.await(control("Stick") + " !== null")

	v.activate("Levels", "Level tic-tac-toe")
	v.playOut("Middle", "Top left", "Top right", "Bottom left", "Bottom right", "Top", "Left", "Right", "Bottom")
}

func TestTheBotIsTrainedByNameAndASliderTakesEveryKey(t *testing.T) {
	v := newReader(t)
	v.activate("Watch", "Pace")
	speed := control("Speed")
	v.await(speed + " !== null")
	// A phone's screen reader sends such keys, with no position, to an element that may lack the focus.
	slide := func(key, stop string) {
		t.Helper()
		v.eval(fmt.Sprintf(`%s.dispatchEvent(new KeyboardEvent("keydown", { key: %q, bubbles: true }))`, speed, key))
		v.becomes(speed+".ariaValueNow", stop)
	}
	slide("Home", "0")
	slide("ArrowUp", "1")
	slide("ArrowDown", "0")
	slide("End", v.eval(speed+".ariaValueMax"))
	v.hear("wins in 7 moves: the best possible")
}

func TestAStepOfALessonIsFinishedByName(t *testing.T) {
	v := newReader(t)
	v.activate("Learn", "Move Right", "Move Left", "Move Down")
	v.hear("That number is called the state")
	v.activate("Next")
	v.hear("Somewhere, one move pays")
}
