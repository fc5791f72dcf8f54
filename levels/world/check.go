package world

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/qmaze/qmaze/learner/mdp"
)

// Check returns an error unless the rules can be played on each of their maps: the first, and
// any that replace it during training. It must also be possible to win on each, unless the
// level is endless, which means that it is judged by its return alone.
func (r Rules) Check() error {
	if err := r.CheckValues(); err != nil {
		return err
	}
	for mapIndex := range r.MapCount() {
		if err := r.checkMap(mapIndex); err != nil {
			return err
		}
	}
	return nil
}

// checkMap has the Mechanics, the code for this kind of world, check one map, and adds to any
// error which map it was.
func (r Rules) checkMap(mapIndex int) error {
	err := r.Mechanics.Check(r.OnMap(mapIndex))
	if err == nil || mapIndex == 0 {
		return err
	}
	if cellErr, ok := errors.AsType[*CellError](err); ok {
		cellErr.Map = mapIndex
	}
	return &laterMapError{afterMoves: r.Changes[mapIndex-1].AfterMoves, fault: err}
}

// CheckValues returns a [KeyError] for the first value that is out of range, or that
// this kind of world cannot have. It does not look at the tiles, so a level that is
// still being drawn passes.
func (r Rules) CheckValues() error {
	if err := r.checkSuccessRate(); err != nil {
		return err
	}
	if err := r.checkPartner(); err != nil {
		return err
	}
	if err := r.checkSensing(); err != nil {
		return err
	}
	if !r.HasMap() && !r.Rewards.Equal(Rewards{}) { // all zeros means that none is stated
		return KeyErrorf("rewards", "are for a level with a map; this one's are in its rules")
	}
	if r.MaxSteps < 0 || r.MaxSteps > MaxStepLimit { // 0 means that no limit is stated
		return StepLimitError(r.MaxSteps)
	}
	if err := r.checkWind(); err != nil {
		return err
	}
	if err := r.checkRewards(); err != nil {
		return err
	}
	return r.CheckChanges()
}

func (r Rules) checkSuccessRate() error {
	inRange := r.SuccessRate >= 0 && r.SuccessRate <= 1 // false for NaN too
	if !inRange {
		return KeyErrorf("success_rate", "is %v; it must be from 0 to 1 (80%% is 0.8)", r.SuccessRate)
	}
	if r.Slippery() && !r.Mechanics.Slips() {
		return KeyErrorf("success_rate", "is %v, but only a map of tiles can slip", r.SuccessRate)
	}
	return nil
}

// checkPartner checks how the second player is said to play, as in tic-tac-toe.
func (r Rules) checkPartner() error {
	partners := r.Partners()
	if partners == nil && r.Partner != "" {
		return KeyErrorf("partner", "is %.20q, but this level has no second player", r.Partner)
	}
	if partners != nil && !slices.Contains(partners, r.Partner) {
		return KeyErrorf("partner", "is %.20q; it must be %s", r.Partner, strings.Join(partners, " or "))
	}
	return nil
}

func (r Rules) checkWind() error {
	if len(r.Wind) == 0 {
		return nil
	}
	if len(r.Wind) != r.Cols {
		return KeyErrorf("wind", "has %d entries; it needs one for each of the %d columns", len(r.Wind), r.Cols)
	}
	if slices.Min(r.Wind) < 0 || slices.Max(r.Wind) > MaxWind {
		return KeyErrorf("wind", "must be from 0 to %d in every column", MaxWind)
	}
	return nil
}

func (r Rules) checkRewards() error {
	for _, reward := range RewardKeys() {
		if err := CheckReward(NoTile, reward.Key, reward.Field(&r.Rewards)); err != nil {
			return err
		}
	}
	for _, letter := range r.Legend.Letters() {
		if err := CheckReward(letter, "reward", r.Legend[letter].Reward); err != nil {
			return err
		}
	}
	return CheckReward(NoTile, "bump", r.Rewards.Bump)
}

// checkLayout finds the mistakes that are easy to make in writing a new world.
func checkLayout(layout Layout) error {
	_, modelled := layout.(Modelled)
	_, simulated := layout.(mdp.Simulator)
	if !modelled && !simulated {
		return errors.New("the world needs a method Model, or a method Begin")
	}
	if len(layout.Actions()) == 0 || len(layout.Parts()) == 0 {
		return errors.New("the world needs at least one action and one part")
	}
	if pace, realTime := paceOf(layout); realTime {
		if pace.StepsPerSecond <= 0 || pace.Idle < 0 || pace.Idle >= len(layout.Actions()) {
			return fmt.Errorf("the world's pace is %+v; it needs a speed above 0, and one of its actions", pace)
		}
	}
	return checkParts(layout.Parts())
}

func checkParts(parts []Part) error {
	states := 1
	for _, part := range parts {
		if part.Size < 1 {
			return fmt.Errorf("the part %q has a size of %d; it must be 1 or more", part.Name, part.Size)
		}
		if part.Labels != nil && len(part.Labels) != part.Size {
			return fmt.Errorf("the part %q has %d labels for its %d values", part.Name, len(part.Labels), part.Size)
		}
		if part.Size > MaxStates/states {
			return fmt.Errorf("the world's parts make more than the limit of %d states", MaxStates)
		}
		states *= part.Size
	}
	return nil
}

// NoTile stands for the tile of a reward that has no letter, such as one under [rewards].
const NoTile Tile = 0

// CheckReward returns a [KeyError] for that tile and key if a reward is out of range.
// A nil reward is unstated, and passes.
func CheckReward(tile Tile, key string, reward *float64) error {
	if reward == nil || math.Abs(*reward) <= MaxReward {
		return nil
	}
	cause := fmt.Sprintf("is %v; a reward must be a number within ±%d", *reward, MaxReward)
	return &KeyError{Key: key, Tile: tile, Cause: cause}
}
