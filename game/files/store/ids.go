package store

import (
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"strings"
	"time"
)

// An ID ties together all that is stored about one level: its text, its bot, its stars and so
// on. A built-in level's ID is its name. The player's own levels have IDs from NewID, and files
// from elsewhere, which the player has opened, have them from OpenedID.

const (
	// openedPrefix begins the ID of a file that came from elsewhere.
	openedPrefix = "opened-"
	// visitorPrefix did the same in early releases. Such IDs are read, but no longer made.
	visitorPrefix = "visitor-"
)

// NewID returns an ID that no level has. It begins with the time, so that levels sort
// oldest first, and ends with random letters, so that two windows never make the same ID.
func NewID() string {
	const randomLetters = 6
	return fmt.Sprintf("%d-%s", time.Now().UnixMilli(), strings.ToLower(rand.Text()[:randomLetters]))
}

// OpenedID returns the ID for a file from elsewhere, such as a friend's bot. It is a
// hash of the file, so opening the same one again makes no second copy.
func OpenedID(file []byte) string {
	const hashBytes = 10 // short to read, and still never the same by chance
	hash := sha256.Sum256(file)
	return fmt.Sprintf("%s%x", openedPrefix, hash[:hashBytes])
}

// IsOpened reports whether an ID is that of a file from elsewhere.
func IsOpened(id string) bool {
	return strings.HasPrefix(id, openedPrefix) || strings.HasPrefix(id, visitorPrefix)
}
