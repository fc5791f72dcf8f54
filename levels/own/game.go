package own

import (
	"fmt"
	"math"
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// game is the [world.Game] of a [World].
type game struct {
	World
	stop    func(error)
	actions []world.Action
	senses  []world.Sense
	// allParts are those of a state that leaves no sense out, which is what the Model is over.
	allParts []world.Part
	// tabulated is the Model written out, or nil if there is none.
	tabulated *mdp.Tabulated
}

func newGame(w World, stop func(error)) *game {
	g := &game{World: w, stop: stop, actions: actionsOf(w.Actions)}
	for _, part := range w.Parts {
		g.senses = append(g.senses, part.sense())
	}
	return g
}

// prepare checks the rules and any Model, writes that out, and tries the game.
func (g *game) prepare(rules world.Rules) error {
	if err := rules.Check(); err != nil {
		return err
	}
	description := world.Describe(rules)
	g.allParts = description.Parts()
	if g.Model != nil {
		if err := checkModel(g.Model, description); err != nil {
			return err
		}
		g.tabulated = mdp.Tabulate(g.Model)
	}
	if g.World.Begin == nil {
		g.World.Begin = func(dice *learner.Rand) Game { return newSampled(g.tabulated, description, *dice) }
		return nil
	}
	return g.try(description)
}

func (g *game) Actions() []world.Action { return g.actions }
func (g *game) Senses() []world.Sense   { return g.senses }

// ModelOver implements [world.FullyKnown].
func (g *game) ModelOver(parts []world.Part) mdp.Model {
	alike := func(a, b world.Part) bool { return a.Name == b.Name && a.Size == b.Size }
	if g.tabulated == nil || !slices.EqualFunc(parts, g.allParts, alike) {
		return nil
	}
	return g.tabulated
}

func (g *game) Begin(dice *learner.Rand) world.Episode { return g.begin(dice) }

func (g *game) begin(dice *learner.Rand) *Episode {
	e := &Episode{Game: g.World.Begin(dice), game: g}
	if e.Game == nil {
		g.stopf("Begin returned nil; it must return a new game")
	}
	e.observe()
	e.Before = slices.Clone(e.Now)
	return e
}

func (g *game) stopf(format string, args ...any) { g.stop(g.mistake(fmt.Errorf(format, args...))) }

// realTimeGame is a game that is also [world.RealTime].
type realTimeGame struct{ *game }

func (g realTimeGame) Pace() world.Pace {
	return world.Pace{StepsPerSecond: g.StepsPerSecond, Idle: g.Idle, Holds: true, StarScores: g.Stars}
}

// Episode is the [world.Episode] round a user's Game, which checks all that the Game says. Its
// exported fields are for reading only.
type Episode struct {
	Game Game
	// Now has the value of each part, and Before what it was before the latest step.
	Now, Before []float64

	game  *game
	score float64
}

// Step implements [world.Episode].
func (e *Episode) Step(action int) mdp.Result {
	result := e.Game.Step(action)
	if !isReward(result.Reward) {
		e.game.stopf("Step gave a reward of %v; it must be a number within ±%d", result.Reward, world.MaxReward)
	}
	if result.Won {
		result.Terminated = true
	}
	e.score += result.Reward
	e.Before, e.Now = e.Now, e.Before
	e.observe()
	return result
}

func isReward(x float64) bool { return math.Abs(x) <= world.MaxReward } // false for NaN too

// observe fills in Now.
func (e *Episode) observe() {
	values := e.Game.Observe()
	parts := e.game.Parts
	if len(values) != len(parts) {
		e.game.stopf("Observe returned a list of %d, and Parts is a list of %d", len(values), len(parts))
	}
	for i, value := range values {
		part := &parts[i]
		if math.IsNaN(value) || math.IsInf(value, 0) {
			e.game.stopf("Observe gave %v for the part %q; it must be a finite number", value, part.Name)
		}
		if part.Size > 0 && (value < 0 || value >= float64(part.Size) || value != math.Trunc(value)) {
			e.game.stopf("Observe gave %v for the part %q; with a Size of %d it must be a whole number from 0 to %d",
				value, part.Name, part.Size, part.Size-1)
		}
	}
	e.Now = append(e.Now[:0], values...)
}

// Read implements [world.Episode].
func (e *Episode) Read(sense int) float64 { return e.Now[sense] }

// Score implements [world.Episode]. It is the sum of the rewards.
func (e *Episode) Score() float64 { return e.score }

// IsRange reports whether a part is a range, and so has values between those of two steps.
func (e *Episode) IsRange(part int) bool { return e.game.senses[part].IsRange() }
