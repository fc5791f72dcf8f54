package words_test

import (
	"testing"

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

func TestNumbersAreReadAsTheyAreTyped(t *testing.T) {
	for text, want := range map[string]float64{"5\n": 5, "+2.5": 2.5, "−0.5": -0.5, "1,500": 1500, "1e3": 1000} {
		if got, err := words.ParseNumber(text); got != want || err != nil {
			t.Errorf("%q is %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"", "lots", "0,5,5", "1.5,0", "NaN", "inf"} {
		if got, err := words.ParseNumber(text); err == nil {
			t.Errorf("%q is %v", text, got)
		}
	}
}

func TestAMeasurementIsRoundedToWhatOneWouldSay(t *testing.T) {
	for x, want := range map[float64]string{-0.04311: "−0.043", 1.111: "1.11", 0.5: "0.5", -13: "−13", 4e-13: "0", -0.00009712: "−0.000097"} {
		if got := words.Number(words.Rounded(x)); got != want {
			t.Errorf("%v is written %s, want %s", x, got, want)
		}
	}
}
