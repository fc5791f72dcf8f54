package course

import (
	"encoding/json"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/teach/practice"
)

// Record is what a player did in a lesson. A session is not stored as it stands.
// Instead its record is, and [Begin] replays that. A step is one of the lesson, not a move.
// A player who made two moves and wrote a +1 in step 1, and has now set γ in step 2, has
//
//	{"seed":"7","deeds":[{"moves":"21+","done":true}],"now":{"step":1,"set":{"gamma":0.9}}}
//
// Earlier releases wrote no "now", and kept only the moves, dials and rule of finished steps:
//
//	{"seed":"7","deeds":[{"moves":"21+"},{"set":{"gamma":0.9}}]}
type Record struct {
	// Seed is the random seed of every bot that appears alone. Many at once have fixed seeds.
	Seed uint64 `json:"seed,string"`
	// Edition is that of the lesson in which the steps were done. Earlier releases wrote none.
	Edition int `json:"edition,omitempty"`
	// Steps has each step as the player last left it, from the first. It goes beyond the
	// step in hand if they have gone back. A step that they never saw has an empty entry.
	Steps []StepRecord `json:"deeds,omitempty"`
	// InHand is the step that the player is at, or nil.
	InHand *StepInHand `json:"now,omitempty"`
}

// StepInHand is the step that a player is at, and what they have done in it so far.
type StepInHand struct {
	Index int `json:"step"`
	StepRecord
}

// StepRecord is what a player did in one step.
type StepRecord struct {
	// Moves has a symbol for each thing done on the board, in order: an action's number, one
	// of the noteSymbols, or the rubOutSymbol. A number above 9 is in brackets, as in "3(12)+".
	Moves string `json:"moves,omitempty"`
	// Dials has the value of each number, such as γ, that the player set.
	Dials map[string]float64 `json:"set,omitempty"`
	// Rule is the update rule that was built.
	Rule string `json:"rule,omitempty"`
	// Picked is the index of the choice that was predicted, or nil.
	Picked *int `json:"picked,omitempty"`
	// Guessed is the number that was predicted, or nil.
	Guessed *float64 `json:"guessed,omitempty"`
	// Sum is the latest answer to the step's sum, or nil.
	Sum *float64 `json:"sum,omitempty"`
	// Tried is whether the task has been started with these dials, or this rule.
	Tried bool `json:"tried,omitempty"`
	// Hinted is whether the player asked for the hint.
	Hinted bool `json:"hinted,omitempty"`
	// Shown is whether they asked for the step to be done for them.
	Shown bool `json:"shown,omitempty"`
	// Done is whether the step was concluded.
	Done bool `json:"done,omitempty"`
}

const (
	// noteSymbols stand for writing a note, a Q-value entered by hand, on the last move.
	// They are −1, 0 and +1 in that order, so a note's index is the note plus 1.
	noteSymbols = "-=+"
	// rubOutSymbol stands for rubbing out a misleading note.
	rubOutSymbol = "x"
)

// moveSymbol matches one symbol of a StepRecord's Moves.
var moveSymbol = regexp.MustCompile(`\(\d+\)|.`)

func (r *StepRecord) addMove(action int) {
	symbol := strconv.Itoa(action)
	if len(symbol) > 1 {
		symbol = "(" + symbol + ")"
	}
	r.Moves += symbol
}

// actionOf returns the action that a symbol of Moves stands for, if it stands for one.
func actionOf(symbol string) (action int, isAction bool) {
	action, err := strconv.Atoi(strings.Trim(symbol, "()"))
	return action, err == nil
}

func (r *StepRecord) addNote(note int) { r.Moves += string(noteSymbols[note+1]) }

func (r *StepRecord) addRubOut() { r.Moves += rubOutSymbol }

// begun reports whether the player has done anything towards the step's task.
func (r StepRecord) begun() bool {
	predicted := r.Picked != nil || r.Guessed != nil
	chose := len(r.Dials) > 0 || r.Rule != ""
	acted := r.Moves != "" || r.Sum != nil || r.Tried
	return predicted || chose || acted || r.Shown
}

func (r StepRecord) help() practice.Help {
	switch {
	case r.Shown:
		return practice.AnswerShown
	case r.Hinted:
		return practice.Nudged
	default:
		return practice.NoHelp
	}
}

// answer returns the record of a player who chose the lesson's own answer to the step.
func (s Step) answer() StepRecord { return StepRecord{Dials: s.Answer, Rule: s.Build} }

// completed returns a record as it is replayed on the way to a later step. If the player
// left the step unfinished, the lesson's own answer finishes it.
func (s Step) completed(r StepRecord) StepRecord {
	if !r.Done {
		r.Dials = s.Answer
		r.Rule = s.Build
		r.Shown = true
	}
	return r
}

// endsAlike reports whether two records of the step leave the same bot to the steps after it.
func (s Step) endsAlike(a, b StepRecord) bool {
	a = s.completed(a)
	b = s.completed(b)
	sameMoves := s.Until == "" || a.Moves == b.Moves
	return sameMoves && a.Rule == b.Rule && maps.Equal(a.Dials, b.Dials)
}

// step returns the entry of Steps at an index, or an empty one.
func (r Record) step(index int) StepRecord {
	if index < len(r.Steps) {
		return r.Steps[index]
	}
	return StepRecord{}
}

// at returns the record of the same player, once they have gone to the step at an index.
func (r Record) at(lesson *Lesson, index int) Record {
	if r.InHand != nil && r.InHand.Index == index {
		return r
	}
	if r.InHand != nil {
		r.Steps = r.stepsOnLeaving(lesson)
	}
	r.InHand = &StepInHand{Index: index, StepRecord: r.step(index)}
	return r
}

// stepsOnLeaving returns Steps with the step in hand among them. If that was done over in
// another way, the work of the steps after it no longer applies, and is dropped.
func (r Record) stepsOnLeaving(lesson *Lesson) []StepRecord {
	index := r.InHand.Index
	if index < 0 || index >= len(lesson.Steps) {
		return r.Steps // the record is from another version of the lesson
	}
	now := r.InHand.StepRecord
	changed := !lesson.Steps[index].endsAlike(r.step(index), now)
	hasLaterWork := index+1 < len(r.Steps)
	if changed && hasLaterWork && !now.begun() && !now.Done {
		return r.Steps // it was only cleared, which is no reason to lose the rest
	}
	steps := slices.Clone(r.Steps)
	for len(steps) <= index {
		steps = append(steps, StepRecord{})
	}
	steps[index] = now
	if changed {
		return steps[:index+1]
	}
	return steps
}

// String returns the record as text, to be stored.
func (r Record) String() string {
	text, _ := json.Marshal(r) // it has only text and finite numbers, so this cannot fail
	return string(text)
}

// ReadRecord reads what [Record.String] wrote, in this release or an earlier one. Given any
// other text, such as "", it returns an empty record with the new seed.
func ReadRecord(text string, newSeed uint64) Record {
	var record Record
	if err := json.Unmarshal([]byte(text), &record); err != nil {
		return Record{Seed: newSeed}
	}
	if record.InHand == nil { // an earlier release wrote it, and so each of its steps was finished
		for i := range record.Steps {
			record.Steps[i].Tried = true
			record.Steps[i].Done = true
		}
	}
	return record
}
