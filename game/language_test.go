package game_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/qmaze/qmaze/assets/languages"
	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/game/teach/course"
	"github.com/qmaze/qmaze/game/teach/puzzle"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

const (
	// markedTag is that of a made-up language, which is English with German numbers and a mark
	// before every line, so that its words can be found wherever they get to.
	markedTag = "de-x-marked"
	mark      = "Ж"
	// wanderings is how many times each screen is played at random.
	wanderings = 2
)

var markedCatalogue = sync.OnceValue(func() *say.Catalogue {
	var english map[string]any
	testkit.Must(0, json.Unmarshal(testkit.Must(languages.File("en")), &english))
	lines := map[string]any{}
	for key, line := range english {
		lines[key] = mark + key
		if _, isPlural := line.(map[string]any); isPlural {
			lines[key] = map[string]string{"one": mark + key, "other": mark + key}
		}
	}
	return testkit.Must(say.ReadCatalogue(markedTag, testkit.Must(json.Marshal(lines))))
})

// inMarked puts the made-up language in use, until the test ends.
func inMarked(t *testing.T) {
	say.Use(markedCatalogue())
	t.Cleanup(func() { say.Use(nil) })
}

var markAndNeighbours = regexp.MustCompile(`(?i).{0,30}` + mark + `.{0,60}`)

func wantNoMark(t *testing.T, text string) {
	t.Helper()
	if strings.Contains(strings.ToUpper(text), mark) {
		t.Fatalf("the made-up language is in %q", markAndNeighbours.FindAllString(text, 3))
	}
}

// chooseLanguage picks one in the menu, which stays open.
func chooseLanguage(d *gametest.Driver, tag string) {
	d.Activate("Menu")
	d.Activate("Language")
	d.Activate("Language: " + tag)
	d.Send()
}

// firstScreen is a way into the game: some options, and then a line of the menu or a file, if they are set.
type firstScreen struct {
	options  game.Options
	menuItem string
	file     string
}

func (s firstScreen) open(t *testing.T, storage store.Storage) *gametest.Driver {
	d := startOpen(t, s.options, storage, 1280, 800)
	if s.menuItem != "" {
		d.Activate("Menu")
		d.Activate(s.menuItem)
	}
	if s.file != "" {
		d.Send(ui.Event{Kind: ui.Opened, Text: "homework.csv", Data: []byte(s.file)})
		d.Wait(0.5)
	}
	d.Send()
	return d
}

// everyKindOfScreen leads to each mode, on worlds of each kind.
func everyKindOfScreen() map[string]firstScreen {
	const trace = "state,action,reward,next_state,terminated,q_after\n0,1,0,4,false,0\n4,2,0,5,true,0\n0,2,0,1,false,0\n"
	screens := map[string]firstScreen{
		"puzzle":    {options: game.Options{Puzzle: puzzle.All()[0]}},
		"challenge": {options: game.Options{Challenge: arcade.All()[0]}},
		"pair":      {options: seeded("maze", "watch"), menuItem: "Side by side"},
		"planning":  {options: seeded("lake", "watch"), menuItem: "Value iteration"},
		"table":     {options: seeded("lake", "watch"), file: strings.Repeat("0,0.5,0,0\n", 16)},
		"trace":     {options: seeded("lake", "watch"), file: trace},
	}
	for _, level := range strings.Fields("maze taxi bandit blackjack tic-tac-toe pole") {
		for _, mode := range []string{"play", "watch"} {
			screens[level+" "+mode] = firstScreen{options: seeded(level, mode)}
		}
	}
	for _, mode := range strings.Fields("race edit learn puzzles arcade") {
		screens[mode] = firstScreen{options: seeded("maze", mode)}
	}
	for _, lesson := range course.Builtin()[1:3] {
		screens[lesson.ID] = firstScreen{options: game.Options{Lesson: lesson}}
	}
	return screens
}

// wander presses some controls and keys at random. It stays out of the menu, and leaves no dialog open.
func wander(d *gametest.Driver, seed uint64, presses int) {
	random := rand.New(rand.NewPCG(seed, 0))
	keys := strings.Fields("ArrowLeft ArrowDown ArrowRight ArrowUp N")
	for range presses {
		names := slices.DeleteFunc(d.ControlNames(), func(name string) bool { return name == "Menu" || name == "Levels" })
		d.Activate(names[random.IntN(len(names))])
		d.Keys(keys[random.IntN(len(keys))])
		d.Wait(0.1)
		for d.UI.Dialog.IsOpen() {
			d.Back()
			d.Send()
		}
	}
}

func TestAnotherLanguageLeavesNoWordOfTheOldOneAndLosesNothing(t *testing.T) {
	for name, screen := range everyKindOfScreen() {
		for seed := range uint64(wanderings) {
			t.Run(fmt.Sprint(name, seed), func(t *testing.T) {
				inMarked(t)
				d := screen.open(t, store.Memory{})
				wander(d, seed, 2+int(seed)*6)
				if !slices.Contains(d.ControlNames(), "Menu") {
					d.Back()
				}
				d.Activate("Menu") // which stops time
				before := testkit.Must(json.Marshal(sceneOf(d)))
				episodes := d.Run().Episodes()
				d.Activate("Language")
				d.Host.Said = nil
				d.Activate("Language: en")
				d.Send()
				after := testkit.Must(json.Marshal(sceneOf(d)))
				if !bytes.Equal(before, after) || d.Run().Episodes() != episodes {
					t.Errorf("the bot has changed, or the scene %s is now %s", before, after)
				}
				d.Back()
				for range 3 {
					d.Wait(0.1)
					wantNoMark(t, fmt.Sprint(d.Text(), d.Host.Said, d.ControlNames()))
				}
			})
		}
	}
}

func TestNoTranslatedWordReachesTheStoreOrALink(t *testing.T) {
	inMarked(t)
	for name, screen := range everyKindOfScreen() {
		for seed := range uint64(wanderings) {
			screen.options.Seed = nil // so that bots are stored
			storage := store.Memory{}
			d := screen.open(t, storage)
			wander(d, seed, 20)
			d.Keys("C")
			d.Flush()
			kept := fmt.Sprint(storage, d.Host.Files)
			if d.Host.Link != "" {
				kept += fmt.Sprintf("%+v", testkit.Must(link.Parse(d.Host.Link)))
			}
			t.Run(fmt.Sprint(name, seed), func(t *testing.T) { wantNoMark(t, kept) })
		}
	}
}

// takeAway edits a level if it can be, trains its bot, and returns its link and each of its files.
// A picture has the player's words, so only its name counts.
func takeAway(t *testing.T, level string) map[string]string {
	d := start(t, seeded(level, "watch"))
	d.Keys("N N N N N N")
	if d.Run().Level.HasMap() {
		d.Workspace().Editor.Edit(func(l *levels.Level) { l.MaxSteps = 1500 }, false)
	}
	for _, button := range []string{"Share a link", "Save the bot", "Save the level", "Save the table", "Save the curve", "Save the rules", "Picture: SVG"} {
		d.Keys("Ctrl+S")
		d.Send()
		if slices.Contains(d.ControlNames(), button) {
			d.Activate(button)
		} else {
			d.Back()
		}
	}
	taken := map[string]string{"link": d.Host.Link}
	for name, data := range d.Host.Files {
		taken[name] = string(data)
		if strings.HasSuffix(name, ".svg") {
			taken[name] = ""
		}
	}
	return taken
}

func TestLinksAndFilesAreTheSameInEveryLanguage(t *testing.T) {
	for _, level := range levels.BuiltinNames() {
		t.Run(level, func(t *testing.T) {
			inEnglish := takeAway(t, level)
			inMarked(t)
			diff := cmp.Diff(inEnglish, takeAway(t, level))
			if diff != "" || len(inEnglish) < 5 {
				t.Errorf("of %d files: %.1000s", len(inEnglish), diff)
			}
		})
	}
}

func TestTheNameOfACopyIsStoredInEnglishAndShownTranslated(t *testing.T) {
	inMarked(t)
	d := start(t, seeded("maze", "edit"))
	d.Workspace().Editor.Edit(func(l *levels.Level) { l.MaxSteps = 1500 }, false)
	d.Wait(0.1)
	if name := d.Workspace().Level().Name; name != "The Maze (my copy)" {
		t.Errorf("it is named %q", name)
	}
	wantText(t, d, mark+"The Maze ("+mark+"my copy)")
}

func TestTheMenusChoiceIsRememberedButAnAskedLanguageIsNot(t *testing.T) {
	inMarked(t)
	storage := store.Memory{}
	d := gametest.Start(t, game.Options{}, storage, 390, 720)
	chooseLanguage(d, "en")
	wantText(t, d, "model-translated", "To send a correction")
	d.Flush()

	inMarked(t) // which is the system's
	gametest.Start(t, game.Options{Language: markedTag}, storage, 390, 720).Flush()
	if say.TagInUse() != markedTag {
		t.Errorf("the asked language gave way to %s", say.TagInUse())
	}
	d = gametest.Start(t, game.Options{}, storage, 390, 720)
	wantNoMark(t, fmt.Sprint(d.Text(), d.Host.Said))
}

func TestALanguageThatIsSlowWaitsForAnAnswerAndOneThatFailsSaysSo(t *testing.T) {
	d := start(t, seeded("maze", "edit"))
	d.Host.MadeUp = map[string]*say.Catalogue{markedTag: markedCatalogue()}
	d.Host.LoadError = errors.New("offline")
	chooseLanguage(d, markedTag)
	wantText(t, d, "could not be loaded (offline)")
	if remembered := d.Workspace().Settings().Language; remembered != "" {
		t.Errorf("%s is remembered, though it failed", remembered)
	}

	d.Host.LoadError = nil
	d.Host.Delayed = true
	d.Activate("Language: " + markedTag)
	d.Back()
	d.Activate("Rename")
	d.Send(ui.Event{Kind: ui.Typed, Text: "Mine"})
	d.Host.Delayed = false
	d.Wait(0.5)
	d.Activate("OK")
	d.Wait(0.1)
	if name := d.Workspace().Level().Name; name != "Mine" || say.TagInUse() != markedTag {
		t.Errorf("the level is %q, and the language %s", name, say.TagInUse())
	}
}

func TestALanguageThatArrivesLateLeavesANoticeOnShow(t *testing.T) {
	d := start(t, seeded("maze", "play"))
	d.Host.MadeUp = map[string]*say.Catalogue{markedTag: markedCatalogue()}
	d.Host.Delayed = true
	chooseLanguage(d, markedTag)
	d.Back()
	drop(d, "week.txt", []byte("S%G"))
	d.Host.Delayed = false
	d.Wait(0.1)
	wantText(t, d, mark+"The Maze", "week.txt")
}

func TestAPuzzlesResultStaysInAnotherLanguage(t *testing.T) {
	d := openPuzzle(t, store.Memory{}, puzzle.All()[0].ID, 1280, 800)
	d.Host.MadeUp = map[string]*say.Catalogue{markedTag: markedCatalogue()}
	answer(d)
	d.Keys("Space")
	fastForward(d, "Next puzzle")
	chooseLanguage(d, markedTag)
	d.Back()
	wantText(t, d, mark+"Next puzzle")
}

func TestAChallengesBotsComeBackOnShowInAnotherLanguage(t *testing.T) {
	d := start(t, game.Options{Challenge: arcade.All()[0]})
	d.Host.MadeUp = map[string]*say.Catalogue{markedTag: markedCatalogue()}
	activate(d, "Design a bot")
	tryDesign(d)
	chooseLanguage(d, markedTag)
	d.Back()
	d.Await(mark + "They look the same to me.")
	if screen := attemptOf(d).Screen; screen != scene.Showing {
		t.Errorf("the screen is %q", screen)
	}
}

func TestABadRuleAndABrokenLinkAreExplainedInThePlayersLanguage(t *testing.T) {
	inMarked(t)
	d := start(t, seeded("maze", "watch"))
	d.Activate("Menu")
	d.Activate("Your own rule")
	d.Host.Answers = []string{"r + (best", "r"}
	d.Activate("Rule: Type it")
	d.Send()
	said := strings.Join(d.Host.Said, " ")
	if want := mark + "In the rule r + (best►, " + mark + "a name"; !strings.Contains(said, want) {
		t.Errorf("%q was not said in %q", want, said)
	}
	wantText(t, start(t, game.Options{Link: "#qmaze5.eJyq"}), mark+"this link is cut off")
}

func TestNoInitialIsAnotherMovesInitialOrKey(t *testing.T) {
	t.Cleanup(func() { say.Use(nil) })
	for _, language := range languages.All() {
		say.Use(testkit.Must(languages.Load(language.Tag)))
		for _, name := range levels.BuiltinNames() {
			description := world.Describe(testkit.Builtin(name).Rules)
			actions := description.Actions()
			_, isSteeredByArrows := description.Pace()
			for i, action := range actions {
				initial := action.ShownSymbol()
				for _, other := range slices.Delete(slices.Clone(actions), i, i+1) {
					isItsKey := initial == other.Symbol && !isSteeredByArrows
					if action.HasInitial() && (initial == other.ShownSymbol() || isItsKey) {
						t.Errorf("in %s, %s stands for %s and for %s", language.Tag, initial, action.Name, other.Name)
					}
				}
			}
		}
	}
}

func TestWhyALevelCannotBeWonFollowsTheLanguage(t *testing.T) {
	inMarked(t)
	d := start(t, seeded("maze", "edit"))
	d.Workspace().Editor.Edit(func(l *levels.Level) { l.Grid = testkit.Map("S#G").Grid }, false)
	chooseLanguage(d, "en")
	d.Back()
	d.Wait(0.1)
	wantText(t, d, "No path leads")
	wantNoMark(t, d.Text())
}

func TestAnActionsInitialIsTranslatedAndAStatesLetterIsNot(t *testing.T) {
	inMarked(t)
	blackjack := start(t, seeded("blackjack", "play")).Run().World
	if got := blackjack.ShownSymbol(0); got != mark+"S" {
		t.Errorf("Stick is shown as %q", got)
	}
	walk := start(t, seeded("random-walk", "play")).Run().World
	if got := walk.StateName(5); got != "E" {
		t.Errorf("the state E is shown as %q", got)
	}
}

func TestAReportAndABadFileAreInEnglishWithEnglishNumbers(t *testing.T) {
	for name, file := range map[string]struct{ content, from, to string }{
		"q.csv":      {strings.Repeat("-1500.5,0.25,0.125,0\n", 16), "Unclear", "It plays worse"},
		"rules.json": {`{"states": 999999999, "actions": 2, "starts": [0], "max_steps": 9, "P": []}`, "rules.json", "262,144"},
	} {
		t.Run(name, func(t *testing.T) {
			passage := regexp.MustCompile("(?s)" + file.from + ".*" + file.to)
			shown := func() string {
				d := start(t, seeded("lake", "watch"))
				d.Send(ui.Event{Kind: ui.Opened, Text: name, Data: []byte(file.content)})
				d.Await(file.to)
				return passage.FindString(d.Text())
			}
			inEnglish := shown()
			inMarked(t)
			got := shown()
			if got != inEnglish || got == "" {
				t.Errorf("got %q, want %q", got, inEnglish)
			}
		})
	}
}

func TestABotThatIsRunningRunsOnInAnotherLanguage(t *testing.T) {
	for _, speed := range []float64{0, 8} { // the story's pace, and a chosen one
		inMarked(t)
		d := start(t, seeded("maze", "watch"))
		d.Workspace().ChangeSettings(func(s *store.Settings) { s.Speed = speed })
		d.Keys("3 2") // Watch takes its speed as it opens
		if !d.Stage().Playback.Going() {
			d.Keys("Space")
		}
		d.Wait(2)
		chooseLanguage(d, "en")
		d.Back()
		before := d.Run().Steps()
		d.Wait(20)
		if before == 0 || d.Run().Steps() <= before {
			t.Errorf("at speed %v it went from move %d to %d", speed, before, d.Run().Steps())
		}
	}
}

func TestARuleIsTypedWithDecimalCommasAndKeptWithPoints(t *testing.T) {
	for typed, want := range map[string]string{
		"r + 0,9*best - old":      "r + 0.9*best - old",
		"r + ,5*best - 0.5*old":   "r + .5*best - 0.5*old",
		"max(0,5) * 0,25":         "max(0,5) * 0.25",
		"max(0,5, r) - min(r,1)":  "max(0.5, r) - min(r,1)",
		"max(r,0,5)":              "max(r,0.5)",
		"max(0,5,1,5)":            "max(0.5,1.5)",
		"max(sqrt(0,5),2) - old":  "max(sqrt(0.5),2) - old",
		"min(max(0,1),(1,5 * r))": "min(max(0,1),(1.5 * r))",
	} {
		d := start(t, seeded("maze", "watch"))
		d.Activate("Menu")
		d.Activate("Your own rule")
		d.Host.Answers = []string{typed}
		d.Activate("Rule: Type it")
		d.Send()
		if got := d.Workspace().Settings().Rule; got != want {
			t.Errorf("%q is kept as %q, want %q", typed, got, want)
		}
	}
}
