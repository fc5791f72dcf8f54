package game_test

import (
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
)

func TestYourOwnRuleIsBuiltTypedPairedAndShared(t *testing.T) {
	d := firstVisit(t, seeded("maze", "watch"), 1280, 800)
	viaRule(d, "Flip its sign", "Rule: Run it")
	if d.Wait(0.1); d.Run().Mind.Settings.Rule != "r + gamma*best + old" {
		t.Fatal(d.Run().Plan())
	}
	d.Stage().Playback.Jump(100_000)
	if d.Await("My values ran away"); d.Stage().Playback.Going() || !bot(d).Mind.RanAway {
		t.Error("it goes on")
	}

	d.Host.Answers = []string{"r + gama", "max(r, worst) / 2 - old"}
	viaRule(d, "Rule: Type it", "Rule: Run it")
	d.Keys("N")
	wantText(t, d, "max(", "worst next", "By your rule")
	checkLayout(t, d, "a typed rule", 0)

	viaRule(d, "Rule: Against Q-learning")
	saved(d, "Share a link")
	sides := experiment(start(t, game.Options{Link: d.Host.Link})).Sides
	if own, q := sides[0][0], sides[1][0]; own.Mind.Settings.Rule != "max(r, worst) / 2 - old" || own.Kind.Name != "custom" || q.Kind.Name != "q" {
		t.Error(own.Plan(), q.Plan())
	}
}

func TestTheRuleFitsAPhone(t *testing.T) {
	d := startOpen(t, seeded("maze", "play"), store.Memory{}, 360, 640)
	d.Touch = true
	d.Send()
	covered := len(d.UI.Texts)
	viaRule(d, "Add chosen", "Times gamma")
	checkLayout(t, d, "the rule", covered)
}

func viaRule(d *gametest.Driver, buttons ...string) {
	for _, name := range append([]string{"Menu", "Your own rule"}, buttons...) {
		d.Press(name)
		d.Wait(0.05)
	}
}
