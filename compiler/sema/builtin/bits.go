package builtin

import (
	"math/bits"
	"strconv"
	"strings"

	"gob/compiler/ast"
	"gob/compiler/constant"
	"gob/compiler/ctype"
	"gob/compiler/source"
)

func (ex *Expander) byteSwap(c *Use) ast.NodeID {
	width, _ := strconv.Atoi(strings.TrimPrefix(c.stem, "bswap"))
	t := ex.types.IntegerOfSize(int64(width/8), false)
	return ex.swapBytes(ex.argument(c, 0, t), t, c.Pos)
}

func (ex *Expander) swapBytes(n ast.NodeID, t ctype.Type, pos source.Pos) ast.NodeID {
	size := ex.types.Size(t)
	switch {
	case size == 16:
		var before ast.NodeID
		n = ex.tree.Once(&before, n)
		shift := func(op ast.Op, n ast.NodeID) ast.NodeID {
			return ex.check.Binary(op, n, ex.tree.Integer(64, ctype.Int, pos), pos)
		}
		half := func(n ast.NodeID) ast.NodeID {
			word := ex.types.IntegerOfSize(8, false)
			return ex.tree.Convert(ex.swapBytes(ex.tree.Convert(n, word), word, pos), t)
		}
		return ex.tree.After(before, ex.check.Binary(ast.Or, shift(ast.Shl, half(n)), half(shift(ast.Shr, n)), pos))
	case ex.tree.IsConstant(n):
		return ex.tree.Constant(constant.Uint(bits.ReverseBytes64(ex.tree.Bits(n).Low)>>(64-8*size)), t, pos)
	}
	return ex.tree.Builtin(ast.ByteSwap, t, pos, n)
}

// countBits expands clz and its kin in terms of three counts. ffs is one more than the trailing zeros, and clrsb
// counts the leading zeros of the magnitude with a 1 shifted in, so that zero needs no case of its own.
func (ex *Expander) countBits(c *Use) ast.NodeID {
	t, pos := ex.types.Unsigned(c.typ), c.Pos
	width := ex.types.Width(t)
	count := func(id ast.BuiltinID, n ast.NodeID) ast.NodeID {
		if !ex.tree.IsConstant(n) {
			return ex.tree.Builtin(id, ctype.Int, pos, n)
		}
		v := ex.tree.Bits(n).Low
		counts := [...]int{width - bits.Len64(v), min(bits.TrailingZeros64(v), width), bits.OnesCount64(v)}
		return ex.tree.Integer(int64(counts[id-ast.LeadingZeros]), ctype.Int, pos)
	}
	with := func(n ast.NodeID, op ast.Op, v int) ast.NodeID {
		return ex.check.Binary(op, n, ex.tree.Integer(int64(v), ctype.Int, pos), pos)
	}
	switch c.stem {
	case "clz":
		return count(ast.LeadingZeros, ex.argument(c, 0, t))
	case "ctz":
		return count(ast.TrailingZeros, ex.argument(c, 0, t))
	case "popcount":
		return count(ast.PopCount, ex.argument(c, 0, t))
	case "parity":
		return with(count(ast.PopCount, ex.argument(c, 0, t)), ast.And, 1)
	}
	var before ast.NodeID
	n := ex.tree.Once(&before, ex.argument(c, 0, c.typ))
	if c.stem == "ffs" {
		return ex.tree.After(before, ex.check.Choose(n,
			with(count(ast.TrailingZeros, ex.tree.Convert(n, t)), ast.Add, 1), ex.tree.Boolean(false, pos), pos))
	}
	magnitude := ex.tree.Convert(ex.check.Binary(ast.Xor, n, with(n, ast.Shr, width-1), pos), t)
	return ex.tree.After(before, count(ast.LeadingZeros, with(with(magnitude, ast.Shl, 1), ast.Or, 1)))
}
