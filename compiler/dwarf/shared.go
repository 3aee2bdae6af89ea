package dwarf

import (
	"encoding/binary"

	"gob/compiler/internal/wire"
	"gob/linker/object"
)

// Optimised code is described long after its types are, and may come from several source files. A file's types and
// declarations are therefore kept as Declarations, which one unit includes and any other of the link can refer to.

// Declarations are entries that hold no addresses.
type Declarations struct {
	language Language
	used     codeSet
	data     []byte
	offsets  []byte // a word for each Type
	uses     []byte // a word for each of the typeUses
}

// Declarations gives the unit's entries so far. They share its memory.
func (u *Unit) Declarations() Declarations {
	words := func(list []uint32) []byte {
		b := make([]byte, 0, 4*len(list))
		for _, word := range list {
			b = binary.LittleEndian.AppendUint32(b, word)
		}
		return b
	}
	e := &u.entries
	return Declarations{u.Language, e.used, e.data, words(e.typeOffsets), words(e.typeUses)}
}

// Code writes or reads d's serial form.
func (d *Declarations) Code(c *wire.Coder) {
	wire.Number(c, &d.language)
	for i := range d.used {
		c.Flags(&d.used[i])
	}
	c.Bytes(&d.data)
	c.Bytes(&d.offsets)
	c.Bytes(&d.uses)
}

// Language is that of the source that d describes.
func (d *Declarations) Language() Language { return d.language }

// Link names a type or a declaration: one of the unit's own, or else the entry at an address in another unit.
type Link struct {
	Type    Type
	Foreign bool
	At      Address
}

// At gives a link to one of d's entries, which some unit has included at a symbol.
func (d *Declarations) At(symbol object.SymbolID, t Type) Link {
	if t == Void {
		return Link{}
	}
	return Link{Foreign: true, At: Address{symbol, int64(binary.LittleEndian.Uint32(d.offsets[4*t:]))}}
}

// export is a name for a place among a unit's entries.
type export struct {
	name   string
	offset int
}

// Include adds d's entries, and gives what is added to their numbers, which for the first is nothing.
// Unless symbol is empty, the object will define it there, for the other objects of its link.
func (u *Unit) Include(d *Declarations, symbol string) (base Type) {
	e := &u.entries
	start := uint32(len(e.data))
	base = Type(len(e.typeOffsets))
	if symbol != "" {
		u.exports = append(u.exports, export{symbol, len(e.data)})
	}
	for code, used := range d.used {
		e.used[code] = e.used[code] || used
	}
	e.bytes(d.data...)
	for rest := d.offsets; len(rest) > 0; rest = rest[4:] {
		e.typeOffsets = append(e.typeOffsets, start+binary.LittleEndian.Uint32(rest))
	}
	for rest := d.uses; len(rest) > 0; rest = rest[4:] {
		at := start + binary.LittleEndian.Uint32(rest)
		e.typeUses = append(e.typeUses, at)
		binary.LittleEndian.PutUint32(e.data[at:], uint32(base)+binary.LittleEndian.Uint32(e.data[at:]))
	}
	return base
}

// NewType gives a number that nothing has, for Define.
func (u *Unit) NewType() Type {
	t := Type(max(len(u.entries.typeOffsets), 1))
	u.Define(t)
	return t
}

func (e *entries) linkedEntry(s shape, of Link) {
	if !of.Foreign {
		e.entry(s, of.Type)
		return
	}
	e.code(s.foreignCode())
	e.address(of.At, 4, false)
}

// AddAbstractFunction adds a function that has been inlined.
func (u *Unit) AddAbstractFunction(name string, result Link, file File, line int32) {
	e := &u.entries
	e.linkedEntry(shapeAbstractFunction, result)
	e.text(name)
	e.abstract(file, line)
}

// AddDefinedAbstractFunction is AddAbstractFunction for one that has been declared.
func (u *Unit) AddDefinedAbstractFunction(symbol string, declared Link, file File, line int32) {
	e := &u.entries
	if declared.Foreign {
		e.entry(shapeForeignAbstractFunction, Void)
		e.address(declared.At, 4, false)
	} else {
		e.entry(shapeDefinedAbstractFunction, Void)
		e.reference(declared.Type)
	}
	e.text(symbol)
	e.abstract(file, line)
}

func (e *entries) abstract(file File, line int32) {
	const inlined = 1
	e.uleb(uint64(file))
	e.uleb(uint64(line))
	e.bytes(inlined)
}
