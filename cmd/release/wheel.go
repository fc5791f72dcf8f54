package main

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// wheelTags are Python's names for each platform. The Linux program needs glibc only to load.
var wheelTags = map[string]string{
	"linux-amd64": "manylinux_2_17_x86_64", "linux-arm64": "manylinux_2_17_aarch64",
	"windows-amd64": "win_amd64", "windows-arm64": "win_arm64",
	"darwin-amd64": "macosx_12_0_x86_64", "darwin-arm64": "macosx_12_0_arm64",
}

// pythonVersion writes a release's version as Python wants it: v1.2.0-rc is 1.2.0+rc.
func pythonVersion(version string) string {
	parts := regexp.MustCompile(`^v?(\d+(?:\.\d+)*)?(.*)$`).FindStringSubmatch(version)
	rest := regexp.MustCompile(`[a-z0-9]+`).FindAllString(strings.ToLower(parts[2]), -1)
	return strings.TrimSuffix(cmp.Or(parts[1], "0")+"+"+strings.Join(rest, "."), "+")
}

// wheel packs the Python package with a platform's program and licences, from its archive's files.
func wheel(version, platform string, release map[string][]byte) (name string, data []byte, err error) {
	var settings struct {
		Project struct {
			Description  string
			Python       string `toml:"requires-python"`
			Dependencies []string
		}
	}
	text, err := os.ReadFile("python/pyproject.toml")
	if err = cmp.Or(err, toml.Unmarshal(text, &settings)); err != nil {
		return "", nil, err
	}
	version = pythonVersion(version)
	info, tag, project := "qmaze-"+version+".dist-info/", "py3-none-"+wheelTags[platform], settings.Project
	files := map[string][]byte{
		info + "METADATA": fmt.Appendf(nil, "Metadata-Version: 2.1\nName: qmaze\nVersion: %s\nSummary: %s\nRequires-Python: %s\nRequires-Dist: %s\n",
			version, project.Description, project.Python, strings.Join(project.Dependencies, "\nRequires-Dist: ")),
		info + "WHEEL":            []byte("Wheel-Version: 1.0\nGenerator: qmaze\nRoot-Is-Purelib: false\nTag: " + tag + "\n"),
		info + "entry_points.txt": []byte("[console_scripts]\ngame = qmaze.program:main\n"),
		info + "LICENSES.txt":     release["LICENSES.txt"],
		info + "LICENSE":          release["LICENSE"],
		"qmaze/py.typed":          nil,
	}
	for _, program := range []string{"game", "game.exe"} {
		if content, built := release[program]; built {
			files["qmaze/"+program] = content
		}
	}
	sources, _ := filepath.Glob("python/qmaze/*.py") // the pattern is valid
	for _, path := range sources {
		if files["qmaze/"+filepath.Base(path)], err = os.ReadFile(path); err != nil {
			return "", nil, err
		}
	}
	var record []byte
	for _, path := range slices.Sorted(maps.Keys(files)) {
		sum := sha256.Sum256(files[path])
		record = fmt.Appendf(record, "%s,sha256=%s,%d\n", path, base64.RawURLEncoding.EncodeToString(sum[:]), len(files[path]))
	}
	files[info+"RECORD"] = append(record, info+"RECORD,,\n"...)
	data, err = zipped(".", files)
	return "qmaze-" + version + "-" + tag + ".whl", data, err
}
