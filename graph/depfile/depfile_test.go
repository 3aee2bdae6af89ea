package depfile

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"gob/internal/makerule"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     `[] [] <nil>`,
		"a.o: a.c \\\r\n b.h\r\n\r\nb.h:\r\n":  `["a.o"] ["a.c" "b.h"] <nil>`,
		`a\ b.o c.o : d\ e.h f\#$$.h g\h.h`:    `["a b.o" "c.o"] ["d e.h" "f#$.h" "g\\h.h"] <nil>`,
		`x:y.o: p:q.h r\\\ s.h`:                `["x:y.o"] ["p:q.h" "r\\ s.h"] <nil>`,
		"# a: b\ro: i # j\r\r# env-dep:A=/b\n": `["o"] ["i"] <nil>`,
		"o: a#b \\\r \\#c":                     `["o"] ["a#b" "#c"] <nil>`,
		"a.o:a.c":                              `["a.o"] ["a.c"] <nil>`,
		"a.o:\n":                               `["a.o"] [] <nil>`,
		"a.o a.c":                              `[] [] expected ':' after a.c`,
	} {
		targets, inputs, err := Parse([]byte(text))
		got := fmt.Sprintf("%q %q %v", targets, inputs, err)
		if got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

// FuzzParse takes its input for a whole file, and then for a name that a compiler has quoted.
func FuzzParse(f *testing.F) {
	f.Add("a\\ b.o x:y.o : d\\\\\\ e.h \\\r\n f\\#$$.h\n\nb.h:\n")
	f.Add("a b#$:\\c")
	f.Fuzz(func(t *testing.T, text string) {
		targets, inputs, _ := Parse([]byte(text))
		if slices.Contains(targets, "") || slices.Contains(inputs, "") {
			t.Fatalf("an empty name in %q and %q", targets, inputs)
		}
		if text == "" || strings.ContainsAny(text, "\r\n") || strings.HasSuffix(text, `\`) ||
			strings.Contains(text, `\:`) {
			return // the syntax cannot hold these
		}
		_, inputs, err := Parse([]byte("a.o: " + makerule.Quote(text) + " b.h"))
		if !slices.Equal(inputs, []string{text, "b.h"}) {
			t.Fatalf("%q came back as %q, %v", text, inputs, err)
		}
	})
}
