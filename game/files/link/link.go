// Package link packs a run's starting point into the fragment of a URL, which
// browsers never send to the host.
package link

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

const version = 4

// MaxLength is the longest link, in characters. The largest plain map of random
// tiles needs under half of it.
const MaxLength = 20_000

// Link is everything that fixes a run from its first move.
type Link struct {
	Level levels.Level
	Mode  string
	Plan  training.Plan
	Seed  uint64
	// Present opens it in large type, for a projector.
	Present bool
	// Lesson is a built-in lesson's ID, another's text, or "".
	Lesson string
	// Pair, if set, puts a second bot beside the Plan's.
	Pair *training.Contrast
}

type payload struct {
	Level string `json:"level"`
	Mode  string `json:"mode"`
	training.Plan
	Seed    uint64             `json:"seed,string"`
	Present bool               `json:"present,omitempty"`
	Pair    *training.Contrast `json:"pair,omitempty"`
	Lesson  string             `json:"lesson,omitempty"`
}

// Fragment returns the link from its # on.
func (l Link) Fragment() (string, error) {
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	err := errors.Join(json.NewEncoder(packer).Encode(payload{l.Level.Text(), l.Mode, l.Plan, l.Seed, l.Present, l.Pair, l.Lesson}), packer.Close())
	// The closing letter keeps chat programs from dropping a final - or _.
	fragment := fmt.Sprintf("#qmaze%d.%s.z", version, base64.RawURLEncoding.EncodeToString(packed.Bytes()))
	if len(fragment) > MaxLength-addressRoom {
		return "", ErrTooLong
	}
	return fragment, err
}

// addressRoom is left for what goes before the #.
const addressRoom = 500

// ErrTooLong is the result of a level that no link can hold.
var ErrTooLong = errors.New("this level is too large for a link; share its file instead")

// Is reports whether text looks like a link, whole or not.
func Is(text string) bool {
	return strings.Contains(text, "#qmaze") || regexp.MustCompile(`^#q(m(az?)?)?$`).MatchString(text)
}

// Parse reads a link, or its fragment alone.
func Parse(text string) (Link, error) {
	if len(text) > MaxLength {
		return Link{}, fmt.Errorf("this link is longer than the limit of %d characters", MaxLength)
	}
	cutOff := errors.New("this link is cut off or damaged; ask for it again, and copy all of it")
	// A mail program may have folded it over several lines, and a browser have
	// written the breaks as %20 or %0A.
	text = regexp.MustCompile(`(?i)%(20|0A|0D|09|C2%A0)`).ReplaceAllString(text, "")
	parts := regexp.MustCompile(`#qmaze([1-9]\d{0,8})\.([\w-]*)`).FindStringSubmatch(strings.Join(strings.Fields(text), ""))
	if parts == nil {
		return Link{}, cutOff
	}
	if format, _ := strconv.Atoi(parts[1]); format > version {
		return Link{}, fmt.Errorf("this link was made by a newer version of Q-Maze (format %s; this one reads up to %d)", parts[1], version)
	}
	unpacker, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(parts[2])))
	if err != nil {
		return Link{}, cutOff
	}
	var p payload
	if unpacked, err := levels.ReadText(unpacker, levels.MaxFileSize); err != nil || json.Unmarshal([]byte(unpacked), &p) != nil {
		return Link{}, cutOff
	}
	level, err := levels.Read("level.toml", strings.NewReader(p.Level))
	if err != nil {
		return Link{}, fmt.Errorf("this link's level is wrong: %w", err)
	}
	p.Migrate(world.New(level.Rules))
	if err := p.Check(); err != nil {
		return Link{}, fmt.Errorf("this link's settings are wrong: %w", err)
	}
	if p.Pair != nil {
		if _, err := p.Pair.Plans(p.Plan); err != nil {
			return Link{}, fmt.Errorf("this link's second bot is wrong: %w", err)
		}
	}
	return Link{level, p.Mode, p.Plan, p.Seed, p.Present, p.Lesson, p.Pair}, nil
}
