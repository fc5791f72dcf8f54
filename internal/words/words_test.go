package words_test

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/qmaze/qmaze/internal/property"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/internal/words"
)

func TestNumbersReadAsPeopleExpect(t *testing.T) {
	for _, test := range [][2]string{
		{words.Count(1234567), "1,234,567"}, {words.Count(-123), "−123"},
		{words.Short(999), "999"}, {words.Short(1290), "1.2k"}, {words.Short(30_000_000), "30M"},
		{words.Percent(0), "0%"}, {words.Percent(0.0004), "0.04%"}, {words.Percent(0.7402), "74%"},
		{words.Percent(0.996), "99.6%"}, {words.Percent(0.99999), "over 99.9%"}, {words.Percent(1), "100%"},
		{words.Value(-0.001), "0.00"}, {words.Value(-13), "−13.0"}, {words.Value(0.531441), "0.53"},
		{words.Signed(1), "+1"}, {words.Signed(0), "0"}, {words.Number(0.0000972), "0.000097"},
	} {
		if test[0] != test[1] {
			t.Errorf("got %q, want %q", test[0], test[1])
		}
	}
}

func TestTwoValuesGetThePlacesThatTellThemApart(t *testing.T) {
	for values, want := range map[[2]float64]string{{1.002, 1}: "1.002 1.000", {0, -50}: "0.00 −50.0"} {
		if first, second := words.Apart(values[0], values[1]); first+" "+second != want {
			t.Errorf("%v are %s and %s", values, first, second)
		}
	}
}

func TestNumbersAreReadAsTheyAreTyped(t *testing.T) {
	for text, want := range map[string]float64{"5\n": 5, "+2.5": 2.5, "−0.5": -0.5, "1,500": 1500, "1e3": 1000} {
		if got, err := words.ParseNumber(text); got != want || err != nil {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "lots", "0,5,5", "1.5,0", "1,500,25", "1,500.000,5", "1,500.000,500", "NaN", "inf"} {
		if got, err := words.ParseNumber(text); err == nil {
			t.Errorf("%q is %v", text, got)
		}
	}
}

func TestADecimalPointAndADecimalCommaAreReadInEveryLanguage(t *testing.T) {
	t.Cleanup(func() { say.Use(nil) })
	for _, tag := range []string{"en", "es", "fr", "de", "pt"} {
		say.Use(testkit.Must(say.ReadCatalogue(tag, []byte("{}"))))
		for text, want := range map[string]float64{
			"0.125": 0.125, "0,125": 0.125, "-0,125": -0.125, "1.125": 1.125, ",5": 0.5, "12,5": 12.5, "1234,567": 1234.567, "1,5e3": 1500,
			"1.500,125": 1500.125, "1,500.125": 1500.125, "1 500,125": 1500.125, "1,000,500.125": 1000500.125,
			"1.500,25": 1500.25, "1,500.25": 1500.25, "1 500,25": 1500.25, words.Count(1_000_000): 1e6,
		} {
			got, err := words.ParseNumber(text)
			if got != want || err != nil {
				t.Errorf("in %s, %q is %v, %v", tag, text, got, err)
			}
		}
		for _, text := range []string{"1.500", "1,500", "1 500", words.Count(1500)} {
			got, err := words.ParseCount(text)
			if got != 1500 || err != nil {
				t.Errorf("in %s, the count %q is %v, %v", tag, text, got, err)
			}
		}
		property.Check(t, func(t *rapid.T) {
			x := float64(rapid.IntRange(-9_999_999, 9_999_999).Draw(t, "thousandths")) / 1000
			got, err := words.ParseNumber(words.Setting(x))
			if got != x || err != nil {
				t.Errorf("in %s, %s is read back as %v, %v", tag, words.Setting(x), got, err)
			}
		})
	}
}

func TestATextThatWillBeWrappedKeepsItsNoBreakSpaces(t *testing.T) {
	const text = " 10\u00a0000\n parties\u00a0! "
	if got := words.Flowed(text); got != "10\u00a0000 parties\u00a0!" {
		t.Errorf("got %q", got)
	}
	if got := words.OneLine(text); got != "10 000 parties !" {
		t.Errorf("got %q", got)
	}
}

func TestAMeasurementIsRoundedToWhatOneWouldSay(t *testing.T) {
	for x, want := range map[float64]string{-0.04311: "−0.043", 1.111: "1.11", 0.5: "0.5", -13: "−13", 4e-13: "0", -0.00009712: "−0.000097"} {
		if got := words.Number(words.Rounded(x)); got != want {
			t.Errorf("%v is written %s, want %s", x, got, want)
		}
	}
}
