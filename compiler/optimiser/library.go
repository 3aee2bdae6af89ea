package optimiser

import (
	"cmp"
	"math"
	"slices"

	"gob/compiler/ir"
)

// Calls of the C library's functions, where enough is known
// of the arguments to do without the call.

func (s *simplifier) visitCall(call value) {
	if callee := s.callee(call); callee != nil && callee.Library && !s.options.NoBuiltin {
		if s.dropCheck(call, callee.Name); s.expandCall(call, s.callee(call).Name) {
			return
		}
	}
	s.visitOther(call)
}

// emitCall calls a function with a few arguments, all in registers.
func (g *graph) emitCall(callee ir.Ref, arguments ...value) {
	address, count := g.addressOf(callee), 1+len(arguments)
	call := g.emit(ir.Inst{Op: ir.Call, B: g.newList(count), C: value(count)})
	operands, locations := g.staleOperands(call), g.locationsOf(call)
	operands[0] = address
	integer, float := ir.Location{Kind: ir.IntRegister}, ir.Location{Kind: ir.FloatRegister}
	for i, argument := range arguments {
		next := &float
		if g.typeOf(argument).IsInt() {
			next = &integer
		}
		operands[1+i], locations[1+i] = argument, *next
		next.Index++
	}
}

// readsNothing reports whether a call reads no memory, not even to pass its arguments.
func (g *graph) readsNothing(call value) bool {
	return g.at(call).Aux&ir.ReadsNothing != 0 && !slices.ContainsFunc(g.locationsOf(call), func(at ir.Location) bool { return at.Kind == ir.StackBytes })
}

// integerArguments gives the arguments of a call that passes count of them, all in integer registers.
func (g *graph) integerArguments(call value, count int) (arguments [3]value, ok bool) {
	for i, at := range g.locationsOf(call)[1:] {
		if at != (ir.Location{Kind: ir.IntRegister, Index: uint32(i)}) {
			return arguments, false
		}
	}
	operands := g.operands(call)[1:]
	copy(arguments[:], operands)
	return arguments, len(operands) == count && g.typeOf(operands[0]) == ir.I64
}

// resultOf gives the one Result of a call, which may be none, if it is an integer of type t.
func (g *graph) resultOf(call value, t ir.Type) (result value, ok bool) {
	if result = g.next(call); g.op(result) != ir.Result {
		return none, true
	}
	return result, g.typeOf(result) == t && g.at(result).Location() == ir.Location{} && g.op(g.next(result)) != ir.Result
}

func (s *simplifier) expandCall(call value, name string) bool {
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
	arguments, ok := s.integerArguments(call, count)
	result, resultOK := s.resultOf(call, t)
	size, sizeKnown := s.constantOf(arguments[2])
	if !ok || !resultOK || count == 3 && (!sizeKnown || uint64(size) > ir.MaxInlineCopy || name != "memset" && s.typeOf(arguments[1]) != ir.I64) {
		return false
	}
	var answer value
	switch name {
	case "memcpy":
		s.visitBulk(s.insert(ir.Inst{Op: ir.Copy, A: arguments[0], B: arguments[1], C: value(size)}, call))
		answer = arguments[0]
	case "memmove":
		answer = s.expandMove(arguments[0], arguments[1], uint32(size))
	case "memset":
		answer = s.expandSet(arguments[0], arguments[1], uint32(size))
	case "memcmp":
		answer = s.compareConstants(arguments[0], arguments[1], size, false)
		if answer == none {
			answer = s.expandCompare(arguments[0], arguments[1], uint32(size))
		}
	case "strcmp":
		answer = s.compareConstants(arguments[0], arguments[1], math.MaxInt64, true)
	case "strncmp":
		answer = s.compareConstants(arguments[0], arguments[1], size, true)
	case "strlen":
		answer = s.constantLength(arguments[0])
	}
	if answer == none {
		return false
	}
	if result != none {
		s.replace(result, answer)
	}
	s.remove(call)
	return true
}

// chunkSize gives the widest integer access that fits in size bytes.
func chunkSize(size uint32) uint32 {
	chunk := uint32(8)
	for chunk > size {
		chunk /= 2
	}
	return chunk
}

func (s *simplifier) loadChunk(address value, offset, size uint32) value {
	t := intOfSize(size)
	return s.load(t, unsignedWidth(size, t), address, int32(offset))
}

func (s *simplifier) storeChunk(address value, offset, size uint32, contents value) {
	width := unsignedWidth(size, s.typeOf(contents))
	s.visitStore(s.insert(ir.Inst{Op: ir.Store, Aux: ir.Aux(width), A: address, B: contents, C: value(offset)}, s.cursor))
}

// expandMove reads everything before it writes anything. The two chunks may overlap.
func (s *simplifier) expandMove(to, from value, size uint32) value {
	if size > 16 {
		return none
	}
	if chunk := chunkSize(size); size > 0 {
		head, tail := s.loadChunk(from, 0, chunk), s.loadChunk(from, size-chunk, chunk)
		if s.storeChunk(to, 0, chunk, head); size > chunk {
			s.storeChunk(to, size-chunk, chunk, tail)
		}
	}
	return to
}

func (s *simplifier) expandSet(to, fill value, size uint32) value {
	if s.isConstant(fill, 0) {
		s.visitBulk(s.insert(ir.Inst{Op: ir.Zero, A: to, C: value(size)}, s.cursor))
		return to
	}
	if size > 48 {
		return none
	}
	pattern := s.immediate(ir.Mul, s.extend(ir.I64, ir.Unsigned8, fill), 0x0101010101010101)
	for offset, chunk := uint32(0), chunkSize(size); offset < size; offset += chunk {
		s.storeChunk(to, min(offset, size-chunk), chunk, pattern)
	}
	return to
}

// expandCompare handles the sizes that one load covers. Swapping the bytes puts the first on top.
func (s *simplifier) expandCompare(a, b value, size uint32) value {
	if size == 0 {
		return s.zero(ir.I32)
	}
	if size != chunkSize(size) {
		return none
	}
	a, b = s.loadChunk(a, 0, size), s.loadChunk(b, 0, size)
	if size == 1 {
		return s.binary(ir.Sub, a, b)
	}
	a, b = s.unary(ir.ByteSwap, s.typeOf(a), a), s.unary(ir.ByteSwap, s.typeOf(b), b)
	return s.binary(ir.Sub, s.compare(ir.UnsignedGreater, a, b), s.compare(ir.UnsignedLess, a, b))
}

// longestConstant bounds how far into read-only data a call is followed.
const longestConstant = 256

// constantByte reads from read-only data.
func (s *simplifier) constantByte(address value, index int64) (b int64, ok bool) {
	base, offset := s.splitOffset(address)
	symbol := s.symbolAt(base)
	if symbol == nil || !symbol.ReadOnly || index > longestConstant {
		return 0, false
	}
	contents, ok := s.world.Contents(symbol.ID, offset+index, 1)
	return contents.Bits, ok
}

func (s *simplifier) constantLength(text value) value {
	for length := int64(0); ; length++ {
		b, ok := s.constantByte(text, length)
		if !ok {
			return none
		}
		if b == 0 {
			return s.constant(ir.I64, length)
		}
	}
}

// compareConstants compares up to size bytes of read-only data, as strings or not, or gives none.
func (s *simplifier) compareConstants(first, second value, size int64, asStrings bool) value {
	for index := range size {
		a, ok := s.constantByte(first, index)
		if !ok {
			return none
		}
		b, ok := s.constantByte(second, index)
		if !ok {
			return none
		}
		if a != b || a == 0 && asStrings {
			return s.constant(ir.I32, int64(cmp.Compare(a, b)))
		}
	}
	return s.zero(ir.I32)
}
