package game

import (
	"time"

	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/teach/story"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/job"
	"github.com/qmaze/qmaze/internal/say"
)

// filmTime is how long a frame may work on a film. Only a bar moves meanwhile, so frames may be slow.
const filmTime = 40 * time.Millisecond

// filming is a film that is being made, for as long as its dialog is open.
type filming struct {
	job *job.Job[[]byte]
	// level names the file.
	level  string
	dialog *dialog
	// share is how much of it is done, from 0 to 1.
	share float64
}

// filmItems offer the mode's own film, or else the story of the bot on show.
func (g *Game) filmItems(share modes.Share) []item {
	if share.Film != nil {
		return []item{g.filmItem(*share.Film)}
	}
	bot := share.Bot
	if bot == nil && g.kind.OwnLevel {
		return nil
	}
	film := item{label: say.Key("Film: GIF"), disabled: true}
	switch {
	case bot == nil:
		film.note = say.Text("The story of one bot's training.")
	case g.followsAnothersMoves():
		film.note = say.Text("This bot learns from another's moves, so it has no story of its own.")
	case g.work.Fog.Hides() && !g.kind.OwnLevel:
		film.note = say.Text("A film would give away what the fog hides.")
	default:
		film = g.filmItem(storyOf(bot))
	}
	return []item{film}
}

func (g *Game) filmItem(film modes.Film) item {
	offered := item{label: say.Key("Film: GIF"), note: film.Note, do: func() { g.beginFilm(film) }}
	if picture.CheckFilm(film.Level) != nil {
		offered.note = say.Text("A film has room for a map of %d cells a side.", picture.LongestFilmedSide)
		offered.disabled = true
	}
	return offered
}

// storyOf returns the film of a bot's training, which a copy of it acts out.
func storyOf(bot *training.Run) modes.Film {
	film := modes.Film{
		Level: bot.Level,
		Note:  say.Text("The story of this bot's training, from its first move."),
		Make:  func(progress picture.Progress) ([]byte, error) { return picture.Film(story.OriginOf(bot), progress) },
	}
	if bot.Intervened() {
		film.Note = say.Text("The story of this bot's training, from here on.")
	}
	return film
}

// followsAnothersMoves reports whether the bot on show is the second of a pair that share their games.
func (g *Game) followsAnothersMoves() bool {
	crowd := g.mode.Scene().Experiment
	return crowd != nil && crowd.Followed != nil && crowd.Followed.Side == 1 && crowd.Pair.SameEpisodes
}

func (g *Game) beginFilm(wanted modes.Film) {
	film := &filming{level: wanted.Level.Name}
	film.job = job.New(func(pause job.Pause) ([]byte, error) {
		return wanted.Make(func(share float64) bool {
			film.share = share
			return pause()
		})
	})
	g.showDialog(say.Text("Making the film"), 420, film.layout)
	film.dialog = g.dialog
	g.film = film
}

func (f *filming) layout(c *ui.Context, area *ui.Rect) (cancelled bool) {
	c.Paragraph(area, say.Text("The run is being played for the camera. The film is saved when it is ready."), ui.Body())
	bar := area.CutTop(20).Inset(0, 5)
	c.Round(bar, bar.H/2, ui.Raised)
	bar.W = max(bar.H, bar.W*f.share)
	c.Round(bar, bar.H/2, ui.Gold)
	return c.Press(area.CutTop(c.Row), ui.Button{Title: say.Key("Cancel")})
}

// advanceFilm works on the film, if there is one, and saves it once it is ready.
func (g *Game) advanceFilm() {
	film := g.film
	if film == nil {
		return
	}
	if !g.isOpen(film.dialog) {
		film.job.Cancel()
		g.film = nil
		return
	}
	done := film.job.Advance(time.Now().Add(filmTime))
	if !done {
		return
	}
	g.film = nil
	g.closeDialog(film.dialog)
	if !g.failed(film.job.Err) {
		g.download(store.File{Level: film.level, Ending: ".gif", Data: film.job.Result})
	}
}

// isOpen reports whether a dialog is on show, or under one that is.
func (g *Game) isOpen(d *dialog) bool {
	for open := g.dialog; open != nil; open = open.under {
		if open == d {
			return true
		}
	}
	return false
}
