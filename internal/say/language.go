package say

// Language is one that the game can be read in.
type Language struct {
	// Tag is its BCP 47 tag, such as "pt".
	Tag string `json:"tag"`
	// Name is its own name for itself, which is its translation of "English".
	Name string `json:"name"`
}

// English is the language of the source, which needs no catalogue.
var English = Language{Tag: "en", Name: Key("English")}

// TagInUse returns the tag of the language in use.
func TagInUse() string {
	if catalogue := inUse.Load(); catalogue != nil {
		return catalogue.tag
	}
	return English.Tag
}
