package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/qmaze/qmaze/internal/gobuild"
	"github.com/qmaze/qmaze/levels"
)

type solveCmd struct {
	Python string `default:"python3" help:"A Python with SciPy; see python/environment.yml."`
	Sides  []int  `default:"48,72,128"`
	Seed   uint64 `default:"7" help:"The lakes'."`
	Rounds int    `default:"3" help:"Rounds; each times both once, in turn."`
}

// solving is one program's run on one lake.
type solving struct{ seconds, cpu, start, perfect float64 }

func (c solveCmd) Run() error {
	dir, err := os.MkdirTemp("", "qmaze-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	game, lake := filepath.Join(dir, "game"), filepath.Join(dir, "lake.txt")
	if out, err := exec.Command("go", "build", "-o", game, gobuild.Module+"/cmd/game").CombinedOutput(); err != nil {
		return fmt.Errorf("building the game: %w\n%s", err, out)
	}
	printHeader([]string{"lake", "holes", "success rate", "SciPy, s", "Q-Maze, s", "its CPU, s", "speed"})
	for _, side := range c.Sides {
		for _, holes := range []float64{0.05, 0.2} {
			level, err := levels.RandomLake(side, side, holes, c.Seed)
			if err == nil {
				err = os.WriteFile(lake, []byte(level.MapText()), 0o600)
			}
			for _, rate := range []float64{0.8, 1.0 / 3} {
				var ours, theirs solving
				if err == nil {
					ours, theirs, err = c.race(game, lake, fmt.Sprint(rate))
				}
				if err != nil {
					return err
				}
				fmt.Printf("| %d×%[1]d | %v%% | %.2g | %.2f | %.2f | %.2f | %.1f× |\n", side, 100*holes, rate, theirs.seconds, ours.seconds, ours.cpu, theirs.seconds/ours.seconds)
			}
		}
	}
	return nil
}

// race returns each program's median round, and fails unless their answers agree.
func (c solveCmd) race(game, lake, rate string) (ours, theirs solving, err error) {
	var rounds [2][]solving
	for range c.Rounds {
		cmd, began := exec.Command(game, "solve", lake, "--success-rate", rate, "--json"), time.Now()
		out, err := cmd.Output()
		seconds := time.Since(began).Seconds()
		var answer struct {
			V       []float64
			Perfect float64 `json:"perfect_return"`
		}
		if err != nil || json.Unmarshal(out, &answer) != nil {
			return ours, theirs, fmt.Errorf("game solve: %w", err)
		}
		ours = solving{seconds, (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds(), answer.V[0], answer.Perfect}

		if out, err = exec.Command(c.Python, "bench/rivals/solver.py", lake, rate).Output(); err == nil {
			_, err = fmt.Sscan(string(out), &theirs.seconds, &theirs.start, &theirs.perfect)
		}
		if err != nil {
			return ours, theirs, fmt.Errorf("the rival: %w", err)
		}
		if math.Abs(ours.start-theirs.start)+math.Abs(ours.perfect-theirs.perfect) > 1e-7 {
			return ours, theirs, fmt.Errorf("we find %+v, and the rival %+v", ours, theirs)
		}
		rounds[0], rounds[1] = append(rounds[0], ours), append(rounds[1], theirs)
	}
	for _, all := range rounds {
		slices.SortFunc(all, func(a, b solving) int { return cmp.Compare(a.seconds, b.seconds) })
	}
	return rounds[0][c.Rounds/2], rounds[1][c.Rounds/2], nil
}
