// Command release builds the archives and the Python wheels of a release. Run it from the
// repository's root.
package main

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/qmaze/qmaze/internal/gobuild"
	"github.com/qmaze/qmaze/web/site"
)

const (
	// programName is the game's file name, to which Windows adds .exe.
	programName = "game"
	// sitePlatform stands for the browser build in a list of platforms.
	sitePlatform = "site"
)

// safeVersion matches a version that can go in a file's name.
var safeVersion = regexp.MustCompile(`^\w[\w.+-]*$`)

// release is the command's flags, and what it has written so far.
type release struct {
	Version string   `arg:"" help:"What game --version will print, such as v1.0.0."`
	Out     string   `default:"dist" placeholder:"DIR" help:"Where the archives go."`
	Only    []string `default:"linux-amd64,linux-arm64,windows-amd64,windows-arm64,darwin-amd64,darwin-arm64,site" help:"What to build."`

	// checksums has a line for each file written, in the form that sha256sum checks.
	checksums []byte
}

func main() {
	var r release
	command := kong.Parse(&r, kong.Name("release"))
	command.FatalIfErrorf(r.build())
}

func (r *release) build() error {
	if !safeVersion.MatchString(r.Version) {
		return fmt.Errorf("the version %q may hold only letters, digits and . + -", r.Version)
	}
	if err := os.MkdirAll(r.Out, 0o755); err != nil {
		return err
	}
	for _, platform := range r.Only {
		if err := r.buildPlatform(platform); err != nil {
			return err
		}
	}
	return os.WriteFile(filepath.Join(r.Out, "SHA256SUMS"), r.checksums, 0o644)
}

// buildPlatform writes the archive for a platform such as "linux-amd64", and its wheel if
// it has one.
func (r *release) buildPlatform(platform string) error {
	files, err := r.filesFor(platform)
	if err != nil {
		return err
	}
	if err := r.writeArchive(platform, files); err != nil {
		return err
	}
	if _, hasWheel := wheelPlatforms[platform]; !hasWheel {
		return nil
	}
	name, wheel, err := packWheel(r.Version, platform, files)
	if err != nil {
		return err
	}
	return r.write(name, wheel)
}

func (r *release) writeArchive(platform string, files fileSet) error {
	folder := "qmaze-" + r.Version + "-" + platform
	ending := ".tar.gz"
	pack := packTarGz
	if platform == sitePlatform || strings.HasPrefix(platform, "windows") {
		ending = ".zip"
		pack = packZip
	}
	archive, err := pack(folder, files)
	if err != nil {
		return err
	}
	return r.write(folder+ending, archive)
}

// write puts a file in the output folder, prints its path, and notes its checksum.
func (r *release) write(name string, content []byte) error {
	r.checksums = fmt.Appendf(r.checksums, "%x  %s\n", sha256.Sum256(content), name)
	path := filepath.Join(r.Out, name)
	fmt.Println(path)
	return os.WriteFile(path, content, 0o644)
}

// filesFor builds what goes in a platform's archive: the site, or else the program with its
// licences and manual.
func (r *release) filesFor(platform string) (fileSet, error) {
	if platform == sitePlatform {
		files, err := site.Build()
		return fileSet(files), err
	}
	system, processor, _ := strings.Cut(platform, "-")
	target := gobuild.Target{Package: "cmd/game", OS: system, Arch: processor}
	program, err := target.Compile(r.Version)
	if err != nil {
		return nil, err
	}
	licences, err := target.Licences()
	if err != nil {
		return nil, err
	}
	files, err := readManual()
	if err != nil {
		return nil, err
	}
	files[programFile(platform)] = program
	files["LICENSES.txt"] = licences
	return files, nil
}

// programFile returns the name of the game's file on a platform.
func programFile(platform string) string {
	if strings.HasPrefix(platform, "windows") {
		return programName + ".exe"
	}
	return programName
}

// readManual reads the documents that are shipped beside the program.
func readManual() (fileSet, error) {
	// Glob fails only on a malformed pattern.
	pages, _ := filepath.Glob("docs/*.md")
	referenceAndPictures, _ := filepath.Glob("docs/*/*")
	files := fileSet{}
	for _, path := range slices.Concat(pages, referenceAndPictures, []string{"README.md", "CHANGELOG.md", "LICENSE"}) {
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files[filepath.ToSlash(path)] = content
	}
	return files, nil
}
