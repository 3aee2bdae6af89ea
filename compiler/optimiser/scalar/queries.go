package scalar

import (
	"strings"

	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// IsConstant and ObjectSize are answered as soon as there is a good answer. Until
// the function is finished, inlining it may yet bring one.

// answer gives the value of a query, or none if it is not known yet.
func (s *simplifier) answer(query *ir.Inst) ir.Value {
	if query.Op == ir.ObjectSize {
		const deepest = 3
		return s.bytesAfter(query.A, query.Aux, deepest)
	}
	if s.Op(query.A) == ir.Const {
		return s.Constant(ir.I32, 1)
	}
	return ir.None
}

// HasQueries reports whether any query is still open.
func HasQueries(g *ssa.Graph) bool {
	for i := range g.Nodes {
		if ssa.IsQuery(g.Nodes[i].Op) {
			return true
		}
	}
	return false
}

// AbandonQueries answers the open queries of one kind with "unknown".
func AbandonQueries(g *ssa.Graph, op ir.Op) (changed bool) {
	g.FindDominators()
	for _, b := range g.Order {
		for v := g.First(b); v != ir.None; v = g.Next(v) {
			if g.Op(v) != op {
				continue
			}
			ssa.AnswerUnknown(g, v)
			changed = true
		}
	}
	return changed
}

// bytesAfter bounds the bytes from address to the end of its object, or gives none.
func (s *simplifier) bytesAfter(address ir.Value, mode ir.Aux, depth int) ir.Value {
	base, offset := s.SplitOffset(s.Resolve(address))
	base = s.Resolve(base)
	size := s.sizeOfObject(base, mode)
	if size != ir.None {
		return s.remainder(size, s.Constant(ir.I64, offset), mode)
	}
	if s.Op(base) == ir.Phi && offset == 0 && depth > 0 {
		return s.bytesAfterAny(base, mode&^ir.Dynamic, depth-1)
	}
	if s.Op(base) != ir.Add {
		return ir.None
	}
	// At a variable offset, it is known only which object that is.
	terms := s.Inst(base)
	for _, start := range [...]ir.Value{terms.A, terms.B} {
		size := s.sizeOfObject(start, mode)
		switch {
		case size == ir.None:
		case mode&ir.Dynamic != 0:
			return s.remainder(size, s.Binary(ir.Sub, s.Resolve(address), start), mode)
		case mode&ir.AtLeast == 0 && s.Op(size) == ir.Const:
			return size
		}
	}
	return ir.None
}

// bytesAfterAny gives the loosest of the constant bounds of a phi's inputs.
func (s *simplifier) bytesAfterAny(phi ir.Value, mode ir.Aux, depth int) ir.Value {
	const mostInputs = 8
	count, loosest := len(s.Operands(phi)), ir.None
	if count > mostInputs {
		return ir.None
	}
	for i := range count {
		bound := s.bytesAfter(s.Operands(phi)[i], mode, depth)
		if bound == ir.None {
			return ir.None
		}
		if loosest == ir.None || uint64(s.At(bound).Bits()) > uint64(s.At(loosest).Bits()) == (mode&ir.AtLeast == 0) {
			loosest = bound
		}
	}
	return loosest
}

// remainder gives size less offset, or zero for an offset outside the object.
func (s *simplifier) remainder(size, offset ir.Value, mode ir.Aux) ir.Value {
	total, ok := s.ConstantOf(size)
	if ok && s.Op(offset) == ir.Const {
		return s.Constant(ir.I64, total-int64(min(uint64(s.At(offset).Bits()), uint64(total))))
	}
	if mode&ir.Dynamic == 0 {
		return ir.None
	}
	inside := s.Compare(ir.UnsignedLess, offset, size)
	return s.Emit(ir.Inst{
		Op: ir.Select, Type: ir.I64, A: inside, B: s.Binary(ir.Sub, size, offset), C: s.Zero(ir.I64),
	})
}

// sizeOfObject gives the size of the variable or allocation that starts at v, or none.
func (s *simplifier) sizeOfObject(v ir.Value, mode ir.Aux) ir.Value {
	inst := s.Inst(v)
	switch inst.Op {
	case ir.SlotAddr:
		return s.Constant(ir.I64, int64(s.Slots[inst.Slot()].Size))
	case ir.SymbolAddr:
		symbol := s.SymbolAt(v)
		if symbol.Size != 0 && !symbol.Foreign {
			return s.Constant(ir.I64, int64(symbol.Size))
		}
	case ir.Alloca:
		return inst.A
	case ir.Result:
		if s.Op(inst.A) == ir.Call && inst.Location() == (ir.Location{}) {
			return s.sizeAllocatedBy(inst.A, mode)
		}
	}
	return ir.None
}

func (s *simplifier) sizeAllocatedBy(call ir.Value, mode ir.Aux) ir.Value {
	if s.At(call).Aux&ir.Foreign != 0 { // its size would not have been known in this file
		return ir.None
	}
	declared := s.declaredSize(call, mode)
	callee := s.Callee(call)
	if declared != ir.None || callee == nil || !callee.Library || s.Options.NoBuiltin {
		return declared
	}
	switch callee.Name {
	case "malloc":
		arguments, ok := integerArguments(s.Graph, call, 1)
		if ok {
			return arguments[0]
		}
	case "calloc", "realloc", "aligned_alloc":
		arguments, ok := integerArguments(s.Graph, call, 2)
		if !ok || s.TypeOf(arguments[1]) != ir.I64 {
			return ir.None
		}
		if callee.Name != "calloc" {
			return arguments[1]
		}
		// Behind a phi, where the mode is never Dynamic, variables may be out of reach.
		if mode&ir.Dynamic != 0 || s.Op(arguments[0]) == ir.Const && s.Op(arguments[1]) == ir.Const {
			return s.Binary(ir.Mul, arguments[0], arguments[1])
		}
	}
	return ir.None
}

// dropCheck turns a call such as __memcpy_chk(to, from, length, room) into the
// plain function's, if the room is unknown or is certainly enough.
func (s *simplifier) dropCheck(call ir.Value, name string) {
	name, checks := strings.CutSuffix(name, "_chk")
	if !checks {
		return
	}
	plain := ssa.Memset
	for plain < ssa.LibraryFunctionCount && "__"+plain.String() != name {
		plain++
	}
	count := 4
	if plain >= ssa.Strcpy {
		count = 3
	}
	arguments, ok := integerArguments(s.Graph, call, count)
	if plain == ssa.LibraryFunctionCount || !ok {
		return
	}
	room, known := s.ConstantOf(s.Operands(call)[count])
	if !known || room != -1 && !s.staysWithin(plain, arguments, room) {
		return
	}
	ref, ok := s.World.Library(plain)
	if ok {
		callee := s.AddressOf(ref)
		s.Operands(call)[0] = callee
		s.At(call).C--
	}
}

// staysWithin reports whether a call of f writes no more than room bytes.
func (s *simplifier) staysWithin(f ssa.LibraryFunction, arguments [3]ir.Value, room int64) bool {
	switch f {
	case ssa.Strcat, ssa.Strncat:
		return false
	case ssa.Strcpy, ssa.Stpcpy:
		length, known := s.ConstantOf(s.constantLength(arguments[1]))
		return known && length < room
	}
	length := s.facts.Bounds(s.Graph, arguments[2])
	return length.Low >= 0 && length.High <= room
}
