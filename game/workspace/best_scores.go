package workspace

import (
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// BestScore returns a person's record in one form of a world. With ok false they have none. Levels
// that differ only in what the bot senses, or is paid, share one.
func (l *Library) BestScore(rules world.Rules) (score float64, ok bool) {
	return l.w.store.BestScore(formID(rules))
}

// RecordScore raises that record. It never lowers it.
func (l *Library) RecordScore(rules world.Rules, score float64) {
	l.w.store.RecordScore(formID(rules), score)
	l.w.revision++
}

// formID is the same for any two sets of rules that give a person the same game.
func formID(rules world.Rules) string {
	changed := world.Options{}
	for _, option := range rules.OptionList() {
		if !option.IsReward && rules.Option(option.Name) != option.Default {
			changed[option.Name] = rules.Option(option.Name)
		}
	}
	rules.Options = changed
	rules.Senses = nil
	return Fingerprint(levels.Level{Rules: rules})
}
