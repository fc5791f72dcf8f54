package tables

import "regexp"

// Python, NumPy and pandas write a float with a point, even a whole one: 0.0 or 0. So where they
// wrote none, the table's type is integer. JavaScript, Go and spreadsheets write a whole float as 0,
// so their files do not show the type.

var (
	// writtenByPython matches what only those three write, one to a line: a list as Python prints it
	// and as json.dump writes it, a dict likewise, NumPy's print-out, an array's or a tensor's repr,
	// the header of pandas' CSV, and its JSON.
	writtenByPython = regexp.MustCompile(`\[-?\d+, -?\d` +
		`|\{[^\s{][^\n{]*: -?\d+, ` +
		`|\d\]\n \[` +
		`|(?:array|tensor)\(\[` +
		`|^,0,1\b` +
		`|"pandas_version"`)
	// floatValue matches a number that has a point or an exponent, unless it is in quotes, as a version is.
	floatValue = regexp.MustCompile(`(?:^|[^"\d.])\d+[.eE]`)
)

// showsIntegers reports whether a text shows that its table's type is integer.
func showsIntegers(text string) bool {
	return !floatValue.MatchString(text) && writtenByPython.MatchString(text)
}
