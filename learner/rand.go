package learner

import "strconv"

// Rand is a source of random numbers: the SplitMix64 generator of Steele, Lea & Flood
// (2014). The standard library's generators cost a noticeable share of a move, most of
// all in WebAssembly.
type Rand struct{ state uint64 }

// AgentStream is the stream of a seed that an agent's own choices come from.
const AgentStream = 0

// NewRand returns a generator for a seed. Each stream of one seed gives other numbers,
// so that an agent and its world need not share any.
func NewRand(seed, stream uint64) Rand {
	// Each number is scrambled on the way, so that near seeds and near streams differ widely.
	ofSeed := Rand{state: seed}
	ofStream := Rand{state: ofSeed.Uint64() + stream}
	return Rand{state: ofStream.Uint64()}
}

// Uint64 returns 64 random bits. It steps a counter, and scrambles that with
// SplitMix64's own constants.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9e3779b97f4a7c15
	z := r.state
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// Float64 returns a number from 0 up to, but not including, 1. It has 53 random bits,
// which is all that a float64 holds.
func (r *Rand) Float64() float64 { return float64(int64(r.Uint64()>>11)) / (1 << 53) }

// Between returns a number from low up to high, all equally likely.
func (r *Rand) Between(low, high float64) float64 {
	return low + float64((high-low)*r.Float64()) // rounded before the sum, as on every processor
}

// IntN returns a whole number from 0 to n − 1, for n below 2³². It takes 32 random bits
// as a fraction, and multiplies n by that.
func (r *Rand) IntN(n int) int {
	fraction := r.Uint64() >> 32
	return int(fraction * uint64(n) >> 32)
}

// MarshalText writes the state in hexadecimal, as a JSON number cannot hold 64 bits.
func (r Rand) MarshalText() ([]byte, error) { return strconv.AppendUint(nil, r.state, 16), nil }

// UnmarshalText reads what MarshalText wrote.
func (r *Rand) UnmarshalText(text []byte) error {
	state, err := strconv.ParseUint(string(text), 16, 64)
	r.state = state
	return err
}
