package compare

// Metric is something that is measured over a stretch of a run (one bot trained on one
// seed), such as one episode or the last hundred.
type Metric int

// The metrics.
const (
	// Return is the mean undiscounted return of an episode. Where a run's length is in
	// steps, it is the total reward since the run began.
	Return Metric = iota
	// Wins is the share of episodes won. Where a run's length is in steps, it is the
	// number won since the run began.
	Wins
	// Steps is the mean length of an episode.
	Steps
	// Score is the mean of the world's own count, such as apples, over the episodes that ended in the
	// stretch. If none did, it is that of the latest stretch in which one did.
	Score
	// Error is the root mean square error of the table against the true values (Q*, for a bot
	// that tries to play well), at the end of the stretch.
	Error
	// Optimal is the share of the actions taken that were optimal, counting only the states that
	// have an action that is not optimal.
	Optimal
	// Suboptimal is 1 − Optimal.
	Suboptimal
)

// storedMetrics counts the metrics that are stored for a run. Suboptimal, the last, is
// worked out from Optimal when it is asked for.
const storedMetrics = int(Suboptimal)

// metricNames are what flags call the metrics.
var metricNames = [...]string{
	Return:     "return",
	Wins:       "wins",
	Steps:      "moves",
	Score:      "score",
	Error:      "error",
	Optimal:    "optimal",
	Suboptimal: "suboptimal",
}

// String returns the metric's name in flags.
func (m Metric) String() string { return metricNames[m] }

// Key returns what JSON and CSV call the metric. Plain "score" is kept for that of a final table.
func (m Metric) Key() string {
	if m == Score {
		return "training_score"
	}
	return m.String()
}

// MetricNamed returns the metric of a name, and whether there is one.
func MetricNamed(name string) (Metric, bool) {
	for metric, metricName := range metricNames {
		if metricName == name {
			return Metric(metric), true
		}
	}
	return 0, false
}

// NeedsTrueValues reports whether the level must be solved to measure the metric.
func (m Metric) NeedsTrueValues() bool { return m == Error || m.JudgesActions() }

// JudgesActions reports whether the metric is a share of the actions taken.
func (m Metric) JudgesActions() bool { return m == Optimal || m == Suboptimal }

// Metrics returns all that the comparison reports, in the order of its columns. Those
// that need the true values are measured only if the plotted metric is one of them.
func (c *Comparison) Metrics() []Metric {
	metrics := []Metric{Return, Wins}
	if _, hasUnit := c.Level.Unit(); hasUnit {
		metrics = []Metric{Score, Return, Wins}
	}
	if !c.BySteps() {
		metrics = append(metrics, Steps)
	}
	if c.Metric.NeedsTrueValues() {
		metrics = append(metrics, Error, Optimal)
	}
	if c.Metric == Suboptimal {
		metrics = append(metrics, Suboptimal)
	}
	return metrics
}
