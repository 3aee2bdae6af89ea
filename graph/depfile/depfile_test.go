package depfile

import (
	"fmt"
	"testing"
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
