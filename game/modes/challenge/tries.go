package challenge

import (
	"slices"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/internal/say"
)

// This file trains designs, and keeps what came of them.

// tries are the designs that have been trained, and any that are waiting to be.
type tries struct {
	// list has each design once, the latest last. It is never changed in place, as scenes share it.
	list []scene.Try
	// results have the bots of the latest few, the latest last.
	results []*arcade.Result
	// queue has the one that is being trained first.
	queue []*order
}

// order is a design that is to be trained.
type order struct {
	trial   *arcade.Trial
	purpose purpose
	// tried counts the rows that its first bot has tried so far.
	tried int
}

// purpose is why a design is trained.
type purpose int

const (
	// asked is a press of the button.
	asked purpose = iota
	// restored brings back the bots of an earlier try, which no store holds.
	restored
	// received replays the record in a link.
	received
	// sentRecord finds that record's score out of sight, if its replay was cut short.
	sentRecord
)

func (t *tries) restore(challenge *arcade.Challenge, kept []scene.Try) {
	isRefused := func(try scene.Try) bool { return challenge.Check(try.Design) != nil }
	t.list = slices.DeleteFunc(slices.Clone(kept), isRefused)
}

// indexOf returns where a design is in the list, or −1.
func (t *tries) indexOf(design arcade.Design) int {
	return slices.IndexFunc(t.list, func(try scene.Try) bool { return try.Design.Equal(design) })
}

// add makes a result the latest try.
func (t *tries) add(result *arcade.Result) {
	isSame := func(try scene.Try) bool { return try.Design.Equal(result.Design) }
	t.list = slices.DeleteFunc(slices.Clone(t.list), isSame)
	t.list = append(t.list, scene.Try{Design: result.Design, Score: result.Score, Margin: result.Margin})
}

// keep holds on to a result's bots, and lets go of all but so many results.
func (t *tries) keep(result *arcade.Result, most int) {
	isSame := func(other *arcade.Result) bool { return other.Design.Equal(result.Design) }
	t.results = append(slices.DeleteFunc(t.results, isSame), result)
	t.results = slices.Delete(t.results, 0, max(0, len(t.results)-most))
}

// latest returns the last result, or nil.
func (t *tries) latest() *arcade.Result {
	if len(t.results) == 0 {
		return nil
	}
	return t.results[len(t.results)-1]
}

// awaited returns the try that the player is waiting for, or nil.
func (t *tries) awaited() *order {
	if len(t.queue) > 0 && (t.queue[0].purpose == asked || t.queue[0].purpose == received) {
		return t.queue[0]
	}
	return nil
}

func (t *tries) cancel() {
	for _, order := range t.queue {
		order.trial.Cancel()
	}
	t.queue = nil
}

// resultInHand returns the latest result, if that is of the design in hand.
func (m *mode) resultInHand() *arcade.Result {
	latest := m.tries.latest()
	if latest == nil || !latest.Design.Equal(m.design) {
		return nil
	}
	return latest
}

// enqueue orders the training of a design that has passed its Check.
func (m *mode) enqueue(design arcade.Design, why purpose) {
	trial := must.Get(m.challenge.NewTrial(design, arcade.Seed))
	m.tries.queue = append(m.tries.queue, &order{trial: trial, purpose: why})
}

// retrain brings back the bots of as many of the latest tries as the board can show.
func (m *mode) retrain() {
	list := m.tries.list
	for _, try := range list[max(0, len(list)-m.lanes()):] {
		m.enqueue(try.Design, restored)
	}
}

// train tries the design in hand.
func (m *mode) train() {
	m.stopTraining()
	m.enqueue(m.design, asked)
	m.Announce(say.Text("Training."))
}

func (m *mode) stopTraining() {
	m.tries.cancel()
	m.show.wanted = false
}

// enqueueWhatIsMissing orders the next thing that the screen lacks, if there is any.
func (m *mode) enqueueWhatIsMissing() {
	isTried := m.tries.indexOf(m.design) >= 0
	switch {
	case m.screen == scene.Designing && isTried && m.resultInHand() == nil:
		m.enqueue(m.design, restored)
	case m.sent != nil && m.sent.Score == nil:
		m.enqueue(*m.sent.Design, sentRecord)
	}
}

func (m *mode) advanceTraining(seconds float64, deadline time.Time) {
	if len(m.tries.queue) == 0 {
		m.enqueueWhatIsMissing()
	}
	if len(m.tries.queue) == 0 {
		return
	}
	// The player is waiting, and little else is moving. So a try may have about half of each frame.
	const leastExtra, mostExtra = 8 * time.Millisecond, 50 * time.Millisecond
	halfAFrame := time.Duration(seconds / 2 * float64(time.Second))
	order := m.tries.queue[0]
	if !order.trial.Advance(deadline.Add(min(max(halfAFrame, leastExtra), mostExtra))) {
		if order.purpose == asked { // the rows of no other are on show
			order.tried = order.trial.First().Coverage().Tried
		}
		return
	}
	m.tries.queue = m.tries.queue[1:]
	result := order.trial.Result()
	switch order.purpose {
	case asked:
		m.conclude(result)
	case restored:
		m.takeUp(result)
		if m.show.wanted && len(m.tries.queue) == 0 {
			m.beginShow()
		}
	case received:
		m.scoreSentDesign(result)
		m.beginSentShow(show{results: []*arcade.Result{result}})
	case sentRecord:
		m.scoreSentDesign(result)
	}
}

// takeUp puts a result's bots on the design screen.
func (m *mode) takeUp(result *arcade.Result) {
	m.tries.keep(result, m.lanes())
	m.designer.showsTwins = result.Finding.Kind == arcade.TooFewSenses
	m.refreshPreview()
}

// conclude records a try that the player asked for, and shows it.
func (m *mode) conclude(result *arcade.Result) {
	m.tries.add(result)
	m.takeUp(result)
	m.designer.hintIsNews = false
	m.prize().Award(countStars(result.Earned))
	if result.Earned[0] {
		m.passed = true
		m.Play(assets.WinSound)
	}
	m.beginShow()
	_, _, bubble := m.verdictSpeech()
	m.Announce(say.Join(m.resultInWords(result), bubble.Title, bubble.Line))
}

func countStars(earned [3]bool) (stars int) {
	for _, isEarned := range earned {
		if isEarned {
			stars++
		}
	}
	return stars
}
