package crowd

import (
	"cmp"
	"errors"
	"slices"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// bots is an experiment under way, as a subject of playback. It records all that it does, so
// that the same bots can be brought to the very same move again.
type bots struct {
	*training.Experiment
	// setup has the settings. Its Stretches are those that have been played.
	setup scene.Experiment
	// ahead are the stretches that have yet to be played again, after opening from a scene.
	ahead []scene.Stretch
}

func newBots(level levels.Level, setup *scene.Experiment) (*bots, error) {
	if setup == nil {
		return nil, errors.New("it names no crowd")
	}
	level.SuccessRate = setup.SuccessRate
	level.Partner = cmp.Or(setup.Partner, level.Partner)
	if setup.Senses != nil {
		level.Senses = setup.Senses
	}
	if err := cmp.Or(setup.Check(), level.Check()); err != nil {
		return nil, err
	}
	experiment, err := training.NewExperiment(level, setup.Plan, setup.Pair, setup.Seed, setup.Size)
	if err != nil {
		return nil, err
	}
	b := &bots{Experiment: experiment, setup: *setup, ahead: slices.Clone(setup.Stretches)}
	b.setup.Stretches = nil
	return b, nil
}

// isPair reports whether there is one bot a side.
func (b *bots) isPair() bool { return b.setup.Size == 1 }

// sameEpisodes reports whether the second bots learn from the first ones' moves.
func (b *bots) sameEpisodes() bool { return b.setup.Pair != nil && b.setup.Pair.SameEpisodes }

// first returns the bot with the first seed, on the first side.
func (b *bots) first() *training.Run { return b.Sides[0][0] }

// followed returns the bot whose table is on show, or nil.
func (b *bots) followed() *training.Run {
	member := b.setup.Followed
	if member == nil {
		return nil
	}
	return b.Sides[member.Side][member.Index]
}

// follow changes it.
func (b *bots) follow(bot *training.Run) {
	b.setup.Followed = nil
	for side, runs := range b.Sides {
		if index := slices.Index(runs, bot); index >= 0 {
			b.setup.Followed = &scene.Member{Side: side, Index: index}
		}
	}
}

// position returns how far the bots have come, or are on their way to.
func (b *bots) position(target int) scene.Experiment {
	position := b.setup
	position.Stretches = slices.Clone(position.Stretches)
	for _, stretch := range b.ahead {
		position.Stretches = appendStretch(position.Stretches, stretch)
	}
	position.PlayedEpisodes = min(max(b.Episodes(), target), levels.MaxEpisodes)
	return position
}

// appendStretch joins a stretch to the one before it, if they are alike.
func appendStretch(stretches []scene.Stretch, next scene.Stretch) []scene.Stretch {
	last := len(stretches) - 1
	if last >= 0 && next.Taught == nil && stretches[last].Taught == nil && stretches[last].Episodes == next.Episodes {
		stretches[last].Steps += next.Steps
		return stretches
	}
	return append(stretches, next)
}

// Train implements stage.Subject. A jump first plays the stretches that are ahead.
func (b *bots) Train(steps, episodes int) (stopped bool) {
	if episodes == 0 {
		b.takeOver()
	}
	if len(b.ahead) > 0 {
		b.replay(steps)
		return false
	}
	if episodes == catchUp || episodes > 0 && b.Episodes() >= episodes {
		return true
	}
	return b.play(steps, episodes)
}

// takeOver lets the player go on from wherever the bots have got to.
func (b *bots) takeOver() { b.ahead = nil }

// catchUp is the age of a jump that goes as far as the stretches that are ahead, and no further.
const catchUp = stage.ToTheEnd

func (b *bots) play(steps, episodes int) (stopped bool) {
	b.setup.Stretches = appendStretch(b.setup.Stretches, scene.Stretch{Steps: steps, Episodes: episodes})
	return b.Experiment.Train(steps, episodes)
}

// replay plays up to so many steps of the next stretch.
func (b *bots) replay(steps int) {
	next := &b.ahead[0]
	if next.Taught != nil {
		b.teach(*next.Taught)
		b.ahead = b.ahead[1:]
		return
	}
	steps = min(steps, next.Steps)
	b.play(steps, next.Episodes)
	next.Steps -= steps
	if next.Steps == 0 {
		b.ahead = b.ahead[1:]
	}
}

// teach makes a person's move, for one pair that shares its episodes.
func (b *bots) teach(action int) {
	first := b.first()
	if slices.Contains(stage.TurnAt(first.World, first.Human.State).Actions, action) { // a link may hold any number
		b.setup.Stretches = append(b.setup.Stretches, scene.Stretch{Taught: &action})
		b.Pairs[0].Play(action)
	}
}

// Age implements stage.Subject.
func (b *bots) Age() int { return b.Episodes() }

// Width implements stage.Subject.
func (b *bots) Width() int { return len(b.Sides) * b.setup.Size }
