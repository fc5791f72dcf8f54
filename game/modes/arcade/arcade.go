// Package arcade is the mode that lists the Arcade's challenges, with the stars and the records so far.
package arcade

import (
	"cmp"
	"time"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
)

// Kind returns the mode's entry in the window's list.
func Kind() modes.Kind {
	return modes.Kind{
		ID:       scene.Arcade,
		Title:    say.Key("Arcade"),
		OwnLevel: true,
		Presents: true,
		Open: func(on *stage.Stage, _ scene.Scene, _ bool) modes.Mode {
			return &list{Stage: on, revision: -1}
		},
	}
}

type list struct {
	*stage.Stage
	entries map[*arcade.Challenge]entry
	// revision is the workspace's when the entries were read.
	revision int
}

// entry is what the list shows of a challenge.
type entry struct {
	shown workspace.Map
	stars int
	// unaided is whether it has stars, and no hint has ever been taken: one may be for the last star.
	unaided bool
	// record is the player's in a free play, or nil.
	record *scene.Feat
}

func (*list) Advance(float64, time.Time) {}

func (*list) Scene() scene.Scene { return scene.Scene{Mode: scene.Arcade} }

func (*list) About() modes.About {
	return modes.About{Title: say.Text("Arcade"), Hint: say.Text("Choose one."), Tab: scene.Arcade}
}

func (*list) Share() modes.Share {
	return modes.Share{LinkNote: say.Text("The Arcade's list of challenges.")}
}

func (*list) Leave() {}

func (l *list) Screen(*ui.Context) layout.Screen {
	if l.revision != l.Work.Revision() {
		l.revision = l.Work.Revision()
		l.readEntries()
	}
	return layout.Screen{Page: l.layoutPage, Keys: l.keys}
}

func (l *list) readEntries() {
	l.entries = map[*arcade.Challenge]entry{}
	for _, c := range arcade.All() {
		prize := modes.ChallengePrize(l.Work, c)
		e := entry{shown: workspace.MapOf(c.Level), stars: prize.Stars()}
		e.unaided = e.stars > 0 && prize.Help() == practice.NoHelp
		if c.Free {
			attempt := modes.KeptAttempt(l.Work, c)
			e.record = attempt.Record()
		}
		l.entries[c] = e
	}
}

// next returns the first challenge that has no star, or nil.
func (l *list) next() *arcade.Challenge {
	for _, c := range arcade.All() {
		if !c.Free && l.entries[c].stars == 0 {
			return c
		}
	}
	return nil
}

func (l *list) nextOrFirst() *arcade.Challenge { return cmp.Or(l.next(), arcade.All()[0]) }

func controlName(c *arcade.Challenge) string { return "Challenge " + c.ID }

func (l *list) keys(c *ui.Context) {
	stage.WalkTiles(c, controlName(l.nextOrFirst()))
}

func (l *list) layoutPage(c *ui.Context, body layout.Body) {
	ahead := l.entries[l.nextOrFirst()].shown
	views.For(ahead.Description).Scene(ahead).Draw(&c.Canvas, c.Screen)
	c.Scroll("arcade", body.Whole(), func(area *ui.Rect) {
		l.greet(c, area)
		for _, region := range arcade.Campaign() {
			panels.Heading(c, area, panels.Capitals(say.Known(region.Title)), "")
			c.Paragraph(area, say.Known(region.About), ui.Note())
			for i, place := range tiles(area, len(region.Challenges)) {
				l.tile(c, place, region.Challenges[i])
			}
		}
	})
}

// tiles takes the places of a region's challenges. In a wide window they fill one row.
func tiles(area *ui.Rect, n int) []ui.Rect {
	const height, narrowest = 114, 160
	if area.W/float64(n) >= narrowest {
		return area.CutTop(height).Split(n)
	}
	return stage.Tiles(area, n, height)
}

// greet says what the game is or, once every challenge is passed, what is left to do.
func (l *list) greet(c *ui.Context, area *ui.Rect) {
	stars := 0
	for _, e := range l.entries {
		stars += e.stars
	}
	tally := say.Text("You have %d of %d stars.", stars, coach.MaxStars*len(l.entries))
	face := l.RestingFace()
	bubble := panels.Bubble{Size: 15}
	bubble.Line = say.Join(say.Text("Play a game and set a score. Then choose what we can sense, and see if thirty of us can beat it."), tally)
	if l.next() == nil {
		face = l.CheeringFace()
		bubble.Title = say.Text("You have passed every challenge!")
		bubble.Line = say.Join(say.Text("Each free play has a record to beat, and a link to send yours to a friend."), tally)
	}
	panels.SayBeside(c, area, 56, face, bubble)
}

// tile is a button with a picture, a name and stars. A free play has its record on the picture.
func (l *list) tile(c *ui.Context, r ui.Rect, challenge *arcade.Challenge) {
	e := l.entries[challenge]
	title := say.Known(challenge.Title)
	label := stage.StarsLabel(title, e.stars, e.unaided)
	if challenge.Free {
		label = say.Text("%s. %s", label, recordLine(challenge, e.record))
	}
	if stage.Plate(c, r, controlName(challenge), label, challenge == l.next()) {
		l.Show(modes.ChallengeScene(challenge))
	}

	inside := r.Inset(6, 6)
	stage.EarnedStars(c, inside.CutBottom(15).Centre(), e.stars, e.unaided)
	c.Label(inside.CutBottom(15), title, ui.Body().Sized(14).Strong().At(ui.Middle))
	if r.Intersect(c.Screen).H > 0 {
		views.For(e.shown.Description).Icon(&c.Canvas, inside.Inset(2, -1), e.shown)
	}
	if challenge.Free {
		line := recordLine(challenge, e.record)
		style := ui.Body().Sized(12).Strong().In(ui.OnGold).At(ui.Middle)
		tag := ui.Around(inside.At(0.5, 0).Plus(0, 6), min(inside.W, c.Width(line, style)+16), 18)
		c.Round(tag, tag.H/2, ui.Gold)
		c.Label(tag, line, style)
	}
}

func recordLine(challenge *arcade.Challenge, record *scene.Feat) string {
	if record == nil || record.Score == nil {
		return say.Text("Free play")
	}
	return say.Text("Free play: %s", coach.ScorePhrase(challenge.Level.Rules, *record.Score))
}
