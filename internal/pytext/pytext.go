// Package pytext cuts Python source, JSON and what Python prints into tokens. Maps and
// tables both come in those.
package pytext

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Quotes are the marks round a string, with those that a word processor makes of them.
const Quotes = `"'‘’“”`

// Kind is what a token is.
type Kind int

// The kinds. A Sign is a bracket, a comma, a colon or =. A Word is a name or a number.
const (
	End Kind = iota
	Sign
	Word
	String
	// Unclosed is a string that its line ends in.
	Unclosed
)

// Token is one piece of a text.
type Token struct {
	Kind Kind
	// Text leaves a string's quotes out. It begins at Inside, and the token at At.
	Text       string
	At, Inside int
}

// Is reports whether the token is one of some signs.
func (t Token) Is(signs string) bool { return t.Kind == Sign && strings.Contains(signs, t.Text) }

// Scanner reads a text from some place.
type Scanner struct {
	Text string
	At   int
	// NoComments makes # a letter like any other.
	NoComments bool
}

// Peek returns the next token, and stays where it is.
func (s Scanner) Peek() Token { return s.Next() }

const signs = "[](){},:="

// Next passes spaces and comments, and takes a token.
func (s *Scanner) Next() Token {
	for inComment := false; s.At < len(s.Text); {
		letter, size := utf8.DecodeRuneInString(s.Text[s.At:])
		if inComment = letter == '#' && !s.NoComments || inComment && letter != '\n'; !inComment && !unicode.IsSpace(letter) {
			break
		}
		s.At += size
	}
	t, rest := Token{At: s.At, Inside: s.At}, s.Text[s.At:]
	if rest == "" {
		return t
	}
	if strings.IndexByte(signs, rest[0]) >= 0 {
		t.Kind, t.Text, s.At = Sign, rest[:1], s.At+1
		return t
	}
	end := strings.IndexFunc(rest, func(r rune) bool {
		return unicode.IsSpace(r) || strings.ContainsRune(signs+Quotes, r) || r == '#' && !s.NoComments
	})
	if end < 0 {
		end = len(rest)
	}
	if quote, _ := utf8.DecodeRuneInString(rest[end:]); strings.ContainsRune(Quotes, quote) && (end == 0 || rest[:end] == "b") {
		s.At += end
		return s.quoted(t)
	}
	t.Kind, t.Text, s.At = Word, rest[:end], s.At+end
	return t
}

func (s *Scanner) quoted(t Token) Token {
	if rest := s.Text[s.At:]; strings.HasPrefix(rest, `"""`) || strings.HasPrefix(rest, "'''") {
		t.Text, _, _ = strings.Cut(rest[3:], rest[:3])
		t.Kind, t.Inside, s.At = String, s.At+3, min(len(s.Text), s.At+len(t.Text)+6)
		return t
	}
	opening, size := utf8.DecodeRuneInString(s.Text[s.At:])
	t.Kind, t.Inside = Unclosed, s.At+size
	escaped := false
	for s.At = t.Inside; s.At < len(s.Text) && s.Text[s.At] != '\n'; s.At += size {
		var letter rune
		letter, size = utf8.DecodeRuneInString(s.Text[s.At:])
		if !escaped && (letter == opening || opening > utf8.RuneSelf && strings.ContainsRune(Quotes, letter)) {
			t.Kind, t.Text, s.At = String, s.Text[t.Inside:s.At], s.At+size
			break
		}
		escaped = !escaped && letter == '\\'
	}
	return t
}
