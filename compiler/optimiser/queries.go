package optimiser

import (
	"strings"

	"gob/compiler/ir"
)

// IsConstant and ObjectSize are answered as soon as there is a good answer. Until
// the function is finished, inlining it may yet bring one.

func isQuery(op ir.Op) bool { return op == ir.IsConstant || op == ir.ObjectSize }

// answer gives the value of a query, or none if it is not known yet.
func (s *simplifier) answer(query *ir.Inst) value {
	if query.Op == ir.ObjectSize {
		const deepest = 3
		return s.bytesAfter(query.A, query.Aux, deepest)
	}
	if s.op(query.A) == ir.Const {
		return s.constant(ir.I32, 1)
	}
	return none
}

// hasQueries reports whether any query is still open.
func (g *graph) hasQueries() bool {
	for i := range g.nodes {
		if isQuery(g.nodes[i].Op) {
			return true
		}
	}
	return false
}

// giveUp answers the open queries of one kind with "unknown".
func (g *graph) giveUp(op ir.Op) (changed bool) {
	g.analyse()
	for _, b := range g.order {
		for v := g.first(b); v != none; v = g.next(v) {
			if g.op(v) != op {
				continue
			}
			g.answerUnknown(v)
			changed = true
		}
	}
	return changed
}

func (g *graph) answerUnknown(query value) {
	var unknown int64
	if g.op(query) == ir.ObjectSize && g.at(query).Aux&ir.AtLeast == 0 {
		unknown = -1
	}
	g.replace(query, g.constant(g.typeOf(query), unknown))
}

// bytesAfter bounds the bytes from address to the end of its object, or gives none.
func (s *simplifier) bytesAfter(address value, mode ir.Aux, depth int) value {
	base, offset := s.splitOffset(s.resolve(address))
	base = s.resolve(base)
	if size := s.sizeOfObject(base, mode); size != none {
		return s.remainder(size, s.constant(ir.I64, offset), mode)
	}
	if s.op(base) == ir.Phi && offset == 0 && depth > 0 {
		return s.bytesAfterAny(base, mode&^ir.Dynamic, depth-1)
	}
	if s.op(base) != ir.Add {
		return none
	}
	// At a variable offset, it is known only which object that is.
	terms := s.inst(base)
	for _, start := range [...]value{terms.A, terms.B} {
		size := s.sizeOfObject(start, mode)
		switch {
		case size == none:
		case mode&ir.Dynamic != 0:
			return s.remainder(size, s.binary(ir.Sub, s.resolve(address), start), mode)
		case mode&ir.AtLeast == 0 && s.op(size) == ir.Const:
			return size
		}
	}
	return none
}

// bytesAfterAny gives the loosest of the constant bounds of a phi's inputs.
func (s *simplifier) bytesAfterAny(phi value, mode ir.Aux, depth int) value {
	const mostInputs = 8
	count, loosest := len(s.operands(phi)), none
	if count > mostInputs {
		return none
	}
	for i := range count {
		bound := s.bytesAfter(s.operands(phi)[i], mode, depth)
		if bound == none {
			return none
		}
		if loosest == none || uint64(s.at(bound).Bits()) > uint64(s.at(loosest).Bits()) == (mode&ir.AtLeast == 0) {
			loosest = bound
		}
	}
	return loosest
}

// remainder gives size less offset, or zero for an offset outside the object.
func (s *simplifier) remainder(size, offset value, mode ir.Aux) value {
	if total, ok := s.constantOf(size); ok && s.op(offset) == ir.Const {
		return s.constant(ir.I64, total-int64(min(uint64(s.at(offset).Bits()), uint64(total))))
	}
	if mode&ir.Dynamic == 0 {
		return none
	}
	inside := s.compare(ir.UnsignedLess, offset, size)
	return s.emit(ir.Inst{Op: ir.Select, Type: ir.I64, A: inside, B: s.binary(ir.Sub, size, offset), C: s.zero(ir.I64)})
}

// sizeOfObject gives the size of the variable or allocation that starts at v, or none.
func (s *simplifier) sizeOfObject(v value, mode ir.Aux) value {
	switch inst := s.inst(v); inst.Op {
	case ir.SlotAddr:
		return s.constant(ir.I64, int64(s.slots[inst.Slot()].Size))
	case ir.SymbolAddr:
		symbol := s.symbolAt(v)
		if symbol.Size != 0 && !symbol.Foreign {
			return s.constant(ir.I64, int64(symbol.Size))
		}
	case ir.Alloca:
		return inst.A
	case ir.Result:
		if s.op(inst.A) == ir.Call && inst.Location() == (ir.Location{}) {
			return s.sizeAllocatedBy(inst.A, mode)
		}
	}
	return none
}

func (s *simplifier) sizeAllocatedBy(call value, mode ir.Aux) value {
	if s.at(call).Aux&ir.Foreign != 0 { // its size would not have been known in this file
		return none
	}
	declared, callee := s.declaredSize(call, mode), s.callee(call)
	if declared != none || callee == nil || !callee.Library || s.options.NoBuiltin {
		return declared
	}
	switch callee.Name {
	case "malloc":
		if arguments, ok := s.integerArguments(call, 1); ok {
			return arguments[0]
		}
	case "calloc", "realloc", "aligned_alloc":
		arguments, ok := s.integerArguments(call, 2)
		if !ok || s.typeOf(arguments[1]) != ir.I64 {
			return none
		}
		if callee.Name != "calloc" {
			return arguments[1]
		}
		// Behind a phi, where the mode is never Dynamic, variables may be out of reach.
		if mode&ir.Dynamic != 0 || s.op(arguments[0]) == ir.Const && s.op(arguments[1]) == ir.Const {
			return s.binary(ir.Mul, arguments[0], arguments[1])
		}
	}
	return none
}

// dropCheck turns a call such as __memcpy_chk(to, from, length, room) into the
// plain function's, if the room is unknown or is certainly enough.
func (s *simplifier) dropCheck(call value, name string) {
	name, checks := strings.CutSuffix(name, "_chk")
	if !checks {
		return
	}
	plain := Memset
	for plain < LibraryFunctionCount && "__"+plain.String() != name {
		plain++
	}
	count := 4
	if plain >= Strcpy {
		count = 3
	}
	arguments, ok := s.integerArguments(call, count)
	if plain == LibraryFunctionCount || !ok {
		return
	}
	room, known := s.constantOf(s.operands(call)[count])
	if !known || room != -1 && !s.staysWithin(plain, arguments, room) {
		return
	}
	if ref, ok := s.world.Library(plain); ok {
		callee := s.addressOf(ref)
		s.operands(call)[0] = callee
		s.at(call).C--
	}
}

// staysWithin reports whether a call of f writes no more than room bytes.
func (s *simplifier) staysWithin(f LibraryFunction, arguments [3]value, room int64) bool {
	switch f {
	case Strcat, Strncat:
		return false
	case Strcpy, Stpcpy:
		length, known := s.constantOf(s.constantLength(arguments[1]))
		return known && length < room
	}
	length := s.facts.bounds(s.graph, arguments[2])
	return length.low >= 0 && length.high <= room
}
