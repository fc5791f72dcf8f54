package world

import (
	"maps"
	"slices"

	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/learner/mdp"
)

// Game is a world that has senses in place of states. It may also be [RealTime] or [FullyKnown].
type Game interface {
	// Actions describes each action. The caller must not change the list.
	Actions() []Action
	// Senses lists all that a bot could be told.
	Senses() []Sense
	// Begin starts an episode, as that of an [mdp.Simulator] does.
	Begin(dice *learner.Rand) Episode
}

// Episode is one game in progress. It may also be [Steered].
type Episode interface {
	// Step takes an action. Every action is legal.
	Step(action int) mdp.Result
	// Read returns the present reading of a sense, by its place in the world's list.
	Read(sense int) float64
	// Score returns the world's own count so far, such as the apples eaten. It need not be what
	// the rewards add up to.
	Score() float64
}

// FullyKnown is implemented by a [Game] that has a Model, if the bot senses enough.
type FullyKnown interface {
	// ModelOver returns the Model whose states have these parts, or nil if they leave out
	// something that matters.
	ModelOver(parts []Part) mdp.Model
}

// Sensing is the [Mechanics] of a [Game]. Its states are made of the senses that the Rules pick.
type Sensing struct {
	// Name serves as the ID.
	Name string
	// Unit is left empty if the score is the return.
	Unit    Unit
	Options []Option
	// New returns the game. It is given a value for every option.
	New func(Options) Game
}

// ID implements [Mechanics].
func (s Sensing) ID() string { return s.Name }

// Slips implements [Mechanics].
func (Sensing) Slips() bool { return false }

// Check implements [Mechanics].
func (s Sensing) Check(rules Rules) error { return checkLayout(s.NewLayout(rules)) }

// NewLayout implements [Mechanics].
func (s Sensing) NewLayout(rules Rules) Layout {
	game := s.New(rules.allOptions())
	layout := &sensedLayout{game: game, sensors: sensorsOf(game.Senses(), rules.Senses)}
	for _, sensor := range layout.sensors {
		layout.parts = append(layout.parts, sensor.part())
	}
	if len(layout.parts) == 0 {
		layout.parts = []Part{{Name: "nothing", Size: 1, Labels: []string{"sensed"}}}
	}
	known, ok := game.(FullyKnown)
	if !ok {
		return layout
	}
	model := known.ModelOver(layout.parts)
	if model == nil {
		return layout
	}
	return modelledLayout{sensedLayout: layout, model: model}
}

// sensedLayout is the [Layout] and the [mdp.Simulator] of a game with some senses.
type sensedLayout struct {
	game    Game
	sensors []Sensor
	parts   []Part
}

func (l *sensedLayout) Actions() []Action { return l.game.Actions() }
func (l *sensedLayout) Parts() []Part     { return l.parts }

func (l *sensedLayout) Begin(dice *learner.Rand) mdp.Simulation {
	return &sensedEpisode{episode: l.game.Begin(dice), sensors: l.sensors}
}

// modelledLayout is a sensedLayout that is also [Modelled].
type modelledLayout struct {
	*sensedLayout
	model mdp.Model
}

func (l modelledLayout) Model() mdp.Model { return l.model }

// sensedOf returns the layout of a [Sensing] world, or nil for any other.
func sensedOf(layout Layout) *sensedLayout {
	switch layout := layout.(type) {
	case *sensedLayout:
		return layout
	case modelledLayout:
		return layout.sensedLayout
	default:
		return nil
	}
}

// sensedEpisode is an episode, as a bot with some senses has it.
type sensedEpisode struct {
	episode Episode
	sensors []Sensor
}

func (e *sensedEpisode) Step(action int) mdp.Result { return e.episode.Step(action) }
func (e *sensedEpisode) Score() float64             { return e.episode.Score() }

// State takes each sense's value as one digit of a number, the first the most significant.
func (e *sensedEpisode) State() int {
	state := 0
	for i := range e.sensors {
		sensor := &e.sensors[i]
		state = state*sensor.Values + sensor.Value(e.episode)
	}
	return state
}

// EpisodeOf returns the whole game behind a simulation of a [Sensing] world, for reading only.
// It returns nil for any other, and for nil.
func EpisodeOf(simulation mdp.Simulation) Episode {
	sensed, ok := simulation.(*sensedEpisode)
	if !ok {
		return nil
	}
	return sensed.episode
}

// HasSenses reports whether the world is a [Sensing] one.
func (r Rules) HasSenses() bool {
	_, ok := r.Mechanics.(Sensing)
	return ok
}

// SenseList returns all the senses that the world has, picked or not.
func (r Rules) SenseList() []Sense {
	sensing, ok := r.Mechanics.(Sensing)
	if !ok {
		return nil
	}
	return sensing.New(r.allOptions()).Senses()
}

// Sensors returns the senses that are picked, in the order of the state's parts. The caller must
// not change the list.
func (d Description) Sensors() []Sensor {
	sensed := sensedOf(d.layout)
	if sensed == nil {
		return nil
	}
	return sensed.sensors
}

// Sense returns the state that these senses make of an episode, which may have been played with others.
func (d Description) Sense(episode Episode) int {
	sensed := sensedEpisode{episode: episode, sensors: d.Sensors()}
	return sensed.State()
}

// checkSensing checks the options and the senses, which only a [Sensing] world may have.
func (r Rules) checkSensing() error {
	if err := checkOptions(r.OptionList(), r.Options); err != nil {
		return err
	}
	if r.Senses != nil && !r.HasSenses() {
		return KeyErrorf("senses", "is for a world that has senses to choose from, such as snake; this one's states are fixed")
	}
	return checkPicks(r.SenseList(), r.Senses)
}

// sameSensing reports whether two sets of rules of one world have the same options and make the same states.
func (r Rules) sameSensing(other Rules) bool {
	return maps.Equal(r.allOptions(), other.allOptions()) &&
		slices.EqualFunc(sensorsOf(r.SenseList(), r.Senses), sensorsOf(other.SenseList(), other.Senses), alike)
}

// alike reports whether two sensors are of one sense, cut as finely.
func alike(a, b Sensor) bool { return a.Name == b.Name && a.Values == b.Values }
