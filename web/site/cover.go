package site

import (
	"encoding/json"
	"strings"

	"github.com/qmaze/qmaze/internal/say"
)

// cover is what a site says of itself: in its tab, while it loads, and on a phone's home screen.
type cover struct{ name, about string }

var gameCover = cover{
	name:  "Q-Maze",
	about: say.Key("Cross a maze or a frozen lake, then watch a Q-learning bot learn it, with every number in plain sight."),
}

// programCover is the cover of a user's own program, whatever its world.
func programCover(name string) cover {
	return cover{name: name, about: say.Key("Play a game, then watch a bot learn it, with every number in plain sight.")}
}

// fillIn puts the cover's words in a file's gaps. escape makes them plain text in that kind of file.
func (c cover) fillIn(file []byte, escape func(string) string) []byte {
	gaps := strings.NewReplacer("@NAME@", escape(c.name), "@ABOUT@", escape(c.about))
	return []byte(gaps.Replace(string(file)))
}

// escapeJSON returns a text as it must stand between JSON's quotes.
func escapeJSON(text string) string {
	quoted, _ := json.Marshal(text) // any string can be written
	return string(quoted[1 : len(quoted)-1])
}
