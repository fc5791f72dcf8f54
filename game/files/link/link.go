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

	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

const version = 4

// MaxLength is the longest link, in characters. The largest plain map of random
// tiles needs under half of it.
const MaxLength = 20_000

// Link is a scene, and everything that fixes its bot's run from the first move.
type Link struct {
	Level levels.Level
	Plan  training.Plan
	Seed  uint64
	scene.Scene
}

type payload struct {
	Level string `json:"level"`
	training.Plan
	Seed uint64 `json:"seed,string"`
	scene.Scene
	// Pair is format 3's, which is read as a Trial.
	Pair *training.Contrast `json:"pair,omitempty"`
}

// Fragment returns the link from its # on.
func (l Link) Fragment() (string, error) {
	var packed bytes.Buffer
	packer := zlib.NewWriter(&packed)
	err := errors.Join(json.NewEncoder(packer).Encode(payload{l.Level.Text(), l.Plan, l.Seed, l.Scene, nil}), packer.Close())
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
	level, err := levels.FromText(p.Level)
	if err != nil {
		return Link{}, fmt.Errorf("this link's level is wrong: %w", err)
	}
	p.Migrate(world.New(level.Rules))
	if err := p.Check(); err != nil {
		return Link{}, fmt.Errorf("this link's settings are wrong: %w", err)
	}
	if p.Pair != nil {
		p.Experiment = &scene.Experiment{Plan: p.Plan, Seed: p.Seed, Size: 1, Pair: p.Pair, SuccessRate: level.SuccessRate}
		p.Experiment.PlayedEpisodes = p.Experiment.Length()
	}
	if p.Experiment != nil {
		if err := p.Experiment.Check(); err != nil {
			return Link{}, fmt.Errorf("this link cannot be opened: %w", err)
		}
	}
	p.Past = "" // it is each player's own
	return Link{level, p.Plan, p.Seed, p.Scene}, nil
}
