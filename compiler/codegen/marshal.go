package codegen

import (
	"encoding/binary"
	"errors"

	"gob/compiler/codegen/emit"
	"gob/linker/object"
)

// coder writes a piece's fields as varints, or reads them, so that one list of fields serves both ways.
type coder struct {
	data    []byte
	reading bool
	damaged bool
}

func number[T ~uint8 | ~uint32 | ~uint64 | ~int64 | ~int](c *coder, n *T) {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, int64(*n))
		return
	}
	value, length := binary.Varint(c.data)
	c.data, c.damaged, *n = c.data[max(length, 0):], c.damaged || length <= 0, T(value)
}

// length codes the length of a list, each of whose items takes at least a byte.
func (c *coder) length(n int) int {
	if number(c, &n); c.reading && (n < 0 || n > len(c.data)) {
		c.damaged = true
		return 0
	}
	return n
}

func (c *coder) bytes(b *[]byte) {
	if n := c.length(len(*b)); !c.reading {
		c.data = append(c.data, *b...)
	} else if n > 0 {
		*b, c.data = c.data[:n:n], c.data[n:]
	}
}

func (c *coder) flag(b *bool) {
	n := 0
	if *b {
		n = 1
	}
	if number(c, &n); c.reading {
		*b = n != 0
	}
}

func list[T any](c *coder, items *[]T, code func(*T)) {
	if n := c.length(len(*items)); c.reading && n > 0 {
		*items = make([]T, n)
	}
	for i := range *items {
		code(&(*items)[i])
	}
}

func (p *Piece) code(c *coder) {
	section := []byte(p.section)
	for _, b := range [...]*[]byte{&section, &p.Code, &p.data, &p.unwind, &p.text, &p.dataText} {
		c.bytes(b)
	}
	if c.reading {
		p.section = string(section)
	}
	for _, n := range [...]*uint32{&p.align, &p.dataAlign, &p.bodyStart} {
		number(c, n)
	}
	c.flag(&p.cold)
	c.flag(&p.needsText)
	for _, relocs := range [...]*[]object.Reloc{&p.relocs, &p.dataRelocs} {
		list(c, relocs, func(r *object.Reloc) {
			number(c, &r.Offset)
			number(c, &r.Kind)
			number(c, &r.Symbol)
			number(c, &r.Addend)
		})
	}
	list(c, &p.symbols, func(s *emit.BlockSymbol) {
		number(c, &s.Ref)
		number(c, &s.Offset)
	})
	list(c, &p.rows, func(r *emit.Row) {
		number(c, &r.Offset)
		number(c, &r.Where)
	})
	list(c, &p.Slots, func(s *SlotPlace) {
		number(c, &s.Kind)
		number(c, &s.Register)
		number(c, &s.Offset)
	})
	list(c, &p.Scopes, func(s *ScopeRange) {
		number(c, &s.Offset)
		number(c, &s.Scope)
	})
}

// Append adds the piece's serial form to out.
func (p *Piece) Append(out []byte) []byte {
	c := coder{data: out}
	p.code(&c)
	return c.data
}

// DecodePiece reads what Append wrote. The piece shares data's memory.
func DecodePiece(data []byte) (*Piece, error) {
	p, c := new(Piece), coder{data: data, reading: true}
	if p.code(&c); c.damaged || len(c.data) > 0 {
		return nil, errors.New("damaged compiled function")
	}
	return p, nil
}
