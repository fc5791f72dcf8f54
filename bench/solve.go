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

// solveCmd times `game solve` beside the SciPy programs in bench/rivals, on lakes and on
// files of rules.
type solveCmd struct {
	Python string `default:"python3" help:"A Python with SciPy; see python/environment.yml."`
	Sides  []int  `default:"48,72,128" help:"The lakes' sizes."`
	Seed   uint64 `default:"7" help:"The seed of the lakes and of the random rules."`
	Rounds int    `default:"3" help:"Rounds; each times both programs once, in turn."`
	Only   string `enum:",lakes,rules" default:"" help:"Time only the lakes, or only the rules."`
}

// agreement is how far the two programs' answers may differ, as a share of their size or
// of 1, whichever is larger.
const agreement = 1e-7

// solverRun is one program's run on one problem.
type solverRun struct {
	// seconds is by the clock for the game. For a rival it is the time that it reports.
	seconds float64
	// cpuSeconds is the game's, on all cores.
	cpuSeconds float64
	// readingSeconds is the part of a rival's seconds that it took to read a file of rules.
	readingSeconds float64
	// firstValue is the true value of state 0.
	firstValue float64
	// perfectReturn is the mean score of perfect play.
	perfectReturn float64
}

func (c solveCmd) Run() error {
	dir, err := os.MkdirTemp("", "qmaze-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	game := filepath.Join(dir, "game")
	output, err := exec.Command("go", "build", "-o", game, gobuild.Module+"/cmd/game").CombinedOutput()
	if err != nil {
		return fmt.Errorf("building the game: %w\n%s", err, output)
	}
	if c.Only != "rules" {
		if err := c.timeLakes(game, filepath.Join(dir, "lake.txt")); err != nil {
			return err
		}
		fmt.Println()
	}
	if c.Only == "lakes" {
		return nil
	}
	return c.timeRules(game, filepath.Join(dir, "rules.json"))
}

// timeLakes prints a row for each lake, which it writes to a path.
func (c solveCmd) timeLakes(game, path string) error {
	printHeader([]string{"lake", "holes", "success rate", "SciPy, s", "Q-Maze, s", "its CPU, s", "speed"})
	for _, side := range c.Sides {
		for _, holes := range []float64{0.05, 0.2} {
			level, err := levels.RandomLake(side, side, holes, c.Seed)
			if err != nil {
				return err
			}
			if err := os.WriteFile(path, []byte(level.MapText()), 0o600); err != nil {
				return err
			}
			for _, successRate := range []float64{0.8, 1.0 / 3} {
				rate := fmt.Sprint(successRate)
				gameCommand := []string{game, "solve", path, "--success-rate", rate, "--json"}
				rivalCommand := []string{c.Python, "bench/rivals/solver.py", "lake", path, rate}
				ours, theirs, err := c.race(gameCommand, rivalCommand)
				if err != nil {
					return err
				}
				fmt.Printf("| %d×%d | %v%% | %.2g | %.3f | %.3f | %.3f | %.1f× |\n",
					side, side, 100*holes, successRate, theirs.seconds, ours.seconds, ours.cpuSeconds, theirs.seconds/ours.seconds)
			}
		}
	}
	return nil
}

// timeRules prints a row for each file of rules and each γ. It writes the files to a path.
func (c solveCmd) timeRules(game, path string) error {
	printHeader([]string{"rules", "states", "γ", "SciPy, s", "of which reading, s", "Q-Maze, s", "its CPU, s", "speed"})
	for _, problem := range rulesProblems(c.Seed) {
		data, err := json.Marshal(problem.rules)
		if err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o600); err != nil {
			return err
		}
		for _, gamma := range []string{"0.99", "1"} {
			gameCommand := []string{game, "solve", path, "--gamma", gamma, "--json"}
			rivalCommand := []string{c.Python, "bench/rivals/solver.py", "rules", path, gamma, problem.scipySolver}
			ours, theirs, err := c.race(gameCommand, rivalCommand)
			if err != nil {
				return fmt.Errorf("%s at γ = %s: %w", problem.name, gamma, err)
			}
			fmt.Printf("| %s | %d | %s | %.3f | %.3f | %.3f | %.3f | %.1f× |\n",
				problem.name, problem.rules.States, gamma,
				theirs.seconds, theirs.readingSeconds, ours.seconds, ours.cpuSeconds, theirs.seconds/ours.seconds)
		}
	}
	return nil
}

// race returns each program's median round, and fails unless their answers agree.
func (c solveCmd) race(gameCommand, rivalCommand []string) (ours, theirs solverRun, err error) {
	var ourRuns, theirRuns []solverRun
	for range c.Rounds {
		ours, err = runGameSolver(gameCommand)
		if err != nil {
			return ours, theirs, fmt.Errorf("game solve: %w", err)
		}
		theirs, err = runRivalSolver(rivalCommand)
		if err != nil {
			return ours, theirs, fmt.Errorf("the rival: %w", err)
		}
		if !agree(ours.firstValue, theirs.firstValue) || !agree(ours.perfectReturn, theirs.perfectReturn) {
			return ours, theirs, fmt.Errorf("we find %+v, and the rival %+v", ours, theirs)
		}
		ourRuns = append(ourRuns, ours)
		theirRuns = append(theirRuns, theirs)
	}
	return medianRun(ourRuns), medianRun(theirRuns), nil
}

func agree(a, b float64) bool {
	return math.Abs(a-b) <= agreement*max(1, math.Abs(a))
}

func medianRun(runs []solverRun) solverRun {
	slices.SortFunc(runs, func(a, b solverRun) int { return cmp.Compare(a.seconds, b.seconds) })
	return runs[len(runs)/2]
}

func runGameSolver(command []string) (solverRun, error) {
	process := exec.Command(command[0], command[1:]...)
	process.Stderr = os.Stderr
	began := time.Now()
	output, err := process.Output()
	elapsed := time.Since(began)
	if err != nil {
		return solverRun{}, err
	}
	var answer struct {
		Values        []float64 `json:"v"`
		PerfectReturn float64   `json:"perfect_return"`
	}
	if err := json.Unmarshal(output, &answer); err != nil {
		return solverRun{}, err
	}
	cpuTime := process.ProcessState.UserTime() + process.ProcessState.SystemTime()
	return solverRun{
		seconds:       elapsed.Seconds(),
		cpuSeconds:    cpuTime.Seconds(),
		firstValue:    answer.Values[0],
		perfectReturn: answer.PerfectReturn,
	}, nil
}

func runRivalSolver(command []string) (solverRun, error) {
	process := exec.Command(command[0], command[1:]...)
	process.Stderr = os.Stderr
	// The rival reports its CPU time, which a BLAS with idle threads would swell.
	process.Env = append(os.Environ(), "OPENBLAS_NUM_THREADS=1")
	output, err := process.Output()
	if err != nil {
		return solverRun{}, err
	}
	var run solverRun
	_, err = fmt.Sscan(string(output), &run.seconds, &run.readingSeconds, &run.firstValue, &run.perfectReturn)
	return run, err
}
