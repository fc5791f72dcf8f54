package job_test

import (
	"errors"
	"runtime"
	"testing"
	"time"

	"github.com/qmaze/qmaze/internal/job"
)

func answer(job.Pause) (int, error) { return 7, nil }

// The window is set up on the main thread, which is locked, and then run on another.
func TestAJobMayBeMadeBeforeTheWindowRuns(t *testing.T) {
	made := make(chan *job.Job[int])
	go func() {
		runtime.LockOSThread()
		defer runtime.UnlockOSThread()
		made <- job.New(answer)
	}()
	j := <-made
	if !j.Advance(time.Now()) || j.Result != 7 {
		t.Errorf("got %+v", j)
	}
}

func TestAJobThatIsCancelledBeforeItBeginsNeverRuns(t *testing.T) {
	j := job.New(answer)
	j.Cancel()
	j.Advance(time.Now())
	if j.Result != 0 || !errors.Is(j.Err, job.ErrStopped) {
		t.Errorf("got %+v", j)
	}
}
