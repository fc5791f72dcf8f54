// Package checker judges Q-learning that was done elsewhere. From a trace of its updates
// it reads the rule. A finished table holds less evidence, and is only scored. It never
// trains.
package checker

// Verdict is how a table or a trace stands.
type Verdict string

// The verdicts, as docs/check.md defines them.
const (
	Pass    Verdict = "pass"
	Fail    Verdict = "fail"
	Unclear Verdict = "unclear"
)

// Finding is one fault, with its evidence and the usual fix.
type Finding struct {
	ID   string `json:"id"`
	Text string `json:"text"`
}

// Judgement is a verdict, with the faults behind it and any harmless remarks.
type Judgement struct {
	Verdict  Verdict
	Findings []Finding
	Notes    []string
}

func (j *Judgement) fail(id, text string) {
	j.Verdict, j.Findings = Fail, append(j.Findings, Finding{id, text})
}

func (j *Judgement) note(text string) { j.Notes = append(j.Notes, text) }

// Stated is what the author says of the training. Each may be nil.
type Stated struct{ Alpha, Gamma, Initial *float64 }

// fewestMoves can show a pattern: any two values fit some γ, or some order.
const fewestMoves = 3

// HowToTell is for a table whose verdict is Unclear.
const HowToTell = "A table cannot tell a bug from too little training, but its updates can. Put env = qmaze.Watch(env, Q) before your loop, and env.report() after it."
