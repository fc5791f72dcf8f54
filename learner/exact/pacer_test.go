package exact

import (
	"errors"
	"testing"
)

func TestWorkHasALimit(t *testing.T) {
	var pace pacer
	if !pace.spend(maxWork) || pace.spend(maxWork/2) || !errors.Is(pace.err, ErrTooLong) {
		t.Errorf("got %v", pace.err)
	}
}
