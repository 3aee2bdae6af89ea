package lower

import (
	"encoding/binary"

	"gob/compiler/ir"
	"gob/linker/object"
)

// blob is data that no source declares, such as the records that a sanitizer's runtime reads. It has no name.
type blob struct {
	id ir.SymbolID
	*ir.Symbol
}

func (l *unitState) newBlob(align uint32) blob {
	symbol := &ir.Symbol{Definition: ir.Data, Kind: object.Variable, Align: align}
	return blob{l.symbols.add(symbolEntry{made: symbol}), symbol}
}

// word appends an integer of 8 bytes.
func (b blob) word(v uint64) {
	b.Bytes = binary.LittleEndian.AppendUint64(b.Bytes, v)
	b.Size += 8
}

// halves appends two of 4 bytes.
func (b blob) halves(first, second uint32) { b.word(uint64(first) | uint64(second)<<32) }

func (b blob) pointer(target ir.SymbolID, addend uint64) {
	b.Relocs = append(b.Relocs, ir.Reloc{Offset: b.Size, Addend: int64(addend), Target: target, Size: 8})
	b.word(0)
}

// text gives constant data that holds some bytes and a zero.
func (l *unitState) text(bytes string) ir.SymbolID {
	id, known := l.symbols.texts[bytes]
	if !known {
		b := l.newBlob(2)
		b.ReadOnly, b.Bytes, b.Size = true, []byte(bytes), uint64(len(bytes)+1)
		id = b.id
		l.symbols.texts[bytes] = id
	}
	return id
}

// callback is a function that no source declares, which runs when the program starts or ends.
type callback struct {
	function ir.SymbolID
	section  string
}

// runtimePriority comes before any that a program may use.
const runtimePriority = 99

// defineCallback makes a function, whose instructions body emits, and gives it an entry in .init_array or .fini_array.
func (l *Lowerer) defineCallback(fn *ir.Func, name, section, source string, body func()) {
	l.begin(fn, 0)
	l.checks = 0
	id := l.symbols.add(symbolEntry{made: &ir.Symbol{Name: name, Definition: ir.Code, Kind: object.Function}})
	l.callbacks = append(l.callbacks, callback{id, section})
	fn.Files, fn.Line = append(fn.Files, source), 0
	l.ref(id)
	l.open(l.newBlock())
	body()
	l.listed(ir.Inst{Op: ir.Return}, 0)
	l.endRefs()
}

// Callbacks makes the functions that tell a runtime about the unit, once parsing has ended.
func (l *Lowerer) Callbacks(source string, fn *ir.Func, receive func()) {
	l.registerWithSanitizer(source, fn, receive)
	if l.options.Coverage.Counts {
		l.registerCounters(source, fn, receive)
	}
}
