//go:build !js

// These are the quick tests of the page. The rest take minutes, and run with -tags browsers.

package main

import (
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
)

func TestThePageStartsAndAnswersKeysAndControls(t *testing.T) {
	b := newTab(t, 400, 400)
	b.open(host(t, built).URL, mazeGreeting)
	b.winTheMaze()
	b.activate("Menu")
	b.becomes(openDialog, "Menu")
}

func TestTheSiteIsSmallAsItTravels(t *testing.T) {
	total := 0
	for _, content := range built() {
		total += len(content)
	}
	if t.Logf("%d bytes from a host that compresses nothing", total); total > 6_000_000 {
		t.Fail()
	}
}

func TestTheServerIsOnLoopbackAndServesOnlyTheSite(t *testing.T) {
	listener := testkit.Must(listen(":0"))
	defer listener.Close()
	if !listener.Addr().(*net.TCPAddr).IP.IsLoopback() {
		t.Errorf("it listens on %v", listener.Addr())
	}
	for path, want := range map[string]int{"/": 200, "/game.bin": 200, "/main.go": 404, "/../go.mod": 404} {
		reply := httptest.NewRecorder()
		if built().ServeHTTP(reply, httptest.NewRequest(http.MethodGet, path, nil)); reply.Code != want {
			t.Errorf("%s gave %d", path, reply.Code)
		}
	}
}
