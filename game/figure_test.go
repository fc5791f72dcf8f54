package game_test

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"image/png"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/assets/languages"
	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/figure"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/picture"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/testkit"
)

// iframe is a snippet as a page reads it.
type iframe struct {
	Title  string  `xml:"title,attr"`
	Src    string  `xml:"src,attr"`
	Height float64 `xml:"height,attr"`
}

func openEmbed(d *gametest.Driver) {
	d.Keys("Ctrl+S")
	d.Activate("Embed")
}

// copyFigure presses some boxes in the open dialog, and returns the snippet.
func copyFigure(d *gametest.Driver, boxes ...string) iframe {
	for _, box := range boxes {
		d.Activate(box)
	}
	d.Until("the picture", func() bool { return slices.Contains(d.ControlNames(), "Copy the snippet") })
	d.Activate("Copy the snippet")
	var frame iframe
	if err := xml.Unmarshal([]byte(d.Host.Snippet), &frame); err != nil {
		panic(err)
	}
	return frame
}

func embed(d *gametest.Driver, boxes ...string) iframe {
	openEmbed(d)
	return copyFigure(d, boxes...)
}

// embedAll returns the snippet with every control ticked.
func embedAll(d *gametest.Driver) iframe {
	openEmbed(d)
	var unticked []string
	for _, control := range d.UI.Controls {
		if strings.HasPrefix(control.Name, "Embed: ") && !control.Lit {
			unticked = append(unticked, control.Name)
		}
	}
	return copyFigure(d, unticked...)
}

// open starts the figure as a reader's page would. It has no storage to touch.
func (f iframe) open(t *testing.T, width float64) *gametest.Driver {
	address, fragment, _ := strings.Cut(f.Src, "#")
	_, query, _ := strings.Cut(address, "?")
	language := testkit.Must(url.ParseQuery(query)).Get("lang")
	return gametest.Start(t, game.Options{Figure: figure.Parse(query), Language: language, Link: "#" + fragment}, nil, width, f.Height)
}

func (f iframe) with(query string) iframe {
	_, fragment, _ := strings.Cut(f.Src, "#")
	f.Src = query + "#" + fragment
	return f
}

func (f iframe) beside(key string) string {
	_, fragment, _ := strings.Cut(f.Src, "#")
	return testkit.Must(url.ParseQuery(fragment)).Get(key)
}

func authorAt(t *testing.T, level, mode string, presses ...string) *gametest.Driver {
	d := gametest.Start(t, seeded(level, mode), store.Memory{}, 1280, 800)
	for _, name := range presses {
		d.Activate(name)
	}
	return d
}

func TestEverySceneMakesAFigureThatFits(t *testing.T) {
	scenes := [][]string{
		{"cliff", "watch", "30 bots"}, {"pole", "watch", "30 bots"},
		{"maze", "watch", "Menu", "Side by side"}, {"maze", "watch", "Menu", "Q or SARSA on The Cliff"},
		{"lake", "watch", "Menu", "Value iteration"}, {"blackjack", "watch", "Menu", "Policy iteration"},
	}
	for _, name := range []string{"lake", "taxi", "blackjack", "bandit", "snake", "flap"} {
		scenes = append(scenes, []string{name, "play"}, []string{name, "watch"})
	}
	for _, s := range scenes {
		t.Run(strings.Join(s, " "), func(t *testing.T) {
			author := authorAt(t, s[0], s[1], s[2:]...)
			frame := embedAll(author)
			still := testkit.Must(base64.RawURLEncoding.DecodeString(frame.beside("still")))
			if size := testkit.Must(png.Decode(bytes.NewReader(still))).Bounds().Size(); max(size.X, size.Y) < 200 || len(still) > picture.LargestStill {
				t.Errorf("the still is %v, in %d bytes", size, len(still))
			}
			for _, width := range []float64{figure.LeastWidth, figure.Width} {
				reader := frame.open(t, width)
				reader.Wait(0.2)
				if got, want := sceneOf(reader).Mode, sceneOf(author).Mode; got != want {
					t.Errorf("the figure is of %s, want %s", got, want)
				}
				checkFigureFits(t, reader)
			}
		})
	}
}

func checkFigureFits(t *testing.T, d *gametest.Driver) {
	t.Helper()
	for _, text := range d.UI.Texts {
		if text.Cut {
			t.Errorf("at %v, %q is cut short", d.UI.Screen.W, text.Text)
		}
	}
	for _, control := range d.UI.Controls {
		if r := control.Rect; r.W < 24 || r.H < 24 {
			t.Errorf("at %v, %s has only %v", d.UI.Screen.W, control.Name, r)
		}
	}
	if board := frame(d); board.H < 60 {
		t.Errorf("at %v, the board has only %v", d.UI.Screen.W, board)
	}
}

func TestAFigureHasOnlyTheControlsThatAreNamed(t *testing.T) {
	frame := embed(authorAt(t, "lake", "watch"), "Embed: reset", "Embed: story", "Embed: epsilon")
	if !strings.HasPrefix(frame.Src, "https://example.org/qmaze/index.html?embed=run,step,epsilon&lang=en#qmaze") {
		t.Errorf("the address is %.100s", frame.Src)
	}
	for query, want := range map[string][]string{
		"?embed=step,nonsense,run": {"Run", "Step"},
		"?embed=":                  nil,
		"?lang=en&embed=speed":     {"Speed"},
	} {
		d := frame.with(query).open(t, figure.LeastWidth)
		d.Keys("L Ctrl+S F1 Digit1 G Escape") // the whole game's keys
		if got := d.ControlNames(); !slices.Equal(got, want) {
			t.Errorf("%s has %q, want %q", query, got, want)
		}
	}
}

func TestAFigureBeginsAtTheTrainedBot(t *testing.T) {
	author := authorAt(t, "lake", "watch", "More dials", "Train: 1,000 games")
	author.Until("the jump's end", func() bool { return !author.Stage().Playback.Going() })
	want := author.Stage().Work.Run()

	frame := embed(author, "Embed: run") // with only Step, it waits
	reader := frame.open(t, figure.Width)
	reader.Await("1,000 games")
	if got := reader.Stage().Work.Run(); !reflect.DeepEqual(got.Mind.Q, want.Mind.Q) {
		t.Error("the figure's table is not the author's")
	}
	reader.Press("Step")
	if got := reader.Stage().Work.Run().Steps(); got != want.Steps()+1 {
		t.Errorf("after Step it has made %d moves, want %d", got, want.Steps()+1)
	}

	fresh := embed(author, "Embed: run", "Begin trained")
	wantText(t, fresh.open(t, figure.Width), "0 games")
	if fresh.beside("still") == frame.beside("still") {
		t.Error("the untrained figure has the trained one's picture")
	}
}

func TestAPlanningFigureBeginsWhereTheAuthorIs(t *testing.T) {
	author := authorAt(t, "lake", "watch", "Menu", "Value iteration", "One sweep", "One sweep")
	author.Wait(0.1)
	reader := embed(author, "Embed: run").open(t, figure.Width)
	reader.Await("2 sweeps")
	reader.Press("Start again")
	reader.Await("0 sweeps")
}

func TestKeysSteerAFigureOnlyIfTheyAreNamed(t *testing.T) {
	frame := embed(authorAt(t, "maze", "play"))
	for query, want := range map[string]int{"?embed=keys": 1, "?embed=reset": 0} {
		d := frame.with(query).open(t, figure.Width)
		d.Keys("ArrowRight")
		d.Wait(1)
		if got := d.Stage().Work.Run().Human.Steps; got != want {
			t.Errorf("%s made %d moves, want %d", query, got, want)
		}
		if len(d.Host.Sounds) > 0 {
			t.Errorf("%s made a sound", query)
		}
	}
}

func TestAFigureTakesTheLettersOfItsMovesAndNoOthers(t *testing.T) {
	d := embed(authorAt(t, "taxi", "play")).with("?embed=keys").open(t, figure.Width)
	d.Keys("P")
	d.Wait(1)
	d.Keys("R") // which starts the whole game's round again
	d.Wait(1)
	if got := d.Stage().Work.Run().Human.Steps; got != 1 {
		t.Errorf("it has made %d moves, want 1", got)
	}
}

func TestALevelsNameStaysTextInTheSnippet(t *testing.T) {
	const name = `"é'></iframe><script>a&still=#b`
	level := testkit.Builtin("maze")
	level.Name = name
	d := gametest.Start(t, game.Options{Level: &level}, store.Memory{}, 1280, 800)
	frame := embed(d)
	if frame.Title != name || frame.beside("caption") != name || strings.Count(d.Host.Snippet, "<") != 2 {
		t.Errorf("the snippet is %.300s", d.Host.Snippet)
	}
	if got := frame.open(t, figure.Width).Stage().Work.Level().Name; got != name {
		t.Errorf("the figure's level is %q", got)
	}

	openEmbed(d)
	d.Await("Save the snippet")
	d.Activate("Save the snippet")
	for file, data := range d.Host.Files {
		if !strings.HasSuffix(file, "-figure.html") || string(data) != d.Host.Snippet+"\n" {
			t.Errorf("%s is not the snippet", file)
		}
	}
	if len(d.Host.Files) != 1 {
		t.Errorf("%d files were saved", len(d.Host.Files))
	}
}

func TestAFigureSaysWhyItsLinkCannotBeShown(t *testing.T) {
	whole := embed(authorAt(t, "maze", "play")).Src
	editor := authorAt(t, "maze", "edit", "Menu", "Share", "Share a link")
	for src, want := range map[string]string{
		whole[:strings.Index(whole, "#")+60]: "cut off or damaged",
		"?embed=run":                         "cut off or damaged",
		"?embed=run" + editor.Host.Link:      "can be a figure",
	} {
		d := iframe{Src: src, Height: 300}.open(t, figure.LeastWidth)
		d.Send(ui.Event{Kind: ui.PointerDown})
		if said := strings.Join(d.Host.Said, " "); !strings.Contains(said, want) || !d.Sees("cannot be shown") || len(d.UI.Controls) > 0 {
			t.Errorf("%.60s shows %q, and says %q", src, d.Text(), said)
		}
	}
}

func TestAFigureIsInItsAuthorsLanguageAndFitsInIt(t *testing.T) {
	t.Cleanup(func() { say.Use(nil) })
	for _, language := range languages.All() {
		for _, s := range [][2]string{{"lake", "watch"}, {"snake", "play"}} {
			options := seeded(s[0], s[1])
			options.Language = language.Tag
			frame := embedAll(gametest.Start(t, options, store.Memory{}, 390, 720))
			if !strings.Contains(frame.Src, "&lang="+language.Tag+"#") {
				t.Errorf("in %s, the address is %.200s", language.Tag, frame.Src)
			}
			say.Use(nil)
			reader := frame.open(t, figure.LeastWidth)
			reader.Wait(0.2)
			checkFigureFits(t, reader)
			if say.TagInUse() != language.Tag {
				t.Errorf("the figure is in %s, want %s", say.TagInUse(), language.Tag)
			}
		}
	}
}
