package training

// maxTestStepsAtOnce is the most steps that a test episode takes in one call of
// Pair.Step. A bot that goes round in circles may need millions to reach the step
// limit, and that must not hold up a frame of the window.
const maxTestStepsAtOnce = 1000

// Pair is two bots with one level and one seed, which differ only by a [Contrast]: in their
// agent, or in one setting. Each bot is a [Run]. Each has a side: 0 for the first, and 1 for
// the second.
//
// With SameEpisodes both bots make the same moves, so their scores in training are
// equal and tell nothing. Each then plays a [TestEpisode], greedily and without learning,
// after every episode of training, and it is the tests that are compared.
type Pair struct {
	Contrast
	// Runs are the two bots, by side.
	Runs [2]*Run

	// tests holds each side's test episode while one is under way, and otherwise nil.
	tests [2]*TestEpisode
	// testHistories holds the results of each side's finished tests.
	testHistories [2]History
}

func newPair(contrast Contrast, first, second *Run) *Pair {
	p := &Pair{Contrast: contrast, Runs: [2]*Run{first, second}}
	for side, run := range p.Runs {
		p.testHistories[side].begin(run.Mind)
		// Only the results are wanted, and no copies of the table.
		p.testHistories[side].keepNoSnapshots()
	}
	return p
}

// Episodes returns how many episodes both bots have finished. A shared episode counts
// once the tests that follow it are over.
func (p *Pair) Episodes() int {
	return min(p.history(0).Episodes, p.history(1).Episodes)
}

// history returns the results by which one side is compared with the other.
func (p *Pair) history(side int) *History {
	if p.SameEpisodes {
		return &p.testHistories[side]
	}
	return &p.Runs[side].History
}

// Step lets each bot make a move, or plays on in their tests if any is under way.
func (p *Pair) Step() {
	if !p.SameEpisodes {
		p.stepSeparately()
		return
	}
	testing := p.tests[0] != nil || p.tests[1] != nil
	if !testing {
		p.stepTogether()
	}
	p.continueTest(0)
	p.continueTest(1)
}

// stepSeparately lets each bot choose its own move. One that has finished its episode
// waits for the other, so that they are always compared after as many episodes.
func (p *Pair) stepSeparately() {
	finishedByBoth := p.Episodes()
	for _, run := range p.Runs {
		if run.Episodes() == finishedByBoth {
			run.Step()
		}
	}
}

// stepTogether lets the first bot choose a move, which both make. Runs of one seed draw the
// same random numbers for the world's chance events, so the move turns out the same for
// both.
func (p *Pair) stepTogether() {
	first := p.Runs[0]
	second := p.Runs[1]
	action, over := first.stepBy(first.agent)
	second.StepWith(action)
	if over {
		p.tests[0] = first.TestEpisode(first.Mind.Q)
		p.tests[1] = second.TestEpisode(second.Mind.Q)
	}
}

// continueTest plays on in one side's test, if it has one, and records it if it ends.
func (p *Pair) continueTest(side int) {
	test := p.tests[side]
	if test == nil {
		return
	}
	for range maxTestStepsAtOnce {
		test.Step()
		if test.Over() {
			p.testHistories[side].add(test.Game, p.Runs[side].Mind)
			p.tests[side] = nil
			return
		}
	}
}

// Play makes a person's move, which both bots learn from. It is only for a pair with
// SameEpisodes: otherwise, on a level whose map changes, the bots may be on
// different maps.
func (p *Pair) Play(action int) {
	for _, run := range p.Runs {
		run.PlayHuman(action)
	}
}
