package store

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/levels"
)

// A record is a text under a key in the storage. A change is "pending" while it waits in memory
// for Flush to write it, and what is pending is read in preference to what is stored.

// Entry is a level and its bot. They have a record each, but share an ID, and are stored
// and copied together.
type Entry struct {
	Level levels.Level
	// Own is whether the level is the player's, and so is stored. A built-in level is
	// not: only its bot is.
	Own bool
	// Run is the bot, with its Q-table and its history, or nil if there is none.
	Run *training.Run
	// RunText is the text that Run.Save gives, if the caller has made it already. A large
	// bot takes longer than a frame to write out.
	RunText string
}

// entryText is a pending Entry, as the text of its two records.
type entryText struct {
	// Level is here even for a built-in level, in case a conflict calls for a copy of it.
	Level string `json:"level"`
	Own   bool   `json:"own"`
	// Bot is "" to leave the stored bot as it is.
	Bot string `json:"bot"`
}

// LevelIDs lists the player's own levels, oldest first, and then those that came with a
// bot's file that the player opened. It leaves out any that have been removed.
func (s *Store) LevelIDs() []string { return slices.DeleteFunc(s.allLevelIDs(), s.Removed) }

// allLevelIDs lists the stored and the pending levels, removed or not.
func (s *Store) allLevelIDs() []string {
	var pendingIDs []string
	for id, entry := range s.pending.Entries {
		if entry.Own {
			pendingIDs = append(pendingIDs, id)
		}
	}
	return sortedUnique(s.storedIDs(levelKey), pendingIDs)
}

// Level returns one of the player's own levels, which may be unfinished.
func (s *Store) Level(id string) (level levels.Level, ok bool) {
	level, text := s.readLevel(id)
	return level, text != ""
}

// readLevel returns a level, pending or else stored, and its text. The text is "" if
// there is no such level, or it cannot be read.
func (s *Store) readLevel(id string) (levels.Level, string) {
	if pending := s.pending.Entries[id]; pending != nil && pending.Own {
		if level, err := parseLevel(pending.Level, id); err == nil {
			return level, pending.Level
		}
	}
	var level levels.Level
	text, _ := s.read(levelKey(id), func(text string) error {
		var err error
		level, err = parseLevel(text, id)
		return err
	})
	return level, text
}

// parseLevel reads a record as it would a level's file, since a player may have edited it.
func parseLevel(record, id string) (levels.Level, error) {
	text, err := levels.ReadText(strings.NewReader(record), levels.MaxFileSize)
	if err != nil {
		return levels.Level{}, err
	}
	return levels.ParseDraft(text, id)
}

// Open returns the entry under an ID, to work on. It notes what the records hold now, so
// that Flush can tell if another window changes them. An error means that there is a bot
// which cannot be read, and which will not be overwritten.
func (s *Store) Open(id string) (Entry, error) {
	level, levelText := s.readLevel(id)
	entry := Entry{Level: level, Own: levelText != ""}
	parseBot := func(text string) error {
		var err error
		entry.Run, err = training.Load(botKey(id), strings.NewReader(text))
		return err
	}

	pending := s.pending.Entries[id]
	if pending != nil && pending.Bot != "" {
		err := parseBot(pending.Bot)
		return entry, err
	}
	botText, err := s.read(botKey(id), parseBot)
	s.expect(botKey(id), botText)
	// With a change pending, levelText may be that change, and would not show what the storage holds.
	if pending == nil {
		s.expect(levelKey(id), levelText)
	}
	return entry, err
}

// Put replaces the entry under an ID. If it has no Run, the bot that is there stays.
func (s *Store) Put(id string, entry Entry) {
	text := &entryText{Level: entry.Level.Text(), Own: entry.Own, Bot: s.botText(entry)}
	if earlier := s.pending.Entries[id]; earlier != nil && text.Bot == "" {
		text.Bot = earlier.Bot
	}
	s.pending.Entries[id] = text
	if entry.Own {
		s.Restore(id) // another window may have removed it
	}
}

// BotSummary is a few facts about a bot, for a list.
type BotSummary struct {
	// Agent names its learning rule. It is "" if there is no bot.
	Agent    string
	Episodes int
}

// BotSummary returns those facts about the bot under an ID, without loading all of it.
func (s *Store) BotSummary(id string) BotSummary {
	text, _ := s.get(botKey(id)) // one that cannot be read just now counts as missing
	if pending := s.pending.Entries[id]; pending != nil && pending.Bot != "" {
		text = pending.Bot
	}
	return BotSummary{Agent: gjson.Get(text, "agent").String(), Episodes: int(gjson.Get(text, "history.games").Int())}
}

// botText returns an entry's bot as text, or "" if it has none or it cannot be saved.
func (s *Store) botText(entry Entry) string {
	if entry.RunText != "" {
		return entry.RunText
	}
	if entry.Run == nil {
		return ""
	}
	text, err := entry.Run.Save()
	if err != nil {
		s.notify(say.Text("This bot cannot be saved (%v).", err))
		return ""
	}
	return string(text)
}

// migrateVisitorBots upgrades what early releases stored of a "visitor", a bot that was opened from
// a file: the bot alone. Each gets a record of its level too, and so appears on the list of levels.
func (s *Store) migrateVisitorBots() {
	for _, id := range s.storedIDs(botKey) {
		if !strings.HasPrefix(id, visitorPrefix) || slices.Contains(s.allLevelIDs(), id) {
			continue
		}
		entry, err := s.Open(id)
		if err == nil && entry.Run != nil {
			s.Put(id, Entry{Level: entry.Run.Level, Own: true})
		}
	}
}
