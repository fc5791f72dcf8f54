package game_test

// This file goes through every screen in every language. screens_faults_test.go judges them.

import (
	"fmt"
	"html"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/assets/languages"
	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/stage"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/testkit"
)

// The language is the whole program's, so none of this runs in parallel.
func TestEveryScreenInEveryLanguage(t *testing.T) {
	defer say.Use(nil)
	const padded = "padded"
	driver := gametest.Start(t, game.Options{}, store.Memory{}, desktop.X, desktop.Y)
	for _, tag := range append(languages.Tags(), padded) {
		t.Run(tag, func(t *testing.T) {
			if tag == padded {
				say.Use(paddedLanguage())
			} else {
				say.Use(testkit.Must(languages.Load(tag)))
			}
			reported := map[fault]bool{}
			for _, route := range routes {
				t.Run(route.name, func(t *testing.T) {
					visitor := &tour{Driver: driver, t: t, reported: reported}
					visitor.reader.padded = tag == padded
					defer func() { driver = visitor.Driver }()
					route.follow(visitor)
				})
			}
		})
	}
}

// tour is a player who stops to proofread the screen. It plays on a wide one.
type tour struct {
	*gametest.Driver
	t      *testing.T
	reader proofreader
	// where says what has been opened and pressed, for a report.
	where string
	// reported are the faults found so far, as most would be found again on every screen.
	reported map[fault]bool
}

var phoneSize = ui.Point{X: 390, Y: 720}

// formulaWords are the same in every language, as they are notation, or rows of tic-tac-toe.
const formulaWords = "max OX XO OO OXX XOX XXO OOX OXO XOO OOO"

// open starts the game afresh. Watch goes at a set speed, as to plan a story takes a whole run.
func (v *tour) open(name string, options game.Options) {
	storage := stillStorage()
	settings := store.New(storage)
	settings.ChangeSettings(func(s *store.Settings) { s.Speed = stage.DefaultSpeed })
	settings.Flush()
	options.Seed = new(uint64(1))
	v.openOn(storage, name, options)
}

func (v *tour) openOn(storage store.Storage, name string, options game.Options) {
	v.where = name
	v.reader.verbatim = nil
	v.reader.allow(formulaWords)
	v.Driver = v.Restart(v.t, options, storage, desktop.X, desktop.Y)
	v.pass(0.5)
}

// pass lets some seconds go by, in long frames.
func (v *tour) pass(seconds float64) {
	for range int(seconds / longFrame) {
		v.Frame(longFrame, nil)
	}
}

// longFrame is the most seconds that a frame lets pass.
const longFrame = 0.25

// await lets time pass until something holds.
func (v *tour) await(what string, holds func() bool) {
	v.t.Helper()
	v.Until(what, func() bool {
		v.Frame(longFrame, nil)
		return holds()
	})
}

func (v *tour) has(name string) bool { return slices.Contains(v.ControlNames(), name) }

// press presses some controls in turn, by their names.
func (v *tour) press(names ...string) {
	v.t.Helper()
	for _, name := range names {
		v.Activate(name)
		v.Until("the bots to catch up", func() bool {
			v.Frame(longFrame, nil)
			return !v.Stage().Playback.Jumping() || v.UI.Dialog.IsOpen()
		})
		v.where = strings.SplitN(v.where, " > ", 2)[0] + " > " + name
	}
}

// visit looks at the screen after each of some presses.
func (v *tour) visit(names ...string) {
	v.t.Helper()
	for _, name := range names {
		v.press(name)
		v.look()
	}
}

// visitDialog looks at the dialog that some presses lead to, and closes it.
func (v *tour) visitDialog(names ...string) {
	v.t.Helper()
	v.press(names...)
	v.look()
	v.Back()
}

// visitGroup presses each of a row of choices, such as "Chart: ", and looks at no other tab.
func (v *tour) visitGroup(prefix string) {
	for _, name := range v.ControlNames() {
		if strings.HasPrefix(name, prefix) && v.has(name) {
			v.press(name)
			v.listen()
			v.lookAt(phoneSize)
			v.lookAt(desktop)
		}
	}
}

// listen proofreads what has been read aloud. It ends any message, which is meant to lie over other things.
func (v *tour) listen() {
	for _, said := range v.Host.Said {
		v.report("aloud", v.reader.spoken(said))
	}
	v.Host.Said = nil
	v.report("a notice", v.reader.drawn(v.TakeNotice()))
}

// look proofreads what has been read aloud, each tab of a phone's screen, and the wide one.
func (v *tour) look() {
	v.listen()
	v.lookAt(phoneSize)
	var tabs []string
	for _, control := range v.UI.Controls {
		if strings.HasPrefix(control.Name, "Tab: ") && !control.Lit {
			tabs = append(tabs, control.Name)
		}
	}
	for _, tab := range tabs {
		v.UI.Advance(2 * ui.TapWait)
		v.Frame(0, []ui.Event{{Kind: ui.Activated, Text: tab}})
		v.report(tab, v.reader.screen(&v.UI))
	}
	v.lookAt(desktop)
}

func (v *tour) lookAt(size ui.Point) {
	v.Resize(size.X, size.Y, 1)
	v.Frame(0, nil)
	if v.UI.Dialog.IsOpen() || size != phoneSize && size != desktop {
		v.Frame(0, nil) // as a dialog, or a figure's strips, take their height from the pass before
	}
	v.report(fmt.Sprint(size), v.reader.screen(&v.UI))
}

// present looks at the screen as a projector shows it.
func (v *tour) present() {
	v.Keys("G")
	v.listen()
	v.lookAt(desktop)
	v.Keys("G")
}

var svgText = regexp.MustCompile(`>([^<]+)</text>`)

// lookAtPicture proofreads the picture that Share saves.
func (v *tour) lookAtPicture() {
	clear(v.Host.Files)
	v.Keys("Ctrl+S")
	v.press("Picture: SVG")
	v.TakeNotice() // which the host has worded
	v.Host.Said = nil
	if len(v.Host.Files) != 1 {
		v.t.Errorf("%s: no picture was saved", v.where)
	}
	for file := range maps.Values(v.Host.Files) {
		for _, match := range svgText.FindAllStringSubmatch(string(file), -1) {
			text := html.UnescapeString(match[1])
			v.report("picture", v.reader.drawn(text))
			if strings.HasSuffix(text, "…") {
				v.report("picture", []fault{{text: text, kind: cutShort}})
			}
		}
	}
}

func (v *tour) report(view string, faults []fault) {
	for _, found := range faults {
		same := fault{text: found.text, kind: found.kind}
		if found.kind == bypass {
			same.text = found.detail
		}
		if !v.reported[same] {
			v.reported[same] = true
			v.t.Errorf("%s, %s: %v", v.where, view, found)
		}
	}
}
