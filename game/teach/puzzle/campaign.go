package puzzle

import (
	"embed"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/qmaze/qmaze/internal/say"
)

// The campaign is the built-in puzzles, in the order in which they are played.

// Region is a group of the campaign's puzzles that share a theme. Players know it as
// a world. Its words are in English, and go through say.Known to be shown.
type Region struct {
	Title string
	// About says in a sentence what its puzzles teach.
	About   string
	Puzzles []*Puzzle
}

// campaignFiles are the built-in puzzles. The file 23-the-cookie-jar.toml is in region
// 2, is the 3rd there, and has the ID the-cookie-jar.
//
//go:embed campaign/*.toml
var campaignFiles embed.FS

// Campaign returns the built-in puzzles by region, in order. Callers must not change them.
var Campaign = sync.OnceValue(readCampaign)

func readCampaign() []Region {
	regions := []Region{
		{Title: say.Key("The Yard"), About: say.Key("A bot takes the first prize that it trips over.")},
		{Title: say.Key("The Orchard"), About: say.Key("It does what you pay for, not what you mean.")},
		{Title: say.Key("The Glacier"), About: say.Key("Patience, nerve and a good example.")},
		{Title: say.Key("The Castle"), About: say.Key("Keys, moving walls and two kinds of bot.")},
	}
	// The files are compiled in, so they can be read, and the tests check each of them.
	entries, _ := campaignFiles.ReadDir("campaign")
	for _, entry := range entries {
		text, _ := campaignFiles.ReadFile(path.Join("campaign", entry.Name()))
		p, err := decode(string(text))
		if err != nil {
			panic(err)
		}
		digits, id, _ := strings.Cut(strings.TrimSuffix(entry.Name(), ".toml"), "-")
		p.ID = id
		region := &regions[digits[0]-'1'] // the first digit counts regions from 1
		region.Puzzles = append(region.Puzzles, p)
	}
	return regions
}

// All returns the campaign's puzzles in order.
func All() []*Puzzle {
	var all []*Puzzle
	for _, region := range Campaign() {
		all = append(all, region.Puzzles...)
	}
	return all
}

// Named returns the campaign's puzzle with an ID, or nil.
func Named(id string) *Puzzle {
	for _, p := range All() {
		if p.ID == id {
			return p
		}
	}
	return nil
}

// Number returns a puzzle's place in the campaign, from 1. It is 0 for any other puzzle.
func (p *Puzzle) Number() int { return slices.Index(All(), p) + 1 }

// Next returns the puzzle that follows this one in the campaign, or nil.
func (p *Puzzle) Next() *Puzzle {
	all := All()
	i := slices.Index(all, p)
	if i < 0 || i == len(all)-1 {
		return nil
	}
	return all[i+1]
}
