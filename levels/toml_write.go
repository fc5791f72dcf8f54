package levels

import (
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/qmaze/qmaze/levels/rulesfile"
	"github.com/qmaze/qmaze/levels/world"
)

// rewardsTable matches the whole [rewards] table in what the encoder writes.
var rewardsTable = regexp.MustCompile(`\n\[rewards\]\n(?:.+\n)+`)

// Text returns the level as a .toml file or, if it came from a file of rules (JSON that lists
// every outcome), as one of those.
func (l Level) Text() string {
	if rulesfile.WereRead(l.Rules) {
		text, err := rulesfile.Write(l.Name, l.Rules)
		if err != nil {
			panic(err) // rules that were read from a file are within that format's limits
		}
		return string(text)
	}
	encoded, err := toml.Marshal(l.toFile())
	if err != nil {
		panic(err) // every field is of a type that TOML has
	}
	if !l.HasMap() {
		// Such a world's rewards are fixed, and a table of zeros would mislead.
		return rewardsTable.ReplaceAllString(string(encoded), "")
	}
	// The encoder puts a needless [tiles] line before the first [tiles.x].
	return strings.Replace(string(encoded), "\n[tiles]\n[", "\n[", 1)
}

func (l Level) toFile() levelFile {
	file := levelFile{
		Name:        l.Name,
		Hint:        l.Hint,
		World:       l.Mechanics.ID(),
		Theme:       l.Theme,
		Fog:         l.Fog,
		SuccessRate: l.SuccessRate,
		Wind:        l.Wind,
		Rewards:     l.Rewards,
		Tiles:       newTileTables(l.Legend),
		Bot:         newBotTable(l.Bot),
	}
	if file.World == "" { // a map of tiles, the one kind of world with no ID
		file.Map = l.MapText()
		file.Endless = l.Endless
	} else {
		file.Partner = l.Partner
	}
	if l.HasSenses() {
		file.Options = newOptionsTable(l.Options)
	}
	if l.HasSenses() && !l.sensesAsAdded() {
		file.Senses = l.Senses.String()
	}
	if l.MaxSteps > 0 { // 0 means that no limit is stated
		file.MaxSteps = &l.MaxSteps
	}
	for _, change := range l.Changes {
		file.Changes = append(file.Changes, changeTable{AfterMoves: change.AfterMoves, Map: l.gridText(change.Grid)})
	}
	return file
}

// MapText returns the level's first map alone. That can be read back as a file by itself,
// unless the level defines letters of its own, such as coins and doors.
func (l Level) MapText() string { return l.gridText(l.Grid) }

// gridText writes a map. On ice it writes the floor as F, as Gymnasium does.
func (l Level) gridText(grid world.Grid) string {
	if l.Theme == ThemeIce {
		return strings.ReplaceAll(grid.String(), string(world.Floor), "F")
	}
	return grid.String()
}
