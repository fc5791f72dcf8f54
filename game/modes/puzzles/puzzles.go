// Package puzzles is the mode that lists the campaign and the player's own puzzles, with the
// stars earned so far.
package puzzles

import (
	"cmp"
	"slices"
	"time"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view/scenery"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
)

// Kind returns the mode's entry in the window's list.
func Kind() modes.Kind {
	return modes.Kind{
		ID:       scene.Puzzles,
		Title:    say.Key("Puzzles"),
		OwnLevel: true,
		Presents: true,
		Open: func(on *stage.Stage, _ scene.Scene, _ bool) modes.Mode {
			return &list{Stage: on, revision: -1}
		},
	}
}

type list struct {
	*stage.Stage
	entries
	// revision is the workspace's when the entries were read.
	revision int
}

func (*list) Advance(float64, time.Time) {}

func (*list) Scene() scene.Scene { return scene.Scene{Mode: scene.Puzzles} }

func (*list) About() modes.About {
	return modes.About{Title: say.Text("Puzzles"), Hint: say.Text("Choose one."), Tab: scene.Puzzles}
}

func (*list) Share() modes.Share { return modes.Share{LinkNote: say.Text("The list of puzzles.")} }

func (*list) Leave() {}

func (l *list) Screen(*ui.Context) layout.Screen {
	if l.revision != l.Work.Revision() {
		l.revision = l.Work.Revision()
		l.entries = readEntries(l.Work)
	}
	return layout.Screen{Page: l.layoutPage, Keys: l.keys}
}

// next returns the campaign's first puzzle that has no star, or nil.
func (l *list) next() *entry {
	for _, region := range l.regions {
		if i := slices.IndexFunc(region.entries, func(e entry) bool { return e.stars == 0 }); i >= 0 {
			return &region.entries[i]
		}
	}
	return nil
}

func (l *list) keys(c *ui.Context) {
	stage.WalkTiles(c, cmp.Or(l.next(), &l.regions[0].entries[0]).controlName())
}

// The heights of a tile with a map on it, and of one without.
const tallTile, lowTile = 112, 56

func (l *list) layoutPage(c *ui.Context, body layout.Body) {
	scenery.Castle().Draw(&c.Canvas, c.Screen)
	c.Scroll("puzzles", body.Whole(), func(area *ui.Rect) {
		l.greet(c, area)
		for _, region := range l.regions {
			panels.Heading(c, area, panels.Capitals(say.Known(region.title)), "")
			c.Paragraph(area, say.Known(region.about), ui.Note())
			for i, r := range stage.Tiles(area, len(region.entries), tallTile) {
				l.tile(c, r, &region.entries[i])
			}
		}

		panels.Heading(c, area, say.Text("PUZZLES OF DIALS"), "")
		c.Paragraph(area, say.Text("No pieces here: turn a dial or two, and the best play changes."), ui.Note())
		for i, r := range stage.Tiles(area, len(l.dials), lowTile) {
			l.tile(c, r, &l.dials[i])
		}

		if len(l.own) > 0 {
			panels.Heading(c, area, say.Text("YOUR PUZZLES"), "")
		}
		for i, r := range stage.Tiles(area, len(l.own), tallTile+ui.Gap+c.Row) {
			l.ownTile(c, r, &l.own[i])
		}
	})
}

// greet says what the game is or, once every puzzle is solved, ends it.
func (l *list) greet(c *ui.Context, area *ui.Rect) {
	stars := 0
	for _, region := range l.regions {
		for _, e := range region.entries {
			stars += e.stars
		}
	}
	tally := say.Text("You have %d of %d stars.", stars, coach.MaxStars*len(puzzle.All()))
	face := l.RestingFace()
	bubble := panels.Bubble{Size: 15}
	bubble.Line = say.Join(say.Text("You never move us. You place a few rewards, we practise, and then we must find our own way home."), tally)
	if l.next() == nil {
		face = l.CheeringFace()
		bubble.Title = say.Text("Every one of us is home. Thank you, trainer!")
		bubble.Line = say.Join(say.Text("To make a puzzle of your own, edit any level and choose Make a puzzle."), tally)
	}
	panels.SayBeside(c, area, 56, face, bubble)
}

// ownTile is one that can be removed, and brought back.
func (l *list) ownTile(c *ui.Context, r ui.Rect, e *entry) {
	button := r.CutBottom(c.Row)
	if e.removed {
		c.Label(r, say.Text("%s is removed.", e.title), ui.Note().At(ui.Middle))
	} else {
		l.tile(c, r, e)
	}
	l.RemoveButton(c, button, e.id, e.removed)
}

// tile is a button with a map, and a name and stars at its foot.
func (l *list) tile(c *ui.Context, r ui.Rect, e *entry) {
	label := stage.StarsLabel(e.title, e.stars, e.unaided)
	if stage.Plate(c, r, e.controlName(), label, e == l.next()) {
		l.Show(e.scene)
	}
	inside := r.Inset(6, 6)
	stage.EarnedStars(c, inside.CutBottom(15).Centre(), e.stars, e.unaided)
	c.Label(inside.CutBottom(15), e.title, ui.Body().Sized(14).Strong().At(ui.Middle))
	if e.level != nil && r.Intersect(c.Screen).H > 0 {
		shown := workspace.MapOf(*e.level)
		views.For(shown.Description).Icon(&c.Canvas, inside.Inset(2, -1), shown)
	}
}
