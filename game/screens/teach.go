package screens

import (
	"cmp"
	"fmt"
	"time"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
)

// teaching measures what a person's games have been worth, by training copies of
// the bot: some as it is now, and some from nothing.
type teaching struct {
	taught, untaught *job.Job[coach.TrainingCost]
	// asked is whether the player wants to know.
	asked bool
	games int // the person's games that taught was copied after
}

func (t *teaching) cancel() {
	t.taught.Cancel()
	t.untaught.Cancel()
}

func (t *teaching) advance(ws *workspace.Workspace, deadline time.Time) {
	run, truth := ws.Run(), ws.Referee.Yardsticks().True
	if truth == nil || run.HumanEpisodes == 0 || !t.asked {
		return
	}
	need := func(like *training.Run, err error) *job.Job[coach.TrainingCost] {
		return job.New(func(pause exact.Pause) (coach.TrainingCost, error) {
			if err != nil {
				return coach.TrainingCost{}, err
			}
			return truth.FindTrainingCost(like, pause)
		})
	}
	if t.untaught == nil {
		t.untaught = need(training.New(run.Level, run.Plan(), run.Seed))
	}
	if run.HumanEpisodes != t.games {
		t.taught.Cancel()
		t.games, t.taught = run.HumanEpisodes, need(run.Clone())
	}
	if t.untaught.Advance(deadline) {
		t.taught.Advance(deadline)
	}
}

func (p *play) teachCard(c *ui.Context, inside *ui.Rect) {
	t, run, style := &p.teaching, p.ws.Run(), ui.Note().Sized(14)
	panels.Heading(c, inside, "YOU ARE ITS TEACHER", words.Plural(run.HumanEpisodes, "game")+" taught")
	switch {
	case run.HumanEpisodes == 0:
		c.Paragraph(inside, "The bot learns from every move you make. Finish a game to see how many games that saves it.", style)
	case !t.asked:
		t.asked = c.Button(inside.CutTop(c.Row), "Measure my teaching")
	case p.ws.Referee.Yardsticks().TrueErr != nil:
		c.Paragraph(inside, "The true values are not known here, so there is nothing to measure your teaching by.", style)
	case !t.taught.Done():
		c.Paragraph(inside, "Training copies of it, to measure what you have taught…", style)
	case cmp.Or(t.untaught.Err, t.taught.Err) != nil:
		c.Paragraph(inside, panels.Sentence(cmp.Or(t.untaught.Err, t.taught.Err)), style)
	default:
		c.Paragraph(inside, fmt.Sprintf("Games that it needs alone to learn the level, as a mean of %d copies:", coach.TeachingSeeds), style)
		t.bars(c, inside, run)
	}
}

func (t *teaching) bars(c *ui.Context, inside *ui.Rect, run *training.Run) {
	most, now := max(1, t.taught.Result.Mean, t.untaught.Result.Mean), "With your help"
	if run.Episodes() > 0 {
		now = "From now"
	}
	for i, m := range []coach.TrainingCost{t.untaught.Result, t.taught.Result} {
		row, count := inside.CutTop(18), words.Count(int(m.Mean+0.5))
		if m.IsLowerBound {
			count = "over " + count
		}
		c.Label(row.CutLeft(104), []string{"Untaught", now}[i], ui.Body().Sized(14))
		bar := row.CutLeft(max(4, (row.W-100)*m.Mean/most))
		c.Round(bar.Inset(0, 3), 4, []ui.Color{ui.Muted, ui.Gold}[i])
		c.Label(row, count, ui.Body().Strong())
	}
	saved, plain := t.taught.Result.Saved(t.untaught.Result)
	note := "No clear difference so far."
	if plain && saved > 0 {
		note = "That is clearly fewer."
	} else if plain {
		note = "It trusts the way that you showed it, so it takes longer to make sure that there is no better one."
	}
	if run.Optimistic() {
		note += " This bot hopes for the best from untried moves, so it checks them whatever you show it."
	}
	c.Paragraph(inside, note, ui.Note())
}
