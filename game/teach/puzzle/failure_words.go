package puzzle

import (
	"slices"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels/world"
)

// This file has what bots say when they have not got home: all together, and one by one.

// mostSentences is as many as a speech bubble holds.
const mostSentences = 4

// Failures groups the bots that did not get home by what went wrong, the largest group first.
func Failures(reports []Report) [][]Report {
	var groups [][]Report
	for _, report := range reports {
		if report.Home {
			continue
		}
		i := slices.IndexFunc(groups, func(group []Report) bool { return group[0].failure == report.failure })
		if i < 0 {
			groups = append(groups, []Report{report})
		} else {
			groups[i] = append(groups[i], report)
		}
	}
	slices.SortStableFunc(groups, func(a, b []Report) int { return len(b) - len(a) })
	return groups
}

// Failure says, in the bots' own words, what became of every one that did not get home. It
// is given the attempt's Reports, and is "" if all got home.
func (a *Attempt) Failure(reports []Report) string {
	groups := Failures(reports)
	var sentences []string
	for i, group := range groups {
		if i == mostSentences-1 && len(groups) > mostSentences {
			rest := len(slices.Concat(groups[i:]...))
			sentences = append(sentences, say.Text("The other %d of us went wrong in other ways.", rest))
			break
		}
		sentences = append(sentences, a.describe(group))
	}
	return say.Join(sentences...)
}

// groupName is what so many of one side's bots call themselves, to fill a gap in a sentence.
func (a *Attempt) groupName(side, bots int) string {
	switch {
	case len(a.Sides) == 1:
		return say.Text("%d of us", bots)
	case side == 0:
		return say.Text("%d of us blue bots", bots)
	default:
		return say.Text("%d of us orange bots", bots)
	}
}

// describe says what became of a group of bots. The sentences are in the past tense, which
// suits one bot as well as many.
func (a *Attempt) describe(group []Report) string {
	f := group[0].failure
	w := group[0].Bot.World
	who := a.groupName(f.side, len(group))
	place := w.CellName(f.cell)
	switch f.cause {
	case tookOtherPrize:
		return describePrize(group, who, place)
	case fellIn:
		return say.Text("%s fell in.", who)
	case stayedBySnack:
		return say.Text("%s stayed by a snack, as it pays every time.", who)
	case wallClosed:
		return say.Text("%s learned the way through %s, and then a wall closed there.", who, place)
	case putOffByPenalty:
		return say.Text("%s will not cross %s: it stings more than the far prize is worth from there.", who, place)
	case shunsPenalty:
		return say.Text("%s learned to keep off %s, which stings, but lies on the way home.", who, place)
	case gapTooLong:
		return say.Text("%s found the gap from %s to %s too long: %s to the next reward.", who, place, w.CellName(f.gapEnd), say.Moves(f.gapMoves))
	case knowsNoWay:
		return say.Text("%s saw home in practice, but learned no way there that works.", who)
	default: // neverFoundHome
		return say.Text("%s never once found home, in all our practice.", who)
	}
}

// describePrize says whether bots that took another prize had ever seen their home.
func describePrize(group []Report, who, place string) string {
	neverSawHome := 0
	for _, report := range group {
		if !report.sawHome {
			neverSawHome++
		}
	}
	switch neverSawHome {
	case 0:
		return say.Text("%s took the prize at %s, even after seeing our home.", who, place)
	case len(group):
		return say.Text("%s took the prize at %s, and never saw our home.", who, place)
	default:
		return say.Text("%s took the prize at %s, and %d of those never saw our home.", who, place, neverSawHome)
	}
}

// Explanation is one bot's own account: the choice that undid it, and what lay behind that.
func (r Report) Explanation() string {
	if r.Home {
		return say.Text("I followed my arrows, and got home in %s.", say.Moves(len(r.Cells)-1))
	}
	return say.Join(r.choiceInWords, r.failure.describeAlone(r.Bot.World))
}

func (f failure) describeAlone(w *world.World) string {
	place := w.CellName(f.cell)
	switch f.cause {
	case tookOtherPrize:
		return say.Text("I ended at the prize at %s.", place)
	case fellIn:
		return say.Text("I fell in.")
	case stayedBySnack:
		return say.Text("I stayed by a snack, as it pays every time.")
	case wallClosed:
		return say.Text("I learned the way through %s, and then a wall closed there.", place)
	case putOffByPenalty, shunsPenalty:
		return say.Text("The sting at %s puts me off.", place)
	case gapTooLong:
		return say.Text("The gap from %s to %s was too long for me: %s.", place, w.CellName(f.gapEnd), say.Moves(f.gapMoves))
	case knowsNoWay:
		return say.Text("I saw home in practice, but learned no way there that works.")
	default: // neverFoundHome
		return say.Text("I never found home in practice.")
	}
}
