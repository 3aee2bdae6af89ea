package lower

import (
	"cmp"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
	"gob/linker/object"
)

// symbolTable numbers the symbols that a unit uses, in order of first use.
type symbolTable struct {
	entries []symbolEntry // by ir.SymbolID
	ids     []ir.SymbolID // by ast.SymbolID, plus one
	labels  map[labelKey]ir.SymbolID
	runtime map[string]ir.SymbolID

	texts       map[string]ir.SymbolID
	descriptors map[ctype.Type]ir.SymbolID
}

type labelKey struct {
	function ast.SymbolID
	label    ast.LabelID
}

// symbolEntry is a declared symbol, a runtime function, something that lowering has made, or else a label.
type symbolEntry struct {
	declared ast.SymbolID
	label    ast.LabelID
	runtime  string
	made     *ir.Symbol
	// In the function being lowered:
	ref     ir.RefID // plus one
	address ir.Value
}

func (t *symbolTable) reset() {
	if t.labels == nil {
		t.labels, t.runtime = map[labelKey]ir.SymbolID{}, map[string]ir.SymbolID{}
		t.texts, t.descriptors = map[string]ir.SymbolID{}, map[ctype.Type]ir.SymbolID{}
	}
	clear(t.entries)
	clear(t.texts)
	clear(t.descriptors)
	t.entries, t.ids = t.entries[:0], t.ids[:0]
	clear(t.labels)
	clear(t.runtime)
}

func (t *symbolTable) add(entry symbolEntry) ir.SymbolID {
	t.entries = append(t.entries, entry)
	return ir.SymbolID(len(t.entries) - 1)
}

func (l *unitState) symbol(id ast.SymbolID) ir.SymbolID {
	t := &l.symbols
	if int(id) >= len(t.ids) {
		t.ids = append(t.ids, make([]ir.SymbolID, len(l.unit.Symbols)-len(t.ids))...)
	}
	if t.ids[id] == 0 {
		t.ids[id] = t.add(symbolEntry{declared: id}) + 1
	}
	return t.ids[id] - 1
}

func (l *unitState) labelSymbol(function ast.SymbolID, label ast.LabelID) ir.SymbolID {
	return intern(&l.symbols, l.symbols.labels, labelKey{function, label}, symbolEntry{label: label})
}

func (l *unitState) runtimeSymbol(name string) ir.SymbolID {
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

// visibilityOf drops the import of what the unit defines after all.
func visibilityOf(s *ast.Symbol) object.Visibility {
	if s.Visibility == object.Imported && s.Is(ast.Defined|ast.Weak) && !s.Is(ast.InlineOnly) {
		return object.Default
	}
	return s.Visibility
}

// reach goes by what has been declared so far. A later declaration can only
// make a shorter way possible, and the linker then takes it.
func (l *unitState) reach(s *ast.Symbol, shared bool) ir.Reach {
	defined := s.Is(ast.Defined) && !s.Is(ast.InlineOnly)
	local := s.Is(ast.Internal) || s.Visibility == object.Hidden || s.Visibility == object.Internal ||
		defined && !shared
	if s.Is(ast.ThreadLocal) && !l.isEmulated(s) {
		model := cmp.Or(s.Attributes().TLSModel, l.options.TLSModel)
		switch {
		case model == "local-exec" || local && !shared:
			return ir.LocalExec
		case model == "initial-exec" || !shared:
			return ir.InitialExec
		}
		return ir.GeneralDynamic
	}
	switch {
	case visibilityOf(s) == object.Imported:
		return ir.Imported
	case s.Is(ast.Weak) && !defined, s.Extra != nil && s.Extra.Indirect, l.options.FarSymbols:
		return ir.Far
	case local, l.options.FixedAddresses:
		return ir.Near
	case !shared && s.Kind == ast.Variable && l.target.Code.CopyRelocations && !l.options.NoCopyRelocations:
		return ir.Near
	}
	return ir.Far
}

// Origin is a symbol of the front end's, a label, or a function of the runtime. For any other symbol it is zero.
type Origin struct {
	Declared ast.SymbolID
	Label    ast.LabelID
	Runtime  string
}

// Origin says what a symbol stands for.
func (l *unitState) Origin(id ir.SymbolID) Origin {
	entry := &l.symbols.entries[id]
	return Origin{entry.declared, entry.label, entry.runtime}
}

// Use numbers a symbol for a function that an earlier compile has lowered.
func (l *unitState) Use(function ast.SymbolID, origin Origin) ir.SymbolID {
	l.SharedMatters = true // as it may have
	switch {
	case origin.Declared != 0:
		return l.symbol(origin.Declared)
	case origin.Label != 0:
		return l.labelSymbol(function, origin.Label)
	}
	return l.runtimeSymbol(origin.Runtime)
}

// Declarations gives, for each symbol of the finished unit, the front end's
// symbol, or zero. It may be shorter than the unit's list.
func (l *unitState) Declarations() []ast.SymbolID {
	declared := make([]ast.SymbolID, len(l.symbols.entries))
	for id, entry := range l.symbols.entries {
		declared[id] = entry.declared
	}
	return declared
}
