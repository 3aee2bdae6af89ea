package lower

import (
	"bytes"
	"cmp"
	"fmt"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/ir"
	"gob/compiler/target"
	"gob/linker/object"
)

// Finish describes the unit's symbols and data, once parsing has ended.
func (l *unitState) Finish(source string) *ir.Unit {
	type definition struct {
		id     ir.SymbolID
		relocs []ir.Reloc
		target ir.SymbolID
	}
	// Numbering comes first, as data may mention symbols that no function did.
	definitions := make([]definition, len(l.unit.Defined))
	for i, id := range l.unit.Defined {
		d, symbol := &definitions[i], l.unit.Symbol(id)
		d.id = l.symbol(id)
		alias := symbol.Attributes().Alias
		if alias != 0 {
			d.target = l.symbol(alias)
		} else if symbol.Data != nil {
			d.relocs = l.relocations(symbol.Data.Relocs)
		}
	}
	unit := &ir.Unit{Source: source, Symbols: make([]ir.Symbol, len(l.symbols.entries))}
	unit.RoundingMath = l.roundingMath
	for id, entry := range l.symbols.entries {
		switch {
		case entry.declared != 0:
			unit.Symbols[id] = l.declaration(l.unit.Symbol(entry.declared))
		case entry.made != nil:
			unit.Symbols[id] = *entry.made
		case entry.runtime != "":
			unit.Symbols[id] = ir.Symbol{
				Name: entry.runtime, Definition: ir.External, Binding: object.Global, Implicit: true,
			}
		default:
			unit.Symbols[id] = ir.Symbol{Definition: ir.BlockName}
		}
	}
	for i, d := range definitions {
		symbol := l.unit.Symbol(l.unit.Defined[i])
		out := &unit.Symbols[d.id]
		out.Relocs = d.relocs
		out.Target = d.target
		out.Rank = uint32(i)
		l.define(out, symbol)
		if l.isEmulated(symbol) && out.Definition == ir.Data {
			describeEmulated(unit, d.id)
		}
		if symbol.Is(ast.Constructor) {
			unit.Symbols = append(unit.Symbols,
				l.callbackEntry(".init_array", symbol.Attributes().ConstructorPriority, symbol, d.id))
		}
		if symbol.Is(ast.Destructor) {
			unit.Symbols = append(unit.Symbols,
				l.callbackEntry(".fini_array", symbol.Attributes().DestructorPriority, symbol, d.id))
		}
	}
	for _, c := range l.callbacks {
		unit.Symbols = append(unit.Symbols, l.callbackEntry(c.section, runtimePriority, &ast.Symbol{}, c.function))
	}
	for _, statement := range l.unit.Asm {
		unit.Asm = append(unit.Asm, statement.Text)
	}
	return unit
}

func (l *unitState) declaration(s *ast.Symbol) ir.Symbol {
	out := ir.Symbol{
		Name: l.linkName(s), Definition: ir.External, Binding: object.Global, Visibility: visibilityOf(s),
	}
	out.Complaint = s.Attributes().Complaint
	out.Implicit = s.Attributes().Label != "" && strings.HasPrefix(l.unit.Names.Text(s.Name), "__builtin_")
	if s.Is(ast.Weak) {
		out.Binding = object.Weak
	}
	if s.Is(ast.ThreadLocal) && !l.isEmulated(s) {
		out.Kind = object.ThreadVariable
	}
	return out
}

func (l *unitState) define(out *ir.Symbol, s *ast.Symbol) {
	attributes := s.Attributes()
	if s.Is(ast.InlineOnly) {
		return
	}
	out.Retain = s.Is(ast.Retain)
	out.Keep = s.Is(ast.Used | ast.Retain)
	if s.Is(ast.Internal) || out.Name == "" {
		out.Binding, out.Visibility = object.Local, object.Default
	}
	out.Group = l.groupOf(s)
	if out.Group != "" && out.Binding != object.Local {
		out.Binding = object.Weak
		if s.Is(ast.Unique) && l.target.Format == target.ELF {
			out.Binding = object.Unique
		}
	}
	switch {
	case attributes.Indirect:
		out.Kind = object.IndirectFunction
	case s.Kind == ast.Function:
		out.Kind = object.Function
	case out.Kind != object.ThreadVariable:
		out.Kind = object.Variable
	}
	switch {
	case attributes.Alias != 0:
		out.Definition = ir.Alias
	case s.Kind == ast.Function:
		out.Definition = ir.Code
	default:
		out.Definition, out.Section = ir.Data, attributes.Section
		out.ReadOnly = s.Is(ast.ReadOnly) || s.Kind == ast.String
		out.Size, out.Bytes, out.Align = uint64(s.Data.Size), s.Data.Bytes, l.dataAlignment(s)
		if s.Is(ast.Common) {
			out.Definition = ir.Common
		}
		if l.options.ZerosInData && !s.Is(ast.Tentative) && out.Section == "" && !out.ReadOnly {
			out.Section = ".data"
			if s.Is(ast.ThreadLocal) {
				out.Section = ".tdata"
			}
		}
		if s.Kind == ast.String {
			out.CharSize = mergeableCharSize(s.Data, l.types.Size(l.types.Elem(s.Type)))
		}
		guarded := l.guardedSize(s)
		if guarded != 0 {
			out.Size, out.Align, out.CharSize = uint64(guarded), max(out.Align, 32), 0
		}
	}
}

// groupOf gives the key of a definition's COMDAT group, if it has one.
func (l *unitState) groupOf(s *ast.Symbol) string {
	if !s.Is(ast.LinkOnce) {
		return ""
	}
	if s.Attributes().Alias != 0 && !s.Attributes().Indirect {
		return l.groupOf(l.unit.Symbol(s.Attributes().Alias))
	}
	return cmp.Or(s.Attributes().Group, l.linkName(s))
}

// mergeableCharSize is 1 for a narrow string whose only zero is its last byte.
func mergeableCharSize(data *ast.Data, charSize int64) uint8 {
	length := bytes.IndexByte(data.Bytes, 0)
	if length < 0 {
		length = len(data.Bytes)
	}
	if charSize == 1 && int64(length) == data.Size-1 {
		return 1
	}
	return 0
}

func (l *unitState) relocations(relocs []ast.Reloc) []ir.Reloc {
	out := make([]ir.Reloc, len(relocs))
	for i, r := range relocs {
		out[i] = ir.Reloc{Offset: uint64(r.Offset), Addend: r.Addend, Size: 8}
		if r.Label == 0 {
			out[i].Target = l.symbol(r.Symbol)
			continue
		}
		out[i].Target, out[i].Size = l.labelSymbol(r.Symbol, r.Label), r.Size
		if r.Minus != 0 {
			out[i].Minus, out[i].Difference = l.labelSymbol(r.Symbol, r.Minus), true
		}
	}
	return out
}

// callbackEntry is the pointer that has a constructor or destructor called.
func (l *unitState) callbackEntry(section string, priority uint16, s *ast.Symbol, function ir.SymbolID) ir.Symbol {
	if priority != ast.DefaultPriority {
		section = fmt.Sprintf("%s.%05d", section, priority)
	}
	return ir.Symbol{
		Definition: ir.Data, Kind: object.Variable, Keep: true, Section: section, Align: 8, Size: 8,
		Relocs: []ir.Reloc{{Target: function, Size: 8}}, Group: l.groupOf(s),
	}
}
