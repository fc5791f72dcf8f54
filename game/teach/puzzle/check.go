package puzzle

import (
	"errors"
	"fmt"
	"strings"

	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/world"
)

// This file checks that a puzzle can be played. In a puzzle the player places pieces on a
// map, so that bots which then train there learn to reach a goal, their "home". Messages
// use the keys of the puzzle's file: games is Episodes, pieces is Stock, then is Closing,
// and others is SecondSide.

// Within these limits training the bots takes a few seconds at most.
const (
	// MaxEpisodes is the most training that a puzzle may ask for.
	MaxEpisodes  = 500
	maxStepLimit = 200
	maxStates    = 4096
)

// Within these limits a puzzle fits on a phone's screen.
const (
	// MaxPieces is the most pieces of one kind.
	MaxPieces = 4
	// maxRowsOrColumns bounds the map.
	maxRowsOrColumns = 16
	// maxWords bounds the hint, and the bots' closing words.
	maxWords = 40
	// maxDialStops is the most values for the dial: the setting that the player may change.
	maxDialStops = 10
)

// check returns the first reason why the puzzle cannot be played, or nil. It does not
// train any bots, so it cannot tell whether the Answer solves the puzzle.
func (p *Puzzle) check() error {
	checks := []func() error{
		p.checkLevel,
		p.checkEpisodes,
		p.checkWords,
		p.checkAgent,
		p.checkStock,
		p.checkWalk,
		p.checkSecondSide,
		p.checkDial,
		p.checkSettings,
		p.checkAnswer,
	}
	for _, check := range checks {
		if err := check(); err != nil {
			return err
		}
	}
	return nil
}

func (p *Puzzle) checkLevel() error {
	level := p.Level
	// Only a map of tiles is Editable, and pieces are placed by editing it.
	hasVisibleMap := grid.Editable(level.Rules) && !level.Fog
	if !hasVisibleMap || level.Endless || !level.Has(world.Goal) {
		return errors.New("a puzzle's level needs a map with no fog, and a goal G for the bots' home")
	}
	if max(level.Rows, level.Cols) > maxRowsOrColumns || level.StepLimit() > maxStepLimit {
		return fmt.Errorf("a puzzle's level is at most %d×%d, with a max_steps of at most %d",
			maxRowsOrColumns, maxRowsOrColumns, maxStepLimit)
	}
	return nil
}

func (p *Puzzle) checkEpisodes() error {
	if p.Episodes < 1 || p.Episodes > MaxEpisodes {
		return fmt.Errorf("games must be from 1 to %d, not %d", MaxEpisodes, p.Episodes)
	}
	return nil
}

func (p *Puzzle) checkWords() error {
	for _, text := range []string{p.Nudge, p.Closing} {
		if len(strings.Fields(text)) > maxWords {
			return fmt.Errorf("nudge and then have at most %d words each", maxWords)
		}
	}
	return nil
}

func (p *Puzzle) checkAgent() error {
	agent := p.Level.Bot.NamedAgent()
	if agent != "" && agent != "q" {
		return errors.New("a puzzle's bots are Q-learners, so its level may name no other agent")
	}
	return nil
}

func (p *Puzzle) checkStock() error {
	for _, kind := range Kinds() {
		count := *p.Stock.Of(kind)
		if count < 0 || count > MaxPieces {
			return fmt.Errorf("pieces: %s must be from 0 to %d, not %d", kind, MaxPieces, count)
		}
	}
	if p.Stock == (Stock{}) && p.Dial == nil {
		return errors.New("a puzzle needs at least one piece")
	}
	// A treat pays once in an episode. So a state must say which have been eaten, and each
	// treat doubles the number of states.
	states, _ := world.New(p.Level.OnMap(world.FirstMap)).Size()
	if states<<p.Stock.Treat > maxStates {
		return fmt.Errorf("each treat, coin or key doubles the states, and a puzzle has at most %s", words.Count(maxStates))
	}
	return nil
}

func (p *Puzzle) checkWalk() error {
	if p.Stock.Walk < 0 || p.Stock.Walk > p.Level.StepLimit() {
		return errors.New("pieces: walk must be from 0 to the level's max_steps")
	}
	// A walk is a route that the player shows the bots. It is stored only as a list of
	// moves, so it must lead the same way every time.
	leftToChance := p.Level.Slippery() || len(p.Level.Find(world.Start)) > 1
	if p.Stock.Walk > 0 && leftToChance {
		return errors.New("pieces: a walk needs firm ground and one start")
	}
	return nil
}

// checkSecondSide checks the γ and the home of the half of the bots that differ, if any do.
func (p *Puzzle) checkSecondSide() error {
	side := p.SecondSide
	if side == nil {
		return nil
	}
	if !p.hasGoalLettered(side.Home) || !isFrom0To1(side.Gamma) {
		return errors.New("others: home must be the letter of a goal on the map, and gamma from 0 to 1")
	}
	return nil
}

func (p *Puzzle) hasGoalLettered(letter string) bool {
	if len(letter) != 1 {
		return false
	}
	tile := world.Tile(letter[0])
	return p.Level.Has(tile) && p.Level.Meaning(tile).Kind == world.KindGoal
}

func (p *Puzzle) checkDial() error {
	dial := p.Dial
	if dial == nil {
		return nil
	}
	nameAllowed := dial.Name == "gamma" || dial.Name == "epsilon"
	countAllowed := len(dial.Stops) >= 2 && len(dial.Stops) <= maxDialStops
	if !nameAllowed || !countAllowed || !riseWithin0To1(dial.Stops) {
		return fmt.Errorf("dial: name must be gamma or epsilon, and stops from 2 to %d rising numbers from 0 to 1", maxDialStops)
	}
	return nil
}

func riseWithin0To1(stops []float64) bool {
	for i, stop := range stops {
		if !isFrom0To1(stop) {
			return false
		}
		if i > 0 && stop <= stops[i-1] {
			return false
		}
	}
	return true
}

// isFrom0To1 is false for NaN too, which TOML can spell.
func isFrom0To1(x float64) bool { return x >= 0 && x <= 1 }

// checkSettings checks how the bots learn before the player has changed anything.
func (p *Puzzle) checkSettings() error { return p.Plan(Placing{}).Check() }

func (p *Puzzle) checkAnswer() error {
	if p.Answer == nil {
		return nil
	}
	_, err := p.Place(*p.Answer)
	refusal, refused := errors.AsType[*PlacingError](err)
	if refused && refusal.Fault == SealsHome {
		return nil // earlier releases allowed that, so the puzzle opens, with an answer that fails
	}
	if err != nil {
		return fmt.Errorf("answer: %w", err)
	}
	return nil
}
