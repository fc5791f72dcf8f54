package race

import (
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
)

const (
	// winsNeeded takes a match.
	winsNeeded = 5
	// roundsToLearn is how many rounds of training a newborn rival needs.
	roundsToLearn = 4
)

// headStart is how much a rival has trained before the first round.
type headStart int

// The head starts, from least to most.
const (
	newborn headStart = iota
	beginner
	practised
	fullyTrained
)

// racer is one of the two, or neither.
type racer int

const (
	nobody racer = iota
	you
	bot
)

// round is one race. On an endless level its scores decide it.
type round struct {
	winner racer
	// episodes is how many the rival had played by its end.
	episodes           int
	youScore, botScore float64
	// youOut and botOut mark who has finished without winning.
	youOut, botOut bool
}

// phase is how far a round has come.
type phase int

// The phases, in turn.
const (
	preparing phase = iota // the rival trains, and the player waits
	ready                  // the player's first move starts the round
	racing
	decided
	ended // somebody has taken the match
)

// The events of a match, as a scene has them. The player's move is its action's digit.
const (
	rivalMoved  = '.'
	gaveUp      = 'x'
	roundClosed = '|'
)

// match is a person against a rival bot, which is not the level's own: it starts from a chosen
// age, and trains between rounds.
type match struct {
	rival     *training.Run
	headStart headStart
	phase     phase
	// round is the one in hand, and rounds are those that have been decided.
	round  round
	rounds []round

	fog *workspace.Fog
	// events are all that has happened, and ahead is what has yet to happen again, after opening
	// from a scene.
	events, ahead string
	// length finds how many episodes the rival plays between rounds, and training plays them.
	length   *job.Job[int]
	training *job.Job[bool]
}

// newMatch returns a match on the level's own settings.
func newMatch(level levels.Level, fog *workspace.Fog, saved scene.Match) *match {
	m := &match{
		rival:     must.Get(training.Begin(level, levels.Recipe{}, saved.Seed)),
		headStart: headStart(ui.Clamp(saved.HeadStart, int(newborn), int(fullyTrained))),
		fog:       fog,
		ahead:     saved.Events,
	}
	untrained := must.Get(m.rival.Clone())
	m.length = job.New(func(pause exact.Pause) (int, error) { return trainingLength(untrained, pause), nil })
	return m
}

// stop ends any work in progress.
func (m *match) stop() {
	m.length.Cancel()
	m.training.Cancel()
}

// trainingLength is a round's share of the median episodes to mastery over three seeds. One alone
// can be fifty times the usual, and would make the second round hopeless.
func trainingLength(untrained *training.Run, pause exact.Pause) int {
	const seeds = 3
	const unmeasured = 50 // for a level whose true values are not known
	truth, err := coach.FindTrueValues(untrained.World, untrained.Mind.Settings.Gamma, pause)
	if err != nil {
		return unmeasured
	}
	all, err := truth.Masteries(untrained, seeds, pause)
	if err != nil {
		return unmeasured
	}
	slices.SortFunc(all, func(a, b coach.Mastery) int { return a.Episodes - b.Episodes })
	median := max(1, all[seeds/2].Episodes)
	return int(math.Ceil(float64(median) / roundsToLearn))
}

// prepare gives the rival its head start, or its episodes between rounds, and reports whether
// it has had them.
func (m *match) prepare(deadline time.Time) bool {
	if len(m.rounds) == 0 && m.headStart == newborn {
		return true
	}
	if !m.length.Advance(deadline) {
		return false
	}
	if m.training == nil {
		done := m.enoughTraining(m.length.Result)
		m.training = job.New(func(pause exact.Pause) (bool, error) { return m.rival.TrainUntil(done, pause), nil })
	}
	return m.training.Advance(deadline)
}

// enoughTraining returns the test of whether the rival is ready for the next round.
func (m *match) enoughTraining(episodesPerRound int) func() bool {
	rival := m.rival
	switch {
	case len(m.rounds) > 0 || m.headStart == beginner:
		return rival.HasPlayed(rival.Episodes() + episodesPerRound)
	case m.headStart == practised:
		return rival.HasPlayed(3 * episodesPerRound)
	default:
		return rival.Trained
	}
}

// lineUp puts both on the same start, once the rival is prepared.
func (m *match) lineUp() {
	m.phase = ready
	m.round = round{}
	m.rival.Human.State = m.rival.Bot.State
}

// catchUp makes the events that are ahead happen again, and reports whether none is left.
func (m *match) catchUp(deadline time.Time) bool {
	for m.ahead != "" {
		if m.phase == preparing {
			if !m.prepare(deadline) {
				return false
			}
			m.lineUp()
		}
		event := m.ahead[0]
		m.ahead = m.ahead[1:]
		action := int(event - '0')
		underWay := m.phase == ready || m.phase == racing
		switch {
		case event == rivalMoved && m.phase == racing:
			m.rivalMove()
		case event == gaveUp:
			m.giveUp()
		case event == roundClosed && m.phase == decided:
			m.nextRound()
		case underWay && action < len(m.rival.World.Actions()):
			m.move(action)
		}
	}
	return true
}

// move makes the player's move, which the rival learns from.
func (m *match) move(action int) training.PlayedMove {
	m.events += strconv.Itoa(action)
	m.rival.PlayHuman(action)
	move := m.rival.Last()
	m.fog.See(m.rival.World, move)
	m.phase = racing
	m.round.youOut = move.Over() && !m.wins(move)
	m.round.youScore += move.Reward
	m.judge(move, you)
	return move
}

// rivalMove makes one of the rival's best moves, which it learns from. Ties are broken at random,
// so a rival that knows nothing wanders. Setting ε to 0 would not do, as some agents explore in
// other ways.
func (m *match) rivalMove() training.PlayedMove {
	m.events += string(rivalMoved)
	m.rival.StepWith(m.rival.Mind.Exploit(m.rival.Bot.State))
	move := m.rival.Last()
	m.round.botOut = move.Over() && !m.wins(move)
	m.round.botScore += move.Reward
	m.judge(move, bot)
	return move
}

// giveUp takes the player out of a round that has begun.
func (m *match) giveUp() {
	if m.phase == racing {
		m.events += string(gaveUp)
		m.round.youOut = true
		m.judge(training.PlayedMove{}, you)
	}
}

func (m *match) wins(move training.PlayedMove) bool { return move.Won && !m.rival.World.Endless }

// judge ends the round if somebody's move has decided it.
func (m *match) judge(move training.PlayedMove, mover racer) {
	r := &m.round
	switch endless := m.rival.World.Endless; {
	case m.wins(move):
		r.winner = mover
	case !r.youOut || !r.botOut:
		return
	case endless && r.youScore > r.botScore:
		r.winner = you
	case endless && r.youScore < r.botScore:
		r.winner = bot
	}
	r.episodes = m.rival.Episodes()
	m.phase = decided
	m.rounds = append(m.rounds, *r)
}

// nextRound follows one that has been decided.
func (m *match) nextRound() {
	m.events += string(roundClosed)
	m.phase = preparing
	m.training = nil
	m.rival.Human.Reset()
	m.rival.Abandon()
	if max(winsOf(you, m.rounds), winsOf(bot, m.rounds)) == winsNeeded {
		m.phase = ended
	}
}

// winsOf returns how many of some rounds somebody has taken.
func winsOf(who racer, rounds []round) int {
	wins := 0
	for _, r := range rounds {
		if r.winner == who {
			wins++
		}
	}
	return wins
}

// wonByYou reports whether the match is over, and the player has won it.
func (m *match) wonByYou() bool { return m.phase == ended && winsOf(you, m.rounds) == winsNeeded }
