package views_test

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/training"
	"github.com/qmaze/qmaze/game/ui"
	"github.com/qmaze/qmaze/game/view"
	"github.com/qmaze/qmaze/game/view/views"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/blackjack"
	"github.com/qmaze/qmaze/levels/tictactoe"
	"github.com/qmaze/qmaze/levels/world"
)

var sharedSubjects = sync.OnceValue(subjects)

// The areas that a board gets.
var (
	halfPhone = ui.Rect{X: 8, Y: 90, W: 180, H: 200}
	phone     = ui.Rect{X: 8, Y: 90, W: 374, H: 340}
	wide      = ui.Rect{X: 16, Y: 60, W: 1100, H: 560}
)

// screen draws moments, as the window does.
type screen struct{ ui.Context }

func (s *screen) draw(v view.View, area ui.Rect, m *view.Moment) {
	for drawn := false; !drawn; drawn = !s.Spoiled() {
		s.Begin(ui.Rect{W: 1280, H: 800}, 1, ui.Event{})
		v.Draw(&s.Canvas, area, m)
	}
}

// show draws a moment with a new View.
func (s *screen) show(area ui.Rect, m *view.Moment) view.View {
	v := views.For(m.Description)
	s.draw(v, area, m)
	return v
}

func (s *screen) has(text string) bool {
	return slices.ContainsFunc(s.Texts, func(shown ui.Text) bool { return shown.Text == text })
}

func (s *screen) count(color ui.Color) int {
	wanted := [4]float32{float32(uint8(color>>16)) / 255, float32(uint8(color>>8)) / 255, float32(uint8(color)) / 255, 1}
	count := 0
	for _, quad := range s.Drawn() {
		if quad.Color == wanted {
			count++
		}
	}
	return count
}

// faultInTexts describes the first text that is cut, out of an area, or on top of another.
func faultInTexts(texts []ui.Text, area ui.Rect) string {
	// Letters fill only some of their line's height.
	inkOf := func(text ui.Text) ui.Rect { return text.Rect.Inset(0.25, text.Rect.H*0.12) }
	for i, text := range texts {
		ink := inkOf(text)
		inside := ink.Intersect(area)
		if text.Cut || inside.W < ink.W-0.5 || inside.H < ink.H-0.5 {
			return fmt.Sprintf("%q is cut", text.Text)
		}
		for _, other := range texts[:i] {
			if view.Overlap(ink, inkOf(other)) {
				return fmt.Sprintf("%q overlaps %q", text.Text, other.Text)
			}
		}
	}
	return ""
}

func TestEveryViewDrawsEveryMomentWithTextThatCanBeRead(t *testing.T) {
	var s screen
	for _, subject := range sharedSubjects() {
		for name, m := range subject.moments() {
			for _, area := range []ui.Rect{halfPhone, phone, wide} {
				s.show(area, m)
				if fault := faultInTexts(s.Texts, area); fault != "" {
					t.Errorf("%s, %s, %v wide: %s", subject.name, name, area.W, fault)
				}
			}
		}
	}
}

func TestNoAreaIsTooSmallToDrawIn(t *testing.T) {
	var s screen
	for _, subject := range sharedSubjects() {
		for _, m := range subject.moments() {
			for _, area := range []ui.Rect{{}, {W: 30, H: 30}, {W: 300, H: 20}, {W: -10, H: -10}} {
				v := s.show(area, m)
				if _, ok := v.StateAt(ui.Point{X: 900, Y: 700}); ok {
					t.Errorf("%s has a state far outside %v", subject.name, area)
				}
			}
		}
	}
}

func TestAStateIsFoundWhereItIsDrawn(t *testing.T) {
	var s screen
	for _, subject := range sharedSubjects() {
		v := s.show(wide, subject.withPlayer(view.Values, assets.Robot))
		place, ok := v.PlaceOf(subject.state())
		if found, _ := v.StateAt(place.Centre()); !ok || found != subject.state() {
			t.Errorf("%s: state %d is drawn where state %d is found", subject.name, subject.state(), found)
		}
		for direction := range world.Directions {
			next, ok := v.StateBeside(subject.state(), direction)
			nextPlace, _ := v.PlaceOf(next)
			rows, cols := world.Offset(direction)
			ahead := (nextPlace.X-place.X)*float64(cols) + (nextPlace.Y-place.Y)*float64(rows)
			if ok && ahead <= 0 {
				t.Errorf("%s: state %d is not %s of %d", subject.name, next, world.DirectionName(direction), subject.state())
			}
		}
	}
}

func TestEveryViewShowsPlayersAndMarks(t *testing.T) {
	const color ui.Color = 0x123456 // which nothing else has
	var s screen
	for _, subject := range sharedSubjects() {
		m := subject.withPlayer(view.Values, assets.Robot)
		m.Players[0].Tint = color
		s.show(wide, m)
		if s.count(color) == 0 {
			t.Errorf("%s has no player", subject.name)
		}
		for _, kind := range []view.MarkKind{view.OutlineState, view.OutlineEntry, view.Highlight, view.Pointer, view.Tag} {
			m := subject.moment(view.Values)
			m.Mark(view.Mark{Kind: kind, State: subject.state(), Color: color, Text: "tag"})
			s.show(wide, m)
			packed := kind == view.Tag && !m.Description.HasMap() && len(m.Description.Parts()) > 1 // a chart has no room for one
			if s.count(color) == 0 && !packed {
				t.Errorf("%s has no mark of kind %d", subject.name, kind)
			}
		}
	}
}

func TestEveryBotOfACrowdIsDrawnAndCanBePicked(t *testing.T) {
	var s screen
	for _, subject := range sharedSubjects() {
		v := s.show(wide, subject.withCrowd(2))
		picked := map[*training.Run]bool{}
		for y := wide.Y; y < wide.Bottom(); y++ {
			for x := wide.X; x < wide.Right(); x += 2 {
				picked[v.BotAt(ui.Point{X: x, Y: y})] = true
			}
		}
		for side, bots := range subject.sides {
			if s.count(view.CrowdColor(side)) < len(bots) || !picked[bots[0]] && !picked[bots[len(bots)-1]] {
				t.Errorf("%s lacks bots of side %d", subject.name, side)
			}
		}
	}
}

func TestACrowdsChoiceIsTheActionWithTheMostSupport(t *testing.T) {
	for _, subject := range sharedSubjects() {
		w := subject.run.World
		side := subject.withCrowd(2).Opinions()[1]
		for state := range subject.run.Mind.Q.States() {
			want := view.None
			most := 0.0
			for action := range w.Actions() {
				if support := side.Support(state, action); support > most {
					want = action
					most = support
				}
			}
			if choice, support := view.Choice(side, w, state); choice != want || support != most {
				t.Fatalf("%s, state %d: %v choose %d, want %v for %d", subject.name, state, support, choice, most, want)
			}
		}
	}
}

func TestBlackjacksChartMarksEachDifferenceFromTheTruth(t *testing.T) {
	var s screen
	subject := newSubject("blackjack", testkit.Builtin("blackjack"))
	m := subject.moment(view.Arrows)
	m.Table.Q = subject.truth.Q.Clone()
	s.show(wide, m)
	inTheKey := s.count(ui.Pink)

	m.Table.Q.Set(blackjack.Encode(blackjack.Hand{Sum: 20}, 5), blackjack.Hit, 9)
	s.show(wide, m)
	if s.count(ui.Pink) == inTheKey {
		t.Error("a hit on 20 is not marked")
	}
	m.Truth = nil
	s.show(wide, m)
	if s.count(ui.Pink) > 0 {
		t.Error("the truth shows although it is out of sight")
	}
}

func TestATableThatOnlyPredictsShowsNoChoice(t *testing.T) {
	var s screen
	m := newSubject("blackjack", testkit.Builtin("blackjack")).moment(view.Arrows)
	s.show(wide, m)
	if !s.has("S") {
		t.Fatal("a table that chooses never sticks")
	}
	m.Kind.Predicts = true
	s.show(wide, m)
	if s.has("S") || s.has("H") {
		t.Error("a prediction has a choice")
	}
}

func TestEachLegalActionHasKeysOfItsOwn(t *testing.T) {
	for _, subject := range sharedSubjects() {
		w := subject.run.World
		v := views.For(w.Description)
		owners := map[string]int{}
		for action := range w.Actions() {
			for _, key := range v.Keys(w, subject.state(), action) {
				if other, taken := owners[key]; taken {
					t.Errorf("%s: %s is for actions %d and %d", subject.name, key, other, action)
				}
				owners[key] = action
			}
		}
		if len(owners) == 0 {
			t.Errorf("%s has no keys", subject.name)
		}
	}
}

func TestTheCardsThatAreSpokenAreThoseOnTheTable(t *testing.T) {
	var s screen
	subject := newSubject("blackjack", testkit.Builtin("blackjack"))
	run := subject.run
	v := views.For(run.World.Description)
	motion := &view.Motion{}
	for range 200 {
		before := v.Situation(run.World, view.Player{State: run.Bot.State, Motion: motion})
		run.Step()
		move := run.Last()
		told := v.Narrate(run.Level, run.World, move)
		motion.Begin(move, run.World, 0.25)

		// A hit adds a card to those that were held: "5 and 7" becomes "5, 7 and 2".
		_, held, _ := strings.Cut(before, "You hold ")
		held, _, _ = strings.Cut(held, ":")
		if move.Action == blackjack.Hit && !strings.Contains(told, strings.Replace(held, " and ", ", ", 1)+" and ") {
			t.Fatalf("%q is followed by %q", before, told)
		}
		if (move.Reward > 0) != strings.Contains(told, "You won.") {
			t.Fatalf("a reward of %v is told as %q", move.Reward, told)
		}

		m := subject.moment(view.Arrows)
		m.Playing = true
		m.Players = []view.Player{{Sprite: assets.Human, State: run.Bot.State, Motion: motion}}
		s.draw(v, phone, m)
		hand, _ := blackjack.Decode(move.Next)
		if !move.Over() && !s.has("You: "+hand.String()) {
			t.Fatalf("after %q the table has %v", told, s.Texts)
		}
		motion.Advance(5)
		s.draw(v, phone, m)
	}
}

func TestTicTacToeIsSpokenSquareBySquare(t *testing.T) {
	level := testkit.Builtin("tic-tac-toe")
	w := world.New(level.Rules)
	v := views.For(w.Description)
	names := w.ActionNames()
	offered := v.Situation(w, view.Player{Motion: &view.Motion{}, AwaitsReply: true, Offered: 4})
	if want := "The bot puts an X: " + names[4] + "."; offered != want {
		t.Errorf("got %q, want %q", offered, want)
	}
	next := tictactoe.Board(0).With(4, tictactoe.Cross).With(0, tictactoe.Nought)
	told := v.Narrate(level, w, training.PlayedMove{Move: learner.Move{Action: 4, Next: int(next)}, Direction: 4})
	if want := "X: " + names[4] + ". O: " + names[0] + "."; told != want {
		t.Errorf("got %q, want %q", told, want)
	}
}

func BenchmarkACrowdOnTheGambler(b *testing.B) {
	first := testkit.Trained(testkit.Builtin("gambler"), levels.Recipe{Agent: "q", Episodes: new(200)}, 1)
	var bots []*training.Run
	for range 300 { // copies are as much work to draw, if each has a table of its own
		bot := *first
		bot.Mind = new(*first.Mind)
		bot.Mind.Q = first.Mind.Q.Clone()
		bots = append(bots, &bot)
	}
	m := subject{run: bots[0], sides: [][]*training.Run{bots}}.withCrowd(1)
	v := views.For(m.Description)
	var s screen
	for b.Loop() {
		s.draw(v, wide, m)
	}
}
