package recording

import "math"

// These bound the memory that a Recording takes, to about 100 MB.
const (
	// mostWholeLines is the longest trace that is kept whole.
	mostWholeLines = 200_000
	// mostClips are kept of a longer one, and fewestClips however large its table.
	mostClips   = 200
	fewestClips = 4
	// mostChanges is the room for entries that have changed between those clips.
	mostChanges = 1 << 20
)

// spread returns the test of whether a clip is one of those that stand for the whole run, given its number from 1.
func (s *survey) spread() func(clip int) bool {
	if s.lines <= mostWholeLines {
		return func(int) bool { return true }
	}
	kept := map[int]bool{}
	kept[s.paidClip] = true

	// Half are evenly spaced. The other half are in a steady ratio, as most is learned early on.
	count := max(fewestClips, min(mostClips, mostChanges/len(s.tried)))
	half := count / 2
	last := float64(s.clips)
	for i := range half {
		share := float64(i) / float64(half-1)
		kept[int(math.Round(1+share*(last-1)))] = true
		kept[int(math.Round(math.Pow(last, share)))] = true
	}
	return func(clip int) bool { return kept[clip] }
}

// keepsClip reports whether to keep the clip that has just begun. Where that will end is not known
// yet, so any that could reach the first wrong move is kept.
func (r *recorder) keepsClip() bool {
	movesToWrong := r.Report.FirstWrong - r.clock.moves
	return r.spread(r.clock.clips) || movesToWrong >= 0 && movesToWrong < longestClip
}
