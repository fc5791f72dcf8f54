package atomicfile

import (
	"fmt"
	"io/fs"
	"os"
	"testing"
)

func TestARenameIsTriedAgainOnlyWithPatienceAndItsErrorNamesTheRealFile(t *testing.T) {
	for patient, want := range map[bool]string{true: "<nil>", false: "replace bot.json: permission denied"} {
		refusals := 3
		err := replace(func(from, to string) error {
			if refusals--; refusals < 0 {
				return nil
			}
			return &os.LinkError{Op: "replace", Old: from, New: to, Err: fs.ErrPermission}
		}, ".hidden", "bot.json", patient)
		if fmt.Sprint(err) != want {
			t.Errorf("patient %v: %v", patient, err)
		}
	}
}
