//go:build !js

package cli

import (
	"fmt"
	"math"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/qmaze/qmaze/game/teach/compare"
	"github.com/qmaze/qmaze/internal/words"
)

// The types here are values of the flags of `game compare`. The library kong, which parses the
// command line, calls their Decode methods.

// botSpec is one value of compare's --bot: an agent, and settings that only it gets.
// Its parts are joined by colons, as in q:initial=5:epsilon=0,0.1:name=optimist.
type botSpec struct {
	agent string
	// name, unless it is empty, is shown in place of the agent's.
	name string
	// settings are lists of values, by the name of their parameter.
	settings map[string]numberList
}

// Decode is called by kong each time that the flag is given.
func (b *botSpec) Decode(ctx *kong.DecodeContext) error {
	var text string
	if err := ctx.Scan.PopValueInto("bot", &text); err != nil {
		return err
	}
	parts := strings.Split(text, ":")
	b.agent = strings.TrimSpace(parts[0])
	if b.agent == "" || strings.Contains(b.agent, "=") {
		return fmt.Errorf("%.60q must be an agent and then its settings, joined by colons, as in q:initial=5:epsilon=0", text)
	}
	b.settings = map[string]numberList{}
	for _, part := range parts[1:] {
		if err := b.readPart(part); err != nil {
			return fmt.Errorf("in %.60q, %w", text, err)
		}
	}
	return nil
}

// readPart reads one part after the agent, such as alpha=0.1,0.5.
func (b *botSpec) readPart(part string) error {
	key, value, hasValue := strings.Cut(part, "=")
	key = strings.TrimSpace(key)
	if !hasValue {
		return fmt.Errorf("%.40q needs a value, as in alpha=0.1", key)
	}
	if key == "name" {
		b.name = words.OneLine(value)
		return nil
	}
	parameter, known := parameterOfFlag(key)
	if !known {
		return fmt.Errorf("%.40q is no setting; use the name of its flag, such as alpha or epsilon-decay", key)
	}
	values, err := parseNumberList(value)
	if err != nil {
		return err
	}
	b.settings[parameter.Name] = append(b.settings[parameter.Name], values...)
	return nil
}

// maxLineHeight is beyond any score, and small enough that an axis can be drawn up to it.
const maxLineHeight = 1e100

// referenceLine is one value of compare's --line: a name and a height, as in optimal=-13.
type referenceLine compare.ReferenceLine

// Decode is called by kong each time that the flag is given.
func (l *referenceLine) Decode(ctx *kong.DecodeContext) error {
	var text string
	if err := ctx.Scan.PopValueInto("line", &text); err != nil {
		return err
	}
	equals := strings.LastIndex(text, "=") // the name may hold one too
	hasName := equals > 0
	if !hasName {
		return fmt.Errorf("%.60q must be a name and a height, as in optimal=-13", text)
	}
	heightText := text[equals+1:]
	height, err := words.ParseNumber(heightText)
	if err != nil || math.IsNaN(height) || math.Abs(height) > maxLineHeight {
		return fmt.Errorf("%.40q is not a number that can be plotted", heightText)
	}
	l.Name = words.OneLine(text[:equals])
	l.Value = height
	return nil
}
