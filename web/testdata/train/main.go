// Command train prints the moves a second of a training run. BenchmarkWasm
// runs it natively and in the browser.
package main

import (
	"fmt"
	"log"
	"time"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

func main() {
	level, _ := levels.Builtin("lake8-slippery")
	tutorial, _ := levels.Builtin("lake")
	run, err := training.Begin(level, tutorial.Bot, 1)
	if err != nil {
		log.Fatal(err)
	}
	start := time.Now()
	run.TrainUntil(run.HasPlayed(300_000), nil)
	fmt.Println(float64(run.Steps()) / time.Since(start).Seconds())
}
