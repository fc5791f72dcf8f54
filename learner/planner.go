package learner

import (
	"errors"
	"math"
)

// planner counts how each move turns out, and does value iteration on those
// counts, one state after another, between its moves. It keeps two tables. It
// explores by hope, which gives every move the benefit of the doubt, and it
// shows Q, which gives none.
//
// Hope is that of R-max (Brafman & Tennenholtz, 2002) for a move seldom tried,
// and after that of interval estimation (Strehl & Littman, 2008).
type planner struct {
	Base
	model
	hope *Table
	// turn is the state that was last backed up.
	turn int
	// worst is the lowest reward seen to end a game, and worstStep the lowest
	// seen not to. Neither is above 0.
	worst, worstStep float64
	tallies          []tally // by action, for backUpHope
}

// tally is the sum of a move's targets over its tries.
type tally struct{ sum, tries float64 }

var plannerKind = Kind{
	Name: "planner", Title: "Planner", NextLabel: "best next", Plans: true, Counts: true,
	Idea:        "Counts how each move turns out, plans on those counts, and goes to test what it is unsure of.",
	ExtraFormat: "Other moves that it then worked out again from its counts: %d.",
	Defaults: []Default{
		{"epsilon", 0, "It explores on purpose, so it needs no random moves."},
		{"planning", 8, "A cell's four moves in its two tables: it goes round the map a cell a move."},
	},
	Make: func(b Base) Agent {
		a := &planner{Base: b, model: newModel(len(b.Visits)), tallies: make([]tally, b.Q.actions)}
		a.Q = NewTable(b.Q.States(), b.Q.actions, 0)
		a.hope = b.Q
		a.mirrors = []*Table{a.hope}
		return a
	},
}

// Act takes the most hopeful move, which is exploring unless Q agrees.
func (a *planner) Act(state int) (action int, explored bool) {
	if a.Epsilon > 0 && a.Rand.Float64() < a.Epsilon {
		return a.anyAction(state), true
	}
	action = a.AnyBest(a.hope, state)
	return action, a.Q.At(state, action) < a.Q.Max(state)
}

// Learn takes the move into its entry's mean, which is Q-learning's rule at
// α = 1 / (n + 1), and then plans.
func (a *planner) Learn(move *Move) {
	made := a.visit(move)
	a.remember(made, move)
	a.note(move.Reward, move.Terminated)
	a.update(a.Q, move, 1/(a.tries(made)+1), a.Q.Best(move.Next), a.Q.Max(move.Next))
	a.backUpHope(move.State)

	a.Last.Extra, a.Last.Others = 0, a.Last.Others[:0]
	for replays := 0; replays < a.Settings.Planning; replays += 2 * a.Q.actions {
		a.nextTurn()
		a.backUpHope(a.turn)
		a.backUpQ(a.turn, made)
	}
}

// nextTurn goes back to the next state that has been played from.
func (a *planner) nextTurn() {
	for {
		if a.turn--; a.turn < 0 {
			a.turn = a.Q.States() - 1
		}
		for _, known := range a.outcomes[a.turn*a.Q.actions:][:a.Q.actions] {
			if len(known) > 0 {
				return
			}
		}
	}
}

// backUpQ sets each move to the mean of R + γ max Q(S′) over its tries, and one
// more that went as badly as any can. So no lucky few tries make a move look good.
func (a *planner) backUpQ(state, except int) {
	gamma := a.Settings.Gamma
	worst := min(a.worst, a.worstStep/max(1-gamma, 1e-9))
	for action, old := range a.Q.Row(state) {
		if entry := a.Q.entry(state, action); entry != except && old != forbidden {
			sum, tries := a.total(entry, a.Q, gamma)
			a.Q.Set(state, action, (sum+worst)/(tries+1))
			a.Last.touch(state, action, 1)
			a.Last.Extra++
		}
	}
}

// backUpHope does the same with imagined tries that went well. A count of n can
// be off by about √n, so that many more go as well as any move from the state
// ever has. Those missing of the first few pay the starting value.
func (a *planner) backUpHope(state int) {
	gamma, lucky := a.Settings.Gamma, forbidden
	entries := a.outcomes[state*a.Q.actions:][:a.Q.actions]
	for action, known := range entries {
		var t tally
		for i := range known {
			target := known[i].target(a.hope, gamma)
			t.sum, t.tries = t.sum+float64(known[i].count*target), t.tries+known[i].count
			if target > lucky {
				lucky = target
			}
		}
		a.tallies[action] = t
	}
	for action, t := range a.tallies {
		switch {
		case a.hope.At(state, action) == forbidden:
		case t.tries == 0 || a.doubted[a.Q.entry(state, action)]:
			a.hope.Set(state, action, a.Settings.Initial)
		default:
			doubt, missing := math.Sqrt(t.tries), float64(max(0, trustAfter-int(t.tries)))
			a.hope.Set(state, action, (t.sum+float64(doubt*lucky)+float64(missing*a.Settings.Initial))/(t.tries+doubt+missing))
		}
	}
}

func (a *planner) tries(entry int) (tries float64) {
	for _, o := range a.outcomes[entry] {
		tries += o.count
	}
	return tries
}

func (a *planner) note(reward float64, terminated bool) {
	if terminated && reward < a.worst {
		a.worst = reward
	} else if !terminated && reward < a.worstStep {
		a.worstStep = reward
	}
}

type savedPlanner struct {
	Model     []recollection `json:"model"`
	Hope      [][]float64    `json:"hope"`
	Turn      int            `json:"turn"`
	Worst     float64        `json:"worst"`
	WorstStep float64        `json:"worst_step"`
}

func (a *planner) Save() any {
	return savedPlanner{a.save(a.Q), a.hope.saved(), a.turn, a.worst, a.worstStep}
}

func (a *planner) Load(read func(into any) error) error {
	var saved savedPlanner
	if err := read(&saved); err != nil {
		return err
	}
	if !a.Q.has(saved.Turn, 0) || math.Abs(saved.Worst)+math.Abs(saved.WorstStep) > maxValue/1e10 {
		return errors.New("the planner's turn or its worst rewards are out of range")
	}
	a.turn, a.worst, a.worstStep = saved.Turn, saved.Worst, saved.WorstStep
	return errors.Join(a.load(saved.Model, a.Q), a.hope.load(saved.Hope))
}
