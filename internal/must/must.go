// Package must is for errors that only a bug can cause. The window offers no setting that is out
// of range, and each level is checked before a bot sees it.
package must

// Succeed panics if there is an error.
func Succeed(err error) {
	if err != nil {
		panic(err)
	}
}

// Get returns a value, and panics if there is an error.
func Get[T any](value T, err error) T {
	Succeed(err)
	return value
}
