package site

import (
	_ "embed" // for the unpacker

	"github.com/klauspost/compress/zstd"
)

// The page unpacks the game with the library fzstd.
var (
	//go:embed fzstd/fzstd.js
	unpacker []byte
	//go:embed fzstd/LICENSE
	unpackerLicence string
)

// packingWindow is how far back the packer looks for a repeat. Compiled Go repeats itself from
// end to end, which gzip's 32 KB cannot see. fzstd follows a repeat up to twice this far.
const packingWindow = 16 << 20

// Pack compresses a program with Zstandard, as loader.js expects it.
func Pack(wasm []byte) ([]byte, error) {
	packer, err := zstd.NewWriter(nil,
		zstd.WithEncoderLevel(zstd.SpeedBestCompression),
		zstd.WithWindowSize(packingWindow),
		zstd.WithEncoderConcurrency(1), // there is one file, and each encoder has large tables
		zstd.WithSingleSegment(true),   // or fzstd would move the whole window after every block
	)
	if err != nil {
		return nil, err
	}
	return packer.EncodeAll(wasm, nil), nil
}
