//go:build browsers && !js

package main

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/web/site"
)

func TestAProgramsSiteKeepsItsOwnStoreBesideTheGames(t *testing.T) {
	sites := http.NewServeMux()
	sites.Handle("/game/", http.StripPrefix("/game", built()))
	sites.Handle("/car/", http.StripPrefix("/car", testkit.Must(site.BuildProgram("../examples/mountain-car"))))
	server := httptest.NewServer(sites)
	defer server.Close()
	const databases = `indexedDB.databases().then((all) => all.map((each) => each.name).sort())`

	b := newTab(t, 400, 400)
	b.open(server.URL+"/car/", "Mountain Car, play.")
	b.want(`document.title`, "mountain-car: watch a bot learn")
	b.activate("Watch")
	b.want(databases, "qmaze/programs/mountain-car/v1")
	b.open(server.URL+"/game/", mazeGreeting)
	b.want(databases, "qmaze/programs/mountain-car/v1,qmaze/v1")
	b.open(server.URL+"/car/", "Mountain Car, watch.")
}

func TestAProgramWithNoWindowHasNoSite(t *testing.T) {
	if _, err := site.BuildProgram("../learner/example/tictactoe"); err == nil {
		t.Error("it was built")
	}
}
