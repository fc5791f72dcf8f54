package store

import (
	"cmp"
	"encoding/json"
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

// FlushBeforeClosing is Flush for a page that may be gone at any moment. Flush must read before
// it writes, and a closing page is not there for the answer. So this first writes
// everything as one new record, which the next window to open takes up.
func (s *Store) FlushBeforeClosing() {
	s.parting = cmp.Or(s.parting, partingPrefix+NewID()+".json")
	if s.putJSON(s.parting, parting{s.waiting, s.known}) == nil { // Flush reports any trouble
		s.dropAdopted()
	}
	s.Flush()
}

// dropAdopted deletes the records whose work is now safe elsewhere. It spares any
// whose window is still open, and has written it again.
func (s *Store) dropAdopted() {
	maps.DeleteFunc(s.adopted, func(key, adopted string) bool {
		text, err := s.get(key)
		return err == nil && (fingerprint(text) != adopted || s.storage.Delete(key) == nil)
	})
}

func (s *Store) recoverPartings() {
	keys, _ := s.storage.Keys() // any that are missed wait for the next start
	slices.Sort(keys)
	for _, key := range keys {
		if !strings.HasPrefix(key, partingPrefix) || !strings.HasSuffix(key, ".json") {
			continue
		}
		var p parting
		text, _ := s.read(key, func(text string) error { return json.Unmarshal([]byte(text), &p) })
		if text == "" {
			continue
		}
		maps.DeleteFunc(p.Desks, func(_ string, d *desk) bool { return d == nil })
		closed := newStore(s.storage)
		closed.take(p)
		closed.adopted[key] = fingerprint(text)
		closed.Flush()
		s.notices = append(s.notices, closed.notices...)
		if closed.trouble != nil {
			// This window takes over what is still waiting, so that it is on screen.
			s.take(parting{closed.waiting, closed.known})
			s.adopted[key], s.trouble = closed.adopted[key], closed.trouble
		}
	}
}

// take adds a closed window's work to what is waiting. Where two windows have
// worked on one level, the later goes on as a copy.
func (s *Store) take(p parting) {
	maps.Copy(s.waiting.Puzzles, p.Puzzles)
	s.waiting.Place = cmp.Or(p.Place, s.waiting.Place)
	for id, stars := range p.Stars {
		s.AwardStars(id, stars)
	}
	for id, fog := range p.Fog {
		s.PutFog(id, fog)
	}
	maps.Copy(s.waiting.Removed, p.Removed)
	for id, d := range p.Desks {
		if earlier := s.waiting.Desks[id]; earlier != nil && *earlier != *d {
			s.waiting.Desks[s.copyDesk(id, d)] = d
			delete(s.moved, id) // nobody has it in hand yet
			continue
		}
		s.waiting.Desks[id] = d
		for _, record := range []string{levelKey(id), botKey(id)} {
			if known, ok := p.Known[record]; ok {
				s.known[record] = known
			}
		}
	}
}
