package assets_test

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"github.com/qmaze/qmaze/assets"
)

func TestEverySpriteIsItsOwnPicture(t *testing.T) {
	seen := map[string]assets.Sprite{string(make([]byte, 4*48*48)): -1}
	for sprite := range assets.Sprites {
		assets.Draw(sprite, 1) // the smallest that a huge map asks for
		pixels := string(assets.Draw(sprite, 48).Pix)
		if twin, ok := seen[pixels]; ok {
			t.Errorf("sprite %d is blank, or the same as %d", sprite, twin)
		}
		seen[pixels] = sprite
	}
}

func TestSoundsAreAudibleAndDoNotClick(t *testing.T) {
	for sound := range assets.Sounds {
		var last, peak, jump float64
		for pair := range slices.Chunk(append(assets.Synthesise(sound), 0, 0), 2) {
			level := float64(int16(binary.LittleEndian.Uint16(pair))) / math.MaxInt16
			last, peak, jump = level, max(peak, level), max(jump, math.Abs(level-last))
		}
		if peak < 0.1 || jump > 0.1 {
			t.Errorf("sound %d peaks at %.2f and jumps by %.2f", sound, peak, jump)
		}
	}
}
