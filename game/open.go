package game

import (
	"bytes"
	"fmt"
	"path"
	"strings"

	"github.com/qmaze/qmaze/game/link"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
)

// builtinID returns the name of the built-in level that this is, or "". The
// recipe is left out, as it may change from one release to the next.
func builtinID(level levels.Level) string {
	for _, name := range levels.BuiltinNames() {
		if builtin, _ := levels.Builtin(name); builtin.Name == level.Name && builtin.Fog == level.Fog && builtin.Equal(level.Rules) {
			return name
		}
	}
	return ""
}

// open goes to a level, with its stored bot if it has one.
func (g *Game) open(id string, level levels.Level, mode int) {
	if g.stage != nil {
		g.Flush()
	}
	s := &stage{id: id, keepsBot: g.seed == nil, seed: training.PickSeed(g.seed)}
	if s.keepsBot && id != "" {
		s.run = g.store.Bot(id)
	}
	s.setLevel(level)
	s.stored = s.progress()
	g.enter(s, mode)
}

func (g *Game) enter(s *stage, mode int) {
	if g.stage != nil {
		g.Flush()
		g.stage.referee.stop()
	}
	g.toast = toast{}
	g.stage = s
	g.setMode(mode)
}

// openFile opens a level, a saved bot or a link. A bad one changes nothing.
func (g *Game) openFile(name string, data []byte) {
	start, _ := levels.ReadText(bytes.NewReader(data[:min(len(data), 64)]), 64)
	switch ending := strings.ToLower(path.Ext(name)); {
	case link.Is(name):
		g.openLink(name)
	case ending == ".npy":
		g.tell(name + ": a NumPy table opens from the terminal, with: game LEVEL --load FILE.npy")
	case ending == ".json" && !strings.HasPrefix(strings.TrimSpace(start), "[") || strings.HasPrefix(start, "{"):
		run, err := training.Load(name, bytes.NewReader(data))
		if !g.failed(err) {
			g.dialog = nil
			g.enter(guestStage(run), watchMode)
			g.pause()
			g.tell("Opened " + name + ". Your own bot for this level is untouched.")
		}
	default:
		level, err := levels.Read(name, bytes.NewReader(data))
		if !g.failed(err) {
			g.dialog = nil
			g.open(g.adopt(level), level, min(g.mode, watchMode))
			g.tell("Opened " + name + ".")
		}
	}
}

// adopt adds a level to the player's own, unless it is known already.
func (g *Game) adopt(level levels.Level) (id string) {
	if id := builtinID(level); id != "" {
		return id
	}
	text := level.Text()
	for _, id := range g.store.LevelIDs() {
		if own, ok := g.store.Peek(id); ok && own.Text() == text {
			g.store.Level(id)
			return id
		}
	}
	return g.store.PutLevel("", level)
}

func (g *Game) openLink(text string) {
	options, err := LinkOptions(text)
	if !g.failed(err) {
		mode, _ := parseMode(options.Mode)
		g.dialog = nil
		g.enter(guestStage(options.Run), mode)
	}
}

// LinkOptions returns the options that open a shared link.
func LinkOptions(text string) (Options, error) {
	l, err := link.Parse(text)
	if err != nil {
		return Options{}, err
	}
	if _, err := parseMode(l.Mode); err != nil {
		return Options{}, fmt.Errorf("this link has an %w", err)
	}
	run, err := training.New(l.Level, l.Plan, l.Seed)
	return Options{Run: run, Mode: l.Mode}, err
}
