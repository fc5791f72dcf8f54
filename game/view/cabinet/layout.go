package cabinet

import "github.com/qmaze/qmaze/game/ui"

// Needs is what must have a place on a stage, besides the game and its score.
type Needs struct {
	// Table is whether there is a small map of the table.
	Table bool
	// Gauges counts the senses that have no place in the scene.
	Gauges int
	// Crowd is whether the score has a second line, about a crowd.
	Crowd bool
	// OwnCourses is whether the bots of that crowd each have dice of their own.
	OwnCourses bool
	// Blind is whether only the senses are drawn, and not the game.
	Blind bool
}

// Layout is where things are on a stage.
type Layout struct {
	// Play is where the action is.
	Play ui.Rect
	// Score is the room for the score, which keeps to the side that ScoreAlign says.
	Score      ui.Rect
	ScoreAlign ui.Align
	// NoteBeside is whether the line about a crowd is beside the score, and not under it.
	NoteBeside bool
	// Gauges are side by side in a strip, or one under another in a column.
	Gauges ui.Rect
	Table  ui.Rect
	// Spare is room for a prompt, as view.Roomy means it.
	Spare ui.Rect
}

// Margin returns the space between the edge of an area and what floats over it.
func Margin(area ui.Rect) float64 { return ui.Clamp(min(area.W, area.H)*0.02, 4, 14) }

// ScoreHeight returns how high the score is in an area.
func ScoreHeight(area ui.Rect, needs Needs) float64 {
	height := ui.Clamp(min(area.W, area.H)*0.1, 26, 60)
	if needs.Crowd {
		return height * (1 + crowdLineShare)
	}
	return height
}

// GaugeHeight returns how high one gauge is in an area.
func GaugeHeight(area ui.Rect) float64 { return ui.Clamp(min(area.W, area.H)*0.085, 28, 48) }

// ColumnWidth returns how wide the small map and the gauges are in an area.
func ColumnWidth(area ui.Rect) float64 { return min(ui.Clamp(area.W*0.24, 112, 280), area.W*0.42) }

// Stack puts the gauges at the top of a column of an area, and the map at its foot.
func Stack(area, column ui.Rect, needs Needs) (gauges, table ui.Rect) {
	const (
		tableShape      = 0.8 // its height, as a share of its width
		mostGaugesShare = 0.55
	)
	if needs.Gauges > 0 {
		room := column.H
		if needs.Table {
			room *= mostGaugesShare
		}
		gauges = column.CutTop(min(room, float64(needs.Gauges)*GaugeHeight(area)))
	}
	if needs.Table {
		table = column.CutBottom(min(column.H, column.W*tableShape))
	}
	return gauges, table
}

// Beside is the layout of a game that nothing may cover, and that is best some times as wide as
// high. All else goes in a column at its left or in strips over and under it, whichever leaves it larger.
func Beside(area ui.Rect, needs Needs, shape float64) Layout {
	size := func(l Layout) float64 { return min(l.Play.W/shape, l.Play.H) }
	wide := withColumn(area, needs)
	tall := withStrips(area, needs)
	// A crowd's tiles can spread over any shape, so a column with only the score in it would be wasted.
	wasted := needs.Crowd && !needs.Table && needs.Gauges == 0
	if size(wide) >= size(tall) && !wasted {
		return wide
	}
	return tall
}

func withColumn(area ui.Rect, needs Needs) Layout {
	margin := Margin(area)
	l := Layout{Play: area.Inset(margin, margin)}
	column := l.Play.CutLeft(ColumnWidth(area))
	l.Score = column.CutTop(ScoreHeight(area, needs))
	l.Gauges, l.Table = Stack(area, column, needs)
	l.Spare = column
	l.Spare.Y += l.Gauges.H
	l.Spare.H -= l.Gauges.H + l.Table.H
	return l
}

func withStrips(area ui.Rect, needs Needs) Layout {
	margin := Margin(area)
	l := Layout{Play: area.Inset(margin, margin)}
	if !needs.Table {
		l.Score = l.Play.CutTop(ScoreHeight(area, Needs{}))
		l.NoteBeside = true
		if !needs.Crowd {
			l.Spare = l.Score.CutRight(l.Score.W / 2)
		}
		if needs.Gauges > 0 {
			l.Gauges = l.Play.CutBottom(GaugeHeight(area))
		}
		return l
	}
	const tableShare = 0.22
	height := ScoreHeight(area, needs)
	strip := l.Play.CutTop(max(area.H*tableShare, height+GaugeHeight(area)+ui.Gap))
	l.Table = strip.CutRight(strip.W / 2)
	l.Score = strip.CutTop(height)
	l.Gauges = strip
	if needs.Gauges == 0 {
		l.Spare = strip
	}
	return l
}
