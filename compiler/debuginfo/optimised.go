package debuginfo

import (
	"cmp"
	"slices"

	"gob/compiler/codegen"
	"gob/compiler/dwarf"
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/linker/object"
)

// An inlined call names an abstract entry in its own unit, which has no children: each copy of a variable has its own
// name and type. The types of code from another source file are left in the one object that includes that file's
// declarations, and are reached through a hidden symbol.

// Origin is a function as the front end left it.
type Origin struct {
	Unit   int // among the Shares
	Symbol ir.SymbolID
	Line   int32
}

// Share is a unit of the link, as the objects see it.
type Share struct {
	Summary *Summary // nil if its variables are not described
	Host    int      // the unit whose object includes its declarations
	Symbol  string   // that marks them there, if another object needs them
}

// Optimised is a compiled function, with the functions that its regions come from.
type Optimised struct {
	codegen.Function
	Regions []ir.Region
	Origins []Origin // beside Files
}

// inlinee is what the unit knows of a function whose code it has.
type inlinee struct {
	function
	Origin
	file     string
	abstract dwarf.Type // Void until it is first inlined
}

// reach is how the unit reaches a unit's declarations.
type reach struct {
	base   dwarf.Type      // if it includes them
	symbol object.SymbolID // if not
}

// optimisedWriter writes one optimised unit.
type optimisedWriter struct {
	*Describer
	file     *object.File
	shares   []Share
	own      int
	reaches  map[int]reach
	inlinees map[Origin]*inlinee
	abstract []*inlinee // in order of first use
	statics  map[placeInFunction][]static

	f         *Optimised
	firstList []int32 // by region, then by list: one more than the index of the next of a region's lists
	nextList  []int32
	entries   [][]byte // by variable, for the region being written
}

// placeInFunction is a scope of one of the unit's functions. The zero one is file scope.
type placeInFunction struct {
	owner ir.SymbolID // as in static
	scope ir.ScopeID
}

// DescribeOptimised adds entries to the debug unit of the object that is made of shares[own].
func (d *Describer) DescribeOptimised(joined *codegen.Object, unit *ir.Unit, functions []Optimised, shares []Share,
	own int) {
	d.out, d.unit, d.symbols = joined.Debug, unit, joined.Symbols
	w := optimisedWriter{
		Describer: d, file: joined.File, shares: shares, own: own, reaches: map[int]reach{},
		inlinees: map[Origin]*inlinee{}, statics: map[placeInFunction][]static{},
	}
	summary := shares[own].Summary
	d.out.Language = summary.declarations.Language()
	w.include(own)
	for i := range shares {
		if i != own && shares[i].Host == own {
			w.include(i)
		}
	}
	for _, s := range summary.statics {
		definition := unit.Symbols[s.symbol].Definition
		if definition == ir.Data || definition == ir.Common {
			at := placeInFunction{s.owner, s.scope}
			w.statics[at] = append(w.statics[at], s)
		}
	}
	w.addStatics(placeInFunction{})
	for i := range functions {
		if len(functions[i].Piece.Code) > 0 {
			w.addFunction(&functions[i])
		}
	}
	for _, in := range w.abstract {
		w.addAbstract(in)
	}
}

func (w *optimisedWriter) include(unit int) {
	share := &w.shares[unit]
	w.reaches[unit] = reach{base: w.out.Include(&share.Summary.declarations, share.Symbol)}
}

// link names an entry of a unit's declarations.
func (w *optimisedWriter) link(unit int, t dwarf.Type) dwarf.Link {
	share := &w.shares[unit]
	switch {
	case t == dwarf.Void || unit == w.own:
		return dwarf.Link{Type: t}
	case share.Host == w.own:
		return dwarf.Link{Type: w.reaches[unit].base + t}
	}
	r, known := w.reaches[unit]
	if !known {
		r.symbol = object.SymbolID(len(w.file.Symbols))
		w.file.Symbols = append(w.file.Symbols, object.Symbol{
			Name: share.Symbol, Section: object.Undefined, Kind: object.Untyped, Binding: object.Global,
			Visibility: object.Hidden,
		})
		w.reaches[unit] = r
	}
	return share.Summary.declarations.At(r.symbol, t)
}

func (w *optimisedWriter) addStatics(at placeInFunction) {
	for _, s := range w.statics[at] {
		w.addStatic(s)
	}
}

// inlineeOf gives the function that a region is a block of.
func (w *optimisedWriter) inlineeOf(region *ir.Region) *inlinee {
	origin := w.f.Origins[region.File]
	in := w.inlinees[origin]
	if in == nil {
		in = &inlinee{Origin: origin, file: w.f.Files[region.File]}
		w.shares[origin.Unit].Summary.function(origin.Symbol, &in.function)
		w.inlinees[origin] = in
	}
	return in
}

func (w *optimisedWriter) addFunction(f *Optimised) {
	w.f = f
	in, code := w.inlineeOf(&f.Regions[0]), w.code(&f.Function)
	file := w.out.File(f.Files[0])
	switch {
	case in.name == "":
		w.out.AddFunction(code.Name, false, code.Start, code.Length)
		return
	case in.declared != dwarf.Void:
		w.out.BeginDefinedFunction(code, file, f.Line, in.declared)
	default:
		code.Name = in.name
		w.out.BeginFunction(code, file, f.Line, in.result, in.prototyped)
	}
	w.ranges.find(f.Piece, len(f.Regions), func(id ir.ScopeID) ir.ScopeID { return ir.ScopeID(f.Regions[id].Parent) })
	w.firstList = reuse.Zeroed(w.firstList, len(f.Regions))
	w.nextList = reuse.Zeroed(w.nextList, len(f.Piece.Locations))
	for i, list := range f.Piece.Locations {
		w.nextList[i], w.firstList[list.Region] = w.firstList[list.Region], int32(i+1)
	}
	w.addContents(0, in)
	if in.variadic {
		w.out.AddEllipsis()
	}
	w.out.End()
}

// addRegion writes a region of the function in, or of one that it calls.
func (w *optimisedWriter) addRegion(id ir.ScopeID, in *inlinee) {
	f := w.f
	region, ranges := &f.Regions[id], w.ranges.blocks[id].ranges
	if region.Scope == 0 {
		in = w.inlineeOf(region)
	}
	isCall := region.Scope == 0 && in.name != ""
	isBlock := !isCall && (len(in.variablesOf(region.Scope)) > 0 || w.statics[w.placeOf(in, region)] != nil)
	if isCall {
		if in.abstract == dwarf.Void {
			in.abstract, w.abstract = w.out.NewType(), append(w.abstract, in)
		}
		file, line := f.Place(region.Call)
		w.out.BeginInlined(in.abstract, f.Start, ranges, w.out.File(f.Files[file]), line)
	} else if isBlock {
		w.out.BeginBlock(f.Start, ranges)
	}
	w.addContents(id, in)
	if isCall || isBlock {
		w.out.End()
	}
}

// placeOf gives a key of statics. Those of another unit's function are not in it.
func (w *optimisedWriter) placeOf(in *inlinee, region *ir.Region) placeInFunction {
	if in.Unit != w.own {
		return placeInFunction{scope: 1}
	}
	return placeInFunction{in.Symbol + 1, region.Scope}
}

func (f *function) variablesOf(scope ir.ScopeID) []variable {
	first, _ := slices.BinarySearchFunc(f.variables, scope, func(v variable, scope ir.ScopeID) int {
		return cmp.Compare(v.scope, scope)
	})
	end := first
	for end < len(f.variables) && f.variables[end].scope == scope {
		end++
	}
	return f.variables[first:end]
}

func (w *optimisedWriter) addContents(id ir.ScopeID, in *inlinee) {
	f, region := w.f, &w.f.Regions[id]
	w.entries = reuse.Extended(w.entries, len(in.variables))
	for i := w.firstList[id]; i != 0 && in.name != ""; i = w.nextList[i-1] {
		w.entries[f.Piece.Locations[i-1].Variable] = f.Piece.Locations[i-1].Entries
	}
	for _, v := range in.variablesOf(region.Scope) {
		w.out.AddListedLocal(v.name, w.link(in.Unit, v.typ), v.parameter, f.Start, w.entries[v.index])
		w.entries[v.index] = nil
	}
	if len(w.statics) > 0 {
		w.addStatics(w.placeOf(in, region))
	}
	for child := w.ranges.blocks[id].child; child != 0; child = w.ranges.blocks[child].sibling {
		w.addRegion(child, in)
	}
}

func (w *optimisedWriter) addAbstract(in *inlinee) {
	w.out.Define(in.abstract)
	file := w.out.File(in.file)
	if in.declared != dwarf.Void {
		w.out.AddDefinedAbstractFunction(in.name, w.link(in.Unit, in.declared), file, in.Line)
	} else {
		w.out.AddAbstractFunction(in.name, w.link(in.Unit, in.result), file, in.Line)
	}
}
