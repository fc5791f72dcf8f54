package checker_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/teach/checker/student"
	"github.com/qmaze/qmaze/internal/testkit"
)

// These tests are of correct programs whose traces look like those of some mistake.

const (
	corridorLength = 6
	corridorGoal   = corridorLength - 1
	corridorGamma  = 0.9
)

// corridorProgram is Q-learning in a corridor, where action 0 goes left and 1 goes right.
type corridorProgram struct {
	q       [corridorLength][2]float64
	alpha   float64
	gamma   float64
	epsilon float64
	random  *rand.Rand
	log     strings.Builder
	moves   int
}

func newCorridorProgram() *corridorProgram {
	p := &corridorProgram{alpha: 0.01, gamma: corridorGamma, epsilon: 0.3, random: rand.New(rand.NewPCG(1, 2))}
	p.log.WriteString(header)
	return p
}

func (p *corridorProgram) choose(state int) int {
	row := p.q[state][:]
	if p.random.Float64() < p.epsilon || row[0] == row[1] {
		return p.random.IntN(2)
	}
	return slices.Index(row, slices.Max(row))
}

// learn makes a move and logs its update. The goal's values stay 0, so it needs no test for the end.
func (p *corridorProgram) learn(state, action int, isAtLimit bool) (next int) {
	next = max(0, state+2*action-1)
	p.moves++
	reward := 0.0
	if next == corridorGoal {
		reward = 1
	}
	p.q[state][action] += p.alpha * (reward + p.gamma*slices.Max(p.q[next][:]) - p.q[state][action])
	fmt.Fprintf(&p.log, "%d,%d,%v,%d,%v,%v\n", state, action, reward, next, next == corridorGoal || isAtLimit, p.q[state][action])
	return next
}

// play plays games, and logs a step limit as a termination.
func (p *corridorProgram) play(games, stepLimit int) {
	for range games {
		state := 0
		for step := 1; step <= stepLimit && state != corridorGoal; step++ {
			state = p.learn(state, p.choose(state), step == stepLimit)
		}
	}
}

func (p *corridorProgram) check(stated checker.Stated) *checker.Replay {
	return testkit.Must(tables.CheckTrace("a.csv", strings.NewReader(p.log.String()), nil, stated, nil))
}

// watchedCorridor returns what Watch writes of games in which each move goes right. The update is
// stored by a function of the test's.
func watchedCorridor(store func(q *[corridorLength]float64, game, state int, target float64)) *corridorProgram {
	p := &corridorProgram{}
	p.log.WriteString("state,action,reward,next_state,terminated,q,truncated,first\n")
	var q [corridorLength]float64
	for state := range q {
		fmt.Fprintf(&p.log, "%d,0,,,,0\n", state)
	}
	for game := range 100 {
		for state := range corridorGoal {
			ends := state+1 == corridorGoal
			reward := 0.0
			target := corridorGamma * q[state+1]
			if ends {
				reward = 1
				target = reward
			}
			store(&q, game, state, target)
			fmt.Fprintf(&p.log, "%d,0,%v,%d,%v,%v,0,%v\n", state, reward, state+1, ends, q[state], state == 0)
			fmt.Fprintf(&p.log, "%d,0,,,,%v\n", corridorGoal, q[corridorGoal])
		}
	}
	return p
}

func TestValuesInATerminalStateAreBlamedOnlyIfFirstMovesDoNotLearn(t *testing.T) {
	keepsValueOfGoal := watchedCorridor(func(q *[corridorLength]float64, _, state int, target float64) {
		q[state] += 0.1 * (target - q[state])
		q[corridorGoal] = q[corridorGoal-1]
	})
	if r := keepsValueOfGoal.check(checker.Stated{}); r.Verdict != checker.Pass {
		t.Error(r.Judgement)
	}
	dropsReset := watchedCorridor(func(q *[corridorLength]float64, game, state int, target float64) {
		if state == 0 && game > 0 {
			state = corridorGoal
		}
		q[state] += 0.1 * (target - q[state])
	})
	if r := dropsReset.check(checker.Stated{}); !slices.Equal(ids(r.Findings), []string{checker.WrongEntry}) {
		t.Error(r.Judgement)
	}
}

const noStepLimit = 1 << 30

func TestAStepLimitLoggedAsAnEndingNeedsNoLevel(t *testing.T) {
	p := newCorridorProgram()
	p.play(500, 12)
	if r := p.check(checker.Stated{Agent: "q"}); r.Verdict != checker.Pass {
		t.Error(r.Judgement)
	}
}

func TestASweepOfEveryEntryIsNotAStuckState(t *testing.T) {
	p := newCorridorProgram()
	for range 200 {
		for state := range corridorGoal {
			p.learn(state, 0, false)
			p.learn(state, 1, false)
		}
	}
	if r := p.check(checker.Stated{}); r.Verdict == checker.Fail {
		t.Error(r.Judgement)
	}
}

func TestALogOfPlanningDoesNotRuleOutDyna(t *testing.T) {
	p := newCorridorProgram()
	for range 100 {
		p.play(1, noStepLimit)
		for range 30 {
			p.learn(p.random.IntN(corridorGoal), p.random.IntN(2), false)
		}
	}
	if r := p.check(checker.Stated{Agent: "dyna-q"}); r.Verdict == checker.Fail {
		t.Error(r.Judgement)
	}
}

func TestRunsThatCompareEpsilonsAreNotAReversedTest(t *testing.T) {
	p := newCorridorProgram()
	for _, epsilon := range []float64{0.1, 1} {
		p.q = [corridorLength][2]float64{}
		p.epsilon = epsilon
		p.play(600, noStepLimit)
	}
	if r := p.check(checker.Stated{}); r.Verdict == checker.Fail {
		t.Error(r.Judgement)
	}
}

// failsOnlyAsAnAgent checks a program that may be meant, but is not the textbook's Q-learning.
func failsOnlyAsAnAgent(t *testing.T, check func(checker.Stated) *checker.Replay, finding string) {
	t.Helper()
	if r := check(checker.Stated{}); r.Verdict != checker.Unclear || len(r.Notes) == 0 {
		t.Errorf("with no agent: %v", r.Judgement)
	}
	if r := check(checker.Stated{Agent: "q"}); !slices.Equal(ids(r.Findings), []string{finding}) {
		t.Errorf("as Q-learning: %v", r.Judgement)
	}
}

func TestAProgramMayRaiseEpsilon(t *testing.T) {
	log := logOf("lake-slippery", student.Loop{Quirks: "reversed", Initial: 0.5}, 1)
	check := func(stated checker.Stated) *checker.Replay { return checkText("lake-slippery", log, stated) }
	failsOnlyAsAnAgent(t, check, checker.EpsilonReversed)
}

func TestTwoPlayersMayShareATable(t *testing.T) {
	p := newCorridorProgram()
	p.alpha = 0.1
	p.gamma = -p.gamma // whoever reaches the goal wins, so what is good for the next player is bad for this one
	p.epsilon = 1
	p.play(300, noStepLimit)
	failsOnlyAsAnAgent(t, p.check, checker.WrongArithmetic)
}

func TestTheStatedAlphaMayBeLoweredInALaterStretch(t *testing.T) {
	p := newCorridorProgram()
	p.alpha = 0.001
	p.epsilon = 1
	const linesOfAStretch = 200_000
	for p.moves < linesOfAStretch {
		p.play(1, noStepLimit)
	}
	p.alpha = 0.0005
	p.play(1000, noStepLimit)
	if r := p.check(checker.Stated{Alpha: new(0.001)}); r.Verdict != checker.Pass {
		t.Error(r.Judgement)
	}
}

func TestAProgramMayMinimiseCosts(t *testing.T) {
	p := newCorridorProgram()
	p.alpha = 0.1
	p.play(300, noStepLimit)
	// With every reward and value negated, the maximum becomes the minimum.
	var log strings.Builder
	log.WriteString(header)
	for _, move := range p.check(checker.Stated{}).Moves {
		fmt.Fprintf(&log, "%d,%d,%v,%d,%v,%v\n", move.State, move.Action, -move.Reward, move.Next, move.Terminated, -move.Q)
	}
	r := testkit.Must(tables.CheckTrace("a.csv", strings.NewReader(log.String()), nil, checker.Stated{Agent: "q"}, nil))
	if r.Verdict != checker.Unclear {
		t.Error(r.Judgement)
	}
}
