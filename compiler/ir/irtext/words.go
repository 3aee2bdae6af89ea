// Package irtext prints the IR for people, and parses that text for tests.
//
//	symbol @limit data global readonly align=4 size=4 bytes="\x10"
//
//	func @twice inline {
//	  slot s0 size=4 align=4
//	b0:
//	  v1 = param.i32 r0
//	  store u8 volatile &s0+4, v1
//	  v2 = call @other (r0:v1, f0:1.5d)
//	  v3 = result.i32 v2 r0
//	  v4 = compare.i32 slt v3, 10
//	  branch v4, b1, b2
//	  ...
//	}
//
// Leaves are written where they are used: 7 is an i32, 7L an i64, 1.5f an f32,
// 1.5d an f64, &s0 a slot's address, @name a symbol's (@.3 is the anonymous
// symbol 3, and @name:far has that reach), and undefined.i32 any bits. Values
// are numbered in layout order, so the text does not depend on their indexes.
// Locations are r (integer register), f, st, sret, stack, bytes, asm and b (a
// phi's predecessor), then the index and, if not zero, /size/log2-alignment.
// A line such as "clause c2 catch @type next=c1" gives an exception clause.
// A # starts a comment. Source positions and variables are not part of the text.
package irtext

import "gob/compiler/ir"

// The spellings of each enumeration, by value. An empty one is left out.
var (
	locationWords   = []string{"r", "f", "st", "sret", "stack", "bytes", "asm", "b"}
	widthWords      = []string{"", "s8", "u8", "s16", "u16", "s32", "u32"}
	orderWords      = []string{"relaxed", "consume", "acquire", "release", "acqrel", "sequential"}
	expectWords     = []string{"", "likely", "unlikely"}
	reachWords      = []string{"", "far", "localexec", "initialexec", "generaldynamic", "imported"}
	inliningWords   = []string{"", "inline", "alwaysinline", "noinline"}
	roleWords       = []string{"input", "output", "inout", "tied", "memory", "immediate"}
	definitionWords = []string{"absent", "external", "code", "block", "data", "common", "alias"}
	bindingWords    = []string{"", "global", "weak", "unique"}
	visibilityWords = []string{"", "internal", "hidden", "protected", "exported", "imported"}
	callFlagWords   = []string{"variadic", "noreturn", "returnstwice", "readsonly", "readsnothing", "foreign",
		"warned", "forbidden", "size0", "size1", "size2", "size3", "size4", "size5"} // by bit
	unwindingWords   = []string{"", "nothrow", "terminates", "resumes"}
	personalityWords = []string{"", "cpersonality", "cxxpersonality"}
	clauseWords      = []string{"cleanup", "catch", "filter", "catchall", "terminate"}
	laneWords        = []string{"x8", "x16", "x32", "x64", "xf32", "xf64"}
	laneOpWords      = namesOfLaneOps()
	conditionWords   = []string{
		"eq", "ne", "slt", "sge", "sgt", "sle", "ult", "uge", "ugt", "ule",
		"feq", "fne", "flt", "fnlt", "fgt", "fngt", "fle", "fnle", "fge", "fnge", "unordered", "ordered",
	}
)

// auxForm is the way that an operation spells its Aux.
type auxForm uint8

const (
	numberAux auxForm = iota
	locationAux
	wrapAux
	accessAux
	atomicAux
	conditionAux
	expectAux
	callAux
	clauseAux
	laneAux
)

func auxFormOf(op ir.Op) auxForm {
	switch op {
	case ir.Param, ir.Result:
		return locationAux
	case ir.Add, ir.Sub, ir.Mul, ir.Neg, ir.Shl:
		return wrapAux
	case ir.Extend, ir.Load, ir.Store, ir.Copy, ir.Zero:
		return accessAux
	case ir.AtomicLoad, ir.AtomicStore, ir.AtomicSwap, ir.AtomicAdd, ir.CompareSwap, ir.Fence:
		return atomicAux
	case ir.Compare:
		return conditionAux
	case ir.Branch:
		return expectAux
	case ir.LaneBinary, ir.LaneUnary, ir.LaneTernary:
		return laneAux
	case ir.Call:
		return callAux
	case ir.Invoke, ir.Catch:
		return clauseAux
	}
	return numberAux
}

func namesOfLaneOps() (names []string) {
	for op := range ir.LaneOpCount {
		names = append(names, op.String())
	}
	return names
}
