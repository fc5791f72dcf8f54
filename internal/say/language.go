package say

import "sync/atomic"

// Language is one that the game can be read in.
type Language struct {
	// Tag is its BCP 47 tag, such as "pt".
	Tag string `json:"tag"`
	// Name is its own name for itself, which is its translation of "English".
	Name string `json:"name"`
}

// English is the language of the source, which needs no catalogue.
var English = Language{Tag: "en", Name: Key("English")}

// TagInUse returns the tag of the language in use.
func TagInUse() string {
	if catalogue := inUse(); catalogue != nil {
		return catalogue.tag
	}
	return English.Tag
}

var (
	// chosen is nil for English.
	chosen atomic.Pointer[Catalogue]
	// callsInEnglish counts the calls of InEnglish that have not returned.
	callsInEnglish atomic.Int32
)

// Use makes a catalogue the source of all words and numbers from now on. Nil is English.
// Text that a caller has kept stays as it was.
func Use(catalogue *Catalogue) { chosen.Store(catalogue) }

// inUse returns nil for English.
func inUse() *Catalogue {
	if callsInEnglish.Load() > 0 {
		return nil
	}
	return chosen.Load()
}

// InEnglish returns what a function writes with English in use, for a file or a report. That holds
// for the whole program meanwhile, so the function must not wait or pause.
func InEnglish(write func() string) string {
	callsInEnglish.Add(1)
	defer callsInEnglish.Add(-1)
	return write()
}
