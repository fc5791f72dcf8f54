package workspace

import (
	"fmt"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

// Planning is a method that is given the rules. Watch shows it in place of the
// bot, which it leaves alone.
type Planning struct {
	*exact.Sweeper
	Setup scene.Planning
	// Changes is each sweep's largest, thinned as they mount.
	Changes []SweepChange

	w *Workspace
	// run never moves. It gives the board and the referee their world and their γ.
	run *training.Run
}

// SweepChange is the largest change in one sweep.
type SweepChange struct {
	Sweep  int
	Change float64
}

func newPlanning(w *Workspace, level levels.Level, setup scene.Planning) (*Planning, error) {
	if setup.Map < 0 || setup.Map >= level.MapCount() {
		return nil, fmt.Errorf("its level has no map %d", setup.Map+1)
	}
	level.Grid, level.Changes = level.OnMap(setup.Map).Grid, nil
	level, err := onIce(level, setup.SuccessRate)
	if err != nil {
		return nil, err
	}
	run, err := training.Begin(level, levels.Recipe{Agent: "q", Values: levels.Values{"gamma": setup.Gamma}}, 0)
	if err != nil {
		return nil, err
	}
	for method := range exact.PolicyIteration + 1 {
		if method.String() == setup.Method {
			return &Planning{Sweeper: exact.NewSweeper(run.World, method, setup.Gamma), Setup: setup, w: w, run: run}, nil
		}
	}
	return nil, fmt.Errorf("there is no planning method %.30q", setup.Method)
}

// Planning returns the method that is on show, or nil.
func (w *Workspace) Planning() *Planning { return w.planning }

// PlanningSetup returns the setup of a method, on the map, the γ and the ice that are
// on show.
func (w *Workspace) PlanningSetup(method exact.Method) scene.Planning {
	shown := w.Shown()
	setup := scene.Planning{Method: method.String(), Gamma: shown.Mind.Settings.Gamma, SuccessRate: shown.Level.SuccessRate, Map: shown.MapIndex()}
	if w.planning != nil {
		setup.Map = w.planning.Setup.Map
	}
	return setup
}

// SetPlanning starts a method in Watch.
func (w *Workspace) SetPlanning(setup scene.Planning) error {
	planning, err := newPlanning(w, w.run.Level, setup)
	if err == nil {
		w.watch(nil, planning, 0)
		w.Playback.Halt()
	}
	return err
}

// train backs up so many states. To a planning method, the end is where it settles.
func (p *Planning) train(backups, sweeps int) (reached bool) {
	p.w.revision++
	for ; backups > 0 && !reached; backups-- {
		before := p.Sweeps
		p.Step()
		if last := len(p.Changes) - 1; p.Sweeps > before && (last < 0 || p.Sweeps > p.Changes[last].Sweep*101/100) {
			p.Changes = append(p.Changes, SweepChange{p.Sweeps, p.LargestChange})
		}
		reached = p.Done || sweeps == toTheEnd && p.Settled || sweeps > 0 && p.Sweeps >= sweeps
	}
	return reached
}

func (p *Planning) age() int { return p.Sweeps }

func (*Planning) width() int { return 1 }
