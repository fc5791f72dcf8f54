// Package training is one run: a level, a bot, a seed and a history, advanced
// move by move. The window, the browser and the terminal all train through it.
package training

import (
	"math/rand/v2"

	"github.com/qmaze/qmaze/game/world"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// A seed's random streams. The agent has stream 0.
const (
	botStream = iota + 1
	humanStream
	demoStream
	hikeStream
	drillStream
)

// Chooser is who picked a move, and how.
type Chooser uint8

// The choosers. Nobody stands before the first move.
const (
	Nobody Chooser = iota
	Explored
	Exploited
	Human
)

// Step is a move as it happened.
type Step struct {
	learner.Move
	By Chooser
	In Activity
	// Direction is the way that the move really went.
	Direction int
}

// Slipped reports whether the move went another way than intended.
func (s Step) Slipped() bool { return s.Direction != s.Action }

// Run is a bot learning a level. Read its fields; change them by its methods.
type Run struct {
	Level levels.Level
	World *world.World
	Seed  uint64
	Kind  learner.Kind
	// Mind is the agent's table, settings and last update.
	Mind *learner.Mind
	// Bot and Human are two games in progress, so neither disturbs the other.
	Bot, Human *world.Game
	History    History
	// Taught counts the games that a person has finished.
	Taught int

	agent    learner.Agent
	episodes int
	// practiceRatio is the plan's Practice.
	practiceRatio int
	practice      practice
	// lastBy made the latest move, in lastGame.
	lastBy   Chooser
	lastGame *world.Game
	// quiet counts the games since a move last changed a value.
	quiet int
	// since is how the totals stood when the level, or γ, last changed.
	since Totals
	// steered is whether anything but the seed has shaped the run.
	steered bool
}

// Begin starts a run on the level's own recipe, with any changes.
func Begin(level levels.Level, changes levels.Recipe, seed uint64) (*Run, error) {
	plan, err := level.Plan(changes)
	if err != nil {
		return nil, err
	}
	return New(level, plan, seed)
}

// New starts a run on a level that passes Check.
func New(level levels.Level, plan levels.Plan, seed uint64) (*Run, error) {
	if err := plan.Check(); err != nil {
		return nil, err
	}
	kind, err := learner.KindNamed(plan.Agent)
	if err != nil {
		return nil, err
	}
	agent, err := learner.New(plan.Agent, len(level.Tiles), world.Actions, plan.Settings, seed)
	if err != nil {
		return nil, err
	}
	r := &Run{Seed: seed, Kind: kind, Mind: agent.Mind(), agent: agent, episodes: plan.Episodes, practiceRatio: plan.Practice}
	r.enter(level, learner.NewRand(seed, botStream), learner.NewRand(seed, humanStream))
	r.History.begin(r.Mind)
	r.cool()
	return r, nil
}

// enter begins every game on a level, and zeroes the rows that no move is ever
// made from.
func (r *Run) enter(level levels.Level, botDice, humanDice learner.Rand) {
	r.Level, r.World = level, world.New(level.Rules)
	r.Bot, r.Human = r.World.NewGame(botDice), r.World.NewGame(humanDice)
	r.practice.enter(r.World, r.Seed)
	r.lastBy, r.lastGame = Nobody, r.Bot
	for state, tile := range level.Tiles {
		for action := 0; action < world.Actions && !tile.Standable(); action++ {
			r.Mind.Assign(state, action, 0)
		}
	}
}

// Plan returns the agent, settings and length that the run now has.
func (r *Run) Plan() levels.Plan {
	return levels.Plan{Agent: r.Kind.Name, Settings: r.Mind.Settings, Episodes: r.episodes, Practice: r.practiceRatio}
}

// Games returns how many games the bot has finished.
func (r *Run) Games() int { return r.History.Games }

// Moves returns how many moves the bot has made, in games and in practice.
func (r *Run) Moves() int { return r.History.Moves + r.Bot.Moves + r.PracticeMoves() }

// Last returns the move that Mind.Last came from.
func (r *Run) Last() Step {
	step := Step{Move: r.lastGame.Last, By: r.lastBy, Direction: r.lastGame.Direction}
	switch r.lastGame {
	case r.practice.hike:
		step.In = Hiking
	case r.practice.drill:
		step.In = Drilling
	}
	return step
}

// Fresh reports whether nobody has played yet.
func (r *Run) Fresh() bool { return r.Moves() == 0 && !r.steered }

// Optimistic reports whether the table began with values that no move can beat.
func (r *Run) Optimistic() bool {
	return r.Mind.Settings.Initial >= levels.Untuned(r.Level.Rules, r.Mind.Settings.Gamma).Settings.Initial
}

// Won reports whether a move reached a goal.
func (r *Run) Won(move learner.Move) bool { return r.World.Tiles[move.Next] == world.Goal }

// Step lets the bot make one move.
func (r *Run) Step() { r.Train(1, func() bool { return false }) }

// StepBest lets the bot make one move without exploring. It still learns.
func (r *Run) StepBest() {
	if r.move(r.Bot, r.Mind.Exploit(r.Bot.State), Exploited) {
		r.endGame()
	}
}

// Play makes a person's move, which the bot learns from as from its own.
func (r *Run) Play(action int) {
	r.steered = true
	if r.move(r.Human, action, Human) {
		r.Taught++
		r.Human.Reset()
	}
}

// Abandon gives up the bot's game in progress. Its moves still count.
func (r *Run) Abandon() {
	r.History.Moves += r.Bot.Moves
	r.Bot.Reset()
	r.cool()
}

// Steered reports whether a person has taught the bot, or changed it under way,
// so that its plan and seed alone would not give this run again.
func (r *Run) Steered() bool { return r.steered }

// move is the one path from a move to Learn. It reports whether the game ended.
func (r *Run) move(game *world.Game, action int, by Chooser) (over bool) {
	r.lastBy, r.lastGame = by, game
	move := game.Step(action)
	r.agent.Learn(move)
	if r.quiet > 0 && changed(&r.Mind.Last) {
		r.quiet = 0
	}
	if !move.Over() {
		return false
	}
	r.Mind.NoteEnding(move)
	return true
}

// endGame follows the last move of one of the bot's games.
func (r *Run) endGame() {
	r.quiet++
	r.Mind.NextGame()
	r.History.add(r.Bot, r.Won(r.Bot.Last), r.Mind)
	r.grantPractice(r.Bot.Moves)
	r.cool()
	r.Bot.Reset()
}

func chooser(explored bool) Chooser {
	if explored {
		return Explored
	}
	return Exploited
}

// Train lets the bot make up to so many moves. It stops early, and reports
// true, when done holds; done is asked only between games.
func (r *Run) Train(moves int, done func() bool) bool {
	if r.Bot.Moves == 0 && done() {
		return true
	}
	for moves > 0 {
		if owed := min(moves, r.practice.Owed); owed > 0 {
			r.practise(owed)
			moves -= owed
			continue
		}
		moves--
		if action, explored := r.agent.Act(r.Bot.State); r.move(r.Bot, action, chooser(explored)) {
			if r.endGame(); done() {
				return true
			}
		}
	}
	return false
}

// Reached returns a condition for Train: that the bot has played so many games.
func (r *Run) Reached(games int) func() bool { return func() bool { return r.Games() >= games } }

// Finish trains until done holds. A pause, if given, is called every few
// hundred moves; once it returns false, so does Finish.
func (r *Run) Finish(done func() bool, pause func() bool) bool {
	for finished := false; !finished; {
		finished = r.Train(256, done)
		if pause != nil && !pause() {
			return finished
		}
	}
	return true
}

// PickSeed returns the given seed, or without one a seed that is short enough to
// read out to a class.
func PickSeed(given *uint64) uint64 {
	if given != nil {
		return *given
	}
	return rand.Uint64N(100_000)
}
