package lower

import (
	"encoding/binary"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/ir"
	"gob/linker/object"
)

// Where thread storage is emulated, a variable's symbol names an ordinary one that describes it: its size, its
// alignment, a word for the runtime, and the address of its first value. The names and the layout are gcc's.

func (l *unitState) isEmulated(s *ast.Symbol) bool {
	return l.target.Code.EmulatedTLS && s.Is(ast.ThreadLocal)
}

// linkName is the name of a declaration's symbol in the IR.
func (l *unitState) linkName(s *ast.Symbol) string {
	name := l.unit.LinkName(s)
	if name != "" && l.isEmulated(s) {
		return "__emutls_v." + name
	}
	return name
}

// emulatedAddress asks the runtime for this thread's copy of a variable. Within a thread the answer never changes.
func (l *objects) emulatedAddress(descriptor ir.Value) ir.Value {
	var site callSite
	l.beginCall(&site, ctype.VoidPointer)
	l.passArgument(&site, scalar(descriptor), ctype.VoidPointer)
	callee := l.refAddress(l.runtimeSymbol("__emutls_get_address"))
	return l.finishCall(&site, callee, (ir.ReadsOnly | ir.ReadsNothing).With(ir.NoThrow)).lo
}

// describeEmulated turns the definition of a thread's variable into its descriptor, and adds its first value.
func describeEmulated(unit *ir.Unit, id ir.SymbolID) {
	const size, templateAt = 32, 24
	variable := &unit.Symbols[id]
	template := ir.Symbol{
		Definition: ir.Data, Kind: object.Variable, ReadOnly: true, Rank: variable.Rank, Group: variable.Group,
		Size: variable.Size, Align: variable.Align, Bytes: variable.Bytes, Relocs: variable.Relocs,
	}
	words := binary.LittleEndian.AppendUint64(nil, variable.Size)
	variable.Bytes = binary.LittleEndian.AppendUint64(words, uint64(variable.Align))
	variable.Size, variable.Align, variable.Relocs, variable.Section = size, 8, nil, ""
	if len(template.Relocs) > 0 || slices.ContainsFunc(template.Bytes, func(b byte) bool { return b != 0 }) {
		variable.Relocs = []ir.Reloc{{Offset: templateAt, Target: ir.SymbolID(len(unit.Symbols)), Size: 8}}
		unit.Symbols = append(unit.Symbols, template)
	}
}
