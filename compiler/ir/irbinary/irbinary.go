// Package irbinary is the compact serial form of the IR, at about six bytes an instruction.
//
// A function's form leaves out its Refs, its first line and the names and types of
// its variables, so it is the same wherever the function stands in its file, and
// however its unit numbers symbols.
package irbinary

import (
	"gob/compiler/internal/wire"
	"gob/compiler/ir"
)

// Func codes f. A reader reuses f's buffers.
func Func(c *wire.Coder, f *ir.Func) {
	c.String(&f.Section)
	c.String(&f.Extensions)
	c.String(&f.Reserved)
	wire.Number(c, &f.Align)
	wire.Number(c, &f.Inlining)
	wire.Number(c, &f.Personality)
	wire.Number(c, &f.ResultBytes)
	wire.Number(c, &f.HotFrom)
	c.Flags(&f.InlineOnly, &f.Variadic, &f.Cold, &f.CallsSetjmp, &f.Microsoft, &f.Naked)
	wire.Resize(c, &f.Insts)
	if c.Reading {
		readInsts(c, f)
	} else {
		writeInsts(c, f)
	}
	wire.List(c, &f.Blocks, func(b *ir.Block) {
		wire.Number(c, &b.Start)
		wire.Number(c, &b.Symbol)
		c.Flags(&b.Cold)
		if f.HotFrom != ir.Unmeasured {
			wire.Number(c, &b.Heat)
		} else {
			b.Heat = ir.Unmeasured
		}
	})
	wire.List(c, &f.Args, func(a *ir.Arg) {
		row := [...]uint32{uint32(a.At.Kind) | uint32(a.At.AlignLog2)<<4, uint32(a.Value), a.At.Index, a.At.Size}
		c.Row(row[:])
		if c.Reading {
			a.Value = ir.Value(row[1])
			a.At = ir.Location{
				Kind: ir.LocationKind(row[0] & 15), AlignLog2: uint8(row[0] >> 4), Index: row[2], Size: row[3],
			}
		}
	})
	wire.List(c, &f.Slots, func(s *ir.Slot) {
		wire.Number(c, &s.Size)
		wire.Number(c, &s.Align)
		wire.Number(c, &s.Scope)
		c.Flags(&s.Guard, &s.Kept)
	})
	wire.List(c, &f.Switches, func(s *ir.SwitchTable) {
		wire.Number(c, &s.First)
		wire.Number(c, &s.Count)
		wire.Number(c, &s.Default)
	})
	wire.List(c, &f.Cases, func(one *ir.Case) {
		wire.Number(c, &one.Low)
		wire.Number(c, &one.High)
		wire.Number(c, &one.Target)
	})
	wire.List(c, &f.Wides, func(w *[32]byte) { c.Array(w[:]) })
	wire.List(c, &f.Asms, func(a *ir.InlineAsm) { asm(c, a) })
	wire.List(c, &f.Clauses, func(one *ir.Clause) { clause(c, one) })
	Lines(c, &f.Debug)
	wire.List(c, &f.Scopes, func(s *ir.Scope) { wire.Number(c, &s.Parent) })
	parts(c, &f.Tracking)
	bindings(c, &f.Tracking)
	terms(c, &f.Tracking)
}

// An instruction is its operation, a byte with its type and which of the other
// fields follow, and those. Operands count back from the instruction.
const (
	typeBits = 3
	hasA     = 1 << (typeBits + iota - 1)
	hasB
	hasC
	hasAux
	hasWhere
)

func writeInsts(c *wire.Coder, f *ir.Func) {
	var where ir.PositionID
	for i := range f.Insts {
		inst := &f.Insts[i]
		c.Data = append(c.Data, byte(inst.Op), 0)
		at := len(c.Data) - 1
		present := byte(inst.Type)
		fields := inst.Op.Fields()
		for n, v := range [...]ir.Value{inst.A, inst.B, inst.C} {
			if v == 0 {
				continue
			}
			present |= hasA << n
			if fields>>n&1 != 0 {
				v = ir.Value(i) - v
			}
			c.Write(int64(int32(v)))
		}
		if inst.Aux != 0 {
			present |= hasAux
			c.Write(int64(inst.Aux))
		}
		if f.Where[i] != where {
			present |= hasWhere
			c.Write(int64(f.Where[i]) - int64(where))
			where = f.Where[i]
		}
		c.Data[at] = present
	}
}

func readInsts(c *wire.Coder, f *ir.Func) {
	f.Where = f.Where[:0]
	var where ir.PositionID
	for i := range f.Insts {
		if len(c.Data) < 2 || ir.Op(c.Data[0]) >= ir.OpCount {
			c.Data, c.Damaged = nil, true
			return
		}
		op, present := ir.Op(c.Data[0]), c.Data[1]
		c.Data = c.Data[2:]
		var values [3]ir.Value
		for n := range values {
			if present&(hasA<<n) == 0 {
				continue
			}
			values[n] = ir.Value(c.Read())
			if op.Fields()>>n&1 != 0 {
				values[n] = ir.Value(i) - values[n]
			}
		}
		f.Insts[i] = ir.Inst{
			Op: op, Type: ir.Type(present & (1<<typeBits - 1)), A: values[0], B: values[1], C: values[2],
		}
		if present&hasAux != 0 {
			f.Insts[i].Aux = ir.Aux(c.Read())
		}
		if present&hasWhere != 0 {
			where += ir.PositionID(c.Read())
		}
		f.Where = append(f.Where, where)
	}
}

func asm(c *wire.Coder, a *ir.InlineAsm) {
	if c.Reading {
		*a = ir.InlineAsm{} // its lists may live on in a copy
	}
	c.String(&a.Template)
	c.Flags(&a.Volatile, &a.Memory)
	wire.List(c, &a.Clobbers, c.String)
	wire.List(c, &a.Targets, func(b *ir.BlockID) { wire.Number(c, b) })
	wire.List(c, &a.Operands, func(o *ir.AsmOperand) {
		wire.Number(c, &o.Role)
		wire.Number(c, &o.Type)
		wire.Number(c, &o.Size)
		wire.Number(c, &o.Tie)
		wire.Number(c, &o.Addend)
		c.Flags(&o.EarlyClobber)
		c.String(&o.Constraint)
		c.String(&o.Register)
	})
}

func clause(c *wire.Coder, one *ir.Clause) {
	if c.Reading {
		one.Types = nil // the list may live on in a copy
	}
	wire.Number(c, &one.Kind)
	wire.Number(c, &one.Next)
	wire.List(c, &one.Types, func(ref *ir.RefID) { wire.Number(c, ref) })
}

// Unit codes a unit's symbols and data.
func Unit(c *wire.Coder, u *ir.Unit) {
	c.String(&u.Source)
	wire.List(c, &u.Asm, c.String)
	c.Flags(&u.RoundingMath)
	wire.List(c, &u.Symbols, func(s *ir.Symbol) { Symbol(c, s) })
}

// Symbol codes one of them.
func Symbol(c *wire.Coder, s *ir.Symbol) {
	c.String(&s.Name)
	c.String(&s.Section)
	c.String(&s.Group)
	c.String(&s.Complaint)
	wire.Number(c, &s.Rank)
	c.Flags(&s.Implicit, &s.Keep, &s.Retain, &s.ReadOnly)
	wire.Number(c, &s.Definition)
	wire.Number(c, &s.Kind)
	wire.Number(c, &s.Binding)
	wire.Number(c, &s.Visibility)
	wire.Number(c, &s.Target)
	wire.Number(c, &s.CharSize)
	wire.Number(c, &s.Align)
	wire.Number(c, &s.Size)
	c.Bytes(&s.Bytes)
	wire.List(c, &s.Relocs, func(r *ir.Reloc) {
		wire.Number(c, &r.Offset)
		wire.Number(c, &r.Addend)
		wire.Number(c, &r.Target)
		wire.Number(c, &r.Minus)
		wire.Number(c, &r.Size)
		c.Flags(&r.Difference)
	})
}
