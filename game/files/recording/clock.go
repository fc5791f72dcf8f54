package recording

import "github.com/qmaze/qmaze/game/teach/checker"

// longestClip is in moves. It is ten times Taxi's step limit, so most episodes are kept whole.
const longestClip = 2000

// clock counts the moves of a trace, and finds where its episodes and its clips begin.
type clock struct {
	// These count from 1, so they are the numbers of the latest move, and of its episode and clip.
	moves, episodes, clips int
	// inEpisode counts the moves of the latest episode.
	inEpisode int
	// marksFirsts is whether the trace says which moves begin an episode, as Watch's does.
	marksFirsts bool
	latest      checker.Line
}

// tick counts a move.
func (c *clock) tick(move checker.Line) {
	c.marksFirsts = c.marksFirsts || move.First
	if c.beginsEpisode(move) {
		c.episodes++
		c.inEpisode = 0
	}
	c.moves++
	c.inEpisode++
	if c.beganClip() {
		c.clips++
	}
	c.latest = move
}

func (c *clock) beginsEpisode(move checker.Line) bool {
	if c.marksFirsts {
		return move.First
	}
	// A printed log shows a step limit only by a jump to another state.
	return c.moves == 0 || c.latest.Terminated || c.latest.Truncated || move.State != c.latest.Next
}

// beganEpisode reports whether the latest move was the first of its episode.
func (c *clock) beganEpisode() bool { return c.inEpisode == 1 }

// beganClip reports whether it was the first of its clip.
func (c *clock) beganClip() bool { return c.inEpisode%longestClip == 1 }
