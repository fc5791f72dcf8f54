package panels

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/levels/world"
)

// Capital gives text a capital letter.
func Capital(text string) string {
	if text == "" {
		return ""
	}
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

// Capitals writes a heading in capital letters. Greek letters stay as they are, as ε is a symbol.
func Capitals(text string) string {
	upper := func(letter rune) rune {
		if unicode.Is(unicode.Greek, letter) {
			return letter
		}
		return unicode.ToUpper(letter)
	}
	return strings.ReplaceAll(strings.Map(upper, text), "ß", "SS")
}

// Sentence gives an error a full stop, and a capital unless it begins with the name of a
// file or of a key, whose case matters. A fault of the editor has its own words.
func Sentence(err error) string {
	if forPlayers, ok := err.(world.PlayerError); ok { //nolint:errorlint // once wrapped, as by a file's name, it has more to say
		return forPlayers.InPlayersWords()
	}
	text := say.Known(err.Error())
	if !beginsWithName(err) {
		text = Capital(text)
	}
	last, _ := utf8.DecodeLastRuneInString(text)
	if unicode.Is(unicode.Sentence_Terminal, last) {
		return text
	}
	return say.Text("%s.", text)
}

// beginsWithName reports whether an error is one that begins with a name, and has not been
// wrapped in words that come before it.
func beginsWithName(err error) bool {
	if inFile, ok := errors.AsType[*words.FileError](err); ok {
		return strings.HasPrefix(err.Error(), inFile.Error())
	}
	if ofKey, ok := errors.AsType[*world.KeyError](err); ok {
		return strings.HasPrefix(err.Error(), ofKey.Error())
	}
	return false
}
