// Package training is one run: a level, a bot, a seed and a history, advanced
// move by move. The window, the browser and the terminal all train through it.
package training

import (
	"math/rand/v2"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// A seed's random streams. The agent has stream 0.
const (
	botStream = iota + 1
	humanStream
	testStream
)

// MemoryLimit is a soft limit for the Go runtime, in bytes, under which a run at
// the limit of states fits in 512 MB. With none, the heap grows to twice what is
// in use.
const MemoryLimit = 384 << 20

// Run is a bot learning a level. Read its fields; change them by its methods.
type Run struct {
	// Level is as its file has it. World is the map now in force, and is a new
	// pointer after each change.
	Level levels.Level
	World *world.World
	Seed  uint64
	Kind  learner.Kind
	// Mind is the agent's table, settings and last update.
	Mind *learner.Mind
	// Bot and Human are two games in progress, so neither disturbs the other.
	Bot, Human *mdp.Game
	History    History
	// HumanEpisodes counts the games that a person has finished.
	HumanEpisodes int

	// maps are the level's, where a crowd shares them.
	maps   []func() *world.World
	agent  learner.Agent
	length length
	lastBy Chooser
	// nextChange is the move after which the map next changes, if it ever does.
	nextChange int
	// intervened is whether anything but the seed has shaped the run.
	intervened bool
}

// Begin starts a run on the level's own recipe, with any changes.
func Begin(level levels.Level, changes levels.Recipe, seed uint64) (*Run, error) {
	w := world.New(level.OnMap(0))
	plan, err := PlanOn(w, level.Bot, changes)
	if err != nil {
		return nil, err
	}
	return start(level, w, plan, seed), nil
}

// New starts a run on a level that passes Check.
func New(level levels.Level, plan Plan, seed uint64) (*Run, error) {
	if err := plan.Check(); err != nil {
		return nil, err
	}
	return start(level, world.New(level.OnMap(0)), plan, seed), nil
}

// start begins a plan that passes Check, on one of a level's maps.
func start(level levels.Level, w *world.World, plan Plan, seed uint64) *Run {
	r := &Run{Seed: seed, length: length{episodes: plan.Episodes}}
	r.Kind, _ = learner.KindNamed(plan.Agent)
	r.schedule(level, 0)
	r.enter(w.For(seed), learner.NewRand(seed, botStream), learner.NewRand(seed, humanStream))
	r.newAgent(plan.Settings)
	r.History.begin(r.Mind)
	return r
}

// reseed gives the bot other dice from here on, to see how else its run might go.
func (r *Run) reseed(seed uint64) {
	r.Seed, r.Mind.Rand, r.Bot.Dice = seed, learner.NewRand(seed, 0), learner.NewRand(seed, botStream)
}

// enter begins both games on a map.
func (r *Run) enter(w *world.World, botDice, humanDice learner.Rand) {
	r.World, r.lastBy = w, Nobody
	r.Bot, r.Human = r.World.NewGame(botDice), r.World.ForHuman().NewGame(humanDice)
	r.Human.Last.Guest = true
}

// newAgent makes an agent for the world. It is told which moves are legal, and has
// zeros in the rows that no move is ever made from.
func (r *Run) newAgent(settings learner.Settings) {
	states, actions := r.World.Size()
	agent, err := r.Kind.New(states, actions, settings, r.Seed)
	if err != nil {
		panic(err) // the settings are a plan's that passed Check
	}
	r.agent, r.Mind = agent, agent.Mind()
	for state := range states {
		for action := range actions {
			if !r.World.Legal(state, action) {
				r.Mind.Forbid(state, action)
			} else if !r.World.Playable(state) {
				r.Mind.Assign(state, action, 0)
			}
		}
	}
}

func (r *Run) setRow(state int, row []float64) {
	for action, value := range row {
		r.Mind.Assign(state, action, value)
	}
}

// Plan returns the agent, settings and length that the run now has.
func (r *Run) Plan() Plan {
	return Plan{Agent: r.Kind.Name, Settings: r.Mind.Settings, Episodes: r.length.episodes}
}

// Episodes returns how many games the bot has finished.
func (r *Run) Episodes() int { return r.History.Episodes }

// Steps returns how many moves the bot has made.
func (r *Run) Steps() int { return r.History.Steps + r.History.OtherSteps + r.Bot.Steps }

// TotalReward returns the sum of what all those moves paid.
func (r *Run) TotalReward() float64 { return r.History.Return + r.History.OtherReturn + r.Bot.Return }

// Fresh reports whether nobody has played yet.
func (r *Run) Fresh() bool { return r.Steps() == 0 && !r.intervened }

// Intervened reports whether a person has taught the bot, or changed it under way,
// so that its plan and seed alone would not give this run again.
func (r *Run) Intervened() bool { return r.intervened }

// Optimistic reports whether the bot began by expecting what no move can beat.
func (r *Run) Optimistic() bool {
	return r.Mind.Settings.Initial >= Optimism(r.World, r.Mind.Settings.Gamma)
}

// PickSeed returns the given seed, or without one a seed that is short enough to
// read out to a class.
func PickSeed(given *uint64) uint64 {
	if given != nil {
		return *given
	}
	return rand.Uint64N(100_000)
}
