package levels

import (
	"fmt"

	"github.com/qmaze/qmaze/learner"
)

// MaxEpisodes is the most games that a run may be asked for.
const MaxEpisodes = 1_000_000_000

const maxPractice = 100

// Recipe is the [bot] table of a level file, or the same as flags. A nil field
// is left to the next in line: flags, then the level, then the untuned choice.
type Recipe struct {
	Agent        *string  `toml:"agent,omitempty"`
	Alpha        *float64 `toml:"alpha,omitempty"`
	AlphaHold    *float64 `toml:"alpha_hold,omitempty"`
	Gamma        *float64 `toml:"gamma,omitempty"`
	Epsilon      *float64 `toml:"epsilon,omitempty"`
	EpsilonMin   *float64 `toml:"epsilon_min,omitempty"`
	EpsilonDecay *float64 `toml:"epsilon_decay,omitempty"`
	Initial      *float64 `toml:"initial,omitempty"`
	Lambda       *float64 `toml:"lambda,omitempty"`
	Planning     *int     `toml:"planning,omitempty"`
	Practice     *int     `toml:"practice,omitempty"`
	Episodes     *int     `toml:"episodes,omitempty"`
}

// Plan is a recipe with every choice made.
type Plan struct {
	Agent    string           `json:"agent"`
	Settings learner.Settings `json:"settings"`
	// Episodes is how many games to train for. At 0 the length is chosen from
	// the level's size and what the bot sees.
	Episodes int `json:"episodes"`
	// Practice is how many practice moves follow each move of a game, on a level
	// where the bot has seen chance.
	Practice int `json:"practice,omitempty"`
}

// Plan settles how a bot is to learn the level.
func (l Level) Plan(flags Recipe) (Plan, error) {
	gamma := FarSightedGamma(l.Rules)
	take(&gamma, l.Bot.Gamma)
	take(&gamma, flags.Gamma)
	plan := Untuned(l.Rules, gamma).With(l.Bot).With(flags)
	return plan, plan.Check()
}

// With returns the plan with a recipe's choices in place of its own.
func (p Plan) With(r Recipe) Plan {
	s := &p.Settings
	if r.Alpha != nil {
		s.AlphaHold, p.Practice = 0, 0 // whoever states α expects the textbook's loop
	}
	if r.Epsilon != nil {
		s.EpsilonMin = min(s.EpsilonMin, *r.Epsilon)
	}
	if r.EpsilonMin != nil {
		s.Epsilon = max(s.Epsilon, min(1, *r.EpsilonMin))
	}
	take(&p.Agent, r.Agent)
	take(&p.Episodes, r.Episodes)
	take(&p.Practice, r.Practice)
	take(&s.Alpha, r.Alpha)
	take(&s.AlphaHold, r.AlphaHold)
	take(&s.Gamma, r.Gamma)
	take(&s.Epsilon, r.Epsilon)
	take(&s.EpsilonMin, r.EpsilonMin)
	take(&s.EpsilonDecay, r.EpsilonDecay)
	take(&s.Initial, r.Initial)
	take(&s.Lambda, r.Lambda)
	take(&s.Planning, r.Planning)
	return p
}

// Check names the first choice that is out of range.
func (p Plan) Check() error {
	if _, err := learner.KindNamed(p.Agent); err != nil {
		return err
	}
	if p.Episodes < 0 || p.Episodes > MaxEpisodes {
		return fmt.Errorf("episodes is %d; it must be from 0 to %d", p.Episodes, MaxEpisodes)
	}
	if p.Practice < 0 || p.Practice > maxPractice {
		return fmt.Errorf("practice is %d; it must be from 0 to %d", p.Practice, maxPractice)
	}
	return p.Settings.Check()
}

func take[T any](to, from *T) {
	if from != nil {
		*to = *from
	}
}
