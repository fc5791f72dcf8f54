package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"github.com/qmaze/qmaze/internal/gobuild"
)

type sensesCmd struct {
	Python string `default:"python3" help:"A Python with gymnasium; see python/environment.yml."`
	Rounds int    `default:"5" help:"Rounds; each times everyone once, in turn."`
}

// sensingMoves is long enough that starting the program hardly counts. Gymnasium gets fewer, as it
// would take minutes a round.
const sensingMoves, gymnasiumMoves = 10_000_000, 200_000

func (c sensesCmd) Run() error {
	dir, err := os.MkdirTemp("", "qmaze-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	game, err := buildProgram("cmd/game", dir)
	if err != nil {
		return err
	}

	const script = "bench/rivals/pole.py"
	runners := []runner{
		{"Q-Maze, `pole`", trainCommand(game, "pole")},
		{"Python over Gymnasium", rival(c.Python, script, "made", strconv.Itoa(gymnasiumMoves))},
		{"the same, with no wrappers", rival(c.Python, script, "bare", strconv.Itoa(gymnasiumMoves))},
		{"Q-Maze, `pole` with 262,144 rows", trainCommand(game, "pole", "--senses", "angle:32,spin:32,position:16,speed:16")},
		{"Q-Maze, `snake`", trainCommand(game, "snake")},
		{"Q-Maze, `snake` with `room,smell`", trainCommand(game, "snake", "--senses", "room,smell")},
		{"Q-Maze, `flap`", trainCommand(game, "flap")},
		{"Q-Maze, `crawler`", trainCommand(game, "crawler")},
	}
	return printSpeeds(runners, c.Rounds)
}

// carCmd is sensesCmd for a user's own world.
type carCmd sensesCmd

func (c carCmd) Run() error {
	dir, err := os.MkdirTemp("", "qmaze-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	program, err := buildProgram("examples/mountain-car", dir)
	if err != nil {
		return err
	}
	const script = "bench/rivals/car.py"
	return printSpeeds([]runner{
		{"Q-Maze, `car`", trainCommand(program, "car")},
		{"Python over Gymnasium", rival(c.Python, script, "made", strconv.Itoa(gymnasiumMoves))},
		{"the same, with no wrappers", rival(c.Python, script, "bare", strconv.Itoa(gymnasiumMoves))},
	}, c.Rounds)
}

// buildProgram compiles one of the module's programs into a folder, and returns its path.
func buildProgram(name, dir string) (string, error) {
	program, err := gobuild.Target{Package: name}.Compile("")
	if err != nil {
		return "", err
	}
	path := filepath.Join(dir, filepath.Base(name))
	return path, os.WriteFile(path, program, 0o700)
}

// trainCommand times the whole of a command game train, by its CPU time on all cores.
func trainCommand(game string, args ...string) func() (float64, error) {
	return func() (float64, error) {
		cmd := exec.Command(game, append([]string{"train", "--seed", "1", "--json", "--moves", strconv.Itoa(sensingMoves)}, args...)...)
		cmd.Stderr = os.Stderr
		out, err := cmd.Output()
		if err != nil {
			return 0, err
		}
		var result struct{ Steps, Score float64 }
		if err := json.Unmarshal(out, &result); err != nil || result.Score == 0 {
			return 0, fmt.Errorf("it printed %.200q, which is not a run that learned", out)
		}
		cpu := cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		return result.Steps / cpu.Seconds(), nil
	}
}
