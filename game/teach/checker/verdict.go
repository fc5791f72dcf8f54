package checker

import "slices"

// This file has the results of checking somebody's Q-learning program, from either its
// finished Q-table or its trace, which is a log of its updates. An "entry" is the value of
// one action in one state. A "move" is a step, and a "game" is an episode.

// Verdict is the result of checking a table or a trace.
type Verdict string

const (
	// Pass means that a correct rule and loop explain a trace, or that a table plays well.
	Pass Verdict = "pass"
	// Fail means that a mistake is proved. A Finding names it.
	Fail Verdict = "fail"
	// Unclear means that the evidence shows neither.
	Unclear Verdict = "unclear"
)

// Finding is one proved mistake.
type Finding struct {
	// ID is one of the constants below. Programs may rely on it.
	ID string `json:"id"`
	// Text gives the evidence and the usual fix.
	Text string `json:"text"`
}

// The IDs of mistakes in the loop round the update. docs/reference/check.md explains every ID.
const (
	WrongRules      = "wrong-rules"      // the level cannot give a logged move
	StateStuck      = "state-stuck"      // state = next_state is missing
	WrongEntry      = "wrong-entry"      // the update is stored in another move's entry
	NoUpdate        = "no-update"        // the update is never stored
	LastMoveLost    = "last-move-lost"   // the loop breaks before an episode's last update
	OnlyLastMove    = "only-last-move"   // the update stands after the loop over moves
	ActionStuck     = "action-stuck"     // action = next_action is missing
	TableAnew       = "table-anew"       // each episode has a new table
	EpsilonReversed = "epsilon-reversed" // it explores when it should exploit
	UnusedAction    = "unused-action"    // one action is never drawn
)

// The IDs of mistakes in the update itself.
const (
	NoGamma         = "no-gamma"         // the next value is not discounted
	NoMinusOld      = "no-minus-old"     // the old value is not subtracted
	TerminalKept    = "terminal-kept"    // a next value is added after the episode has ended
	SameAction      = "same-action"      // the next value is that of the action just taken
	WrongNext       = "wrong-next"       // the next value is wrong in some other way
	WrongReward     = "wrong-reward"     // the reward is that of the move before, or the total so far
	WrongArithmetic = "wrong-arithmetic" // a sign, a bracket or a factor is out of place
	AlphaSwapped    = "alpha-swapped"    // α and 1 − α have changed places
	OtherAlpha      = "other-alpha"      // α is not the stated one
	OtherGamma      = "other-gamma"      // γ is not the stated one
	Integers        = "integers"         // the table holds only whole numbers
	NoRule          = "no-rule"          // the stated agent cannot have made the updates
	OtherAgent      = "other-agent"      // the updates are those of another agent than the stated one
)

// The IDs of mistakes that only a table shows. It can show OtherGamma and Integers too.
const (
	ImpossibleValues = "impossible-values" // a value is NaN, or far beyond any return
	TerminalRows     = "terminal-rows"     // a last move's value includes a terminal state's
)

// The wording of mistakes that more than one check can find.
const (
	stateStuckText = "The state does not advance: each update goes to the state that the game began in. " +
		"End the loop's body with state = next_state."
	lastMoveLostText = "The move that ends a game is never learned from, and that is where the reward is. " +
		"Update first, and break after."
	onlyLastMoveText = "Only a game's last move is learned from. Put the update inside the loop over moves."
	noUpdateAdvice   = "Check that the update comes before any break and before state = next_state, " +
		"that the table holds floats and is made only once, and that the result is stored in it."
	totalRewardText = "Each update uses the total of the game's rewards so far. Use the one that this step returned."
	noRuleAdvice    = "If it is meant to be a plain one, look for an if round the update, a value that is clipped or rounded, " +
		"or a variable left from an earlier move."
	ownEntryAdvice = "Update Q[state, action], with the state from before the move and the action that was taken."
	resetAdvice    = "Begin each game with state, info = env.reset()."
	notDoneText    = "Check that it is multiplied by not done, or (1 − done), and not by done; " +
		"that γ is not 0; and that it is looked up under the key that it is stored under."
	tableAnewText = "The table is made anew for each game, so nothing is remembered. " +
		"Make it once, before the loop over games."
	useFloatsText = "Make the table of floats: np.zeros((states, actions)), with no dtype=int."
)

// Judgement is a verdict with its reasons.
type Judgement struct {
	Verdict Verdict
	// Findings are empty unless the verdict is Fail.
	Findings []Finding
	// Notes remark on what is unusual but may be meant.
	Notes []string
}

func (j *Judgement) fail(id, text string) {
	j.Verdict = Fail
	j.Findings = append(j.Findings, Finding{ID: id, Text: text})
}

// note adds a remark, unless it has been made already.
func (j *Judgement) note(text string) {
	if !slices.Contains(j.Notes, text) {
		j.Notes = append(j.Notes, text)
	}
}

// Stated is the settings that the program's author meant to train with. A number is nil if not given.
type Stated struct {
	// Agent is the name of the learner.Kind that was to be written, or "".
	Agent string
	Alpha *float64
	Gamma *float64
	// Initial is the value that every entry began with.
	Initial *float64
}

// statedOr returns a stated setting, or a fallback if it was not stated.
func statedOr(setting *float64, fallback float64) float64 {
	if setting == nil {
		return fallback
	}
	return *setting
}

// minEvidence is the fewest observations that count as a pattern. Two can be a
// coincidence: any two values fit some γ.
const minEvidence = 3
