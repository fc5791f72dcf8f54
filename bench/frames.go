package main

import (
	"fmt"
	"image/color"
	"slices"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/levels"
)

const windowWidth, windowHeight = 1280, 800

type framesCmd struct {
	Seconds float64 `default:"6" help:"How long to time each scene."`
}

// scene is a Watch screen to time. With no level it is an empty window.
type scene struct {
	name  string
	level *levels.Level
	// buttons are pressed, and then keys.
	buttons []string
	keys    string
}

// stopwatch is a window that shows each scene in turn, and times its frames.
type stopwatch struct {
	scenes   []scene
	seconds  float64
	game     *game.Game
	renderer ui.Renderer

	began     time.Time
	costs     []time.Duration
	emptyRate float64
}

func (c framesCmd) Run() error {
	small, _ := levels.Builtin("lake8")
	cliff, _ := levels.Builtin("cliff")
	large, err := lake(0.8).level(size{64, 64}, 1)
	if err != nil {
		return err
	}
	const usual = "Equal Minus" // which leaves the story for a speed
	const faster, fastest = "Equal Equal Equal", "Equal Equal Equal Equal Equal Equal Equal Equal"
	ebiten.SetWindowSize(windowWidth, windowHeight)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetScreenClearedEveryFrame(false)
	fmt.Println("| scene | Update + Draw, median ms | 95th percentile | frames a second | of an empty window's |\n|---|---|---|---|---|")
	return ebiten.RunGame(&stopwatch{seconds: c.Seconds, scenes: []scene{
		{"an empty window", nil, nil, ""},
		{"`lake8`, the story's first seconds", &small, nil, ""},
		{"`lake8`, 60 moves a second", &small, nil, faster},
		{"`lake8`, full speed", &small, nil, fastest},
		{"64×64 on ice, 60 moves a second", &large, nil, faster},
		{"64×64 on ice, full speed", &large, nil, fastest},
		{"300 bots on `lake8`, 8 moves a second", &small, []string{"300 bots"}, usual},
		{"300 bots on `lake8`, full speed", &small, []string{"300 bots"}, fastest},
		{"two crowds of 300 on `cliff`, 8 moves a second", &cliff, []string{"300 bots", "Set another crowd against it"}, usual},
	}})
}

func (s *stopwatch) Update() error {
	if !s.began.IsZero() && time.Since(s.began).Seconds() > s.seconds {
		s.report()
		if s.scenes, s.began = s.scenes[1:], (time.Time{}); len(s.scenes) == 0 {
			return ebiten.Termination
		}
	}
	if s.began.IsZero() {
		s.game, s.costs = nil, nil
		if now := s.scenes[0]; now.level != nil {
			d := gametest.Start(gametest.Fatal{}, game.Options{Level: now.level, Mode: "watch", Seed: new(uint64(1))}, store.Memory{}, windowWidth, windowHeight)
			for _, button := range now.buttons {
				d.Press(button)
				d.Send()
			}
			d.Keys(now.keys)
			s.game = d.Game
		}
		s.began = time.Now()
	}
	start := time.Now()
	if s.game != nil {
		// As at 60 frames a second. Told of a slow screen, the game would rightly
		// take a longer slice for training.
		s.game.Frame(gametest.FrameSeconds, nil)
	}
	s.costs = append(s.costs, time.Since(start))
	return nil
}

func (s *stopwatch) Draw(screen *ebiten.Image) {
	start := time.Now()
	if s.game != nil {
		s.renderer.Draw(screen, &s.game.UI.Canvas)
	} else {
		screen.Fill(color.Black)
	}
	if len(s.costs) > 0 {
		s.costs[len(s.costs)-1] += time.Since(start)
	}
}

func (*stopwatch) Layout(int, int) (int, int) { return windowWidth, windowHeight }

func (s *stopwatch) report() {
	rate := float64(len(s.costs)) / time.Since(s.began).Seconds()
	if s.game == nil {
		s.emptyRate = rate
	}
	slices.Sort(s.costs)
	percentile := func(p int) float64 { return s.costs[len(s.costs)*p/100].Seconds() * 1000 }
	fmt.Printf("| %s | %.1f | %.1f | %.0f | %.0f%% |\n", s.scenes[0].name, percentile(50), percentile(95), rate, 100*rate/s.emptyRate)
}
