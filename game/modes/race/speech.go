package race

import (
	"slices"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
)

func (r *race) score() string {
	return say.Text("You %d, bot %d.", winsOf(you, r.match.rounds), winsOf(bot, r.match.rounds))
}

// status says how the match stands.
func (r *race) status() string {
	switch r.match.phase {
	case decided:
		return r.lastResult()
	case preparing, ready:
		return say.Join(r.lastResult(), r.prospect())
	default:
		return r.prospect()
	}
}

// lastResult says who took the last round, or is "" before the first.
func (r *race) lastResult() string {
	number := len(r.match.rounds)
	if number == 0 {
		return ""
	}
	last := r.match.rounds[number-1]
	endless := r.match.rival.World.Endless
	var result string
	switch {
	case last.winner == you:
		result = say.Text("You won round %d.", number)
	case last.winner == bot:
		result = say.Text("The bot won round %d.", number)
	case endless:
		result = say.Text("You drew round %d.", number)
	default:
		result = say.Text("Nobody finished round %d.", number)
	}
	if !endless {
		return result
	}
	return say.Join(result, say.Text("You scored %s, and the bot %s.", words.Value(last.youScore), words.Value(last.botScore)))
}

// prospect says what happens next.
func (r *race) prospect() string {
	m := r.match
	switch endless := m.rival.World.Endless; {
	case m.wonByYou() && m.headStart == fullyTrained:
		return say.Text("You have won the match, against the strongest rival there is!")
	case m.wonByYou():
		return say.Text("You have won the match! Pick a stronger rival for another.")
	case m.phase == ended:
		return say.Plural(m.rival.Episodes(),
			"The bot has won the match, with %d game behind it. Pick a rival for another.",
			"The bot has won the match, with %d games behind it. Pick a rival for another.")
	case m.phase == preparing && r.prepared && r.restless:
		return say.Text("The next round starts when you let go.")
	case m.phase == preparing:
		return say.Text("The bot is training…")
	case m.phase == ready && endless:
		return say.Text("The higher score takes the round. Your first move starts it.")
	case m.phase == ready:
		return say.Text("First to the goal wins. Your first move starts the round.")
	case r.held:
		return say.Text("The round goes on with your next move.")
	case endless:
		return say.Text("You have %s, and the bot %s.", words.Value(m.round.youScore), words.Value(m.round.botScore))
	case m.round.youOut:
		return say.Text("You are out. Can the bot finish?")
	case m.round.botOut:
		return say.Text("The bot is out. Reach the goal to take the round.")
	case r.Work.Fog.Hides():
		return say.Text("Go! The bot is somewhere in the fog.")
	default:
		return say.Text("Go!")
	}
}

// milestone marks the round in which the bot first won or, while it leads, the one in which it
// came from behind. It is "" after a round that the player won, which is the news then.
func milestone(rounds []round, head headStart) string {
	if len(rounds) > 0 && rounds[len(rounds)-1].winner == you {
		return ""
	}
	overtookIn := 0
	wasBehind := false
	for i := range rounds {
		lead := winsOf(bot, rounds[:i+1]) - winsOf(you, rounds[:i+1])
		switch {
		case lead <= 0:
			overtookIn = 0
			wasBehind = wasBehind || lead < 0
		case wasBehind:
			overtookIn = i + 1
			wasBehind = false
		}
	}
	firstWonIn := slices.IndexFunc(rounds, func(r round) bool { return r.winner == bot }) + 1
	switch {
	case overtookIn > 0:
		return say.Text("The bot overtook you in round %d, with %s behind it.", overtookIn, say.Games(rounds[overtookIn-1].episodes))
	case firstWonIn > 1 || firstWonIn == 1 && head == newborn:
		return say.Text("The bot first beat you in round %d, and it is still learning.", firstWonIn)
	default:
		return ""
	}
}

// boast is the rival's own word on how far it has come.
func (r *race) boast() string {
	rival := r.match.rival
	if r.match.wonByYou() {
		return say.Text("Well played! You beat me %d to %d.", winsNeeded, winsOf(bot, r.match.rounds))
	}
	if rival.Episodes() == 0 {
		return say.Text("I have never seen this place. Enjoy that while it lasts.")
	}
	age := say.Plural(rival.Episodes(), "I have %d game behind me now.", "I have %d games behind me now.")
	if rival.World.Endless {
		return age
	}
	wins, games := rival.History.RecentWins()
	return say.Join(age, say.Text("I reached the goal in %d of the last %d.", wins, games))
}
