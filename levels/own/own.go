// Package own makes a world of a user's own from a short description: its game, and the parts of
// a state. docs/go.md is the tutorial, and game/cli gives such a world the window and the commands.
package own

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// World describes a game. It needs a Name, Actions, Parts, and Begin or a Model.
type World struct {
	// Name is what commands and files call it, in small letters, digits and hyphens.
	Name string
	// Title is what the player reads. Left out, it is made from the Name.
	Title string
	// Hint is a sentence that tells the player what to do.
	Hint string

	// Actions names each action. One whose last word is left, down, right or up gets that arrow key.
	Actions []string
	// Parts are the numbers that a bot is told. Together they pick a row of its table.
	Parts []Part
	// Begin starts a new game. All chance must come from the dice, which the game may keep,
	// because a game is saved and replayed as its seed and its actions.
	Begin func(dice *learner.Rand) Game
	// Model lists every outcome, which brings true values, perfect play and planning. Its states
	// are numbered as the Parts are, the first the most significant. With no Begin, it is the game too.
	Model mdp.Model

	// MaxSteps cuts a game short. Left out, it is 100.
	MaxSteps int
	// Endless means that no game is won, so only the score counts.
	Endless bool
	// StepsPerSecond, if above 0, makes a person play in real time.
	StepsPerSecond float64
	// Idle is the action that is taken in real time while no key is down.
	Idle int
	// Stars are the scores that earn a person one, two and three stars in real time.
	Stars [3]float64

	// Settings replace a bot's defaults. They have the keys of a level's [bot] table, such as "gamma".
	Settings map[string]float64
	// Episodes is how many games a bot trains for. Left out, it has a budget of moves.
	Episodes int
}

// Game is one game in progress.
type Game interface {
	// Step takes an action, by its place in the World's Actions.
	Step(action int) mdp.Result
	// Observe returns the present value of each of the World's Parts.
	Observe() []float64
}

// Part is one number that a bot is told. It has a Size, or else a range.
type Part struct {
	// Name is one word in small letters, by which --senses picks it.
	Name string

	// Size is how many values it has. They are the whole numbers from 0.
	Size int
	// Labels may name each of those values.
	Labels []string

	// Low and High are the ends of a range. A value beyond them joins the outer bin.
	Low, High float64
	// Bins is how many equal pieces the range is cut into. Left out, it is 10.
	Bins int
}

// usualBins makes a table of two ranges 100 rows, which a bot fills in seconds and a player can take in.
const usualBins = 10

// Rules checks the description, and returns the world's rules.
//
// Some mistakes show only in the middle of a game, where no error can be returned. Those are
// given to stop, which must not return.
func (w World) Rules(stop func(error)) (world.Rules, error) {
	if err := w.check(); err != nil {
		return world.Rules{}, w.mistake(err)
	}
	g := newGame(w, stop)
	var played world.Game = g
	if w.StepsPerSecond != 0 {
		played = realTimeGame{g}
	}
	rules := world.Rules{
		Mechanics:   world.Sensing{Name: w.Name, New: func(world.Options) world.Game { return played }},
		Senses:      world.Picks{},
		SuccessRate: 1,
		MaxSteps:    w.MaxSteps,
		Endless:     w.Endless,
	}
	for _, part := range w.Parts {
		rules.Senses = append(rules.Senses, world.Pick{Name: part.Name})
	}
	if err := g.prepare(rules); err != nil {
		return world.Rules{}, w.mistake(err)
	}
	return rules, nil
}

// Heading returns the Title, or else the Name as a player would write it.
func (w World) Heading() string { return cmp.Or(w.Title, titleOf(w.Name)) }

// titleOf turns "wind-speed" into "Wind speed".
func titleOf(name string) string {
	spaced := strings.NewReplacer("-", " ", "_", " ").Replace(name)
	first, size := utf8.DecodeRuneInString(spaced)
	return string(unicode.ToUpper(first)) + spaced[size:]
}

func (p Part) sense() world.Sense {
	sense := world.Sense{Name: p.Name, Title: titleOf(p.Name), Size: p.Size, Labels: p.Labels, Low: p.Low, High: p.High}
	if sense.IsRange() {
		sense.Bins = cmp.Or(p.Bins, usualBins)
	}
	return sense
}

// actionsOf gives each action a symbol. If any two would be the same, all go by their numbers.
func actionsOf(names []string) []world.Action {
	var actions []world.Action
	symbols := map[string]bool{}
	for _, name := range names {
		action := actionNamed(name)
		actions = append(actions, action)
		symbols[action.Symbol] = true
	}
	if len(symbols) < len(actions) {
		for i := range actions {
			actions[i].Symbol = strconv.Itoa(i)
		}
	}
	return actions
}

// actionNamed returns an action whose symbol is an arrow, or else its initial. That is a small
// letter, as a capital would be its key, and might take the place of one of the window's own.
func actionNamed(name string) world.Action {
	words := strings.Fields(strings.ToLower(name))
	for direction := range world.Directions {
		if strings.EqualFold(words[len(words)-1], world.DirectionName(direction)) {
			action := world.StepAction(direction)
			action.Name = name
			return action
		}
	}
	initial, _ := utf8.DecodeRuneInString(words[0])
	return world.NewAction(name, string(initial))
}
