package linker

import (
	"gob/linker/elf"
	"gob/linker/object"
)

// machine is all that the shared passes know of an architecture.
type machine struct {
	howtos []howto // by relocation kind
	// relax offers a cheaper instruction sequence for the first of some
	// relocations. Scanning and relocating both ask, and get the same answer.
	relax func(c relaxContext, relocs []elf.Rela) (edit, bool)
	// canRelaxGOT says whether the loads from the GOT in a file may be relaxed.
	canRelaxGOT func(f *objectFile) bool

	absolute, absolute32, relative, globalData, jumpSlot, copy, indirect elf.RelocType
	tlsModule, tlsOffset, tpOffset, tlsDescriptor                        elf.RelocType

	pageSize        uint64
	nop             string
	featureProperty uint32
	gotBaseIsPLT    bool // _GLOBAL_OFFSET_TABLE_ is .got.plt, not .got
	// threadPointer is where the thread pointer would be if the TLS segment were
	// the running thread's own copy.
	threadPointer func(tls elf.Segment) uint64
	// plt describes the PLT, with or without landing pads for indirect branches.
	plt func(guarded bool) pltFormat
	// tailCall is a function that passes the address of argument to callee.
	tailCall func(callee, argument object.SymbolID) ([]byte, []object.Reloc)
	// writeThunk is set if calls have a short reach. It jumps from anywhere to anywhere.
	writeThunk func(out []byte, from, to uint64)
}

func machineFor(arch object.Arch) *machine {
	if arch == object.ARM64 {
		return arm64()
	}
	return amd64()
}

// pltFormat is the code through which calls reach the addresses in .got.plt.
type pltFormat struct {
	headerSize, entrySize uint64
	writeHeader           func(out []byte, plt, gotPLT uint64)
	writeEntry            func(out []byte, plt, entry, slot uint64, index uint32)
	// unbound is where a slot points until the loader binds it.
	unbound func(plt, entry uint64) uint64
}

// howto describes a kind of relocation: it stores quantity+addend-anchor in a field.
type howto struct {
	quantity  quantity
	anchor    anchor
	field     field
	size      uint8 // of the patched word, in bytes
	shift     uint8 // low bits that the field leaves out
	bits      uint8 // the range of the value before the shift, or 0 if any will do
	sign      signedness
	relaxable bool
}

type quantity uint8

const (
	unsupported quantity = iota
	nothing
	address
	callTarget // the PLT entry if there is one, else the address
	gotEntry
	gotStart
	symbolSize
	// The rest concern thread-local symbols.
	tpEntry         // a GOT word holding tpOffset
	pairEntry       // the GOT pair that __tls_get_addr takes
	descriptorEntry // a TLS descriptor in the GOT
	tpOffset        // from the thread pointer
	moduleOffset    // from the start of the module's TLS block
	moduleEntry     // the GOT pair for the start of that block
	moduleStart     // the start of that block, from the thread pointer
)

func (q quantity) threadLocal() bool { return q >= tpEntry }

func (q quantity) inGOT() bool { return q == gotEntry || q >= tpEntry && q <= descriptorEntry }

type anchor uint8

const (
	fromZero anchor = iota
	fromPlace
	fromPage // both ends are rounded down to 4 KiB
	inPage   // the low 12 bits, which loading elsewhere does not change
	fromGOT
	fromGOTPage
)

// field is where in the patched word the value goes.
type field uint8

const (
	wholeWord field = iota
	fieldADR        // 21 bits split in two
	field12         // at bit 10
	field14         // at bit 5
	field16         // at bit 5
	field19         // at bit 5
	field26         // at bit 0
)

type signedness uint8

const (
	signed signedness = iota
	unsigned
	eitherSign
)

func (h *howto) limits() (low, high int64) {
	switch half := int64(1) << (h.bits - 1); h.sign {
	case unsigned:
		return 0, 2 * half
	case eitherSign:
		return -half, 2 * half
	default:
		return -half, half
	}
}

func (h *howto) fits(value uint64) bool {
	if h.bits == 0 {
		return true
	}
	low, high := h.limits()
	return low <= int64(value) && int64(value) < high
}

// howto returns nil for a kind that gob does not know.
func (m *machine) howto(kind elf.RelocType) *howto {
	if int(kind) < len(m.howtos) && m.howtos[kind].quantity != unsupported {
		return &m.howtos[kind]
	}
	return nil
}

// relaxContext is what decides whether a sequence can be improved.
type relaxContext struct {
	code []byte
	// direct is set if the symbol's address can be computed from the program counter.
	direct bool
	// program is set if the output is an executable, whose TLS block is at a known offset.
	program  bool
	imported bool
}

// before reports whether the bytes that end at an offset are these.
func (c *relaxContext) before(offset uint64, bytes string) bool {
	n := uint64(len(bytes))
	return offset >= n && offset <= uint64(len(c.code)) && string(c.code[offset-n:offset]) == bytes
}

// edit replaces instructions, and the relocations in them by one other.
type edit struct {
	at       uint64
	code     [24]byte
	size     uint8
	absorbed uint8 // how many of the following relocations it makes void
	reloc    elf.Rela
}

func newEdit(at uint64, code string, reloc elf.Rela) edit {
	e := edit{at: at, size: uint8(len(code)), reloc: reloc}
	copy(e.code[:], code)
	return e
}
