package scene

import (
	"cmp"

	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/learner/mdp"
)

// Attempt is a player's work on one of the Arcade's challenges. It holds no table: the same design
// trains the same bots.
type Attempt struct {
	// ID names the challenge.
	ID string `json:"id"`
	// Screen is Playing, Designing or Showing. It is "" in a scene that only names a challenge,
	// as a link does, and the player's kept work is then taken up.
	Screen string `json:"screen,omitempty"`
	// Design is the one in hand, which need not have been tried.
	Design *arcade.Design `json:"design,omitempty"`
	// Tries are the designs that have been trained, each once, the latest last.
	Tries []Try `json:"tries,omitempty"`
	// BestGame is the best that the player has played here, and Game the one that is under way.
	BestGame *Feat       `json:"best_game,omitempty"`
	Game     *mdp.Replay `json:"game,omitempty"`
	// SensesOnly is whether they play with only what the bot senses.
	SensesOnly bool `json:"senses_only,omitempty"`
	// Sent is a record that came in a link.
	Sent *Feat `json:"sent,omitempty"`
}

// The screens of a challenge, as an Attempt names them.
const (
	Playing   = "play"
	Designing = "design"
	Showing   = "show"
)

// Try is a design that has been trained, and its score.
type Try struct {
	Design arcade.Design `json:"design"`
	Score  float64       `json:"score"`
	Margin float64       `json:"margin"`
}

// Feat is a score, with the design or the person's game that replays it.
type Feat struct {
	Design *arcade.Design `json:"design,omitempty"`
	Game   *mdp.Replay    `json:"game,omitempty"`
	// Score is nil until the replay has shown it. A link never holds it.
	Score *float64 `json:"score,omitempty"`
}

// Record returns the player's highest score, by a design or by hand, or nil if they have none.
func (a *Attempt) Record() *Feat {
	record := a.BestGame
	for _, try := range a.Tries {
		if record == nil || record.Score == nil || try.Score > *record.Score {
			record = &Feat{Design: &try.Design, Score: &try.Score}
		}
	}
	return record
}

// shareable returns what a link holds: the challenge and, of a free play, the player's record.
func (a *Attempt) shareable() *Attempt {
	if a == nil {
		return nil
	}
	shared := &Attempt{ID: a.ID}
	challenge := arcade.Find(a.ID)
	if challenge == nil || !challenge.Free {
		return shared
	}
	if record := cmp.Or(a.Record(), a.Sent); record != nil {
		shared.Sent = &Feat{Design: record.Design, Game: record.Game}
	}
	return shared
}
