package tables

import (
	"encoding/json"
	"errors"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/learner/exact"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// maxOutcomes fits the largest level on ice. Only a map with many starts and
// many cliffs has more.
const maxOutcomes = 3 * maxValues

// ErrMapChanges refuses a level that no one table of transitions describes.
var ErrMapChanges = errors.New("this level's map changes during a run, and a Gymnasium environment has one fixed table of transitions; remove its [[changes]], or make each map a level")

// rulesFile is described in docs/python.md.
type rulesFile struct {
	Format      string       `json:"format"`
	Version     int          `json:"version"`
	Name        string       `json:"name"`
	States      int          `json:"states"`
	Actions     int          `json:"actions"`
	ActionNames []string     `json:"action_names"`
	Starts      [][2]float64 `json:"starts"`
	MaxSteps    int          `json:"max_steps"`
	// Cells and Layers are by state, and Boards and Captions by layer.
	Cells    []int           `json:"cells"`
	Layers   []int           `json:"layers"`
	Boards   []string        `json:"boards"`
	Captions []string        `json:"captions"`
	P        json.RawMessage `json:"P"`
}

// Rules returns a playable level's Model as JSON, with enough of its View to
// draw it as text.
func Rules(level levels.Level) ([]byte, error) {
	if level.Maps() > 1 {
		return nil, ErrMapChanges
	}
	w := world.New(level.Rules)
	p, err := transitions(w.Model)
	if err != nil {
		return nil, err
	}
	file := rulesFile{Format: "qmaze-rules", Version: 1, Name: level.Name, ActionNames: w.ActionNames(), MaxSteps: w.StepLimit(), P: p}
	file.States, file.Actions = w.Size()
	for _, start := range w.Starts() {
		file.Starts = append(file.Starts, [2]float64{float64(start), 1 / float64(len(w.Starts()))})
	}
	for state := range file.States {
		file.Cells, file.Layers = append(file.Cells, w.CellOf(state)), append(file.Layers, w.LayerOf(state))
	}
	for layer := range w.Layers() {
		file.Boards, file.Captions = append(file.Boards, board(w.View, layer)), append(file.Captions, w.LayerName(layer))
	}
	data, err := json.Marshal(file)
	return append(data, '\n'), err
}

// transitions writes Gymnasium's P. Millions of outcomes are too many to box for
// encoding/json.
func transitions(m *world.Model) ([]byte, error) {
	states, actions := m.Size()
	out, count := []byte{'['}, 0
	var outcomes []exact.Outcome
	for state := range states {
		out = append(out, '[')
		for action := range actions {
			out = append(out, '[')
			outcomes = m.AppendOutcomes(outcomes[:0], state, action)
			for _, o := range outcomes {
				landings := []int{o.Next}
				if o.Next == exact.Restart {
					landings = m.Starts()
				}
				if count += len(landings); count > maxOutcomes {
					return nil, errors.New("this level's rules have more than the limit of 3,145,728 outcomes; use fewer starts or fewer cliffs")
				}
				for _, next := range landings {
					out = strconv.AppendFloat(append(out, '['), o.Chance/float64(len(landings)), 'g', -1, 64)
					out = strconv.AppendInt(append(out, ','), int64(next), 10)
					out = strconv.AppendFloat(append(out, ','), o.Reward, 'g', -1, 64)
					out = append(strconv.AppendBool(append(out, ','), o.Terminated), "],"...)
				}
			}
			out = closeList(out)
		}
		out = closeList(out)
	}
	out = closeList(out)
	return out[:len(out)-1], nil
}

// closeList puts a bracket before the last item's comma.
func closeList(out []byte) []byte { return append(out[:len(out)-1], "],"...) }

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
