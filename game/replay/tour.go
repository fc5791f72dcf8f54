package replay

import (
	"math"
	"slices"
	"sort"

	"github.com/qmaze/qmaze/game/files/recording"
	"github.com/qmaze/qmaze/game/view"
)

const (
	// longestActed is the most moves of an episode that are all acted out. Of a longer one, only its
	// two ends are. The last episode gets twice as many, as it shows what was learned.
	longestActed = 20
	// An episode is acted out in about episodeSeconds, but its moves take from quickestMove to slowestMove.
	episodeSeconds = 2.0
	quickestMove   = 0.125
	slowestMove    = 0.6
	// hurrySeconds is how long it takes to get from one episode that is acted out to the next.
	hurrySeconds = 1.5
	// slowestHurry, in moves a second, gets a short way over with sooner.
	slowestHurry = 40
)

// stopShares are how far through the run the episodes are that a Tour acts out, besides the first
// win. They are closer early on, where most is learned.
var stopShares = []float64{0, 1.0 / 27, 1.0 / 9, 1.0 / 3, 1}

// Tour goes through a whole run in about half a minute. It acts out a few episodes, and hurries
// from each to the next. It goes on from wherever its Player is.
type Tour struct {
	player *Player
	legs   []leg
	// owed is the part of a step that is due.
	owed float64
}

// leg is a stretch of a Tour, which lasts until the Player is at its end.
type leg struct {
	end int
	// speed is in steps a second.
	speed float64
	acted bool
}

// NewTour returns a player's tour.
func NewTour(player *Player) *Tour {
	t := &Tour{player: player}
	for _, index := range stopsOf(player.Recording) {
		clip := player.Clips[index]
		most := longestActed
		if index == len(player.Clips)-1 {
			most *= 2
		}
		length := clip.To - clip.From
		speed := 1 / max(quickestMove, min(slowestMove, episodeSeconds/float64(length)))
		t.hurryTo(clip.From)
		if length > most {
			t.legs = append(t.legs, leg{end: clip.From + most/2, speed: speed, acted: true})
			t.hurryTo(clip.To - most/2)
		}
		t.legs = append(t.legs, leg{end: clip.To, speed: speed, acted: true})
	}
	return t
}

// stopsOf returns the indexes of the clips that are acted out, in order.
func stopsOf(run *recording.Recording) []int {
	var stops []int
	last := run.Curve.PlaceOf(run.Steps[len(run.Steps)-1])
	for _, share := range stopShares {
		place := int(share * float64(last))
		stops = append(stops, sort.Search(len(run.Clips)-1, func(i int) bool {
			return run.Curve.PlaceOf(run.Steps[run.Clips[i].To-1]) >= place
		}))
	}
	firstWin := slices.IndexFunc(run.Clips, func(clip recording.Clip) bool { return run.Steps[clip.To-1].Won })
	if firstWin >= 0 {
		stops = append(stops, firstWin)
	}
	slices.Sort(stops)
	return slices.Compact(stops)
}

func (t *Tour) hurryTo(end int) {
	from := 0
	if len(t.legs) > 0 {
		from = t.legs[len(t.legs)-1].end
	}
	if end > from {
		t.legs = append(t.legs, leg{end: end, speed: max(slowestHurry, float64(end-from)/hurrySeconds)})
	}
}

// legOf returns the leg that reaches a place.
func (t *Tour) legOf(at int) leg {
	return t.legs[sort.Search(len(t.legs), func(i int) bool { return t.legs[i].end >= at })]
}

// Hurrying reports whether the latest step was one of those that are not acted out.
func (t *Tour) Hurrying() bool { return !t.legOf(t.player.at).acted }

// Advance takes the steps that are due after some seconds, and reports whether it has begun to act
// one out. The caller advances the Player's Motion.
func (t *Tour) Advance(seconds float64) (acted bool) {
	const shareInMotion = 0.8 // of a move's time; it then rests
	p := t.player
	if p.Ended() {
		return false
	}
	now := t.legOf(p.at + 1)
	t.owed += seconds * now.speed
	if now.acted || p.Motion.Busy() {
		t.owed = min(t.owed, 1)
	}
	if p.Motion.Busy() || t.owed < 1 {
		return false
	}
	steps, rest := math.Modf(t.owed)
	t.owed = rest
	p.GoTo(min(now.end, p.at+int(steps)))
	if now.acted {
		p.ActOut(shareInMotion / now.speed)
	} else {
		p.Motion = view.Motion{}
	}
	return now.acted
}
