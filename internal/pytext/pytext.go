// Package pytext cuts text into tokens. It reads Python source, JSON and what Python
// prints, which are the forms in which people paste their maps and tables.
package pytext

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Quotes are the marks round a string, and the curly ones that a word processor puts in
// their place.
const Quotes = `"'‘’“”`

// signs are the characters that are each a token of the kind Sign.
const signs = "[](){},:="

// Kind is what sort of token a Token is.
type Kind int

const (
	// End follows the last token of the text.
	End Kind = iota
	// Sign is a bracket, a comma, a colon or =.
	Sign
	// Word is any other run of characters with no space, such as a name or a number.
	Word
	// String is text in quotes.
	String
	// Unclosed is a string whose line ends before its closing quote.
	Unclosed
)

// Token is one piece of a text.
type Token struct {
	Kind Kind
	// Text is the token as written, but without a string's quotes. Escapes are left as
	// they are. It is "" for End and Unclosed.
	Text string
	// At is the byte offset at which the token begins.
	At int
	// Inside is the offset at which Text begins: past a string's opening quote.
	Inside int
}

// Is reports whether the token is one of the given signs: Is("[(") is true of either opening
// bracket.
func (t Token) Is(signs string) bool { return t.Kind == Sign && strings.Contains(signs, t.Text) }

// Scanner reads the tokens of a text. A copy of one reads on independently.
type Scanner struct {
	Text string
	// At is the byte offset of the next character to read.
	At int
	// NoComments makes # an ordinary character, for maps that draw their walls with it.
	NoComments bool
}

// Peek returns the next token, and stays where it is.
func (s Scanner) Peek() Token {
	return s.Next() // s is a copy
}

// Next skips any spaces and comments, and takes the token that follows.
func (s *Scanner) Next() Token {
	s.skipSpacesAndComments()
	start := s.At
	rest := s.Text[start:]
	if rest == "" {
		return Token{Kind: End, At: start, Inside: start}
	}
	if strings.IndexByte(signs, rest[0]) >= 0 {
		s.At++
		return Token{Kind: Sign, Text: rest[:1], At: start, Inside: start}
	}

	word := rest
	if end := strings.IndexFunc(rest, s.endsWord); end >= 0 {
		word = rest[:end]
	}
	s.At += len(word)
	following, _ := utf8.DecodeRuneInString(s.Text[s.At:])
	// A string begins with a quote, or with the b of Python's bytes: b'S'.
	if isQuote(following) && (word == "" || word == "b") {
		return s.takeString(start)
	}
	return Token{Kind: Word, Text: word, At: start, Inside: start}
}

func isQuote(char rune) bool { return strings.ContainsRune(Quotes, char) }

func (s *Scanner) beginsComment(char rune) bool { return char == '#' && !s.NoComments }

func (s *Scanner) endsWord(char rune) bool {
	return unicode.IsSpace(char) || strings.ContainsRune(signs+Quotes, char) || s.beginsComment(char)
}

func (s *Scanner) skipSpacesAndComments() {
	for s.At < len(s.Text) {
		char, size := utf8.DecodeRuneInString(s.Text[s.At:])
		switch {
		case s.beginsComment(char):
			comment, _, _ := strings.Cut(s.Text[s.At:], "\n")
			s.At += len(comment)
		case unicode.IsSpace(char):
			s.At += size
		default:
			return
		}
	}
}

// takeString takes a string whose opening quote is next, as a token that begins at start.
func (s *Scanner) takeString(start int) Token {
	rest := s.Text[s.At:]
	if strings.HasPrefix(rest, `"""`) || strings.HasPrefix(rest, "'''") {
		return s.takeTripleQuoted(start)
	}
	opening, size := utf8.DecodeRuneInString(rest)
	// Curly quotes come in left and right, often mismatched, so any quote closes one.
	isCurly := opening > utf8.RuneSelf // the straight ones are ASCII
	s.At += size
	inside := s.At

	escaped := false
	for s.At < len(s.Text) && s.Text[s.At] != '\n' {
		end := s.At
		char, size := utf8.DecodeRuneInString(s.Text[s.At:])
		s.At += size
		closes := char == opening || (isCurly && isQuote(char))
		if closes && !escaped {
			return Token{Kind: String, Text: s.Text[inside:end], At: start, Inside: inside}
		}
		escaped = char == '\\' && !escaped
	}
	return Token{Kind: Unclosed, At: start, Inside: inside}
}

// takeTripleQuoted takes a string that may have many lines. If it is never closed, it
// runs to the end of the text.
func (s *Scanner) takeTripleQuoted(start int) Token {
	quotes := s.Text[s.At : s.At+len(`"""`)]
	inside := s.At + len(quotes)
	text, after, _ := strings.Cut(s.Text[inside:], quotes)
	s.At = len(s.Text) - len(after)
	return Token{Kind: String, Text: text, At: start, Inside: inside}
}
