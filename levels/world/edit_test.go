package world_test

import (
	"errors"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/world"
)

func TestPaintingSharesAndFreesLetters(t *testing.T) {
	plain := testkit.Map("S...G").Rules
	r := testkit.Must(testkit.Must(plain.Paint(0, 1, world.KindCoin, new(2.0))).Paint(0, 2, world.KindCoin, new(2.0)))
	apart := testkit.Must(r.SetReward(0, 2, new(3.0)))
	if len(r.Legend) != 1 || len(apart.Legend) != 2 || apart.Pays(apart.Tiles[1]) != 2 || apart.Pays(apart.Tiles[2]) != 3 {
		t.Errorf("%v, and then %v", r.Legend, apart.Legend)
	}
	wiped := testkit.Must(testkit.Must(apart.Paint(0, 1, world.KindFloor, nil)).Paint(0, 2, world.KindFloor, nil))
	if !wiped.Equal(plain) || plain.String() != "S...G\n" {
		t.Errorf("%v with %v", wiped, wiped.Legend)
	}
}

func TestLettersRunOutWithAnError(t *testing.T) {
	r := world.NewRules(world.NewGrid(8, 8, world.Floor))
	var err error
	for cell := 0; cell < len(r.Tiles) && err == nil; cell++ {
		r, err = r.SetReward(0, cell, new(float64(cell)))
	}
	if _, again := r.SetReward(0, 0, new(-1.0)); !errors.Is(err, world.ErrNoLetters) || len(r.Legend) != 52 || again != nil {
		t.Errorf("%v with %d letters, and changing one gave %v", err, len(r.Legend), again)
	}
}

func TestDoorsFindTheirKeys(t *testing.T) {
	opener := func(r world.Rules) int { return r.Find(r.MeaningAt(0, 3).Key)[0] }
	keyless := testkit.Must(testkit.Map("S...G").Paint(0, 3, world.KindDoor, nil))
	one := testkit.Must(keyless.Paint(0, 1, world.KindKey, nil))
	two := testkit.Must(one.Paint(0, 2, world.KindKey, nil))
	other := testkit.Must(testkit.Must(two.SetKey(0, 3, 2)).SetReward(0, 2, new(1.0)))
	if keyless.Check() == nil || one.Check() != nil || opener(two) != 1 || opener(other) != 2 {
		t.Errorf("%v%v%v", one, two, other)
	}
	if erased := testkit.Must(other.Paint(0, 2, world.KindFloor, nil)); erased.MeaningAt(0, 3).Key != 0 {
		t.Error("the door remembers a key that is gone")
	}
	if _, err := two.SetKey(0, 3, 0); !errors.Is(err, world.ErrNotAKey) {
		t.Error(err)
	}
}

func TestResizingKeepsPortalsWindAndLaterMapsSound(t *testing.T) {
	r := testkit.Level("S.G ...", "wind = [0, 0, 1]").Rules
	r = testkit.Must(testkit.Must(testkit.Must(r.AddChange(10)).Paint(1, 1, world.KindPortal, nil)).SetTarget(1, 1, 5))
	wider := testkit.Must(r.Resize(3, 5))
	if target := world.NewView(wider.OnMap(1)).Look(1, 0).Target; wider.Check() != nil || wider.CellName(target) != "(1, 2)" || r.HasKind(world.KindPortal) {
		t.Errorf("%v; the portal leads to %d", wider.Check(), target)
	}
	testkit.WantError(t, testkit.Must(r.Resize(1, 3)).Check(), "after 10 moves", "has no target")
}

func TestChangesStayInOrder(t *testing.T) {
	plain := testkit.Map("S.G").Rules
	r := testkit.Must(testkit.Must(plain.AddChange(20)).Paint(1, 1, world.KindCoin, nil))
	r = testkit.Must(testkit.Must(r.AddChange(10)).Retime(2, 5))
	if r.MapAfter(4) != 0 || r.MapAfter(5) != 1 || r.MapAfter(10) != 2 || !r.OnMap(1).HasKind(world.KindCoin) || !r.RemoveChange(1).RemoveChange(1).Equal(plain) {
		t.Errorf("%+v", r.Changes)
	}
	_, err := r.Retime(1, 10)
	testkit.WantError(t, err, "after_moves is 10")
}

func TestTheTaxiCannotBeEdited(t *testing.T) {
	_, painted := world.TaxiRules().Paint(0, 0, world.KindKey, nil)
	_, resized := world.TaxiRules().Resize(3, 3)
	_, changed := world.TaxiRules().AddChange(1)
	for _, err := range []error{painted, resized, changed} {
		if !errors.Is(err, world.ErrNotEditable) {
			t.Error(err)
		}
	}
}
