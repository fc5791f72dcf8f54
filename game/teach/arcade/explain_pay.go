package arcade

import (
	"slices"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// This file has the check of what a bot is paid for.

// wellPaid finds rewards that ask for something other than the score.
func (q *inquiry) wellPaid() (*Finding, error) {
	setsAnOption := func(dial Dial) bool { return q.challenge.hasOption(dial.Name) }
	bestPayScores := q.ideal != nil && q.ideal.score >= q.target
	if bestPayScores || !slices.ContainsFunc(q.challenge.Dials, setsAnOption) {
		return nil, nil
	}
	finding := &Finding{Kind: WellPaid, Title: say.Text("I do what you pay for.")}
	rival, err := q.rivalScore()
	if err != nil {
		return nil, err
	}
	paid := q.mean(func(r report) float64 { return r.final().Return })
	if rival.Mean >= q.target && paid > rival.Return {
		finding.Line = say.Text("We are paid %s a game, for %s. A bot that gets %s would be paid only %s.",
			world.ScoreText(paid), q.phrase(q.result.Score), q.phrase(rival.Mean), world.ScoreText(rival.Return))
		return finding, nil
	}

	if rival.Mean >= q.target && paid == rival.Return {
		finding.Line = say.Text("We are paid the same for %s as a bot would be for %s. So why should we try?", q.phrase(q.result.Score), q.phrase(rival.Mean))
		return finding, nil
	}

	pay := q.mean(func(r report) float64 { return r.episode.pay })
	idlePay := q.mean(func(r report) float64 { return r.episode.idlePay })
	if idlePay > pay/2 {
		finding.Line = say.Text("%s of what we earn comes from moves that score nothing.", words.Percent(idlePay/pay))
		return finding, nil
	}
	return nil, nil
}

// rivalScore trains one bot by the challenge's answer, and tests it under the player's rewards.
func (q *inquiry) rivalScore() (training.Score, error) {
	c := q.challenge
	crowd, err := training.NewCrowd(c.LevelFor(c.Answer), c.PlanFor(c.Answer), Seed, 1)
	if err != nil {
		return training.Score{}, err
	}
	rival := crowd.NewBot(Seed)
	_, err = trainAndScore(rival, c.Answer.Moves, q.pause)
	if err != nil {
		return training.Score{}, err
	}
	rules := c.LevelFor(q.result.Design).Rules
	rules.Senses = c.Answer.Senses
	return training.ScoreTable(world.New(rules), rival.Mind.Q, Seed, training.TestGames, q.pause)
}
