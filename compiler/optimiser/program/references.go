package program

import (
	"slices"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
	"gob/linker/object"
)

// A reference does more than name something. It brings an archive's member into the link, with its
// constructors and overrides, or keeps a shared library that is linked as needed. So a unit must still make
// the references that it would make if optimised alone, even where sight of the others has removed them;
// and no more than those. Few are ever in doubt. For these, the unit is tried alone, and then only
// the functions that lead to one.

// references is what the output refers to outside the emitted units.
type references struct {
	*run
	named   []bool // by nameID
	members []bool // by unit, the imported ones that the link will take
}

func (r *run) newReferences() *references {
	refs := &references{run: r, named: make([]bool, r.nameTable.count()), members: make([]bool, len(r.Units))}
	for id := range r.entities {
		e := &r.entities[id]
		switch {
		case !e.live:
		case e.function != nil:
			for _, ref := range e.function.final.refs {
				refs.add(ref.id)
			}
		default:
			r.eachMentioned(e, refs.add)
		}
	}
	return refs
}

func (refs *references) add(id entityID) {
	e := &refs.entities[id]
	if refs.isEmitted(e.definition) || e.Binding == object.Weak && !e.defined {
		return
	}
	refs.named[e.name] = true
	defined := &refs.entities[e.definition]
	if defined.settled {
		refs.members[defined.unit] = true
	}
}

// isLost reports whether the output lacks a reference to a unit's symbol, and that may change the link.
func (refs *references) isLost(id entityID) bool {
	e := &refs.entities[id]
	if e.defined || refs.named[e.name] || refs.isEmitted(e.definition) || e.Definition != ir.External ||
		e.Binding == object.Weak {
		return false
	}
	defined := &refs.entities[e.definition]
	if isDefined(defined.Symbol) {
		return !defined.settled || !refs.members[defined.unit]
	}
	return refs.link.Supplies(e.Name)
}

// restore gives the symbols of a unit that its object must name after all.
func (refs *references) restore(unit int) (restored []ir.SymbolID) {
	first := refs.firsts[unit]
	leads := refs.findLeads(unit)
	if leads == nil {
		return nil
	}
	alone := *refs.Program
	alone.Units = refs.Units[unit : unit+1]
	alone.Link = nil
	alone.KeepIR = false
	alone.Inspect = nil
	if alone.Memory != nil {
		alone.Memory = &alone.Memory.trials[unit]
	}
	trial := newRun(&alone)
	defer trial.remember()
	trial.trial = true
	var visit func(id entityID)
	visit = func(id entityID) {
		if !leads[id] {
			return
		}
		leads[id] = false
		e := &trial.entities[id]
		switch {
		case refs.isLost(first + id):
			refs.add(first + id)
			restored = append(restored, id)
		case e.Definition == ir.Code && refs.leadsToLost(unit, e.function.source, leads):
			for _, ref := range trial.finished(e.function).refs {
				visit(ref.id)
			}
		default:
			trial.eachMentioned(e, visit)
		}
	}
	for id := range entityID(len(leads)) {
		if trial.isRoot(id) {
			visit(id)
		}
	}
	return restored
}

// leadsToLost reports whether a function's source has a lost symbol, or a static that may lead to one.
func (refs *references) leadsToLost(unit int, f *source, leads []bool) bool {
	return slices.ContainsFunc(f.uses, func(u use) bool {
		id := refs.firsts[unit] + u.symbol
		e := &refs.entities[id]
		isInlineOnly := !isDefined(e.Symbol) && e.function != nil
		return refs.isLost(id) || leads[u.symbol] && (e.Binding == object.Local || e.linkOnce || isInlineOnly)
	})
}

// findLeads marks the lost symbols of a unit and those that lead to them, or gives nil if there are none.
func (refs *references) findLeads(unit int) []bool {
	module := refs.Units[unit].Module
	first := refs.firsts[unit]
	symbols := module.Unit.Symbols
	var pending []ir.SymbolID
	for id := range ir.SymbolID(len(symbols) - int(ssa.LibraryFunctionCount)) {
		if refs.isLost(first + id) {
			pending = append(pending, id)
		}
	}
	if pending == nil {
		return nil
	}
	users := make([][]ir.SymbolID, len(symbols))
	for i := range module.functions {
		uses := module.functions[i].uses
		for _, u := range uses[1:] {
			users[u.symbol] = append(users[u.symbol], uses[0].symbol)
		}
	}
	for id := range ir.SymbolID(len(symbols)) {
		for _, reloc := range symbols[id].Relocs {
			users[reloc.Target] = append(users[reloc.Target], id)
		}
		if symbols[id].Definition == ir.Alias {
			users[symbols[id].Target] = append(users[symbols[id].Target], id)
		}
	}
	leads := make([]bool, len(symbols))
	for ; len(pending) > 0; pending = pending[1:] {
		id := pending[0]
		// A global definition is emitted anyway, and so speaks for itself.
		if !leads[id] && (symbols[id].Binding == object.Local || symbols[id].Group != "" || !isDefined(&symbols[id])) {
			pending = append(pending, users[id]...)
		}
		leads[id] = true
	}
	return leads
}
