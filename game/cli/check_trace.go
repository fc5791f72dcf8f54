//go:build !js

package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/qmaze/qmaze/game/files/tables"
	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/levels/world"
)

func (c *checkCmd) replay() error {
	if len(c.Files) > 0 || c.CSV != "" {
		return errors.New("--trace checks one log of updates; check tables, and write --csv, in another command")
	}
	var worlds []*world.World
	title := "No level is named, so the moves themselves are not checked."
	if c.Level != "" {
		level, err := c.open(c.Level)
		if err != nil {
			return err
		}
		worlds, title = checker.Worlds(level), describe(level)
	}
	file, err := os.Open(string(c.Trace))
	if err != nil {
		return err
	}
	defer file.Close()
	trace, err := tables.ReadTrace(string(c.Trace), file)
	if err != nil {
		return err
	}
	r := trace.Check(worlds, c.stated(), nil)
	if c.JSON {
		printf("%s\n", toJSON(replayJSON(string(c.Trace), r)))
	} else {
		printf("%s\n\n%s\n", title, replayText(r))
	}
	return nil
}

func replayText(r *checker.Replay) (text string) {
	for _, line := range r.RuleLines() {
		text += fmt.Sprintf("%-12s %s\n", line[0]+":", line[1])
	}
	summary := r.Summary()
	if r.FirstWrong > 0 {
		summary += " " + r.Explain(r.FirstWrong)
	}
	return text + judgementText(r.Judgement, summary)
}

func replayJSON(file string, r *checker.Replay) map[string]any {
	out := map[string]any{
		"file": file, "moves": len(r.Moves), "verdict": r.Verdict, "text": replayText(r), "findings": listed(r.Findings), "notes": listed(r.Notes),
		"first_wrong_move": nil, "q": nil, "right_q": finite(r.RightQ), "rule": nil,
	}
	if r.FirstWrong > 0 {
		out["first_wrong_move"], out["q"] = r.FirstWrong, finite(r.Moves[r.FirstWrong-1].Q)
	}
	if r.Rule != nil {
		alpha, gamma := r.Rule.Size()
		rule := map[string]any{"alpha": finite(alpha), "gamma": finite(gamma), "text": r.Rule.String(), "term": nil, "agent": nil}
		for key, text := range map[string]string{"term": r.Rule.Term(), "agent": r.Rule.Agent()} {
			if text != "" {
				rule[key] = text
			}
		}
		out["rule"] = rule
	}
	return out
}
