package say_test

import (
	"errors"
	"fmt"
	"testing"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/internal/words"
)

// madeUp is a language that borrows Polish's three plural forms and its numbers.
const madeUp = `{
	"Run": "Zoom",
	"Stop": "",
	"%s beats %s.": "%[2]s bows to %[1]s.",
	"%d games": {"one": "a blip", "few": "%d blipy", "other": "%d blipow"},
	"%d bots are in %s.": {"one": "%[2]s holds a zed.", "few": "%[2]s holds %[1]d zedy.", "other": "%[2]s holds %[1]d zedow."},
	"%s or %s": "%s ur %s",
	"%s%%": "%s %%",
	"It is right to within 1%.": "1% off, 100% sure."
}`

func useMadeUp(t testing.TB) {
	catalogue, err := say.ReadCatalogue("pl", []byte(madeUp))
	if err != nil {
		t.Fatal(err)
	}
	say.Use(catalogue)
	t.Cleanup(func() { say.Use(nil) })
}

func wantAll(t *testing.T, gotAndWanted [][2]string) {
	t.Helper()
	for _, pair := range gotAndWanted {
		if pair[0] != pair[1] {
			t.Errorf("got %q, want %q", pair[0], pair[1])
		}
	}
}

func botsIn(count int, place string) string {
	return say.Plural(count, "One bot is in %[2]s.", "%d bots are in %s.", place)
}

func TestEnglish(t *testing.T) {
	wantAll(t, [][2]string{
		{say.Text("Run"), "Run"},
		{say.Text("100%% of %s", "50%s"), "100% of 50%s"},
		{say.Games(0), "0 games"},
		{say.Games(1), "1 game"},
		{say.Moves(1002003), "1,002,003 moves"},
		{say.Plural(1, "Once", "%d times"), "Once"},
		{botsIn(1, "Maze"), "One bot is in Maze."},
		{botsIn(2, "Maze"), "2 bots are in Maze."},
		{say.Known("50% slip, %d"), "50% slip, %d"},
		{say.Join("", "One.", "", "Two."), "One. Two."},
		{say.Or(), ""},
		{say.Or("a"), "a"},
		{say.Or("a", "b"), "a or b"},
		{say.And("a", "b", "c"), "a, b and c"},
	})
}

func TestTheQuickWayWithEnglishAgreesWithTheLibrary(t *testing.T) {
	library := message.NewPrinter(language.English)
	texts := []string{"", "plain", "%s", "%d", "a %s b %d c", "%d%s", "%s%%", "%%%s", "%[2]s %[1]s", "%5d", "%v", "%.1f", "%", "%s %"}
	values := []any{"", "50%d", 0, 999, 1000, 20_030_004, -1234, 1234.5, nil}
	gapLists := [][]any{nil}
	for _, first := range values {
		gapLists = append(gapLists, []any{first})
		for _, second := range values {
			gapLists = append(gapLists, []any{first, second})
		}
	}
	for _, text := range texts {
		for _, gaps := range gapLists {
			got := say.Text(text, gaps...)
			want := library.Sprintf(text, gaps...)
			if got != want {
				t.Errorf("%q with %v: got %q, want %q", text, gaps, got, want)
			}
		}
	}
}

func TestACatalogueGivesItsOwnFormsAndOrder(t *testing.T) {
	useMadeUp(t)
	wantAll(t, [][2]string{
		{say.Text("Run"), "Zoom"},
		{say.Text("%s beats %s.", "X", "O"), "O bows to X."},
		{say.Games(1), "a blip"},
		{say.Games(3), "3 blipy"},
		{say.Games(12), "12 blipow"},
		{say.Games(22), "22 blipy"},
		{say.Games(50000), "50\u00a0000 blipow"},
		{botsIn(1, "Maze"), "Maze holds a zed."},
		{botsIn(4, "Lake"), "Lake holds 4 zedy."},
		{say.Or("a", "b", "c"), "a, b ur c"},
		{say.Known("Run"), "Zoom"},
		{say.Known("It is right to within 1%."), "1% off, 100% sure."},
	})
}

func TestAPluralFormThatTheLibraryLacksIsPassedOver(t *testing.T) {
	const spanish = `{"%d games": {"one": "%d partida", "many": "%d de partidas", "other": "%d partidas"}}`
	say.Use(testkit.Must(say.ReadCatalogue("es", []byte(spanish))))
	t.Cleanup(func() { say.Use(nil) })
	wantAll(t, [][2]string{{say.Games(1), "1 partida"}, {say.Games(2), "2 partidas"}})
}

func TestZeroMayHaveAFormInAnyLanguage(t *testing.T) {
	const portuguese = `{"%d games": {"zero": "%d partidas", "one": "%d partida", "other": "%d partidas"}}`
	say.Use(testkit.Must(say.ReadCatalogue("pt", []byte(portuguese))))
	t.Cleanup(func() { say.Use(nil) })
	wantAll(t, [][2]string{{say.Games(0), "0 partidas"}, {say.Games(1), "1 partida"}})
}

func TestANumberedNameIsFoundWithoutItsNumber(t *testing.T) {
	say.Use(testkit.Must(say.ReadCatalogue("de", []byte(`{"Bet %d": "%d. Wette", "Left": "Links"}`))))
	t.Cleanup(func() { say.Use(nil) })
	wantAll(t, [][2]string{
		{say.KnownWithNumber("Bet 6"), "6. Wette"},
		{say.KnownWithNumber("Left"), "Links"},
		{say.KnownWithNumber("100%s 6"), "100%s 6"},
	})
}

func TestAMissingLineStaysInEnglish(t *testing.T) {
	useMadeUp(t)
	wantAll(t, [][2]string{
		{say.Text("Stop"), "Stop"},
		{say.Text("Open %s", "Maze"), "Open Maze"},
		{say.Moves(1), "1 move"},
		{say.Moves(3), "3 moves"},
		{say.Known("My 100% own level"), "My 100% own level"},
	})
}

func TestNumbersFollowTheCatalogue(t *testing.T) {
	useMadeUp(t)
	wantAll(t, [][2]string{
		{words.Count(-1234567), "−1\u00a0234\u00a0567"},
		{words.Value(-0.5), "−0,50"},
		{words.Number(0.99995), "0,99995"},
		{words.Setting(1.125), "1,125"},
		{words.Short(1290), "1,2k"},
		{words.Percent(0.012), "1,2 %"},
	})
	for text, want := range map[string]float64{"1,125": 1.125, "0.5": 0.5, words.Count(25000): 25000} {
		got, err := words.ParseNumber(text)
		if got != want || err != nil {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
}

func TestBlanksMayMoveAndANarrowSpaceIsWidened(t *testing.T) {
	data := `{"{wins} of {games}?": "{games}, {wins}\u202f?", "Why?": "Pourquoi` + "\u202f" + `?"}`
	catalogue := testkit.Must(say.ReadCatalogue("fr", []byte(data)))
	wantAll(t, [][2]string{
		{catalogue.Known("{wins} of {games}?"), "{games}, {wins}\u00a0?"},
		{catalogue.Known("Why?"), "Pourquoi\u00a0?"},
	})
}

func TestInEnglishLastsOnlyAsLongAsItsFunction(t *testing.T) {
	useMadeUp(t)
	write := func() string { return say.Join(say.Games(5000), words.Value(0.5)) }
	wantAll(t, [][2]string{
		{say.InEnglish(write), "5,000 games 0.50"},
		{write(), "5\u00a0000 blipow 0,50"},
	})
}

func TestABadCatalogueIsRefused(t *testing.T) {
	for data, want := range map[string]error{
		`{"%s beats %s.": "%s wins."}`:                          say.ErrWrongGaps,
		`{"%s wins.": "%s beats %s."}`:                          say.ErrWrongGaps,
		`{"%s wins.": "%d wins."}`:                              say.ErrWrongGaps,
		`{"%s wins.": "%s wins 100%."}`:                         say.ErrWrongGaps,
		`{"%d in %s": {"one": "one in %s", "other": "%d, %s"}}`: say.ErrWrongGaps,
		`{"It won {wins} of {games}.": "{wins} wins."}`:         say.ErrWrongBlanks,
		`{"It won {wins}.": "It won {Siege}."}`:                 say.ErrWrongBlanks,
		`{"%d games": {"one": "a blip"}}`:                       say.ErrNoOtherForm,
	} {
		_, err := say.ReadCatalogue("pl", []byte(data))
		if !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", data, err, want)
		}
	}
	for _, data := range []string{`{"Run": 5}`, `[`} {
		_, err := say.ReadCatalogue("pl", []byte(data))
		if err == nil {
			t.Errorf("%s was accepted", data)
		}
	}
}

func BenchmarkSay(b *testing.B) {
	winner, loser, games := b.Name(), b.Name(), 12345
	cases := []struct {
		name string
		call func() string
	}{
		{"label", func() string { return say.Text("Run") }},
		{"gaps", func() string { return say.Text("%s beats %s.", winner, loser) }},
		{"plural", func() string { return say.Games(games) }},
		{"fmt label", func() string { return fmt.Sprintf("Run") }}, //nolint:staticcheck // the call is what is measured
		{"fmt gaps", func() string { return fmt.Sprintf("%s beats %s.", winner, loser) }},
		{"fmt plural", func() string { return fmt.Sprintf("%d games", games) }},
	}
	run := func(b *testing.B) {
		for _, c := range cases {
			b.Run(c.name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					c.call()
				}
			})
		}
	}
	b.Run("English", run)
	useMadeUp(b)
	b.Run("translated", run)
}
