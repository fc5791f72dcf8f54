package assets

import (
	"encoding/binary"
	"math"
	"math/rand/v2"
)

// Sound names a short effect.
type Sound int

// The sounds.
const (
	StepSound Sound = iota
	BumpSound
	SlipSound
	FallSound
	WinSound
	PickUpSound
	LeverSound
	CardSound
	ChalkSound

	SnakeTurnSound
	SnakeAppleSound
	SnakeCrashSound

	FlapSound
	FlapGapSound
	FlapCrashSound

	PoleCreakSound
	PoleFallSound
	PoleMadeItSound

	CrawlerServoSound
	CrawlerScrapeSound
	CrawlerFinishSound

	// RecordSound is for a new best score.
	RecordSound

	// Sounds is how many there are.
	Sounds
)

// Silence stands where nothing is to be heard, as for a plain step of a fast game. It has no samples.
const Silence Sound = -1

// SampleRate is the samples a second of every sound.
const SampleRate = 44100

// note is a tone that glides between two pitches as it dies away.
type note struct{ start, seconds, fromHz, toHz, volume float64 }

// rustle is a noise that dies away. It is hiss with little left above a pitch that glides.
type rustle note

var notesOf = [Sounds][]note{
	StepSound:   {{0, 0.06, 520, 440, 0.16}},
	BumpSound:   {{0, 0.12, 170, 70, 0.45}},
	SlipSound:   {{0, 0.1, 700, 1300, 0.12}, {0.07, 0.14, 1300, 800, 0.12}},
	FallSound:   {{0, 0.5, 620, 90, 0.28}, {0.42, 0.16, 110, 50, 0.4}},
	WinSound:    {{0, 0.2, 523, 523, 0.2}, {0.09, 0.2, 659, 659, 0.2}, {0.18, 0.2, 784, 784, 0.2}, {0.27, 0.45, 1047, 1047, 0.22}},
	PickUpSound: {{0, 0.08, 988, 988, 0.18}, {0.06, 0.22, 1319, 1319, 0.18}},
	LeverSound:  {{0, 0.07, 150, 90, 0.35}, {0.07, 0.03, 900, 900, 0.08}, {0.12, 0.03, 1000, 1000, 0.08}, {0.17, 0.18, 1568, 1568, 0.12}},
	CardSound:   {{0, 0.035, 2400, 700, 0.1}, {0.03, 0.05, 240, 140, 0.22}},
	ChalkSound:  {{0, 0.05, 1900, 2600, 0.12}, {0.08, 0.06, 2500, 1700, 0.12}},

	SnakeTurnSound:  {{0, 0.045, 330, 392, 0.14}},
	SnakeAppleSound: {{0.02, 0.07, 392, 587, 0.2}, {0.09, 0.16, 587, 880, 0.2}},
	SnakeCrashSound: {{0, 0.16, 150, 55, 0.42}, {0.14, 0.14, 311, 294, 0.16}, {0.28, 0.34, 247, 185, 0.18}},

	FlapSound:      {{0, 0.08, 260, 540, 0.12}},
	FlapGapSound:   {{0, 0.07, 1175, 1175, 0.13}, {0.06, 0.26, 1568, 1568, 0.13}},
	FlapCrashSound: {{0, 0.09, 240, 90, 0.4}, {0.12, 0.45, 1100, 240, 0.14}},

	PoleCreakSound:  {{0, 0.03, 190, 230, 0.16}, {0.03, 0.03, 210, 255, 0.16}, {0.06, 0.03, 235, 285, 0.15}, {0.09, 0.05, 260, 330, 0.14}},
	PoleFallSound:   {{0, 0.4, 740, 260, 0.15}, {0.38, 0.09, 310, 200, 0.34}, {0.52, 0.07, 330, 220, 0.22}, {0.61, 0.06, 350, 240, 0.13}},
	PoleMadeItSound: {{0, 0.12, 392, 392, 0.16}, {0, 0.12, 494, 494, 0.14}, {0.14, 0.6, 523, 523, 0.15}, {0.14, 0.6, 659, 659, 0.13}, {0.14, 0.6, 784, 784, 0.13}},

	CrawlerServoSound:  {{0, 0.08, 410, 500, 0.08}, {0, 0.08, 615, 750, 0.05}},
	CrawlerScrapeSound: {{0, 0.11, 95, 130, 0.16}},
	CrawlerFinishSound: {{0, 0.14, 587, 587, 0.18}, {0.15, 0.14, 587, 587, 0.18}, {0.3, 0.5, 880, 880, 0.17}, {0.3, 0.5, 587, 587, 0.12}},

	RecordSound: {
		{0, 0.14, 659, 659, 0.16}, {0.08, 0.14, 784, 784, 0.16}, {0.16, 0.14, 1047, 1047, 0.16}, {0.24, 0.2, 1319, 1319, 0.15},
		{0.42, 0.1, 1047, 1047, 0.15}, {0.52, 0.7, 1568, 1568, 0.12}, {0.52, 0.7, 1047, 1047, 0.1}, {0.52, 0.7, 659, 659, 0.1},
	},
}

var rustlesOf = [Sounds][]rustle{
	SnakeAppleSound:    {{0, 0.06, 2200, 900, 0.14}},
	SnakeCrashSound:    {{0, 0.2, 900, 200, 0.35}},
	FlapSound:          {{0, 0.1, 500, 1500, 0.2}},
	FlapCrashSound:     {{0, 0.14, 1400, 300, 0.24}},
	PoleFallSound:      {{0.38, 0.1, 1100, 400, 0.22}},
	CrawlerScrapeSound: {{0, 0.14, 700, 1300, 0.24}},
}

// Synthesise returns a sound, which is not Silence, as mono 16-bit little-endian samples.
func Synthesise(sound Sound) []byte {
	var wave []float64
	for _, n := range notesOf[sound] {
		wave = n.addTo(wave, newTone())
	}
	for _, r := range rustlesOf[sound] {
		wave = note(r).addTo(wave, newHiss())
	}
	var samples []byte
	for _, level := range wave {
		samples = binary.LittleEndian.AppendUint16(samples, uint16(int16(level*math.MaxInt16)))
	}
	return samples
}

// voice returns its next sample at a pitch, which is in radians a sample.
type voice func(pitch float64) float64

func newTone() voice {
	phase := 0.0
	return func(pitch float64) float64 {
		phase += pitch
		return math.Sin(phase) + 0.25*math.Sin(2*phase)
	}
}

// newHiss returns white noise through a low-pass filter. It is the same noise every time.
func newHiss() voice {
	dice := rand.New(rand.NewPCG(1, 1))
	level := 0.0
	return func(pitch float64) float64 {
		level += pitch * (2*dice.Float64() - 1 - level)
		return level
	}
}

// addTo mixes a note into a wave, which it lengthens if need be.
func (n note) addTo(wave []float64, next voice) []float64 {
	first := int(n.start * SampleRate)
	length := int(n.seconds * SampleRate)
	wave = append(wave, make([]float64, max(0, first+length-len(wave)))...)
	for i := range length {
		t := float64(i) / float64(length)
		hertz := n.fromHz * math.Pow(n.toHz/n.fromHz, t)
		// The short attack and the fade to nothing avoid clicks.
		envelope := min(1, float64(i)/150) * (1 - t) * (1 - t)
		wave[first+i] += n.volume * envelope * next(2*math.Pi*hertz/SampleRate)
	}
	return wave
}
