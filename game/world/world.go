package world

// World is a set of rules, worked out for playing and for showing. It never
// changes.
type World struct {
	*Model
	View
}

// New works out rules that have a start.
func New(rules Rules) *World {
	view := View{rules}
	model := &Model{actions: Actions, limit: rules.StepLimit(), successRate: rules.SuccessRate, starts: rules.Find(Start)}
	for state, from := range rules.Tiles {
		model.playable = append(model.playable, from.Standable())
		for direction := range Actions {
			cell := view.Landing(state, direction)
			tile := rules.Tiles[cell]
			model.landings = append(model.landings, landing{
				reward: rules.Pays(tile), next: int32(cell), terminates: tile == Goal || tile == Hole, wins: tile == Goal, restarts: tile == Cliff,
			})
		}
	}
	return &World{model, view}
}
