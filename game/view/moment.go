package view

import (
	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/workspace"
	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/learner/mdp"
)

// Moment is all that there is to draw at one instant, which may lie between two moves.
type Moment struct {
	// Sight is the level and the table, less whatever fog hides. With no Table, there is no overlay.
	workspace.Sight
	Overlay Overlay
	// Plan, if set, is a planning method whose values and policy are shown in place of a table's.
	Plan *exact.Sweeper
	// Colors is the scale for values. Two boards that are compared share one.
	Colors Colors
	// Layer is which of the world's layers is on show, such as the one with the key in hand.
	Layer int
	// Whose says whose values the table holds, for a key.
	Whose string
	// Handwritten is whether the table is a person's notes of +1 and −1, whose zeros are blanks.
	Handwritten bool

	// Players are drawn one by one, the first lowest.
	Players []Player
	// Crowd is many bots at once, or nil. One of them that is also among the Players is
	// Followed, and the rest are then faint.
	Crowd    *Crowd
	Followed *training.Run
	// Succeeded, if set, says which bots of the crowd cheer once their episodes end. Otherwise those that won do.
	Succeeded func(side int, bot *training.Run) bool
	// Rival is a bot that plays a copy of the same world, and whose choices are tallied. It may be nil.
	Rival *training.Run

	Marks  []Mark
	Routes []Route
	Flow   Flow

	// Playing is whether a person is making the moves. The game itself then gets the room
	// that its table would otherwise have.
	Playing bool
	// Prompted is whether words for the player will be written over the foot of the board.
	Prompted bool
	// Senses is how what the bot senses is shown, in a world that has senses.
	Senses SensesShown
	// Bare leaves out the labels round the edge, such as the numbers of rows.
	Bare bool
	// Large gives numbers all the room that there is, for a projector.
	Large bool
	// Paper is whether it is for a slide or a handout: pale colours, and nothing that only
	// a player needs.
	Paper bool
	// Still leaves out all motion.
	Still bool
	// Clock is the seconds that drive idle motion, such as wind.
	Clock float64
}

// SensesShown is how a View shows what a bot senses.
type SensesShown int

// The ways.
const (
	// SensesOver draws each sense over the game, as the bot has it.
	SensesOver SensesShown = iota
	// SensesHidden draws only the game.
	SensesHidden
	// SensesOnly draws the senses and nothing else, so that two moments with one state look alike.
	SensesOnly
)

// NewMoment returns a moment with nobody on the board.
func NewMoment(sight workspace.Sight, overlay Overlay, layer int) *Moment {
	colors := ColorsFor(sight.Level, sight.Truth).Spanning(sight.Settings.Initial)
	return &Moment{Sight: sight, Overlay: overlay, Layer: layer, Colors: colors}
}

// ShowPlan makes it a moment of a planning method.
func (m *Moment) ShowPlan(plan *exact.Sweeper) {
	m.Overlay = StateValues
	m.Plan = plan
	m.Colors.Low = plan.Lowest
	m.Colors.High = plan.Highest
}

// Shown returns the overlay that is drawn, which is Nothing if there are no numbers to show.
func (m *Moment) Shown() Overlay {
	switch {
	case m.Plan != nil:
		return StateValues
	case m.Table == nil || m.Overlay == "":
		return Nothing
	default:
		return m.Overlay
	}
}

// Player is one figure on the board.
type Player struct {
	// Sprite is assets.Robot or assets.Human.
	Sprite assets.Sprite
	// Tint colours the figure, unless it is 0.
	Tint ui.Color
	// State is where it stands when it is not in Motion.
	State int
	// Simulation is the episode that it stands in, in a world that is simulated. It may be nil.
	Simulation mdp.Simulation
	// Motion is its latest move. It is never nil.
	Motion *Motion
	// Offered is the move of a bot that a person is now to reply to. It counts only if AwaitsReply.
	Offered     int
	AwaitsReply bool
	// Side puts it to the left (−1) or the right (+1) of a place that two players share.
	Side int
}

// MarkKind is a way to point something out. A View leaves out those that it has no place for.
type MarkKind int

// The kinds. Those up to Token go under the players, and the rest over them.
const (
	// OutlineState outlines a State.
	OutlineState MarkKind = iota
	// OutlineEntry outlines the table's entry for a State and an Action.
	OutlineEntry
	// Glow lights a State's floor by an Amount from 0 to 1.
	Glow
	// Trail is a dot on a State, which is larger for an Amount nearer 1.
	Trail
	// Token lies on a State that pays an Amount at every visit.
	Token
	// Highlight is an outline of a State that nothing covers.
	Highlight
	// Pointer is a bold arrow for an Action in a State.
	Pointer
	// Tag is a small Text at the foot of a State.
	Tag
	// Sign is a Text on a coloured plate at the top of a State.
	Sign
	// Number is a large Text in the corner of a State.
	Number
	// Shade darkens a State.
	Shade
)

// Mark points something out on the board.
type Mark struct {
	Kind   MarkKind
	State  int
	Action int
	Color  ui.Color
	Text   string
	Amount float64
}

// Mark adds a mark.
func (m *Moment) Mark(mark Mark) { m.Marks = append(m.Marks, mark) }

// Route is a way through the cells of a map.
type Route struct {
	Cells []int
	Color ui.Color
}

// Flow is value running back along the moves of a game that has been won.
type Flow struct {
	// Notes are in the order of the moves. The value sets off from the last.
	Notes []Note
	// Seconds is how long ago it set off.
	Seconds float64
}

// Note is what a table says of one move.
type Note struct {
	State, Action int
	Value         float64
}

// Focus returns the state that matters most, for a View that cannot show them all: the first
// player's, or else the last one that is marked, or else a start.
func (m *Moment) Focus() int {
	switch {
	case len(m.Players) > 0:
		return m.Players[0].State
	case len(m.Marks) > 0:
		return m.Marks[len(m.Marks)-1].State
	default:
		return m.World.Starts()[0]
	}
}

// Progress returns how much of a player's move has been acted out, from 0 to 1.
func (m *Moment) Progress(player Player) float64 {
	if m.Still {
		return 1
	}
	return player.Motion.progress()
}
