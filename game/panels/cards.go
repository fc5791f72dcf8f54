// Package panels is the parts that screens are made of. Each is given data, lays
// itself out, and returns what the player asked for. None changes anything.
package panels

import (
	"fmt"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/teach/coach"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// FingerRow is the smallest target for a finger.
const FingerRow = 44

// None stands where no state or cell is meant.
const None = -1

// Slim is the height of a minor button: less than a row, unless fingers need it.
func Slim(c *ui.Context) float64 {
	if c.Row < FingerRow {
		return 28
	}
	return c.Row
}

// Heading names a card, with an aside on the right.
func Heading(c *ui.Context, inside *ui.Rect, name, aside string) {
	row := inside.CutTop(16)
	c.Label(row.CutLeft(c.Width(name, ui.Heading())+1), name, ui.Heading())
	c.Label(row, aside, ui.Note().At(ui.End))
}

// DescribedButton is a row with a button, and a note on what it does.
func DescribedButton(c *ui.Context, area *ui.Rect, width float64, button ui.Button, note string) (pressed bool) {
	row := area.CutTop(c.Row)
	pressed = c.Press(row.CutLeft(min(width, row.W*0.45)), button)
	row.CutLeft(0)
	row.Y += max(0, row.H-float64(len(c.Wrap(note, row.W, ui.Note())))*ui.Note().LineHeight()) / 2
	c.Paragraph(&row, note, ui.Note())
	area.Y = max(area.Y, row.Y)
	return pressed
}

// Banner is a line of advice, with a button if it has a label, and one that
// dismisses it.
func Banner(c *ui.Context, area *ui.Rect, name, line, label string) (pressed, dismissed bool) {
	c.Card(area, c.Mix(ui.Panel, ui.Gold, 0.14), func(inside *ui.Rect) {
		style, text, size := ui.Body().Sized(14), *inside, Slim(c)
		cross, button := text.CutRight(size), ui.Rect{}
		below := label != "" && inside.W < 440
		if below {
			text = *inside
		} else if label != "" {
			button = text.CutRight(c.Width(label, ui.Body().Strong()) + 20)
		}
		height := float64(len(c.Wrap(line, text.W, style))) * style.LineHeight()
		row := inside.CutTop(max(height, size))
		text.Y += (row.H - height) / 2
		c.Paragraph(&text, line, style)
		if below {
			row = inside.CutTop(size)
			button = ui.Rect{X: row.X, W: row.W - size - ui.Gap}
		}
		y := row.Centre().Y - size/2
		pressed = label != "" && c.Press(ui.Rect{X: button.X, Y: y, W: button.W, H: size}, ui.Button{Label: label, Lit: true})
		dismissed = c.Press(ui.Rect{X: cross.X, Y: y, W: size, H: size}, ui.Button{Name: "Dismiss " + name, Icon: assets.Cross})
	})
	return pressed, dismissed
}

// StarPace is the seconds from one star's landing to the next.
const StarPace = 0.3

// Stars draws a rating, in grey if it will not be kept.
func Stars(c *ui.Context, r ui.Rect, stars int, kept bool) { LandStars(c, r, stars, kept, math.Inf(1)) }

// LandStars is Stars some seconds after they began to fall into their places.
func LandStars(c *ui.Context, r ui.Rect, stars int, kept bool, seconds float64) {
	color := ui.Muted
	if kept {
		color = ui.Gold
	}
	for i, slot := range r.Split(coach.MaxStars) {
		slot = ui.Around(slot.Centre(), r.H, r.H)
		c.Sprite(assets.Star, slot, ui.Outline)
		if left := ui.Clamp(float64(i+1)-seconds/StarPace, 0, 1); i < stars && left < 1 {
			c.Posed(assets.Star, slot, ui.Pose{Width: 1 + 2*left*left, Height: 1 + 2*left*left, Lean: -left}, color.Faded(1-left))
		}
	}
}

// RulesLine is a level's numbers in a few words.
func RulesLine(level levels.Level) string {
	if !level.HasMap() {
		states, actions := world.Describe(level.Rules).Counts()
		return words.Plural(states, "state") + " · " + words.Plural(actions, "action")
	}
	parts := []string{fmt.Sprintf("%d×%d", level.Rows, level.Cols)}
	if level.Slippery() {
		parts = append(parts, words.Percent(1-level.SuccessRate)+" slip")
	}
	if level.Endless {
		parts = append(parts, "highest score in "+words.Plural(level.StepLimit(), "move"))
	}
	if len(level.Changes) > 0 {
		parts = append(parts, "changes at move "+words.Count(level.Changes[0].AfterMoves))
	}
	if level.Rewards.Step != 0 {
		return strings.Join(append(parts, "each move "+words.Signed(level.Rewards.Step)), " · ")
	}
	for _, kind := range []world.Kind{world.KindGoal, world.KindHole} {
		if pays := paysOf(level, kind); pays != "" {
			parts = append(parts, TileName(level, kind)+" "+pays)
		}
	}
	return strings.Join(parts, " · ")
}

// paysOf words what a kind of tile pays, from the least to the most, or is "" for
// nothing. In fog the map is not known, so it goes by the legend.
func paysOf(level levels.Level, kind world.Kind) string {
	low, high := math.Inf(1), math.Inf(-1)
	for _, tile := range append(level.Legend.Letters(), world.Goal, world.Hole) {
		if level.Meaning(tile).Kind == kind && (level.Fog || level.Has(tile)) {
			low, high = min(low, level.RewardOf(tile)), max(high, level.RewardOf(tile))
		}
	}
	switch {
	case low < high:
		return words.Signed(low) + " to " + words.Signed(high)
	case low == high && low != 0:
		return words.Signed(low)
	default:
		return ""
	}
}

// TileName is what a kind of tile looks like in a level's theme.
func TileName(level levels.Level, kind world.Kind) string {
	names, themed := map[world.Kind][2]string{
		world.KindFloor: {"floor", "ice"}, world.KindGoal: {"gem", "gift"}, world.KindHole: {"pit", "hole"}, world.KindWall: {"wall", "tree"},
	}[kind]
	switch {
	case !themed:
		return kind.String()
	case level.Theme == levels.ThemeIce:
		return names[1]
	default:
		return names[0]
	}
}

// Capital gives text a capital letter.
func Capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Sentence gives an error a full stop, and a capital unless it begins with a
// file's name.
func Sentence(err error) string {
	text := err.Error()
	word, _, _ := strings.Cut(text, " ")
	if !strings.Contains(text, ": ") || !strings.ContainsAny(word, ".:") && len(word) <= 4 {
		text = Capital(text)
	}
	if strings.HasSuffix(text, "?") {
		return text
	}
	return text + "."
}
