package workspace

import (
	"bytes"
	"fmt"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels"
)

// Homework is a table or a trace from elsewhere, read for the level in hand.
// Only one of them is set.
type Homework struct {
	Name  string
	Table checker.Table
	Trace *checker.Trace
}

// ReadHomework changes nothing. It returns nil for a file of any other kind.
func (w *Workspace) ReadHomework(name string, data []byte) (h *Homework, err error) {
	h = &Homework{Name: words.OneLine(name)}
	switch isTrace := tables.IsTrace(data); {
	case !isTrace && !tables.IsTableFor(w.run.World, name, data):
		return nil, nil
	case w.unplayable != nil:
		return nil, fmt.Errorf("%s: it cannot be checked until this level can be won", name)
	case isTrace:
		h.Trace, err = tables.ReadTrace(name, bytes.NewReader(data))
	default:
		h.Table, err = tables.Read(name, bytes.NewReader(data), w.run.World)
	}
	return h, err
}

// UseTable starts a new run of Q-learning from a table, in Watch. It returns the
// old run if that can be brought back.
func (w *Workspace) UseTable(rows [][]float64) (*training.Run, error) {
	run := must(training.New(w.run.Level, replan(w.run, w.run.Level, "q"), w.run.Seed))
	if err := run.SetTable(rows); err != nil {
		return nil, err
	}
	old := w.replace(run)
	w.SetMode(Watch)
	return old, nil
}

// WatchRule starts a new run, in Watch, with a rule that was read off a trace and has a term.
func (w *Workspace) WatchRule(rule checker.Rule) *training.Run {
	alpha, gamma := rule.AlphaAndGamma()
	values := levels.Values{"alpha": min(1, alpha), "gamma": min(1, gamma), "initial": max(-1e15, min(rule.Initial(), 1e15))}
	w.WatchTheBot()
	return w.restart(w.rulePlan(rule.Term()).With(levels.Recipe{Values: values}), w.run.Seed)
}
