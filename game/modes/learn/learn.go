// Package learn is the mode that plays a lesson: a chapter of the course, a teacher's own, or a
// puzzle of dials. It has one stage, and one thing to think about at a time.
package learn

import (
	"cmp"
	"strconv"
	"time"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/modes"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/practice"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
)

// Kind returns the mode's entry in the window's list.
func Kind() modes.Kind {
	return modes.Kind{
		ID:       scene.Learn,
		Title:    say.Key("Learn"),
		OwnLevel: true,
		Presents: true,
		Check: func(_ levels.Level, s scene.Scene) error {
			_, err := modes.ReadLesson(s)
			return err
		},
		Open: open,
	}
}

type learn struct {
	*stage.Stage
	session *course.Session
	key     workspace.SceneKey
	prize   stage.Prize
	// helpRecorded is the most help that has been put on record.
	helpRecorded practice.Help
	// stars are those that the lesson earns, once it has ended.
	stars int

	// onShow is what is on show of the session's present bot.
	onShow
	rehearsal stage.Rehearsal

	// moment is the step and its phase, and sinceChange is the seconds since either changed.
	moment      moment
	sinceChange float64
	// said is what was last announced.
	said string
	// typed is a sum's answer so far, and guess is where a guess's slider stands, or nil.
	typed string
	guess *float64
	// coin picks the cell for a coin.
	coin    stage.Cursor
	builder panels.RuleBuilder
}

// onShow is a lesson's bot, with the board for its level.
type onShow struct {
	run   *training.Run
	board *stage.Board
	pilot stage.Pilot
	// joystick takes the pilot's place in a world that moves in real time, and is otherwise nil.
	// joystickStep is the step that it was made for.
	joystick     *stage.Joystick
	joystickStep int
	fog          *workspace.Fog
	// movesSeen is how many of the session's moves the fog has lifted for.
	movesSeen int
}

type moment struct {
	step  int
	phase course.Phase
}

func open(on *stage.Stage, s scene.Scene, _ bool) modes.Mode {
	lesson := must.Get(modes.ReadLesson(s))
	l := &learn{Stage: on, key: modes.LessonKey(lesson)}
	l.prize = stage.Prize{Library: &on.Work.Library, Record: l.key.Name}
	l.builder.Inputs = []learner.Input{learner.InReward, learner.InBest, learner.InOld}
	l.coin.Cell = stage.None
	if s.Past == "" { // as in a link, which holds nobody's answers
		s.Past = modes.LessonScene(on.Work, lesson).Past
	}
	l.session = course.Begin(lesson, s.Step, course.ReadRecord(s.Past, on.Work.PickSeed()))
	on.Work.Library.Restore(l.key.Name) // to open a lesson puts it back on its list
	l.follow()
	return l
}

func (l *learn) Scene() scene.Scene {
	lesson := l.session.Lesson
	step, past := l.session.Bookmark()
	return scene.Scene{Mode: scene.Learn, Lesson: cmp.Or(lesson.ID, lesson.Text), Step: step, Past: past}
}

func (l *learn) About() modes.About {
	p := l.session
	about := modes.About{
		Title:       say.Known(p.Lesson.Title),
		Hint:        say.Known(p.Lesson.About),
		Tab:         scene.Learn,
		Keys:        []workspace.SceneKey{l.key, {Name: scene.Learn}},
		TakesDigits: p.Step().Sum != "" || p.ShowsNotes() || p.AwaitsMoves() && !stage.Travels(p.Run.World),
	}
	if l.steers() {
		about.TakesDigits = l.joystick.TakesDigits()
		about.Situation = l.joystick.Situation
	}
	if p.Lesson.Puzzle {
		about.Tab = scene.Puzzles
		about.Keys = about.Keys[:1]
		about.Up = &scene.Scene{Mode: scene.Puzzles}
		about.Listed = true
	}
	return about
}

func (l *learn) Share() modes.Share {
	lesson := l.session.Lesson
	share := modes.Share{
		LinkNote: say.Text("This lesson, at this step."),
		File: &modes.File{
			Label: say.Key("Save the lesson"),
			Note:  say.Text("Its file, to change and to open again."),
			File:  store.File{Level: lesson.Title, Ending: "-lesson.toml", Data: []byte(lesson.Text)},
		},
	}
	if l.fog.Hides() || l.session.Display() == course.Dark {
		return share // its map is a secret as yet
	}
	share.Bot = l.run
	share.Level = &l.run.Level
	share.Picture = func() picture.Picture {
		return picture.Picture{Title: say.Known(lesson.Title), Boards: []picture.Board{{Moment: l.boardMoment()}}}
	}
	return share
}

// Session returns the lesson under way, for a script that plays it to read.
func (l *learn) Session() *course.Session { return l.session }

func (l *learn) Leave() {
	l.session.Stop()
	l.Work.Referee.Follow(nil)
}

// study gives the session a command, once the pass is over.
func (l *learn) study(command func(*course.Session)) {
	l.Later(func() {
		command(l.session)
		l.follow()
	})
}

// goBack goes to the step before, as the player left it.
func (l *learn) goBack() { l.study(func(p *course.Session) { l.session = p.Back() }) }

// again clears the player's work on this step.
func (l *learn) again() { l.study(func(p *course.Session) { l.session = p.Restart() }) }

func (l *learn) Advance(seconds float64, deadline time.Time) {
	p := l.session
	l.sinceChange += seconds
	p.Advance(seconds, deadline)
	l.follow()
	l.rehearsal.Advance(seconds)
	if l.joystick != nil {
		l.advanceJoystick(seconds)
	} else {
		l.advancePilot(seconds)
	}

	_, bubble := l.speech()
	speech := say.Join(bubble.Title, bubble.Line)
	if !p.Busy() && !p.Watching() && speech != l.said {
		l.said = speech
		l.Announce(say.Join(speech, l.situation()))
	}
}

func (l *learn) advancePilot(seconds float64) {
	p := l.session
	if !p.AwaitsMoves() {
		l.pilot.Clear()
	}
	if action, ok := l.pilot.Next(seconds, l.turn()); ok && p.Move(action) {
		move := p.Run.Last()
		l.pilot.Silent = p.Display() == course.Dark
		l.pilot.Act(l.board, p.Run.Level, p.Run.World, move)
		if l.pilot.Silent {
			l.Announce(senses(move, p.Run.Human.State))
		} else if move.Over() {
			l.Announce(l.situation())
		}
		l.follow()
	}
}

// situation says what the player now faces, such as a new hand, if they are to move and may know it.
func (l *learn) situation() string {
	p := l.session
	if !p.AwaitsMoves() || p.Display() == course.Dark {
		return ""
	}
	if l.steers() {
		return l.joystick.Situation()
	}
	return l.board.Situation(p.Run.World, l.pilot.Player(p.Run.Human.State))
}

// turn returns the moves that the player may make now.
func (l *learn) turn() stage.Turn {
	turn := stage.TurnAt(l.run.World, l.run.Human.State)
	if !l.session.AwaitsMoves() || l.steers() {
		turn.Actions = nil
	}
	return turn
}

// follow keeps up with the session: its bot, its fog, its step and its stars.
func (l *learn) follow() {
	p := l.session
	if l.run != p.Run {
		l.onShow = onShow{run: p.Run, board: l.NewBoard(p.Run.World.Description), fog: workspace.NewFog(p.Run.Level)}
		l.Work.Referee.Follow(p.Run)
	}
	l.followJoystick()
	unseen := p.Moves[min(l.movesSeen, len(p.Moves)):]
	if l.joystick == nil && len(unseen) > 0 && unseen[len(unseen)-1] != l.pilot.Motion.Move {
		l.pilot.Resume(l.board, p.Run.Level, p.Run.World, unseen)
	}
	for ; l.movesSeen < len(p.Moves); l.movesSeen++ { // some were made again, out of sight
		l.fog.See(p.Run.World, p.Moves[l.movesSeen])
	}
	if l.fog.Hides() && p.Display() != course.Fog && p.Display() != course.Dark {
		l.fog.Reveal()
	}
	l.rehearsal.Follow(p.Playback, l.board)

	now := moment{step: p.StepIndex, phase: p.Phase}
	if now != l.moment {
		l.moment = now
		l.sinceChange = 0
		l.guess = nil
	}
	if p.Busy() {
		return
	}
	if p.Lesson.Puzzle && p.Help() > l.helpRecorded {
		l.helpRecorded = p.Help()
		l.prize.TakeHelp(p.Help())
	}
	switch {
	case !p.Ended():
		l.stars = 0
	case l.stars == 0:
		l.stars = p.Stars()
		l.prize.Award(l.stars)
	}
}

// senses tells a screen reader only what a bot is told.
func senses(move training.PlayedMove, state int) string {
	ending := ""
	if move.Over() {
		ending = say.Text("The game ended, and a new one begins.")
	}
	return say.Join(say.Text("Reward %s.", words.Signed(move.Reward)), ending, say.Text("State %s.", strconv.Itoa(state)))
}

// speech is the bot's face, and what it says now.
func (l *learn) speech() (panels.Face, panels.Bubble) {
	p := l.session
	face := l.RestingFace()
	face.Since = l.sinceChange
	if !p.Opened() && p.Err == nil {
		return face, panels.Bubble{Line: say.Text("One moment…")}
	}

	verdict, good := p.Verdict()
	bubble := panels.Bubble{Title: verdict, Line: p.Speech()}
	switch {
	case p.Missed:
		face.Sprite = assets.RobotHurt
	case good || p.Ended() && verdict == "":
		face.Sprite = assets.RobotHappy
	case verdict == "" && p.Predicted() && p.AwaitsMoves():
		bubble.Title = say.Text("Now make the moves, and see.")
	case verdict == "" && p.SolverStoodIn && p.Phase != course.Concluded:
		bubble.Title = say.Text("I played the earlier steps for you.")
	}
	if p.Hinted() && p.Phase != course.Concluded && !p.Watching() {
		bubble.Title = say.Join(verdict, say.Text("Hint: %s", p.Fill(p.Step().Hint)))
	}
	return face, bubble
}
