package stage

import (
	"math"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// Phase is how far a game in real time has come.
type Phase int

// The phases. Time passes only in UnderWay.
const (
	// Ready is before the first press.
	Ready Phase = iota
	UnderWay
	Paused
	// Over lasts until the player asks for the next game.
	Over
)

const (
	// slowPace is the share of a world's own pace that is left at the slower one.
	slowPace = 0.6
	// longestFrame is the most seconds that one frame moves a game on by, unless a single step takes
	// more. On a slow screen the game slows down, and no step goes unseen.
	longestFrame = 0.05
	// pressHurry speeds up what is left of a step while a press waits for the next, so that a game
	// of one button answers at once. The next step takes that much longer.
	pressHurry = 3
)

// LiveGame is a game that a person plays in real time.
type LiveGame struct {
	Level levels.Level
	// World is the level's, and must have a [world.Pace].
	World *world.World
	// Game is a game of that world. If it has begun, it is taken up paused.
	Game *mdp.Game
	// Move, if set, makes each move in the Game, and resets it after its last, as
	// [training.Run.PlayHuman] does. Otherwise nobody learns from the moves.
	Move func(action int) training.PlayedMove
	// GiveUp, if set, resets a Game that is not over.
	GiveUp func()
	// Hint, if set, is shown before the first press, where there is room.
	Hint string
	// EarnsStars is whether a score earns stars on the level in hand.
	EarnsStars bool
	// Ended, if set, is told of the end of each game.
	Ended func(Ending)
}

// Ending is how a person's game came out.
type Ending struct {
	Score float64
	// NewRecord is whether it beat an earlier record.
	NewRecord bool
}

// Joystick lets a person play a world that moves in real time, by keys, touch or gamepad. It keeps
// their record too.
//
// A mode calls Advance once a frame. In each pass it calls CutButtons, has Fill put the person in its
// Moment, paints the board, calls Prompt and Buttons, and gives Listen the screen's Keys.
type Joystick struct {
	// Motion is the latest move.
	Motion view.Motion
	// SensesOnly is whether the player sees only what the bot senses.
	SensesOnly bool
	// SensesOver is whether the mode draws the senses over the game, so that Prompt keeps off their key.
	SensesOver bool

	stage *Stage
	board *Board
	live  LiveGame
	pace  world.Pace

	phase Phase
	// due is the seconds until the next step, by the world's own pace.
	due float64
	// interruptions is the stage's count, as it was last seen.
	interruptions int
	steering      steering
	input         input

	ending Ending
	// sinceEnd is the seconds since the game ended.
	sinceEnd  float64
	record    float64
	hasRecord bool
}

// NewJoystick returns the joystick for a game that is shown on a board.
func (s *Stage) NewJoystick(board *Board, live LiveGame) *Joystick {
	j := &Joystick{stage: s, board: board, live: live, interruptions: s.Interruptions}
	j.pace, _ = live.World.Pace()
	j.steering = newSteering(live, j.pace)
	j.record, j.hasRecord = s.Work.Library.BestScore(live.Level.Rules)
	if live.Game.Steps > 0 {
		j.phase = Paused
	}
	return j
}

// Phase returns how far the game has come.
func (j *Joystick) Phase() Phase { return j.phase }

// Record returns the player's best score in this form of the world. With ok false they have none.
func (j *Joystick) Record() (score float64, ok bool) { return j.record, j.hasRecord }

// Player returns the person's figure.
func (j *Joystick) Player() view.Player {
	player := view.Player{Sprite: assets.Human, State: j.live.Game.State, Simulation: j.live.Game.Simulation, Motion: &j.Motion}
	if j.phase == Over {
		player.Simulation = j.Motion.Move.Simulation
	}
	return player
}

// Fill puts the person on a moment's board.
func (j *Joystick) Fill(m *view.Moment) {
	m.Playing = true
	m.Prompted = j.phase != UnderWay
	m.Players = []view.Player{j.Player()}
	m.Senses = view.SensesHidden
	if j.SensesOnly {
		m.Senses = view.SensesOnly
	}
}

// headingHidden reports whether the player cannot see which way they face.
func (j *Joystick) headingHidden() bool {
	oriented, ok := j.board.View.(view.Oriented)
	showsHeading := ok && oriented.SensesShowHeading(j.live.World.Description)
	return j.SensesOnly && !showsHeading
}

// Restart drops the game, and makes the next one Ready.
func (j *Joystick) Restart() {
	switch {
	case j.live.Game.Steps == 0:
	case j.live.GiveUp != nil:
		j.live.GiveUp()
	default:
		j.live.Game.Reset()
	}
	j.Motion = view.Motion{}
	j.phase = Ready
	j.due = 0
	j.steering.clear()
}

// Pause stops a game that is under way.
func (j *Joystick) Pause() {
	if j.phase != UnderWay {
		return
	}
	j.phase = Paused
	j.steering.clear()
	j.stage.Announce(say.Text("Paused"))
}

// run lets time pass again, in the next game if this one is over.
func (j *Joystick) run() {
	if j.phase == Over {
		j.Restart()
	}
	j.phase = UnderWay
}

// noticeInterruption pauses if the player has been away since it was last called.
func (j *Joystick) noticeInterruption() {
	if j.interruptions != j.stage.Interruptions {
		j.interruptions = j.stage.Interruptions
		j.input.holds = nil
		j.Pause()
	}
}

// stepSeconds is how long a step takes, at the pace that the player has chosen.
func (j *Joystick) stepSeconds() float64 {
	if j.stage.Work.Settings().SlowPace {
		return 1 / (slowPace * j.pace.StepsPerSecond)
	}
	return j.pace.StepSeconds()
}

// Advance lets time pass, and makes the moves that fall due.
func (j *Joystick) Advance(seconds float64) {
	j.noticeInterruption()
	j.input.sincePress += seconds
	switch j.phase {
	case UnderWay:
		j.advanceGame(min(seconds, max(longestFrame, j.stepSeconds())))
	case Over:
		j.sinceEnd += seconds
		j.Motion.Advance(seconds)
	case Ready, Paused:
	}
}

func (j *Joystick) advanceGame(seconds float64) {
	if j.live.Game.Steps > 0 { // the first step is acted out from its start
		j.due -= seconds
	}
	if j.steering.style == oneButton && len(j.steering.presses) > 0 {
		seconds *= pressHurry
	}
	j.Motion.Advance(seconds)
	for j.phase == UnderWay && j.Motion.Age >= j.Motion.Glide {
		action, ok := j.steering.next(j.input.held(), j.headingHidden())
		if !ok {
			j.due = 0
			return
		}
		j.move(action)
	}
}

func (j *Joystick) move(action int) {
	before := j.live.Game.Return
	move := j.play(action)
	// A step that comes late has begun already, and one that comes early lasts longer.
	j.due += j.stepSeconds()
	glide := math.Max(j.due, j.stepSeconds())
	j.Motion.Begin(move, j.live.World, glide)
	j.Motion.Advance(glide - j.due)
	j.stage.Play(j.board.Sound(j.live.World, move))

	told := j.board.Narrate(j.live.Level, j.live.World, move)
	switch {
	case move.Over():
		j.end(move.ScoreAfter(before))
		j.stage.Announce(say.Join(told, j.endingInWords()))
	case move.Reward != 0: // there is no time to tell of every step
		j.stage.Announce(told)
	}
}

func (j *Joystick) play(action int) training.PlayedMove {
	if j.live.Move != nil {
		return j.live.Move(action)
	}
	return training.PlayAlone(j.live.Game, action)
}

func (j *Joystick) end(score float64) {
	j.phase = Over
	j.sinceEnd = 0
	j.Motion.Lingers = true
	j.ending = Ending{Score: score, NewRecord: j.hasRecord && score > j.record}
	library := &j.stage.Work.Library
	library.RecordScore(j.live.Level.Rules, score)
	j.record, j.hasRecord = library.BestScore(j.live.Level.Rules)
	if j.earnsStars() {
		library.Award(j.stars())
	}
	if j.live.Ended != nil {
		j.live.Ended(j.ending)
	}
}

func (j *Joystick) earnsStars() bool { return j.live.EarnsStars && j.pace.StarScores != [3]float64{} }

// stars returns how many the game that is over has earned.
func (j *Joystick) stars() int {
	stars := 0
	for _, score := range j.pace.StarScores {
		if j.ending.Score >= score {
			stars++
		}
	}
	return stars
}
