package arcade

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/pelletier/go-toml/v2"

	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// mostRows is the largest table of a challenge that states no other limit. A table is made in one
// go, and one of this size takes a small part of a frame. A crowd's tables then fit in 64 MB.
const mostRows = 20_000

// challengeFile is a [Challenge] as its file has it.
type challengeFile struct {
	Title  string  `toml:"title"`
	Brief  string  `toml:"brief"`
	Hint   string  `toml:"hint"`
	Moral  string  `toml:"moral"`
	Free   bool    `toml:"free"`
	Record float64 `toml:"record"`

	// World names a built-in level. Options and MaxSteps give it another form.
	World    string        `toml:"world"`
	Options  world.Options `toml:"options"`
	MaxSteps int           `toml:"max_steps"`
	// Bot has α, γ and ε, unless they are on dials.
	Bot map[string]float64 `toml:"bot"`

	Senses   []string `toml:"senses"`
	Bins     []int    `toml:"bins"`
	Moves    []int    `toml:"moves"`
	Dials    []Dial   `toml:"dials"`
	MostRows int      `toml:"most_rows"`

	Goals   [3]goalFile `toml:"goals"`
	Opening Design      `toml:"opening"`
	Answer  Design      `toml:"answer"`
}

// goalFile is a [Goal], written with one of these keys.
type goalFile struct {
	Score float64 `toml:"score"`
	Rows  float64 `toml:"rows"`
	Moves float64 `toml:"moves"`
}

func (g goalFile) goal() Goal {
	switch {
	case g.Rows > 0:
		return Goal{Kind: RowsAtMost, Limit: g.Rows}
	case g.Moves > 0:
		return Goal{Kind: MovesAtMost, Limit: g.Moves}
	default:
		return Goal{Kind: ScoreAtLeast, Limit: g.Score}
	}
}

func readChallenge(id string, text []byte) (*Challenge, error) {
	var file challengeFile
	err := toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(&file)
	if err != nil {
		return nil, fmt.Errorf("challenge %s: %w", id, err)
	}
	level, found := levels.Builtin(file.World)
	if !found {
		return nil, fmt.Errorf("challenge %s: there is no level %q", id, file.World)
	}
	level.Name = file.Title
	level.Hint = file.Brief
	level.Options = file.Options
	level.MaxSteps = cmp.Or(file.MaxSteps, level.MaxSteps)
	level.Senses = file.Opening.Senses
	level.Bot = levels.Recipe{Agent: "q", Values: map[string]float64{"initial": 0}}
	maps.Copy(level.Bot.Values, file.Bot)

	c := &Challenge{
		ID:        id,
		Title:     file.Title,
		Brief:     file.Brief,
		Hint:      file.Hint,
		Moral:     file.Moral,
		Level:     level,
		Free:      file.Free,
		Record:    file.Record,
		BinStops:  file.Bins,
		MoveStops: file.Moves,
		Dials:     file.Dials,
		MostRows:  cmp.Or(file.MostRows, mostRows),
		Opening:   file.Opening,
		Answer:    file.Answer,
	}
	for i, goal := range file.Goals {
		c.Goals[i] = goal.goal()
	}
	all := level.SenseList()
	for _, name := range file.Senses {
		index := slices.IndexFunc(all, func(sense world.Sense) bool { return sense.Name == name })
		if index < 0 {
			return nil, fmt.Errorf("challenge %s: its world has no sense %q", id, name)
		}
		c.Senses = append(c.Senses, all[index])
	}
	return c, nil
}
