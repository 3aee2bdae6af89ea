package edit

import (
	"bytes"

	"github.com/zeebo/xxh3"

	"gob/compiler/internal/wire"
	"gob/compiler/preprocessor"
)

// A C source is a series of gaps and bodies: the text between the braces of each function that is not inline, and all
// that is between those. Nothing after a contained body depends on it. So while the gaps are what they were, each body
// that is what it was has the code that it had, and need not even be read.

// Body is one, with the gap before it.
type Body struct {
	Open, Close int // the offsets of its braces
	Reach       preprocessor.Reach
	// AfterLine says that a declaration or macro since the last body may depend on its line.
	AfterLine bool
	// Code is what stands in for the body. Without it, the body is always compiled.
	Code []byte

	gap, text [16]byte // hashes
	anchor    []byte   // the end of the gap, by which to find it after an edited body
	lines     int
}

const anchorSize = 48

// Record is the serial form of the bodies of a text, which must be in order.
func Record(text []byte, bodies []Body) []byte {
	const roomForEach = 128
	size, start := roomForEach, 0
	for i := range bodies {
		b := &bodies[i]
		gap, inside := text[start:b.Open+1], text[b.Open+1:b.Close]
		if b.anchor == nil {
			b.text, b.lines = hash(inside), bytes.Count(inside, []byte{'\n'})
		}
		b.gap, b.anchor = hash(gap), gap[max(0, len(gap)-anchorSize):]
		size += roomForEach + len(b.Code)
		start = b.Close
	}
	c := wire.Coder{Data: make([]byte, 0, size)}
	codeBodies(&c, &bodies)
	return c.Data
}

func hash(text []byte) [16]byte { return xxh3.Hash128(text).Bytes() }

func codeBodies(c *wire.Coder, bodies *[]Body) {
	wire.List(c, bodies, func(b *Body) {
		wire.Number(c, &b.Open)
		wire.Number(c, &b.Close)
		wire.Number(c, &b.Reach)
		c.Flags(&b.AfterLine)
		wire.Number(c, &b.lines)
		c.Array(b.gap[:])
		c.Array(b.text[:])
		c.Bytes(&b.anchor)
		c.Bytes(&b.Code)
	})
}

// Match finds the bodies of a record in a later text.
//
// The code of those that it calls unchanged holds on one condition, which only compiling can test: each of the edited
// ones must still be a contained body, with just those braces.
func Match(record, text []byte) (unchanged, edited []Body) {
	var bodies []Body
	c := wire.Coder{Data: record, Reading: true}
	codeBodies(&c, &bodies)
	if !c.Complete() {
		return nil, nil
	}
	holds := func(start, length int, sum [16]byte) bool {
		return start >= 0 && start+length <= len(text) && hash(text[start:start+length]) == sum
	}
	at, oldAt, addedLines, hasMoved := 0, 0, 0, false
	for i, b := range bodies {
		gap, length := b.Open+1-oldAt, b.Close-b.Open-1
		if !holds(at, gap, b.gap) || b.AfterLine && hasMoved {
			break
		}
		oldAt = b.Close
		b.Open = at + gap - 1
		b.Close = b.Open + 1 + length
		if holds(b.Open+1, length, b.text) && b.Close < len(text) && text[b.Close] == '}' {
			if b.Code != nil && (b.Reach == preprocessor.Contained || addedLines == 0) {
				unchanged = append(unchanged, b)
			}
			at = b.Close
			continue
		}
		if !b.Reach.IsContained() || i+1 == len(bodies) {
			break
		}
		next := &bodies[i+1]
		at = findGap(text, b.Open+1, next.Open+1-oldAt, next)
		if at < 0 {
			break
		}
		addedLines += bytes.Count(text[b.Open:at], []byte{'\n'}) - b.lines
		hasMoved = hasMoved || addedLines != 0
		edited = append(edited, Body{Open: b.Open, Close: at})
	}
	return unchanged, edited
}

// findGap gives the offset, from start on, of the gap before a body; or -1.
func findGap(text []byte, start, length int, b *Body) int {
	const maxTries = 16
	end := start + length
	for try := 0; try < maxTries && end <= len(text); try++ {
		found := bytes.Index(text[end-len(b.anchor):], b.anchor)
		if found < 0 {
			break
		}
		end += found
		if hash(text[end-length:end]) == b.gap {
			return end - length
		}
		end++
	}
	return -1
}

// Abridge gives the text with nothing but line ends inside some bodies that Match has found.
func Abridge(text []byte, bodies []Body) []byte {
	size := len(text)
	for i := range bodies {
		size -= bodies[i].Saving()
	}
	short, done := make([]byte, 0, size), 0
	for _, b := range bodies {
		short = append(short, text[done:b.Open+1]...)
		for range b.lines {
			short = append(short, '\n')
		}
		done = b.Close
	}
	return append(short, text[done:]...)
}

// Saving is how much shorter Abridge makes the text by emptying the body.
func (b *Body) Saving() int { return b.Close - b.Open - 1 - b.lines }
