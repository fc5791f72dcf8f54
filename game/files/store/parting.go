package store

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

const partingPrefix = "parting-"

// parting is all that a window had waiting when it was about to close.
type parting struct {
	changes
	Known map[string][]string `json:"known"`
}

// Part is Flush for a page that may be gone at any moment. Flush must read before
// it writes, and a closing page is not there for the answer. So this first writes
// everything as one new record, which the next window to open takes up.
func (s *Store) Part() {
	s.parting = cmp.Or(s.parting, partingPrefix+NewID()+".json")
	_ = s.putJSON(s.parting, parting{s.waiting, s.known}) // Flush reports any trouble
	s.Flush()
}

func (s *Store) recoverPartings() {
	keys, _ := s.shelf.Keys() // any that are missed wait for the next start
	slices.Sort(keys)
	for _, key := range keys {
		if !strings.HasPrefix(key, partingPrefix) || !strings.HasSuffix(key, ".json") {
			continue
		}
		p, err := readJSON[parting](s, key)
		if err != nil {
			continue
		}
		maps.DeleteFunc(p.Desks, func(_ string, d *desk) bool { return d == nil })
		closed := newStore(s.shelf)
		closed.take(key, p)
		closed.Flush()
		s.notices = append(s.notices, closed.notices...)
		if closed.trouble != nil && s.trouble == nil {
			// This window takes over what is still waiting, so that it is on screen.
			s.take(key, parting{closed.waiting, closed.known})
			s.trouble = closed.trouble
		}
	}
}

func (s *Store) take(key string, p parting) {
	s.parting, s.waiting.Place = key, p.Place
	maps.Copy(s.known, p.Known)
	maps.Copy(s.waiting.Desks, p.Desks)
	maps.Copy(s.waiting.Stars, p.Stars)
	maps.Copy(s.waiting.Fog, p.Fog)
}
