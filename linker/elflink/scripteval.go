package elflink

import (
	"math/bits"

	"gob/linker/elf"
	"gob/linker/script"
)

// An expression's value is a plain number, an absolute address, or an offset in an output section. Which it is
// decides what an assignment means: inside a section, `. = 16` counts from the section's start. GNU ld's manual
// gives the rules under "The Section of an Expression".

type value struct {
	n        uint64
	section  *outputSection // that n counts from, or nil
	isNumber bool
	// drift is how many times the image's base is added into the value. Between sections, dot is in none of them, yet
	// moves with them.
	drift int
}

func (v value) address() uint64 {
	if v.section != nil {
		return v.section.Addr + v.n
	}
	return v.n
}

func (v value) isAbsolute() bool { return v.section == nil && v.drift != 1 }

func (v value) withoutSection() value { return value{n: v.address(), drift: v.drift} }

func number(n uint64) value { return value{n: n, isNumber: true} }

func truth(b bool) value {
	if b {
		return number(1)
	}
	return number(0)
}

// roundUp takes any alignment, not only a power of two.
func roundUp(n, align uint64) uint64 {
	if align <= 1 {
		return n
	}
	return (n + align - 1) / align * align
}

// constant is a number, which between sections is an address.
func (sr *scriptRunner) constant(n uint64) value { return value{n: n, isNumber: sr.current != nil} }

// fromAddress expresses an address in the terms of the section in hand.
func (sr *scriptRunner) fromAddress(addr uint64, drift int) value {
	if sr.current == nil {
		return value{n: addr, drift: drift}
	}
	return value{n: addr - sr.current.out.Addr, section: sr.current.out, drift: 1}
}

// evaluateAt computes the address that an expression stands for, as if it were between sections.
func (sr *scriptRunner) evaluateAt(where script.Position, e *script.Expr) uint64 {
	current := sr.current
	sr.where, sr.current = where, nil
	v := sr.evaluate(e)
	sr.current = current
	return v.address()
}

func (sr *scriptRunner) evaluate(e *script.Expr) value {
	switch e.Op {
	case script.Number:
		return sr.constant(e.Number)
	case script.Dot:
		return sr.fromAddress(sr.dot, 1)
	case script.Symbol:
		return sr.symbolValue(sr.symbols.lookup(e.Name))
	case script.Conditional:
		if sr.evaluate(e.Args[0]).n != 0 {
			return sr.evaluate(e.Args[1])
		}
		return sr.evaluate(e.Args[2])
	}
	switch len(e.Args) {
	case 0:
		return sr.query(e)
	case 1:
		return sr.unary(e, sr.evaluate(e.Args[0]))
	}
	return sr.binary(e.Op, sr.evaluate(e.Args[0]), sr.evaluate(e.Args[1]))
}

// unknownSection stands for the section of a symbol that the linker has yet to place.
var unknownSection outputSection

func (sr *scriptRunner) symbolValue(s *symbol) value {
	v := sr.assigned.variables[s]
	if v != nil && v.pass != sr.number && v.shadowed != nil {
		s, v = v.shadowed, nil
	}
	var addr uint64
	var section *outputSection
	switch {
	case v != nil && v.isKnown && v.value.section != nil:
		return v.value
	case v != nil && v.isKnown:
		return value{n: v.value.n, isNumber: sr.current != nil, drift: v.value.drift}
	case v != nil:
		sr.isGuess = true
		sr.failf(sr.where, "%s has no value: it is defined in terms of itself, or of an undefined symbol", s.name)
	case s.origin == fromObject && s.file.sectionOf(s.index) != 0 && sr.layout.outputOf(s.file, s.index) == nil:
		sr.failf(sr.where, "%s is in a section that was discarded", sr.readable(s.name))
	case s.origin == fromObject:
		addr, section = s.file.ownAddress(s.index, 0), sr.layout.outputOf(s.file, s.index)
	case !s.definedHere():
		sr.failf(sr.where, "undefined symbol: %s\n  %s uses it, so the output itself must define it",
			sr.readable(s.name), sr.user)
	case sr.isTrial:
		section = &unknownSection
	default:
		addr, section = s.addr, s.out
	}
	if section == nil {
		return sr.constant(addr)
	} else if section.host != nil {
		section = section.host
	}
	return value{n: addr - section.Addr, section: section, drift: 1}
}

// query computes the functions that take a name or nothing.
func (sr *scriptRunner) query(e *script.Expr) value {
	switch e.Op {
	case "SIZEOF_HEADERS":
		sr.wantsHeaders = true
		return number(sr.headerSize)
	case "CONSTANT":
		if e.Name == "MAXPAGESIZE" {
			return number(sr.maxPageSize())
		}
		return number(sr.commonPageSize())
	case "DEFINED":
		s := sr.symbols.lookup(e.Name)
		v := sr.assigned.variables[s]
		if v != nil {
			return truth(v.pass == sr.number || v.shadowed != nil)
		}
		return truth(s.origin != undefined)
	case "ORIGIN", "LENGTH":
		r := sr.byRegion[e.Name]
		switch {
		case r == nil:
			sr.failf(sr.where, "MEMORY declares no region %s", e.Name)
			return number(0)
		case e.Op == "LENGTH":
			return number(r.length)
		}
		return sr.fromAddress(r.origin, 0)
	}
	return sr.querySection(e)
}

func (sr *scriptRunner) querySection(e *script.Expr) value {
	o, loadAddr := &unknownSection, uint64(0)
	st := sr.sectionNamed(e.Name)
	switch {
	case st != nil:
		o, loadAddr = st.out, st.loadAddr
	case sr.isTrial:
	case !sr.laysOut && sr.layout.find(e.Name) != nil:
		o = sr.layout.find(e.Name)
		loadAddr = o.Addr
	case e.Op != "SIZEOF" || sr.laysOut:
		sr.failf(sr.where, "there is no output section %s for %s", e.Name, e.Op)
	}
	switch e.Op {
	case "ADDR":
		return value{section: o, drift: 1}
	case "LOADADDR":
		return value{n: loadAddr}
	case "SIZEOF":
		return number(o.Size)
	}
	return number(o.Align)
}

func (sr *scriptRunner) unary(e *script.Expr, v value) value {
	switch e.Op {
	case "ALIGN", "BLOCK":
		return sr.fromAddress(roundUp(sr.dot, v.n), 1)
	case "NEXT":
		return value{n: roundUp(sr.dot, v.address()), drift: 1}
	case "ABSOLUTE":
		return value{n: v.address()}
	case "SEGMENT_START":
		addr, isGiven := sr.SectionStarts["."+e.Name]
		if e.Name == "text-segment" {
			addr, isGiven = sr.ImageBase, sr.ImageBase != 0
		}
		if !isGiven {
			addr = v.n
		}
		return sr.fromAddress(addr, 1)
	case "ASSERT":
		if v.n == 0 {
			sr.failf(sr.where, "%s", e.Name)
		}
	case "DATA_SEGMENT_END":
		sr.data.end = v.n
	case "LOG2CEIL":
		v.n, v.drift = uint64(bits.Len64(max(v.n, 1)-1)), 0
	case "-":
		v.n, v.drift = -v.n, -v.drift
	case "~":
		v.n, v.drift = ^v.n, -v.drift
	case "!":
		v.n, v.drift = truth(v.n == 0).n, 0
	}
	return v
}

func (sr *scriptRunner) binary(op script.Op, a, b value) value {
	if !a.isNumber && !b.isNumber && a.section != b.section {
		a, b = a.withoutSection(), b.withoutSection()
	}
	result := a
	if a.isNumber {
		result = b
	}
	switch op {
	case "==", "!=", "<", ">", "<=", ">=", "&&", "||":
		return truth(compare(op, a.n, b.n))
	case "MAX":
		result.n = max(a.n, b.n)
	case "MIN":
		result.n = min(a.n, b.n)
	case "ALIGN":
		result.n = roundUp(a.n, b.n)
	case "DATA_SEGMENT_ALIGN":
		return value{n: sr.data.align(sr.dot, a.n, b.n, !sr.NoRelro), drift: 1}
	case "DATA_SEGMENT_RELRO_END":
		return value{n: sr.data.endRelro(a.n, b.address()), drift: 1}
	default:
		if a.isNumber == b.isNumber {
			result = sr.constant(0) // two offsets in one section make a number
		}
		result.n, result.drift = sr.arithmetic(op, a, b)
	}
	return result
}

func compare(op script.Op, a, b uint64) bool {
	switch op {
	case "==":
		return a == b
	case "!=":
		return a != b
	case "<":
		return a < b
	case ">":
		return a > b
	case "<=":
		return a <= b
	case ">=":
		return a >= b
	case "&&":
		return a != 0 && b != 0
	}
	return a != 0 || b != 0
}

func (sr *scriptRunner) arithmetic(op script.Op, a, b value) (n uint64, drift int) {
	switch op {
	case "+":
		return a.n + b.n, a.drift + b.drift
	case "-":
		return a.n - b.n, a.drift - b.drift
	case "*":
		return a.n * b.n, 0
	case "<<":
		return a.n << (b.n % 64), 0
	case ">>":
		return a.n >> (b.n % 64), 0
	case "&":
		if int64(b.n) < 0 { // it rounds an address down
			drift = a.drift
		}
		return a.n & b.n, drift
	case "|":
		return a.n | b.n, a.drift
	case "^":
		return a.n ^ b.n, 0
	}
	switch {
	case b.n == 0:
		sr.failf(sr.where, "division by zero")
		return 0, 0
	case op == "/":
		return uint64(int64(a.n) / int64(b.n)), 0
	}
	return uint64(int64(a.n) % int64(b.n)), 0
}

// dataSegment is the state of DATA_SEGMENT_ALIGN and its kin. The script is first placed as it stands. The segment
// then moves up, either so that RELRO ends on a page boundary, or if that saves a page.
type dataSegment struct {
	isSeen, hasRelro    bool
	start, end          uint64
	relroEnd, relroSkew uint64
	maxPage, commonPage uint64

	movedTo   uint64 // for RELRO's sake, or 0
	savesPage bool
}

func (d *dataSegment) align(dot, maxPage, commonPage uint64, hasRelro bool) uint64 {
	d.isSeen, d.maxPage, d.commonPage = true, maxPage, commonPage
	d.start = roundUp(dot, maxPage)
	switch {
	case d.movedTo != 0:
		d.start = d.movedTo
	case d.savesPage && commonPage < maxPage:
		d.start += (dot + commonPage - 1) & (maxPage - commonPage)
	case !d.savesPage && !hasRelro:
		d.start += dot & (maxPage - 1)
	}
	return d.start
}

// endRelro takes how many bytes after the address are to be protected too.
func (d *dataSegment) endRelro(skew, addr uint64) uint64 {
	d.hasRelro, d.relroSkew, d.relroEnd = true, skew, addr+skew
	if d.movedTo != 0 {
		d.relroEnd = roundUp(d.relroEnd, d.maxPage)
	}
	return d.relroEnd - skew
}

// moveDataSegment decides where the data segment is to start, and reports whether that is elsewhere.
func (sr *scriptRunner) moveDataSegment() bool {
	d := &sr.data
	if !d.isSeen {
		return false
	}
	if !d.hasRelro || sr.NoRelro {
		mask := d.commonPage - 1
		head, tail := -d.start&mask, d.end&mask
		d.savesPage = head != 0 && tail != 0 && d.start&^mask != d.end&^mask && head+tail <= d.commonPage
		return d.savesPage
	}
	end := roundUp(d.relroEnd, d.maxPage) - d.relroSkew
	for i := len(sr.program) - 1; i >= 0; i-- {
		st := sr.program[i].statement
		if st != nil && st.out.Flags&elf.Alloc != 0 && !st.isIgnored &&
			st.out.Addr >= d.start && st.out.Addr < d.relroEnd-d.relroSkew {
			end = (end - st.extent()) &^ (st.out.Align - 1)
		}
	}
	d.movedTo = max(end, d.start)
	return true
}
