package learner

const (
	// usualN is the n at which n-step methods do best in Sutton & Barto's Figure 7.2.
	usualN = 4
	// usualC is UCB's c in their Figure 2.4.
	usualC = 2
	// maxN bounds the work of one n-step update.
	maxN = 1000
	// maxMemory is more tries than any move gets, so it stands for all of them.
	maxMemory = 1_000_000_000
)

// Parameters describes each number in the [Settings]. Flags, level files, links, saved
// bots and sliders are all made from this list.
func Parameters() []Parameter {
	shares := []float64{0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1} // a slider from 0 to 1
	hasAlpha := func(k Kind) bool { return !k.AveragesCounts }
	hasEpsilon := func(k Kind) bool { return !k.ExploresByBounds && !k.Predicts }
	return []Parameter{{
		Name:     "alpha",
		Symbol:   "α",
		Title:    "Learning rate α",
		AboveMin: true,
		Max:      1,
		Usual:    1,
		Stops:    shares[1:],
		Help:     "How far a value moves towards its target. Stated without a hold, it stays constant.",
		field:    func(s *Settings) any { return &s.Alpha },
		usedBy:   hasAlpha,
	}, {
		Name:   "alpha_hold",
		Symbol: "α-hold",
		Title:  "α halves after",
		Max:    1e9,
		Stops:  []float64{0, 1, 3, 10, 30, 100, 300, 1000, 3000, 10_000},
		Help:   "With this at h, the nth try of a move uses α × h / (h − 1 + n). At 0, α never falls.",
		field:  func(s *Settings) any { return &s.AlphaHold },
		usedBy: hasAlpha,
	}, {
		Name:   "gamma",
		Symbol: "γ",
		Title:  "Discount γ",
		Max:    1,
		Stops:  []float64{0, 0.1, 0.2, 0.3, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98, 0.99, 0.995, 0.999, 1},
		Help:   "What a reward is worth one move earlier.",
		field:  func(s *Settings) any { return &s.Gamma },
	}, {
		Name:   "epsilon",
		Symbol: "ε",
		Title:  "Exploring ε",
		Max:    1,
		Stops:  shares,
		Help:   "The chance of a random move in the first game. Stated alone, it stays there.",
		field:  func(s *Settings) any { return &s.Epsilon },
		usedBy: hasEpsilon,
	}, {
		Name:   "epsilon_min",
		Symbol: "ε-min",
		Title:  "Lowest ε",
		Max:    1,
		Stops:  shares,
		Help:   "What ε decays towards.",
		field:  func(s *Settings) any { return &s.EpsilonMin },
		usedBy: hasEpsilon,
	}, {
		Name:   "epsilon_decay",
		Symbol: "ε-decay",
		Title:  "ε decay",
		Max:    10,
		Usual:  0.001,
		Stops:  []float64{0, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3},
		Help:   "ε's excess over its lowest shrinks by exp(−decay) a game.",
		field:  func(s *Settings) any { return &s.EpsilonDecay },
		usedBy: hasEpsilon,
	}, {
		Name:   "initial",
		Symbol: "initial",
		Title:  "Values start at",
		Min:    -1e15,
		Max:    1e15,
		Help:   "What a move is taken to be worth until it is tried.",
		field:  func(s *Settings) any { return &s.Initial },
	}, {
		Name:   "lambda",
		Symbol: "λ",
		Title:  "Trace λ",
		Max:    1,
		Usual:  0.8,
		Stops:  shares,
		Help:   "How slowly traces fade.",
		field:  func(s *Settings) any { return &s.Lambda },
		usedBy: func(k Kind) bool { return k.UsesTraces },
	}, {
		Name:   "planning",
		Symbol: "planning",
		Title:  "Replays a move",
		Max:    1000,
		Usual:  20,
		Stops:  []float64{0, 1, 2, 4, 5, 10, 20, 50, 100},
		Help:   "How many remembered moves are replayed after each real one.",
		field:  func(s *Settings) any { return &s.Planning },
		usedBy: func(k Kind) bool { return k.Plans },
	}, {
		Name:   "memory",
		Symbol: "memory",
		Title:  "Tries remembered",
		Min:    1,
		Max:    maxMemory,
		Usual:  1,
		Stops:  []float64{1, 2, 3, 10, 30, 100, 1000, 10_000, 100_000},
		Help:   "In the model, a new outcome weighs 1 / min(tries, this). At 1 it holds only the latest, as in the textbook.",
		field:  func(s *Settings) any { return &s.Memory },
		usedBy: func(k Kind) bool { return k.Plans },
	}, {
		Name:   "n",
		Symbol: "n",
		Title:  "Steps n",
		Min:    1,
		Max:    maxN,
		Usual:  usualN,
		Stops:  []float64{1, 2, 3, 4, 6, 8, 10, 16, 32, 64},
		Help:   "How many rewards a move waits for before it is valued. At 1 the rule is SARSA.",
		field:  func(s *Settings) any { return &s.N },
		usedBy: func(k Kind) bool { return k.UsesN },
	}, {
		Name:   "kappa",
		Symbol: "κ",
		Title:  "Bonus κ",
		Max:    1e9,
		Stops:  []float64{0, 0.00001, 0.00003, 0.0001, 0.0003, 0.001, 0.003, 0.01, 0.03, 0.1},
		Help:   "In a replay, a move last tried τ moves ago pays κ √τ more.",
		field:  func(s *Settings) any { return &s.Kappa },
		usedBy: func(k Kind) bool { return k.UsesKappa },
	}, {
		Name:   "c",
		Symbol: "c",
		Title:  "Doubt c",
		Max:    1e9,
		Usual:  usualC,
		Stops:  []float64{0, 0.1, 0.25, 0.5, 1, 2, 4, 8},
		Help:   "On visit t to a state, a move tried N times gets a bonus of c √(ln t / N).",
		field:  func(s *Settings) any { return &s.C },
		usedBy: func(k Kind) bool { return k.ExploresByBounds },
	}}
}
