package workspace

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

// WinsNeeded takes a match.
const WinsNeeded = 5

// roundsToLearn is how many rounds of training a newborn rival needs.
const roundsToLearn = 4

// HeadStart is how much a rival has trained before the first round.
type HeadStart int

// The head starts, from least to most.
const (
	Newborn HeadStart = iota
	Beginner
	Practised
	FullyTrained
)

// Winner is who took a round.
type Winner int

// The winners.
const (
	NobodyWon Winner = iota
	YouWon
	BotWon
)

// Round is one race. On an endless level its scores decide it.
type Round struct {
	Winner Winner
	// Games is how many the rival had played by its end.
	Games              int
	YouScore, BotScore float64
	// YouOut and BotOut mark who has finished without winning.
	YouOut, BotOut bool
}

// Phase is how far a round has come.
type Phase int

// The phases, in turn.
const (
	Preparing Phase = iota // the rival trains, and the player waits
	Ready                  // the player's first move starts the round
	Racing
	Decided
	Ended // somebody has taken the match
)

// Match is a person against a rival bot, which is not the level's own: it starts
// from a chosen age, and trains between rounds.
type Match struct {
	Rival     *training.Run
	HeadStart HeadStart
	Phase     Phase
	// Round is the one in hand, and Rounds those that have been decided.
	Round  Round
	Rounds []Round

	w *Workspace
	// length is how many games the rival plays between rounds.
	length   *job.Job[int]
	training *job.Job[bool]
}

// NewMatch returns a match against a newborn rival, on the level's own settings.
func (w *Workspace) NewMatch() *Match {
	m := &Match{w: w}
	m.Restart(Newborn)
	return m
}

// Restart begins again, with a new rival.
func (m *Match) Restart(headStart HeadStart) {
	m.training.Cancel()
	*m = Match{Rival: must(training.Begin(m.w.level, levels.Recipe{}, m.w.run.Seed)), HeadStart: headStart, w: m.w, length: m.length}
}

// Stop ends any work in progress.
func (m *Match) Stop() {
	m.length.Cancel()
	m.training.Cancel()
}

// Prepare gives the rival its head start, or its games between rounds, and reports
// whether it has had them.
func (m *Match) Prepare(deadline time.Time) bool {
	rival := m.Rival
	if len(m.Rounds) == 0 && m.HeadStart == Newborn {
		return true
	}
	if m.length == nil {
		m.length = job.New(func(pause exact.Pause) (int, error) { return trainingLength(rival, pause), nil })
	}
	if !m.length.Advance(deadline) {
		return false
	}
	if m.training == nil {
		games := m.length.Result
		done := rival.HasPlayed(rival.Episodes() + games)
		if len(m.Rounds) == 0 {
			done = [...]func() bool{Beginner: rival.HasPlayed(games), Practised: rival.HasPlayed(3 * games), FullyTrained: rival.Trained}[m.HeadStart]
		}
		m.training = job.New(func(pause exact.Pause) (bool, error) { return rival.TrainUntil(done, pause), nil })
	}
	return m.training.Advance(deadline)
}

// trainingLength is a round's share of the median games to mastery over three seeds.
// One alone can be fifty times the usual, and would make the second round hopeless.
func trainingLength(like *training.Run, pause exact.Pause) int {
	const unmeasured = 50                                      // for a level whose true values are not known
	like, _ = training.New(like.Level, like.Plan(), like.Seed) // it may have raced already; the plan is its own
	truth, err := coach.FindTrueValues(like.World, like.Mind.Settings.Gamma, pause)
	var all []coach.Mastery
	if err == nil {
		all, err = truth.Masteries(like, 3, pause)
	}
	if err != nil {
		return unmeasured
	}
	slices.SortFunc(all, func(a, b coach.Mastery) int { return a.Episodes - b.Episodes })
	return int(math.Ceil(float64(max(1, all[1].Episodes)) / roundsToLearn))
}

// LineUp puts both on the same start, once the rival is prepared.
func (m *Match) LineUp() {
	m.Phase, m.Round, m.Rival.Human.State = Ready, Round{}, m.Rival.Bot.State
}

// Move makes the player's move, which the rival learns from.
func (m *Match) Move(action int) training.PlayedMove {
	m.Rival.PlayHuman(action)
	m.w.See(m.Rival)
	step := m.Rival.Last()
	m.Phase, m.Round.YouOut, m.Round.YouScore = Racing, step.Over() && !m.wins(step), m.Round.YouScore+step.Reward
	m.judge(step, YouWon)
	return step
}

// RivalMove makes one of the rival's best moves, which it learns from. Ties are broken at
// random, so a rival that knows nothing wanders. Setting ε to 0 would not do, as some
// agents explore in other ways.
func (m *Match) RivalMove() training.PlayedMove {
	rival := m.Rival
	rival.StepWith(rival.Mind.Exploit(rival.Bot.State))
	step := rival.Last()
	m.Round.BotOut, m.Round.BotScore = !m.wins(step) && step.Over(), m.Round.BotScore+step.Reward
	m.judge(step, BotWon)
	return step
}

// GiveUp takes the player out of a round that has begun.
func (m *Match) GiveUp() {
	if m.Phase == Racing {
		m.Round.YouOut = true
		m.judge(training.PlayedMove{}, YouWon)
	}
}

func (m *Match) wins(step training.PlayedMove) bool { return step.Won && !m.Rival.World.Endless }

// judge ends the round if somebody's move has decided it.
func (m *Match) judge(step training.PlayedMove, mover Winner) {
	switch r := &m.Round; {
	case m.wins(step):
		r.Winner = mover
	case !r.YouOut || !r.BotOut:
		return
	case m.Rival.World.Endless && r.YouScore > r.BotScore:
		r.Winner = YouWon
	case m.Rival.World.Endless && r.YouScore < r.BotScore:
		r.Winner = BotWon
	}
	m.Round.Games = m.Rival.Episodes()
	m.Phase, m.Rounds = Decided, append(m.Rounds, m.Round)
}

// NextRound follows one that has been decided.
func (m *Match) NextRound() {
	m.Phase, m.training = Preparing, nil
	m.Rival.Human.Reset()
	m.Rival.Abandon()
	if max(m.Wins(YouWon), m.Wins(BotWon)) == WinsNeeded {
		m.Phase = Ended
	}
}

// Wins returns how many rounds somebody has taken.
func (m *Match) Wins(who Winner) int { return wins(m.Rounds, who) }

func wins(rounds []Round, who Winner) (n int) {
	for _, r := range rounds {
		if r.Winner == who {
			n++
		}
	}
	return n
}

// Milestone marks the round in which the bot first won, or, while it leads, the
// one in which it came from behind.
func (m *Match) Milestone() string {
	rounds := m.Rounds
	overtook, wasBehind := 0, false
	for i := range rounds {
		switch lead := wins(rounds[:i+1], BotWon) - wins(rounds[:i+1], YouWon); {
		case lead <= 0:
			overtook, wasBehind = 0, wasBehind || lead < 0
		case wasBehind:
			overtook, wasBehind = i+1, false
		}
	}
	switch first := slices.IndexFunc(rounds, func(r Round) bool { return r.Winner == BotWon }) + 1; {
	case overtook > 0:
		return fmt.Sprintf("The bot overtook you in round %d, with %s behind it.", overtook, words.Plural(rounds[overtook-1].Games, "game"))
	case first > 0 && m.HeadStart == Newborn || first > 1:
		return fmt.Sprintf("The bot first beat you in round %d, and it is still learning.", first)
	default:
		return ""
	}
}
