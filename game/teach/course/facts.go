package course

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// This file defines the numbers that a lesson can measure. Each is read from a Session s,
// in which s.Run is the bot with its level, s.Run.Mind is what that bot has learned, and
// s.Notes is a Q-table that the player fills in by hand. A lesson is a list of steps, so
// "step" here never means a move. A "crowd" is crowdSize bots that differ only in their random seeds.

// fact is a number that a lesson can name in its texts and conditions, such as "wins".
// Exactly one of the functions quick and slow is set.
type fact struct {
	// quick reads the number from the session, at once.
	quick func(*Session) float64
	// slow needs the solver, or bots to be trained. It may take many frames, or fail.
	slow func(*measurer) (float64, error)
	// aboutCrowd marks a fact of many bots. A step that uses one shows a crowd if it can.
	aboutCrowd bool
	// needs is what a level must have for the fact to mean anything.
	needs need
	// format writes the number for the player.
	format func(float64) string
}

// factValues holds the facts that have been measured, by name.
type factValues map[string]float64

// facts are those that have fixed names. docs/reference/lesson.md lists them for authors.
var facts = map[string]fact{
	// The moves that the player has made, or that the bot has made along a step's scripted
	// Walk. "games" counts their finished episodes. "your_best" and "average" are the highest
	// return among those, and the mean.
	"moved":     quickFact(formatCount, func(s *Session) float64 { return float64(s.counts.moves) }),
	"games":     quickFact(formatCount, func(s *Session) float64 { return float64(s.counts.episodes) }),
	"wins":      quickFact(formatCount, func(s *Session) float64 { return float64(s.counts.wins) }),
	"slips":     quickFact(formatCount, func(s *Session) float64 { return float64(s.counts.slips) }).with(needsMap),
	"your_best": quickFact(rounded(words.Signed), bestReturn),
	"average":   quickFact(words.Value, meanReturn),

	// "scored" is what this step's moves have added to the world's own count, such as its apples,
	// and "row" is the state that the player is in.
	"scored": quickFact(world.ScoreText, func(s *Session) float64 { return s.counts.score }),
	"row":    quickFact(formatRow, func(s *Session) float64 { return float64(s.PlayersRow()) }),

	// The size of the bot's table, how many of its rows a move has been learned from, and the
	// mean score of some test episodes, in the world's own count.
	"rows":      quickFact(formatCount, func(s *Session) float64 { return float64(s.Run.Mind.Q.States()) }),
	"tried":     quickFact(formatCount, func(s *Session) float64 { return float64(s.Run.Coverage().Tried) }),
	"bot_score": slowFact(world.ScoreText, func(m *measurer) (float64, error) { return m.testScore(m.session.Run) }),

	// The player's notes. "warned" counts negative ones on moves that cost, and "praised" positive
	// ones on moves that pay. "notes_win" is 1 if always taking the highest note wins, or else 0.
	"warned":    quickFact(formatCount, func(s *Session) float64 { return notesMatchingReward(s, -1) }).with(needsModel),
	"praised":   quickFact(formatCount, func(s *Session) float64 { return notesMatchingReward(s, +1) }).with(needsModel),
	"notes_win": quickFact(formatCount, func(s *Session) float64 { return oneIf(notesRoute(s).wins) }).with(needsOneStart),

	// The bot's latest update. "surprise" is its TD error.
	"old":      quickFact(words.Number, func(s *Session) float64 { return s.Run.Mind.Last.Old }),
	"new":      quickFact(words.Number, func(s *Session) float64 { return s.Run.Mind.Last.New }),
	"next":     quickFact(words.Number, func(s *Session) float64 { return s.Run.Mind.Last.Next }),
	"reward":   quickFact(words.Number, func(s *Session) float64 { return s.Run.Last().Reward }),
	"target":   quickFact(words.Number, lastTarget),
	"surprise": quickFact(words.Number, func(s *Session) float64 { return lastTarget(s) - s.Run.Mind.Last.Old }),

	// The bot's table, and the route that its greedy policy takes. "start" is the start's value,
	// and "lit" counts the states valued above 0. "changing" is whether one more episode changed
	// the table, or its values diverged. "gap" is the largest error in a state's value.
	// "bot_prize" is what the route's last move pays, "bot_wins" is 1 if that wins, and
	// "bot_edge" counts the route's cells that are beside a hole or a cliff.
	"start":     quickFact(words.Value, func(s *Session) float64 { return atStart(s.Run.World, s.Run.Mind.Q.Max) }).with(needsModel),
	"lit":       quickFact(formatCount, func(s *Session) float64 { return float64(statesAboveZero(s.Run.Mind.Q)) }),
	"changing":  quickFact(formatCount, func(s *Session) float64 { return oneIf(s.tableChanged || s.Run.Mind.RanAway) }),
	"gap":       slowFact(words.Value, (*measurer).widestError).with(needsModel),
	"bot_prize": quickFact(words.Signed, func(s *Session) float64 { return botRoute(s).finalReward }).with(needsOneStart),
	"bot_edge":  quickFact(formatCount, func(s *Session) float64 { return float64(botRoute(s).besideDanger()) }).with(needsMap),
	"bot_wins":  quickFact(formatCount, func(s *Session) float64 { return oneIf(botRoute(s).wins) }).with(needsOneStart),

	// The step and its level. "train" is the episodes or moves that its bots train for, "best" the
	// highest mean return that any play can get, and "fewest" the moves on the shortest way to a
	// goal.
	"slip":   quickFact(words.Percent, func(s *Session) float64 { return 1 - s.Run.Level.SuccessRate }).with(needsMap),
	"train":  quickFact(formatCount, func(s *Session) float64 { return float64(max(s.Step().Train, s.Step().TrainMoves)) }),
	"bots":   quickFact(formatCount, func(*Session) float64 { return crowdSize }),
	"best":   slowFact(rounded(words.Number), (*measurer).perfectReturn).with(needsModel),
	"fewest": slowFact(formatCount, (*measurer).fewestMoves).with(needsModel),

	// The optimal policy at the bot's γ. "route" counts its moves, and "edge" its cells that
	// are beside a hole or a cliff. "prize" is what its last move pays. "finishes" is its chance
	// of winning, and "falls" of losing.
	"true_start": optimalFact(words.Value, func(o *optimalPlay) float64 { return o.startValue }),
	"prize":      optimalFact(words.Signed, func(o *optimalPlay) float64 { return o.route.finalReward }).with(needsOneStart),
	"edge":       optimalFact(formatCount, func(o *optimalPlay) float64 { return float64(o.route.besideDanger()) }).with(needsMap),
	"route":      optimalFact(formatCount, func(o *optimalPlay) float64 { return float64(len(o.route.cells) - 1) }).with(needsOneStart),
	"finishes":   optimalFact(words.Percent, func(o *optimalPlay) float64 { return o.score.WinRate }),
	"falls":      optimalFact(words.Percent, func(o *optimalPlay) float64 { return o.score.EndRate - o.score.WinRate }),

	// The episodes that a crowd plays while the player watches: how many won, how many fell,
	// and their mean return.
	"crowd_wins":  watchedFact(formatCount, func(e *training.BotEpisode) float64 { return oneIf(e.Last.Won) }),
	"crowd_falls": watchedFact(formatCount, func(e *training.BotEpisode) float64 { return oneIf(e.Fell) }).with(needsMap),
	"crowd_score": watchedFact(words.Value, func(e *training.BotEpisode) float64 { return e.Return / crowdSize }),

	// Means over a crowd that has had the step's training. In order, they are the share of bots
	// that play about as well as the optimal policy; the greedy policy's chance of winning; the
	// share of training episodes won; the return in the second half of training; and the size of
	// the error in the value of the best first move.
	"usual_learned": meanFact(words.Percent, func(m *crowdMeans) float64 { return m.learned }).with(needsModel),
	"usual_finish":  meanFact(words.Percent, func(m *crowdMeans) float64 { return m.greedyWinRate }).with(needsModel),
	"usual_won":     meanFact(words.Percent, func(m *crowdMeans) float64 { return m.trainingWinRate }),
	"usual_earned":  meanFact(words.Value, func(m *crowdMeans) float64 { return m.lateReturn }),
	"usual_error":   meanFact(words.Value, func(m *crowdMeans) float64 { return m.startError }).with(needsModel),
	// The mean of each such bot's "bot_score".
	"usual_score": {slow: (*measurer).meanTestScore, aboutCrowd: true, format: world.ScoreText},
}

// factNamed finds a fact. Besides those with fixed names there is one for each of the
// bot's settings (gamma), each of the level's rewards (goal), what each tile pays
// (tile_a), each of the world's options (option_rocks), and how many of a crowd pass each cell
// (through_2_5 is row 2, column 5).
func factNamed(name string) (fact, bool) {
	if parameter, ok := learner.ParameterNamed(name); ok {
		return quickFact(words.Number, func(s *Session) float64 { return parameter.Of(s.Run.Mind.Settings) }), true
	}
	if reward, ok := rewardNamed(name); ok {
		return quickFact(words.Signed, func(s *Session) float64 { return *reward(&s.Run.Level.Rewards) }).with(needsMap), true
	}
	if tile, ok := tileNamed(name); ok {
		return quickFact(words.Signed, func(s *Session) float64 { return s.Run.Level.RewardOf(tile) }).with(needsMap), true
	}
	if option, ok := optionNamed(name); ok {
		return quickFact(words.Number, func(s *Session) float64 { return s.Run.Level.Option(option) }), true
	}
	var row, col int
	if _, err := fmt.Sscanf(name, "through_%d_%d", &row, &col); err == nil {
		return watchedFact(formatCount, func(e *training.BotEpisode) float64 {
			cell, onMap := e.Bot.Level.CellAt(row, col)
			return oneIf(onMap && e.Landings[cell] > 0)
		}).with(needsMap), true
	}
	f, ok := facts[name]
	return f, ok
}

func (f fact) with(needs need) fact {
	f.needs = needs
	return f
}

func quickFact(format func(float64) string, of func(*Session) float64) fact {
	return fact{quick: of, format: format}
}

func slowFact(format func(float64) string, of func(*measurer) (float64, error)) fact {
	return fact{slow: of, format: format}
}

// rounded makes a format suit a measurement, whose last digits are only noise.
func rounded(format func(float64) string) func(float64) string {
	return func(x float64) string { return format(words.Rounded(x)) }
}

// optimalFact is a fact about the optimal policy, which the solver finds.
func optimalFact(format func(float64) string, of func(*optimalPlay) float64) fact {
	return slowFact(format, func(m *measurer) (float64, error) {
		optimal, err := m.optimalPlay()
		if err != nil {
			return 0, err
		}
		return of(optimal), nil
	}).with(needsModel)
}

// meanFact is a mean over a trained crowd.
func meanFact(format func(float64) string, of func(*crowdMeans) float64) fact {
	measure := func(m *measurer) (float64, error) {
		means, err := m.crowdMeans()
		if err != nil {
			return 0, err
		}
		return of(means), nil
	}
	return fact{slow: measure, aboutCrowd: true, format: format}
}

// watchedFact is a sum over the episodes that are being watched, as far as they have gone.
func watchedFact(format func(float64) string, of func(*training.BotEpisode) float64) fact {
	measure := func(s *Session) float64 {
		if s.Playback.Watched == nil {
			return 0
		}
		sum := 0.0
		for _, episode := range s.Playback.Watched.Episodes {
			sum += of(episode)
		}
		return sum
	}
	return fact{quick: measure, aboutCrowd: true, format: format}
}

func formatCount(count float64) string { return words.Count(int(math.Round(count))) }

// formatRow writes a state's number, which is a name and so has no separators.
func formatRow(state float64) string { return strconv.Itoa(int(state)) }

// oneIf makes a number of a yes or a no, since every fact is a number.
func oneIf(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

// bestReturn is −Inf, and so below any target, until an episode has been finished.
func bestReturn(s *Session) float64 {
	if len(s.Returns) == 0 {
		return math.Inf(-1)
	}
	return slices.Max(s.Returns)
}

func meanReturn(s *Session) float64 {
	if len(s.Returns) == 0 {
		return 0
	}
	sum := 0.0
	for _, episodeReturn := range s.Returns {
		sum += episodeReturn
	}
	return sum / float64(len(s.Returns))
}

// lastTarget is what the latest update moved its value towards: the reward, plus γ times
// the next state's value.
func lastTarget(s *Session) float64 {
	update := s.Run.Mind.Last
	return s.Run.Last().Reward + update.Gamma*update.Next
}

// statesAboveZero counts the states whose best value is above 0.
func statesAboveZero(q *learner.Table) int {
	count := 0
	for state := range q.States() {
		if q.Max(state) > 0 {
			count++
		}
	}
	return count
}

// notesMatchingReward counts the moves whose note and whose reward both have the given
// sign, which is −1 or +1. The reward is the move's usualReward.
func notesMatchingReward(s *Session, sign float64) float64 {
	w := s.Run.World
	count := 0.0
	for state := range s.Notes.States() {
		for action, note := range s.Notes.Row(state) {
			if note*sign > 0 && w.Legal(state, action) && usualReward(w, state, action)*sign > 0 {
				count++
			}
		}
	}
	return count
}

func botRoute(s *Session) route { return routeOf(s.Run.World, s.Run.Mind.Q.Greedy()) }

func notesRoute(s *Session) route { return routeOf(s.Run.World, s.Notes.Greedy()) }
