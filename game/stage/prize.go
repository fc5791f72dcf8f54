package stage

import (
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/say"
)

// Prize is the stars of a lesson or a puzzle, and the help that the player has ever had with it.
type Prize struct {
	Library *workspace.Library
	// Record is what they are stored under. With "" nothing is.
	Record string
}

// helpRecord holds a [practice.Help]. It is kept as a record of stars, so it only ever rises.
func (p Prize) helpRecord() string { return "help-" + p.Record }

// unaidedRecord is 1 if there was a win before the first help was taken.
func (p Prize) unaidedRecord() string { return "unaided-" + p.Record }

// Stars returns the most that have been earned.
func (p Prize) Stars() int {
	if p.Record == "" {
		return 0
	}
	return p.Library.Stars(p.Record)
}

// Award records some, unless more have been earned already.
func (p Prize) Award(stars int) {
	if p.Record != "" {
		p.Library.AwardStars(p.Record, stars)
	}
}

// Help returns the most that has been taken.
func (p Prize) Help() practice.Help { return practice.StoredHelp(p.Library.Stars(p.helpRecord())) }

// TakeHelp records some, for good. A win that came before it stays Unaided.
func (p Prize) TakeHelp(help practice.Help) {
	if p.Record == "" {
		return
	}
	if p.Unaided() {
		p.Library.AwardStars(p.unaidedRecord(), 1)
	}
	p.Library.AwardStars(p.helpRecord(), int(help))
}

// Unaided reports whether there has been a win that needed no hint.
func (p Prize) Unaided() bool {
	if p.Help() == practice.NoHelp {
		return p.Stars() > 0
	}
	return p.Library.Stars(p.unaidedRecord()) > 0
}

// StarsLabel is what a screen reader says of something in a list that has stars.
func StarsLabel(title string, stars int, unaided bool) string {
	if unaided {
		return say.Plural(stars, "%[2]s, %[1]d star, won with no hint", "%[2]s, %[1]d stars, won with no hint", title)
	}
	return say.Plural(stars, "%[2]s, %[1]d star", "%[2]s, %[1]d stars", title)
}

// EarnedStars paints small stars round a point, with the badge of a win that needed no hint.
func EarnedStars(c *ui.Context, at ui.Point, stars int, unaided bool) {
	place := ui.Around(at, 60, 15)
	if unaided {
		const shift = (UnaidedBadgeWidth + ui.Gap) / 2 // so that the two are centred together
		UnaidedBadge(c, at.Plus(shift, 0))
		place.X -= shift
	}
	panels.Stars(c, place, stars, true)
}

// The size of the badge of a win that needed no hint.
const (
	UnaidedBadgeWidth  = 62
	UnaidedBadgeHeight = 18
)

// UnaidedBadge paints the mark of a win that needed no hint, round a point.
func UnaidedBadge(c *ui.Context, at ui.Point) {
	badge := ui.Around(at, UnaidedBadgeWidth, UnaidedBadgeHeight)
	c.Round(badge, badge.H/2, ui.Panel)
	c.Border(badge, badge.H/2, 1.5, ui.Gold)
	c.Label(badge.Inset(4, 0), say.Text("No hint"), ui.Body().Sized(12).Strong().At(ui.Middle))
}
