package assembler

import (
	"gob/compiler/arch/amd64/x86"
	"gob/linker/object"
)

// amd64 reads AT&T and Intel syntax. A reference is an x86.Ref.
type amd64 struct {
	*emitter
	mnemonics map[string]*amd64Mnemonic
	aliases   map[string]x86.Operand // from name = %register
	encoder   x86.Encoder

	bareRegisters bool // they need no %

	written x86.Written // the current instruction
	count   int         // of its operands so far
	// The values of its symbolic operands, which the encoder knows by their index here.
	values []value
}

func newAMD64(e *emitter) machine {
	return &amd64{emitter: e, mnemonics: map[string]*amd64Mnemonic{}}
}

var amd64Dialect = dialect{
	hashComments:  true,
	slashComments: true,
	bracePrefixes: true,
	brackets:      true,
	signedWords:   true,
	nopFill:       pattern{bits: 0x90, length: 1},
	jumps: &jumpForms{
		shortLength: x86.ShortJumpLength,
		shortReach:  128,
		longLength:  nearJumpLength,
		longField:   4,
		longReloc:   object.AMD64PLT32,
		encode:      appendJump,
	},
}

func nearJumpLength(op jumpOp) int64 {
	if x86.Op(op) == x86.JMP {
		return x86.NearJumpLength
	}
	return x86.NearCondJumpLength
}

func appendJump(code []byte, op jumpOp, short bool, displacement int32) []byte {
	return x86.AppendJump(code, x86.Op(op), short, displacement)
}

func (m *amd64) instruction(word string) {
	w := &m.written
	*w = x86.Written{Intel: m.intel}
	m.values, m.count = m.values[:0], 0
	mnemonic := m.prefixes(word)
	if mnemonic == nil {
		m.chunk.data = w.Prefixes.Append(m.chunk.data)
		return
	}
	wordAt := m.mark
	m.branchHint(mnemonic)
	m.operands(mnemonic)
	m.mark = wordAt
	isDirect := len(m.values) == 1 && w.Args == [4]x86.Operand{m.target(0)}
	if mnemonic.whole.IsJump() && isDirect && w.Displacement != 4 && w.Decorations == (x86.Decorations{}) {
		m.chunk.data = w.Prefixes.Append(m.chunk.data)
		m.addSpan(span{kind: spanJump, jump: jumpOp(mnemonic.whole), value: m.values[0]})
		return
	}
	m.encode(mnemonic)
}

// operands reads the operands, and stores them destination first.
func (m *amd64) operands(mnemonic *amd64Mnemonic) {
	w := &m.written
	for more := !m.atEnd(); more; more = m.accept(',') {
		m.markNext()
		if m.peek() == '{' {
			m.rounding()
			continue
		}
		if m.count == len(w.Args) {
			m.fail("too many operands")
		}
		start := m.mark
		if m.intel {
			w.Args[m.count] = m.intelOperand(mnemonic)
		} else {
			w.Args[m.count] = m.attOperand(mnemonic)
		}
		if w.Args[m.count].IsRIP() {
			m.mark = start
			m.fail("%%rip can only be the base of an address")
		}
		if m.peek() == '{' {
			m.decorations()
		}
		m.count++
	}
	m.expectEnd()
	if !m.intel && !mnemonic.isUnreversed {
		for i, j := 0, m.count-1; i < j; i, j = i+1, j-1 {
			w.Args[i], w.Args[j] = w.Args[j], w.Args[i]
			w.Segments[i], w.Segments[j] = w.Segments[j], w.Segments[i]
		}
	}
}

// assembleAs tries the current instruction as one of the things that its mnemonic can mean.
func (m *amd64) assembleAs(op x86.Op, suffix x86.Size) (guessed x86.Size, err error) {
	e := &m.encoder
	e.Code, e.Relocs = m.chunk.data, e.Relocs[:0]
	m.written.Op, m.written.Size = op, suffix
	return e.Assemble(&m.written)
}

func (m *amd64) encode(mnemonic *amd64Mnemonic) {
	var guessed x86.Size
	var err error = x86.NoSuchOperands
	m.written.VectorSuffix = mnemonic.vectorSuffix
	if mnemonic.stem != 0 {
		guessed, err = m.assembleAs(mnemonic.stem, mnemonic.suffix)
	}
	if err != nil && mnemonic.whole != 0 {
		stemErr := err
		guessed, err = m.assembleAs(mnemonic.whole, 0)
		if err == x86.NoSuchOperands { //nolint:errorlint // never wrapped
			err = stemErr
		}
	}
	if err != nil {
		m.fail("cannot assemble '%s': %v", mnemonic.word, err)
	}
	if guessed != 0 {
		m.warn("neither a suffix nor a register gives '%s' a size; taking %d bits", mnemonic.word, 8*guessed)
	}
	m.chunk.data = m.encoder.Code
	for _, r := range m.encoder.Relocs {
		length, relative := x86.Field(r.Kind)
		if r.Kind == object.NoReloc {
			m.fail("this relocation operator cannot be used in this operand")
		}
		f := fixup{value: m.values[r.Symbol], kind: r.Kind, length: uint8(length), relative: relative, isData: true}
		f.value.n += r.Addend
		m.addFixup(f, int(r.Offset))
	}
}

func (m *amd64) immediate(v value) x86.Operand {
	if v.isConstant() && v.ref == 0 {
		return x86.Imm(v.n)
	}
	return m.symbolic(x86.Imm(0), v)
}

func (m *amd64) symbolic(o x86.Operand, v value) x86.Operand {
	m.values = append(m.values, v)
	return o.Plus(object.SymbolID(len(m.values)-1), max(x86.Ref(v.ref), x86.Direct))
}

// target is the operand for a branch to one of the values. Any branch may go
// through the PLT, whether it says so or not.
func (m *amd64) target(index int) x86.Operand {
	return x86.Target(object.SymbolID(index), max(x86.Ref(m.values[index].ref), x86.PLT))
}

func (m *amd64) branchTo(v value) x86.Operand {
	m.values = append(m.values, v)
	return m.target(len(m.values) - 1)
}

// address makes the memory operand that was written from start on.
func (m *amd64) address(base, index x86.Operand, scale int64, displacement value, start int) x86.Operand {
	address, err := x86.Address(base, index, scale, 0)
	switch {
	case err != nil:
		m.mark = start
		m.fail("%v", err)
	case x86.Ref(displacement.ref) == x86.TLSCALL:
		m.addFixup(fixup{value: displacement, kind: object.AMD64TLSDescCall, forced: true}, len(m.chunk.data))
		return address
	case displacement.isConstant() && displacement.ref == 0:
		return address.Offset(displacement.n)
	}
	return m.symbolic(address, displacement)
}

// setSegment records the register before a colon for the current operand.
func (m *amd64) setSegment(register x86.Operand) {
	if x86.SegmentPrefix(register.Reg()) == 0 {
		m.fail("only a segment register can come before ':'")
	}
	m.written.Segments[m.count] = register.Reg()
}

// setSyntax reads the option of .att_syntax or .intel_syntax.
func (m *amd64) setSyntax(intel bool) {
	m.markNext()
	option := m.word()
	if option != "" && option != "prefix" && option != "noprefix" {
		m.stop("expected 'prefix' or 'noprefix', found '%s'", option)
	}
	m.intel, m.bareRegisters = intel, option == "noprefix"
	m.namesRegisters = m.bareRegisters || len(m.aliases) > 0
}

func (m *amd64) directive(name string) bool {
	switch name {
	case ".value", ".word":
		m.integers(2)
	case ".nops":
		m.repeat(m.expression(), pattern{})
	case ".code64":
	case ".att_syntax", ".intel_syntax":
		m.setSyntax(name == ".intel_syntax")
	case ".slong":
		m.list(m.signedLong)
	case ".sse_check", ".operand_check": // they choose among warnings that gob does not give
		m.markNext()
		if m.word() != "none" {
			m.fail("only '%s none' is supported", name)
		}
	case ".tfloat", ".dc.x":
		m.list(m.extendedFloat)
	case ".code16", ".code16gcc", ".code32":
		m.stop("only 64-bit code is supported")
	default:
		return false
	}
	return true
}

// signedLong reads a 32-bit value that the processor will sign-extend.
func (m *amd64) signedLong() {
	f := fixup{value: m.expression(), kind: object.AMD64Abs32S, length: 4, isData: true}
	m.addFixup(f, len(m.chunk.data))
	m.appendInteger(0, 4)
}

func (m *amd64) finish() {
	if m.intel || m.bareRegisters { // the syntax lasts into the text that follows
		m.leaveFragment()
	}
}

func (m *amd64) reset() {
	m.aliases = nil
	m.intel, m.bareRegisters, m.namesRegisters = false, false, false
}

func (m *amd64) dwarfRegister() (int, bool) {
	if m.atRegister() {
		return m.register().DWARF(), true
	}
	start := m.next
	register, ok := x86.LookupReg(m.word())
	if !ok {
		m.next = start
	}
	return register.DWARF(), ok
}

func (m *amd64) reference(name string) (reference, bool) {
	ref, ok := x86.LookupRef(name)
	return reference(ref), ok
}

func (m *amd64) dataReloc(ref reference, length int, relative bool) object.RelocKind {
	use := x86.Unsigned
	if relative {
		use = x86.Relative
	}
	return max(x86.Ref(ref), x86.Direct).Reloc(length, use)
}

func (m *amd64) patch(field []byte, f *fixup, n int64) {
	m.patchInteger(field, n, f.relative || f.kind == object.AMD64Abs32S)
}

func (m *amd64) relocation(f *fixup, local bool) (object.RelocKind, bool) {
	if m.symbols[f.value.plus].name == "_GLOBAL_OFFSET_TABLE_" { // these ask the linker for a table
		switch f.kind {
		case object.PC32:
			return object.AMD64GOTPC32, false
		case object.PC64:
			return object.AMD64GOTPC64, false
		}
	}
	switch f.kind {
	case object.AMD64PLT32:
		if local && f.relative || f.value.isConstant() {
			return object.PC32, local
		}
	case object.Abs64, object.Abs32, object.AMD64Abs32S, object.Abs16, object.Abs8,
		object.PC64, object.PC32, object.PC16, object.PC8, object.ImageRel32, object.SectionRel32:
		return f.kind, true
	}
	return f.kind, false
}

func (m *amd64) appendNops(code []byte, length int) []byte { return x86.AppendNops(code, length) }
