package main

import (
	"strings"

	"github.com/qmaze/qmaze/learner"
)

// A board is nine base-3 digits, one a cell, so it is its own state number.
type board int

const (
	cells  = 9
	boards = 19_683 // 3⁹
)

// The marks.
const (
	empty = iota
	cross
	nought
)

func place(cell int) int { return [cells]int{1, 3, 9, 27, 81, 243, 729, 2187, 6561}[cell] }

func (b board) at(cell int) int { return int(b) / place(cell) % 3 }

func (b board) with(cell, mark int) board { return b + board(mark*place(cell)) }

func (b board) free() (free []int) {
	for cell := range cells {
		if b.at(cell) == empty {
			free = append(free, cell)
		}
	}
	return free
}

func (b board) wonBy(mark int) bool {
	for _, line := range [...][3]int{{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}} {
		if b.at(line[0]) == mark && b.at(line[1]) == mark && b.at(line[2]) == mark {
			return true
		}
	}
	return false
}

func (b board) String() string {
	var text strings.Builder
	for cell := range cells {
		text.WriteByte(".XO"[b.at(cell)])
		text.WriteByte("  \n"[cell%3])
	}
	return text.String()
}

// match is a learner.Env in which the agent plays X, and O replies at random.
type match struct {
	board board
	dice  learner.Rand
}

func (m *match) Reset() int {
	m.board = 0
	return 0
}

// A loss costs far more than a win pays, so that no trap is worth setting if a
// careful opponent could punish it.
const winReward, lossReward = 1, -100

func (m *match) Step(cell int) *learner.Move {
	move := &learner.Move{State: int(m.board), Action: cell}
	m.board = m.board.with(cell, cross)
	if free := m.board.free(); m.board.wonBy(cross) {
		move.Reward, move.Terminated = winReward, true
	} else if len(free) == 0 {
		move.Terminated = true
	} else if m.board = m.board.with(free[m.dice.IntN(len(free))], nought); m.board.wonBy(nought) {
		move.Reward, move.Terminated = lossReward, true
	}
	move.Next = int(m.board)
	return move
}
