package scene

import "cmp"

// Up to link format 4, a scene held the English words that were on screen. These are the
// identifiers that have taken their place.
var (
	overlayOfWords = map[string]string{
		"Q-values":    "q",
		"Arrows":      "arrows",
		"Visits":      "visits",
		"True values": "true",
		"V(s)":        "v",
		"Nothing":     "none",
	}
	methodOfWords = map[string]string{
		"Policy evaluation": PolicyEvaluation,
		"Value iteration":   ValueIteration,
		"Policy iteration":  PolicyIteration,
	}
)

// Migrate brings up to date a scene from an older link or store. Any other is left as it is.
func (s *Scene) Migrate() {
	s.Overlay = cmp.Or(overlayOfWords[s.Overlay], s.Overlay)
	if s.Planning != nil {
		s.Planning.Method = cmp.Or(methodOfWords[s.Planning.Method], s.Planning.Method)
	}

	// Crowds and planning were parts of Watch, and a puzzle was a part of Puzzles.
	switch {
	case s.Lesson != "":
		s.Mode = Learn
	case s.Puzzle != "":
		s.Mode = Puzzle
	case s.Experiment != nil:
		s.Mode = Crowd
	case s.Planning != nil:
		s.Mode = Planning
	case s.Mode == "":
		s.Mode = Play
	}
}
