package main

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode"

	"github.com/qmaze/qmaze/internal/say"
)

// message is one line that a translator is given.
type message struct {
	// one is the English for a count of 1, or "" if the line has no count.
	one string
	// place is the first file, or piece of data, in which it is said.
	place string
	// order counts the messages that were found before it, so that neighbours can be listed together.
	order int
}

// messages has each message under its English.
type messages map[string]*message

// add lists some English. A text with no letter and no gap, such as "" or "+1", needs no translation.
func (m messages) add(place string, texts ...string) {
	for _, english := range texts {
		if m[english] == nil && strings.ContainsFunc(english, unicode.IsLetter) {
			m[english] = &message{place: place, order: len(m)}
		}
	}
}

func (m messages) addPlural(place, one, other string) {
	m.add(place, other)
	if m[other] != nil {
		m[other].one = one
	}
}

// asJSON returns the English as a language of its own, which is what translators' tools start from.
func (m messages) asJSON() []byte {
	lines := map[string]any{}
	for english, message := range m {
		lines[english] = english
		if message.one != "" {
			lines[english] = map[string]string{"one": message.one, "other": english}
		}
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	_ = encoder.Encode(lines) // texts always can be, and a Buffer cannot fail
	return out.Bytes()
}

// difference is how a language's file falls short of the English.
type difference struct {
	// missing is the English that it has no line for, or an empty one.
	missing []string
	// stale is the English that it has a line for, and that the game no longer says.
	stale []string
}

// compare returns an error for a file that the game would refuse.
func compare(all messages, tag string, data []byte) (difference, error) {
	catalogue, err := say.ReadCatalogue(tag, data)
	if err != nil {
		return difference{}, err
	}
	var lines map[string]any
	if err := json.Unmarshal(data, &lines); err != nil {
		return difference{}, err
	}
	var found difference
	for _, english := range sortedKeys(all) {
		if !catalogue.Has(english) {
			found.missing = append(found.missing, english)
		}
	}
	for _, english := range sortedKeys(lines) {
		if all[english] == nil {
			found.stale = append(found.stale, english)
		}
	}
	return found, nil
}
