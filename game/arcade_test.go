package game_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/qmaze/qmaze/game"
	"github.com/qmaze/qmaze/game/files/link"
	"github.com/qmaze/qmaze/game/files/scene"
	"github.com/qmaze/qmaze/game/files/store"
	"github.com/qmaze/qmaze/game/gametest"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner/mdp"
	"github.com/qmaze/qmaze/levels"
	"github.com/qmaze/qmaze/levels/world"
)

// designing opens a challenge at its design screen.
func designing(t *testing.T, c *arcade.Challenge, storage store.Storage, width float64) *gametest.Driver {
	d := gametest.Start(t, game.Options{Challenge: c}, storage, width, 800)
	d.Send()
	if attemptOf(d).Screen == scene.Playing {
		activate(d, "Design a bot")
	}
	return d
}

func attemptOf(d *gametest.Driver) *scene.Attempt { return sceneOf(d).Attempt }

func awaitShow(d *gametest.Driver) {
	d.Until("the bots to be shown", func() bool { return slices.Contains(d.ControlNames(), "Speed") })
}

func tryDesign(d *gametest.Driver) {
	activate(d, "Train")
	awaitShow(d)
}

// freePlayOf returns the free play of a world.
func freePlayOf(name string) *arcade.Challenge {
	all := arcade.All()
	return all[slices.IndexFunc(all, func(c *arcade.Challenge) bool { return c.Free && c.Level.Mechanics.ID() == name })]
}

// playBadly starts a game, and leaves it to end by itself.
func playBadly(d *gametest.Driver) {
	d.Keys("ArrowRight")
	d.Until("the game to end", func() bool { return attemptOf(d).BestGame != nil })
}

func TestTheFirstChallengeIsPlayedThenFailedThenWon(t *testing.T) {
	first := arcade.All()[0]
	d := start(t, game.Options{Mode: "arcade"})
	wantText(t, d, "You have 0 of")
	activate(d, "Challenge "+first.ID)
	playBadly(d)
	if !d.Run().Fresh() {
		t.Error("a challenge's game taught the bot in hand")
	}

	activate(d, "Design a bot")
	wantText(t, d, "Your best game")
	tryDesign(d)
	if slices.Contains(d.ControlNames(), "Next") {
		t.Error("the opening design passed")
	}
	activate(d, "Back to the design", "Hint", "Hint")
	if !attemptOf(d).Design.Equal(first.Answer) {
		t.Fatalf("the second hint gave %+v", attemptOf(d).Design)
	}
	tryDesign(d)
	activate(d, "Next")
	if got := attemptOf(d).ID; got != first.Next().ID {
		t.Errorf("the next challenge is %s", got)
	}
	activate(d, "Up to the list")
	wantText(t, d, "You have 3 of")
}

func TestTheBotsAreSeenToPassThePlayersRecord(t *testing.T) {
	d := designing(t, freePlayOf("pole"), store.Memory{}, 1280)
	activate(d, "Play it")
	playBadly(d)
	activate(d, "Design a bot")
	tryDesign(d)
	wantText(t, d, "Your record is")
	d.Await("A bot has passed your")
	activate(d, "Send your record")
	if testkit.Must(link.Parse(d.Host.Link)).Attempt.Sent.Design == nil {
		t.Error("the link does not hold the design that set the record")
	}
}

func TestAFreePlaysOwnAnswerTiesWithTheHouse(t *testing.T) {
	free := freePlayOf("crawler")
	s := scene.Scene{Mode: scene.Challenge, Attempt: &scene.Attempt{ID: free.ID, Screen: scene.Designing, Design: &free.Answer}}
	d := designing(t, free, store.Memory{}, 1280)
	d.Stage().Show(s)
	d.Wait(0.05)
	tryDesign(d)
	wantText(t, d, "ties with the house")
}

func TestALimitOfRowsIsKeptBackUntilAPass(t *testing.T) {
	first := arcade.All()[0]
	limit := fmt.Sprint(first.Goals[2].Limit, " rows")
	d := designing(t, first, store.Memory{}, 1280)
	if d.Sees(limit) || slices.ContainsFunc(d.Host.Said, func(said string) bool { return strings.Contains(said, limit) }) {
		t.Error("the limit gives the design away")
	}
	activate(d, "Hint", "Hint")
	tryDesign(d)
	activate(d, "Back to the design")
	wantText(t, d, limit)
}

func TestTwoMomentsShareARowUntilASenseTellsThemApart(t *testing.T) {
	d := designing(t, arcade.All()[0], store.Memory{}, 1280)
	tryDesign(d)
	activate(d, "Back to the design")
	wantText(t, d, "these are the same", "What works here")
	for _, sense := range arcade.All()[0].Senses {
		if attemptOf(d).Design.Senses.Index(sense.Name) < 0 && !d.Sees("tell them apart: rows") {
			activate(d, "Sense "+sense.Name)
		}
	}
	wantText(t, d, "tell them apart: rows")
}

func TestATableThatIsTooLargeIsRefusedWithItsSize(t *testing.T) {
	free := freePlayOf("snake")
	for _, width := range []float64{1280, 390} {
		d := designing(t, free, store.Memory{}, width)
		refused := false
		for _, sense := range free.Senses {
			wanted := attemptOf(d).Design.Clone()
			if wanted.Senses.Index(sense.Name) >= 0 {
				continue
			}
			wanted.Senses = append(wanted.Senses, world.Pick{Name: sense.Name})
			activate(d, "Sense "+sense.Name)
			rows := int(free.Rows(wanted))
			if fits := rows <= free.MostRows; fits != attemptOf(d).Design.Equal(wanted) {
				t.Fatalf("%d rows, with room for %d, left %v", rows, free.MostRows, attemptOf(d).Design.Senses)
			}
			if rows > free.MostRows {
				refused = true
				wantText(t, d, words.Count(rows))
			}
		}
		if !refused {
			t.Error("no table was too large")
		}
	}
}

func TestAReloadBringsBackAChallengesDesignsAndItsBots(t *testing.T) {
	storage := store.Memory{}
	first := arcade.All()[0]
	d := designing(t, first, storage, 1280)
	tryDesign(d)
	tried := attemptOf(d).Tries[0]

	d = reload(t, d, storage)
	awaitShow(d)
	wantText(t, d, first.Level.Mechanics.(world.Sensing).Unit.Phrase(tried.Score))
	activate(d, "Back to the design", "Sense "+first.Senses[len(first.Senses)-1].Name)
	untried := *attemptOf(d).Design

	d = reload(t, d, storage)
	if got := attemptOf(d); !got.Design.Equal(untried) || untried.Equal(tried.Design) || len(got.Tries) != 1 {
		t.Errorf("after a reload there is %+v", got)
	}
	activate(d, "Earlier design")
	if !attemptOf(d).Design.Equal(tried.Design) {
		t.Error("the plot did not lead back to the first design")
	}
}

func TestAChallengesGameGoesOnAfterAReloadAndAfterDesigning(t *testing.T) {
	storage := store.Memory{}
	d := designing(t, freePlayOf("snake"), storage, 1280)
	activate(d, "Play it")
	d.Keys("ArrowRight")
	d.Until("two moves", func() bool { return attemptOf(d).Game != nil && len(attemptOf(d).Game.Actions) == 2 })
	before := *attemptOf(d).Game

	d = reload(t, d, storage)
	activate(d, "Design a bot", "Play with its senses")
	d.Wait(1)
	wantText(t, d, "Paused")
	if got := attemptOf(d); got.Game.Seed != before.Seed || !slices.Equal(got.Game.Actions, before.Actions) || !got.SensesOnly {
		t.Errorf("the game was %+v, and is %+v", before, got)
	}
}

func TestAFreePlaysLinkReplaysItsRecord(t *testing.T) {
	free := freePlayOf("pole")
	ways := map[string]func(d *gametest.Driver){
		"by hand":     func(d *gametest.Driver) { activate(d, "Play it"); playBadly(d) },
		"by a design": tryDesign,
	}
	for name, setRecord := range ways {
		d := designing(t, free, store.Memory{}, 1280)
		setRecord(d)
		record := *attemptOf(d).Record().Score

		friend := friendOf(t, d)
		awaitShow(friend)
		got := attemptOf(friend)
		if *got.Sent.Score != record || len(got.Tries) > 0 || got.BestGame != nil {
			t.Errorf("%s: the record was %v, and the friend has %+v", name, record, got)
		}
		activate(friend, "Back to the design")
		wantText(t, friend, "In the link")
	}
}

func TestASentRecordIsScoredThoughItsReplayIsCutShort(t *testing.T) {
	free := freePlayOf("pole")
	d := designing(t, free, store.Memory{}, 1280)
	tryDesign(d)
	friend := friendOf(t, d)
	friend.Activate("Sense angle")
	friend.Until("the record's score", func() bool { return attemptOf(friend).Sent.Score != nil })
	if got := attemptOf(friend); *got.Sent.Score != *attemptOf(d).Record().Score || got.Screen != scene.Designing {
		t.Errorf("the friend has %+v", got)
	}
}

func TestTheVerdictIsOfTheDesignInHand(t *testing.T) {
	d := designing(t, arcade.All()[0], store.Memory{}, 1280)
	tryDesign(d)
	activate(d, "Back to the design", "Hint", "Hint")
	tryDesign(d)
	activate(d, "Back to the design")
	wantText(t, d, "Three stars!")
	d.Activate("Earlier design")
	d.Send()
	if d.Sees("Three stars!") {
		t.Error("the failed design is praised")
	}
	d.Await("They look the same to me")
}

func TestAChallengesLinkGivesNoDesignAway(t *testing.T) {
	d := designing(t, arcade.All()[0], store.Memory{}, 1280)
	tryDesign(d)
	saved(d, "Share a link")
	got := testkit.Must(link.Parse(d.Host.Link)).Attempt
	if got.ID != arcade.All()[0].ID || got.Design != nil || got.Tries != nil || got.Sent != nil {
		t.Errorf("the link holds %+v", got)
	}
}

func TestALinkWhoseRecordCannotBeReplayedIsRefused(t *testing.T) {
	free := freePlayOf("pole")
	for _, sent := range []scene.Feat{
		{Game: &mdp.Replay{Actions: []int{0}}},
		{Game: &mdp.Replay{Actions: []int{7}}},
		{Game: &mdp.Replay{Actions: make([]int, 400)}},
		{Design: &arcade.Design{Senses: world.Picks{{Name: "smell"}}, Moves: 1}},
	} {
		s := scene.Scene{Mode: scene.Challenge, Attempt: &scene.Attempt{ID: free.ID, Sent: &sent}}
		d := start(t, linkTo("maze", levels.Recipe{}, s))
		if sceneOf(d).Mode != scene.Play || !strings.Contains(strings.Join(d.Host.Said, " "), "cannot be replayed") {
			t.Errorf("%+v led to %s, with %q", sent, sceneOf(d).Mode, d.Host.Said)
		}
	}
}

func TestEveryChallengeFitsAWideWindowAndAPhone(t *testing.T) {
	sizes := [][2]float64{{1280, 800}, {390, 720}, {760, 390}}
	for _, c := range arcade.All() {
		d := designing(t, c, store.Memory{}, 1280)
		check := func(screen string) {
			for _, size := range sizes {
				d.Resize(size[0], size[1], 1)
				d.Wait(0.05)
				checkLayout(t, d, fmt.Sprint(c.ID, " ", screen, " ", size), 0)
			}
		}
		check("design")
		activate(d, "Play it")
		check("play")
		activate(d, "Design a bot")
		tryDesign(d)
		check("show")
		activate(d, "Back to the design")
		check("finding")
	}
}
