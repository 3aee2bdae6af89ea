package assembler

import (
	"slices"
	"strings"

	"gob/compiler/arch/riscv64/rv"
	"gob/linker/object"
)

func (m *riscv64) directive(name string) bool {
	switch name {
	case ".half":
		m.integers(2)
	case ".word":
		m.integers(4)
	case ".dword":
		m.integers(8)
	case ".dtprelword":
		m.threadOffset(object.RISCVModuleOffset32, 4)
	case ".dtpreldword":
		m.threadOffset(object.RISCVModuleOffset64, 8)
	case ".option":
		m.option()
	case ".attribute":
		m.attribute()
	case ".insn":
		m.customInstruction()
	default:
		return false
	}
	return true
}

func (m *riscv64) threadOffset(kind object.RelocKind, length int) {
	m.addFixup(fixup{value: m.expression(), kind: kind, forced: true}, len(m.chunk.data))
	m.appendInteger(0, length)
}

func (m *riscv64) option() {
	m.markNext()
	name := m.until(",")
	switch name {
	case "push":
		m.pushed = append(m.pushed, m.options)
	case "pop":
		if len(m.pushed) == 0 {
			m.fail(".option pop without .option push")
		}
		last := len(m.pushed) - 1
		m.options, m.pushed = m.pushed[last], m.pushed[:last]
	case "rvc", "norvc":
		m.options.wide = name == "norvc"
	case "pic", "nopic":
		m.options.pic, m.options.noPIC = name == "pic", name == "nopic"
	case "arch":
		for m.accept(',') {
			m.setArchitecture(m.until(","))
		}
	case "relax", "norelax", "csr-check", "no-csr-check":
	default:
		m.fail("unknown option '%s'", name)
	}
}

// setArchitecture takes an instruction set, or a change to one. Every instruction is always available, so all that
// matters is whether to compress.
func (m *riscv64) setArchitecture(name string) {
	extensions, isWhole := strings.CutPrefix(name, "rv64")
	switch {
	case isWhole:
		isCompressed := func(part string) bool {
			isLetters := part != "" && !strings.ContainsAny(part[:1], "zsx")
			return isLetters && strings.Contains(part, "c") || strings.HasPrefix(part, "zca")
		}
		m.options.wide = !slices.ContainsFunc(strings.Split(extensions, "_"), isCompressed)
	case name == "+c" || name == "-c":
		m.options.wide = name == "-c"
	case !strings.HasPrefix(name, "+") && !strings.HasPrefix(name, "-"):
		m.fail("'%s' is not a 64-bit RISC-V instruction set", name)
	}
}

// attribute obeys the one that bears on the code. The others describe it to tools, and the linker leaves them out.
func (m *riscv64) attribute() {
	tag := m.until(",")
	m.expect(',')
	switch {
	case tag == "arch" || tag == "5" || tag == "Tag_RISCV_arch":
		m.setArchitecture(m.quoted())
	case m.peek() == '"':
		m.quoted()
	default:
		m.constant()
	}
}

// riscvFunction is a number of .insn that chooses among the operations of an opcode.
type riscvFunction struct{ shift, bits uint8 }

// riscvFormats describes each format of .insn: the numbers after the opcode, and the ways to write the rest.
var riscvFormats = [...]struct {
	name       string
	functions  []riscvFunction
	signatures [][]rv.Field
}{
	{"r", []riscvFunction{{12, 3}, {25, 7}}, [][]rv.Field{
		{rv.InRD, rv.InRS1, rv.InRS2}, {rv.InFD, rv.InFS1, rv.InFS2},
	}},
	{"i", []riscvFunction{{12, 3}}, [][]rv.Field{{rv.InRD, rv.InRS1, rv.InImm}, {rv.InRD, rv.InLoad}}},
	{"s", []riscvFunction{{12, 3}}, [][]rv.Field{{rv.InRS2, rv.InStore}}},
	{"u", nil, [][]rv.Field{{rv.InRD, rv.InUpper}}},
}

// customInstruction reads .insn: a format and its fields, or the instruction as a number after an optional length.
func (m *riscv64) customInstruction() {
	m.noteInstruction()
	m.markNext()
	start := m.next
	name := m.word()
	for _, format := range riscvFormats {
		if format.name != name {
			continue
		}
		word := m.constantIn("the opcode", 0, 0x7F)
		for _, function := range format.functions {
			m.expect(',')
			word |= m.constantIn("the function", 0, 1<<function.bits-1) << function.shift
		}
		m.expect(',')
		m.appendInteger(word|m.operandBits(format.signatures), 4)
		return
	}
	m.next = start
	word := m.constantIn("an instruction", 0, 1<<32-1)
	stated := int64(0)
	if m.accept(',') {
		stated, word = word, m.constantIn("an instruction", 0, 1<<32-1)
	}
	length := 2 + 2*truth(word&3 == 3)
	if word>>(8*length) != 0 || stated != 0 && stated != length {
		m.fail("the low bits of %#x say that it has %d bytes", word, length)
	}
	m.appendInteger(word, int(length))
}

// operandBits reads registers and constants by one of some signatures, and gives them in their places.
func (m *riscv64) operandBits(signatures [][]rv.Field) int64 {
	start := m.next
	for _, fields := range signatures {
		m.next = start
		ok := m.readAs(fields)
		var word uint32
		for i := 0; ok && i < len(fields); i++ {
			var bits uint32
			bits, ok = fields[i].Bits(&m.operands[i])
			ok = ok && m.operands[i].Part == rv.NoSymbol
			word |= bits
		}
		if ok {
			return int64(word)
		}
	}
	m.next = start
	m.markNext()
	m.fail("these operands do not suit the format")
	return 0
}
