package assembler

import (
	"encoding/binary"
	"strings"

	"gob/compiler/arch/riscv64/rv"
	"gob/linker/object"
)

// riscv64 reads RV64GC. It settles every distance within a section itself, so it never marks code as one that the
// linker may shorten: .option relax is a permission that it does not use.
type riscv64 struct {
	*emitter
	encoder rv.Encoder
	options riscvOptions
	pushed  []riscvOptions

	operands [rv.MaxOperands]rv.Operand
	symbolic value // of the one operand that may name a symbol
}

// riscvOptions are what .option sets.
type riscvOptions struct {
	wide       bool // no instruction is compressed unless its name says so
	pic, noPIC bool
}

func newRISCV64(e *emitter) machine { return &riscv64{emitter: e} }

// A branch that does not reach becomes its opposite, over a jal.
var riscv64Dialect = dialect{
	hashComments:  true,
	alignByPowers: true,
	jumps: &jumpForms{
		shortLength: 4,
		shortReach:  4096 - 4,
		longLength:  func(jumpOp) int64 { return 8 },
		longField:   4,
		longReloc:   object.RISCVJump,
		endsInJump:  true,
		encode:      appendRISCVBranch,
	},
}

// A branch's jumpOp is the bits of its word that give its condition and registers.
const riscvBranchShift = 12

func appendRISCVBranch(code []byte, op jumpOp, short bool, displacement int32) []byte {
	const branch, opposite, jump = 0x63, 1 << 12, 0x6F
	word, distance := branch|uint32(op)<<riscvBranchShift, int64(displacement)+4
	if !short {
		word, distance = word^opposite, 8
	}
	code = binary.LittleEndian.AppendUint32(code, word)
	rv.Patch(code[len(code)-4:], object.RISCVBranch, distance)
	if !short {
		code = binary.LittleEndian.AppendUint32(code, jump)
	}
	return code
}

func (m *riscv64) reset() { m.options, m.pushed = riscvOptions{}, m.pushed[:0] }

func (m *riscv64) finish() {
	if m.options != (riscvOptions{}) || len(m.pushed) > 0 {
		m.leaveFragment() // the option would outlive it
	}
}

func (m *riscv64) instruction(word string) {
	wordAt := m.mark
	name := strings.ToLower(word)
	c := m.chunk
	c.section.Align = max(c.section.Align, 2)
	e := &m.encoder
	e.Code, e.Relocs, e.Wide = roomy(c.data, 8), e.Relocs[:0], m.options.wide
	if !m.sequence(name) {
		op := rv.Lookup(name)
		if op == 0 {
			m.fail("unknown instruction '%s'", word)
		}
		operands := m.readOperands(op)
		m.mark = wordAt
		m.encode(op, operands)
	}
	c.data = e.Code
	for _, r := range e.Relocs {
		length := rv.PatchLength(r.Kind)
		f := fixup{value: m.symbolic, kind: r.Kind, length: uint8(length), relative: length > 0, forced: length == 0}
		m.addFixup(f, int(r.Offset))
	}
}

func (m *riscv64) encode(op rv.Op, operands []rv.Operand) {
	branch := rv.BranchWord(op, operands)
	switch {
	case branch != 0:
		m.addSpan(span{kind: spanJump, jump: jumpOp(branch >> riscvBranchShift), value: m.symbolic})
		return
	case (op == rv.LA || op == rv.LLA) && m.symbolic.isConstant():
		m.encoder.LoadImm(operands[0].Reg, m.symbolic.n)
		return
	case op == rv.LA && !m.loadsFromGOT():
		op = rv.LLA
	}
	err := m.encoder.Try(op, operands...)
	if err != nil {
		m.fail("cannot assemble '%v': %v", op, err)
	}
}

// loadsFromGOT decides what la means. Unless the text says, it is whichever works in any kind of output.
func (m *riscv64) loadsFromGOT() bool {
	if m.options.pic || m.options.noPIC {
		return m.options.pic
	}
	return m.symbolic.n == 0 && !m.symbols[m.symbolic.plus].isTemporary()
}

// sequence assembles a pseudo-instruction that is no row of the table, if name is one.
func (m *riscv64) sequence(name string) bool {
	down, distance := rv.SRLI, int64(0)
	switch name {
	case "li":
		dst := m.integerRegister()
		m.expect(',')
		m.encoder.LoadImm(dst, m.constant())
		return true
	case "sext.b":
		down, distance = rv.SRAI, 56
	case "sext.h":
		down, distance = rv.SRAI, 48
	case "zext.h":
		distance = 48
	case "zext.w":
		distance = 32
	default:
		return false
	}
	dst := rv.R(m.integerRegister())
	m.expect(',')
	m.encoder.Emit(rv.SLLI, dst, rv.R(m.integerRegister()), rv.Imm(distance))
	m.encoder.Emit(down, dst, dst, rv.Imm(distance))
	return true
}

func (m *riscv64) assignRegister(string) bool   { return false }
func (m *riscv64) registerValue() (int64, bool) { return 0, false }

func (m *riscv64) dwarfRegister() (int, bool) {
	r, ok := m.register()
	return int(r), ok
}

// reference takes symbol@plt, which a call means anyway.
func (m *riscv64) reference(name string) (reference, bool) { return 0, strings.EqualFold(name, "plt") }

func (m *riscv64) dataReloc(_ reference, length int, relative bool) object.RelocKind {
	if length < 4 && !relative {
		return object.NoReloc
	}
	return object.DataReloc(length, relative)
}

func (m *riscv64) patch(field []byte, f *fixup, n int64) {
	if f.isData {
		m.patchInteger(field, n, f.relative)
	} else if !rv.Patch(field, f.kind, n) {
		m.fail("the target is %d bytes away, which is too far for this instruction or an odd number", n)
	}
}

// relocation keeps the symbols of all but plain addresses and distances: the low part of a distance finds its
// high part by a label, and an entry of the GOT belongs to one symbol.
func (m *riscv64) relocation(f *fixup, _ bool) (object.RelocKind, bool) { return f.kind, !f.forced }

func (m *riscv64) appendNops(code []byte, length int) []byte { return rv.AppendNops(code, length) }
