package initializer

import (
	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/sema"
	"gob/compiler/source"
)

// FillLocal returns the statement by which -ftrivial-auto-var-init sets a local that has no initialiser.
func (rd *Reader) FillLocal(id ast.LocalID, pos source.Pos) ast.NodeID {
	t, uses := rd.tree.Func.Locals[id].Type, rd.tree.Locals[id]
	kind := rd.types.Kind(t)
	switch {
	case !rd.env.Options.PatternLocals, kind == ctype.KindBool:
		return rd.ZeroLocal(id, pos)
	case (kind.IsInteger() || kind == ctype.KindPointer) && rd.types.Size(t) <= 8:
		const word = sema.PatternByte*0x0101010101010101 - 1<<64
		value := rd.tree.Wrapped(constant.Int(word), t.Unqualified(), pos)
		return rd.tree.Init(id, []ast.InitItem{{Value: value}}, pos)
	case uses.Register: // it has no address
		return rd.ZeroLocal(id, pos)
	}
	local := rd.tree.Local(id, pos)
	start := rd.tree.Add(ast.Addr, ctype.VoidPointer, pos, local, 0)
	rd.tree.Func.Locals[id].AddressTaken = true
	rd.tree.Locals[id] = uses // this is no use of the program's
	pattern := rd.tree.Wrapped(constant.Int(sema.PatternByte), ctype.Int, pos)
	return rd.builtins.CallLibrary("memset", pos, start, pattern, rd.tree.SizeOf(t, pos))
}
