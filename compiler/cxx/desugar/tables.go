package desugar

import (
	"slices"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/cxx/itanium"
	"gob/compiler/cxx/model"
)

// tables defines virtual tables, VTTs, thunks and type_info objects.
type tables struct{ *Desugarer }

// root defines a class's tables if other units rely on this one for them.
func (t *tables) root(c *model.Class) {
	if !c.IsDynamic() {
		return
	}
	_, always := t.abi.DefinesVTable(c)
	if !always {
		return
	}
	t.symbols.retain(t.virtualTable(c))
	if hasVirtualBases(c) {
		t.symbols.retain(t.vtt(c))
	}
}

// table returns one of the symbols that are defined wherever a class's virtual table is.
func (t *tables) table(c *model.Class, name string, fill func(*image)) ast.SymbolID {
	here, _ := t.abi.DefinesVTable(c)
	symbol := t.symbols.bound(c, here)
	symbol.Flags |= ast.ReadOnly
	return t.declare(name, symbol, fill)
}

// declare declares an object, and if this unit defines it, has fill give its contents later.
func (t *tables) declare(name string, symbol ast.Symbol, fill func(*image)) ast.SymbolID {
	id := t.symbols.declare(name, symbol)
	if symbol.Is(ast.Defined) {
		t.later(id, func() {
			t.pos = symbol.Pos
			m := &image{}
			fill(m)
			t.symbols.setData(id, m.finish())
		})
	}
	return id
}

func (t *tables) virtualTable(c *model.Class) ast.SymbolID {
	if t.types.class(c).virtualTable == 0 {
		id := t.table(c, t.abi.VTableName(c), func(m *image) { t.fill(m, t.abi.VTable(c)) })
		t.types.class(c).virtualTable = id
	}
	return t.types.class(c).virtualTable
}

func (t *tables) fill(m *image, table *itanium.VTable) {
	m.Size = int64(len(table.Entries)) * wordSize
	for i := range table.Entries {
		entry, offset := &table.Entries[i], int64(i)*wordSize
		switch entry.Kind {
		case itanium.OffsetEntry:
			m.putWord(offset, entry.Offset)
		case itanium.RTTIEntry:
			m.putAddress(offset, t.typeInfo(entry.Class.Type), 0)
		case itanium.PureEntry:
			m.putAddress(offset, t.symbols.routine(pureVirtual), 0)
		case itanium.DeletedEntry:
			m.putAddress(offset, t.symbols.routine(deletedVirtual), 0)
		case itanium.FunctionEntry:
			if entry.Thunk != nil {
				m.putAddress(offset, t.thunk(entry.Thunk), 0)
			} else {
				m.putAddress(offset, t.symbols.function(entry.Function, entry.Variant), 0)
			}
		}
	}
}

func (t *tables) vtt(c *model.Class) ast.SymbolID {
	vtt := t.abi.VTT(c)
	id := t.symbols.named[vtt.Symbol]
	if id != 0 {
		return id
	}
	return t.table(c, vtt.Symbol, func(m *image) {
		m.Size = int64(len(vtt.Entries)) * wordSize
		own := t.virtualTable(c)
		for i, entry := range vtt.Entries {
			target := own
			if entry.Table.Symbol != t.abi.VTableName(c) {
				target = t.constructionTable(c, entry.Table)
			}
			m.putAddress(int64(i)*wordSize, target, entry.Point)
		}
	})
}

func (t *tables) constructionTable(c *model.Class, table *itanium.VTable) ast.SymbolID {
	id := t.symbols.named[table.Symbol]
	if id != 0 {
		return id
	}
	return t.table(c, table.Symbol, func(m *image) { t.fill(m, table) })
}

// completeOffset is the place of a virtual table pointer in a complete object.
func (t *tables) completeOffset(c *model.Class, pointer itanium.VTablePointer) int64 {
	if pointer.Within == nil {
		return pointer.Offset
	}
	return t.abi.VirtualBaseOffset(c, pointer.Within) + pointer.Offset
}

func (t *tables) typeInfo(of *model.Type) ast.SymbolID {
	info := t.abi.TypeInfo(of)
	id := t.symbols.named[info.Symbol]
	if id != 0 && (!info.Defined || t.symbols.get(id).Is(ast.Defined)) {
		return id
	}
	symbol := ast.Symbol{Pos: t.pos, Kind: ast.Variable, Type: ctype.VoidPointer, Flags: ast.ReadOnly}
	if info.Defined {
		symbol.Flags |= linkages[info.Linkage] | t.owed(of.Referent())
		symbol.Visibility = visibilities[info.Visibility]
		if of.IsClass() {
			t.symbols.export(&symbol, of.Class)
		}
	}
	return t.declare(info.Symbol, symbol, func(m *image) { t.fillTypeInfo(m, info, symbol) })
}

// owed is the flag that keeps a type_info object that other units rely on.
func (t *tables) owed(of *model.Type) ast.SymbolFlags {
	if !of.IsClass() || !of.Class.IsDynamic() {
		return 0
	}
	_, always := t.abi.DefinesVTable(of.Class)
	if always {
		return ast.Used
	}
	return 0
}

func (t *tables) fillTypeInfo(m *image, info *itanium.TypeInfo, binding ast.Symbol) {
	kind := t.symbols.declare(info.VTable, ast.Symbol{Kind: ast.Variable, Type: ctype.VoidPointer})
	m.putAddress(0, kind, 2*wordSize)

	binding.Type = ctype.Char
	name := t.symbols.declare(info.NameSymbol, binding)
	t.symbols.setData(name, &ast.Data{Size: int64(len(info.Name)) + 1, Bytes: []byte(info.Name)})
	m.putAddress(wordSize, name, 0)

	end := int64(2 * wordSize)
	for _, field := range info.Fields {
		offset := roundUp(end, field.Size)
		if field.Type != nil {
			m.putAddress(offset, t.typeInfo(field.Type), 0)
		} else {
			m.put(offset, field.Size, constant.Int(field.Value))
		}
		end = offset + field.Size
	}
	m.Size = roundUp(end, wordSize)
}

func roundUp(n, align int64) int64 { return (n + align - 1) &^ (align - 1) }

// rootThunks defines those that go with a function that other units rely on.
func (t *tables) rootThunks(f *model.Function, variant itanium.Variant) {
	if variant == itanium.BaseObject {
		return
	}
	for _, thunk := range t.abi.Thunks(f, variant) {
		t.symbols.retain(t.thunk(thunk))
	}
}

func (t *tables) thunk(thunk *itanium.Thunk) ast.SymbolID {
	id := t.symbols.named[thunk.Symbol]
	if id != 0 {
		return id
	}
	f := thunk.Function
	here := t.symbols.presenceOf(f) == defined
	symbol := t.symbols.bound(f, here)
	symbol.Kind, symbol.Type = ast.Function, t.types.of(f.Type)
	if !t.isUsual(thunk) && !symbol.Is(ast.Internal) {
		symbol.Flags |= ast.Defined | ast.LinkOnce
	}
	id = t.symbols.declare(thunk.Symbol, symbol)
	if symbol.Is(ast.Defined) {
		t.later(id, func() { t.frame.defineThunk(id, thunk) })
	}
	return id
}

// isUsual reports whether a thunk is one of those that are defined with their function.
func (t *tables) isUsual(thunk *itanium.Thunk) bool {
	return slices.Contains(t.abi.Thunks(thunk.Function, thunk.Variant), thunk)
}
