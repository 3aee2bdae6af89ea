package assembler

import (
	"encoding/binary"
	"math"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"gob/compiler/dwarf"
	"gob/linker/object"
)

// dataDirective handles the directives that only add bytes.
func (a *emitter) dataDirective(name string) bool {
	switch name {
	case ".byte", ".dc.b":
		a.integers(1)
	case ".short", ".hword", ".2byte", ".dc", ".dc.w":
		a.integers(2)
	case ".long", ".int", ".4byte", ".dc.l":
		a.integers(4)
	case ".quad", ".8byte", ".dc.a":
		a.integers(8)
	case ".octa":
		a.list(a.octa)
	case ".float", ".single", ".dc.s", ".ffloat":
		a.list(func() { a.appendInteger(int64(math.Float32bits(float32(a.float(32)))), 4) })
	case ".double", ".dc.d", ".dfloat":
		a.list(func() { a.appendInteger(int64(math.Float64bits(a.float(64))), 8) })
	case ".uleb128":
		a.list(func() { a.leb(spanULEB) })
	case ".sleb128":
		a.list(func() { a.leb(spanSLEB) })
	case ".ascii":
		a.strings(false)
	case ".string", ".string8", ".asciz":
		a.strings(true)
	case ".string16":
		a.wideStrings(2)
	case ".string32":
		a.wideStrings(4)
	case ".string64":
		a.wideStrings(8)
	case ".ds.b", ".dcb.b":
		a.block(1)
	case ".ds", ".ds.w", ".dcb", ".dcb.w":
		a.block(2)
	case ".ds.l", ".ds.s", ".dcb.l":
		a.block(4)
	case ".ds.d":
		a.repeat(a.expression(), pattern{0, 8})
	case ".zero", ".skip", ".space":
		a.repeat(a.expression(), a.optionalFill())
	case ".nop":
		a.singleNops()
	case ".fill":
		a.fillDirective()
	default:
		return false
	}
	return true
}

// list reads any number of comma-separated items.
func (a *emitter) list(item func()) {
	for more := !a.atEnd(); more; more = a.accept(',') {
		a.markNext()
		item()
	}
}

func (a *emitter) integers(length int) {
	a.list(func() { a.integer(a.expression(), length) })
}

func (a *emitter) integer(v value, length int) {
	if !v.isConstant() || v.ref != 0 {
		a.addFixup(fixup{value: v, length: uint8(length), isData: true}, len(a.chunk.data))
		v.n = 0
	} else if !fits(v.n, length, false) {
		a.warn("%d is cut to %d bits", v.n, 8*length)
	}
	a.appendInteger(v.n, length)
}

func (a *emitter) appendInteger(n int64, length int) {
	data := roomy(a.chunk.data, 8)
	a.chunk.data = binary.LittleEndian.AppendUint64(data, uint64(n))[:len(data)+length]
}

// fits reports whether cutting n to length bytes drops only zeros or only ones,
// and if signed whether they also match the sign that remains.
func fits(n int64, length int, signed bool) bool {
	dropped := n >> (8*length - int(truth(signed)))
	return dropped == 0 || dropped == -1
}

func (a *emitter) checkFits(n int64, length int, signed bool) {
	if !fits(n, length, signed) {
		a.fail("the value %d does not fit in %d bits", n, 8*length)
	}
}

// patchInteger stores a fixup's value as a little-endian number.
func (a *emitter) patchInteger(field []byte, n int64, signed bool) {
	a.checkFits(n, len(field), signed)
	for i := range field {
		field[i] = byte(n >> (8 * i))
	}
}

func (a *emitter) octa() {
	start := a.next
	const maxDigits = 130
	word := a.word()
	if len(word) <= maxDigits {
		n, ok := new(big.Int).SetString(word, 0)
		if ok && n.BitLen() > 63 && n.BitLen() <= 128 {
			bytes := n.FillBytes(make([]byte, 16))
			slices.Reverse(bytes)
			a.chunk.data = append(a.chunk.data, bytes...)
			return
		}
	}
	a.next = start
	n := a.constant()
	a.appendInteger(n, 8)
	a.appendInteger(n>>63, 8)
}

// floatText reads a floating-point number, and also returns it without a prefix such as 0f.
func (a *emitter) floatText() (written, text string) {
	a.markNext()
	written = a.until(",")
	if len(written) > 2 && written[0] == '0' && strings.IndexByte("fFdDrR", written[1]) >= 0 {
		return written, written[2:]
	}
	return written, written
}

// extendedFloat reads a number, and appends it in the x87's 80-bit format.
func (a *emitter) extendedFloat() {
	const bias, maxExponent, maxLength = 16383, 0x7FFF, 1000
	written, text := a.floatText()
	f, _, err := big.ParseFloat(text[:min(len(text), maxLength)], 10, 64, big.ToNearestEven)
	if err != nil || len(text) > maxLength {
		a.fail("'%s' is not an 80-bit floating-point number", written)
	}
	var fraction big.Float
	exponent := f.MantExp(&fraction) - 1 + bias
	significand, _ := fraction.SetMantExp(fraction.Abs(&fraction), 64).Uint64()
	switch {
	case f.IsInf():
		significand, exponent = 1<<63, maxExponent
	case significand == 0:
		exponent = 0
	case exponent <= 0 || exponent >= maxExponent:
		a.fail("'%s' is outside the range of normal 80-bit numbers", written)
	}
	a.appendInteger(int64(significand), 8)
	a.appendInteger(int64(exponent)|truth(f.Signbit())<<15, 2)
}

func (a *emitter) float(bits int) float64 {
	written, text := a.floatText()
	f, err := strconv.ParseFloat(text, bits)
	if err != nil {
		a.fail("'%s' is not a %d-bit floating-point number", written, bits)
	}
	return f
}

func (a *emitter) leb(kind spanKind) {
	v := a.expression()
	switch {
	case !v.isConstant():
		a.addSpan(span{kind: kind, value: v})
	case kind == spanULEB:
		a.chunk.data = dwarf.AppendULEB(a.chunk.data, uint64(v.n))
	default:
		a.chunk.data = dwarf.AppendSLEB(a.chunk.data, v.n)
	}
}

func (a *emitter) strings(terminated bool) {
	a.list(func() {
		for more := true; more; more = a.peek() == '"' {
			a.chunk.data = a.appendQuoted(a.chunk.data)
		}
		if terminated {
			a.chunk.data = append(a.chunk.data, 0)
		}
	})
}

// wideStrings gives each byte, and the terminator, a unit of the given length.
func (a *emitter) wideStrings(length int) {
	a.list(func() {
		for _, c := range append(a.appendQuoted(nil), 0) {
			a.appendInteger(int64(c), length)
		}
	})
}

// block reads: count [, value], of units of the given length.
func (a *emitter) block(length uint8) {
	count, fill := a.expression(), a.optionalFill()
	a.repeat(count, pattern{fill.bits, length})
}

// singleNops adds the shortest no-op, as often as it takes to fill the given number of bytes.
func (a *emitter) singleNops() {
	length := int64(1)
	if !a.atEnd() {
		length = max(a.constantIn("the length", 0, maxBytes), 1)
	}
	a.expectEnd()
	a.charge(len("nop"), length)
	a.noteInstruction()
	for end := len(a.chunk.data) + int(length); len(a.chunk.data) < end; {
		a.machine.instruction("nop")
	}
}

func (a *emitter) optionalFill() pattern {
	if a.accept(',') {
		return pattern{uint32(a.constant()), 1}
	}
	return pattern{0, 1}
}

func (a *emitter) fillDirective() {
	count, fill := a.expression(), pattern{0, 1}
	if a.accept(',') {
		fill.length = uint8(a.constantIn("the size", 0, 8))
		if a.accept(',') {
			fill.bits = uint32(a.constant()) // GNU as takes four bytes of it at most
		}
	}
	if fill.length > 0 {
		a.repeat(count, fill)
	}
}

// repeat adds count copies of a pattern.
func (a *emitter) repeat(count value, fill pattern) {
	c := a.chunk
	const fewZeros = 4096
	switch {
	case !count.isConstant() || c.section.Kind == object.Zeros && count.n > fewZeros:
		a.addSpan(span{kind: spanFill, value: count, fill: fill})
	case count.n < 0:
		a.warn("the count %d is negative, so nothing is added", count.n)
	default:
		length := min(count.n, maxBytes+1) * int64(max(fill.length, 1))
		a.reserve(length)
		c.data = a.appendPattern(c.data, fill, length, c.section)
	}
}

func (a *emitter) appendPattern(out []byte, fill pattern, length int64, s *section) []byte {
	if fill.length == 0 && s.Flags&object.Exec != 0 {
		return a.machine.appendNops(out, int(length))
	}
	start := len(out)
	out = append(out, make([]byte, length)...)
	if fill.bits != 0 {
		whole := out[start+int(length)%int(fill.length):]
		for i := range whole {
			whole[i] = byte(fill.bits >> (8 * (i % int(fill.length))))
		}
	}
	return out
}

const maxAlignmentLog = 28

func (a *emitter) byteAlignment() int64 {
	alignment := max(a.constantIn("an alignment", 0, 1<<maxAlignmentLog), 1)
	if alignment&(alignment-1) != 0 {
		a.fail("the alignment %d is not a power of two", alignment)
	}
	return alignment
}

// alignDirective reads: alignment [, [fill] [, most bytes to add]].
func (a *emitter) alignDirective(logarithmic bool, fillLength uint8) {
	var alignment, limit int64
	var fill pattern
	switch {
	case a.atEnd():
		alignment = 1 << (2 * truth(logarithmic))
	case logarithmic:
		alignment = 1 << a.constantIn("the power of two", 0, maxAlignmentLog)
	default:
		alignment = a.byteAlignment()
	}
	if a.accept(',') && a.peek() != ',' && !a.atEnd() {
		fill = pattern{uint32(a.constant()), fillLength}
	}
	if a.accept(',') && !a.atEnd() {
		limit = a.constantIn("the most bytes to add", 0, math.MaxInt32)
	}
	if fill == a.dialect.nopFill && a.chunk.section.Flags&object.Exec != 0 {
		fill = pattern{}
	}
	a.align(alignment, fill, uint32(limit))
}

func (a *emitter) align(alignment int64, fill pattern, limit uint32) {
	c := a.chunk
	c.section.Align = max(c.section.Align, uint32(alignment))
	p := span{kind: spanAlign, value: value{n: alignment}, fill: fill, limit: limit}
	if c.number != 0 || len(c.spans) > 0 {
		a.addSpan(p)
		return
	}
	padding := p.padding(int64(len(c.data)))
	a.reserve(padding)
	c.data = a.appendPattern(c.data, fill, padding, c.section)
}

func (a *emitter) origin() {
	a.addSpan(span{kind: spanOrigin, value: a.expression(), fill: a.optionalFill()})
}

// includeBytes reads: "file" [, bytes to skip [, bytes to take]].
func (a *emitter) includeBytes() {
	_, data := a.readFile(a.quoted())
	if a.accept(',') {
		data = data[a.constantIn("the offset in this file", 0, int64(len(data))):]
		if a.accept(',') {
			data = data[:a.constantIn("the length from this file", 0, int64(len(data)))]
		}
	}
	a.reserve(int64(len(data)))
	a.chunk.data = append(a.chunk.data, data...)
}
