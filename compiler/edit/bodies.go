package edit

import "bytes"

// A C source is a series of gaps and bodies: the text between the braces of some of its functions, and all that is
// between those. Nothing after a body depends on it, apart from the macros that it defines. So while the gaps are what
// they were, each body that is what it was has the code that it had, and need not even be read.

// Braces are the offsets of those round a body.
type Braces struct{ Open, Close int }

// Found is where a body is in a later text.
type Found struct {
	Braces
	Edited bool
	// GapEdited says that the gap before it has been, too. Only Close is then known.
	GapEdited bool
	// AfterMove says that an earlier body or gap has gained or lost lines.
	AfterMove bool
}

// Match finds the first so many bodies of a text in a later one.
//
// The braces of an edited body are only a guess, which compiling must confirm.
func Match(old []byte, bodies []Braces, text []byte) []Found {
	found := make([]Found, 0, len(bodies))
	at, oldAt, afterMove := 0, 0, false
	for i, b := range bodies {
		gap, inside := old[oldAt:b.Open+1], old[b.Open+1:b.Close+1]
		f := Found{Braces: Braces{Open: at}, AfterMove: afterMove, GapEdited: !bytes.HasPrefix(text[at:], gap)}
		if !f.GapEdited {
			f.Open = at + len(gap) - 1
		}
		f.Close = f.Open + len(inside)
		f.Edited = f.GapEdited || !bytes.HasPrefix(text[f.Open+1:], inside)
		if f.Edited {
			if i+1 == len(bodies) || f.Open == len(text) {
				break
			}
			length := bytes.Index(text[f.Open+1:], old[b.Close:bodies[i+1].Open+1])
			if length < 0 {
				break
			}
			f.Close = f.Open + 1 + length
			afterMove = afterMove || CountLines(text[at:f.Close]) != CountLines(old[oldAt:b.Close])
		}
		at, oldAt = f.Close, b.Close
		found = append(found, f)
	}
	return found
}

// CountLines counts the ends of lines.
func CountLines(text []byte) int { return bytes.Count(text, []byte{'\n'}) }
