package host

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/adrg/xdg"

	"github.com/qmaze/qmaze/internal/testkit"
)

func TestADownloadIsAnOrdinaryNewFileInTheLocalisedFolder(t *testing.T) {
	home := t.TempDir()
	folder := filepath.Join(home, "Téléchargements")
	settings := []byte(`XDG_DOWNLOAD_DIR="$HOME/Téléchargements"`)
	if err := errors.Join(os.Mkdir(folder, 0o700), os.WriteFile(filepath.Join(home, "user-dirs.dirs"), settings, 0o600)); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(xdg.Reload)
	t.Setenv("HOME", home)
	t.Setenv("XDG_CONFIG_HOME", home)
	t.Setenv("XDG_DOWNLOAD_DIR", "")
	xdg.Reload()
	defer syscall.Umask(syscall.Umask(0o002))

	for _, text := range []string{"first", "second"} {
		testkit.Must(New("").Save("bot.json", []byte(text)))
	}
	for name, want := range map[string]string{"bot.json": "first", "bot-2.json": "second"} {
		path := filepath.Join(folder, name)
		text, mode := string(testkit.Must(os.ReadFile(path))), testkit.Must(os.Stat(path)).Mode()
		if text != want || mode != 0o664 {
			t.Errorf("%s holds %q, with mode %v", name, text, mode)
		}
	}
}
