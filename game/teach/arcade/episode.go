package arcade

import (
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/learner/mdp"
)

// stepsBetweenPauses is a few tens of microseconds of work.
const stepsBetweenPauses = 256

// episode is the record of one test game, which is kept as evidence.
type episode struct {
	bot *training.Run
	// states has the row of each move, and actions what the bot did there.
	states, actions []int
	// lost is whether it ended by the rules, as in a crash, and not by running out of time.
	lost bool
	// metThinRow is whether it came to a row that the bot had never or hardly tried.
	metThinRow bool
	// pay is the sum of its positive rewards, and idlePay that of those whose move scored nothing.
	pay, idlePay float64
}

// recordEpisode plays the first of a bot's test games.
func recordEpisode(bot *training.Run, pause job.Pause) (*episode, error) {
	e := &episode{bot: bot}
	test := e.begin()
	game := test.Game
	for !test.Over() {
		e.states = append(e.states, game.State)
		if bot.Mind.VisitsTo(game.State) <= training.FewTries {
			e.metThinRow = true
		}
		scoreBefore := game.Score()
		test.Step()
		pay := max(game.Last.Reward, 0)
		e.pay += pay
		if game.Score() <= scoreBefore {
			e.idlePay += pay
		}
		if game.Steps%stepsBetweenPauses == 0 && !pause() {
			return nil, job.ErrStopped
		}
	}
	e.actions = game.Replay.Actions
	e.lost = game.Last.Terminated && !game.Won
	return e, nil
}

func (e *episode) begin() *training.TestEpisode {
	return training.NewTestEpisode(e.bot.World, e.bot.Mind.Q, e.bot.Seed)
}

// moment is the point of an episode at which a move is to be chosen.
type moment struct {
	episode *episode
	// step counts the moves before it.
	step int
}

func (m moment) state() int { return m.episode.states[m.step] }

// replay plays the episode again, up to the moment.
func (m moment) replay() mdp.Simulation {
	simulation := m.episode.begin().Game.Simulation
	for _, action := range m.episode.actions[:m.step] {
		simulation.Step(action)
	}
	return simulation
}
