package program

import (
	"errors"
	"slices"

	"github.com/zeebo/xxh3"

	"gob/compiler/internal/wire"
	"gob/compiler/ir"
	"gob/compiler/ir/irbinary"
	"gob/compiler/optimiser/ssa"
	"gob/linker/object"
)

// Module is one unit as the front end left it. Its functions stay in serial
// form until they are optimised, which after an edit few of them are.
type Module struct {
	Unit ir.Unit // its last symbols declare each ssa.LibraryFunction
	// Summary is what a debugger must be told of its source. Nothing here reads it.
	Summary []byte

	functions []source
	assembly  mentions
	lines     []line // sorted
}

// source is a front end's function, with what must be known of it without decoding it.
type source struct {
	code     []byte
	digest   digest // of code
	uses     []use  // one for each of its Refs
	line     int32
	cost     int // a guess
	inlining ir.Inlining
	cold     bool
	hot      bool // training called it often
	placed   bool // it has a section of the program's own
	indirect bool // it calls through a pointer
	throws   bool // an exception may leave it, whatever its direct callees do
}

type digest = [16]byte

func digestOf(data []byte) digest { return xxh3.Hash128(data).Bytes() }

// use is how a function uses a symbol.
type use struct {
	symbol     ir.SymbolID
	reach      ir.Reach
	propagates bool // it calls the symbol, and lets exceptions from there leave
	usage
}

type usage struct {
	calls   uint8 // none, one or two; two stands for more as well
	written bool
	escapes bool // its address serves for more than a call, a load or a store
}

func (u *usage) add(more usage) {
	*u = usage{min(u.calls+more.calls, 2), u.written || more.written, u.escapes || more.escapes}
}

// Builder makes a Module. The zero value is ready for use.
type Builder struct {
	functions []source
	assembly  mentions
	buffer    []byte
	roots     []uint32 // by value, one more than the RefID that it is an address in
}

// Add takes the unit's next function, which the caller may reuse afterwards.
func (b *Builder) Add(f *ir.Func) {
	c := wire.Coder{Data: b.buffer[:0]}
	irbinary.Func(&c, f)
	b.buffer = c.Data
	s := source{
		code: slices.Clone(c.Data), digest: digestOf(c.Data), line: f.Line, inlining: f.Inlining,
		cold: f.Cold, uses: make([]use, len(f.Refs)),
	}
	s.placed = f.Section != ""
	s.hot = f.HotFrom != ir.Unmeasured && f.Blocks[ir.Entry].Heat >= f.HotFrom
	for i, ref := range f.Refs {
		s.uses[i] = use{symbol: ref.ID, reach: ref.Reach}
	}
	b.roots = slices.Grow(b.roots[:0], len(f.Insts))[:len(f.Insts)]
	clear(b.roots)
	for v := range f.Insts {
		inst := &f.Insts[v]
		if inst.Op == ir.SymbolAddr {
			b.roots[v] = uint32(inst.Ref()) + 1
		}
	}
	for v := range f.Insts {
		inst := &f.Insts[v]
		s.cost += guessCost(f, inst)
		s.indirect = s.indirect || inst.Op == ir.Call && f.Insts[inst.A].Op != ir.SymbolAddr
		b.noteUses(f, ir.Value(v), s.uses)
	}
	for _, clause := range f.Clauses {
		for _, ref := range clause.Types {
			s.uses[ref].escapes = true
		}
	}
	s.noteThrows(f)
	for i := range f.Asms {
		b.assembly.add(f.Asms[i].Template)
	}
	b.functions = append(b.functions, s)
}

// Added is a function that a Builder has taken, and that another can take again.
type Added struct{ source source }

// Last gives the function that was added last.
func (b *Builder) Last() Added { return Added{b.functions[len(b.functions)-1]} }

// Repeat adds a function without inline assembly again, with new symbols for its Refs and a new first line. The module
// that had it must be done with.
func (b *Builder) Repeat(f *Added, symbols []ir.SymbolID, line int32) {
	for i, id := range symbols {
		f.source.uses[i].symbol = id
	}
	f.source.line = line
	b.functions = append(b.functions, f.source)
}

// guessCost leaves out what simplifying usually removes.
func guessCost(f *ir.Func, inst *ir.Inst) int {
	op := inst.Op
	switch {
	case op <= ir.Phi, op == ir.Jump, op == ir.Compare, op == ir.Extend, op == ir.Truncate,
		op == ir.Invoke, op == ir.Exception, op == ir.Selector,
		(op == ir.Load || op == ir.Store) && f.Insts[inst.A].Op == ir.SlotAddr:
		return 0
	case op == ir.Call:
		return 2 + int(inst.C)
	}
	return 1
}

func (b *Builder) noteUses(f *ir.Func, v ir.Value, uses []use) {
	inst := &f.Insts[v]
	if inst.Op == ir.ThreadAddr {
		uses[inst.Ref()].escapes = true
	}
	f.Operands(inst, func(operand *ir.Value) {
		root := b.roots[*operand]
		if root == 0 {
			return
		}
		first := operand == &inst.A
		plain := inst.Aux&ir.Volatile == 0
		u := &uses[root-1]
		switch {
		case inst.Op == ir.Call && first:
			u.add(usage{calls: 1})
		case inst.Op == ir.Add && b.roots[v] == 0:
			b.roots[v] = root
		case plain && (inst.Op == ir.Load || inst.Op == ir.Copy && !first):
		case plain && inst.Op >= ir.Store && inst.Op <= ir.Zero && first:
			u.written = true
		default:
			u.escapes = true
		}
	})
}

// Finish gives the module, which keeps unit, and makes the builder ready for another.
func (b *Builder) Finish(unit *ir.Unit) *Module {
	for _, assembly := range unit.Asm {
		b.assembly.add(assembly)
	}
	b.assembly.sort()
	m := &Module{Unit: *unit, functions: b.functions, assembly: b.assembly}
	m.shortenLines()
	for f := range ssa.LibraryFunctionCount {
		declaration := ir.Symbol{Name: f.String(), Definition: ir.External, Binding: object.Global, Implicit: true}
		m.Unit.Symbols = append(m.Unit.Symbols, declaration)
	}
	b.functions, b.assembly = nil, mentions{}
	return m
}

func (m *Module) code(c *wire.Coder) {
	irbinary.Unit(c, &m.Unit)
	c.Bytes(&m.Summary)
	wire.List(c, &m.assembly.words, c.String)
	c.Flags(&m.assembly.opaque, &m.assembly.controlsFloats)
	wire.List(c, &m.lines, func(l *line) {
		wire.Number(c, &l.whole)
		wire.Number(c, &l.shortened)
	})
	wire.List(c, &m.functions, func(s *source) {
		c.Bytes(&s.code)
		c.Array(s.digest[:])
		wire.Number(c, &s.line)
		wire.Number(c, &s.cost)
		wire.Number(c, &s.inlining)
		c.Flags(&s.cold, &s.hot, &s.placed, &s.indirect, &s.throws)
		wire.List(c, &s.uses, func(u *use) {
			wire.Number(c, &u.symbol)
			wire.Number(c, &u.reach)
			wire.Number(c, &u.calls)
			c.Flags(&u.written, &u.escapes, &u.propagates)
		})
	})
}

// Append adds the module's serial form to out.
func (m *Module) Append(out []byte) []byte {
	const roomForEach = 48
	size := len(m.Summary)
	for i := range m.Unit.Symbols {
		size += roomForEach + len(m.Unit.Symbols[i].Bytes) + roomForEach/4*len(m.Unit.Symbols[i].Relocs)
	}
	for i := range m.functions {
		size += roomForEach + len(m.functions[i].code) + roomForEach/6*len(m.functions[i].uses)
	}
	c := wire.Coder{Data: slices.Grow(out, size)}
	m.code(&c)
	return c.Data
}

// DecodeModule reads what Append wrote. The module shares data's memory.
func DecodeModule(data []byte) (*Module, error) {
	m := new(Module)
	c := wire.Coder{Data: data, Reading: true}
	m.code(&c)
	if !c.Complete() {
		return nil, errors.New("damaged intermediate code")
	}
	return m, nil
}
