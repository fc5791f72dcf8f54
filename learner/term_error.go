package learner

import "strings"

// TermError says where a term cannot be read, and why.
type TermError struct {
	// Marked is the term, with ► at the fault.
	Marked string
	// Cause is one of the [TermCauses].
	Cause string
}

func (e *TermError) Error() string { return "in the rule " + e.Marked + ", " + e.Cause }

// Unwrap says that the fault is in the setting "rule".
func (e *TermError) Unwrap() error { return &SettingError{Name: "rule", Cause: e.Error()} }

const (
	causeSyntax        = "a name, a sign or a bracket is missing or out of place"
	causeComment       = "this sign cannot follow /"
	causeNotArithmetic = "only + - * /, brackets, max, min and sqrt can be used"
	causeNumber        = "that is no number such as 0.5"
	causeFunction      = "the functions are max(a, b), min(a, b) and sqrt(a); to multiply, write *"
)

var causeName = "that is none of the names " + strings.Join(inputNames, ", ")

// TermCauses lists all that can be wrong at a place in a term, so that it can be translated.
func TermCauses() []string {
	return []string{causeSyntax, causeComment, causeNotArithmetic, causeNumber, causeFunction, causeName}
}
