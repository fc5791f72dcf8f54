package arcade

import (
	"slices"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// This file has the checks that train the crowd again with one thing changed.

// mostlyRandom is the ε above which practice is more chance than choice.
const mostlyRandom = 0.5

// tooCurious finds practice that is mostly random, where a lower ε does better.
func (q *inquiry) tooCurious() (*Finding, error) {
	epsilon := q.result.Typical.Mind.Settings.Epsilon
	if epsilon <= mostlyRandom {
		return nil, nil
	}
	notLessCurious := func(v variant) bool { return v.dial.Name != "epsilon" || v.raised }
	better, err := q.bestVariant(slices.DeleteFunc(q.otherSettings(), notLessCurious))
	if better == nil {
		return nil, err
	}
	line := say.Text("%s of my practice is random, so I seldom follow the good way for long. With less curiosity, we would average %s.",
		words.Percent(epsilon), q.phrase(better.score()))
	return &Finding{Kind: WrongSetting, Title: say.Text("Too curious."), Line: line}, nil
}

// oneChange finds the one sense or dial that holds the design back most. It leaves the player to
// find which sense to add or drop, and how far to go.
func (q *inquiry) oneChange() (*Finding, error) {
	better, err := q.bestVariant(slices.Concat(q.otherCuts(), q.otherSenses(), q.otherSettings()))
	if better == nil {
		return nil, err
	}
	twins, err := q.twinsFor(better)
	if twins != nil || err != nil {
		return twins, err
	}
	score := q.phrase(better.score())
	switch {
	case better.change == cutChanged && better.raised:
		line := say.Text("The bins of %s hide something that matters. With more of them, we would average %s.", say.Known(better.sense.Title), score)
		return &Finding{Kind: BadlyCut, Title: say.Text("My bins are cut badly."), Line: line}, nil
	case better.change == cutChanged:
		line := say.Text("The bins of %s do not suit me. With fewer of them, we would average %s.", say.Known(better.sense.Title), score)
		return &Finding{Kind: BadlyCut, Title: say.Text("My bins are cut badly."), Line: line}, nil
	case better.change == dialChanged:
		line := say.Text("With only “%s” set another way, we would average %s.", say.Known(better.dial.Title), score)
		return &Finding{Kind: WrongSetting, Title: say.Text("One dial holds me back."), Line: line}, nil
	case better.raised && better.sense.IsRange():
		line := say.Text("Something that I cannot sense matters. With one more sense, cut as coarsely as it can be, we would average %s.", score)
		return &Finding{Kind: WrongSenses, Title: say.Text("I am missing something."), Line: line}, nil
	case better.raised:
		line := say.Text("Something that I cannot sense matters. With one more sense, we would average %s.", score)
		return &Finding{Kind: WrongSenses, Title: say.Text("I am missing something."), Line: line}, nil
	default:
		line := say.Text("One of my senses costs more than it tells. Without it, we would average %s.", score)
		return &Finding{Kind: WrongSenses, Title: say.Text("One sense too many."), Line: line}, nil
	}
}

// twinsFor returns twins that differ in the sense that a variant adds or cuts finer, if a failure has any.
func (q *inquiry) twinsFor(better *variant) (*Finding, error) {
	if better.change == dialChanged || !better.raised || !q.failed() {
		return nil, nil
	}
	contrast, err := q.findTwins()
	if err != nil {
		return nil, err
	}
	changed := func(sense world.Sense) bool { return sense.Name == better.sense.Name }
	return q.showTwins(contrast, slices.IndexFunc(contrast.senses, changed)), nil
}

// withCure adds to a finding what would help: a dial, or else more practice, if either does.
func (q *inquiry) withCure(finding Finding) (*Finding, error) {
	better, err := q.bestVariant(q.otherSettings())
	if err != nil {
		return nil, err
	}
	if better != nil {
		finding.Line = say.Join(finding.Line, say.Text("Try changing “%s”.", say.Known(better.dial.Title)))
		return &finding, nil
	}
	longer, err := q.tooLittlePractice()
	if longer != nil {
		finding.Line = say.Join(finding.Line, say.Text("More practice would help."))
	}
	return &finding, err
}
