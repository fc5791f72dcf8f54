package world

import "sync"

// World is a set of rules, worked out for playing and for showing. It never
// changes.
type World struct {
	*Model
	View
}

// New works out the first map of some rules.
func New(rules Rules) *World {
	view := NewView(rules)
	s, cells := view.scheme, len(rules.Tiles)
	states, actions := cells*s.layers(), len(s.actions())
	model := &Model{
		actions: actions, cells: cells, limit: rules.StepLimit(), successRate: rules.SuccessRate, starts: s.starts(),
		playable: make([]bool, states), landings: make([]landing, states*actions),
	}
	for layer := range s.layers() {
		for cell := range cells {
			state := s.encode(cell, layer)
			model.playable[state] = s.playable(cell, layer)
			for direction := 0; direction < actions && model.playable[state]; direction++ {
				model.landings[state*actions+direction] = s.land(cell, layer, direction)
			}
		}
	}
	model.survey = sync.OnceValue(model.explore)
	return &World{model, view}
}
