package x86

import (
	"strconv"

	"gob/linker/object"
)

// Listing collects instructions as AT&T text, one to a line. Its owner may
// append labels and directives to Text between them.
type Listing struct {
	Text []byte
	Name func(object.SymbolID) string // spells the symbols of operands
}

// Add prints an instruction without encoding it.
func (l *Listing) Add(in *Inst) { l.add(in, &forms[in.find()]) }

func (l *Listing) add(in *Inst, f *form) {
	l.Text = append(l.Text, '\t')
	if in.Prefix&Lock != 0 {
		l.Text = append(l.Text, "lock "...)
	}
	if in.Prefix&Rep != 0 {
		l.Text = append(l.Text, "rep "...)
	}
	l.Text = append(l.Text, in.Op.String()...)
	if f.flags&(sized|unsuffixed) == sized {
		l.Text = append(l.Text, " bw l   q"[in.Size])
	}
	separator := "\t"
	for i := len(in.Args) - 1; i >= 0; i-- {
		o := in.Args[i]
		if o.class() == classNone {
			continue
		}
		l.Text = append(l.Text, separator...)
		separator = ", "
		if (in.Op == CALL || in.Op == JMP) && o.class() != classTarget {
			l.Text = append(l.Text, '*')
		}
		w := signatures[f.signature].slots[i].width.under(in.Size)
		if w == wLong {
			w = w32
		}
		l.Text = o.appendText(l.Text, w, l.Name)
	}
	l.Text = append(l.Text, '\n')
}

// AppendText appends the operand in AT&T syntax, a general register at the
// given size. Inline assembly substitutes its operands with it.
func (o Operand) AppendText(text []byte, size Size, name func(object.SymbolID) string) []byte {
	return o.appendText(text, wOp.under(size), name)
}

func (o Operand) appendText(text []byte, w width, name func(object.SymbolID) string) []byte {
	switch {
	case o.IsImm():
		return o.appendValue(append(text, '$'), name)
	case o.class() == classTarget:
		return o.appendValue(text, name)
	case !o.IsMem():
		return o.reg().appendName(text, w)
	}
	if o.segment() >= FS {
		text = append(o.segment().appendName(text, wAny), ':')
	}
	absolute := o.reg() == NoReg && o.index() == NoReg
	if absolute || o.value != 0 || o.ref() != noRef {
		text = o.appendValue(text, name)
	}
	if absolute {
		return text
	}
	text = append(text, '(')
	if o.reg() != NoReg {
		text = o.reg().appendName(text, w64)
	}
	if o.index() != NoReg {
		text = append(o.index().appendName(append(text, ','), w64), ',', '0'+1<<o.scaleLog())
	}
	return append(text, ')')
}

func (o Operand) appendValue(text []byte, name func(object.SymbolID) string) []byte {
	if o.ref() != noRef {
		text = append(text, name(o.symbol())...)
		if o.ref() != Direct {
			text = append(append(text, '@'), refNames[o.ref()]...)
		}
		if o.value == 0 {
			return text
		}
		if o.value > 0 {
			text = append(text, '+')
		}
	}
	return strconv.AppendInt(text, o.value, 10)
}

var refNames = [...]string{
	PLT: "PLT", GOTPCREL: "GOTPCREL", GOTTPOFF: "gottpoff", TPOFF: "tpoff", DTPOFF: "dtpoff",
	TLSGD: "tlsgd", TLSLD: "tlsld", GOTOFF: "GOTOFF", GOT: "GOT", PLTOFF: "PLTOFF",
	GOTPLT: "GOTPLT", SIZE: "SIZE", TLSDESC: "TLSDESC", TLSCALL: "TLSCALL",
}

var generalNames = [...][16]string{
	w8: {
		"al", "cl", "dl", "bl", "spl", "bpl", "sil", "dil", "r8b", "r9b", "r10b", "r11b",
		"r12b", "r13b", "r14b", "r15b",
	},
	w16: {
		"ax", "cx", "dx", "bx", "sp", "bp", "si", "di", "r8w", "r9w", "r10w", "r11w", "r12w", "r13w", "r14w", "r15w",
	},
	w32: {
		"eax", "ecx", "edx", "ebx", "esp", "ebp", "esi", "edi", "r8d", "r9d", "r10d", "r11d",
		"r12d", "r13d", "r14d", "r15d",
	},
	w64: {
		"rax", "rcx", "rdx", "rbx", "rsp", "rbp", "rsi", "rdi", "r8", "r9", "r10", "r11", "r12", "r13", "r14", "r15",
	},
	wHigh: {4: "ah", "ch", "dh", "bh"},
}

var filePrefixes = [...]string{
	XMM0 >> 4: "xmm", YMM0 >> 4: "ymm", ZMM0 >> 4: "zmm", MM0 >> 4: "mm",
	CR0 >> 4: "cr", DR0 >> 4: "dr", K0 >> 4: "k", TMM0 >> 4: "tmm",
}

const segmentLetters = "ecsdfg"

func (r Reg) String() string { return string(r.appendName(nil, w64)) }

func (r Reg) appendName(text []byte, w width) []byte {
	text = append(text, '%')
	switch r.file() {
	case RAX:
		if w == wAny {
			w = w64
		}
		return append(text, generalNames[w][r]...)
	case ST0:
		return append(text, 's', 't', '(', '0'+r.number(), ')')
	case ES:
		return append(text, segmentLetters[r.number()], 's')
	case RIP:
		return append(text, "rip"...)
	case NoReg:
		return append(text, "none"...)
	}
	number := uint64(r.number())
	if r.isUpper() {
		number += 16
	}
	return strconv.AppendUint(append(text, filePrefixes[r.lower()>>4]...), number, 10)
}
