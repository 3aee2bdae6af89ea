package lower

import (
	"gob/compiler/ast"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
)

func (l *builder) ref(id ir.SymbolID) ir.RefID {
	entry := &l.symbols.entries[id]
	if entry.ref == 0 {
		ref := ir.Ref{ID: id, Name: entry.runtime}
		if entry.declared != 0 {
			symbol := l.unit.Symbol(entry.declared)
			ref.Name, ref.Reach = l.linkName(symbol), l.reach(symbol, l.options.Shared)
		} else if entry.made != nil && !l.options.FarSymbols {
			ref.Name = entry.made.Name
		} else if entry.runtime != "" && !l.options.FixedAddresses || l.options.FarSymbols {
			ref.Reach = ir.Far
		}
		l.fn.Refs = append(l.fn.Refs, ref)
		entry.ref = ir.RefID(len(l.fn.Refs))
	}
	return entry.ref - 1
}

func (l *builder) refAddress(id ir.SymbolID) ir.Value {
	entry := &l.symbols.entries[id]
	if entry.address == ir.None {
		entry.address = l.fn.Append(ir.Inst{Op: ir.SymbolAddr, Type: ir.I64, A: ir.Value(l.ref(id))}, 0)
	}
	return entry.address
}

func (l *objects) symbolAddress(id ast.SymbolID) ir.Value {
	symbol := l.unit.Symbol(id)
	if symbol.Extra != nil && symbol.Extra.Register != "" {
		l.fail("a global register variable has no address")
	}
	l.SharedMatters = l.SharedMatters || l.reach(symbol, true) != l.reach(symbol, false)
	if l.isEmulated(symbol) {
		return l.emulatedAddress(l.refAddress(l.symbol(id)))
	}
	if symbol.Is(ast.ThreadLocal) {
		return l.emit(ir.Inst{Op: ir.ThreadAddr, Type: ir.I64, A: ir.Value(l.ref(l.symbol(id)))})
	}
	address := l.refAddress(l.symbol(id))
	isConstant := symbol.Is(ast.ReadOnly) || symbol.Kind == ast.String
	if l.checks.Has(sanitize.Address) && !symbol.Is(ast.Weak) || l.checks != 0 && isConstant {
		l.noteSize(address, max(l.types.Size(symbol.Type), 0))
	}
	return address
}

// endRefs forgets which symbols the finished function used.
func (l *builder) endRefs() {
	for _, ref := range l.fn.Refs {
		entry := &l.symbols.entries[ref.ID]
		entry.ref, entry.address = 0, ir.None
	}
}
