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
	fates    []fate        // by symbol of the module
	foreign  []entityID    // what inlined code needs symbols for, which follow the module's
	exported []entityID    // the statics that other units reach, whose second names follow those
	restored []ir.SymbolID // that the object must name, though no code does
	outside  []entityID    // what its code names that is not emitted
	symbols  []ir.SymbolID // for each ref of each live function
	starts   []int         // by live function, its first in symbols
	live     []int         // the functions that are left
	anchors  []entityID
	origins  []Source // by anchor

	sameCode bool // its module, what is left of that, and the code of its functions are as in the earlier run
	// These are set by the next run.
	unedited    bool
	undisturbed bool // nor has any entity changed that it has or names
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
			r.outline(unit)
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
	for unit := range results {
		o := &r.outlines[unit]
		results[unit] = Result{Origins: o.origins, run: r, unit: unit}
		results[unit].Unchanged = o.sameCode && o.repeats(&r.earlierOutlines[unit])
	}
	return results
}

func (o *outline) repeats(earlier *outline) bool {
	sameOrigin := func(a, b Source) bool { return a.Unit == b.Unit && a.Line == b.Line }
	return slices.Equal(o.foreign, earlier.foreign) && slices.Equal(o.exported, earlier.exported) &&
		slices.Equal(o.restored, earlier.restored) && slices.EqualFunc(o.origins, earlier.origins, sameOrigin) &&
		slices.Equal(o.symbols, earlier.symbols)
}

// outline finds what is left of a unit, and what that takes from others.
func (r *run) outline(unit int) {
	o, own := &r.outlines[unit], r.entities[r.firsts[unit]:r.firsts[unit+1]]
	o.fates = make([]fate, len(own))
	for i := range own {
		e := &own[i]
		switch {
		case e.defined && !e.live:
			o.fates[i] = omitted
		case e.linkOnce && !e.defined:
			o.fates[i] = declared
		}
	}
	earlier := new(outline)
	if r.earlierOutlines != nil {
		earlier = &r.earlierOutlines[unit]
	}
	o.sameCode = earlier.unedited && slices.Equal(o.fates, earlier.fates)
	o.live = make([]int, 0, len(earlier.live))
	for i := range r.functions[unit] {
		f := &r.functions[unit][i]
		if r.entities[f.id].live {
			o.live = append(o.live, i)
			o.sameCode = o.sameCode && f.sameFinal
		}
	}
	if o.sameCode && earlier.undisturbed {
		o.foreign, o.outside, o.symbols, o.starts = earlier.foreign, earlier.outside, earlier.symbols, earlier.starts
		o.anchors, o.origins = earlier.anchors, slices.Clone(earlier.origins)
	} else {
		w := r.Buffers.worker()
		r.nameRefs(unit, w)
		r.listAnchors(unit, &w.seen)
		r.Buffers.pool.Put(w)
	}
	for i, anchor := range o.anchors {
		o.origins[i].Origin = r.origin(anchor)
	}
}

// nameRefs gives a unit a symbol for each entity that its code names.
func (r *run) nameRefs(unit int, w *worker) {
	o, first := &r.outlines[unit], r.firsts[unit]
	count, foreign := r.firsts[unit+1]-first, &w.trace.mentioned
	foreign.reset(len(r.entities))
	w.seen.reset(len(r.entities))
	names := w.symbols[:0] // by number among the foreign
	for id := range count {
		e := &r.entities[first+id]
		if e.canonical-first >= count && e.Binding != object.Weak {
			number, isNew := foreign.number(e.canonical)
			if isNew {
				names = append(names, 0)
			}
			names[number] = id
		}
	}
	for _, i := range o.live {
		o.starts = append(o.starts, len(o.symbols))
		for _, ref := range r.functions[unit][i].final.refs {
			symbol := ref.id - first
			if symbol >= count {
				number, isNew := foreign.number(ref.id)
				if isNew {
					names = append(names, count+ir.SymbolID(len(o.foreign)))
					o.foreign = append(o.foreign, ref.id)
				}
				symbol = names[number]
			}
			o.symbols = append(o.symbols, symbol)
			_, isNew := w.seen.number(ref.id)
			if isNew && !r.isEmitted(r.entities[ref.id].definition) {
				o.outside = append(o.outside, ref.id)
			}
		}
	}
	w.symbols = names
}

func (r *run) listAnchors(unit int, anchors *numbering) {
	o := &r.outlines[unit]
	anchors.reset(len(r.entities))
	for _, i := range o.live {
		p := r.functions[unit][i].final
		if p.err != nil {
			continue
		}
		for i, anchor := range p.anchors {
			if anchor == ssa.NoAnchor {
				continue
			}
			number, isNew := anchors.number(anchor)
			if isNew {
				o.anchors, o.origins = append(o.anchors, anchor), append(o.origins, Source{})
			}
			o.origins[number].Described = o.origins[number].Described || p.regional[i] != 0
		}
	}
}

func (r *run) origin(id entityID) Origin {
	f := r.entities[id].function
	return Origin{f.unit, f.id - r.firsts[f.unit], f.line}
}

// declaration gives the symbol by which a unit reaches another's entity.
func (r *run) declaration(id entityID) ir.Symbol {
	e := &r.entities[id]
	declaration := ir.Symbol{Name: e.Name, Definition: ir.External, Binding: object.Global, Implicit: true}
	declaration.Visibility = e.Visibility
	declaration.Complaint = e.Complaint
	declaration.Kind = threadKind(e.Kind)
	switch {
	case e.Binding == object.Local:
		declaration.Name = r.exportedName(id)
		declaration.Visibility = object.Hidden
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

// exportStatics finds those that need such a name.
func (r *run) exportStatics() {
	var statics []entityID
	for unit := range r.outlines {
		for _, id := range r.outlines[unit].foreign {
			if r.entities[id].local {
				statics = append(statics, id)
			}
		}
	}
	slices.Sort(statics)
	for _, id := range slices.Compact(statics) {
		owner := &r.outlines[r.entities[id].unit]
		owner.exported = append(owner.exported, id)
	}
}

// alias defines the name, hidden from other modules. It is untyped, so that debuggers and profilers show the real one.
func (r *run) alias(id entityID) ir.Symbol {
	e := &r.entities[id]
	return ir.Symbol{
		Name: r.exportedName(id), Definition: ir.Alias, Binding: object.Global, Visibility: object.Hidden,
		Target: id - r.firsts[e.unit], Kind: threadKind(e.Kind),
	}
}

// Unit lacks what is unused, and has the symbols by which inlined code reaches other units.
func (result *Result) Unit() *ir.Unit {
	r := result.run
	o := &r.outlines[result.unit]
	if r.Units[result.unit].Imported {
		return new(ir.Unit)
	}
	unit := r.Units[result.unit].Module.Unit
	unit.Symbols = append(make([]ir.Symbol, 0, len(unit.Symbols)+len(o.foreign)+len(o.exported)), unit.Symbols...)
	for _, id := range o.foreign {
		unit.Symbols = append(unit.Symbols, r.declaration(id))
	}
	for _, id := range o.exported {
		unit.Symbols = append(unit.Symbols, r.alias(id))
	}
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
	source := &r.functions[result.unit][o.live[index]]
	p := source.final
	f := optimiser.Func{Anchors: p.anchors}
	if p.err != nil {
		r.decode(source.original(), &f)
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
