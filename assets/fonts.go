package assets

import (
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

// Font returns Go Regular or Go Bold.
func Font(bold bool) *opentype.Font {
	data := goregular.TTF
	if bold {
		data = gobold.TTF
	}
	font, err := opentype.Parse(data)
	if err != nil {
		panic(err) // the font is compiled in
	}
	return font
}
