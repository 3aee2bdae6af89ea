package depfile

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]string{
		"":                                    `[] [] <nil>`,
		"a.o: a.c \\\r\n b.h\r\n\r\nb.h:\r\n": `["a.o"] ["a.c" "b.h"] <nil>`,
		`a\ b.o c.o : d\ e.h f\#$$.h g\h.h`:   `["a b.o" "c.o"] ["d e.h" "f#$.h" "g\\h.h"] <nil>`,
		`x:y.o: p:q.h r\\\ s.h`:               `["x:y.o"] ["p:q.h" "r\\ s.h"] <nil>`,
		"a.o:a.c":                             `["a.o"] ["a.c"] <nil>`,
		"a.o:\n":                              `["a.o"] [] <nil>`,
		"a.o a.c":                             `[] [] expected ':' after a.c`,
	} {
		targets, inputs, err := Parse([]byte(text))
		if got := fmt.Sprintf("%q %q %v", targets, inputs, err); got != want {
			t.Errorf("%q gives %s, want %s", text, got, want)
		}
	}
}

func TestAnyTextIsSafe(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SliceOf(rapid.SampledFrom([]byte("a \\$:#\r\n\t\x00"))).Draw(t, "text")
		if targets, inputs, _ := Parse(text); slices.Contains(targets, "") || slices.Contains(inputs, "") {
			t.Fatalf("an empty name in %q and %q", targets, inputs)
		}
	})
}
