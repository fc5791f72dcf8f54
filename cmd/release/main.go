// Command release builds the archives and the Python wheels of a release. Run it from the
// repository's root.
package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/qmaze/qmaze/internal/gobuild"
	"github.com/qmaze/qmaze/web/site"
)

type flags struct {
	Version string   `arg:"" help:"What game --version will print, such as v1.0.0."`
	Out     string   `default:"dist" placeholder:"DIR" help:"Where the archives go."`
	Only    []string `default:"linux-amd64,linux-arm64,windows-amd64,windows-arm64,darwin-amd64,darwin-arm64,site" help:"What to build."`
}

func main() {
	var f flags
	kong.Parse(&f, kong.Name("release")).FatalIfErrorf(f.run())
}

func (f *flags) run() error {
	if !regexp.MustCompile(`^\w[\w.+-]*$`).MatchString(f.Version) {
		return fmt.Errorf("the version %q may hold only letters, digits and . + -", f.Version)
	}
	if err := os.MkdirAll(f.Out, 0o755); err != nil {
		return err
	}
	var sums strings.Builder
	for _, platform := range f.Only {
		files, err := f.files(platform)
		if err != nil {
			return err
		}
		folder := "qmaze-" + f.Version + "-" + platform
		name, pack := folder+".tar.gz", tarGz
		if platform == "site" || strings.HasPrefix(platform, "windows") {
			name, pack = folder+".zip", zipped
		}
		archive, err := pack(folder, files)
		if err == nil {
			err = f.write(name, archive, &sums)
		}
		if err != nil {
			return err
		}
		if wheelTags[platform] == "" {
			continue
		}
		if name, archive, err = wheel(f.Version, platform, files); err != nil {
			return err
		}
		if err := f.write(name, archive, &sums); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(f.Out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}

func (f *flags) write(name string, archive []byte, sums *strings.Builder) error {
	fmt.Fprintf(sums, "%x  %s\n", sha256.Sum256(archive), name)
	fmt.Println(filepath.Join(f.Out, name))
	return os.WriteFile(filepath.Join(f.Out, name), archive, 0o644)
}

// files returns what goes in a platform's archive.
func (f *flags) files(platform string) (files map[string][]byte, err error) {
	if platform == "site" {
		return site.Build()
	}
	target, program := gobuild.Target{Package: "cmd/game"}, "game"
	if target.OS, target.Arch, _ = strings.Cut(platform, "-"); target.OS == "windows" {
		program += ".exe"
	}
	files = map[string][]byte{}
	if files[program], err = target.Compile(f.Version); err != nil {
		return nil, err
	}
	if files["LICENSES.txt"], err = target.Licences(); err != nil {
		return nil, err
	}
	manual, _ := filepath.Glob("docs/*.md") // the patterns are valid
	pictures, _ := filepath.Glob("docs/images/*")
	for _, path := range append(append(manual, pictures...), "README.md", "CHANGELOG.md", "LICENSE") {
		if files[filepath.ToSlash(path)], err = os.ReadFile(path); err != nil {
			return nil, err
		}
	}
	return files, nil
}
