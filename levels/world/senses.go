package world

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/internal/english"
)

// This file is how a state is made where a game holds more than a table could. A world lists its
// senses, a level picks some and says how finely each is cut, and the state is their tuple.

// MaxBins is the most bins that a range may be cut into.
const MaxBins = 1000

// Sense is one thing that a bot may be told about a game. It has a Size, or else a range.
type Sense struct {
	// Name is what flags and files call it.
	Name string
	// Title is what the player reads, and About says in a sentence what it tells.
	Title, About string

	// Size is how many values it has. They count from 0, and Labels may name them.
	Size   int
	Labels []string

	// Low and High are the ends of a range, which is cut into equal bins. A reading beyond it
	// joins the outer bin. Bins is how many there are unless another number is picked.
	Low, High float64
	Bins      int

	// IsMotion is whether it tells how something moves, which a still picture cannot show.
	IsMotion bool
}

// IsRange reports whether the sense is cut into bins.
func (s Sense) IsRange() bool { return s.Size == 0 }

// Pick is a sense that a bot is given.
type Pick struct {
	Name string
	// Bins is how many a range is cut into. It is 0 for any other sense, and for a range's usual number.
	Bins int
}

// Picks are all of a bot's senses, the first the most significant.
type Picks []Pick

// noPicks is how a bot that senses nothing is written.
const noPicks = "none"

// ParsePicks reads a list such as "angle:6,spin:6". Spaces may stand for the commas.
func ParsePicks(text string) (Picks, error) {
	text = strings.ToLower(text)
	text = strings.Join(strings.Fields(text), " ")
	text = strings.NewReplacer(" : ", ":", " :", ":", ": ", ":", ",", " ").Replace(text)
	items := strings.Fields(text)
	if len(items) == 0 {
		return nil, KeyErrorf("senses", "is empty; for a bot that senses nothing, write %s", noPicks)
	}
	picks := Picks{}
	if slices.Equal(items, []string{noPicks}) {
		return picks, nil
	}
	for _, item := range items {
		name, digits, hasBins := strings.Cut(item, ":")
		pick := Pick{Name: name}
		if hasBins {
			bins, err := strconv.Atoi(digits)
			if err != nil || bins < 2 || bins > MaxBins {
				return nil, KeyErrorf("senses", "has %.30q; after the colon comes a number of bins, from 2 to %d", item, MaxBins)
			}
			pick.Bins = bins
		}
		picks = append(picks, pick)
	}
	return picks, nil
}

// String writes what ParsePicks reads.
func (p Picks) String() string {
	if len(p) == 0 {
		return noPicks
	}
	var items []string
	for _, pick := range p {
		item := pick.Name
		if pick.Bins > 0 {
			item += ":" + strconv.Itoa(pick.Bins)
		}
		items = append(items, item)
	}
	return strings.Join(items, ",")
}

// MarshalText lets links and records hold picks as their String.
func (p Picks) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText is ParsePicks.
func (p *Picks) UnmarshalText(text []byte) error {
	picks, err := ParsePicks(string(text))
	*p = picks
	return err
}

// Index returns where a sense is among the picks, or −1.
func (p Picks) Index(name string) int {
	return slices.IndexFunc(p, func(pick Pick) bool { return pick.Name == name })
}

// Sensor is a sense as a bot has it: one part of its state.
type Sensor struct {
	Sense
	// Index is the sense's place in its world's list, by which an [Episode] reads it.
	Index int
	// Values is how many the part has: the sense's Size, or its number of bins.
	Values int
}

// Value returns what the bot senses in an episode, from 0 to Values − 1.
func (s *Sensor) Value(episode Episode) int {
	reading := episode.Read(s.Index)
	if s.Size > 0 {
		return int(reading)
	}
	share := (reading - s.Low) / (s.High - s.Low)
	if share >= 1 { // which may be too large for an int
		return s.Values - 1
	}
	bin := int(share * float64(s.Values))
	return min(max(bin, 0), s.Values-1)
}

// Edge returns where a bin of a range begins. Edge(Values) is where the last one ends.
func (s *Sensor) Edge(bin int) float64 {
	return s.Low + (s.High-s.Low)*float64(bin)/float64(s.Values)
}

// part returns the part of a state that the sensor fills.
func (s *Sensor) part() Part {
	part := Part{Name: s.Name, Size: s.Values, Labels: s.Labels, Binned: s.IsRange()}
	if s.IsRange() {
		for bin := range s.Values {
			part.Labels = append(part.Labels, s.binLabel(bin))
		}
	}
	return part
}

// binLabel names a bin by its edges, as in "0.1…0.2". The outer bins have only one.
func (s *Sensor) binLabel(bin int) string {
	switch bin {
	case 0:
		return "< " + s.edgeLabel(1)
	case s.Values - 1:
		return "≥ " + s.edgeLabel(bin)
	default:
		return s.edgeLabel(bin) + "…" + s.edgeLabel(bin+1)
	}
}

// edgeLabel writes an edge to a thirtieth of a bin or better, which is exact for most.
func (s *Sensor) edgeLabel(bin int) string {
	const stepsInABin = 30
	scale := 1.0
	for (s.Edge(1)-s.Edge(0))*scale < stepsInABin {
		scale *= 10
	}
	return english.Number(math.Round(s.Edge(bin)*scale) / scale)
}

// sensorsOf matches picks to a world's senses. It leaves out any that checkPicks would refuse as unknown.
func sensorsOf(senses []Sense, picks Picks) []Sensor {
	var sensors []Sensor
	for _, pick := range picks {
		index := indexOfSense(senses, pick.Name)
		if index < 0 {
			continue
		}
		sensor := Sensor{Sense: senses[index], Index: index}
		sensor.Values = cmp.Or(sensor.Size, pick.Bins, sensor.Bins)
		sensors = append(sensors, sensor)
	}
	return sensors
}

func indexOfSense(senses []Sense, name string) int {
	return slices.IndexFunc(senses, func(sense Sense) bool { return sense.Name == name })
}

// Rows returns how many rows a table needs for some picks of these senses. It is a float64
// because a few fine senses make more than an int can hold.
func Rows(senses []Sense, picks Picks) float64 {
	rows := 1.0
	for _, sensor := range sensorsOf(senses, picks) {
		rows *= float64(sensor.Values)
	}
	return rows
}

// checkPicks returns a [KeyError] for a sense that the world lacks, or cannot cut, and for a table
// that would be too large.
func checkPicks(senses []Sense, picks Picks) error {
	for i, pick := range picks {
		index := indexOfSense(senses, pick.Name)
		switch {
		case index < 0:
			return KeyErrorf("senses", "has %.30q; this world's senses are %s", pick.Name, senseNames(senses))
		case picks.Index(pick.Name) < i:
			return KeyErrorf("senses", "has %s twice", pick.Name)
		case pick.Bins != 0 && !senses[index].IsRange():
			return KeyErrorf("senses", "cuts %s into bins, but it is no range: it has %d values of its own", pick.Name, senses[index].Size)
		case pick.Bins != 0 && (pick.Bins < 2 || pick.Bins > MaxBins):
			return KeyErrorf("senses", "cuts %s into %d bins; it must be from 2 to %d", pick.Name, pick.Bins, MaxBins)
		}
	}
	if rows := Rows(senses, picks); rows > MaxStates {
		return KeyErrorf("senses", "makes a table of %s rows; the limit is %s", english.Count(int(rows)), english.Count(MaxStates))
	}
	return nil
}

func senseNames(senses []Sense) string {
	var names []string
	for _, sense := range senses {
		names = append(names, sense.Name)
	}
	return strings.Join(names, ", ")
}
