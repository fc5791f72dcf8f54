package game

// ShowDialog is showDialog, for tests.
func (g *Game) ShowDialog(title string, width float64, content dialogContent) {
	g.showDialog(title, width, content)
}

// Ask is ask, for tests.
func (g *Game) Ask(question, text string, accept func(string) error) { g.ask(question, text, accept) }
