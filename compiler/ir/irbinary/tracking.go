package irbinary

import (
	"math/bits"

	"gob/compiler/internal/wire"
	"gob/compiler/ir"
)

// Each inlining of a function reads these tables again, so they are coded a row at a time.

// Lines codes just the files, positions and regions of a function.
func Lines(c *wire.Coder, d *ir.Debug) {
	wire.List(c, &d.Files, c.String)
	wire.Resize(c, &d.Positions)
	for i := range d.Positions {
		p := &d.Positions[i]
		row := [...]uint32{p.File<<1 | bit(p.Aside), uint32(p.Line), uint32(p.Scope), uint32(p.Region)}
		c.Row(row[:])
		if c.Reading {
			*p = ir.Position{
				File: row[0] >> 1, Aside: row[0]&1 != 0, Line: int32(row[1]), Scope: ir.ScopeID(row[2]),
				Region: ir.RegionID(row[3]),
			}
		}
	}
	wire.Resize(c, &d.Regions)
	for i := range d.Regions {
		r := &d.Regions[i]
		row := [...]uint32{uint32(r.Parent), r.File, uint32(r.Scope), uint32(r.Call)}
		c.Row(row[:])
		if c.Reading {
			*r = ir.Region{
				Parent: ir.RegionID(row[0]), File: row[1], Scope: ir.ScopeID(row[2]), Call: ir.PositionID(row[3]),
			}
		}
	}
}

func parts(c *wire.Coder, t *ir.Tracking) {
	wire.Resize(c, &t.Parts)
	for i := range t.Parts {
		p := &t.Parts[i]
		row := [...]uint32{
			uint32(p.Region), uint32(p.Variable + 1), uint32(p.Slot + 1), p.Within,
			uint32(p.Offset)<<2 | bit(p.Indirect)<<1 | bit(p.Parameter), uint32(p.Size), uint32(p.Total),
		}
		c.Row(row[:])
		if c.Reading {
			*p = ir.Part{
				Region: ir.RegionID(row[0]), Variable: int32(row[1]) - 1, Slot: ir.SlotID(row[2]) - 1, Within: row[3],
				Offset: uint16(row[4] >> 2), Indirect: row[4]&2 != 0, Parameter: row[4]&1 != 0,
				Size: uint16(row[5]), Total: uint16(row[6]),
			}
		}
	}
}

func bindings(c *wire.Coder, t *ir.Tracking) {
	wire.Resize(c, &t.Bindings)
	var at ir.Value
	for i := range t.Bindings {
		b := &t.Bindings[i]
		row := [...]uint32{uint32(b.At - at), uint32(b.From), uint32(b.Part), tagLast(b.Value)}
		c.Row(row[:])
		at += ir.Value(row[0])
		if c.Reading {
			*b = ir.Binding{At: at, From: ir.BlockID(row[1]), Part: ir.PartID(row[2])}
			b.Value = ir.Operand(tagFirst(row[3]))
		}
	}
}

func terms(c *wire.Coder, t *ir.Tracking) {
	wire.Resize(c, &t.Terms)
	for i := range t.Terms {
		term := &t.Terms[i]
		row := [...]uint32{
			uint32(term.Op), uint32(term.Type), uint32(term.Aux), tagLast(term.A), tagLast(term.B), uint32(term.C),
		}
		c.Row(row[:])
		if c.Reading {
			*term = ir.Inst{
				Op: ir.Op(row[0]), Type: ir.Type(row[1]), Aux: ir.Aux(row[2]),
				A: tagFirst(row[3]), B: tagFirst(row[4]), C: ir.Value(row[5]),
			}
		}
	}
}

func bit(set bool) uint32 {
	if set {
		return 1
	}
	return 0
}

// tagLast makes an ir.Operand a small number whatever its kind, and tagFirst undoes that.
func tagLast[T ~uint32](n T) uint32 { return bits.RotateLeft32(uint32(n), 2) }

func tagFirst(n uint32) ir.Value { return ir.Value(bits.RotateLeft32(n, -2)) }
