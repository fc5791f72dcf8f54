//go:build !js

package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/teach/checker"
)

// checkTrace is `game check --trace`. A trace is a log of the updates that another program
// made to its Q-table, one for each step ("move"). The checker replays it, to find which
// update rule explains them, such as Q-learning's or a mistaken form of it.
func (c *checkCmd) checkTrace() error {
	if len(c.Files) > 0 || c.CSV != "" {
		return errors.New("--trace checks one log of updates; leave it out to check several files, or to write --csv")
	}
	task, err := c.openAssignment()
	if err != nil {
		return err
	}
	file, err := os.Open(string(c.Trace))
	if err != nil {
		return err
	}
	defer file.Close()
	replay, err := tables.CheckTrace(string(c.Trace), file, task.worlds, c.stated(), withoutPauses)
	if err != nil {
		return err
	}
	if c.JSON {
		printJSON(newReplayJSON(string(c.Trace), replay))
	} else {
		printf("%s\n\n%s\n", task.heading(), replayText(replay))
	}
	return nil
}

// replayText returns the rule that was found, and the verdict.
func replayText(replay *checker.Replay) string {
	var text strings.Builder
	text.WriteString(replay.WhatWasRead() + "\n")
	for _, line := range replay.RuleLines() {
		label := line[0] + ":"
		formula := line[1]
		fmt.Fprintf(&text, "%-12s %s\n", label, formula)
	}
	summary := replay.Summary()
	if replay.FirstWrong > 0 { // it counts from 1, and is 0 if no one move is to blame
		summary += " " + replay.Explain(replay.FirstWrong)
	}
	text.WriteString(judgementText(replay.Judgement, summary))
	return text.String()
}

// replayJSON is what --json prints about a trace. A nil pointer is written as null.
type replayJSON struct {
	File     string            `json:"file"`
	Findings []checker.Finding `json:"findings"`
	// FirstWrongMove is the first move whose update is wrong, counted from 1.
	FirstWrongMove *int     `json:"first_wrong_move"`
	Games          int      `json:"games"`
	Moves          int      `json:"moves"`
	Notes          []string `json:"notes"`
	// Q is the value that the first wrong update gave.
	Q *float64 `json:"q"`
	// RightQ is the value that it should have given.
	RightQ *float64 `json:"right_q"`
	// Rule is the one that explains every update, if any does.
	Rule    *ruleJSON       `json:"rule"`
	Text    string          `json:"text"`
	Verdict checker.Verdict `json:"verdict"`
}

// ruleJSON is a learning rule that was read off a trace.
type ruleJSON struct {
	// Agent is the agent that learns by this rule, if there is one.
	Agent *string  `json:"agent"`
	Alpha *float64 `json:"alpha"`
	Gamma *float64 `json:"gamma"`
	// Term is the rule as --rule takes it, such as "r + gamma*best - old", if it can be written so.
	Term *string `json:"term"`
	Text string  `json:"text"`
}

func newReplayJSON(file string, replay *checker.Replay) replayJSON {
	object := replayJSON{
		File:     file,
		Findings: neverNull(replay.Findings),
		Moves:    replay.MoveCount,
		Games:    replay.GameCount,
		Notes:    neverNull(replay.Notes),
		RightQ:   finiteOrNull(replay.RightQ),
		Text:     replayText(replay),
		Verdict:  replay.Verdict,
	}
	if replay.FirstWrong > 0 {
		object.FirstWrongMove = &replay.FirstWrong
		object.Q = finiteOrNull(replay.MoveNumbered(replay.FirstWrong).Q)
	}
	if replay.Rule != nil {
		alpha, gamma := replay.Rule.AlphaAndGamma()
		object.Rule = &ruleJSON{
			Agent: textOrNull(replay.Rule.Agent()),
			Alpha: finiteOrNull(alpha),
			Gamma: finiteOrNull(gamma),
			Term:  textOrNull(replay.Rule.Term()),
			Text:  replay.Rule.String(),
		}
	}
	return object
}
