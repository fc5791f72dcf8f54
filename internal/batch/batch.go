// Package batch runs independent jobs on every core.
package batch

import (
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Map returns job(0), …, job(n−1), in that order however many cores ran them. Every job
// is run even if one fails, and the error is that of the first to fail.
func Map[T any](n int, job func(i int) (T, error)) ([]T, error) {
	results := make([]T, n)
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range n {
		group.Go(func() error {
			result, err := job(i)
			results[i] = result
			return err
		})
	}
	err := group.Wait()
	return results, err
}
