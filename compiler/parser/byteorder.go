package parser

import (
	"gob/compiler/ctype"
	"gob/compiler/source"
)

// storageOrder parses the argument of scalar_storage_order.
func (p *Parser) storageOrder(a *attributes, pos source.Pos) {
	switch p.plainString() {
	case "big-endian":
		a.traits |= isBigEndian
	case "little-endian":
		a.traits |= isLittleEndian
	default:
		p.errorf(pos, `the storage order must be "big-endian" or "little-endian"`)
	}
}

// makeBigEndian marks the numbers among the members of a record that has been laid out.
func (p *Parser) makeBigEndian(t ctype.Type) {
	p.hasBigEndian = true
	p.cannotDefer()
	for i := range p.types.Fields(t) {
		f := &p.types.Fields(t)[i]
		elem := p.innermostElement(f.Type)
		kind, size := p.types.Kind(elem), p.types.Size(elem)
		if f.IsBitField {
			size = int64(f.Bits.Bytes)
			f.Bits.Shift = 8*f.Bits.Bytes - f.Bits.Shift - f.Bits.Width
		}
		if f.Bits.Swapped = kind.IsArithmetic() && size > 1; !f.Bits.Swapped {
			continue
		}
		if size > 8 || size&(size-1) != 0 || kind == ctype.KindComplex || elem.Has(ctype.Atomic) {
			p.errorf(f.Pos, "a big-endian member must be a real number that fits one access of 2, 4 or 8 bytes, and not atomic")
		}
	}
}
