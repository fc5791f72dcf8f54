package main

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/pelletier/go-toml/v2"
)

// A wheel is the zip archive that pip installs. Ours holds the Python package, the game
// for one platform, and a .dist-info folder that describes them. The format is at
// https://packaging.python.org/en/latest/specifications/binary-distribution-format/.

// wheelPlatforms holds Python's name for each platform. The Linux program uses glibc only
// to be loaded, so an old version is enough.
var wheelPlatforms = map[string]string{
	"linux-amd64":   "manylinux_2_17_x86_64",
	"linux-arm64":   "manylinux_2_17_aarch64",
	"windows-amd64": "win_amd64",
	"windows-arm64": "win_arm64",
	"darwin-amd64":  "macosx_12_0_x86_64",
	"darwin-arm64":  "macosx_12_0_arm64",
}

// packWheel returns the name and content of a platform's wheel. It takes the program and
// the licences from the files of that platform's archive.
func packWheel(releaseVersion, platform string, archive fileSet) (name string, wheel []byte, err error) {
	version := pythonVersion(releaseVersion)
	tag := "py3-none-" + wheelPlatforms[platform]
	metadata, err := wheelMetadata(version)
	if err != nil {
		return "", nil, err
	}
	files, err := readPythonPackage()
	if err != nil {
		return "", nil, err
	}
	program := programFile(platform)
	files["qmaze/"+program] = archive[program]

	info := "qmaze-" + version + ".dist-info/"
	files[info+"METADATA"] = metadata
	files[info+"WHEEL"] = []byte("Wheel-Version: 1.0\nGenerator: qmaze\nRoot-Is-Purelib: false\nTag: " + tag + "\n")
	files[info+"entry_points.txt"] = []byte("[console_scripts]\ngame = qmaze.program:main\n")
	files[info+"LICENSES.txt"] = archive["LICENSES.txt"]
	files[info+"LICENSE"] = archive["LICENSE"]
	files[info+"RECORD"] = wheelRecord(files, info+"RECORD")

	wheel, err = packZip(".", files)
	return "qmaze-" + version + "-" + tag + ".whl", wheel, err
}

// readPythonPackage reads the package's sources, under the paths that they have in a wheel.
func readPythonPackage() (fileSet, error) {
	// This empty file tells type checkers that the package has type hints.
	files := fileSet{"qmaze/py.typed": nil}
	sources, _ := filepath.Glob("python/qmaze/*.py") // Glob fails only on a malformed pattern
	for _, path := range sources {
		content, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		files["qmaze/"+filepath.Base(path)] = content
	}
	return files, nil
}

// wheelMetadata returns the METADATA file, which repeats what pyproject.toml says.
func wheelMetadata(version string) ([]byte, error) {
	text, err := os.ReadFile("python/pyproject.toml")
	if err != nil {
		return nil, err
	}
	var pyproject struct {
		Project struct {
			Description    string
			RequiresPython string `toml:"requires-python"`
			Dependencies   []string
		}
	}
	if err := toml.Unmarshal(text, &pyproject); err != nil {
		return nil, err
	}
	project := pyproject.Project

	metadata := []byte("Metadata-Version: 2.1\nName: qmaze\n")
	metadata = fmt.Appendf(metadata, "Version: %s\n", version)
	metadata = fmt.Appendf(metadata, "Summary: %s\n", project.Description)
	metadata = fmt.Appendf(metadata, "Requires-Python: %s\n", project.RequiresPython)
	for _, dependency := range project.Dependencies {
		metadata = fmt.Appendf(metadata, "Requires-Dist: %s\n", dependency)
	}
	return metadata, nil
}

// wheelRecord returns the RECORD file, which lists every file with its hash and size. It
// lists itself too, at ownPath, with neither.
func wheelRecord(files fileSet, ownPath string) []byte {
	var record []byte
	for _, path := range slices.Sorted(maps.Keys(files)) {
		sum := sha256.Sum256(files[path])
		hash := base64.RawURLEncoding.EncodeToString(sum[:])
		record = fmt.Appendf(record, "%s,sha256=%s,%d\n", path, hash, len(files[path]))
	}
	return fmt.Appendf(record, "%s,,\n", ownPath)
}
