package recording

import (
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/internal/english"
	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/world"
)

// mostTransitions bounds those that a survey tallies. Beyond it, it notes only an entry's first.
// Only a graph draws transitions, and a world that has one has far fewer.
const mostTransitions = 100_000

// names numbers the states or the actions of a trace, in the order in which it first mentions them.
type names struct {
	list    []string
	numbers map[string]int
}

func namesOf(list []string) names {
	n := names{numbers: map[string]int{}}
	for _, name := range list {
		n.add(name)
	}
	return n
}

// add returns a name's number.
func (n *names) add(name string) int {
	number, known := n.numbers[name]
	if !known {
		number = len(n.list)
		name = strings.Clone(name) // or it would hold on to its whole line
		n.list = append(n.list, name)
		n.numbers[name] = number
	}
	return number
}

// pair is an entry of the table.
type pair struct{ state, action int }

// transition is one way in which an action turned out.
type transition struct {
	pair
	next       int
	terminated bool
}

// tally counts the times that something happened, and sums the rewards.
type tally struct {
	count  int
	reward float64
}

// survey is what a first reading of a trace finds. Its states and actions are numbered by its names.
type survey struct {
	clock
	states, actions names
	// lines counts the moves, and the values that were seen between them.
	lines int
	// tried holds each entry that is mentioned, and whether its action was ever taken.
	tried       map[pair]bool
	transitions map[transition]*tally
	// starts holds the states in which an episode began.
	starts map[int]bool

	// paidClip is the number of the first clip that ends an episode with a reward, or 0.
	paidClip int
}

func newSurvey() *survey {
	return &survey{
		states:      namesOf(nil),
		actions:     namesOf(nil),
		tried:       map[pair]bool{},
		transitions: map[transition]*tally{},
		starts:      map[int]bool{},
	}
}

// add takes in the trace's next line.
func (s *survey) add(line checker.Line) error {
	s.lines++
	entry := pair{state: s.states.add(line.State), action: s.actions.add(line.Action)}
	wasTried := s.tried[entry]
	if !wasTried {
		s.tried[entry] = line.IsMove
	}
	if line.IsMove {
		s.addMove(line, entry, wasTried)
	}
	return s.checkSize()
}

func (s *survey) addMove(move checker.Line, entry pair, wasTried bool) {
	s.tick(move)
	if s.beganEpisode() {
		s.starts[entry.state] = true
	}
	if s.paidClip == 0 && move.Terminated && move.Reward > 0 {
		s.paidClip = s.clips
	}

	taken := transition{pair: entry, next: s.states.add(move.Next), terminated: move.Terminated}
	seen := s.transitions[taken]
	if seen == nil {
		if wasTried && len(s.transitions) >= mostTransitions {
			return
		}
		seen = &tally{}
		s.transitions[taken] = seen
	}
	seen.count++
	seen.reward += move.Reward
}

// checkSize refuses a table that is larger than any level's.
func (s *survey) checkSize() error {
	states := len(s.states.list)
	actions := len(s.actions.list)
	if fitsALevel(states, actions) {
		return nil
	}
	return fmt.Errorf("by here it has %s and %s, and a table on show may have %s states, %s actions and %s entries; "+
		"if they are measurements, put them in bins", english.Plural(states, "state"), english.Plural(actions, "action"),
		english.Count(world.MaxStates), english.Count(rulesfile.MaxActions), english.Count(rulesfile.MaxEntries))
}

// fitsALevel reports whether a level may have a table of some size.
func fitsALevel(states, actions int) bool {
	return states <= world.MaxStates && actions <= rulesfile.MaxActions && states*actions <= rulesfile.MaxEntries
}
