package scalar

import (
	"cmp"
	"math"
	"strings"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// Calls of the C library's functions, where enough is known
// of the arguments to do without the call.

func (s *simplifier) visitCall(call ir.Value) {
	callee := s.Callee(call)
	if callee != nil && callee.Library && !s.Options.NoBuiltin {
		s.dropCheck(call, callee.Name)
		if s.expandCall(call, s.Callee(call).Name) {
			return
		}
	}
	s.visitOther(call)
}

// integerArguments gives the arguments of a call that passes count of them, all in integer registers.
func integerArguments(g *ssa.Graph, call ir.Value, count int) (arguments [3]ir.Value, ok bool) {
	for i, at := range g.LocationsOf(call)[1:] {
		if at != (ir.Location{Kind: ir.IntRegister, Index: uint32(i)}) {
			return arguments, false
		}
	}
	operands := g.Operands(call)[1:]
	copy(arguments[:], operands)
	return arguments, len(operands) == count && g.TypeOf(operands[0]) == ir.I64
}

// resultOf gives the one Result of a call, which may be none, if it is an integer of type t.
func resultOf(g *ssa.Graph, call ir.Value, t ir.Type) (result ir.Value, ok bool) {
	result = g.Next(call)
	if g.Op(result) != ir.Result {
		return ir.None, true
	}
	return result,
		g.TypeOf(result) == t && g.At(result).Location() == ir.Location{} && g.Op(g.Next(result)) != ir.Result
}

func (s *simplifier) expandCall(call ir.Value, name string) bool {
	count, t := 3, ir.I64
	switch name {
	case "memcpy", "memmove", "memset":
	case "memcmp":
		t = ir.I32
	case "strcmp":
		count, t = 2, ir.I32
	case "strncmp":
		t = ir.I32
	case "strlen":
		count = 1
	default:
		return s.expandMath(call, name)
	}
	arguments, ok := integerArguments(s.Graph, call, count)
	result, resultOK := resultOf(s.Graph, call, t)
	size, sizeKnown := s.ConstantOf(arguments[2])
	isShort := sizeKnown && uint64(size) <= ir.MaxInlineCopy
	hasSource := name == "memset" || s.TypeOf(arguments[1]) == ir.I64
	if !ok || !resultOK || count == 3 && (!isShort || !hasSource) {
		return false
	}
	if s.Options.StrictAlign && strings.HasPrefix(name, "mem") && size > 1 {
		return false
	}
	var answer ir.Value
	switch name {
	case "memcpy":
		s.visitBulk(s.Insert(ir.Inst{Op: ir.Copy, A: arguments[0], B: arguments[1], C: ir.Value(size)}, call))
		answer = arguments[0]
	case "memmove":
		answer = s.expandMove(arguments[0], arguments[1], uint32(size))
	case "memset":
		answer = s.expandSet(arguments[0], arguments[1], uint32(size))
	case "memcmp":
		answer = s.compareConstants(arguments[0], arguments[1], size, false)
		if answer == ir.None {
			answer = s.expandCompare(arguments[0], arguments[1], uint32(size))
		}
	case "strcmp":
		answer = s.compareConstants(arguments[0], arguments[1], math.MaxInt64, true)
	case "strncmp":
		answer = s.compareConstants(arguments[0], arguments[1], size, true)
	case "strlen":
		answer = s.constantLength(arguments[0])
	}
	if answer == ir.None {
		return false
	}
	if result != ir.None {
		s.Replace(result, answer)
	}
	s.Remove(call)
	return true
}

func (s *simplifier) loadChunk(address ir.Value, offset, size uint32) ir.Value {
	t := ssa.IntOfSize(size)
	return s.load(t, ssa.UnsignedWidth(size, t), address, int32(offset))
}

func (s *simplifier) storeChunk(address ir.Value, offset, size uint32, contents ir.Value) {
	width := ssa.UnsignedWidth(size, s.TypeOf(contents))
	s.visitStore(s.Insert(ir.Inst{
		Op: ir.Store, Aux: ir.Aux(width), A: address, B: contents, C: ir.Value(offset),
	}, s.Cursor))
}

// expandMove reads everything before it writes anything. The two chunks may overlap.
func (s *simplifier) expandMove(to, from ir.Value, size uint32) ir.Value {
	if size > 16 {
		return ir.None
	}
	chunk := ssa.ChunkSize(size)
	if size > 0 {
		head := s.loadChunk(from, 0, chunk)
		tail := s.loadChunk(from, size-chunk, chunk)
		s.storeChunk(to, 0, chunk, head)
		if size > chunk {
			s.storeChunk(to, size-chunk, chunk, tail)
		}
	}
	return to
}

func (s *simplifier) expandSet(to, fill ir.Value, size uint32) ir.Value {
	if s.IsConstant(fill, 0) {
		s.visitBulk(s.Insert(ir.Inst{Op: ir.Zero, A: to, C: ir.Value(size)}, s.Cursor))
		return to
	}
	if size > 48 {
		return ir.None
	}
	pattern := s.Immediate(ir.Mul, s.Extend(ir.I64, ir.Unsigned8, fill), 0x0101010101010101)
	for offset, chunk := uint32(0), ssa.ChunkSize(size); offset < size; offset += chunk {
		s.storeChunk(to, min(offset, size-chunk), chunk, pattern)
	}
	return to
}

// expandCompare handles the sizes that one load covers. Swapping the bytes puts the first on top.
func (s *simplifier) expandCompare(a, b ir.Value, size uint32) ir.Value {
	if size == 0 {
		return s.Zero(ir.I32)
	}
	if size != ssa.ChunkSize(size) {
		return ir.None
	}
	a, b = s.loadChunk(a, 0, size), s.loadChunk(b, 0, size)
	if size == 1 {
		return s.Binary(ir.Sub, a, b)
	}
	a = s.Unary(ir.ByteSwap, s.TypeOf(a), a)
	b = s.Unary(ir.ByteSwap, s.TypeOf(b), b)
	return s.Binary(ir.Sub, s.Compare(ir.UnsignedGreater, a, b), s.Compare(ir.UnsignedLess, a, b))
}

// longestConstant bounds how far into read-only data a call is followed.
const longestConstant = 256

// constantByte reads from read-only data.
func (s *simplifier) constantByte(address ir.Value, index int64) (b int64, ok bool) {
	base, offset := s.SplitOffset(address)
	symbol := s.SymbolAt(base)
	if symbol == nil || !symbol.ReadOnly || index > longestConstant {
		return 0, false
	}
	contents, ok := s.World.Contents(symbol.ID, offset+index, 1)
	return contents.Bits, ok
}

func (s *simplifier) constantLength(text ir.Value) ir.Value {
	for length := int64(0); ; length++ {
		b, ok := s.constantByte(text, length)
		if !ok {
			return ir.None
		}
		if b == 0 {
			return s.Constant(ir.I64, length)
		}
	}
}

// compareConstants compares up to size bytes of read-only data, as strings or not, or gives none.
func (s *simplifier) compareConstants(first, second ir.Value, size int64, asStrings bool) ir.Value {
	for index := range size {
		a, ok := s.constantByte(first, index)
		if !ok {
			return ir.None
		}
		b, ok := s.constantByte(second, index)
		if !ok {
			return ir.None
		}
		if a != b || a == 0 && asStrings {
			return s.Constant(ir.I32, int64(cmp.Compare(a, b)))
		}
	}
	return s.Zero(ir.I32)
}
