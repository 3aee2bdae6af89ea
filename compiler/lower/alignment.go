package lower

import (
	"gob/compiler/ast"
	"gob/compiler/ctype"
	"gob/compiler/target"
)

// The amd64 psABI (3.1.2) gives 16 bytes of alignment to an array variable of 16 bytes or more, and to every
// variable-length array. gcc gives more, and to records too; code with aligned vector loads has come to rely on that.

func (l *unitState) isAggregate(t ctype.Type) bool {
	return l.types.Kind(t).IsArray() || l.types.Kind(t).IsRecord()
}

// aggregateAlignment is what an object of type t gets beyond the needs of its type, up to most bytes.
func (l *unitState) aggregateAlignment(t ctype.Type, size int64, most uint32) uint32 {
	switch {
	case !l.isAggregate(t):
		return 1
	case l.target.Code.Aggregates == target.AlignToWord:
		return 8
	case size >= 32:
		return most
	case size >= 16:
		return 16
	}
	return 1
}

func (l *unitState) localAlignment(local *ast.LocalVar) uint32 {
	if l.types.Kind(local.Type) == ctype.KindVLA {
		return max(local.Align, 16)
	}
	return max(local.Align, l.aggregateAlignment(local.Type, l.types.Size(local.Type), 16))
}

func (l *unitState) dataAlignment(s *ast.Symbol) uint32 {
	align := max(s.Align, uint32(l.types.Align(s.Type)))
	inSection := s.Attributes().Section != ""
	switch {
	case s.Align != 0 || s.Kind != ast.Variable:
		return align
	case inSection && (l.target.Code.Aggregates != target.AlignBySize || !l.types.Kind(s.Type).IsArray()):
		return align // the program may walk its section, where gaps would show
	case inSection || s.Is(ast.ThreadLocal):
		return max(align, l.aggregateAlignment(s.Type, s.Data.Size, 16))
	case s.Data.Size >= 8 && l.isAggregate(s.Type):
		align = max(align, 8)
	}
	return max(align, l.aggregateAlignment(s.Type, s.Data.Size, 32))
}
