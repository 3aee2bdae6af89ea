package lower

import (
	"cmp"

	"gob/compiler/ast"
	"gob/compiler/ir"
	"gob/linker/object"
)

// symbolTable numbers the symbols that a unit uses, in order of first use.
type symbolTable struct {
	entries []symbolEntry // by ir.SymbolID
	ids     []ir.SymbolID // by ast.SymbolID, plus one
	labels  map[labelKey]ir.SymbolID
	runtime map[string]ir.SymbolID
}

type labelKey struct {
	function ast.SymbolID
	label    ast.LabelID
}

// symbolEntry is a declared symbol, a runtime function, or, with neither, a label.
type symbolEntry struct {
	declared ast.SymbolID
	runtime  string
	// In the function being lowered:
	ref     ir.RefID // plus one
	address ir.Value
}

func (t *symbolTable) reset() {
	if t.labels == nil {
		t.labels, t.runtime = map[labelKey]ir.SymbolID{}, map[string]ir.SymbolID{}
	}
	t.entries, t.ids = t.entries[:0], t.ids[:0]
	clear(t.labels)
	clear(t.runtime)
}

func (t *symbolTable) add(entry symbolEntry) ir.SymbolID {
	t.entries = append(t.entries, entry)
	return ir.SymbolID(len(t.entries) - 1)
}

func (l *Lowerer) symbol(id ast.SymbolID) ir.SymbolID {
	t := &l.symbols
	if int(id) >= len(t.ids) {
		t.ids = append(t.ids, make([]ir.SymbolID, len(l.unit.Symbols)-len(t.ids))...)
	}
	if t.ids[id] == 0 {
		t.ids[id] = t.add(symbolEntry{declared: id}) + 1
	}
	return t.ids[id] - 1
}

func (l *Lowerer) labelSymbol(function ast.SymbolID, label ast.LabelID) ir.SymbolID {
	return intern(&l.symbols, l.symbols.labels, labelKey{function, label}, symbolEntry{})
}

func (l *Lowerer) runtimeSymbol(name string) ir.SymbolID {
	return intern(&l.symbols, l.symbols.runtime, name, symbolEntry{runtime: name})
}

func intern[K comparable](t *symbolTable, known map[K]ir.SymbolID, key K, entry symbolEntry) ir.SymbolID {
	id, ok := known[key]
	if !ok {
		id = t.add(entry)
		known[key] = id
	}
	return id
}

// endRefs forgets which symbols the finished function used.
func (l *Lowerer) endRefs() {
	for _, ref := range l.fn.Refs {
		entry := &l.symbols.entries[ref.ID]
		entry.ref, entry.address = 0, ir.None
	}
}

func (l *Lowerer) ref(id ir.SymbolID) ir.RefID {
	entry := &l.symbols.entries[id]
	if entry.ref == 0 {
		ref := ir.Ref{ID: id, Name: entry.runtime}
		if entry.declared != 0 {
			symbol := l.unit.Symbol(entry.declared)
			ref.Name, ref.Reach = l.unit.LinkName(symbol), l.reach(symbol, l.options.Shared)
		} else if entry.runtime != "" {
			ref.Reach = ir.Far
		}
		l.fn.Refs = append(l.fn.Refs, ref)
		entry.ref = ir.RefID(len(l.fn.Refs))
	}
	return entry.ref - 1
}

func (l *Lowerer) refAddress(id ir.SymbolID) ir.Value {
	entry := &l.symbols.entries[id]
	if entry.address == ir.None {
		entry.address = l.fn.Append(ir.Inst{Op: ir.SymbolAddr, Type: ir.I64, A: ir.Value(l.ref(id))}, 0)
	}
	return entry.address
}

func (l *Lowerer) symbolAddress(id ast.SymbolID) ir.Value {
	symbol := l.unit.Symbol(id)
	if symbol.Extra != nil && symbol.Extra.Register != "" {
		l.fail("a global register variable has no address")
	}
	l.SharedMatters = l.SharedMatters || l.reach(symbol, true) != l.reach(symbol, false)
	if symbol.Is(ast.ThreadLocal) {
		return l.emit(ir.Inst{Op: ir.ThreadAddr, Type: ir.I64, A: ir.Value(l.ref(l.symbol(id)))})
	}
	return l.refAddress(l.symbol(id))
}

// reach goes by what has been declared so far. A later declaration can only
// make a shorter way possible, and the linker then takes it.
func (l *Lowerer) reach(s *ast.Symbol, shared bool) ir.Reach {
	defined := s.Is(ast.Defined) && !s.Is(ast.InlineOnly)
	local := s.Is(ast.Internal) || s.Visibility == object.Hidden || s.Visibility == object.Internal || defined && !shared
	if s.Is(ast.ThreadLocal) {
		switch model := cmp.Or(s.Attributes().TLSModel, l.options.TLSModel); {
		case model == "local-exec" || local && !shared:
			return ir.LocalExec
		case model == "initial-exec" || !shared:
			return ir.InitialExec
		}
		return ir.GeneralDynamic
	}
	switch {
	case s.Is(ast.Weak) && !defined, s.Extra != nil && s.Extra.Indirect:
		return ir.Far
	case local, !shared && s.Kind == ast.Variable && l.target.Code.CopyRelocations:
		return ir.Near
	}
	return ir.Far
}
