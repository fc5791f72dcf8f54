package game

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
)

// shell is as much of the Game as a mode may reach. It implements stage.Shell.
type shell struct{ g *Game }

func (s shell) Tell(text string)                                     { s.g.tell(text) }
func (s shell) OfferUndo(text string, undo func())                   { s.g.offerUndo(text, undo) }
func (s shell) Announce(text string)                                 { s.g.host.Announce(text) }
func (s shell) Ask(question, text string, accept func(string) error) { s.g.ask(question, text, accept) }
func (s shell) Download(file store.File)                             { s.g.download(file) }
func (s shell) Later(command func())                                 { s.g.whenOver(command) }

func (s shell) Dialog(title string, width float64, content dialogContent) {
	s.g.showDialog(title, width, content)
}

func (s shell) Play(sound assets.Sound) {
	if !s.g.work.Settings().Muted && sound != assets.Silence {
		s.g.host.Play(sound)
	}
}

func (s shell) Show(next scene.Scene) { s.Later(func() { s.g.failed(s.g.show(next, false)) }) }

func (s shell) ShowPaused(next scene.Scene) { s.Later(func() { s.g.failed(s.g.show(next, true)) }) }

func (s shell) Enter(mode string) { s.Later(func() { s.g.enter(mode, false) }) }

func (s shell) ShareLink() { s.g.shareLink(false) }
