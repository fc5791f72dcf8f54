package atomicfile

import (
	"fmt"
	"io/fs"
	"os"
	"testing"
)

func TestARenameIsTriedAgainOnlyIfAskedAndItsErrorNamesTheRealFile(t *testing.T) {
	for retry, want := range map[bool]string{true: "<nil>", false: "replace bot.json: permission denied"} {
		refusals := 3
		err := replace(func(from, to string) error {
			refusals--
			if refusals < 0 {
				return nil
			}
			return &os.LinkError{Op: "replace", Old: from, New: to, Err: fs.ErrPermission}
		}, ".hidden", "bot.json", retry)
		if fmt.Sprint(err) != want {
			t.Errorf("retry %v: %v", retry, err)
		}
	}
}
