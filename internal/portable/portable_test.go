package portable_test

import (
	"math"
	"testing"

	"github.com/qmaze/qmaze/internal/portable"
)

func TestSinCosAgreesWithTheStandardLibrary(t *testing.T) {
	for angle := -10.0; angle <= 10; angle += 0.001 {
		sin, cos := portable.SinCos(angle)
		if math.Abs(sin-math.Sin(angle)) > 2e-15 || math.Abs(cos-math.Cos(angle)) > 2e-15 {
			t.Fatalf("at %v: got %v and %v, want %v and %v", angle, sin, cos, math.Sin(angle), math.Cos(angle))
		}
	}
}
