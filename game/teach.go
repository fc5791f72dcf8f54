package game

import (
	"fmt"
	"time"

	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/learner/exact"
)

// teaching measures what a person's games have been worth, by training two
// copies of the bot on its own seed: one as it is now, and one from nothing.
type teaching struct {
	taught, untaught *job[coach.Mastery]
	games            int // the person's games that taught was copied after
}

func (t *teaching) cancel() {
	t.taught.cancel()
	t.untaught.cancel()
}

// masteryJob trains a copy of a run until it matches perfect play.
func masteryJob(truth *coach.TrueValues, run *training.Run) *job[coach.Mastery] {
	copied, err := run.Clone()
	return newJob(func(pause exact.Pause) (coach.Mastery, error) {
		if err != nil {
			return coach.Mastery{}, err
		}
		return truth.TrainToMastery(copied, pause)
	})
}

func (t *teaching) advance(s *stage, deadline time.Time) {
	run, truth := s.run, s.referee.truth
	if truth == nil || run.Taught == 0 {
		return
	}
	if t.untaught == nil {
		t.untaught = masteryJob(truth, must(training.New(run.Level, run.Plan(), run.Seed)))
	}
	if run.Taught != t.games {
		t.taught.cancel()
		t.taught, t.games = masteryJob(truth, run), run.Taught
	}
	if t.untaught.advance(deadline) {
		t.taught.advance(deadline)
	}
}

func (p *playScreen) teachCard(inside *ui.Rect) {
	c, t, run := &p.UI, &p.teaching, p.stage.run
	heading(c, inside, "YOU ARE ITS TEACHER", words.Plural(run.Taught, "game")+" taught")
	switch {
	case run.Taught == 0:
		c.Paragraph(inside, "The bot learns from every move you make. Finish a game to see how much practice that saves it.", ui.Note().Sized(14))
		return
	case p.stage.referee.trouble != nil:
		c.Paragraph(inside, p.stage.referee.standing(), ui.Note().Sized(14))
		return
	case t.taught == nil || !t.taught.done:
		c.Paragraph(inside, "Training two copies of it, to measure what you have taught…", ui.Note().Sized(14))
		return
	case t.taught.err != nil:
		c.Paragraph(inside, sentence(t.taught.err), ui.Note().Sized(14))
		return
	}

	c.Paragraph(inside, "Games that it needs alone to match perfect play:", ui.Note().Sized(14))
	most, now := float64(max(1, t.taught.result.Games, t.untaught.result.Games)), "With your help"
	if run.Games() > 0 {
		now = "From now"
	}
	for i, m := range []coach.Mastery{t.untaught.result, t.taught.result} {
		row, count := inside.CutTop(18), words.Count(m.Games)
		if !m.Reached {
			count = "over " + count
		}
		c.Label(row.CutLeft(104), []string{"Untaught", now}[i], ui.Body().Sized(14))
		bar := row.CutLeft(max(4, (row.W-100)*float64(m.Games)/most))
		c.Round(bar.Inset(0, 3), 4, []ui.Color{ui.Muted, ui.Gold}[i])
		c.Label(row, count, ui.Body().Strong())
	}
	note := fmt.Sprintf("Both are measured on seed %d.", run.Seed)
	if run.Optimistic() {
		note += " This bot hopes for the best from untried moves, so it checks them whatever you show it."
	} else if t.taught.result.Games > 0 && run.Games() == 0 {
		note += " Each win moves value one cell further back along your path."
	}
	c.Paragraph(inside, note, ui.Note())
}
