package codegen

import (
	"errors"

	"gob/compiler/codegen/emit"
	"gob/compiler/codegen/locate"
	"gob/compiler/internal/wire"
	"gob/compiler/ir"
	"gob/linker/object"
)

func (p *Piece) code(c *wire.Coder) {
	c.String(&p.section)
	for _, b := range [...]*[]byte{&p.Code, &p.data, &p.unwind, &p.text, &p.dataText, &p.lsda, &p.lsdaText} {
		c.Bytes(b)
	}
	for _, n := range [...]*uint32{&p.align, &p.dataAlign, &p.bodyStart} {
		wire.Number(c, n)
	}
	wire.Number(c, &p.personality)
	wire.Number(c, &p.StackBytes)
	c.Flags(&p.cold, &p.needsText, &p.DynamicStack)
	for _, relocs := range [...]*[]object.Reloc{&p.relocs, &p.dataRelocs} {
		wire.List(c, relocs, func(r *object.Reloc) {
			wire.Number(c, &r.Offset)
			wire.Number(c, &r.Kind)
			wire.Number(c, &r.Symbol)
			wire.Number(c, &r.Addend)
		})
	}
	for _, symbols := range [...]*[]emit.PlacedSymbol{&p.symbols, &p.types} {
		wire.List(c, symbols, func(s *emit.PlacedSymbol) {
			wire.Number(c, &s.Ref)
			wire.Number(c, &s.Offset)
		})
	}
	wire.List(c, &p.pointees, func(ref *ir.RefID) { wire.Number(c, ref) })
	wire.List(c, &p.rows, func(r *emit.Row) {
		wire.Number(c, &r.Offset)
		wire.Number(c, &r.Where)
	})
	wire.List(c, &p.Slots, func(s *SlotPlace) {
		wire.Number(c, &s.Kind)
		wire.Number(c, &s.Register)
		wire.Number(c, &s.Offset)
	})
	wire.List(c, &p.Locations, func(l *locate.List) {
		wire.Number(c, &l.Region)
		wire.Number(c, &l.Variable)
		c.Bytes(&l.Entries)
	})
	wire.List(c, &p.Scopes, func(s *ScopeRange) {
		wire.Number(c, &s.Offset)
		wire.Number(c, &s.Scope)
	})
}

// Append adds the piece's serial form to out.
func (p *Piece) Append(out []byte) []byte {
	c := wire.Coder{Data: out}
	p.code(&c)
	return c.Data
}

// DecodePiece reads what Append wrote. The piece shares data's memory.
func DecodePiece(data []byte) (*Piece, error) {
	p, c := new(Piece), wire.Coder{Data: data, Reading: true}
	p.code(&c)
	if !c.Complete() {
		return nil, errors.New("damaged compiled function")
	}
	return p, nil
}
