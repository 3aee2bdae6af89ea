package assembler

import (
	"errors"
	"strings"

	"gob/compiler/amd64/x86"
	"gob/linker/object"
)

// amd64 reads AT&T syntax. A reference is an x86.Ref.
type amd64 struct {
	*Assembler
	mnemonics map[string]amd64Mnemonic
	aliases   map[string]x86.Operand // from name = %register
	encoder   x86.Encoder
	// The values of the current instruction's symbolic operands, which the
	// encoder knows by their index here.
	values []value
}

// amd64Mnemonic is what a word can mean. It may be two things: movq is mov with
// a suffix, and an SSE instruction.
type amd64Mnemonic struct {
	whole, stem x86.Op
	suffix      x86.Size
	prefix      byte
	isBranch    bool
}

const (
	lockPrefix = 0xF0
	repPrefix  = 0xF3
	rexWPrefix = 0x48
)

func prefixByte(name string) byte {
	switch name {
	case "lock":
		return lockPrefix
	case "rep", "repe", "repz", "xrelease":
		return repPrefix
	case "repne", "repnz", "xacquire", "bnd":
		return 0xF2
	case "data16":
		return 0x66
	case "addr32":
		return 0x67
	case "rex64", "rex.w":
		return rexWPrefix
	case "notrack":
		name = "ds"
	}
	if segment, ok := x86.LookupReg(name); ok {
		return segmentPrefix(segment.Reg())
	}
	return 0
}

// segmentPrefix returns 0 for a register that is no segment.
func segmentPrefix(r x86.Reg) byte {
	if r < x86.ES || r > x86.GS {
		return 0
	}
	return "\x26\x2E\x36\x3E\x64\x65"[r-x86.ES]
}

func (m *amd64) lookup(word string) amd64Mnemonic {
	found, known := m.mnemonics[word]
	if known {
		return found
	}
	name := strings.ToLower(word)
	found.whole, found.prefix = x86.Lookup(name), prefixByte(name)
	if i := strings.IndexByte("bwlq", name[len(name)-1]); i >= 0 {
		found.stem, found.suffix = x86.Lookup(name[:len(name)-1]), 1<<i
	}
	if found.whole == 0 && found.stem == 0 && found.prefix == 0 {
		m.fail("unknown instruction '%s'", word)
	}
	found.isBranch = found.whole != 0 && found.whole.IsBranch() || found.stem != 0 && found.stem.IsBranch()
	m.mnemonics[strings.Clone(word)] = found
	return found
}

func (m *amd64) instruction(word string) {
	var in x86.Inst
	mnemonic := m.lookup(word)
	rexAt := -1
	for mnemonic.prefix != 0 {
		switch {
		case mnemonic.prefix == lockPrefix && !m.atEnd():
			in.Prefix |= x86.Lock
		case mnemonic.prefix == repPrefix && !m.atEnd():
			in.Prefix |= x86.Rep
		default:
			if m.chunk.data = append(m.chunk.data, mnemonic.prefix); m.atEnd() {
				return
			}
			if mnemonic.prefix == rexWPrefix {
				rexAt = len(m.chunk.data)
			}
		}
		m.markNext()
		word = m.symbolName()
		mnemonic = m.lookup(word)
	}
	wordAt := m.mark
	m.operands(&in, mnemonic.isBranch)
	m.mark = wordAt
	if mnemonic.whole.IsJump() && len(m.values) == 1 && in == (x86.Inst{Args: [4]x86.Operand{m.target(0)}}) {
		m.addSpan(span{kind: spanJump, jump: mnemonic.whole, value: m.values[0]})
		return
	}
	m.encode(&in, mnemonic, word)
	if rexAt >= 0 && x86.IsPrefix(m.chunk.data[rexAt]) {
		m.fail("'%s' has a prefix of its own here, so rex64 cannot come before it", word)
	}
}

func (m *amd64) encode(in *x86.Inst, mnemonic amd64Mnemonic, word string) {
	e := &m.encoder
	e.Code, e.Relocs = m.chunk.data, e.Relocs[:0]
	guessed, err := false, x86.ErrOperands
	if mnemonic.stem != 0 {
		in.Op, in.Size = mnemonic.stem, mnemonic.suffix
		guessed, err = e.Assemble(in)
	}
	if err != nil && mnemonic.whole != 0 {
		in.Op, in.Size, e.Code, e.Relocs = mnemonic.whole, 0, m.chunk.data, e.Relocs[:0]
		stemErr := err
		if guessed, err = e.Assemble(in); errors.Is(err, x86.ErrOperands) {
			err = stemErr
		}
	}
	if err != nil {
		m.fail("cannot assemble '%s': %v", word, err)
	}
	if guessed {
		m.warn("neither a suffix nor a register gives '%s' a size; taking 32 bits", word)
	}
	m.chunk.data = e.Code
	for _, r := range e.Relocs {
		length, relative := x86.Field(r.Kind)
		if r.Kind == object.NoReloc {
			m.fail("this relocation operator cannot be used in this operand")
		}
		f := fixup{value: m.values[r.Symbol], kind: r.Kind, length: uint8(length), relative: relative, isData: true}
		f.value.n += r.Addend
		m.addFixup(f, int(r.Offset))
	}
}

// operands reads the operands, and stores them destination first.
func (m *amd64) operands(in *x86.Inst, isBranch bool) {
	m.values = m.values[:0]
	var written [len(in.Args)]x86.Operand
	count := 0
	for more := !m.atEnd(); more; more = m.accept(',') {
		m.markNext()
		if count == len(written) {
			m.fail("too many operands")
		}
		written[count] = m.operand(isBranch)
		count++
	}
	m.expectEnd()
	for i := range count {
		in.Args[i] = written[count-1-i]
	}
}

func (m *amd64) operand(isBranch bool) x86.Operand {
	if isBranch && m.accept('*') {
		isBranch = false
	}
	switch {
	case m.accept('$'):
		v := m.expression()
		if v.isConstant() && v.ref == 0 {
			return x86.Imm(v.n)
		}
		return m.symbolic(x86.Imm(0), v)
	case m.atRegister():
		register := m.register()
		if !m.accept(':') {
			if register.Reg() == x86.NoReg {
				m.fail("%%rip can only be the base of an address")
			}
			return register
		}
		segment := register.Reg()
		if segmentPrefix(segment) == 0 {
			m.fail("only a segment register can come before ':'")
		}
		if segment >= x86.FS {
			return m.memory(false).In(segment)
		}
		if segment != x86.ES { // written for string instructions, which imply it; elsewhere it does nothing
			m.chunk.data = append(m.chunk.data, segmentPrefix(segment))
		}
		isBranch = false
	}
	return m.memory(isBranch)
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

func (m *amd64) atRegister() bool {
	if c := m.peek(); c == '%' || len(m.aliases) == 0 {
		return c == '%'
	}
	start := m.next
	_, isAlias := m.aliases[m.word()]
	m.next = start
	return isAlias
}

func (m *amd64) assignRegister(name string) bool {
	if !m.atRegister() {
		delete(m.aliases, name)
		return false
	}
	if m.aliases == nil {
		m.aliases = map[string]x86.Operand{}
	}
	m.aliases[name] = m.register()
	return true
}

func (m *amd64) register() x86.Operand {
	m.markNext()
	if m.peek() != '%' && m.atRegister() {
		return m.aliases[m.word()]
	}
	m.expect('%')
	name := m.word()
	register, ok := x86.LookupReg(name)
	if !ok {
		if register, ok = x86.LookupReg(strings.ToLower(name)); !ok {
			m.fail("unknown register '%%%s'", name)
		}
	}
	if register.Reg() == x86.ST0 && m.accept('(') {
		register = x86.R(x86.ST0 + x86.Reg(m.constantIn("an x87 register", 0, 7)))
		m.expect(')')
	}
	return register
}

// atRegisters reports whether the next parenthesis holds registers rather than
// part of a displacement.
func (m *amd64) atRegisters() bool {
	start := m.next
	found := m.accept('(') && (m.atRegister() || m.peek() == ',')
	m.next = start
	return found
}

func (m *amd64) memory(isBranch bool) x86.Operand {
	var displacement value
	var base, index x86.Operand
	scale := int64(1)
	start := m.mark
	if !m.atRegisters() {
		displacement = m.expression()
	}
	if m.accept('(') {
		if m.peek() != ',' {
			base = m.register()
		}
		if m.accept(',') {
			if m.atRegister() {
				index = m.register()
			}
			if (index == x86.Operand{} || m.accept(',')) && m.peek() != ')' {
				scale = m.constant()
			}
		}
		m.expect(')')
	} else if isBranch {
		m.values = append(m.values, displacement)
		return m.target(len(m.values) - 1)
	}
	address, err := x86.Address(base, index, scale, 0)
	if err != nil {
		m.mark = start
		m.fail("%v", err)
	}
	if x86.Ref(displacement.ref) == x86.TLSCALL {
		m.addFixup(fixup{value: displacement, kind: object.AMD64TLSDescCall, forced: true}, len(m.chunk.data))
		return address
	}
	if displacement.isConstant() && displacement.ref == 0 {
		return address.Offset(displacement.n)
	}
	return m.symbolic(address, displacement)
}

func (m *amd64) directive(name string) bool {
	switch name {
	case ".value", ".word":
		m.integers(2)
	case ".nops":
		m.repeat(m.expression(), pattern{})
	case ".code64":
	case ".att_syntax":
		if option := m.rest(); option != "" && option != "prefix" {
			m.stop("registers must have their %% prefix")
		}
	case ".code16", ".code16gcc", ".code32":
		m.stop("only 64-bit code is supported")
	case ".intel_syntax":
		m.stop("only AT&T syntax is supported")
	default:
		return false
	}
	return true
}

func (m *amd64) finish() {}
func (m *amd64) reset()  { m.aliases = nil }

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
		case object.AMD64PC32:
			return object.AMD64GOTPC32, false
		case object.AMD64PC64:
			return object.AMD64GOTPC64, false
		}
	}
	switch f.kind {
	case object.AMD64PLT32:
		if local && f.relative {
			return object.AMD64PC32, true
		}
	case object.AMD64Abs64, object.AMD64Abs32, object.AMD64Abs32S, object.AMD64Abs16, object.AMD64Abs8,
		object.AMD64PC64, object.AMD64PC32, object.AMD64PC16, object.AMD64PC8:
		return f.kind, true
	}
	return f.kind, false
}

func (m *amd64) appendNops(code []byte, length int) []byte { return x86.AppendNops(code, length) }
