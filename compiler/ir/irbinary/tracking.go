package irbinary

import (
	"gob/compiler/internal/wire"
	"gob/compiler/ir"
)

// Lines codes just the files, positions and regions of a function.
func Lines(c *wire.Coder, d *ir.Debug) {
	wire.List(c, &d.Files, c.String)
	wire.Resize(c, &d.Positions)
	for i := range d.Positions {
		p := &d.Positions[i]
		file := p.File << 1
		if p.Aside {
			file |= 1
		}
		wire.Number(c, &file)
		if c.Reading {
			p.File, p.Aside = file>>1, file&1 != 0
		}
		wire.Number(c, &p.Line)
		wire.Number(c, &p.Scope)
		wire.Number(c, &p.Region)
	}
	wire.List(c, &d.Regions, func(r *ir.Region) {
		wire.Number(c, &r.Parent)
		wire.Number(c, &r.File)
		wire.Number(c, &r.Scope)
		wire.Number(c, &r.Call)
	})
}

func variables(c *wire.Coder, t *ir.Tracking) {
	wire.List(c, &t.Parts, func(p *ir.Part) {
		wire.Number(c, &p.Region)
		wire.Number(c, &p.Variable)
		word(c, &p.Slot)
		wire.Number(c, &p.Within)
		c.Flags(&p.Indirect, &p.Parameter)
		wire.Number(c, &p.Offset)
		wire.Number(c, &p.Size)
		wire.Number(c, &p.Total)
	})
	wire.List(c, &t.Bindings, func(b *ir.Binding) {
		wire.Number(c, &b.At)
		wire.Number(c, &b.From)
		wire.Number(c, &b.Part)
		word(c, &b.Value)
	})
	wire.List(c, &t.Terms, func(term *ir.Inst) {
		wire.Number(c, &term.Op)
		wire.Number(c, &term.Type)
		wire.Number(c, &term.Aux)
		word(c, &term.A)
		word(c, &term.B)
		word(c, &term.C)
	})
}

// word codes a number whose top two bits may be a tag, and is short whatever those are.
func word[T ~uint32](c *wire.Coder, n *T) {
	turned := int32(*n<<2 | *n>>30)
	wire.Number(c, &turned)
	if c.Reading {
		*n = T(turned)>>2 | T(turned)<<30
	}
}
