package edit

import "bytes"

// A C source is a series of gaps and bodies: the text between the braces of some of its functions, and all that is
// between those. Nothing after a body depends on it, apart from the macros that it defines. So while the gaps are what
// they were, each body that is what it was has the code that it had, and need not even be read.

// Braces are the offsets of those round a body.
type Braces struct{ Open, Close int }

// Found is where a body is in a later text, after the gap that it had.
type Found struct {
	Braces
	Edited bool
	// AfterMove says that an earlier body has gained or lost lines.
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
		if !bytes.HasPrefix(text[at:], gap) {
			break
		}
		oldAt = b.Close
		open := at + len(gap) - 1
		f := Found{Braces: Braces{open, open + len(inside)}, AfterMove: afterMove}
		f.Edited = !bytes.HasPrefix(text[open+1:], inside)
		if f.Edited {
			if i+1 == len(bodies) {
				break
			}
			length := bytes.Index(text[open+1:], old[b.Close:bodies[i+1].Open+1])
			if length < 0 {
				break
			}
			f.Close = open + 1 + length
			afterMove = afterMove || CountLines(text[open:f.Close]) != CountLines(inside)
		}
		at = f.Close
		found = append(found, f)
	}
	return found
}

// CountLines counts the ends of lines.
func CountLines(text []byte) int { return bytes.Count(text, []byte{'\n'}) }
