package workspace

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// stage is what is on show on the level in hand. At most one of its lesson, puzzle, trial
// and planning is set, and with none it shows the level's own bot.
type stage struct {
	mode       Mode
	presenting bool
	view       string
	lesson     *course.Session
	solving    *Solving
	trial      *Trial
	planning   *Planning
}

// Scene returns what is on show, as a value that can be shared or stored.
func (w *Workspace) Scene() scene.Scene {
	s := scene.Scene{Mode: string(w.mode), Present: w.Presenting(), View: w.view}
	switch {
	case w.lesson != nil:
		s.Lesson = cmp.Or(w.lesson.Lesson.ID, w.lesson.Lesson.Text)
		s.Step, s.Past = w.lesson.Bookmark()
	case w.solving != nil:
		s.Puzzle, s.Placing = w.solving.name, new(w.solving.Placing)
	case w.trial != nil:
		s.Experiment = new(w.trial.Setup)
		s.Experiment.PlayedEpisodes = min(max(w.trial.Episodes(), w.Playback.target), levels.MaxEpisodes)
	case w.planning != nil:
		s.Planning = new(w.planning.Setup)
		s.Planning.Sweeps = w.planning.Sweeps
	}
	return s
}

// prepare makes all that a scene needs on a level, and returns the command that
// shows it there. So a bad scene is found before anything has changed.
func (w *Workspace) prepare(s scene.Scene, level levels.Level) (show func(), err error) {
	mode, err := ParseMode(s.Mode)
	if err != nil {
		return nil, fmt.Errorf("it has an %w", err)
	}
	enter := func() { w.SetMode(mode) }
	switch {
	case s.Lesson != "":
		var lesson *course.Lesson
		lesson, err = lessonFor(s.Lesson)
		enter = func() { w.reopenLesson(lesson, s.Step, s.Past) }
	case s.Puzzle != "":
		var p *puzzle.Puzzle
		p, err = puzzleFor(s.Puzzle)
		enter = func() {
			if w.OpenPuzzle(p); s.Placing != nil {
				_ = w.solving.Set(*s.Placing) // pieces that no longer fit are left in the box
			}
		}
	case s.Experiment != nil:
		var trial *Trial
		trial, err = newTrial(w, level, *s.Experiment)
		enter = func() { w.watch(trial, nil, s.Experiment.PlayedEpisodes) }
	case s.Planning != nil:
		var planning *Planning
		planning, err = newPlanning(w, level, *s.Planning)
		enter = func() { w.watch(nil, planning, s.Planning.Sweeps) }
	}
	return func() {
		enter()
		w.Present(s.Present)
		w.SetView(s.View)
	}, err
}

// watch puts a trial or a planning method in place of the bot, and has it catch up
// to some age.
func (w *Workspace) watch(trial *Trial, planning *Planning, age int) {
	if w.SetMode(Watch); w.mode != Watch {
		return // the level cannot be won, and stays in the editor
	}
	w.trial, w.planning, w.past, w.Playback.target = trial, planning, nil, max(0, age)
}

// WatchTheBot goes back to the level's own bot, which is as it was left.
func (w *Workspace) WatchTheBot() {
	w.watch(nil, nil, 0)
	w.view = ""
}

// Shown returns the run that is on show: the level's own bot, the one of a trial
// that is being followed or else its first, or a new one on the planning's map.
func (w *Workspace) Shown() *training.Run {
	switch {
	case w.trial != nil:
		return cmp.Or(w.trial.followed, w.trial.Sides[0][0])
	case w.planning != nil:
		return w.planning.run
	default:
		return w.run
	}
}

// View returns the name of what the board shows of a table, or "" for the usual.
func (w *Workspace) View() string { return w.view }

// SetView changes it.
func (w *Workspace) SetView(name string) {
	if name != w.view {
		w.view = name
		w.revision++
	}
}

// onIce returns the level of a trial or a planning method, which has its own success rate.
func onIce(level levels.Level, successRate float64) (levels.Level, error) {
	if !level.HasMap() {
		return level, errors.New("crowds, pairs and planning are drawn on a map, and this level has none")
	}
	level.SuccessRate = successRate
	return levels.FromText(level.Text())
}
