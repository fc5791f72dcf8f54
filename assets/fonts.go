package assets

import (
	_ "embed" // for the fonts

	"golang.org/x/image/font/opentype"
)

// These are the Go fonts at half their size in bytes. fonts/README says how they are made.
var (
	//go:embed fonts/Go-Regular.ttf
	regularFont []byte
	//go:embed fonts/Go-Bold.ttf
	boldFont []byte
)

// Font returns Go Regular or Go Bold.
func Font(bold bool) *opentype.Font {
	data := regularFont
	if bold {
		data = boldFont
	}
	font, err := opentype.Parse(data)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return font
}
