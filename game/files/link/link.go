// Package link lets a player share a level and a bot as a URL. They are packed into its
// fragment, the part from the # on, which browsers never send to the server. One looks like
//
//	#qmaze5.DATA.z
//
// where 5 is the version of the format, and DATA is JSON, compressed with zlib and
// written in base64.
package link

import (
	"bytes"
	"cmp"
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
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// version is the format that is written. Every earlier one can still be read.
const version = 5

// MaxLength is the longest link, in characters. The largest plain map of random
// tiles needs under half of it.
const MaxLength = 20_000

// addressRoom is how many of those characters are left for what goes before the #.
const addressRoom = 500

// ErrTooLong is the result of a level that no link can hold.
var ErrTooLong = errors.New(say.Key("this level is too large for a link; share its file instead"))

var errDamaged = errors.New(say.Key("this link is cut off or damaged; ask for it again, and copy all of it"))

// Link is what is on screen, and all that is needed to train its bot again from the first
// step. It holds no Q-table: the same level, plan and seed give the same one.
type Link struct {
	Level levels.Level
	// Plan is the bot's agent and all of its settings.
	Plan training.Plan
	Seed uint64
	scene.Scene
}

// payload is the JSON inside a link.
type payload struct {
	// Level is the text of the level's file.
	Level string `json:"level"`
	training.Plan
	Seed uint64 `json:"seed,string"`
	scene.Scene
	// Pair is how format 3 asked for a second bot beside the first, and says in which setting
	// it differs. Later formats use Scene.Experiment.
	Pair *training.Contrast `json:"pair,omitempty"`
}

// Fragment returns the link from its # on.
func (l Link) Fragment() (string, error) {
	data, err := pack(payload{Level: l.Level.Text(), Plan: l.Plan, Seed: l.Seed, Scene: l.Shareable()})
	if err != nil {
		return "", err
	}
	// The closing letter keeps chat programs from dropping a final - or _.
	fragment := fmt.Sprintf("#qmaze%d.%s.z", version, data)
	if len(fragment) > MaxLength-addressRoom {
		return "", ErrTooLong
	}
	return fragment, nil
}

// pack returns a payload as a fragment's DATA.
func pack(p payload) (string, error) {
	var compressed bytes.Buffer
	compressor := zlib.NewWriter(&compressed)
	if err := json.NewEncoder(compressor).Encode(p); err != nil {
		return "", err
	}
	if err := compressor.Close(); err != nil {
		return "", err
	}
	return base64.RawURLEncoding.EncodeToString(compressed.Bytes()), nil
}

// unpack undoes pack. It stops at the size of a level's file, however far the data expands.
func unpack(data string) (payload, error) {
	compressed := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(data))
	decompressor, err := zlib.NewReader(compressed)
	if err != nil {
		return payload{}, err
	}
	text, err := levels.ReadText(decompressor, levels.MaxFileSize)
	if err != nil {
		return payload{}, err
	}
	var p payload
	err = json.Unmarshal([]byte(text), &p)
	return p, err
}

var (
	// fragmentPattern captures a fragment's version and its DATA.
	fragmentPattern = regexp.MustCompile(`#qmaze([1-9]\d{0,8})\.([\w-]*)`)
	// stubPattern matches a fragment that was cut off inside the word "qmaze".
	stubPattern = regexp.MustCompile(`^#q(m(az?)?)?$`)
	// escapedSpacePattern matches a space, a line break or a tab as a URL writes it.
	escapedSpacePattern = regexp.MustCompile(`(?i)%(20|0A|0D|09|C2%A0)`)
)

// Is reports whether text looks like a link, whole or not.
func Is(text string) bool {
	return strings.Contains(text, "#qmaze") || stubPattern.MatchString(text)
}

// Parse reads a link, or its fragment alone.
func Parse(text string) (Link, error) {
	if len(text) > MaxLength {
		return Link{}, fmt.Errorf("this link is longer than the limit of %d characters", MaxLength)
	}
	match := fragmentPattern.FindStringSubmatch(withoutSpaces(text))
	if match == nil {
		return Link{}, errDamaged
	}
	format, _ := strconv.Atoi(match[1]) // the pattern allows only a few digits
	if format > version {
		return Link{}, fmt.Errorf("this link was made by a newer version of Q-Maze (format %d; this one reads up to %d)", format, version)
	}
	p, err := unpack(match[2])
	if err != nil {
		return Link{}, errDamaged // the cause would mean nothing to a player
	}
	return p.toLink()
}

// withoutSpaces mends a link that a mail program has folded over several lines. A
// browser may since have written those breaks as %20 or %0A.
func withoutSpaces(text string) string {
	text = escapedSpacePattern.ReplaceAllString(text, "")
	return strings.Join(strings.Fields(text), "")
}

// toLink brings a payload of any format up to date, and checks that it can be played.
func (p payload) toLink() (Link, error) {
	level, err := levels.FromText(p.Level)
	if err != nil {
		return Link{}, fmt.Errorf("this link's level is wrong: %w", err)
	}
	link := Link{Level: level, Plan: p.Plan, Seed: p.Seed, Scene: p.Scene}
	link.Plan.Migrate(world.New(level.Rules)) // an old link lacks settings that came later
	if err := link.Plan.Check(); err != nil {
		return Link{}, fmt.Errorf("this link's settings are wrong: %w", err)
	}
	if p.Pair != nil {
		// The two bots become an experiment whose Size is one seed.
		pair := &scene.Experiment{Plan: link.Plan, Seed: p.Seed, Size: 1, Pair: p.Pair, SuccessRate: level.SuccessRate}
		pair.PlayedEpisodes = pair.Length() // it opens on the finished run
		link.Experiment = pair
	}
	link.Scene = link.Shareable()
	link.Migrate()
	// Up to format 4, only the link's level and bot said these.
	if plan := link.Planning; plan != nil {
		plan.Partner = cmp.Or(plan.Partner, level.Partner)
		plan.Seed = cmp.Or(plan.Seed, &p.Seed)
	}
	if link.Experiment != nil {
		link.Experiment.Partner = cmp.Or(link.Experiment.Partner, level.Partner)
		if err := link.Experiment.Check(); err != nil {
			return Link{}, fmt.Errorf("this link cannot be opened: %w", err)
		}
	}
	return link, nil
}
