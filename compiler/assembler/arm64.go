package assembler

import (
	"strings"

	"gob/compiler/arch/arm64/a64"
	"gob/linker/object"
)

// arm64 reads the A64 instruction set. A reference is an a64.Ref.
type arm64 struct {
	*emitter
	mnemonics map[string]*arm64Mnemonic
	encoder   a64.Encoder

	aliases  map[string]a64.Operand // from .req
	deferred []deferredInst
	pools    map[*chunk]*literalPool

	// An instruction has one operand at most whose value is not yet known.
	unknown      value
	unknownIndex int
}

func newARM64(e *emitter) machine {
	return &arm64{emitter: e, mnemonics: map[string]*arm64Mnemonic{}, pools: map[*chunk]*literalPool{}}
}

var arm64Dialect = dialect{alignByPowers: true}

type arm64Mnemonic struct {
	op     a64.Op
	syntax a64.Syntax
}

// deferredInst is an instruction with an immediate that only layout decides. It
// is encoded then, since the immediate chooses among its forms.
type deferredInst struct {
	inst    a64.Inst
	operand int
}

// literalPool holds the constants of `ldr x0, =value` until .ltorg or the end.
type literalPool struct {
	literals []literal
	labels   map[literal]symbolID
}

type literal struct {
	value  value
	length int
}

func (m *arm64) reset() {
	m.aliases, m.deferred = nil, m.deferred[:0]
	clear(m.pools)
}

func (m *arm64) lookup(word string) *arm64Mnemonic {
	found := m.mnemonics[word]
	if found == nil {
		op := a64.Lookup(strings.ToLower(word))
		if op == 0 {
			m.fail("unknown instruction '%s'", word)
		}
		found = &arm64Mnemonic{op, op.Syntax()}
		m.mnemonics[strings.Clone(word)] = found
	}
	return found
}

func (m *arm64) instruction(word string) {
	if m.peek() == '.' && m.defineAlias(word) {
		return
	}
	mnemonic, wordAt := m.lookup(word), m.mark
	m.alignInstruction()
	in := a64.Inst{Op: mnemonic.op}
	m.unknownIndex = -1
	m.operands(&in, &mnemonic.syntax)
	m.mark = wordAt
	if m.unknownIndex == 1 && m.unknown.isConstant() && in.FoldPart(m.unknown.n) {
		m.unknownIndex = -1
	}
	c := m.chunk
	if m.unknownIndex >= 0 && m.unknown.ref == 0 {
		m.addFixup(fixup{value: m.unknown, length: 4, extra: uint32(len(m.deferred))}, len(c.data))
		m.deferred = append(m.deferred, deferredInst{in, m.unknownIndex})
		c.data = append(c.data, 0, 0, 0, 0)
		return
	}
	c.data = m.encode(roomy(c.data, 4), &in)
	for _, r := range m.encoder.Relocs {
		f := fixup{value: m.unknown, kind: r.Kind, length: 4, relative: isARM64Distance(r.Kind)}
		f.value.ref, f.forced = 0, !f.relative
		m.addFixup(f, int(r.Offset))
	}
}

func (m *arm64) encode(code []byte, in *a64.Inst) []byte {
	e := &m.encoder
	e.Code, e.Relocs = code, e.Relocs[:0]
	err := e.Try(in)
	if err != nil {
		m.fail("cannot assemble '%v': %v", in.Op, err)
	}
	return e.Code
}

// alignInstruction pads data that would leave an instruction misaligned.
func (m *arm64) alignInstruction() {
	c := m.chunk
	aligned := len(c.data)%4 == 0 && c.number == 0
	n := len(c.spans)
	if n > 0 {
		last := &c.spans[n-1]
		aligned = last.kind == spanAlign && last.value.n >= 4 && last.limit == 0 &&
			(len(c.data)-int(last.offset))%4 == 0
	}
	c.section.Align = max(c.section.Align, 4)
	if !aligned && c.section.Flags&object.Exec != 0 {
		m.align(4, pattern{}, 0)
	}
}

// defineAlias handles `name .req register`, if that is what comes next.
func (m *arm64) defineAlias(name string) bool {
	start := m.next
	if !strings.EqualFold(m.word(), ".req") {
		m.next = start
		return false
	}
	m.markNext()
	register, ok := m.lookupRegister(m.word())
	if !ok {
		m.next = m.mark
		m.expected("a register")
	}
	if m.aliases == nil {
		m.aliases = map[string]a64.Operand{}
	}
	m.leaveFragment() // the alias would outlive it
	m.aliases[strings.ToLower(name)] = register
	return true
}

func (m *arm64) assignRegister(string) bool { return false }

func (m *arm64) registerValue() (int64, bool) { return 0, false }
func (m *arm64) atAddress() bool              { return false }

func (m *arm64) directive(name string) bool {
	switch name {
	case ".word":
		m.integers(4)
	case ".xword", ".dword":
		m.integers(8)
	case ".inst":
		m.noteInstruction()
		m.alignInstruction()
		m.integers(4)
	case ".variant_pcs":
		m.eachSymbol(func(s *symbol) { s.variantPCS = true })
	case ".unreq":
		delete(m.aliases, strings.ToLower(m.symbolName()))
	case ".ltorg", ".pool":
		m.flushPool()
	case ".tlsdesccall":
		m.addFixup(fixup{value: m.expression(), kind: object.ARM64TLSDescCall, forced: true}, len(m.chunk.data))
	case ".arch", ".arch_extension", ".cpu": // every instruction is always available
		m.rest()
	default:
		return false
	}
	return true
}

// poolLabel returns the label of a constant in the current subsection's pool.
func (m *arm64) poolLabel(l literal) symbolID {
	m.leaveFragment() // the pool would lie in the way of the code that follows
	pool := m.pools[m.chunk]
	if pool == nil {
		pool = &literalPool{labels: map[literal]symbolID{}}
		m.pools[m.chunk] = pool
	}
	if pool.labels[l] == 0 {
		pool.labels[l] = m.newSymbol("")
		pool.literals = append(pool.literals, l)
	}
	return pool.labels[l]
}

func (m *arm64) flushPool() {
	pool := m.pools[m.chunk]
	if pool == nil {
		return
	}
	for _, length := range [...]int{4, 8} {
		for _, l := range pool.literals {
			if l.length == length {
				m.align(int64(length), pattern{length: 1}, 0)
				m.defineLabel(pool.labels[l])
				m.integer(l.value, length)
			}
		}
	}
	delete(m.pools, m.chunk)
}

func (m *arm64) finish() {
	for _, m.chunk = range m.chunks {
		m.flushPool()
	}
}

func (m *arm64) dwarfRegister() (int, bool) {
	start := m.next
	register, ok := m.lookupRegister(m.word())
	if !ok {
		m.next = start
	}
	return register.Reg().DWARF(), ok
}

func (m *arm64) reference(string) (reference, bool) { return 0, false }

func (m *arm64) dataReloc(_ reference, length int, relative bool) object.RelocKind {
	if length == 1 {
		return object.NoReloc
	}
	return object.DataReloc(length, relative)
}

// isARM64Distance reports whether a relocation is one that a64.Patch can do.
func isARM64Distance(kind object.RelocKind) bool {
	switch kind {
	case object.ARM64Jump26, object.ARM64Call26, object.ARM64CondBranch19, object.ARM64TestBranch14,
		object.ARM64Adr21, object.ARM64LoadLiteral19:
		return true
	}
	return false
}

func (m *arm64) patch(field []byte, f *fixup, n int64) {
	switch {
	case f.isData:
		m.patchInteger(field, n, f.relative)
	case f.relative:
		if !a64.Patch(field, n) {
			m.fail("the target is %d bytes away, which is too far for this instruction or not a multiple of 4", n)
		}
	default:
		d := m.deferred[f.extra]
		d.inst.Args[d.operand] = d.inst.Args[d.operand].Offset(n)
		copy(field, m.encode(nil, &d.inst))
	}
}

func (m *arm64) relocation(f *fixup, _ bool) (object.RelocKind, bool) {
	switch f.kind {
	case object.ARM64GOTLiteral19, object.ARM64GOTPage21, object.ARM64GOTLo12, object.ARM64GOTPageLo15:
		return f.kind, false
	}
	_, isNative := f.kind.Native()
	return f.kind, !isNative && !f.kind.ThreadLocal()
}

func (m *arm64) appendNops(code []byte, length int) []byte { return a64.AppendNops(code, length) }
