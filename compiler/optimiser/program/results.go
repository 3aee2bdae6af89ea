package program

import (
	"fmt"
	"slices"

	"gob/compiler/internal/wire"
	"gob/compiler/ir"
	"gob/compiler/ir/irbinary"
	"gob/compiler/optimiser"
	"gob/linker/object"
)

// assembly makes the results, in which each unit names symbols by its own numbers again.
type assembly struct {
	*run
	out      []Result
	exported map[entityID]string // the hidden names that statics have been given

	unit     int
	borrowed map[entityID]ir.SymbolID // the unit's names for other units' entities
}

func (r *run) results() []Result {
	a := assembly{
		run: r, out: make([]Result, len(r.Units)), exported: map[entityID]string{},
		borrowed: map[entityID]ir.SymbolID{},
	}
	for unit := range r.Units {
		if !r.Units[unit].Imported {
			a.keepLive(unit)
		}
	}
	var refs *references
	if r.Link != nil || len(r.Units) > 1 {
		refs = r.newReferences()
	}
	for a.unit = range r.Units {
		if r.Units[a.unit].Imported {
			continue
		}
		a.addFunctions()
		if refs == nil {
			continue
		}
		for _, id := range refs.restore(a.unit) {
			a.out[a.unit].Unit.Symbols[id].Keep = true
		}
	}
	return a.out
}

func (a *assembly) keepLive(unit int) {
	out := &a.out[unit].Unit
	*out = a.Units[unit].Module.Unit
	out.Symbols = slices.Clone(out.Symbols)
	for i := range out.Symbols {
		e := &a.entities[a.firsts[unit]+entityID(i)]
		if isDefined(e.Symbol) && !e.live {
			out.Symbols[i] = ir.Symbol{}
		} else if e.linkOnce {
			out.Symbols[i] = *e.Symbol
		}
	}
}

func (a *assembly) addFunctions() {
	module := a.Units[a.unit].Module
	first := a.firsts[a.unit]
	out := &a.out[a.unit]
	clear(a.borrowed)
	for i := range module.Unit.Symbols {
		e := &a.entities[first+entityID(i)]
		if a.entities[e.canonical].unit != a.unit && e.Binding != object.Weak {
			a.borrowed[e.canonical] = ir.SymbolID(i)
		}
	}
	for i := range module.functions {
		e := &a.entities[first+module.functions[i].uses[0].symbol]
		if !e.live {
			continue
		}
		p := e.function.final
		compiled := Function{Code: p.machine, Err: p.err, Fresh: p.fresh}
		if p.err == nil {
			compiled.IR = a.localised(p)
			compiled.Origins = a.origins(p, compiled.IR.Regions)
		} else {
			var original optimiser.Func
			a.decode(a.original(e.function), &original)
			compiled.IR = original.Func
		}
		out.Functions = append(out.Functions, compiled)
	}
}

func (a *assembly) origins(p *product, regions []ir.Region) []Origin {
	if len(regions) == 0 {
		return nil
	}
	origins := make([]Origin, len(p.anchors))
	for _, region := range regions {
		f := a.entities[p.anchors[region.File]].function
		origins[region.File] = Origin{f.unit, f.id - a.firsts[f.unit], f.line}
	}
	return origins
}

func (a *assembly) localised(p *product) ir.Func {
	f := optimiser.Func{Anchors: p.anchors}
	c := (wire.Coder{Data: p.code, Reading: true})
	if a.KeepIR {
		irbinary.Func(&c, &f.Func)
	} else {
		irbinary.Lines(&c, &f.Debug)
	}
	f.Line, f.Refs = a.firstLine(p.refs[0].ID), slices.Clone(p.refs)
	f.ResolveLines(a.firstLine)
	for i := range f.Refs {
		f.Refs[i].ID = a.name(f.Refs[i].ID)
	}
	return f.Func
}

// name gives the current unit's symbol for an entity, declaring it if need be.
func (a *assembly) name(id entityID) ir.SymbolID {
	e := &a.entities[id]
	if e.unit == a.unit {
		return id - a.firsts[a.unit]
	}
	own, ok := a.borrowed[id]
	if ok {
		return own
	}
	declaration := ir.Symbol{Name: e.Name, Definition: ir.External, Binding: object.Global, Implicit: true}
	declaration.Visibility = e.Visibility
	declaration.Complaint = e.Complaint
	declaration.Kind = threadKind(e.Kind)
	switch {
	case e.Binding == object.Local:
		declaration.Name = a.export(id)
		declaration.Visibility = object.Hidden
	case !isDefined(e.Symbol):
		declaration.Binding = e.Binding
	}
	symbols := &a.out[a.unit].Unit.Symbols
	own = ir.SymbolID(len(*symbols))
	*symbols = append(*symbols, declaration)
	a.borrowed[id] = own
	return own
}

// threadKind is the kind that a reference to a symbol has: only thread storage must be told apart.
func threadKind(kind object.SymbolKind) object.SymbolKind {
	if kind == object.ThreadVariable {
		return kind
	}
	return object.Untyped
}

// export gives a static a second name, which is hidden from other modules and which no C name can be.
func (a *assembly) export(id entityID) string {
	name, ok := a.exported[id]
	if !ok {
		e := &a.entities[id]
		target := id - a.firsts[e.unit]
		name = fmt.Sprintf("%s.static.%d.%d", e.Name, e.unit, target)
		symbols := &a.out[e.unit].Unit.Symbols
		// It is untyped, so that debuggers and profilers show the real name.
		alias := ir.Symbol{
			Name: name, Definition: ir.Alias, Binding: object.Global, Visibility: object.Hidden, Target: target,
			Kind: threadKind(e.Kind),
		}
		*symbols = append(*symbols, alias)
		a.exported[id] = name
	}
	return name
}
