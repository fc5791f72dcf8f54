// Package batch runs independent calls of a function on every core.
package batch

import (
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Map returns work(0), …, work(n−1), in that order however many cores ran them. Every call
// is made even if one fails, and the error is that of the first to fail.
func Map[T any](n int, work func(i int) (T, error)) ([]T, error) {
	results := make([]T, n)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		group.Go(func() error {
			result, err := work(i)
			results[i] = result
			return err
		})
	}
	err := group.Wait()
	return results, err
}
