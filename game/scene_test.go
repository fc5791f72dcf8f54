package game_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/ui"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/testkit"
)

// settle stops whatever runs, and waits until the screen has stopped changing.
func settle(d *gametest.Driver) {
	d.Until("the bots to catch up", func() bool { d.Frame(0.25, nil); return !d.Stage().Playback.Jumping() })
	d.Stage().Playback.SetRunning(false)
	const quietFrames = 8
	before := ""
	quiet := 0
	d.Until("the screen to settle", func() bool {
		d.Frame(0.25, nil)
		quiet++
		now := d.Text()
		if match := sceneOf(d).Match; match != nil { // a rival may move on while the words stay the same
			now += match.Events
		}
		if now != before {
			before = now
			quiet = 0
		}
		return quiet >= quietFrames
	})
}

// drawing is what the board looks like.
type drawing struct {
	Title  string
	Texts  []string
	Shapes []string
}

// marksTheLastUpdate reports whether a shape has the colour of an outline round what the last
// move taught. Those last only until the next move, and a saved bot does not hold them.
func marksTheLastUpdate(quad ui.Quad) bool {
	hasColor := func(color ui.Color) bool {
		for i, shift := range []int{16, 8, 0} {
			if math.Abs(float64(quad.Color[i])-float64(color>>shift&0xff)/0xff) > 0.01 {
				return false
			}
		}
		return true
	}
	return slices.ContainsFunc([]ui.Color{ui.Gold, panels.NextColor, panels.PartColor}, hasColor)
}

func drawingOf(d *gametest.Driver) drawing {
	area := d.UI.Screen
	switch mode := sceneOf(d).Mode; {
	case mode == scene.Learn, mode == scene.Puzzles: // which are pages, with or without a board
		area.CutTop(d.Find("Menu").Bottom())
	case !d.Run().World.HasMap() && (mode == scene.Watch || mode == scene.Crowd):
		// Here the screen shows a bot's last hand or pull, which a saved bot does not hold.
		// A picture is the same drawing without it.
		svg := testkit.Must(d.Mode().Share().Picture().Encode(".svg"))
		return drawing{Shapes: strings.Split(string(svg), "<")}
	default:
		area = frame(d)
	}
	drawn := drawing{Title: d.UI.Texts[1].Text}
	for _, text := range d.UI.Texts {
		if area.Contains(text.Rect.Centre()) {
			drawn.Texts = append(drawn.Texts, text.Text)
		}
	}
	for _, quad := range d.UI.Drawn() {
		if area.Contains(quad.At) && !marksTheLastUpdate(quad) {
			drawn.Shapes = append(drawn.Shapes, fmt.Sprintf("%.1f %.2f", quad.At, quad.Color))
		}
	}
	return drawn
}

// commands are what a player might do. Each is some keys, or else the names of controls to press in
// turn, as far as they are there.
var commands = strings.Split("Digit1,Digit2,Digit3,Digit4,Digit5,D,D,S,S,V,N,N N N,Space,BracketRight,Ctrl+Z,"+
	">Train: 50,>Forget,>Go on,>Show me,>Next,>Step back,>More rows,>30 bots,>Bots: 1,>Follow a bot,>Back to the bot,"+
	">Games: Same games,>Set another crowd against it,>One sweep,>Until it settles,>Rival: Beginner,"+
	">Menu>Side by side,>Menu>Value iteration,>Menu>Policy iteration,>Puzzles>Puzzle not-that-one>Cursor Left>Use it here", ",")

func obey(d *gametest.Driver, command string) {
	names, isControls := strings.CutPrefix(command, ">")
	if !isControls {
		d.Keys(command)
	}
	for name := range strings.SplitSeq(names, ">") {
		if isControls && slices.Contains(d.ControlNames(), name) {
			d.Activate(name)
			d.Send()
		}
	}
	if d.UI.Dialog.IsOpen() {
		d.Back()
	}
	d.Frame(0.25, nil)
}

func isPlaying(d *gametest.Driver) bool {
	return slices.Contains([]string{scene.Play, scene.Race, scene.Learn}, sceneOf(d).Mode)
}

func TestAReloadDrawsWhatWasOnScreen(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		storage := stillStorage()
		level := rapid.SampledFrom([]string{"maze", "lake-slippery", "two-keys", "dark-room", "blackjack", "bandit", "tic-tac-toe", "kings-moves"}).Draw(t, "level")
		d := startOpen(t, game.Options{Level: new(testkit.Builtin(level))}, storage, 1280, 800)
		reloaded := func() *gametest.Driver {
			d.FlushBeforeClosing()
			return startOpen(t, game.Options{}, storage, 1280, 800)
		}
		for _, command := range rapid.SliceOfN(rapid.SampledFrom(append(commands, "reload")), 4, 12).Draw(t, "commands") {
			switch {
			case command == "reload":
				d = reloaded()
			case command == "Space" && sceneOf(d).Mode == scene.Puzzle: // a run is not kept: the same pieces give it again
			case command == "D" || command == "S":
				if isPlaying(d) { // elsewhere they only point at a state
					settle(d) // a quick move would leave the last game's verdict up
					obey(d, command)
				}
			default:
				obey(d, command)
			}
		}
		settle(d)
		before := drawingOf(d)
		d = reloaded()
		settle(d)
		if diff := cmp.Diff(before, drawingOf(d)); diff != "" {
			t.Fatalf("the reload changed the board of %s:\n%s", sceneOf(d).Mode, diff)
		}
	})
}

func TestALinkDrawsWhatWasOnScreen(t *testing.T) {
	for _, script := range []string{
		">Menu>Side by side,N N N,V",
		">30 bots,Space,>Train: 50,N,>Follow a bot",
		">Menu>Value iteration,>One sweep,N N",
		">Menu>Policy iteration,>Until it settles,N,N N",
		"V,G",
	} {
		for _, level := range []string{"lake-slippery", "blackjack"} {
			d := startOpen(t, seeded(level, "watch"), stillStorage(), 1280, 800)
			for command := range strings.SplitSeq(script, ",") {
				obey(d, command)
				settle(d)
			}
			want := drawingOf(d)
			button := "Share a link"
			if strings.HasSuffix(script, "G") {
				button = "Link to present"
			}
			saved(d, button)
			friend := startOpen(t, game.Options{Link: d.Host.Link, Paused: true}, stillStorage(), 1280, 800)
			settle(friend)
			if diff := cmp.Diff(want, drawingOf(friend)); diff != "" {
				t.Errorf("%s on %s:\n%.1500s", script, level, diff)
			}
		}
	}
}
