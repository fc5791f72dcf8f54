package learner

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
)

// box is a textbook algorithm written as plainly as it can be, for four states and
// three actions. Where an agent rolls dice, it is shown what they gave.
type box struct {
	Settings
	t              *rapid.T
	q, a, b, upper [4][3]float64
	n              [4][3]float64 // tries
	z              [4][3]float64 // traces
	// chances and rewards are the model: by move, and then by next state or the end.
	chances, paid [4][3][8]float64
	tried         [4][3]float64
	priority      [4][3]float64
	now           float64
	game          []Move
	order         []int // of first visits
	turn, credit  int
}

func (x *box) best(q *[4][3]float64, m Move) float64 {
	if m.Terminated {
		return 0
	}
	return slices.Max(q[m.Next][:])
}

func (x *box) alpha(s, a int) float64 {
	if x.AlphaHold == 0 {
		return x.Alpha
	}
	return x.Alpha * x.AlphaHold / (x.AlphaHold - 1 + max(1, x.n[s][a]))
}

func (x *box) towards(s, a int, target float64) { x.q[s][a] += x.alpha(s, a) * (target - x.q[s][a]) }

func (x *box) td(m Move, next float64) {
	if x.n[m.State][m.Action]++; m.Terminated {
		next = 0
	}
	x.towards(m.State, m.Action, m.Reward+x.Gamma*next)
}

// remember gives the new outcome a weight of 1 / min(tries, memory).
func (x *box) remember(m Move) {
	weight, at := 1/min(x.n[m.State][m.Action], float64(x.Memory)), m.Next
	if m.Terminated {
		at += 4
	}
	chances, paid := &x.chances[m.State][m.Action], &x.paid[m.State][m.Action]
	for i := range chances {
		chances[i], paid[i] = chances[i]*(1-weight), paid[i]*(1-weight)
	}
	chances[at], paid[at] = chances[at]+weight, paid[at]+weight*m.Reward
	x.now++
	x.tried[m.State][m.Action] = x.now
	if !slices.Contains(x.order, m.State) {
		x.order = append(x.order, m.State)
	}
}

func (x *box) predict(s, a int) (target float64) {
	for next, chance := range x.chances[s][a] {
		if target += x.paid[s][a][next]; next < 4 {
			target += chance * x.Gamma * slices.Max(x.q[next][:])
		}
	}
	return target
}

func (x *box) dyna(m Move, u Update, kappa float64, untriedToo bool) {
	x.td(m, x.best(&x.q, m))
	if x.remember(m); len(u.Others) != x.Planning {
		x.t.Fatalf("%d replays", len(u.Others))
	}
	for _, p := range u.Others {
		s, a := p.State, p.Action
		target := x.predict(s, a)
		if x.n[s][a] == 0 {
			if target = x.Gamma * slices.Max(x.q[s][:]); !untriedToo || !slices.Contains(x.order, s) {
				x.t.Fatalf("it replayed %+v, which it never made", p)
			}
		}
		x.towards(s, a, target+kappa*math.Sqrt(x.now-x.tried[s][a]))
	}
}

func (x *box) sweep(m Move, _ Update) {
	queue := func(s, a int) {
		if p := math.Abs(x.predict(s, a) - x.q[s][a]); p > theta*math.Abs(x.q[s][a]) {
			x.priority[s][a] = max(x.priority[s][a], p)
		}
	}
	x.n[m.State][m.Action]++
	x.remember(m)
	queue(m.State, m.Action)
	for range x.Planning {
		s, a := 0, 0
		for entry := range 12 {
			if x.priority[entry/3][entry%3] > x.priority[s][a] {
				s, a = entry/3, entry%3
			}
		}
		if x.priority[s][a] == 0 {
			return
		}
		x.priority[s][a] = 0
		x.towards(s, a, x.predict(s, a))
		for entry := range 12 {
			if x.chances[entry/3][entry%3][s] > 0 {
				queue(entry/3, entry%3)
			}
		}
	}
}

func (x *box) plan(m Move, _ Update) {
	x.n[m.State][m.Action]++
	x.remember(m)
	x.q[m.State][m.Action] = x.predict(m.State, m.Action)
	x.hope(m.State)
	for x.credit += x.Planning; x.credit >= 6; x.credit -= 6 {
		x.turn = (x.turn + len(x.order) - 1) % len(x.order)
		for s, a := x.order[x.turn], 0; a < 3; a++ {
			x.q[s][a] = x.predict(s, a)
		}
		x.hope(x.order[x.turn])
	}
}

func (x *box) hope(s int) {
	var means [3]float64
	luckiest := math.Inf(-1)
	for a := range means {
		for next, chance := range x.chances[s][a] {
			if chance > 0 {
				target := x.paid[s][a][next] / chance
				if next < 4 {
					target += x.Gamma * slices.Max(x.upper[next][:])
				}
				means[a], luckiest = means[a]+chance*target, max(luckiest, target)
			}
		}
	}
	for a, n := range x.n[s] {
		if missing := max(0, 12-n); n > 0 {
			x.upper[s][a] = (n*means[a] + math.Sqrt(n)*luckiest + missing*x.Initial) / (n + math.Sqrt(n) + missing)
		}
	}
}

func (x *box) watkins(m Move, _ Update) {
	if m.First || x.q[m.State][m.Action] < slices.Max(x.q[m.State][:]) {
		x.z = [4][3]float64{}
	}
	delta := m.Reward + x.Gamma*x.best(&x.q, m) - x.q[m.State][m.Action]
	x.n[m.State][m.Action]++
	x.z[m.State] = [3]float64{}
	x.z[m.State][m.Action] = 1
	for entry := range 12 {
		s, a := entry/3, entry%3
		x.q[s][a] += x.alpha(s, a) * delta * x.z[s][a]
		x.z[s][a] *= x.Gamma * x.Lambda
	}
}

func (x *box) double(m Move, u Update) {
	picker, pricer := &x.a, &x.b
	if u.Half == "B" {
		picker, pricer = pricer, picker
	}
	next := 0.0
	if !m.Terminated {
		if next = pricer[m.Next][u.NextAction]; picker[m.Next][u.NextAction] < x.best(picker, m)-1e-9 {
			x.t.Fatalf("action %d is not the best of %v", u.NextAction, picker[m.Next])
		}
	}
	s, a := m.State, m.Action
	x.n[s][a]++
	picker[s][a] += x.alpha(s, a) * (m.Reward + x.Gamma*next - picker[s][a])
	x.q[s][a] = (x.a[s][a] + x.b[s][a]) / 2
}

// valueBy moves the game's move at a time towards the textbook's G, summed forwards.
func (x *box) valueBy(time int, rest float64) {
	g, moves := 0.0, x.game[time:]
	for k, move := range moves {
		g += math.Pow(x.Gamma, float64(k)) * move.Reward
	}
	if !moves[len(moves)-1].Terminated {
		g += math.Pow(x.Gamma, float64(len(moves))) * rest
	}
	x.n[moves[0].State][moves[0].Action]++
	x.towards(moves[0].State, moves[0].Action, g)
}

func (x *box) monteCarlo(m Move, _ Update) {
	rest := x.best(&x.q, m)
	for time := 0; time < len(x.game) && m.Over(); time++ {
		if time == slices.IndexFunc(x.game, func(o Move) bool { return o.State == x.game[time].State && o.Action == x.game[time].Action }) {
			x.valueBy(time, rest)
		}
	}
}

func (x *box) nStep(m Move, u Update) {
	for tau := len(x.game) - x.N; tau == len(x.game)-x.N || m.Over() && tau < len(x.game); tau++ {
		if tau >= 0 {
			x.valueBy(tau, x.q[m.Next][max(0, u.NextAction)])
		}
	}
}

// moveV moves a state's value, which each of its entries holds, towards a target.
func (x *box) moveV(s int, target float64) {
	x.n[s][0]++
	x.towards(s, 0, target)
	x.q[s][1], x.q[s][2] = x.q[s][0], x.q[s][0]
}

func (x *box) monteCarloV(m Move, _ Update) {
	rest := x.best(&x.q, m)
	for time := 0; time < len(x.game) && m.Over(); time++ {
		g := math.Pow(x.Gamma, float64(len(x.game)-time)) * rest
		for k, move := range x.game[time:] {
			g += math.Pow(x.Gamma, float64(k)) * move.Reward
		}
		if time == slices.IndexFunc(x.game, func(o Move) bool { return o.State == x.game[time].State }) {
			x.moveV(x.game[time].State, g)
		}
	}
}

var boxes = map[string]func(*box, Move, Update){
	"q":     func(x *box, m Move, _ Update) { x.td(m, x.best(&x.q, m)) },
	"sarsa": func(x *box, m Move, u Update) { x.td(m, x.q[m.Next][max(0, u.NextAction)]) },
	"expected-sarsa": func(x *box, m Move, _ Update) {
		row := x.q[m.Next]
		x.td(m, (1-x.Epsilon)*slices.Max(row[:])+x.Epsilon*(row[0]+row[1]+row[2])/3)
	},
	"double-q": (*box).double, "monte-carlo": (*box).monteCarlo, "n-step-sarsa": (*box).nStep, "q-lambda": (*box).watkins,
	"dyna-q":        func(x *box, m Move, u Update) { x.dyna(m, u, 0, false) },
	"dyna-q-plus":   func(x *box, m Move, u Update) { x.dyna(m, u, x.Kappa, true) },
	"custom":        func(x *box, m Move, _ Update) { x.td(m, x.best(&x.q, m)) },
	"ucb":           func(x *box, m Move, _ Update) { x.td(m, x.best(&x.q, m)) },
	"td":            func(x *box, m Move, _ Update) { x.moveV(m.State, m.Reward+x.Gamma*x.best(&x.q, m)) },
	"monte-carlo-v": (*box).monteCarloV,
	"sweeping":      (*box).sweep, "planner": (*box).plan,
}

func TestEachAgentIsItsBoxUpdateByUpdate(t *testing.T) {
	for _, kind := range Kinds() {
		t.Run(kind.Name, func(t *testing.T) {
			property.Check(t, func(t *rapid.T) {
				x := &box{t: t, Settings: Settings{
					Alpha: 0.7, Gamma: 0.9, Epsilon: 0.3, Initial: 0.37, Lambda: 0.8, Kappa: 0.01,
					AlphaHold: rapid.SampledFrom([]float64{0, 2}).Draw(t, "hold"), Planning: rapid.IntRange(0, 8).Draw(t, "planning"),
					N: rapid.IntRange(1, 5).Draw(t, "n"), Memory: rapid.SampledFrom([]int{1, 3, 1000}).Draw(t, "memory"),
				}}
				agent, dice := newAgent(t, kind.Name, 4, 3, x.Settings), NewRand(rapid.Uint64().Draw(t, "seed"), 0)
				for entry := 0; entry < 12; entry++ {
					x.upper[entry/3][entry%3] = x.Initial
				}
				if !kind.AveragesCounts {
					x.q = x.upper
				}
				x.a, x.b = x.q, x.q
				for range 5 {
					x.game = nil
					for _, move := range anyGame(t) {
						move.Reward = dice.Float64() - 0.5 // so that nothing ties but for a reason
						agent.Learn(&move)
						x.game = append(x.game, move)
						boxes[kind.Name](x, move, agent.Mind().Last)
						for entry, got := range agent.Mind().Q.values {
							if want := x.q[entry/3][entry%3]; math.Abs(got-want) > 1e-8 {
								t.Fatalf("after %+v it has %v, and its box %v", move, agent.Mind().Q.Rows(), x.q)
							}
							if a, ok := agent.(*planner); ok && math.Abs(a.upper.values[entry]-x.upper[entry/3][entry%3]) > 1e-8 {
								t.Fatalf("after %+v it explores by %v, and its box by %v", move, a.upper.Rows(), x.upper)
							}
						}
					}
				}
			})
		})
	}
}

func TestUCBTakesTheHighestBound(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		agent, dice := newAgent(t, "ucb", 1, 3, Settings{Alpha: 1, AlphaHold: 1, C: 1.5}), NewRand(rapid.Uint64().Draw(t, "seed"), 0)
		var sums, tries [3]float64
		for now := 1.0; now < 50; now++ {
			action, _ := agent.Act(0)
			bound := func(a int) float64 { return sums[a]/tries[a] + 1.5*math.Sqrt(math.Log(now)/tries[a]) }
			if now <= 3 && tries[action] > 0 || now > 3 && bound(action) < max(bound(0), bound(1), bound(2))-1e-9 {
				t.Fatalf("it took %d after %v tries that paid %v", action, tries, sums)
			}
			move := Move{Action: action, Reward: dice.Float64(), Terminated: true}
			sums[action], tries[action] = sums[action]+move.Reward, tries[action]+1
			agent.Learn(&move)
		}
	})
}
