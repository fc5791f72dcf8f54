package planning

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

// methodIDs are how a scene names the methods.
var methodIDs = []string{
	exact.PolicyEvaluation: scene.PolicyEvaluation,
	exact.ValueIteration:   scene.ValueIteration,
	exact.PolicyIteration:  scene.PolicyIteration,
}

// sweeps is a method under way, as a subject of playback.
type sweeps struct {
	*exact.Sweeper
	// run never moves. It gives the board its world.
	run *training.Run
	// setup is the scene that it opened from, and behind is whether it has yet to get that far.
	setup  scene.Plan
	behind bool
	// steps counts those since the last whole sweep.
	steps int
	// changes is each sweep's largest, against the sweep, thinned as they mount.
	changes []ui.Point
}

// Start returns the scene of a method that has yet to begin. It has the map, the γ and the ice of
// the level's bot, unless another scene that is on show has its own.
func Start(method exact.Method, run *training.Run, onShow scene.Scene) scene.Scene {
	plan := scene.Plan{Method: methodIDs[method], Gamma: run.Mind.Settings.Gamma, SuccessRate: run.Level.SuccessRate, Map: run.MapIndex()}
	plan.Partner = run.Level.Partner
	plan.Senses = run.Level.Senses
	plan.Seed = new(run.Seed)
	if other := onShow.Planning; other != nil {
		plan.Gamma = other.Gamma
		plan.SuccessRate = other.SuccessRate
		plan.Map = other.Map
		plan.Partner = other.Partner
		plan.Senses = other.Senses
		plan.Seed = other.Seed
	} else if crowd := onShow.Experiment; crowd != nil {
		plan.Gamma = crowd.Settings.Gamma
		plan.SuccessRate = crowd.SuccessRate
	}
	return scene.Scene{Mode: scene.Planning, Planning: &plan}
}

// newSweeps returns a method at its start. The seed stands in if the setup has none.
func newSweeps(level levels.Level, setup *scene.Plan, seed uint64) (*sweeps, error) {
	if setup == nil {
		return nil, errors.New("it names no planning method")
	}
	method := slices.Index(methodIDs, setup.Method)
	if method < 0 {
		return nil, fmt.Errorf("there is no planning method %.30q", setup.Method)
	}
	if setup.Map < 0 || setup.Map >= level.MapCount() {
		return nil, fmt.Errorf("its level has no map %d", setup.Map+1)
	}
	level.Rules = level.OnMap(setup.Map)
	level.SuccessRate = setup.SuccessRate
	level.Partner = cmp.Or(setup.Partner, level.Partner)
	if setup.Senses != nil {
		level.Senses = setup.Senses
	}
	if setup.Seed != nil {
		seed = *setup.Seed
	}
	if err := level.Check(); err != nil {
		return nil, err
	}
	run, err := training.Begin(level, levels.Recipe{Agent: "q", Values: levels.Values{"gamma": setup.Gamma}}, seed)
	if err != nil {
		return nil, err
	}
	if !run.World.HasModel() {
		return nil, exact.ErrNoModel
	}
	sweeper := exact.NewSweeper(run.World, exact.Method(method), setup.Gamma)
	return &sweeps{Sweeper: sweeper, run: run, setup: *setup, behind: true}, nil
}

// position returns how far it has come, or is on its way to.
func (s *sweeps) position() scene.Plan {
	position := s.setup
	if !s.behind {
		position.Sweeps = s.Sweeps
		position.Steps = s.steps
	}
	return position
}

// catchUp works towards the scene that it opened from, and reports whether it is there.
func (s *sweeps) catchUp(deadline time.Time) bool {
	const stepsPerLook = 128 // at the clock
	for i := 1; s.behind; i++ {
		there := s.Sweeps > s.setup.Sweeps || s.Sweeps == s.setup.Sweeps && s.steps >= s.setup.Steps
		if there || s.Done {
			s.behind = false
			break
		}
		s.step()
		if i%stepsPerLook == 0 && time.Now().After(deadline) {
			break
		}
	}
	return !s.behind
}

func (s *sweeps) step() {
	before := s.Sweeps
	s.Step()
	s.steps++
	if s.Sweeps == before {
		return
	}
	s.steps = 0
	const leastGrowth = 1.01 // of the count of sweeps, from one point of the chart to the next
	if len(s.changes) == 0 || float64(s.Sweeps) > leastGrowth*s.changes[len(s.changes)-1].X {
		s.changes = append(s.changes, ui.Point{X: float64(s.Sweeps), Y: s.LargestChange})
	}
}

// Train implements stage.Subject. To a planning method, the end is where it settles.
func (s *sweeps) Train(steps, sweeps int) (stopped bool) {
	for range steps {
		s.step()
		settled := sweeps == stage.ToTheEnd && s.Settled
		if s.Done || settled || sweeps > 0 && s.Sweeps >= sweeps {
			return true
		}
	}
	return false
}

// Age implements stage.Subject.
func (s *sweeps) Age() int { return s.Sweeps }

// Width implements stage.Subject.
func (*sweeps) Width() int { return 1 }
