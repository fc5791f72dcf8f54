package challenge

import (
	"slices"
	"strings"

	"github.com/qmaze/qmaze/assets"
	"github.com/qmaze/qmaze/game/panels"
	"github.com/qmaze/qmaze/game/teach/arcade"
	"github.com/qmaze/qmaze/internal/say"
	"github.com/qmaze/qmaze/internal/words"
	"github.com/qmaze/qmaze/learner"
	"github.com/qmaze/qmaze/levels/world"
)

// This file puts a challenge, a design and a result into words.

const bubbleSize = 14

// designerSpeech is the task until there has been a try, and then what the latest showed.
func (m *mode) designerSpeech() (panels.Face, panels.Bubble) {
	latest := m.tries.latest()
	order := m.tries.awaited()
	face := m.RestingFace()
	bubble := panels.Bubble{Size: bubbleSize, Line: say.Known(m.challenge.Brief)}
	switch {
	case m.designer.hintIsNews:
		bubble.Title = bubble.Line
		bubble.Line = say.Known(m.challenge.Hint)
	case order != nil && order.purpose == received:
		bubble.Line = say.Text("Your link holds a record, which a design set. Its bots are training now, to play it again.")
	case m.resultInHand() != nil:
		return m.resultSpeech(latest)
	case m.tries.indexOf(m.design) >= 0:
		bubble.Line = say.Join(bubble.Line, say.Text("The bots that you tried here are training again."))
	case latest != nil && latest.Finding.Kind != arcade.AllStars: // whose advice is still of use
		bubble.Title = say.Text("Last design: %s", latest.Finding.Title)
		bubble.Line = latest.Finding.Line
	}
	return face, bubble
}

func (m *mode) resultSpeech(result *arcade.Result) (panels.Face, panels.Bubble) {
	face := m.RestingFace()
	face.Sprite = assets.RobotHurt
	if result.Earned[0] {
		face.Sprite = assets.RobotHappy
	}
	bubble := panels.Bubble{Size: bubbleSize, Title: result.Finding.Title, Line: result.Finding.Line}
	if result.Finding.Kind == arcade.AllStars { // the moral would give the last star away
		bubble.Line = say.Join(m.houseLine(result), say.Known(m.challenge.Moral))
	}
	return face, bubble
}

// houseLine sets a result against the house's record, in a free play.
func (m *mode) houseLine(result *arcade.Result) string {
	record := m.challenge.Record
	switch score := world.RoundScore(result.Score); {
	case !m.challenge.Free:
		return ""
	case score > record:
		return say.Text("That beats the house's %s!", m.phrase(record))
	case score == record:
		return say.Text("That ties with the house.")
	default:
		return say.Text("The house's %s still stands.", m.phrase(record))
	}
}

func (m *mode) sentSpeech() (panels.Face, panels.Bubble) {
	bubble := panels.Bubble{Size: bubbleSize, Title: say.Text("This is the record in your link.")}
	bubble.Line = say.Text("It has been played again here, move for move. Can you beat it, by hand or with a design?")
	return m.RestingFace(), bubble
}

func (m *mode) scoreWithMargin(score, margin float64) string {
	if margin < world.NoMargin {
		return m.phrase(score)
	}
	return say.Text("%s ± %s", m.phrase(score), world.MarginText(margin))
}

func (m *mode) resultInWords(result *arcade.Result) string {
	score := say.Text("They score %s.", m.scoreWithMargin(result.Score, result.Margin))
	return say.Join(score, say.Plural(countStars(result.Earned), "%d star.", "%d stars."))
}

// goalInWords returns a goal as two labels, such as "at most" and "72 rows".
func (m *mode) goalInWords(goal arcade.Goal) (bound, amount string) {
	switch {
	case m.isVeiled(goal) && goal.Kind == arcade.RowsAtMost:
		return say.Text("after a pass"), say.Text("few rows")
	case m.isVeiled(goal):
		return say.Text("after a pass"), say.Text("few moves")
	case goal.Kind == arcade.RowsAtMost:
		return say.Text("and at most"), say.Plural(int(goal.Limit), "%d row", "%d rows")
	case goal.Kind == arcade.MovesAtMost:
		return say.Text("and at most"), say.Plural(int(goal.Limit), "%d move", "%d moves")
	default:
		return say.Text("score at least"), m.phrase(goal.Limit)
	}
}

// goalsInWords is for somebody who cannot see the stars.
func (m *mode) goalsInWords() string {
	var sentences []string
	for _, goal := range m.challenge.Goals {
		_, amount := m.goalInWords(goal)
		switch {
		case goal.Kind == arcade.ScoreAtLeast:
			sentences = append(sentences, say.Text("A star for scoring %s.", amount))
		case m.isVeiled(goal):
			sentences = append(sentences, say.Text("Another for needing %s, which is told once you pass.", amount))
		default:
			sentences = append(sentences, say.Text("Another for needing at most %s.", amount))
		}
	}
	return say.Join(sentences...)
}

func (m *mode) tableInWords() string {
	return say.Text("The table: %s.", panels.TableRows{Shape: m.sight.Description.Shape()}.Sum())
}

func (m *mode) fixedSensesInWords() string {
	var titles []string
	for _, sensor := range m.sight.Description.Sensors() {
		titles = append(titles, say.Known(sensor.Title))
	}
	return say.Text("Its senses are fixed here: %s.", say.And(titles...))
}

// rulesInWords states how the bots learn and what they are paid, so that nothing is hidden.
func (m *mode) rulesInWords() string {
	plan := m.challenge.PlanFor(m.design)
	alpha := words.Setting(plan.Settings.Alpha)
	gamma := words.Setting(plan.Settings.Gamma)
	epsilon := words.Setting(plan.Settings.Epsilon)
	sentences := []string{
		say.Text("Each bot is plain Q-learning from zeros: learning rate α %s, patience γ %s, curiosity ε %s.", alpha, gamma, epsilon),
		say.Text("It practises for %d moves, and is scored on %d games with no exploring.", m.design.Moves, arcade.TestGames),
	}
	rules := m.sight.Level.Rules
	for _, option := range rules.OptionList() {
		value := rules.Option(option.Name)
		if option.IsReward && value != 0 {
			sentences = append(sentences, say.Text("%s %s.", say.Known(option.Title), words.Signed(value)))
		}
	}
	return say.Join(sentences...)
}

// designName labels a lane by what sets its design apart from the others on show, as in "γ 0.9".
func (m *mode) designName(design arcade.Design, others []*arcade.Result) string {
	varies := func(same func(other arcade.Design) bool) bool {
		return len(others) == 1 || slices.ContainsFunc(others, func(r *arcade.Result) bool { return !same(r.Design) })
	}
	var parts []string
	for _, dial := range m.challenge.Dials {
		value := design.Dials[dial.Name]
		if varies(func(other arcade.Design) bool { return other.Dials[dial.Name] == value }) {
			parts = append(parts, say.Text("%s %s", dialSymbol(dial), words.Number(value)))
		}
	}
	if varies(func(other arcade.Design) bool { return other.Moves == design.Moves }) {
		parts = append(parts, say.Plural(design.Moves, "%d move", "%d moves"))
	}
	sameSenses := func(other arcade.Design) bool { return slices.Equal(other.Senses, design.Senses) }
	if len(others) > 1 && varies(sameSenses) {
		parts = append(parts, design.Senses.String())
	}
	return strings.Join(parts, " · ")
}

// dialSymbol returns a parameter's Greek letter, or any other dial's title.
func dialSymbol(dial arcade.Dial) string {
	if parameter, ok := learner.ParameterNamed(dial.Name); ok {
		return parameter.Symbol
	}
	return say.Known(dial.Title)
}
