package layout

import (
	"bytes"
	"regexp"
	"sync"

	"gob/compiler/source"
)

// fallthroughComments has the comments that each level of -Wimplicit-fallthrough accepts, as gcc's manual gives them.
var fallthroughComments = sync.OnceValue(func() []*regexp.Regexp {
	const (
		marks   = `-fallthrough|@fallthrough@|lint -fallthrough[ \t]*`
		upper   = `(ELSE,? |INTENTIONAL(LY)? )?FALL(S | |-)?THR(OUGH|U)`
		capital = `(Else,? |Intentional(ly)? )?Fall((s | |-)[Tt]|t)hr(ough|u)`
		lower   = `([Ee]lse,? |[Ii]ntentional(ly)? )?fall(s | |-)?thr(ough|u)`
	)
	const phrase = `[ \t.!]*(` + upper + `|` + capital + `|` + lower + `)[ \t.!]*(-.*)?`
	usual := regexp.MustCompile(`^(` + marks + `|` + phrase + `)$`)
	return []*regexp.Regexp{
		usual, regexp.MustCompile(``), regexp.MustCompile(`(?i)falls?[ \t-]*thr(ough|u)`), usual,
		regexp.MustCompile(`^(` + marks + `|[ \t]*FALLTHR(OUGH|U)[ \t]*)$`),
	}
})

// AnnouncesFallthrough reports whether one of the comments just before a label says that control falls into it.
func AnnouncesFallthrough(positions *source.Map, label source.Pos, level uint8) bool {
	file := positions.File(label)
	if file == nil || int(level) >= len(fallthroughComments()) {
		return false
	}
	text := file.Text[:positions.Written(label)-file.Base]
	for {
		comment, found := lastComment(&text)
		if !found || fallthroughComments()[level].Match(comment) {
			return found
		}
	}
}

// lastComment removes the comment that ends text, and returns what it says.
func lastComment(text *[]byte) (comment []byte, found bool) {
	rest := bytes.TrimRight(*text, " \t\n\f")
	line := bytes.LastIndexByte(rest, '\n') + 1
	inside, isBlock := bytes.CutSuffix(rest, []byte("*/"))
	start := bytes.LastIndex(inside, []byte("/*"))
	if !isBlock {
		start = bytes.LastIndex(rest[line:], []byte("//"))
		if start >= 0 {
			start += line
		}
	}
	if start < 0 {
		return nil, false
	}
	*text = rest[:start]
	return inside[start+2:], true
}
