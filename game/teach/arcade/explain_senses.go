package arcade

import (
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/say"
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
	return &Finding{Kind: TooManyRows, Title: say.Text("Too many rows to fill"), Line: line}, nil
}

// tooFewSenses finds twins. If most games were lost they are about staying alive, and otherwise
// about scoring.
func (q *inquiry) tooFewSenses() (*Finding, error) {
	if len(q.challenge.Senses) == 0 {
		return nil, nil
	}
	search := q.newTwinSearch()
	mostlyLost := q.countEpisodes(func(e *episode) bool { return e.lost }) > CrowdSize/2
	if mostlyLost {
		search.findSurviving()
	} else {
		search.findScoring()
	}
	if search.stopped {
		return nil, job.ErrStopped
	}
	twins, found := search.clearest(q.challenge.Level.SenseList())
	if !found {
		return nil, nil
	}

	actions := q.result.Typical.World.Actions()
	first := say.Known(actions[twins[0].Action].Name)
	second := say.Known(actions[twins[1].Action].Name)
	proof := say.Text("“%s” scores in the first, and “%s” in the second. No move scores in both.", first, second)
	if mostlyLost {
		proof = say.Text("The first needs “%s”, and the second “%s”. Swap them, and I lose both within %d moves.", first, second, horizon)
	}
	line := say.Join(say.Text("These two moments share one row, so I make one move in both."), proof)
	return &Finding{Kind: TooFewSenses, Title: say.Text("They look the same to me"), Line: line, Twins: twins}, nil
}
