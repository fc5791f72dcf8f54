package internal_test

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
)

var (
	fencedCode  = regexp.MustCompile("(?s)```.*?```")
	linkTarget  = regexp.MustCompile(`(?:\]\(|<img src=")([^)"]+)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.*)`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func manualPages() []string {
	var pages []string
	for _, pattern := range []string{"../*.md", "../docs/*.md", "../docs/*/*.md"} {
		pages = append(pages, testkit.Must(filepath.Glob(pattern))...)
	}
	return pages
}

// proseOf returns a page without its blocks of code.
func proseOf(page string) string {
	return fencedCode.ReplaceAllString(string(testkit.Must(os.ReadFile(page))), "")
}

// anchorsOf returns the names that GitHub gives to a page's headings.
func anchorsOf(page string) []string {
	var anchors []string
	for _, match := range heading.FindAllStringSubmatch(proseOf(page), -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(match[1]), "")
		anchors = append(anchors, strings.ReplaceAll(words, " ", "-"))
	}
	return anchors
}

func TestEveryLinkInTheManualLeadsSomewhere(t *testing.T) {
	checked := 0
	for _, page := range manualPages() {
		for _, match := range linkTarget.FindAllStringSubmatch(proseOf(page), -1) {
			link := testkit.Must(url.Parse(match[1]))
			if link.IsAbs() {
				continue
			}
			checked++
			target := page
			if link.Path != "" {
				target = filepath.Join(filepath.Dir(page), link.Path)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which is not there", page, link)
				continue
			}
			if link.Fragment != "" && !slices.Contains(anchorsOf(target), link.Fragment) {
				t.Errorf("%s links to %s, which is no heading", page, link)
			}
		}
	}
	if checked == 0 {
		t.Error("the manual has no links")
	}
}
