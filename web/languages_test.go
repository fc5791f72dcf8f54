//go:build browsers && linux

package main

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/qmaze/qmaze/assets/languages"
	"github.com/qmaze/qmaze/internal/testkit"
)

// line returns a language's translation of some English.
func line(tag, english string) string { return testkit.Must(languages.Load(tag)).Known(english) }

// speaks waits until the page and the game are both in a language.
func (v visitor) speaks(tag string) {
	v.t.Helper()
	v.becomes(`document.querySelector("canvas").ariaLabel`, line(tag, "The board"))
	v.want("document.documentElement.lang", tag)
	v.want("document.title", strings.ReplaceAll(line(tag, "{name}: watch a bot learn"), "{name}", "Q-Maze"))
}

// languageServer serves the site, and notes which languages are asked for.
type languageServer struct {
	lacksThem atomic.Bool
	mutex     sync.Mutex
	asked     []string
}

func (s *languageServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if file, isLanguage := strings.CutPrefix(r.URL.Path, "/language-"); isLanguage {
		s.mutex.Lock()
		s.asked = append(s.asked, strings.TrimSuffix(file, ".bin"))
		s.mutex.Unlock()
		if s.lacksThem.Load() {
			http.NotFound(w, r)
			return
		}
	}
	built().ServeHTTP(w, r)
}

func (s *languageServer) wantAsked(t *testing.T, tags ...string) {
	t.Helper()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if !slices.Equal(s.asked, tags) {
		t.Errorf("the page fetched %q, want %q", s.asked, tags)
	}
}

func TestThePageFetchesOnlyTheLanguageInUseAndHasItOffline(t *testing.T) {
	files := &languageServer{}
	server := host(t, func() http.Handler { return files })
	b := newTab(t, 400, 720)
	b.open(server.URL+"?lang=xx", mazeGreeting)
	b.speaks("en")
	files.wantAsked(t)

	b.onLoad(`Object.defineProperty(navigator, "languages", { value: ["ja", "de-AT", "en"] })`)
	b.open(server.URL, line("de", "The Maze"))
	b.speaks("de")
	b.open(server.URL+"?lang=pt-BR", line("pt", "The Maze"))
	b.speaks("pt")
	b.want("qmazePage.address()", server.URL)

	b.activate("Menu", "Language", "Language: es")
	b.speaks("es")
	b.want("location.search", "")
	files.wantAsked(t, "de", "pt", "es")

	b.await("navigator.serviceWorker.controller !== null")
	server.Close()
	b.open(server.URL, line("es", "The Maze"))
	b.speaks("es")
}

func TestALanguageThatDoesNotComeLeavesEnglishAndCanBeTriedAgain(t *testing.T) {
	files := &languageServer{}
	files.lacksThem.Store(true)
	b := newTab(t, 400, 720)
	b.open(host(t, func() http.Handler { return files }).URL+"?lang=de", mazeGreeting)
	b.hear("The translation could not be loaded (the server answered 404).")
	b.speaks("en")
	b.takeFaults() // the 404

	files.lacksThem.Store(false)
	b.activate("Menu", "Language", "Language: de")
	b.speaks("de")
}

func TestTheLanguageChangesInTheOtherEngines(t *testing.T) {
	for name, visit := range map[string]func(*testing.T) visitor{"Firefox": newFirefox, "WebKit": newWebKit} {
		t.Run(name, func(t *testing.T) {
			v := visit(t)
			v.open(recorded(t, built())+"?lang=de", line("de", "The Maze"))
			v.speaks("de")
			v.activate("Menu", "Language", "Language: es")
			v.speaks("es")
		})
	}
}
