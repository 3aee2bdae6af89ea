// Package debuginfo describes a unit's functions and variables in DWARF, and C's types.
//
// Only the types that something in the object mentions are written, in the
// order of first mention, so the output does not depend on what else the unit's
// headers declared.
//
// Unoptimised code is described in one step, while the front end's tables are still
// there. For optimised code those are first reduced to a Summary, which is cached with the IR.
package debuginfo

import (
	"gob/compiler/ast"
	"gob/compiler/codegen"
	"gob/compiler/ctype"
	"gob/compiler/dwarf"
	"gob/compiler/ir"
	"gob/linker/object"
)

// Source is the front end's view of a unit.
type Source struct {
	Unit     *ast.Unit
	Declared []ast.SymbolID // by ir.SymbolID
	// Own is set by a front end that describes its own types.
	Own *Declarations
}

// Declarations are entries that a front end has written. The types of its locals are their numbers.
type Declarations struct {
	Entries *dwarf.Unit
	// Of has each symbol's declaration, or for a static local its type.
	Of map[ast.SymbolID]dwarf.Type
}

// Function is a compiled function with its variables.
type Function struct {
	codegen.Function
	Scopes    []ir.Scope
	Variables []ir.Variable
}

// Describer holds buffers that serve one unit after another.
type Describer struct {
	out      *dwarf.Unit
	source   *Source
	unit     *ir.Unit
	symbols  []object.SymbolID
	statics  map[home][]ir.SymbolID
	types    typeWriter
	ranges   blockTree
	declared dwarf.Unit // for Summarise
	ahead    dwarf.Unit // for DescribeAhead
	coded    [2][]byte  // likewise: the functions, and the whole
	first    []int      // by scope: its first variable, plus one
	next     []int      // by variable: the next in its scope, plus one
}

// home is where a static variable is declared. The zero home is file scope.
type home struct {
	function ast.SymbolID
	scope    ir.ScopeID
}

// Describe adds entries to the object's debug unit. Without a source, it only names the functions.
func (d *Describer) Describe(joined *codegen.Object, unit *ir.Unit, functions []Function, source *Source) {
	d.out = joined.Debug
	d.source = source
	d.unit = unit
	d.symbols = joined.Symbols
	if source == nil {
		for _, f := range functions {
			c := d.code(&f.Function)
			if c.Length > 0 {
				d.out.AddFunction(c.Name, c.External, c.Start, c.Length)
			}
		}
		return
	}
	d.types.reset(d.out, source.Unit)
	if source.Own != nil {
		d.out.Adopt(source.Own.Entries)
	}
	d.statics = map[home][]ir.SymbolID{}
	d.eachStatic(func(id ir.SymbolID, at home) { d.statics[at] = append(d.statics[at], id) })
	d.addStatics(home{})
	for i := range functions {
		if len(functions[i].Piece.Code) > 0 {
			d.addFunction(&functions[i])
		}
	}
	d.types.flush()
}

func (d *Describer) code(f *codegen.Function) dwarf.Code {
	symbol := &d.unit.Symbols[f.Symbols[0]]
	return dwarf.Code{
		Name: symbol.Name, External: symbol.Binding != object.Local,
		Start: f.Start, Length: uint64(len(f.Piece.Code)),
	}
}

func (d *Describer) addStatics(at home) {
	for _, id := range d.statics[at] {
		described, ok := d.describeStatic(id, at)
		if ok {
			d.addStatic(described)
		}
	}
}

func (d *Describer) addFunction(f *Function) {
	front, declared := d.source.Unit, d.source.Declared[f.Symbols[0]]
	symbol, code := front.Symbol(declared), d.code(&f.Function)
	if declared == 0 { // lowering has made it
		d.out.AddFunction(code.Name, false, code.Start, code.Length)
		return
	}
	signature := front.Types.Signature(symbol.Type)
	file, own := d.out.File(f.Files[0]), d.source.Own
	switch {
	case own == nil:
		code.Name = front.Names.Text(symbol.Name)
		d.out.BeginFunction(code, file, f.Line, d.types.number(front.Types.Elem(symbol.Type)), signature.Prototyped)
	case own.Of[declared] == dwarf.Void:
		d.out.BeginFunction(code, file, f.Line, dwarf.Void, true)
	default:
		d.out.BeginDefinedFunction(code, file, f.Line, own.Of[declared])
	}
	d.arrangeScopes(f)
	d.addScope(f, 0, code.Start)
	if signature.Variadic {
		d.out.AddEllipsis()
	}
	d.addStatics(home{function: declared})
	d.out.End()
}

// arrangeScopes finds each scope's code, variables and children.
func (d *Describer) arrangeScopes(f *Function) {
	d.first = append(d.first[:0], make([]int, len(f.Scopes))...)
	d.ranges.find(f.Piece, len(f.Scopes), func(id ir.ScopeID) ir.ScopeID { return f.Scopes[id].Parent })
	d.next = append(d.next[:0], make([]int, len(f.Variables))...)
	for i := len(f.Variables) - 1; i >= 0; i-- {
		v := &f.Variables[i]
		if v.Name == "" {
			d.types.lengths[ctype.Type(v.Type).Unqualified()] = placeOf(f, v)
		} else {
			d.next[i], d.first[v.Scope] = d.first[v.Scope], i+1
		}
	}
}

func (d *Describer) addScope(f *Function, id ir.ScopeID, start dwarf.Address) {
	at := home{d.source.Declared[f.Symbols[0]], id}
	isBlock := id != 0 && (d.first[id] != 0 || d.statics[at] != nil)
	if isBlock {
		d.out.BeginBlock(start, d.ranges.blocks[id].ranges)
	}
	for i := d.first[id]; i != 0; i = d.next[i-1] {
		v := &f.Variables[i-1]
		d.out.AddLocal(v.Name, d.typeOf(v), v.Parameter, placeOf(f, v))
	}
	for child := d.ranges.blocks[id].child; child != 0; child = d.ranges.blocks[child].sibling {
		d.addScope(f, child, start)
	}
	if isBlock {
		d.addStatics(at)
		d.out.End()
	}
}

func placeOf(f *Function, v *ir.Variable) dwarf.Place {
	slot := f.Piece.Slots[v.Slot]
	return dwarf.Place{
		Known: slot.Kind != codegen.Nowhere, InRegister: slot.Kind == codegen.InRegister, Indirect: v.Indirect,
		Register: slot.Register, Offset: slot.Offset, Within: v.Within,
	}
}
