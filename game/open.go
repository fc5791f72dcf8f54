package game

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/modes/check"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
)

// open takes up a file, paused, or a link, which plays as it says. A bad one changes nothing.
func (g *Game) open(name string, data []byte) {
	g.keepScene()
	if link.Is(name) {
		linked, err := g.takeUpLink(name)
		if !g.failed(err) {
			g.presenting = linked.Present
			g.showOpened(linked, false)
			g.present(linked.Present)
			g.offerAsOpened()
		}
		return
	}

	if !puzzle.Is(data) && g.openHomework(name, data) {
		return
	}
	opened, err := g.takeUpFile(name, data)
	if g.askSpelling(name, data, err) || g.failedToOpen(name, err) {
		return
	}
	g.showOpened(opened.scene, true)
	g.tell(say.Join(say.Text("Opened %s.", name), opened.remark))
	g.offerAsOpened()
}

// failedToOpen is [Game.failed] for the error of opening a file. The window opens more kinds of file
// than any one reader knows of, so it lists them itself.
func (g *Game) failedToOpen(name string, err error) bool {
	if !errors.Is(err, levels.ErrUnknownKind) && !errors.Is(err, tables.ErrUnknownKind) {
		return g.failed(err)
	}
	g.tell(say.Text("%s is no kind of file that Q-Maze reads. It opens maps, levels, lessons, puzzles and saved bots; "+
		"games as JSON, a pickle, CSV or arrays P and R; and Q-tables and traces.", name))
	return true
}

// openedFile is what comes of taking up a file.
type openedFile struct {
	// scene shows the file.
	scene scene.Scene
	// remark is what its owner should know about how it was read, or "".
	remark string
}

// showOpened puts away whatever covers the screen, and shows the scene of something that has been opened.
func (g *Game) showOpened(s scene.Scene, paused bool) {
	g.uncover()
	if g.show(s, paused) != nil {
		g.enter(scene.Play, paused)
	}
}

func (g *Game) uncover() {
	g.levels = nil
	for g.dialog != nil {
		g.closeDialog(g.dialog)
	}
}

// openHomework reports whether a file is a table or a trace, and if so shows its check.
func (g *Game) openHomework(name string, data []byte) bool {
	homework, err := check.Read(g.work, name, data)
	if g.failedToOpen(name, err) {
		return true
	}
	if homework == nil {
		return false
	}
	behind := g.mode.Scene()
	g.uncover()
	g.replaceMode(check.Kind(), func() modes.Mode { return check.Open(g.stage, homework, behind) })
	return true
}

// takeUpFile takes up any level that a file brings.
func (g *Game) takeUpFile(name string, data []byte) (openedFile, error) {
	if training.IsSaved(data) || !levels.ListsOutcomes(data) {
		shown, err := g.takeUpOwnFile(name, data)
		return openedFile{scene: shown}, err
	}
	level, err := levels.ReadAny(name, bytes.NewReader(data))
	if err != nil {
		return openedFile{}, err
	}
	var opened openedFile
	if level.Assumed != nil {
		opened.remark = level.Assumed.Sentences()
	}
	opened.scene, err = g.takeUpLevel(level)
	return opened, err
}

// takeUpOwnFile takes up a saved bot, a puzzle, a lesson or a level, and returns the scene that shows it.
func (g *Game) takeUpOwnFile(name string, data []byte) (scene.Scene, error) {
	file := bytes.NewReader(data)
	switch {
	case training.IsSaved(data):
		run, err := training.Load(name, file)
		if err != nil {
			return scene.Scene{}, err
		}
		if err := workspace.CheckSize(run.Level); err != nil {
			return scene.Scene{}, err
		}
		return scene.Scene{Mode: scene.Watch}, g.work.OpenBot(run)
	case puzzle.Is(data):
		p, err := puzzle.Read(name, file)
		if err != nil {
			return scene.Scene{}, err
		}
		return modes.PuzzleScene(p), nil
	case course.Is(data):
		lesson, err := course.Read(name, file)
		if err != nil {
			return scene.Scene{}, err
		}
		return modes.LessonScene(g.work, lesson), nil
	default:
		return g.takeUpMap(name, data, nil)
	}
}

// takeUpMap is takeUpOwnFile for a level's file, or a bare map that is spelt in some way.
func (g *Game) takeUpMap(name string, data []byte, spelling levels.Spelling) (scene.Scene, error) {
	level, err := spelling.ReadDraft(name, bytes.NewReader(data))
	if err != nil {
		return scene.Scene{}, err
	}
	return g.takeUpLevel(level)
}

// takeUpLevel stays in Watch if the player is there, and otherwise goes to Play.
func (g *Game) takeUpLevel(level levels.Level) (scene.Scene, error) {
	if err := workspace.CheckSize(level); err != nil {
		return scene.Scene{}, err
	}
	g.work.OpenLevelFile(level)
	if g.mode.About().Tab == scene.Watch {
		return scene.Scene{Mode: scene.Watch}, nil
	}
	return g.sceneOf(scene.Play), nil
}

// takeUpLink takes up any level and bot that a link brings, and returns its scene.
func (g *Game) takeUpLink(text string) (scene.Scene, error) {
	l, err := link.Parse(text)
	if err != nil {
		return scene.Scene{}, err
	}
	if err := checkScene(l.Scene, l.Level); err != nil {
		return scene.Scene{}, fmt.Errorf("this link cannot be opened: %w", err)
	}
	switch kind := must.Get(kindOf(l.Mode, kinds)); {
	case kind.OwnLevel:
	case !kind.OwnBots:
		err = g.work.OpenBot(must.Get(training.New(l.Level, l.Plan, l.Seed)))
	case !g.work.Open(workspace.BuiltinID(l.Level)):
		g.work.OpenLevel(l.Level)
	}
	kept, _ := g.work.Scenes.Get(workspace.SceneKey{Name: l.Mode, OnLevel: true})
	return l.WithWorkOf(kept), err
}

// offerAsOpened follows the opening of a file or a link.
func (g *Game) offerAsOpened() {
	bot := &g.work.Bot
	if !bot.Reopened() {
		return
	}
	g.offer(say.Text("You have opened this before, so its bot goes on from where you left it."), say.Key("Start again"), func() {
		if old := bot.StartAsOpened(); old != nil {
			g.offerUndo(say.Text("It is as it was first opened."), func() { bot.BringBack(old) })
		}
	})
}

func (g *Game) pickFile() {
	if instead := g.host.PickFile(); instead != "" {
		g.tell(instead)
	}
}
