package host

import (
	"syscall/js"

	"github.com/qmaze/qmaze/assets"
)

// speaker hands whole sounds to web/site/files/sound.js. Streaming them, as on
// the desktop, would need a worklet, which a page on plain http cannot have.
type speaker struct {
	samples [assets.Sounds]js.Value
}

// Play plays a sound, if the browser allows it.
func (s *speaker) Play(sound assets.Sound) {
	if s.samples[sound].IsUndefined() {
		s.samples[sound] = bytesToJS(assets.Synthesise(sound))
	}
	js.Global().Get("qmazeSound").Call("play", s.samples[sound], assets.SampleRate)
}
