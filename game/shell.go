package game

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/ui"
)

// shell is as much of the Game as a screen may reach.
type shell struct{ g *Game }

func (s shell) Tell(text string)                                  { s.g.tell(text) }
func (s shell) OfferUndo(text string, undo func())                { s.g.offerUndo(text, undo) }
func (s shell) Announce(text string)                              { s.g.host.Announce(text) }
func (s shell) Ask(question, text string, try func(string) error) { s.g.ask(question, text, try) }
func (s shell) Download(file store.File)                          { s.g.download(file) }
func (s shell) Later(command func())                              { s.g.later = append(s.g.later, command) }

func (s shell) Dialog(title string, width float64, content func(*ui.Context, *ui.Rect) bool) {
	s.g.showDialog(title, width, content)
}

func (s shell) Play(sound assets.Sound) {
	if !s.g.ws.Settings().Muted {
		s.g.host.Play(sound)
	}
}
