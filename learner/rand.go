package learner

import "strconv"

// Rand is a SplitMix64 generator. The standard library's generators cost a
// noticeable share of a move, most of all in WebAssembly.
type Rand struct{ state uint64 }

// NewRand returns one of a seed's independent streams.
func NewRand(seed, stream uint64) Rand {
	r := Rand{seed}
	r.state = r.Uint64() + stream
	return Rand{r.Uint64()}
}

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Float64 returns a number in [0, 1).
func (r *Rand) Float64() float64 { return float64(int64(r.Uint64()>>11)) * 0x1p-53 }

// IntN returns a number in [0, n), for n below 2³².
func (r *Rand) IntN(n int) int { return int(r.Uint64() >> 32 * uint64(n) >> 32) }

// MarshalText writes the state in hexadecimal: JSON numbers cannot hold it.
func (r Rand) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, r.state, 16), nil }

// UnmarshalText reads what MarshalText wrote.
func (r *Rand) UnmarshalText(text []byte) (err error) {
	r.state, err = strconv.ParseUint(string(text), 16, 64)
	return err
}
