package workspace

import (
	"cmp"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// Trial is the bots that Watch shows in place of the level's own, which they leave
// alone. They are not stored, as their Setup makes them again.
type Trial struct {
	*training.Experiment
	Setup scene.Experiment

	w        *Workspace
	followed *training.Run
}

func newTrial(w *Workspace, level levels.Level, setup scene.Experiment) (*Trial, error) {
	level, err := onIce(level, setup.SuccessRate)
	if err = cmp.Or(err, setup.Check()); err != nil {
		return nil, err
	}
	bots, err := training.NewExperiment(level, setup.Plan, setup.Pair, setup.Seed, setup.Size)
	return &Trial{Experiment: bots, Setup: setup, w: w}, err
}

// Trial returns the crowd or the pair that is on show, or nil.
func (w *Workspace) Trial() *Trial { return w.trial }

// TrialSetup returns the setup of the trial that is on show, or else that of the
// level's own bot as a crowd of one.
func (w *Workspace) TrialSetup() scene.Experiment {
	if t := w.Scene().Experiment; t != nil {
		return *t
	}
	return scene.Experiment{Plan: w.run.Plan(), Seed: w.run.Seed, Size: 1, SuccessRate: w.run.Level.SuccessRate}
}

// SetTrial starts new bots in Watch, and has them catch up to the setup's game. They
// last until the level or the mode changes. One bot alone is the level's own.
func (w *Workspace) SetTrial(setup scene.Experiment) error {
	if setup.Size == 1 && setup.Pair == nil {
		w.WatchTheBot()
		return nil
	}
	trial, err := newTrial(w, w.run.Level, setup)
	if err == nil {
		w.watch(trial, nil, setup.PlayedEpisodes)
	}
	return err
}

// OpenPair sets what is on show against another agent, on the same settings and
// seeds, for a whole run.
func (w *Workspace) OpenPair() error {
	setup := w.TrialSetup()
	setup.Pair, setup.PlayedEpisodes = cmp.Or(setup.Pair, &training.Contrast{Agent: OtherAgent(setup.Agent)}), setup.Length()
	return w.SetTrial(setup)
}

// OpenRulePair sets a term that can be read against Q-learning, from their first move.
func (w *Workspace) OpenRulePair(term string) error {
	w.HandBack()
	setup := w.TrialSetup()
	setup.Plan = w.rulePlan(term)
	setup.Pair = &training.Contrast{Agent: "q"}
	setup.PlayedEpisodes = 0
	return w.SetTrial(setup)
}

// OtherAgent is the agent that another is set against until the player picks one.
func OtherAgent(name string) string {
	if name == "q" {
		return "sarsa"
	}
	return "q"
}

// OpenCliffPair sets 30 Q-learners against 30 of SARSA on The Cliff, just as the
// book has it. The seed is fixed so that a whole class sees the same thing.
func (w *Workspace) OpenCliffPair() error {
	cliff, _ := levels.Builtin("cliff")
	plan := must(training.PlanFor(cliff, levels.Recipe{Agent: "q"}))
	w.Open("cliff", Watch)
	return w.SetTrial(scene.Experiment{Plan: plan, Seed: 1, Size: 30, Pair: &training.Contrast{Agent: "sarsa"}, SuccessRate: cliff.SuccessRate, PlayedEpisodes: plan.Episodes})
}

// Followed returns the bot whose table is on show, or nil.
func (t *Trial) Followed() *training.Run { return t.followed }

// Follow changes it.
func (t *Trial) Follow(bot *training.Run) {
	t.followed = bot
	t.w.revision++
}

// SameGames reports whether the second bots learn from the first ones' moves.
func (t *Trial) SameGames() bool { return t.Setup.Pair != nil && t.Setup.Pair.SameEpisodes }

// Teach makes the player's move, for one pair that shares its games.
func (t *Trial) Teach(action int) training.PlayedMove {
	t.Pairs[0].Play(action)
	t.w.revision++
	return t.Sides[0][0].Last()
}

func (t *Trial) train(moves, games int) bool {
	t.w.revision++
	return t.Train(moves, games)
}

func (t *Trial) age() int { return t.Episodes() }

func (t *Trial) width() int { return len(t.Sides) * t.Setup.Size }
