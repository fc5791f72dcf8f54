package rulesfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels/world"
)

var errTooManyOutcomes = fmt.Errorf("the rules have more than the limit of %s outcomes", words.Count(MaxOutcomes))

// ErrMapChanges refuses a level that no one table of transitions describes.
var ErrMapChanges = errors.New("this level's map changes during a run, and a Gymnasium environment has one fixed table of transitions; remove its [[changes]], or make each map a level")

type file struct {
	Format      string       `json:"format"`
	Version     int          `json:"version"`
	Name        string       `json:"name"`
	States      int          `json:"states"`
	Actions     int          `json:"actions"`
	StateNames  []string     `json:"state_names,omitempty"`
	ActionNames []string     `json:"action_names"`
	Starts      [][2]float64 `json:"starts"`
	MaxSteps    int          `json:"max_steps"`
	Wins        []int        `json:"wins,omitzero"`
	// Cells and Layers are by state, and Boards and Captions by layer.
	Cells    []int           `json:"cells,omitempty"`
	Layers   []int           `json:"layers,omitempty"`
	Boards   []string        `json:"boards,omitempty"`
	Captions []string        `json:"captions,omitempty"`
	P        json.RawMessage `json:"P"`
}

// Write returns any playable rules' Model as JSON, with enough of their View to
// draw a map as text.
func Write(name string, rules world.Rules) ([]byte, error) {
	if rules.Maps() > 1 {
		return nil, ErrMapChanges
	}
	w := world.New(rules)
	p, err := appendP(nil, w.Tabulated)
	if err != nil {
		return nil, fmt.Errorf("%w; use fewer starts or fewer cliffs", err)
	}
	f := file{Format: format, Version: version, Name: name, ActionNames: w.ActionNames(), MaxSteps: w.StepLimit(), Wins: winsOf(w), P: p}
	f.States, f.Actions = w.Size()
	for i, start := range w.Starts() {
		f.Starts = append(f.Starts, [2]float64{float64(start), w.StartChances()[i]})
	}
	for state := 0; state < f.States && w.HasMap(); state++ {
		f.Cells, f.Layers = append(f.Cells, w.CellOf(state)), append(f.Layers, w.LayerOf(state))
	}
	for state := 0; state < f.States && w.OwnName(state) != ""; state++ {
		f.StateNames = append(f.StateNames, w.OwnName(state))
	}
	for layer := 0; layer < w.Layers() && w.HasMap(); layer++ {
		f.Boards, f.Captions = append(f.Boards, board(w.View, layer)), append(f.Captions, w.LayerName(layer))
	}
	data, err := json.Marshal(f)
	return append(data, '\n'), err
}

// winsOf returns the states that a game is won by ending in. It returns nil if the
// rewards say as much: a win is an ending that pays more than 0.
func winsOf(w *world.World) []int {
	states, actions := w.Size()
	wins, plain := []int{}, true
	var outcomes []mdp.Outcome
	for entry := range states * actions {
		outcomes = w.AppendUnexpanded(outcomes[:0], entry/actions, entry%actions)
		for _, o := range outcomes {
			won := o.Won && !w.Endless
			if plain = plain && won == (o.Terminated && o.Reward > 0); won {
				wins = append(wins, o.Next)
			}
		}
	}
	if plain {
		return nil
	}
	slices.Sort(wins)
	return slices.Compact(wins)
}

// appendP writes Gymnasium's P. Millions of outcomes are too many to box for
// encoding/json.
func appendP(out []byte, m *mdp.Tabulated) ([]byte, error) {
	states, actions := m.Size()
	out, count := append(out, '['), 0
	var outcomes []mdp.Outcome
	for state := range states {
		out = append(out, '[')
		for action := range actions {
			out, outcomes = append(out, '['), m.AppendOutcomes(outcomes[:0], state, action)
			if count += len(outcomes); count > MaxOutcomes {
				return nil, errTooManyOutcomes
			}
			for _, o := range outcomes {
				out = strconv.AppendFloat(append(out, '['), o.Chance, 'g', -1, 64)
				out = strconv.AppendInt(append(out, ','), int64(o.Next), 10)
				out = strconv.AppendFloat(append(out, ','), o.Reward, 'g', -1, 64)
				out = strconv.AppendBool(append(out, ','), o.Terminated)
				if o.Noise != 0 {
					out = strconv.AppendFloat(append(out, ','), o.Noise, 'g', -1, 64)
				}
				out = append(out, "],"...)
			}
			out = closeList(out)
		}
		out = closeList(out)
	}
	out = closeList(out)
	return out[:len(out)-1], nil
}

// closeList puts a bracket before the last item's comma.
func closeList(out []byte) []byte { return append(bytes.TrimSuffix(out, []byte(",")), "],"...) }

// board draws a layer with a letter a cell and a line a row.
func board(view world.View, layer int) string {
	var text strings.Builder
	for cell, tile := range view.Tiles {
		if cell > 0 && cell%view.Cols == 0 {
			text.WriteByte('\n')
		}
		switch look := view.Look(cell, layer); {
		case look.Stand != "":
			text.WriteString(look.Stand)
		case look.Taken || look.Open:
			text.WriteByte(byte(world.Floor))
		default:
			text.WriteByte(byte(tile))
		}
	}
	return text.String()
}
