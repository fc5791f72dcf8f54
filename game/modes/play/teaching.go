package play

import (
	"cmp"
	"math"
	"time"

	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/exact"
)

// teaching measures what a person's games have been worth, by training copies of the bot: some
// as it is now, and some from nothing.
type teaching struct {
	taught, untaught *job.Job[coach.TrainingCost]
	// asked is whether the player wants to know.
	asked bool
	// games is how many of the person's games taught was copied after.
	games int
}

func (t *teaching) cancel() {
	t.taught.Cancel()
	t.untaught.Cancel()
}

func (t *teaching) advance(work *workspace.Workspace, deadline time.Time) {
	run := work.Run()
	truth := work.Referee.Yardsticks().True
	if truth == nil || run.HumanEpisodes == 0 || !t.asked {
		return
	}
	costOf := func(bot *training.Run, err error) *job.Job[coach.TrainingCost] {
		return job.New(func(pause exact.Pause) (coach.TrainingCost, error) {
			if err != nil {
				return coach.TrainingCost{}, err
			}
			return truth.FindTrainingCost(bot, pause)
		})
	}
	if t.untaught == nil {
		t.untaught = costOf(training.New(run.Level, run.Plan(), run.Seed))
	}
	if run.HumanEpisodes != t.games {
		t.taught.Cancel()
		t.games = run.HumanEpisodes
		t.taught = costOf(run.Clone())
	}
	if t.untaught.Advance(deadline) {
		t.taught.Advance(deadline)
	}
}

func (p *play) teachCard(c *ui.Context, inside *ui.Rect) {
	t := &p.teaching
	run := p.Work.Run()
	style := ui.Note().Sized(14)
	panels.Heading(c, inside, say.Text("YOU ARE ITS TEACHER"), say.Plural(run.HumanEpisodes, "%d game taught", "%d games taught"))
	switch {
	case run.HumanEpisodes == 0:
		c.Paragraph(inside, say.Text("The bot learns from every move you make. Finish a game to see how many games that saves it."), style)
	case !t.asked:
		t.asked = c.Button(inside.CutTop(c.Row), say.Key("Measure my teaching"))
	case p.Work.Referee.Yardsticks().TrueErr != nil:
		c.Paragraph(inside, say.Text("The true values are not known here, so there is nothing to measure your teaching by."), style)
	case !t.taught.Done():
		c.Paragraph(inside, say.Text("Training copies of it, to measure what you have taught…"), style)
	case cmp.Or(t.untaught.Err, t.taught.Err) != nil:
		c.Paragraph(inside, panels.Sentence(cmp.Or(t.untaught.Err, t.taught.Err)), style)
	default:
		c.Paragraph(inside, say.Text("Games that it needs alone to learn the level, as a mean of %d copies:", coach.TeachingSeeds), style)
		t.bars(c, inside, run)
	}
}

func (t *teaching) bars(c *ui.Context, inside *ui.Rect, run *training.Run) {
	most := max(1, t.taught.Result.Mean, t.untaught.Result.Mean)
	bar := func(label string, cost coach.TrainingCost, color ui.Color) {
		games := int(math.Round(cost.Mean))
		count := words.Count(games)
		if cost.IsLowerBound {
			count = say.Text("over %d", games)
		}
		row := inside.CutTop(18)
		c.Label(row.CutLeft(104), label, ui.Body().Sized(14))
		c.Round(row.CutLeft(max(4, (row.W-100)*cost.Mean/most)).Inset(0, 3), 4, color)
		c.Label(row, count, ui.Body().Strong())
	}
	bar(say.Text("Untaught"), t.untaught.Result, ui.Muted)
	if run.Episodes() > 0 {
		bar(say.Text("From now"), t.taught.Result, ui.Gold)
	} else {
		bar(say.Text("With your help"), t.taught.Result, ui.Gold)
	}

	note := say.Text("No clear difference so far.")
	switch saved, significant := t.taught.Result.Saved(t.untaught.Result); {
	case significant && saved > 0:
		note = say.Text("That is clearly fewer.")
	case significant:
		note = say.Text("It trusts the way that you showed it, so it takes longer to make sure that there is no better one.")
	}
	if run.Optimistic() {
		note = say.Join(note, say.Text("This bot hopes for the best from untried moves, so it checks them whatever you show it."))
	}
	c.Paragraph(inside, note, ui.Note())
}
