// Package training is one run: a level, a bot, a seed and a history, advanced step by
// step. The window, the browser and the terminal all train through it. Start with
// [Run], and then play.go, which holds the one path from a move to an agent's Learn.
package training

import (
	"math/rand/v2"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// A seed gives several independent streams of random numbers, called dice here. The agent,
// the bot's episodes, a person's episodes and test episodes each have their own. So a
// person's episode, or a test, never changes how the bot's own episodes go.
const (
	botStream = learner.AgentStream + 1 + iota
	humanStream
	testStream
)

// MemoryLimit is a soft limit for the Go runtime, in bytes, under which a run on a level
// with the most states allowed fits in 512 MB. Without a limit, the heap grows to twice what
// is in use.
const MemoryLimit = 384 << 20

// Run is a bot learning a level. Read its fields freely, and change them through its methods.
//
// The bot is what a player sees: an agent, which is the learning algorithm, together with
// the episodes that it plays. An episode is also called a game, and a step a move.
type Run struct {
	// Level is as its file has it. It may schedule other maps to replace the first after so many
	// steps.
	Level levels.Level
	// World is the map now in force. It is a new pointer after each change.
	World *world.World
	Seed  uint64
	// Kind is the bot's learning rule.
	Kind learner.Kind
	// Mind is the agent's table, settings and last update.
	Mind *learner.Mind
	// Bot is the bot's episode in progress.
	Bot *mdp.Game
	// Human is a person's episode in progress. The bot learns from both.
	Human   *mdp.Game
	History History
	// HumanEpisodes counts the episodes that a person has finished.
	HumanEpisodes int

	agent learner.Agent
	// maps gives the world of each of the level's maps, which the bots of a [Crowd] share.
	// It is nil for a bot on its own.
	maps []func() *world.World
	// stopping is what decides when the run has trained enough.
	stopping stopping
	// lastBy is who chose the latest move.
	lastBy Chooser
	// nextChange is the step after which the map next changes, or math.MaxInt.
	nextChange int
	// intervened is whether anything but the plan and the seed has shaped the run.
	intervened bool
}

// Begin starts a run with the agent and settings that the level recommends (its recipe).
// Any that are stated in changes override those.
func Begin(level levels.Level, changes levels.Recipe, seed uint64) (*Run, error) {
	w := world.New(level.OnMap(world.FirstMap))
	plan, err := PlanOn(w, level.Bot, changes)
	if err != nil {
		return nil, err
	}
	return start(level, w, plan, seed), nil
}

// New starts a run by a plan, on a level that has passed its Check.
func New(level levels.Level, plan Plan, seed uint64) (*Run, error) {
	if err := plan.Check(); err != nil {
		return nil, err
	}
	return start(level, world.New(level.OnMap(world.FirstMap)), plan, seed), nil
}

// start begins a plan that has passed its Check, in the world of one of a level's maps.
func start(level levels.Level, w *world.World, plan Plan, seed uint64) *Run {
	r := &Run{Seed: seed, stopping: stopping{episodes: plan.Episodes}}
	r.Kind, _ = learner.KindNamed(plan.Agent) // Check has found it
	r.setSchedule(level, 0)                   // no steps have been taken
	// ForSeed matters only to a world that is drawn afresh for each run, as the bandit is.
	r.enter(w.ForSeed(seed), learner.NewRand(seed, botStream), learner.NewRand(seed, humanStream))
	r.newAgent(plan.Settings)
	r.History.begin(r.Mind)
	return r
}

// reseed gives the bot other dice from here on, to see how else its run might go.
func (r *Run) reseed(seed uint64) {
	r.Seed = seed
	r.Mind.Rand = learner.NewRand(seed, learner.AgentStream)
	r.Bot.Dice = learner.NewRand(seed, botStream)
}

// enter begins the bot's episode and the person's in a world.
func (r *Run) enter(w *world.World, botDice, humanDice learner.Rand) {
	r.World = w
	r.stopping.quietNeeded = quietNeededIn(w)
	r.lastBy = Nobody
	r.Bot = w.NewGame(botDice)
	// ForHuman is w itself, unless a person may play the opponent and so make any legal reply.
	r.Human = w.ForHuman().NewGame(humanDice)
	r.Human.Last.Guest = true // tells the agent that these moves are not its own; Step never clears it
}

// newAgent makes an agent for the world. It is told which actions are legal, and has zeros
// in the rows of terminal states, which are those that are not Playable.
func (r *Run) newAgent(settings learner.Settings) {
	states, actions := r.World.Size()
	agent, err := r.Kind.New(states, actions, settings, r.Seed)
	if err != nil {
		panic(err) // the settings have passed Check
	}
	r.agent = agent
	r.Mind = agent.Mind()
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

// Plan returns the agent, settings and length that the run now has.
func (r *Run) Plan() Plan {
	return Plan{Agent: r.Kind.Name, Settings: r.Mind.Settings, Episodes: r.stopping.episodes}
}

// Episodes returns how many episodes the bot has finished.
func (r *Run) Episodes() int { return r.History.Episodes }

// Steps returns how many steps the bot has taken, in finished episodes or not.
func (r *Run) Steps() int { return r.History.Steps + r.History.OtherSteps + r.Bot.Steps }

// TotalReward returns the sum of what all those steps paid.
func (r *Run) TotalReward() float64 { return r.History.Return + r.History.OtherReturn + r.Bot.Return }

// Fresh reports whether nobody has played yet.
func (r *Run) Fresh() bool { return r.Steps() == 0 && !r.intervened }

// Intervened reports whether a person has taught the bot, or changed it under way,
// so that its plan and seed alone would not give this run again.
func (r *Run) Intervened() bool { return r.intervened }

// Optimistic reports whether the bot began with values that no move can beat. Without a Model
// that is not known.
func (r *Run) Optimistic() bool {
	return r.World.HasModel() && r.Mind.Settings.Initial >= Optimism(r.World, r.Mind.Settings.Gamma)
}

// PickSeed returns the given seed. Without one, it picks a seed that is short enough
// to read out to a class.
func PickSeed(given *uint64) uint64 {
	if given != nil {
		return *given
	}
	return rand.Uint64N(100_000)
}
