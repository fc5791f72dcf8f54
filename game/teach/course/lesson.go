// Package course holds the game's lessons, which players find under Learn, and plays them.
// A [Lesson] is read from a file, and a [Session] is one player going through it.
//
// No outcome is scripted. A lesson says what to do and which numbers to measure, called
// facts, and the real bot, solver and rules give those numbers.
//
// In this package a step is always a step of a lesson. A bot or a player makes moves.
// docs/reference/lesson.md describes a lesson's file.
package course

import (
	"math"
	"slices"
)

// Lesson is a chapter of the course, or a puzzle that is solved by setting dials: numbers,
// such as γ, that the player may change.
type Lesson struct {
	Title string `toml:"title"`
	// About says in a line what it teaches.
	About string `toml:"about"`
	// Puzzle is whether it is listed among the puzzles, and earns up to three stars.
	Puzzle bool `toml:"puzzle"`
	// NextLevel names a built-in level that the player is offered at the end, or is "".
	NextLevel string `toml:"leads"`
	// EndsIn is where the last step's button goes: [InPuzzles] or [InArcade]. With "" it goes to
	// the next built-in lesson, or else to the puzzles.
	EndsIn string `toml:"ends_in"`
	// Levels are the lesson's own levels: the text of a level file, or of a file of rules,
	// for each name.
	Levels map[string]string `toml:"levels"`
	Steps  []Step            `toml:"step"`

	// ID names a built-in lesson, and is "" for any other.
	ID string `toml:"-"`
	// Text is the file that the lesson was read from.
	Text string `toml:"-"`
}

// The places that a lesson can end in.
const (
	InPuzzles = "puzzles"
	InArcade  = "arcade"
)

// Step is one idea. The bot says something, the player may make a prediction, a task is
// done, and the bot says what came of it.
//
// In any text, {name} stands for the value of a fact. A condition compares facts and
// numbers, as in "wins >= 1 and moved < 10".
type Step struct {
	// Level names the level for a new bot. If it is "", the level stays as it was.
	Level string `toml:"level"`
	// Agent names the learning algorithm for a new bot, such as "q" or "sarsa".
	Agent string `toml:"agent"`
	// Set gives a new bot's settings, or changes the level's rewards or ice, by name.
	Set map[string]float64 `toml:"set"`

	// Show is how to display the level from now on, such as [Fog] or [Values].
	Show string `toml:"show"`
	// ShowAfter is how to display it once the task is done.
	ShowAfter string `toml:"show_after"`
	// Equation is whether each update of the table is written out.
	Equation bool `toml:"equation"`

	// Number names a fact to display large.
	Number string `toml:"number"`
	// Label is the words under that number.
	Label string `toml:"label"`

	// Say is what the bot says before the task.
	Say string `toml:"say"`
	// Hint is what it says when asked for help.
	Hint string `toml:"hint"`
	// Choices ask the player to predict which of several things will happen.
	Choices []Choice `toml:"choices"`
	// Guess asks the player to predict a number.
	Guess *Guess `toml:"guess"`
	// Then is what the bot says after the task.
	Then string `toml:"then"`
	// Claim is a condition that Then takes for granted. If it fails, Then is not said.
	Claim string `toml:"claim"`

	// The remaining fields give the task. A step has at most one task: Until (with or
	// without Notes), Walk, Sum, or Train and Dials, either or both. Build goes with Train.

	// Until is a condition. The player makes moves until it holds.
	Until string `toml:"until"`
	// Notes lets the player also write notes: values in a table of their own.
	Notes bool `toml:"notes"`
	// Walk is moves for the bot to make while the player watches, as the letters L, D, R and U.
	Walk string `toml:"walk"`
	// Train is how many episodes new bots train for. Each then plays one more while the
	// player watches, which is a test episode: it neither explores nor learns.
	Train int `toml:"train"`
	// TrainMoves is Train, counted in moves.
	TrainMoves int `toml:"train_moves"`
	// Explore makes that last episode one more of training instead.
	Explore bool `toml:"explore"`
	// Build has the player put an update rule together until Goal holds. Its value is a
	// rule that does meet the goal.
	Build string `toml:"build"`
	// Dials are numbers for the player to set until Goal holds.
	Dials []Dial `toml:"dials"`
	// Goal is the condition that the dials or the built rule must meet.
	Goal string `toml:"goal"`
	// Retry is said when the dials miss the Goal, or the answer to a Sum is wrong.
	Retry string `toml:"retry"`
	// Answer gives values of the dials that meet the Goal.
	Answer map[string]float64 `toml:"answer"`
	// Sum names a fact for the player to work out and type.
	Sum string `toml:"sum"`
}

// Trains reports whether new bots train in the step, for some episodes or some moves.
func (s Step) Trains() bool { return s.Train > 0 || s.TrainMoves > 0 }

// beginsNewBot reports whether the step replaces the bot of the step before.
func (s Step) beginsNewBot() bool {
	if s.Level != "" || s.Agent != "" || len(s.Set) > 0 {
		return true
	}
	// While a rule is being built, its table stays on display until the rule changes.
	return s.Trains() && s.Build == ""
}

// mayShowCrowd reports whether the step could have a crowd, which is many bots on the board
// at once: it begins new bots, and its task is not one that needs a single bot.
func (s Step) mayShowCrowd() bool {
	hasNewBots := s.beginsNewBot() || len(s.Dials) > 0
	needsSingleBot := s.isDoneByHand() || s.Walk != ""
	return hasNewBots && !needsSingleBot
}

// asksPrediction reports whether the step begins with choices or a guess.
func (s Step) asksPrediction() bool { return len(s.Choices) > 0 || s.Guess != nil }

// hasChoice reports whether an index is that of one of the step's choices.
func (s Step) hasChoice(index int) bool { return index >= 0 && index < len(s.Choices) }

// hasDial reports whether the step has a dial of some name.
func (s Step) hasDial(name string) bool {
	return slices.ContainsFunc(s.Dials, func(dial Dial) bool { return dial.Name == name })
}

// isDoneByHand reports whether the task is the player's own moves or sum, and so needs no starting.
func (s Step) isDoneByHand() bool { return s.Until != "" || s.Sum != "" }

// ChoicesAreCells reports whether the player predicts by tapping a cell of the board.
func (s Step) ChoicesAreCells() bool { return len(s.Choices) > 0 && s.Choices[0].At != nil }

// Choice is one of the outcomes that the player may predict.
type Choice struct {
	// Say is the choice in words.
	Say string `toml:"say"`
	// When is the condition, tested after the task, under which the choice was right.
	When string `toml:"when"`
	// Reply is said to a player who picked it and was wrong.
	Reply string `toml:"reply"`
	// At, if set, is the row and column of the cell to tap for it.
	At *[2]int `toml:"at"`
}

// Guess is the prediction of a number, on a slider.
type Guess struct {
	// Fact names the number.
	Fact string `toml:"fact"`
	// From is the slider's lowest value.
	From float64 `toml:"from"`
	// To is its highest.
	To float64 `toml:"to"`
	// By is the distance between the values that it stops at.
	By float64 `toml:"by"`
	// Within is how far off a guess may be and still be called good.
	Within float64 `toml:"within"`
}

// Stops returns the numbers that can be guessed.
func (g Guess) Stops() []float64 {
	intervals := int(math.Round((g.To - g.From) / g.By))
	var stops []float64
	for i := range intervals + 1 {
		stop := g.From + float64(i)*g.By
		// Round to nine decimals, so that 3 × 0.1 is 0.3 and not 0.30000000000000004.
		stops = append(stops, math.Round(stop*1e9)/1e9)
	}
	return stops
}

// Dial is a number that the player may set.
type Dial struct {
	// Name is any name that Step.Set takes.
	Name string `toml:"name"`
	// Label is what the player sees it called.
	Label string `toml:"label"`
	// Stops are the values that it can take, in rising order.
	Stops []float64 `toml:"stops"`
}

// Coin is the Name of a special Dial, by which the player places a coin. Its value is
// the coin's cell, and its one stop is what the coin pays.
const Coin = "coin"

// The ways to display a level, for Step.Show.
const (
	// Dark shows only what a bot is told: the state's number and the reward.
	Dark = "dark"
	// Senses shows only what a bot senses, in a world that has senses.
	Senses = "senses"
	// Fog shows only the cells that the player has been to.
	Fog = "fog"
	// Map shows the whole level, whether or not it has a map.
	Map = "map"
	// States adds each state's number to the map.
	States = "states"
	// Values adds the value of each move.
	Values = "values"
	// Worth adds one number to each cell: the value of its best move.
	Worth = "worth"
	// Arrows adds each cell's best move.
	Arrows = "arrows"
)
