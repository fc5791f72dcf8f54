package host

import "testing"

func TestTheSystemsLanguageIsTheDefault(t *testing.T) {
	for _, test := range []struct{ lang, all, list, chosen, want string }{
		{lang: "de_AT.UTF-8", want: "de"},
		{lang: "pt_BR", want: "pt"},
		{lang: "de_DE@euro", want: "de"},
		{lang: "de_DE.UTF-8", all: "es_MX.UTF-8", want: "es"},
		{lang: "cy_GB.UTF-8", list: "cy:pt:en", want: "pt"},
		{lang: "C.UTF-8", want: "en"},
		{lang: "cy_GB.UTF-8", want: "en"},
		{want: "en"},
		{lang: "de_DE.UTF-8", chosen: "en", want: "en"},
		{lang: "de_DE.UTF-8", chosen: "xx", want: "de"},
	} {
		t.Setenv("LANG", test.lang)
		t.Setenv("LC_ALL", test.all)
		t.Setenv("LC_MESSAGES", "")
		t.Setenv("LANGUAGE", test.list)
		if got := New("").BestLanguage(test.chosen); got != test.want {
			t.Errorf("%+v gives %s", test, got)
		}
	}
}
