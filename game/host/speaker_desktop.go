//go:build !js

package host

import (
	"bytes"
	"time"

	"github.com/ebitengine/oto/v3"

	"github.com/qmaze/qmaze/assets"
)

// speaker plays sounds through oto directly. Ebitengine's own audio context
// ends the game on a machine with no sound device.
type speaker struct {
	context *oto.Context
	ready   chan struct{}
	tried   bool
	samples [assets.Sounds][]byte
	// playing keeps the latest players reachable; oto closes any that are not.
	playing [8]*oto.Player
	next    int
}

// Play plays a sound, if there is a device and it is ready. The device is opened
// by the first sound.
func (s *speaker) Play(sound assets.Sound) {
	if !s.tried {
		s.tried = true
		s.context, s.ready, _ = oto.NewContext(&oto.NewContextOptions{
			SampleRate: assets.SampleRate, ChannelCount: 1, Format: oto.FormatSignedInt16LE, BufferSize: 40 * time.Millisecond,
		})
	}
	select {
	case <-s.ready:
	default:
		return
	}
	if s.context.Err() != nil {
		return
	}
	if s.samples[sound] == nil {
		s.samples[sound] = assets.Synthesise(sound)
	}
	s.next = (s.next + 1) % len(s.playing)
	s.playing[s.next] = s.context.NewPlayer(bytes.NewReader(s.samples[sound]))
	s.playing[s.next].Play()
}
