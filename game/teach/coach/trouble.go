package coach

import "github.com/qmaze/qmaze/internal/say"

// Trouble is something that keeps a bot from playing well. In the descriptions below, the
// true values are Q*, the optimal action values at the bot's γ.
type Trouble int

// The troubles: first the level's, then γ's, and then the bot's own.
const (
	// Healthy means that the coach has found no trouble.
	Healthy Trouble = iota

	// OutOfMoves means that the goal is further away than the step limit.
	OutOfMoves
	// FallingPays means that falling into a hole has a higher return than winning.
	FallingPays
	// NeverFinishes means that the rewards favour staying in the level over winning.
	NeverFinishes

	// NoLimit means that γ is 1 and some true values are infinite.
	NoLimit
	// WrongGamma means that the true values play poorly at this γ, and well at another.
	WrongGamma
	// NoClock means that good play depends on the steps left, which a state does not hold.
	NoClock

	// NoReplays means that an agent that learns only by planning has no planning steps.
	NoReplays
	// NoReward means that the bot has never won, so it has no value to spread.
	NoReward
	// GammaOne means that with no discount, wandering ties with heading for the goal.
	GammaOne
	// ShortMemory means that the agent's model keeps too few outcomes of a random step.
	ShortMemory
	// WrongAlpha means that α never falls, or falls too fast.
	WrongAlpha
	// WorsePath means that the bot has a path, and explores too little to find a better one.
	WorsePath
	// OwnExploring means that the agent's values include the effect of its exploring.
	OwnExploring
	// Loops means that the greedy policy still walks in circles.
	Loops
	// NeedsPlanning means that the model-based agent "planner" suits the level better than this
	// agent.
	NeedsPlanning
	// Unfinished means that the run was stopped before it had learned the level.
	Unfinished
	// FallsShort means that the bot has had all or much of the training that it would give
	// itself, and still plays worse than the true values, for no reason that the coach knows.
	FallsShort
	// TooManyRows means that most of the rows that the bot has met were hardly tried.
	TooManyRows
	// OwnRule means that the player wrote the update rule, so the coach cannot judge it.
	OwnRule
	// RanAway means that a value grew out of bounds or became NaN.
	RanAway
)

// Brief returns what the bot says of the trouble in its speech bubble, or "" for Healthy.
func (t Trouble) Brief() string {
	switch t {
	case OutOfMoves:
		return say.Text("I run out of moves before I can get there.")
	case FallingPays:
		return say.Text("With these rewards, falling in pays better than winning.")
	case NeverFinishes:
		return say.Text("With these rewards, it pays me never to finish.")
	case NoLimit:
		return say.Text("My values can grow for ever here.")
	case WrongGamma:
		return say.Text("With this γ, I weigh now against later in the wrong way.")
	case NoClock:
		return say.Text("I cannot see the clock, and here it matters.")
	case NoReplays:
		return say.Text("I learn only by replaying, and I get no replays.")
	case NoReward:
		return say.Text("I have never found a reward, so I have nothing to learn from.")
	case GammaOne:
		return say.Text("With γ at 1, I am in no hurry to get anywhere.")
	case ShortMemory:
		return say.Text("I remember too few tries to judge this ice.")
	case WrongAlpha:
		return say.Text("My α does not suit this place.")
	case WorsePath:
		return say.Text("I have found a way, but not the best one.")
	case OwnExploring:
		return say.Text("My own random moves keep me from the best way.")
	case Loops:
		return say.Text("Left to myself, I walk in circles.")
	case NeedsPlanning:
		return say.Text("A bot that plans would do better here than I do.")
	case Unfinished:
		return say.Text("I am not there yet. Give me more games!")
	case FallsShort:
		return say.Text("I have done all that I can, and I still fall short.")
	case TooManyRows:
		return say.Text("Most of my rows are still new to me.")
	case OwnRule:
		return say.Text("With your rule, I have not found the best way.")
	case RanAway:
		return say.Text("My values ran away, so I have stopped.")
	default:
		return ""
	}
}
