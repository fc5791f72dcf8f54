package main

import (
	"log"
	"os"

	"github.com/qmaze/qmaze/examples/mountain-car/car"
	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/cli"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels"
)

func open(name, mode string) *gametest.Driver {
	level, _ := levels.Builtin(name)
	d := gametest.Start(gametest.Fatal{}, game.Options{Level: &level, Mode: mode, Seed: new(uint64(3)), Paused: true}, store.Memory{}, 1280, 800)
	d.Wait(0.1)
	return d
}

// press taps a control, and takes the pointer away again.
func press(d *gametest.Driver, names ...string) {
	for _, name := range names {
		d.Press(name)
		d.Send(ui.Event{Kind: ui.PointerLost})
		d.Wait(0.4)
	}
}

func (s *studio) shoot() {
	d := open("maze", "play")
	for range 2 {
		d.Keys("D D S S S D S")
		d.Wait(4)
	}
	s.still("play", d)

	d = open("maze", "watch")
	d.Keys("Space")
	d.Await("it reaches the start")
	d.Wait(1.5)
	s.still("watch", d)
	d.Resize(390, 800, 1)
	d.Send()
	s.still("phone", d)

	d = open("lake-slippery", "watch")
	press(d, "More dials", "Notes", "Train: 1,000 games", "Show: True values")
	d.Keys("ArrowDown ArrowDown")
	d.Wait(0.5)
	s.still("true-values", d)
	d.Keys("L")
	s.still("levels", d)

	d = open("blackjack", "watch")
	press(d, "More dials", "Train: 1,000 games", "Train: 1,000 games", "Train: 1,000 games", "More dials", "Step")
	d.Wait(1.5)
	s.still("blackjack", d)

	d = open("two-keys", "edit")
	press(d, "Paint door")
	d.Await("Perfect play")
	s.still("editor", d)

	d = gametest.Start(gametest.Fatal{}, game.Options{Lesson: course.Named("rule"), Seed: new(uint64(3))}, store.Memory{}, 1280, 800)
	d.Wait(0.5)
	press(d, "Add r")
	d.Await("A start!")
	d.Wait(0.5)
	press(d, "Next", "Add best")
	d.Await("Every cell has heard")
	d.Wait(0.5)
	press(d, "Next")
	s.still("learn", d)

	two := puzzle.Named("two-temptations")
	d = gametest.Start(gametest.Fatal{}, game.Options{Puzzle: two}, store.Memory{}, 1280, 800)
	d.Keys("A A Enter D D D D Enter Space")
	d.Await("the real run")
	d.Wait(0.7)
	s.still("puzzle", d)

	d = gametest.Start(gametest.Fatal{}, game.Options{Challenge: arcade.All()[0]}, store.Memory{}, 1280, 800)
	d.Wait(0.5)
	press(d, "Design a bot", "Train")
	d.Await("To pass")
	press(d, "Back to the design", "Sense smell", "Train")
	d.Await("To pass")
	press(d, "Back to the design")
	d.Wait(14)
	s.still("arcade", d)

	s.shootCliff()
	s.shootCheck()
	s.shootOwnProgram()
}

// shootCliff follows the example that docs/teacher.md begins with.
func (s *studio) shootCliff() {
	d := open("cliff", "watch")
	press(d, "Menu", "Q or SARSA on The Cliff")
	d.Await("We are done")
	d.Wait(0.5)
	press(d, "Try next")
	d.Wait(0.9)
	s.still("cliff", d)
}

// shootCheck replays the trace of the program that docs/python.md begins with.
func (s *studio) shootCheck() {
	trace, err := os.ReadFile("python/examples/homework/bob.csv")
	if err != nil {
		log.Fatal(err)
	}
	d := open("lake", "play")
	d.Send(ui.Event{Kind: ui.Opened, Text: "trace.csv", Data: trace})
	d.Await("the first wrong one")
	d.Wait(3)
	s.still("check", d)
}

// shootOwnProgram must come last, as its world would show in the other pictures' lists.
func (s *studio) shootOwnProgram() {
	program := cli.Program{Name: "example", World: &car.World, View: &car.View}
	if err := program.Install(func(err error) { log.Fatal(err) }); err != nil {
		log.Fatal(err)
	}
	d := open(car.World.Name, "watch")
	d.Keys("Space")
	d.Await("The final run")
	d.Wait(2)
	s.still("mountain-car", d)
}
