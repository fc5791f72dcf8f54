package crowd

import (
	"slices"

	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
)

// This file is a crowd or a pair at the story's pace. The moments are those of the first bot.

// followStory keeps the story up with the bots.
func (m *crowd) followStory() {
	b := m.bots
	m.narrator.Follow(b.first(), func() (story.Cast, story.Origin) {
		length := b.setup.Length()
		train := func(steps int) bool { return b.Train(steps, length) }
		plan := b.first().Plan()
		plan.Episodes = length
		begin := story.OriginOf(b.first())
		origin := func() (*training.Run, error) {
			run, err := begin()
			if err != nil {
				return nil, err
			}
			return run, run.Tune(plan)
		}
		return story.Cast{Bots: slices.Concat(b.Sides...), Train: train}, origin
	})
	var final *training.CrowdEpisodes
	if m.narrator.Tells() {
		final = m.narrator.Teller.Final
	}
	m.actors.Follow(final)
}

// telling reports whether the story has the words.
func (m *crowd) telling() bool {
	return m.narrator.Tells() && !m.teaching()
}

// showTold acts out the moves that the story has come to.
func (m *crowd) showTold() {
	t := m.narrator.Teller
	seconds := m.narrator.Glide()
	moved := m.actors.Begin(seconds)
	m.actors.Advance(t.Late)
	for _, actor := range m.actors.Actors() {
		if !moved(actor.Run) {
			continue
		}
		if m.bots.isPair() {
			motion := &m.pair.sides[actor.Side].motion
			motion.Begin(actor.Move, actor.Run.World, seconds)
			motion.Advance(t.Late)
			motion.Lingers = t.Final != nil
		}
		if actor.Run == m.bots.followed() {
			m.motion.Begin(actor.Move, actor.Run.World, seconds)
			m.motion.Advance(t.Late)
		}
	}
}

// figureOf returns a bot as it is shown between moves.
func (m *crowd) figureOf(bot *training.Run, motion *view.Motion) view.Player {
	if m.narrator.Tells() && m.narrator.Teller.Final != nil {
		final := m.narrator.Teller.Final.Of(bot)
		return stage.Robot(final.State, final.Simulation, motion)
	}
	return stage.RobotIn(bot.Bot, motion)
}

// reword says whose caption it is, and at the end gives the standing of them all.
func (m *crowd) reword(caption story.Caption) story.Caption {
	n := m.narrator
	switch {
	case n.Is(story.Over):
		return story.Caption{Title: say.Text("We are done."), Line: say.Join(m.standing(), m.chartedGames(), m.firstBotsTrouble(), n.Teller.CutShortLine())}
	case n.Is(story.Finale):
		return story.Caption{Title: say.Text("The final run."), Line: say.Text("No more exploring: each of us follows its own best notes.")}
	case len(n.Teller.Told()) > 0:
		caption.Line = say.Join(m.whoSpeaks(), caption.Line)
		return caption
	default:
		return story.Caption{Title: say.Text("We know nothing yet."), Line: say.Text("Each of us tries moves, and keeps notes of its own. The first of us will tell the story.")}
	}
}

// firstBotsTrouble is what holds back the bot that tells the story, if anything does.
func (m *crowd) firstBotsTrouble() string {
	trouble := m.narrator.Teller.Ending.Advice.Trouble
	if trouble == coach.Healthy {
		return ""
	}
	return say.Join(m.whoSpeaks(), trouble.Brief())
}

func (m *crowd) whoSpeaks() string {
	if m.bots.isPair() {
		return say.Text("I am the first bot, %s.", m.name(0))
	}
	return say.Text("I am bot 1.")
}

// tell is the bots' say. On a phone the tab with their settings has no room for it.
func (m *crowd) tell(c *ui.Context, area *ui.Rect) {
	if m.Frame.Wide() || m.Frame.Tab != botsTab {
		m.narrator.Layout(c, area, m.afterStory)
	}
}

// afterStory offers it again, and one thing to try next.
func (m *crowd) afterStory(c *ui.Context, row ui.Rect) {
	if c.Press(row.CutLeft(min(120, row.W/3)), ui.Button{Title: say.Key("Tell it again")}) {
		m.Playback.SetRunning(true)
		m.forget()
	}
	if c.Press(row, ui.Button{Name: "Try next", Label: say.Text("Next: watch us explore on"), Lit: true}) {
		m.transport().Toggle()
	}
}
