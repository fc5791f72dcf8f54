package rulesfile

import (
	"fmt"
	"math"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	// chanceSlack is how far from 1 some chances may add up to. It allows for chances that
	// were worked out in float32, or typed to six places.
	chanceSlack = 1e-5
	// roundingSlack is how far from 1 they may add up to and be left as they are, so that
	// writing them out and reading them again changes nothing.
	roundingSlack = 1e-9
)

// fileModel is the [mdp.Model] that a file states. The file's key P lists the outcomes of each
// move, which is one action in one state. A game is one episode. rulesfile.go has a sample
// file.
type fileModel struct {
	states  int
	actions int
	// starts lists the states that a game can begin in.
	starts []int
	// startChances has one chance for each of starts.
	startChances []float64
	// isWin is, by state, whether ending there wins. It is nil if the file has no key
	// "wins", and then an ending wins if it pays more than 0.
	isWin []bool
	// outcomes lists the outcomes of every move, one move after another.
	outcomes []mdp.Outcome
	// firstOutcome is, at state × actions + action, where that move's outcomes begin. One
	// more number ends the last move's.
	firstOutcome []int32
}

// newFileModel returns a model with no moves yet, and room for so many outcomes.
func newFileModel(states, actions, outcomes int) *fileModel {
	return &fileModel{
		states:       states,
		actions:      actions,
		outcomes:     make([]mdp.Outcome, 0, outcomes),
		firstOutcome: make([]int32, 1, states*actions+1), // the first move's outcomes begin at 0
	}
}

// addMove adds the next move, with those of its outcomes that have any chance. A move with no
// outcomes is illegal.
func (m *fileModel) addMove(outcomes []mdp.Outcome) error {
	sum := 0.0
	for _, outcome := range outcomes {
		sum += outcome.Chance
	}
	divisor, err := chanceDivisor(sum)
	if err != nil && len(outcomes) > 0 {
		return err
	}
	for _, outcome := range outcomes {
		if outcome.Chance > 0 {
			outcome.Chance /= divisor
			outcome.Won = outcome.Terminated && m.endingWins(outcome.Next, outcome.Reward)
			m.outcomes = append(m.outcomes, outcome)
		}
	}
	m.endMove()
	return nil
}

func (m *fileModel) Size() (states, actions int) { return m.states, m.actions }
func (m *fileModel) Starts() []int               { return m.starts }
func (m *fileModel) StartChances() []float64     { return m.startChances }

func (m *fileModel) AppendOutcomes(to []mdp.Outcome, state, action int) []mdp.Outcome {
	return append(to, m.outcomesOf(state, action)...)
}

func (m *fileModel) outcomesOf(state, action int) []mdp.Outcome {
	entry := state*m.actions + action
	return m.outcomes[m.firstOutcome[entry]:m.firstOutcome[entry+1]]
}

// hasLegalAction looks for any outcome of any of a state's moves, as an illegal action has none.
func (m *fileModel) hasLegalAction(state int) bool {
	return m.firstOutcome[state*m.actions] < m.firstOutcome[(state+1)*m.actions]
}

// readModel reads the keys "wins", "starts" and "P". outcomes is how many outcomes P has, so
// that room is made for them only once.
func readModel(doc *document, h header, outcomes int) (*fileModel, error) {
	m := newFileModel(h.states, h.actions, outcomes)
	if err := m.readWins(doc.values["wins"]); err != nil {
		return nil, err
	}
	if err := m.readStarts(doc.values["starts"]); err != nil {
		return nil, err
	}
	if err := m.readP(doc.values["P"]); err != nil {
		return nil, err
	}
	if err := m.checkDeadEnds(); err != nil {
		return nil, err
	}
	if err := m.checkWins(); err != nil {
		return nil, err
	}
	return m, nil
}

func (m *fileModel) readWins(list gjson.Result) error {
	if !isGiven(list) {
		return nil
	}
	const wanted = "a list of states"
	if !list.IsArray() {
		return mustBe("wins", list, wanted)
	}
	m.isWin = make([]bool, m.states)
	for index, item := range list.ForEach {
		number, ok := numberOf(item)
		if !ok {
			return mustBe("wins", list, wanted)
		}
		state, err := m.stateNumbered(number)
		if err != nil {
			return fmt.Errorf("wins[%d]: %w", index.Int(), err)
		}
		m.isWin[state] = true
	}
	return nil
}

func (m *fileModel) readStarts(list gjson.Result) error {
	const wanted = "a list of [state, chance] pairs, such as [[0, 1]]"
	if !list.IsArray() {
		return mustBe("starts", list, wanted)
	}
	chances := make([]float64, m.states) // by state, as one may be listed twice
	sum := 0.0
	pair := make([]float64, 2)
	for index, item := range list.ForEach {
		count, ok := readNumbers(item, pair)
		if !ok || count != len(pair) {
			return mustBe("starts", list, wanted)
		}
		state, err := m.stateNumbered(pair[0])
		if err != nil {
			return fmt.Errorf("starts[%d]: %w", index.Int(), err)
		}
		chance := pair[1]
		if err := checkChance(chance); err != nil {
			return fmt.Errorf("starts[%d]: %w", index.Int(), err)
		}
		chances[state] += chance
		sum += chance
	}
	divisor, err := chanceDivisor(sum)
	if err != nil {
		return fmt.Errorf("starts: %w", err)
	}
	for state, chance := range chances {
		if chance > 0 {
			m.starts = append(m.starts, state)
			m.startChances = append(m.startChances, chance/divisor)
		}
	}
	return nil
}

// stateNumbered returns the state that a number names, or says why it names none.
func (m *fileModel) stateNumbered(number float64) (int, error) {
	if number != math.Trunc(number) || number < 0 || number >= float64(m.states) {
		return 0, fmt.Errorf("there is no state %v; they are 0 to %d", number, m.states-1)
	}
	return int(number), nil
}

func checkChance(chance float64) error {
	if chance < 0 || chance > 1+chanceSlack || math.IsNaN(chance) {
		return fmt.Errorf("the chance is %v; it must be from 0 to 1", chance)
	}
	return nil
}

func checkReward(reward float64) error {
	if math.Abs(reward) > world.MaxReward || math.IsNaN(reward) {
		return fmt.Errorf("the reward is %v; it must be within ±%s", reward, english.Count(world.MaxReward))
	}
	return nil
}

// chanceDivisor returns what to divide some chances by, given their sum, so that they
// add up to 1.
func chanceDivisor(sum float64) (float64, error) {
	gap := math.Abs(sum - 1)
	switch {
	case gap > chanceSlack:
		return 0, fmt.Errorf("the chances add up to %.7g, and must add up to 1", sum)
	case gap > roundingSlack:
		return sum, nil
	default:
		return 1, nil
	}
}

// checkDeadEnds refuses a game that can go on in a state with no legal action.
func (m *fileModel) checkDeadEnds() error {
	for _, start := range m.starts {
		if !m.hasLegalAction(start) {
			return fmt.Errorf("starts: a game begins in state %d, and P[%d] has no legal action", start, start)
		}
	}
	for state := range m.states {
		for action := range m.actions {
			for _, outcome := range m.outcomesOf(state, action) {
				if outcome.Terminated || m.hasLegalAction(outcome.Next) {
					continue
				}
				return fmt.Errorf("the game goes on from P[%d][%d] to state %d, and P[%d] has no legal action; give it one, or make terminated true",
					state, action, outcome.Next, outcome.Next)
			}
		}
	}
	return nil
}

// checkWins refuses a winning state in which no game can end.
func (m *fileModel) checkWins() error {
	if m.isWin == nil {
		return nil
	}
	isNeverWon := slices.Clone(m.isWin)
	for _, outcome := range m.outcomes {
		if outcome.Won {
			isNeverWon[outcome.Next] = false
		}
	}
	if state := slices.Index(isNeverWon, true); state >= 0 {
		return fmt.Errorf("wins has state %d, and no move ends the game there", state)
	}
	return nil
}
