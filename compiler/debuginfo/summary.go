package debuginfo

import (
	"cmp"
	"errors"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/dwarf"
	"gob/compiler/internal/wire"
	"gob/compiler/ir"
	"gob/linker/object"
)

// Summary is what the front end knew of a unit that is to be optimised, with nothing that depends on its code.
type Summary struct {
	declarations dwarf.Declarations
	functions    []codedFunction // by ascending symbol
	statics      []static
}

// codedFunction is a function in serial form. Few of a unit's are emitted or inlined, in C++.
type codedFunction struct {
	symbol ir.SymbolID
	data   []byte
}

// function is what the source says of a function.
type function struct {
	name string
	// declared is its declaration, and name then that of its symbol; failing that, result is its type.
	declared, result     dwarf.Type
	prototyped, variadic bool
	variables            []variable // by scope, then in order
}

type variable struct {
	name      string
	typ       dwarf.Type
	scope     ir.ScopeID
	index     int32 // as in ir.Part
	parameter bool
}

// static is a variable that a symbol locates.
type static struct {
	symbol ir.SymbolID
	owner  ir.SymbolID // one more than its function, or zero
	scope  ir.ScopeID
	name   string // empty if typ is its declaration
	typ    dwarf.Type

	external, threadLocal bool
}

func (f *function) code(c *wire.Coder) {
	c.String(&f.name)
	wire.Number(c, &f.declared)
	wire.Number(c, &f.result)
	c.Flags(&f.prototyped, &f.variadic)
	wire.List(c, &f.variables, func(v *variable) {
		c.String(&v.name)
		wire.Number(c, &v.typ)
		wire.Number(c, &v.scope)
		wire.Number(c, &v.index)
		c.Flags(&v.parameter)
	})
}

func (s *Summary) code(c *wire.Coder) {
	s.declarations.Code(c)
	wire.List(c, &s.functions, func(f *codedFunction) {
		wire.Number(c, &f.symbol)
		c.Bytes(&f.data)
	})
	wire.List(c, &s.statics, func(v *static) {
		wire.Number(c, &v.symbol)
		wire.Number(c, &v.owner)
		wire.Number(c, &v.scope)
		c.String(&v.name)
		wire.Number(c, &v.typ)
		c.Flags(&v.external, &v.threadLocal)
	})
}

// DecodeSummary reads what Summarise wrote. The summary shares data's memory.
func DecodeSummary(data []byte) (*Summary, error) {
	s, c := new(Summary), wire.Coder{Data: data, Reading: true}
	s.code(&c)
	if !c.Complete() {
		return nil, errors.New("damaged debug information")
	}
	return s, nil
}

// function reads the description of a function. One that the compiler has made up has no name.
func (s *Summary) function(symbol ir.SymbolID, f *function) {
	at, found := slices.BinarySearchFunc(s.functions, symbol, func(f codedFunction, symbol ir.SymbolID) int {
		return cmp.Compare(f.symbol, symbol)
	})
	*f = function{variables: f.variables[:0]}
	if found {
		f.code(&wire.Coder{Data: s.functions[at].data, Reading: true})
	}
}

// LinksAlike reports whether an object that inlines a function, and does not include its unit's declarations,
// would say of it what it says of another summary's.
func (s *Summary) LinksAlike(symbol ir.SymbolID, other *Summary, otherSymbol ir.SymbolID) bool {
	var a, b function
	s.function(symbol, &a)
	other.function(otherSymbol, &b)
	sameType := func(a, b dwarf.Type) bool { return s.declarations.At(0, a) == other.declarations.At(0, b) }
	return a.name == b.name && sameType(a.declared, b.declared) && sameType(a.result, b.result) &&
		slices.EqualFunc(a.variables, b.variables, func(a, b variable) bool {
			hasSameType := sameType(a.typ, b.typ)
			a.typ = b.typ
			return hasSameType && a == b
		})
}

// Variables are those that the front end gave a function.
type Variables struct {
	Function ir.SymbolID
	List     []ir.Variable
}

// Summarise gives the serial form of a unit's Summary.
func (d *Describer) Summarise(unit *ir.Unit, functions []Variables, source *Source) []byte {
	d.out, d.source, d.unit = &d.declared, source, unit
	d.out.Reset(dwarf.C, "")
	d.types.reset(d.out, source.Unit)
	slices.SortFunc(functions, func(a, b Variables) int { return cmp.Compare(a.Function, b.Function) })
	var s Summary
	var f function
	c := wire.Coder{Data: d.coded[0][:0]}
	s.functions = make([]codedFunction, 0, len(functions))
	owners := make(map[ast.SymbolID]ir.SymbolID, len(functions))
	for _, given := range functions {
		if source.Declared[given.Function] == 0 { // lowering has made it
			continue
		}
		owners[source.Declared[given.Function]] = given.Function + 1
		d.summariseFunction(&f, given)
		start := len(c.Data)
		f.code(&c)
		s.functions = append(s.functions, codedFunction{given.Function, c.Data[start:]})
	}
	s.statics = d.summariseStatics(owners)
	d.types.flush()
	if source.Own != nil {
		s.declarations = source.Own.Entries.Declarations()
	} else {
		s.declarations = d.out.Declarations()
	}
	d.coded[0] = c.Data
	c = wire.Coder{Data: d.coded[1][:0]}
	s.code(&c)
	d.coded[1] = c.Data
	return slices.Clone(c.Data)
}

func (d *Describer) summariseFunction(f *function, given Variables) {
	front, own, declared := d.source.Unit, d.source.Own, d.source.Declared[given.Function]
	symbol := front.Symbol(declared)
	signature := front.Types.Signature(symbol.Type)
	*f = function{
		name: d.unit.Symbols[given.Function].Name, prototyped: true, variadic: signature.Variadic,
		variables: f.variables[:0],
	}
	if own == nil {
		f.name, f.prototyped = front.Names.Text(symbol.Name), signature.Prototyped
		f.result = d.types.number(front.Types.Elem(symbol.Type))
	} else {
		f.declared = own.Of[declared]
	}
	for i, v := range given.List {
		f.variables = append(f.variables, variable{v.Name, d.typeOf(&v), v.Scope, int32(i), v.Parameter})
	}
	slices.SortStableFunc(f.variables, func(a, b variable) int { return cmp.Compare(a.scope, b.scope) })
}

// typeOf numbers the type of a local.
func (d *Describer) typeOf(v *ir.Variable) dwarf.Type {
	if d.source.Own != nil {
		return dwarf.Type(v.Type)
	}
	return d.types.number(ctype.Type(v.Type))
}

func (d *Describer) summariseStatics(owners map[ast.SymbolID]ir.SymbolID) (statics []static) {
	d.eachStatic(func(id ir.SymbolID, at home) {
		described, ok := d.describeStatic(id, at)
		described.owner = owners[at.function]
		if ok && (at.function == 0 || described.owner != 0) {
			statics = append(statics, described)
		}
	})
	return statics
}

// eachStatic visits the named variables that the unit defines.
func (d *Describer) eachStatic(visit func(ir.SymbolID, home)) {
	for id, declared := range d.source.Declared {
		symbol, definition := d.source.Unit.Symbol(declared), d.unit.Symbols[id].Definition
		if symbol.Kind == ast.Variable && symbol.Name != 0 && (definition == ir.Data || definition == ir.Common) {
			scope := ir.ScopeID(max(symbol.Attributes().Scope, 1) - 1) // the tree counts from 1
			visit(ir.SymbolID(id), home{symbol.Owner, scope})
		}
	}
}

// describeStatic fails for a variable that the compiler has made up.
func (d *Describer) describeStatic(id ir.SymbolID, at home) (s static, ok bool) {
	front, declared, own := d.source.Unit, d.source.Declared[id], d.source.Own
	symbol := front.Symbol(declared)
	s = static{symbol: id, scope: at.scope, threadLocal: symbol.Is(ast.ThreadLocal)}
	if own == nil || at.function != 0 {
		s.name = front.Names.Text(symbol.Name)
	}
	if own != nil {
		s.typ = own.Of[declared]
		return s, s.typ != dwarf.Void
	}
	s.typ, s.external = d.types.number(symbol.Type), d.unit.Symbols[id].Binding != object.Local
	return s, true
}

func (d *Describer) addStatic(s static) {
	if s.name == "" {
		d.out.AddDefinedStatic(s.typ, d.unit.Symbols[s.symbol].Name, s.threadLocal, d.symbols[s.symbol])
	} else {
		d.out.AddStatic(s.name, s.typ, s.external, s.threadLocal, d.symbols[s.symbol])
	}
}
