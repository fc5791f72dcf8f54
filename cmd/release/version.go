package main

import (
	"cmp"
	"regexp"
	"strings"
)

var (
	// releaseNumber splits "v1.2.0-rc1" into "1.2.0" and "-rc1".
	releaseNumber = regexp.MustCompile(`^v?(\d+(?:\.\d+)*)?(.*)$`)
	// stageLabel splits "-rc.1-linux" into "rc", "1" and "-linux".
	stageLabel = regexp.MustCompile(`^[-._]?([a-z]*)(?:[-._]?0*(\d+))?(.*)$`)
	// localWord is what Python allows between the dots of a local version.
	localWord = regexp.MustCompile(`[a-z0-9]+`)
)

// pythonStages holds Python's spelling of each stage that it knows. They sort in the order
// .dev, a, b, rc, then the release itself, then .post.
var pythonStages = map[string]string{
	"dev":     ".dev",
	"a":       "a",
	"alpha":   "a",
	"b":       "b",
	"beta":    "b",
	"c":       "rc",
	"rc":      "rc",
	"pre":     "rc",
	"preview": "rc",
	"post":    ".post",
}

// pythonVersion writes a release's version in the form of PEP 440, so that pip puts a
// pre-release before the release that it leads to:
//
//	v1.2.0       1.2.0
//	v1.2.0-rc1   1.2.0rc1
//	v1.2.0-ci    1.2.0.dev0+ci
//
// What follows a + is Python's "local version". That alone would not do for a pre-release,
// because 1.2.0+ci sorts after 1.2.0.
func pythonVersion(version string) string {
	version, build, _ := strings.Cut(strings.ToLower(version), "+")
	parts := releaseNumber.FindStringSubmatch(version)
	number := cmp.Or(parts[1], "0")
	stage, rest := pythonStage(parts[2])

	local := localWord.FindAllString(rest+"."+build, -1)
	if len(local) == 0 {
		return number + stage
	}
	return number + stage + "+" + strings.Join(local, ".")
}

// pythonStage translates the label after a version's number, such as "-rc1". It also returns
// the part of the label that Python has no spelling for.
func pythonStage(label string) (stage, rest string) {
	if label == "" {
		return "", ""
	}
	parts := stageLabel.FindStringSubmatch(label)
	name, known := pythonStages[parts[1]]
	if !known {
		return ".dev0", label // the earliest stage of all
	}
	return name + cmp.Or(parts[2], "0"), parts[3]
}
