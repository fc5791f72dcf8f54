package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/qmaze/qmaze/game/teach/checker"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

func (c *checkCmd) replay(level levels.Level) error {
	switch {
	case len(c.Files) > 0 || c.CSV != "":
		return errors.New("--trace checks one log of updates; check tables, and write --csv, in another command")
	case c.Alpha == nil || c.Gamma == nil:
		return errors.New("--trace needs the --alpha and --gamma that the updates were made with")
	}
	file, err := os.Open(string(c.Trace))
	if err != nil {
		return err
	}
	defer file.Close()
	trace, err := checker.ReadTrace(file)
	if err != nil {
		return fmt.Errorf("%s: %w", c.Trace, err)
	}
	settings := checker.Settings{Alpha: *c.Alpha, Gamma: *c.Gamma}
	if c.Initial != nil {
		settings.Initial = *c.Initial
	}
	r := trace.Replay(world.New(level.Rules), settings, nil)
	wrongNumber := r.FirstWrong > 0 && r.FirstWrong == len(r.Updates)

	if c.JSON {
		out := map[string]any{"file": c.Trace, "moves": len(r.Moves), "findings": listed(r.Findings), "first_wrong_move": nil, "q": nil, "right_q": nil}
		if r.FirstWrong > 0 {
			out["first_wrong_move"] = r.FirstWrong
		}
		if wrongNumber {
			out["q"], out["right_q"] = finite(r.Moves[r.FirstWrong-1].Q), finite(r.Updates[r.FirstWrong-1].New)
		}
		printf("%s\n", toJSON(out))
		return nil
	}
	printf("%s\n\n", describe(level))
	printMapInForce(level, 0)
	printf("%s\n", r.Verdict())
	if wrongNumber {
		printf("  %s\n", strings.Join(r.Explain(r.FirstWrong), "\n  "))
	}
	if r.FirstWrong > 0 {
		printFindings(r.Findings, checker.Unexplained)
	}
	return nil
}
