package screens

import (
	"fmt"
	"time"

	"github.com/qmaze/qmaze/game/coach"
	"github.com/qmaze/qmaze/game/job"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/words"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/learner/exact"
)

// teaching measures what a person's games have been worth, by training two
// copies of the bot on its own seed: one as it is now, and one from nothing.
type teaching struct {
	taught, untaught *job.Job[coach.Mastery]
	games            int // the person's games that taught was copied after
}

func (t *teaching) cancel() {
	t.taught.Cancel()
	t.untaught.Cancel()
}

// trainAfresh trains a new bot like another until it has learned the level.
func trainAfresh(truth *coach.TrueValues, like *training.Run, seed uint64, pause exact.Pause) (coach.Mastery, error) {
	run, err := training.New(like.Level, like.Plan(), seed)
	if err != nil {
		return coach.Mastery{}, err
	}
	return truth.TrainToMastery(run, pause)
}

func (t *teaching) advance(ws *workspace.Workspace, deadline time.Time) {
	run, truth := ws.Run(), ws.Yardsticks().True
	if truth == nil || run.Taught == 0 {
		return
	}
	if t.untaught == nil {
		t.untaught = job.New(func(pause exact.Pause) (coach.Mastery, error) { return trainAfresh(truth, run, run.Seed, pause) })
	}
	if run.Taught != t.games {
		copied, err := run.Clone()
		t.taught.Cancel()
		t.games, t.taught = run.Taught, job.New(func(pause exact.Pause) (coach.Mastery, error) {
			if err != nil {
				return coach.Mastery{}, err
			}
			return truth.TrainToMastery(copied, pause)
		})
	}
	if t.untaught.Advance(deadline) {
		t.taught.Advance(deadline)
	}
}

func (p *play) teachCard(c *ui.Context, inside *ui.Rect) {
	t, run, style := &p.teaching, p.ws.Run(), ui.Note().Sized(14)
	panels.Heading(c, inside, "YOU ARE ITS TEACHER", words.Plural(run.Taught, "game")+" taught")
	switch {
	case run.Taught == 0:
		c.Paragraph(inside, "The bot learns from every move you make. Finish a game to see how many games that saves it.", style)
	case p.ws.Yardsticks().TrueErr != nil:
		c.Paragraph(inside, "The true values are not known here, so there is nothing to measure your teaching by.", style)
	case !t.taught.Done():
		c.Paragraph(inside, "Training two copies of it, to measure what you have taught…", style)
	case t.taught.Err != nil:
		c.Paragraph(inside, panels.Sentence(t.taught.Err), style)
	default:
		c.Paragraph(inside, "Games that it needs alone to learn the level:", style)
		t.bars(c, inside, run)
	}
}

func (t *teaching) bars(c *ui.Context, inside *ui.Rect, run *training.Run) {
	most, now := float64(max(1, t.taught.Result.Games, t.untaught.Result.Games)), "With your help"
	if run.Games() > 0 {
		now = "From now"
	}
	for i, m := range []coach.Mastery{t.untaught.Result, t.taught.Result} {
		row, count := inside.CutTop(18), words.Count(m.Games)
		if !m.Reached {
			count = "over " + count
		}
		c.Label(row.CutLeft(104), []string{"Untaught", now}[i], ui.Body().Sized(14))
		bar := row.CutLeft(max(4, (row.W-100)*float64(m.Games)/most))
		c.Round(bar.Inset(0, 3), 4, []ui.Color{ui.Muted, ui.Gold}[i])
		c.Label(row, count, ui.Body().Strong())
	}
	note := fmt.Sprintf("That is one run each, on seed %d, so luck plays a part.", run.Seed)
	if run.Optimistic() {
		note += " This bot hopes for the best from untried moves, so it checks them whatever you show it."
	}
	c.Paragraph(inside, note, ui.Note())
}
