package assets

import (
	"encoding/binary"
	"math"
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

	// Sounds is how many there are.
	Sounds
)

// SampleRate is the samples a second of every sound.
const SampleRate = 44100

// note is a tone that glides between two pitches as it dies away.
type note struct{ start, seconds, fromHz, toHz, volume float64 }

// Synthesise returns a sound as mono 16-bit little-endian samples.
func Synthesise(sound Sound) []byte {
	notes := [Sounds][]note{
		StepSound:   {{0, 0.06, 520, 440, 0.16}},
		BumpSound:   {{0, 0.12, 170, 70, 0.45}},
		SlipSound:   {{0, 0.1, 700, 1300, 0.12}, {0.07, 0.14, 1300, 800, 0.12}},
		FallSound:   {{0, 0.5, 620, 90, 0.28}, {0.42, 0.16, 110, 50, 0.4}},
		WinSound:    {{0, 0.2, 523, 523, 0.2}, {0.09, 0.2, 659, 659, 0.2}, {0.18, 0.2, 784, 784, 0.2}, {0.27, 0.45, 1047, 1047, 0.22}},
		PickUpSound: {{0, 0.08, 988, 988, 0.18}, {0.06, 0.22, 1319, 1319, 0.18}},
		LeverSound:  {{0, 0.07, 150, 90, 0.35}, {0.07, 0.03, 900, 900, 0.08}, {0.12, 0.03, 1000, 1000, 0.08}, {0.17, 0.18, 1568, 1568, 0.12}},
		CardSound:   {{0, 0.035, 2400, 700, 0.1}, {0.03, 0.05, 240, 140, 0.22}},
		ChalkSound:  {{0, 0.05, 1900, 2600, 0.12}, {0.08, 0.06, 2500, 1700, 0.12}},
	}[sound]

	last := notes[len(notes)-1]
	wave := make([]float64, int((last.start+last.seconds)*SampleRate)+1)
	for _, n := range notes {
		phase, length := 0.0, int(n.seconds*SampleRate)
		for i := range length {
			t := float64(i) / float64(length)
			phase += 2 * math.Pi * n.fromHz * math.Pow(n.toHz/n.fromHz, t) / SampleRate
			// The short attack and the fade to nothing avoid clicks.
			envelope := min(1, float64(i)/150) * (1 - t) * (1 - t)
			wave[int(n.start*SampleRate)+i] += n.volume * envelope * (math.Sin(phase) + 0.25*math.Sin(2*phase))
		}
	}
	var samples []byte
	for _, level := range wave {
		samples = binary.LittleEndian.AppendUint16(samples, uint16(int16(level*math.MaxInt16)))
	}
	return samples
}
