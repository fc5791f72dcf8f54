//go:build !js

package main

import (
	"crypto/sha256"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/qmaze/qmaze/internal/testkit"
	"github.com/qmaze/qmaze/web/site"
)

// codeLike returns random bytes that are thick with the packer's markers, and with long numbers.
func codeLike(random *rand.Rand, length int) []byte {
	pieces := []string{
		"\x20\x01\x42", "\x41\x00\x10", "\x21\x01\x0d", "\x04\x40\x41", "\x21\x00\x0c", "\x01\x29\x03", "\x01\xad\x42",
		"\x01\x42", "\x00", "\x80", "\xff\xff\xff\xff",
	}
	var code []byte
	for len(code) < length {
		code = append(code, pieces[random.IntN(len(pieces))]...)
		if random.IntN(2) == 0 {
			code = append(code, byte(random.Uint32()))
		}
	}
	return code[:length]
}

func TestThePageUnpacksAnyBytesAsTheyWere(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	programs := [][]byte{codeLike(random, 1<<20)} // which arrives in many pieces
	for length := range 40 {                      // which end at every point of a marker or a number
		programs = append(programs, codeLike(random, length))
	}
	files := site.Site{
		"index.html": []byte(`<!doctype html><link rel="icon" href="data:,"><script src="unpack.js"></script>`),
		"unpack.js":  built()["unpack.js"],
	}
	for i, program := range programs {
		files[fmt.Sprint(i)] = testkit.Must(site.Pack(program))
	}
	b := newTab(t, 400, 400)
	b.do(chromedp.Navigate(host(t, func() site.Site { return files }).URL))
	const hashOfUnpacked = `fetch("%d").then((response) => qmazeUnpack(response.body))
		.then((program) => crypto.subtle.digest("SHA-256", program))
		.then((hash) => "[" + new Uint8Array(hash).join(" ") + "]")`
	for i, program := range programs {
		b.want(fmt.Sprintf(hashOfUnpacked, i), fmt.Sprint(sha256.Sum256(program)))
	}
}
