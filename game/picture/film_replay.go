package picture

import (
	"github.com/qmaze/qmaze/game/files/recording"
	"github.com/qmaze/qmaze/game/replay"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/say"
)

const (
	// largestReplayFilm is in bytes. It is less than LargestFilm, as a notebook keeps the film inside it.
	largestReplayFilm = LargestFilm / 2
	// curveStrip is the height of a learning curve under a board.
	curveStrip = 96
	// firstDelay lets the table be seen before anything is in it.
	firstDelay = 80
)

// FilmReplay returns a tour of another program's run, as a GIF.
func FilmReplay(run *recording.Recording, progress Progress) ([]byte, error) {
	if err := CheckFilm(run.Level); err != nil {
		return nil, err
	}
	player := replay.New(run)
	tour := replay.NewTour(player)
	board := views.For(run.World.Description)
	overlay := player.OverlayToWatch(board)
	page := layOutFilm(board, run.World.Description, curveStrip)
	frames := newReel(page.size)
	draw := func(pen filmPen) {
		page.drawAroundReplay(pen, player, tour, player.BoardNote(board))
		board.Draw(pen, page.board, player.Moment(overlay, run.World.LayerOf(player.Deciding())))
	}

	frames.shoot(firstDelay, draw)
	for !isOver(player) {
		for range frameDelay / tickDelay {
			player.Motion.Advance(tickDelay / 100.0)
			tour.Advance(tickDelay / 100.0)
		}
		frames.shoot(frameDelay, draw)
		if !progress(toldShare * float64(player.At()) / float64(len(run.Steps))) {
			return nil, job.ErrStopped
		}
	}
	frames.hold(endDelay)
	return frames.encode(largestReplayFilm, progress.ofEncoding)
}

func isOver(player *replay.Player) bool { return player.Ended() && !player.Motion.Busy() }

// drawAroundReplay paints all but the board, about which there may be a note.
func (p filmPage) drawAroundReplay(pen filmPen, player *replay.Player, tour *replay.Tour, note string) {
	caption := story.Caption{Title: say.Text("Game %d", player.Step().Episode), Line: player.Standing()}
	switch {
	case isOver(player):
		caption = story.Caption{Title: say.Text("The last game"), Line: say.Join(player.Standing(), player.Lately())}
	case tour.Hurrying():
		caption = story.Caption{Title: say.Text("Fast forward"), Line: say.Text("This is your own table, as it stood along the way.")}
	}
	drawHeader(pen, p.header, player.Level.Title(), player.Where(), tour.Hurrying())
	drawCaption(pen, p.caption, caption)
	strip := p.strip
	above := strip.CutTop(10)
	style := ui.Note().Sized(12)
	title := replay.CurveTitle(player.Curve)
	pen.Label(above.CutRight(pen.Width(title, style)+1), title, style)
	pen.Label(above, note, style)
	player.DrawCurve(pen, strip)
}

// OfReplay returns the picture of another program's table, as it stood at a player's place.
func OfReplay(player *replay.Player, overlay view.Overlay, layer int) Picture {
	m := player.Moment(overlay, layer)
	m.Players = nil
	m.Marks = nil
	moves := player.Step().Number
	if player.At() == 0 {
		moves = 0
	}
	return OfBoard(m, say.Plural(moves, "your table after %d step", "your table after %d steps"))
}
