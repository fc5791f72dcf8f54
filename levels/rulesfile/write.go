package rulesfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

// ErrMapChanges refuses a level that no one table of transitions describes.
var ErrMapChanges = errors.New("this level's map changes during a run, and a Gymnasium environment has one fixed table of transitions; remove its [[changes]], or make each map a level")

// file is a file of rules, as it is written.
type file struct {
	Format      string   `json:"format"`
	Version     int      `json:"version"`
	Name        string   `json:"name"`
	States      int      `json:"states"`
	Actions     int      `json:"actions"`
	StateNames  []string `json:"state_names,omitempty"`
	ActionNames []string `json:"action_names"`
	// Shape is the size of each part of a state.
	Shape     []int    `json:"shape,omitempty"`
	PartNames []string `json:"part_names,omitempty"`
	// Directions is, by action, the rows and columns that it travels, or nil.
	Directions []*[2]int `json:"directions,omitempty"`
	// Starts are pairs of a state and its chance.
	Starts   [][2]float64 `json:"starts"`
	MaxSteps int          `json:"max_steps"`
	// Wins lists the states that a game is won by ending in.
	Wins []int `json:"wins,omitzero"`
	// Cells is, by state, where on the map the player stands.
	Cells []int `json:"cells,omitempty"`
	// Layers is, by state, its layer: the number for all else that it holds, such as keys.
	Layers []int `json:"layers,omitempty"`
	// Boards is, by layer, the map as text.
	Boards []string `json:"boards,omitempty"`
	// Captions is, by layer, what the player holds there.
	Captions []string `json:"captions,omitempty"`
	// P is Gymnasium's table of transitions: P[state][action] lists the outcomes of that move,
	// each as [chance, next state, reward, terminated].
	P json.RawMessage `json:"P"`
}

// Write returns any playable rules as a file of rules: JSON that lists every outcome of every
// action. For a level with a map it adds enough to draw that as text. A world with no Model
// gets [mdp.ErrNoModel].
func Write(name string, rules world.Rules) ([]byte, error) {
	if rules.MapCount() > 1 {
		return nil, ErrMapChanges
	}
	w := world.New(rules)
	if !w.HasModel() {
		return nil, mdp.ErrNoModel
	}
	var p bytes.Buffer
	if err := writeP(&p, w.Tabulated); err != nil {
		// There are too many outcomes. On a map that comes of cliffs: a fall has one for each start.
		return nil, fmt.Errorf("%w; use fewer starts or fewer cliffs", err)
	}
	states, actions := w.Size()
	f := file{
		Format:      formatName,
		Version:     formatVersion,
		Name:        name,
		States:      states,
		Actions:     actions,
		ActionNames: w.ActionNames(),
		MaxSteps:    w.StepLimit(),
		Wins:        winningStates(w),
		P:           p.Bytes(),
	}
	for i, start := range w.Starts() {
		f.Starts = append(f.Starts, [2]float64{float64(start), w.StartChances()[i]})
	}
	for state := range states {
		stateName := w.OwnName(state)
		if stateName == "" {
			break // a world names all its states or none
		}
		f.StateNames = append(f.StateNames, stateName)
	}
	if w.HasMap() {
		f.addMap(w)
	} else {
		f.addShape(w)
		f.addDirections(w)
	}
	data, err := json.Marshal(f)
	if err != nil {
		return nil, err
	}
	return append(data, '\n'), nil
}

// addMap fills in the keys that Python draws a map from.
func (f *file) addMap(w *world.World) {
	for state := range f.States {
		f.Cells = append(f.Cells, w.CellOf(state))
		f.Layers = append(f.Layers, w.LayerOf(state))
	}
	for layer := range w.Layers() {
		f.Boards = append(f.Boards, boardText(w.Description, layer))
		f.Captions = append(f.Captions, say.InEnglish(func() string { return w.LayerName(layer) }))
	}
}

// boardText draws one layer of a map, with a letter a cell and a line a row.
func boardText(view world.Description, layer int) string {
	var text strings.Builder
	for cell, tile := range view.Tiles {
		if cell > 0 && cell%view.Cols == 0 {
			text.WriteByte('\n')
		}
		look := view.Look(cell, layer)
		switch {
		case look.Stand != "": // a taxi stand, drawn as its letter
			text.WriteString(look.Stand)
		case look.Taken || look.Open: // a coin or key that is gone, or an open door
			text.WriteByte(byte(world.Floor))
		default:
			text.WriteByte(byte(tile))
		}
	}
	return text.String()
}

// winningStates returns the states that a game is won by ending in. It returns nil if a
// file need not list them, as the wins are just the endings that pay more than 0.
func winningStates(w *world.World) []int {
	states, actions := w.Size()
	wins := []int{} // not nil, as an empty list says that nothing wins
	followsRewards := true
	var outcomes []mdp.Outcome
	for state := range states {
		for action := range actions {
			// Unexpanded, a fall off a cliff is one outcome, and not one for each start.
			outcomes = w.AppendUnexpanded(outcomes[:0], state, action)
			for _, outcome := range outcomes {
				isWin := outcome.Won && !w.Endless // an endless level is judged by its return alone
				if isWin {
					wins = append(wins, outcome.Next)
				}
				isPaidEnding := outcome.Terminated && outcome.Reward > 0
				if isWin != isPaidEnding {
					followsRewards = false
				}
			}
		}
	}
	if followsRewards {
		return nil
	}
	slices.Sort(wins)
	return slices.Compact(wins)
}

// writeP writes Gymnasium's P as JSON, a state at a time. Its millions of outcomes would
// take too much memory as values for encoding/json.
func writeP(out io.Writer, model *mdp.Tabulated) error {
	states, actions := model.Size()
	count := 0
	var outcomes []mdp.Outcome
	text := []byte{'['}
	for state := range states {
		text = appendComma(text, state)
		text = append(text, '[')
		for action := range actions {
			outcomes = model.AppendOutcomes(outcomes[:0], state, action)
			count += len(outcomes)
			if count > MaxOutcomes {
				return errTooManyOutcomes
			}
			text = appendComma(text, action)
			text = appendMove(text, outcomes)
		}
		text = append(text, ']')
		if _, err := out.Write(text); err != nil {
			return err
		}
		text = text[:0]
	}
	_, err := io.WriteString(out, "]")
	return err
}

// appendComma appends the comma that goes before each item of a list but the first.
func appendComma(text []byte, index int) []byte {
	if index == 0 {
		return text
	}
	return append(text, ',')
}

// appendMove appends a move's list of outcomes.
func appendMove(text []byte, outcomes []mdp.Outcome) []byte {
	text = append(text, '[')
	for i, outcome := range outcomes {
		text = appendComma(text, i)
		text = append(text, '[')
		text = strconv.AppendFloat(text, outcome.Chance, 'g', -1, 64)
		text = append(text, ',')
		text = strconv.AppendInt(text, int64(outcome.Next), 10)
		text = append(text, ',')
		text = strconv.AppendFloat(text, outcome.Reward, 'g', -1, 64)
		text = append(text, ',')
		text = strconv.AppendBool(text, outcome.Terminated)
		if outcome.Noise != 0 {
			text = append(text, ',')
			text = strconv.AppendFloat(text, outcome.Noise, 'g', -1, 64)
		}
		text = append(text, ']')
	}
	return append(text, ']')
}
