package arcade

import (
	"embed"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/qmaze/qmaze/internal/must"
	"github.com/qmaze/qmaze/internal/say"
)

// Region is the challenges of one world, which end with its free play. Its words are in English,
// and go through say.Known to be shown.
type Region struct {
	Title, About string
	Challenges   []*Challenge
}

// campaignFiles are the challenges. The file 23-needles-eye.toml is in region 2, is the 3rd there,
// and has the ID headwind.
//
//go:embed campaign/*.toml
var campaignFiles embed.FS

var campaign = sync.OnceValue(readCampaign)

// Campaign returns the challenges by region, in order. Callers must not change them.
func Campaign() []Region { return campaign() }

func readCampaign() []Region {
	regions := []Region{
		{Title: say.Key("Snake"), About: say.Key("A bot knows only what you let it sense.")},
		{Title: say.Key("Flap"), About: say.Key("How little is enough, and how fine is too fine?")},
		{Title: say.Key("Pole"), About: say.Key("Where it is, and where it is going.")},
		{Title: say.Key("Crawler"), About: say.Key("Patience and curiosity, turned into a walk.")},
	}
	// The files are compiled in, so they can be read, and the tests check each of them.
	for _, entry := range must.Get(campaignFiles.ReadDir("campaign")) {
		text := must.Get(campaignFiles.ReadFile(path.Join("campaign", entry.Name())))
		digits, id, _ := strings.Cut(strings.TrimSuffix(entry.Name(), ".toml"), "-")
		region := &regions[digits[0]-'1'] // the first digit counts regions from 1
		region.Challenges = append(region.Challenges, must.Get(readChallenge(id, text)))
	}
	return regions
}

// All returns the challenges in order, the free plays among them.
func All() []*Challenge {
	var all []*Challenge
	for _, region := range Campaign() {
		all = append(all, region.Challenges...)
	}
	return all
}

// Find returns the challenge with an ID, or nil.
func Find(id string) *Challenge {
	for _, c := range All() {
		if c.ID == id {
			return c
		}
	}
	return nil
}

// Next returns the challenge that follows this one, or nil.
func (c *Challenge) Next() *Challenge {
	all := All()
	i := slices.Index(all, c)
	if i < 0 || i == len(all)-1 {
		return nil
	}
	return all[i+1]
}
