package grid_test

import (
	"errors"
	"testing"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/levels/grid"
	"github.com/qmaze/qmaze/levels/taxi"
	"github.com/qmaze/qmaze/levels/world"
)

func TestPaintingSharesAndFreesLetters(t *testing.T) {
	plain := testkit.Map("S...G").Rules
	r := testkit.Must(grid.Paint(testkit.Must(grid.Paint(plain, 0, 1, world.KindCoin, new(2.0))), 0, 2, world.KindCoin, new(2.0)))
	apart := testkit.Must(grid.SetReward(r, 0, 2, new(3.0)))
	if len(r.Legend) != 1 || len(apart.Legend) != 2 || apart.RewardOf(apart.Tiles[1]) != 2 || apart.RewardOf(apart.Tiles[2]) != 3 {
		t.Errorf("%v, and then %v", r.Legend, apart.Legend)
	}
	wiped := testkit.Must(grid.Paint(testkit.Must(grid.Paint(apart, 0, 1, world.KindFloor, nil)), 0, 2, world.KindFloor, nil))
	if !wiped.Equal(plain) || plain.String() != "S...G\n" {
		t.Errorf("%v with %v", wiped, wiped.Legend)
	}
}

func TestLettersRunOutWithAnError(t *testing.T) {
	r := grid.NewRules(world.NewGrid(8, 8, world.Floor))
	var err error
	for cell := 0; cell < len(r.Tiles) && err == nil; cell++ {
		r, err = grid.SetReward(r, 0, cell, new(float64(cell)))
	}
	if _, again := grid.SetReward(r, 0, 0, new(-1.0)); !errors.Is(err, grid.ErrNoLetters) || len(r.Legend) != 52 || again != nil {
		t.Errorf("%v with %d letters, and changing one gave %v", err, len(r.Legend), again)
	}
}

func TestDoorsFindTheirKeys(t *testing.T) {
	opener := func(r world.Rules) int { return r.Find(r.MeaningAt(0, 3).Key)[0] }
	keyless := testkit.Must(grid.Paint(testkit.Map("S...G").Rules, 0, 3, world.KindDoor, nil))
	one := testkit.Must(grid.Paint(keyless, 0, 1, world.KindKey, nil))
	two := testkit.Must(grid.Paint(one, 0, 2, world.KindKey, nil))
	other := testkit.Must(grid.SetReward(testkit.Must(grid.SetKey(two, 0, 3, 2)), 0, 2, new(1.0)))
	if keyless.Check() == nil || one.Check() != nil || opener(two) != 1 || opener(other) != 2 {
		t.Errorf("%v%v%v", one, two, other)
	}
	if erased := testkit.Must(grid.Paint(other, 0, 2, world.KindFloor, nil)); erased.MeaningAt(0, 3).Key != 0 {
		t.Error("the door remembers a key that is gone")
	}
	if _, err := grid.SetKey(two, 0, 3, 0); !errors.Is(err, grid.ErrNotAKey) {
		t.Error(err)
	}
}

func TestResizingKeepsPortalsWindAndLaterMapsSound(t *testing.T) {
	r := testkit.Level("S.G ...", "wind = [0, 0, 1]").Rules
	r = testkit.Must(grid.SetTarget(testkit.Must(grid.Paint(testkit.Must(grid.AddChange(r, 10)), 1, 1, world.KindPortal, nil)), 1, 1, 5))
	wider := testkit.Must(grid.Resize(r, 3, 5))
	if target := world.Describe(wider.OnMap(1)).Look(1, 0).Target; wider.Check() != nil || wider.CellName(target) != "(1, 2)" || r.HasKind(world.KindPortal) {
		t.Errorf("%v; the portal leads to %d", wider.Check(), target)
	}
	testkit.WantError(t, testkit.Must(grid.Resize(r, 1, 3)).Check(), "after 10 moves", "has no target")
}

func TestChangesStayInOrder(t *testing.T) {
	plain := testkit.Map("S.G").Rules
	r := testkit.Must(grid.Paint(testkit.Must(grid.AddChange(plain, 20)), 1, 1, world.KindCoin, nil))
	r = testkit.Must(grid.RetimeChange(testkit.Must(grid.AddChange(r, 10)), 2, 5))
	if r.MapAfter(4) != 0 || r.MapAfter(5) != 1 || r.MapAfter(10) != 2 || !r.OnMap(1).HasKind(world.KindCoin) || !grid.RemoveChange(grid.RemoveChange(r, 1), 1).Equal(plain) {
		t.Errorf("%+v", r.Changes)
	}
	_, err := grid.RetimeChange(r, 1, 10)
	testkit.WantError(t, err, "after_moves is 10")
}

func TestTheTaxiCannotBeEdited(t *testing.T) {
	_, painted := grid.Paint(taxi.NewRules(), 0, 0, world.KindKey, nil)
	_, resized := grid.Resize(taxi.NewRules(), 3, 3)
	_, changed := grid.AddChange(taxi.NewRules(), 1)
	for _, err := range []error{painted, resized, changed} {
		if !errors.Is(err, grid.ErrNotEditable) {
			t.Error(err)
		}
	}
}
