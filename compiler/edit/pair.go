package edit

import (
	"slices"
	"unsafe"

	"gob/compiler/source"
	"gob/compiler/token"
)

// maxProbes bounds the search for where two versions agree again. What is left after it stays unpaired.
const maxProbes = 1 << 20

// pair finds declarations that both versions have. Any pairing that keeps their order is sound, so after a difference
// it goes on from the nearest two that agree.
func (c *Comparison) pair() {
	old, new := &c.Old, &c.New
	for _, v := range [...]*Version{old, new} {
		v.ends = v.Outline.Ends()
		v.partner = slices.Grow(v.partner[:0], len(v.ends))[:len(v.ends)]
		for index := range v.partner {
			v.partner[index] = unpaired
		}
	}
	c.moved = c.moved[:0]
	i, j, distance := 0, 0, 0
	for probes := 0; probes < maxProbes && distance <= len(old.ends)-i+len(new.ends)-j-2; {
		skipped := max(0, distance-(len(new.ends)-j-1))
		last := min(distance, len(old.ends)-i-1)
		for skipped <= last && !c.tryPair(i+skipped, j+distance-skipped) {
			skipped++
			probes++
		}
		if skipped > last {
			distance++
		} else {
			i, j, distance = i+skipped+1, j+distance-skipped+1, 0
		}
	}
}

func (c *Comparison) tryPair(i, j int) bool {
	old, new := c.Old.tokens(i), c.New.tokens(j)
	if len(old) != len(new) {
		return false
	}
	if !identical(old, new) {
		alike, lineAt := c.alike(old, new)
		if !alike || lineAt >= 0 && (!c.Old.waitsInBody(i, lineAt) || !c.New.waitsInBody(j, lineAt)) {
			return false
		}
		c.moved = append(c.moved, int32(i))
	}
	c.Old.partner[i] = int32(j)
	c.New.partner[j] = int32(i)
	return true
}

// identical is true of most declarations from a file that did not change. Comparing them as bytes is several times
// faster, and a difference in padding only leads to the slower test.
func identical(a, b []token.Token) bool {
	text := func(tokens []token.Token) string {
		return unsafe.String((*byte)(unsafe.Pointer(unsafe.SliceData(tokens))), len(tokens)*int(unsafe.Sizeof(a[0])))
	}
	return text(a) == text(b)
}

// alike reports whether two declarations have the same tokens, from files of the same names, apart from what __LINE__
// gives. lineAt is the index of the first of those that differs, or -1.
func (c *Comparison) alike(old, new []token.Token) (alike bool, lineAt int) {
	var oldFile, newFile *source.File
	lineAt = -1
	for i, a := range old {
		b := new[i]
		if a.Kind != b.Kind || (a.Flags^b.Flags)&(token.Small|token.FromLine) != 0 ||
			a.Pos.InMacro() != b.Pos.InMacro() {
			return false, 0
		}
		if a.Value != b.Value {
			if c.isCXX() || !c.Old.isOwnLine(a) || !c.New.isOwnLine(b) {
				return false, 0
			}
			if lineAt < 0 {
				lineAt = i
			}
		}
		f, g := c.Old.Positions.File(a.Pos), c.New.Positions.File(b.Pos)
		if f == oldFile && g == newFile {
			continue
		}
		if f == nil || g == nil || f.Path != g.Path || f.System != g.System {
			return false, 0
		}
		oldFile, newFile = f, g
	}
	return !c.isCXX() || c.sameLayout(old, new), lineAt
}

// isOwnLine reports whether __LINE__ has given a token, and its value is the physical line that Lines follows.
func (v *Version) isOwnLine(t token.Token) bool {
	const line = token.FromLine | token.Small
	return t.Flags&line == line && v.Positions.File(t.Pos).Line(v.Positions.Written(t.Pos)) == int(t.Value)
}

// waitsInBody reports whether a declaration is that of an inline function which nothing has needed yet, and has the
// token with some index in its body. That token then matters only to the function's own code.
func (v *Version) waitsInBody(index, at int) bool {
	_, onlyDeclares := v.Outline.Declares(index)
	tokens := v.tokens(index)
	// Only a function's definition ends in a brace.
	depth := 0
	for _, t := range slices.Backward(tokens[at:]) {
		switch t.Kind {
		case token.RBrace:
			depth++
		case token.LBrace:
			depth--
		}
		if depth == 0 {
			return false
		}
	}
	return onlyDeclares
}
