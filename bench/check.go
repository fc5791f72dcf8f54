package main

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/game/teach/checker/student"
	"github.com/qmaze/qmaze/internal/sheet"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

type checkCmd struct {
	Seeds  int      `default:"100" help:"Seeds for each script and level."`
	First  int      `default:"1001" help:"The first seed."`
	Games  int      `default:"2000" help:"Games in a whole run."`
	Levels []string `default:"lake,lake-slippery,lake8,lake8-slippery,cliff,four-by-three,bridge" help:"The levels to train on."`
}

// script is a way to train, and the finding that it deserves, or "" for no bug.
type script struct {
	name, want string
	loop       student.Loop
	// share of the games is played, or all with 0.
	share float64
	// told is whether the checker is told the starting value.
	told bool
}

var scripts = []script{
	{name: "no exploring, first of ties", want: checker.AllZero, loop: student.Loop{Mistake: "first-max"}},
	{name: "ε is 0 after 10 games", want: checker.Unexplored, loop: student.Loop{Mistake: "greedy-soon"}},
	{name: "no “− old Q”", want: checker.ImpossibleValues, loop: student.Loop{Mistake: "no-minus-old"}},
	{name: "γ term kept, start 1", want: checker.TerminalRows, loop: student.Loop{Mistake: "terminal-kept", Initial: 1}},
	{name: "γ term kept, random start", want: checker.TerminalRows, loop: student.Loop{Mistake: "terminal-kept", Noise: 1}},
	{name: "γ left out", want: checker.OtherGamma, loop: student.Loop{Mistake: "no-gamma"}},
	{name: "γ left out, with `--initial 0`", want: checker.OtherGamma, loop: student.Loop{Mistake: "no-gamma"}, told: true},
	{name: "γ is 0.8", want: checker.OtherGamma, loop: student.Loop{Gamma: 0.8}},
	{name: "columns reversed", want: checker.ActionOrder, loop: student.Loop{Mistake: "action-order"}},
	{name: "integers, saved as text", want: checker.Integers, loop: student.Loop{Mistake: "integers"}},
	{name: "sound"},
	{name: "sound, half the games", share: 0.5, told: true},
	{name: "sound, a tenth", share: 0.1},
	{name: "sound, a hundredth", share: 0.01},
	{name: "sound, float32, a quarter", loop: student.Loop{Float32: true}, share: 0.25},
	{name: "sound, random start, a tenth", loop: student.Loop{Noise: 1}, share: 0.1},
	{name: "sound, start 1, a tenth", loop: student.Loop{Initial: 1}, share: 0.1},
	{name: "sound, start 1 but last rows 0, a tenth", loop: student.Loop{Initial: 1, ZeroEnds: true}, share: 0.1},
}

func (c checkCmd) Run() error {
	printHeader(append([]string{fmt.Sprint("of ", c.Seeds), "counted"}, c.Levels...))
	for _, s := range scripts {
		counted := "any bug"
		if s.want != "" {
			counted = "`" + s.want + "`"
		}
		fmt.Printf("| %s | %s |", s.name, counted)
		for _, name := range c.Levels {
			level, err := levels.Open(name)
			if err != nil {
				return err
			}
			named, err := c.count(s, world.New(level.Rules))
			if err != nil {
				return err
			}
			fmt.Printf(" %d |", named)
		}
		fmt.Println()
	}
	return nil
}

func (c checkCmd) count(s script, w *world.World) (named int, err error) {
	for seed := c.First; seed < c.First+c.Seeds; seed++ {
		loop, gamma := s.loop, []float64{0.9, 0.95, 0.99}[seed%3]
		loop.Alpha, loop.Gamma = []float64{0.1, 0.2, 0.5, 0.8}[seed%4], cmp.Or(loop.Gamma, gamma)
		loop.Games, loop.StopAt = c.Games, int(s.share*float64(c.Games))
		stated := checker.Stated{Gamma: &gamma}
		if s.told {
			stated.Initial = &loop.Initial
		}
		// By way of a file, as the reader too may say that the order is another.
		var cells [][]string
		for _, row := range loop.Train(w, uint64(seed)) {
			cells = append(cells, sheet.Numbers(row...))
		}
		table, err := tables.Read("q.csv", bytes.NewReader(sheet.CSV(cells)), w)
		if err != nil {
			return 0, err
		}
		report := checker.New(w, stated, nil).Check(checker.Table(table))
		if slices.ContainsFunc(report.Findings, func(f checker.Finding) bool { return f.ID == s.want || s.want == "" && f.Bug() }) {
			named++
		}
	}
	return named, nil
}
