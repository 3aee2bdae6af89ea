package program

import (
	"slices"

	"gob/compiler/ir"
	"gob/linker/object"
)

// Many units may define a link-once symbol, all alike. The first that is emitted keeps its
// definition, and in the others it becomes a declaration, so the whole link optimises and generates
// one copy. Those others still inline it as freely as their own, since it is their own code too.
// A unit with other settings keeps its body, but only for inlining. No copy is emitted unless
// something that is emitted needs it, or another member of its group.

// isLinkOnce reports whether e is a link-once definition, and no ordinary one competes with it.
func (e *entity) isLinkOnce() bool { return e.linkOnce && !e.rivals }

// keepOnce decides the fate of a link-once definition, and reports whether it stays one.
func (r *run) keepOnce(id entityID) bool {
	e := &r.entities[id]
	u := &r.Units[e.unit]
	e.linkOnce = true
	if u.Imported || e.pinned {
		return true
	}
	first := r.firstCopies[e.name]
	if first == noEntity {
		r.firstCopies[e.name] = id
		return true
	}
	kept := &r.entities[first]
	kept.needed = kept.needed || e.Keep
	owner := &r.Units[kept.unit]
	if owner.Features == u.Features && owner.Options == u.Options {
		if !kept.shared {
			kept.shared, kept.copiers = true, int32(len(r.copiers))
			r.copiers = append(r.copiers, nil)
		}
		r.copiers[kept.copiers] = append(r.copiers[kept.copiers], e.unit)
		e.replaced = true
	}
	r.droppedGroups[groupIn{e.unit, e.group}] = true
	declaration := r.declarations.New()
	*declaration = ir.Symbol{
		Name: e.Name, Definition: ir.External, Kind: threadKind(e.Kind), Binding: object.Global,
		Visibility: e.Visibility,
	}
	e.Symbol = declaration
	return false
}

// groupIn names one unit's copy of a COMDAT group.
type groupIn struct {
	unit int
	key  nameID
}

// linkGroups joins the members of each group in a ring, and makes a link-once alias mean its target.
func (r *run) linkGroups() {
	rings := map[groupIn]entityID{}
	for i := range r.entities {
		id, e := entityID(i), &r.entities[i]
		if e.group == 0 || !e.defined {
			continue
		}
		group := groupIn{e.unit, e.group}
		if e.Binding == object.Local && r.droppedGroups[group] {
			e.needed = false // such as its entry in .init_array
			continue
		}
		first, known := rings[group]
		if known {
			e.nextInGroup, r.entities[first].nextInGroup = r.entities[first].nextInGroup, id
		} else {
			rings[group] = id
		}
		target := r.firsts[e.unit] + e.Target
		if e.Definition == ir.Alias && e.Kind == object.Function && e.isLinkOnce() &&
			r.entities[target].Group == e.Group {
			e.canonical = target
		}
	}
}

// isForeign reports whether, to a function, an entity belongs to another file.
func (r *run) isForeign(id entityID, asker *function) bool {
	e := &r.entities[id]
	switch {
	case !e.defined && e.function == nil:
		return false
	case e.unit != asker.unit:
		_, hadCopy := slices.BinarySearch(r.copiers[e.copiers], asker.unit)
		return !hadCopy
	}
	// A shared function stands for its copies too, whose files do not see what only this one defines.
	return r.entities[asker.id].shared && e.Binding != object.Local && e.defined && !e.linkOnce
}
