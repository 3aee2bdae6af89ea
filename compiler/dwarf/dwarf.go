// Package dwarf writes DWARF 5 line tables, the compilation unit that leads
// debuggers to them, and .eh_frame unwind tables.
//
// Each table is made in two steps. A function's part (a Sequence or a Frame) is
// position-independent bytes that any worker can encode. One goroutine then adds
// the parts to a Unit or an Unwind in the order of the output, which is a copy
// and one relocation a function.
package dwarf

import (
	"encoding/binary"
	"slices"

	"gob/linker/object"
)

// Address is a place that the linker will decide.
type Address struct {
	Symbol object.SymbolID
	Offset int64
}

// AppendULEB appends an unsigned LEB128 number.
func AppendULEB(b []byte, value uint64) []byte { return binary.AppendUvarint(b, value) }

// AppendSLEB appends a signed LEB128 number.
func AppendSLEB(b []byte, value int64) []byte {
	for value < -64 || value >= 64 {
		b = append(b, byte(value)|0x80)
		value >>= 7
	}
	return append(b, byte(value)&0x7F)
}

const version = 5

// writer builds a section's contents.
type writer struct {
	data   []byte
	relocs []object.Reloc
}

func (w *writer) emptied() writer { return writer{w.data[:0], w.relocs[:0]} }

func (w *writer) bytes(b ...byte)   { w.data = append(w.data, b...) }
func (w *writer) word(value uint32) { w.data = binary.LittleEndian.AppendUint32(w.data, value) }
func (w *writer) uleb(value uint64) { w.data = AppendULEB(w.data, value) }
func (w *writer) text(s string)     { w.data = append(append(w.data, s...), 0) }

// reserveLength writes a word that fillLength later sets to the number of bytes
// after it.
func (w *writer) reserveLength() int {
	w.word(0)
	return len(w.data)
}

func (w *writer) fillLength(start int) {
	binary.LittleEndian.PutUint32(w.data[start-4:], uint32(len(w.data)-start))
}

// address writes a field of 2, 4 or 8 bytes for the linker to fill.
func (w *writer) address(a Address, length int, relative bool) {
	w.relocs = append(w.relocs, object.Reloc{
		Offset: uint64(len(w.data)), Kind: object.DataReloc(length, relative), Symbol: a.Symbol, Addend: a.Offset,
	})
	w.data = append(w.data, make([]byte, length)...)
}

// include appends what another writer holds.
func (w *writer) include(part *writer) {
	w.relocs = slices.Grow(w.relocs, len(part.relocs))
	for _, r := range part.relocs {
		r.Offset += uint64(len(w.data))
		w.relocs = append(w.relocs, r)
	}
	w.bytes(part.data...)
}

func (w *writer) section(name string) object.Section {
	return object.Section{Name: name, Align: 1, Data: w.data, Relocs: w.relocs}
}
