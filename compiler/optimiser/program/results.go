package program

import (
	"slices"
	"strconv"

	"gob/compiler/internal/wire"
	"gob/compiler/ir"
	"gob/compiler/ir/irbinary"
	"gob/compiler/optimiser"
	"gob/compiler/optimiser/ssa"
	"gob/linker/object"
)

// Result is what is to be emitted of one unit: nothing, if it is Imported. It holds until the Memory is used again.
type Result struct {
	// Origins are the functions whose lines its code has.
	Origins []Source
	// Unchanged says that its contents are as in the Memory's last run, but for the Symbols of other units' Origins.
	Unchanged bool

	run  *run
	unit int
}

// Source is a function whose lines some code has.
type Source struct {
	Origin
	Described bool // some region of that code names it
}

// outline is what a unit's result takes from the rest of the program. Units name symbols by their own numbers again.
type outline struct {
	module   *Module
	fates    []fate        // by symbol of the module
	added    []ir.Symbol   // those by which inlined code reaches other units, and others reach its statics
	restored []ir.SymbolID // that the object must name, though no code does
	symbols  []ir.SymbolID // for each ref of each live function
	starts   []int         // by live function, its first in symbols
	live     []*function
	origins  []Source
	borrowed []entityID // the statics of other units that it names
	sameCode bool       // as each live function had in the earlier run
}

// fate is what becomes of a symbol.
type fate uint8

const (
	unchanged fate = iota
	omitted
	declared // it was a link-once definition
)

func (r *run) results() []Result {
	r.outlines = make([]outline, len(r.Units))
	r.eachUnit(func(unit int) {
		if !r.Units[unit].Imported {
			w := r.Buffers.worker()
			r.outlineSymbols(unit, &w.trace.mentioned, &w.symbols)
			r.outlineOrigins(unit, &w.trace.mentioned)
			r.Buffers.pool.Put(w)
		}
	})
	r.exportStatics()
	if r.Link != nil || len(r.Units) > 1 {
		refs := r.newReferences()
		for unit := range r.Units {
			if !r.Units[unit].Imported {
				r.outlines[unit].restored = refs.restore(unit)
			}
		}
	}
	results := make([]Result, len(r.Units))
	r.eachUnit(func(unit int) {
		o := &r.outlines[unit]
		results[unit] = Result{Origins: o.origins, run: r, unit: unit}
		results[unit].Unchanged = r.earlierOutlines != nil && o.repeats(&r.earlierOutlines[unit])
	})
	return results
}

func (o *outline) repeats(earlier *outline) bool {
	var symbols symbolComparer
	sameSymbol := func(a, b ir.Symbol) bool { return a.Target == b.Target && symbols.equal(&a, &b) }
	sameOrigin := func(a, b Source) bool { return a.Unit == b.Unit && a.Line == b.Line && a.Described == b.Described }
	return o.module == earlier.module && o.sameCode && slices.Equal(o.fates, earlier.fates) &&
		slices.Equal(o.symbols, earlier.symbols) && slices.Equal(o.restored, earlier.restored) &&
		slices.EqualFunc(o.origins, earlier.origins, sameOrigin) && slices.EqualFunc(o.added, earlier.added, sameSymbol)
}

// outlineSymbols finds what is left of a unit, and gives it a symbol for each entity that its code names.
func (r *run) outlineSymbols(unit int, foreign *numbering, buffer *[]ir.SymbolID) {
	o, first := &r.outlines[unit], r.firsts[unit]
	own := r.entities[first:r.firsts[unit+1]]
	o.module, o.fates, o.sameCode = r.Units[unit].Module, make([]fate, len(own)), true
	foreign.reset(len(r.entities))
	names := (*buffer)[:0] // by number among the foreign
	for i := range own {
		e := &own[i]
		switch {
		case e.defined && !e.live:
			o.fates[i] = omitted
		case e.linkOnce && !e.defined:
			o.fates[i] = declared
		}
		if e.canonical-first >= entityID(len(own)) && e.Binding != object.Weak {
			number, isNew := foreign.number(e.canonical)
			if isNew {
				names = append(names, 0)
			}
			names[number] = ir.SymbolID(i)
		}
	}
	count := 0
	for i := range r.functions[unit] {
		f := &r.functions[unit][i]
		if r.entities[f.id].live {
			o.live, o.starts = append(o.live, f), append(o.starts, count)
			o.sameCode = o.sameCode && f.sameFinal
			count += len(f.final.refs)
		}
	}
	o.symbols = make([]ir.SymbolID, 0, count)
	for _, f := range o.live {
		for _, ref := range f.final.refs {
			symbol := ref.id - first
			if symbol >= entityID(len(own)) {
				number, isNew := foreign.number(ref.id)
				if isNew {
					names = append(names, ir.SymbolID(len(own)+len(o.added)))
					o.added = append(o.added, r.declaration(ref.id, o))
				}
				symbol = names[number]
			}
			o.symbols = append(o.symbols, symbol)
		}
	}
	*buffer = names
}

func (r *run) outlineOrigins(unit int, anchors *numbering) {
	o := &r.outlines[unit]
	anchors.reset(len(r.entities))
	for _, f := range o.live {
		if f.final.err != nil {
			continue
		}
		for i, anchor := range f.final.anchors {
			if anchor == ssa.NoAnchor {
				continue
			}
			number, isNew := anchors.number(anchor)
			if isNew {
				o.origins = append(o.origins, Source{Origin: r.origin(anchor)})
			}
			o.origins[number].Described = o.origins[number].Described || f.final.regional[i] != 0
		}
	}
}

func (r *run) origin(id entityID) Origin {
	f := r.entities[id].function
	return Origin{f.unit, f.id - r.firsts[f.unit], f.line}
}

// declaration gives the symbol by which a unit reaches another's entity.
func (r *run) declaration(id entityID, user *outline) ir.Symbol {
	e := &r.entities[id]
	declaration := ir.Symbol{Name: e.Name, Definition: ir.External, Binding: object.Global, Implicit: true}
	declaration.Visibility = e.Visibility
	declaration.Complaint = e.Complaint
	declaration.Kind = threadKind(e.Kind)
	switch {
	case e.Binding == object.Local:
		declaration.Name = r.exportedName(id)
		declaration.Visibility = object.Hidden
		user.borrowed = append(user.borrowed, id)
	case !e.defined:
		declaration.Binding = e.Binding
	}
	return declaration
}

// threadKind is the kind that a reference to a symbol has: only thread storage must be told apart.
func threadKind(kind object.SymbolKind) object.SymbolKind {
	if kind == object.ThreadVariable {
		return kind
	}
	return object.Untyped
}

// exportedName is a second name for a static, which no C name can be.
func (r *run) exportedName(id entityID) string {
	e := &r.entities[id]
	return e.Name + ".static." + strconv.Itoa(e.unit) + "." + strconv.Itoa(int(id-r.firsts[e.unit]))
}

// exportStatics defines those names, hidden from other modules.
func (r *run) exportStatics() {
	var statics []entityID
	for unit := range r.outlines {
		statics = append(statics, r.outlines[unit].borrowed...)
	}
	slices.Sort(statics)
	for _, id := range slices.Compact(statics) {
		e := &r.entities[id]
		owner := &r.outlines[e.unit]
		// It is untyped, so that debuggers and profilers show the real name.
		owner.added = append(owner.added, ir.Symbol{
			Name: r.exportedName(id), Definition: ir.Alias, Binding: object.Global, Visibility: object.Hidden,
			Target: id - r.firsts[e.unit], Kind: threadKind(e.Kind),
		})
	}
}

// Unit lacks what is unused, and has the symbols by which inlined code reaches other units.
func (result *Result) Unit() *ir.Unit {
	r := result.run
	o := &r.outlines[result.unit]
	if o.module == nil {
		return new(ir.Unit)
	}
	unit := o.module.Unit
	unit.Symbols = slices.Concat(unit.Symbols, o.added)
	for i, fate := range o.fates {
		switch fate {
		case omitted:
			unit.Symbols[i] = ir.Symbol{}
		case declared:
			unit.Symbols[i] = *r.entities[r.firsts[result.unit]+entityID(i)].Symbol
		}
	}
	for _, id := range o.restored {
		unit.Symbols[id].Keep = true
	}
	return &unit
}

// Count is how many functions the unit has left.
func (result *Result) Count() int { return len(result.run.outlines[result.unit].live) }

// Function gives one of them, which are in source order. It may be called on any goroutine.
func (result *Result) Function(index int) Function {
	r := result.run
	o := &r.outlines[result.unit]
	p := o.live[index].final
	f := optimiser.Func{Anchors: p.anchors}
	if p.err != nil {
		r.decode(o.live[index].original(), &f)
		return Function{IR: f.Func, Err: p.err, Fresh: p.fresh}
	}
	c := wire.Coder{Data: p.code, Reading: true}
	if r.KeepIR {
		irbinary.Func(&c, &f.Func)
	} else {
		irbinary.Lines(&c, &f.Debug)
	}
	f.Line, f.Refs = r.firstLine(p.refs[0].id), make([]ir.Ref, len(p.refs))
	f.ResolveLines(r.firstLine)
	for i, ref := range p.refs {
		f.Refs[i] = ir.Ref{ID: o.symbols[o.starts[index]+i], Name: r.entities[ref.id].Name, Reach: ref.reach}
	}
	compiled := Function{IR: f.Func, Code: p.machine, Fresh: p.fresh}
	if len(f.Regions) > 0 {
		compiled.Origins = make([]Origin, len(p.anchors))
	}
	for i := range compiled.Origins {
		if p.regional[i] != 0 {
			compiled.Origins[i] = r.origin(p.anchors[i])
		}
	}
	return compiled
}
