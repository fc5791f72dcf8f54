//go:build !js

package cli

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"
)

// This file reads the values of flags, where the command-line library, kong, would read them
// otherwise than a user expects.

// decodeInt reads a whole number in base 10. Kong's own reader takes 010 for 8.
func decodeInt(ctx *kong.DecodeContext, target reflect.Value) error {
	digits, err := popDigits(ctx)
	if err != nil {
		return err
	}
	n, err := strconv.Atoi(digits)
	if err != nil {
		return fmt.Errorf("%.40q is not a whole number", digits)
	}
	target.SetInt(int64(n))
	return nil
}

// decodeUint reads a whole number of 0 or more, in base 10.
func decodeUint(ctx *kong.DecodeContext, target reflect.Value) error {
	digits, err := popDigits(ctx)
	if err != nil {
		return err
	}
	n, err := strconv.ParseUint(digits, 10, 64)
	if err != nil {
		return fmt.Errorf("%.40q is not a whole number of 0 or more", digits)
	}
	target.SetUint(n)
	return nil
}

// popDigits takes a flag's value from the command line, without the underscores of 10_000.
func popDigits(ctx *kong.DecodeContext) (string, error) {
	token, err := ctx.Scan.PopValue("number")
	if err != nil {
		return "", err
	}
	return strings.ReplaceAll(fmt.Sprint(token.Value), "_", ""), nil
}

// numberList is a flag's list of numbers, such as -1,0,1. Kong's own lists cannot
// begin with a minus.
type numberList []float64

// Decode is called by kong each time that the flag is given.
func (l *numberList) Decode(ctx *kong.DecodeContext) error {
	var text string
	if err := ctx.Scan.PopValueInto("list", &text); err != nil {
		return err
	}
	numbers, err := parseNumberList(text)
	if err != nil {
		return err
	}
	*l = append(*l, numbers...)
	return nil
}

func parseNumberList(text string) (numberList, error) {
	var numbers numberList
	for item := range strings.SplitSeq(text, ",") {
		number, err := strconv.ParseFloat(strings.TrimSpace(item), 64)
		if err != nil {
			return nil, fmt.Errorf("%.40q is not a number", item)
		}
		numbers = append(numbers, number)
	}
	return numbers, nil
}

// fileName is a flag that names one file. It refuses what looks like the next flag, so
// that --save --json does not write a file called "--json".
type fileName string

// Decode is called by kong each time that the flag is given.
func (f *fileName) Decode(ctx *kong.DecodeContext) error {
	var name string
	if err := ctx.Scan.PopValueInto("file", &name); err != nil {
		return err
	}
	if name == "" || strings.HasPrefix(name, "-") {
		return fmt.Errorf("it needs a file's name, and got %.40q; for a file of that name, write ./ before it", name)
	}
	if *f != "" {
		return fmt.Errorf("it takes one file, and is given both %s and %s", *f, name)
	}
	*f = fileName(name)
	return nil
}
