package arcade

import (
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

// This file has the checks of what a bot senses: too much, or too little.

// tooManyRows finds a table that practice has not filled. Unused rows alone are no fault, as
// some can never occur, so most of the test games must have met one.
func (q *inquiry) tooManyRows() (*Finding, error) {
	met := q.countEpisodes(func(e *episode) bool { return e.metThinRow })
	coverage := q.result.Typical.Coverage()
	mostlyThin := coverage.Untried()+coverage.Hardly > coverage.Rows/2
	needsEveryRow := len(q.challenge.Senses) == 0 || q.ideal != nil // a Model's states are no more than it takes
	if needsEveryRow || !mostlyThin || met <= CrowdSize/2 {
		return nil, nil
	}
	line := say.Join(
		say.Text("Of my %d rows, I never tried %d and hardly tried %d.", coverage.Rows, coverage.Untried(), coverage.Hardly),
		say.Text("In a test game each, %d of the %d of us met such a row and had to guess.", met, CrowdSize),
	)
	return &Finding{Kind: TooManyRows, Title: say.Text("Too many rows to fill."), Line: line}, nil
}

// senseless finds a table of one row.
func (q *inquiry) senseless() (*Finding, error) {
	if q.result.Rows > 1 {
		return nil, nil
	}
	line := say.Text("With no senses I have one row, so I make the same move at every moment. Give me a sense.")
	return &Finding{Kind: WrongSenses, Title: say.Text("I sense nothing."), Line: line}, nil
}

// tellingTwins finds twins that one sense clearly parts.
func (q *inquiry) tellingTwins() (*Finding, error) {
	return q.tooFewSenses((*contrast).isTelling)
}

// anyTwins makes do with thinner evidence, for a crowd that does not get halfway to the target.
// Nearer than that, a stray pair mostly points the wrong way.
func (q *inquiry) anyTwins() (*Finding, error) {
	farOff := func(*contrast, int) bool { return q.result.Score < q.target/2 }
	return q.tooFewSenses(farOff)
}

// tooFewSenses shows twins that differ in the sense that parts them best, if that is convincing.
// Nearly any table has some, so they explain only a failure.
func (q *inquiry) tooFewSenses(convincing func(c *contrast, sense int) bool) (*Finding, error) {
	if len(q.challenge.Senses) == 0 || !q.failed() {
		return nil, nil
	}
	contrast, err := q.findTwins()
	if err != nil {
		return nil, err
	}
	sense, found := contrast.bestSense(q.challenge.Senses)
	if !found || !convincing(contrast, sense) {
		return nil, nil
	}
	return q.showTwins(contrast, sense), nil
}

// findTwins looks for twins about staying alive if most games were lost, and otherwise about scoring.
func (q *inquiry) findTwins() (*contrast, error) {
	if q.contrast != nil {
		return q.contrast, nil
	}
	search := q.newTwinSearch()
	if q.mostlyLost() {
		search.findSurviving()
	} else {
		search.findScoring()
	}
	if search.stopped {
		return nil, job.ErrStopped
	}
	q.contrast = newContrast(search.needs, q.challenge.Level.SenseList())
	return q.contrast, nil
}

func (q *inquiry) mostlyLost() bool {
	return q.countEpisodes(func(e *episode) bool { return e.lost }) > CrowdSize/2
}

// showTwins returns nil if no twins differ in the sense.
func (q *inquiry) showTwins(contrast *contrast, sense int) *Finding {
	pair, found := contrast.clearest(sense)
	if !found {
		return nil
	}
	twins := [2]Twin{pair[0].twin(), pair[1].twin()}
	w := q.result.Typical.World
	first := w.ActionPhrase(twins[0].Action)
	second := w.ActionPhrase(twins[1].Action)
	var conflict string
	switch {
	case !q.mostlyLost():
		conflict = say.Text("These two moments share one row, but “%s” scores in the first and “%s” in the second.", first, second)
	case haveOneMoveEach(pair):
		conflict = say.Text("These two moments share one row, but only “%s” saves me in the first, and only “%s” in the second.", first, second)
	default:
		conflict = say.Text("These two moments share one row, but no one move saves me in both.")
	}
	line := say.Join(conflict, q.differenceLine(contrast, pair, sense))
	return &Finding{Kind: TooFewSenses, Title: say.Text("They look the same to me."), Line: line, Twins: twins}
}

// differenceLine says how twins differ. It names the sense only if the bot has it.
func (q *inquiry) differenceLine(contrast *contrast, pair [2]*need, index int) string {
	sense := contrast.senses[index]
	switch {
	case q.result.Design.Senses.Index(sense.Name) >= 0:
		first := words.Number(words.Rounded(pair[0].readings[index]))
		second := words.Number(words.Rounded(pair[1].readings[index]))
		return say.Text("Both fall in one bin of %s: one is at %s, and the other at %s.", say.Known(sense.Title), first, second)
	case sense.IsMotion:
		return say.Text("They differ in a motion that I cannot sense, and that a still picture hides.")
	default:
		return say.Text("They differ in something that I cannot sense. Can you see what?")
	}
}
