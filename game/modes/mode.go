// Package modes is the seam between the window and what the player is doing in it. Each [Mode]
// is a package below this one, and none imports another: one leads to another by a Scene.
//
// A mode opens from a Scene, and writes all of its state into one. The window keeps that scene
// when the mode is left, stores it for a restart, and puts it in a link, so nothing is lost.
package modes

import (
	"errors"
	"time"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/layout"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/levels"
)

// Mode is what the player is doing. The window holds one at a time.
type Mode interface {
	// Advance lets time pass. Long work stops at the deadline.
	Advance(seconds float64, deadline time.Time)
	// Screen returns what is to be laid out in this pass.
	Screen(c *ui.Context) layout.Screen
	// Scene returns all that the mode needs to open again as it now is. The mode must not
	// change anything in that afterwards.
	Scene() scene.Scene
	// About says what the window shows round it.
	About() About
	// Share says what the player can take away from it.
	Share() Share
	// Leave ends any work in progress.
	Leave()
}

// Rewords is implemented by a Mode that shows more than its Scene holds. Any other is opened again when the language changes.
type Rewords interface {
	// Reword drops any text that the mode has kept.
	Reword()
}

// Kind is one sort of Mode.
type Kind struct {
	// ID is the Mode of its scenes.
	ID string
	// Title is in English, and is shown through say.Known.
	Title string
	// OwnLevel is whether it brings its own level, and leaves the one in hand alone.
	OwnLevel bool
	// OwnBots is whether it shows others in place of the level's own bot, which it leaves alone.
	OwnBots bool
	// Presents is whether it can be shown on a projector.
	Presents bool
	// Check, which may be nil, returns why a scene cannot be shown on a level.
	Check func(level levels.Level, s scene.Scene) error
	// Open returns the mode for a scene that has passed Check. With paused, nothing runs until
	// the player says so.
	Open func(on *stage.Stage, s scene.Scene, paused bool) Mode
}

// About is what the window shows round a mode, and where it leads.
type About struct {
	// Title and Subtitle go in the header. With no Title, they are the level's.
	Title, Subtitle string
	// Hint is said to a screen reader as the mode opens, and then what Situation returns, if it is set.
	Hint      string
	Situation func() string
	// Tab is the mode whose button in the header is lit.
	Tab string
	// Keys are what its scene is kept under. The Tab's button opens the one with the Tab's name.
	Keys []workspace.SceneKey
	// Up is the screen that Back goes to, if that is not the first screen.
	Up *scene.Scene
	// Listed is whether Up is a list, which ‹ then goes to in place of the levels.
	Listed bool
	// TakesDigits is whether the digit keys are its own, and do not change the mode.
	TakesDigits bool
	// Edit, if set, goes to the editor in place of the window's own way.
	Edit func()
}

// AboutLevel returns the About of a mode that shows the level in hand, under some tab.
func AboutLevel(tab string) About {
	return About{Tab: tab, Keys: []workspace.SceneKey{{Name: tab, OnLevel: true}}}
}

// Share is what can be taken away from a mode.
type Share struct {
	// Bot is the one bot on show, or nil.
	Bot *training.Run
	// Picture draws the board as it is shown. It is nil if there is nothing to draw.
	Picture func() picture.Picture
	// Film, if set, is offered in place of the story of the Bot.
	Film *Film
	// Level is the level that a mode with its own shows, or nil if that is not to be had apart.
	Level *levels.Level
	// File is the mode's own, such as a lesson's, or nil.
	File *File
	// LinkNote says what a link holds, if the usual words would be wrong.
	LinkNote string
	// Refusal is why neither a link nor the File can be had yet, or "".
	Refusal string
}

// Film is one that can be made.
type Film struct {
	// Level is the one that it is set on, and Note says what it shows.
	Level levels.Level
	Note  string
	Make  func(picture.Progress) ([]byte, error)
}

// File is one that a mode offers.
type File struct {
	// Label is its button's, in English, and Note says what it is.
	Label, Note string
	store.File
}

// NeedsMap is the Check of a mode that is played on a map of tiles.
func NeedsMap(level levels.Level, _ scene.Scene) error {
	if !level.HasMap() {
		return errors.New("this level has no map")
	}
	return nil
}
