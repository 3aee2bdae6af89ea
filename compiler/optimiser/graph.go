package optimiser

import (
	"slices"
	"unsafe"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

type (
	value   = ir.Value
	blockID = ir.BlockID
)

const none = ir.None

// Operations that exist only in the graph.
const (
	forwarded   = ir.OpCount + iota // has been replaced by A
	getVariable                     // reads variable B, until buildSSA
	setVariable                     // writes A to variable B, likewise
	opCount
)

// node is an instruction in its block's list. Its fields are as in package ir,
// except that a Call's address is the first entry of its list, a Phi's list
// follows its block's preds and has room for A entries, and a terminator's
// targets are its block's succs. Leaves are in no list, are unique, and count
// as part of the entry block.
type node struct {
	ir.Inst
	next, prev value
	block      blockID
	where      ir.PositionID
}

// graph is a function in editable form. There are no use lists: a replaced
// value forwards to its replacement, and operands follows that lazily.
type graph struct {
	options    Options
	world      World
	attributes ir.Attributes

	nodes     []node
	blocks    []block
	lists     []value
	locations []ir.Location // beside lists
	leaves    valueTable
	arity     [opCount]uint8

	slots    []slot
	symbols  []symbol // by ir.RefID
	refOf    map[ir.SymbolID]ir.RefID
	switches []ir.SwitchTable // targets are indexes into succs
	cases    []ir.Case
	wides    [][32]byte
	asms     []ir.InlineAsm
	debug    ir.Debug
	anchors  []ir.SymbolID

	// cursor is the instruction that emit inserts before. While refine is
	// set, emit leaves the job to it.
	cursor value
	refine interface{ simplified(ir.Inst) value }

	uses  []uint32 // by value, as of the last removeDeadCode
	stack []value
	loader
	dominance
	loopForest
	ssaBuilder
	duplicator
}

type slot struct {
	ir.Slot
	escapes bool // as of the last findEscapes
	used    bool // as of the last markSlots
}

type symbol struct {
	ir.Ref
	Traits
	escapes bool // as for a slot, though only one that is Unseen can be known not to
}

// hasList is the arity of an operation whose operands are in graph.lists.
const hasList = 4

func (g *graph) learnArities() {
	for op := range ir.OpCount {
		switch fields := op.Fields(); {
		case fields&ir.FieldList != 0:
			g.arity[op] = hasList
		case fields&ir.FieldC != 0:
			g.arity[op] = 3
		case fields&ir.FieldB != 0:
			g.arity[op] = 2
		case fields&ir.FieldA != 0:
			g.arity[op] = 1
		}
	}
	g.arity[setVariable] = 1
}

func pop[T any](stack *[]T) T {
	last := len(*stack) - 1
	top := (*stack)[last]
	*stack = (*stack)[:last]
	return top
}

// at gives the node of v. The pointer is good until the next node is made.
func (g *graph) at(v value) *node { return &g.nodes[v] }

func (g *graph) op(v value) ir.Op { return g.nodes[v].Op }

func (g *graph) typeOf(v value) ir.Type { return g.nodes[v].Type }

func (g *graph) next(v value) value { return g.nodes[v].next }

// resolve gives what has taken the place of v.
func (g *graph) resolve(v value) value {
	if g.nodes[v].Op != forwarded {
		return v
	}
	return g.follow(v)
}

func (g *graph) follow(v value) value {
	end := v
	for g.nodes[end].Op == forwarded {
		end = g.nodes[end].A
	}
	for v != end {
		v, g.nodes[v].A = g.nodes[v].A, end
	}
	return end
}

// operands brings the operands of v up to date and gives them, for reading and
// writing until the next node is made. An Asm's may include none.
func (g *graph) operands(v value) []value {
	operands := g.staleOperands(v)
	for i, operand := range operands {
		if g.nodes[operand].Op == forwarded {
			operands[i] = g.follow(operand)
		}
	}
	return operands
}

// staleOperands is operands without bringing them up to date.
func (g *graph) staleOperands(v value) []value {
	n := &g.nodes[v]
	if arity := g.arity[n.Op]; arity != hasList {
		return (*[3]value)(unsafe.Pointer(&n.A))[:arity]
	}
	return g.lists[n.B : n.B+n.C]
}

// inst gives a copy of v whose operands are up to date, unless they are in a list.
func (g *graph) inst(v value) ir.Inst {
	if g.arity[g.nodes[v].Op] != hasList {
		g.operands(v)
	}
	return g.nodes[v].Inst
}

// locationsOf gives the places of the entries of v's list.
func (g *graph) locationsOf(v value) []ir.Location {
	n := &g.nodes[v]
	return g.locations[n.B : n.B+n.C]
}

func (g *graph) newList(length int) value {
	start := len(g.lists)
	g.lists, g.locations = reuse.Extended(g.lists, start+length), reuse.Extended(g.locations, start+length)
	return value(start)
}

func (g *graph) newNode(inst ir.Inst) value {
	g.nodes = append(g.nodes, node{Inst: inst})
	return value(len(g.nodes) - 1)
}

// link puts v, which is in no list, before the instruction before.
func (g *graph) link(v, before value) {
	n, after := &g.nodes[v], &g.nodes[before]
	n.prev, n.next, n.block = after.prev, before, after.block
	g.nodes[after.prev].next, after.prev = v, v
}

// unlink takes v out of its block. It keeps its next, so a walk can go on from it.
func (g *graph) unlink(v value) {
	n := &g.nodes[v]
	g.nodes[n.prev].next, g.nodes[n.next].prev = n.next, n.prev
}

func (g *graph) move(v, before value) {
	g.unlink(v)
	g.link(v, before)
}

func (g *graph) remove(v value) {
	g.unlink(v)
	g.nodes[v].Op = ir.Nop
}

// replace removes v and makes all its uses mean by.
func (g *graph) replace(v, by value) {
	g.unlink(v)
	g.nodes[v].Op, g.nodes[v].A = forwarded, by
}

// insert adds inst before an instruction, at that one's source position.
func (g *graph) insert(inst ir.Inst, before value) value {
	v := g.newNode(inst)
	g.nodes[v].where = g.nodes[before].where
	g.link(v, before)
	return v
}

// after gives the first place past v where an ordinary instruction may go.
func (g *graph) after(v value) value {
	for v = g.next(v); g.op(v) >= ir.Param && g.op(v) <= ir.Phi; {
		v = g.next(v)
	}
	return v
}

// emit gives the value of inst at the cursor.
func (g *graph) emit(inst ir.Inst) value {
	if g.refine != nil {
		return g.refine.simplified(inst)
	}
	return g.insert(inst, g.cursor)
}

func (g *graph) unary(op ir.Op, t ir.Type, a value) value {
	return g.emit(ir.Inst{Op: op, Type: t, A: a})
}

func (g *graph) binary(op ir.Op, a, b value) value {
	return g.emit(ir.Inst{Op: op, Type: g.typeOf(a), A: a, B: b})
}

// immediate emits an operation on a and a constant.
func (g *graph) immediate(op ir.Op, a value, k int64) value {
	return g.binary(op, a, g.constant(g.typeOf(a), k))
}

func (g *graph) extend(t ir.Type, w ir.Width, a value) value {
	return g.emit(ir.Inst{Op: ir.Extend, Type: t, Aux: ir.Aux(w), A: a})
}

func (g *graph) compare(c ir.Condition, a, b value) value {
	return g.emit(ir.Inst{Op: ir.Compare, Type: ir.I32, Aux: ir.Aux(c), A: a, B: b})
}

func (g *graph) leaf(inst ir.Inst) value {
	entry := g.leaves.find(g.nodes, inst)
	if *entry == none {
		*entry = g.newNode(inst)
	}
	return *entry
}

func (g *graph) constant(t ir.Type, bits int64) value { return g.leaf(ir.ConstInst(t, bits)) }

func (g *graph) undefined(t ir.Type) value { return g.leaf(ir.Inst{Op: ir.Undefined, Type: t}) }

func (g *graph) wideConstant(t ir.Type, bits [32]byte) value {
	const recent = 16 // older equal constants are merely not shared
	from := max(0, len(g.wides)-recent)
	index := from + slices.Index(g.wides[from:], bits)
	if index < from {
		index, g.wides = len(g.wides), append(g.wides, bits)
	}
	return g.leaf(ir.Inst{Op: ir.WideConst, Type: t, A: value(index)})
}

func (g *graph) zero(t ir.Type) value {
	if t >= ir.F80 {
		return g.wideConstant(t, [32]byte{})
	}
	return g.constant(t, 0)
}

// constantOf gives the bits of v, if it is a Const.
func (g *graph) constantOf(v value) (bits int64, ok bool) {
	n := &g.nodes[v]
	return n.Bits(), n.Op == ir.Const
}

func (g *graph) isConstant(v value, bits int64) bool {
	n := &g.nodes[v]
	return n.Op == ir.Const && n.Bits() == bits
}

// withConstant matches v against op(x, k).
func (g *graph) withConstant(v value, op ir.Op) (x value, k int64, ok bool) {
	n := &g.nodes[v]
	if n.Op != op {
		return none, 0, false
	}
	k, ok = g.constantOf(n.B)
	return n.A, k, ok
}

// refer gives the function's own name for a symbol.
func (g *graph) refer(ref ir.Ref) ir.RefID {
	id, ok := g.refOf[ref.ID]
	if !ok {
		id = ir.RefID(len(g.symbols))
		g.refOf[ref.ID] = id
		g.symbols = append(g.symbols, symbol{Ref: ref, Traits: g.world.Traits(ref.ID), escapes: true})
	}
	return id
}

func (g *graph) addressOf(ref ir.Ref) value {
	return g.leaf(ir.Inst{Op: ir.SymbolAddr, Type: ir.I64, A: value(g.refer(ref))})
}

// symbolAt gives the symbol whose address v is, or nil.
func (g *graph) symbolAt(v value) *symbol {
	if n := &g.nodes[v]; n.Op == ir.SymbolAddr {
		return &g.symbols[n.Ref()]
	}
	return nil
}

// callee gives the symbol that a Call names, or nil.
func (g *graph) callee(call value) *symbol { return g.symbolAt(g.resolve(g.lists[g.nodes[call].B])) }

// valueTable finds values by their instruction, ignoring NoSignedWrap.
type valueTable struct {
	entries []value
	spare   []value
	filled  int
}

func (t *valueTable) reset(expected int) {
	size := 64
	for size < 2*expected {
		size *= 2
	}
	t.entries, t.filled = reuse.Zeroed(t.entries, size), 0
}

// keyOf gives the form that inst shares with all its equals.
func keyOf(inst ir.Inst) ir.Inst {
	if mayPromiseNoWrap(inst.Op) {
		inst.Aux = 0
	}
	if inst.A > inst.B && isCommutative(inst.Op) {
		inst.A, inst.B = inst.B, inst.A
	}
	return inst
}

// find gives the entry for inst, which the caller fills if it is none.
func (t *valueTable) find(nodes []node, inst ir.Inst) *value {
	if 2*t.filled > len(t.entries) {
		old := t.entries
		t.entries, t.spare, t.filled = reuse.Zeroed(t.spare, 2*len(old)), old, 0
		for _, v := range old {
			if v != none {
				*t.find(nodes, nodes[v].Inst) = v
			}
		}
	}
	key := keyOf(inst)
	hash := (uint64(key.Op) | uint64(key.Type)<<8 | uint64(key.Aux)<<16 | uint64(key.A)<<32) * 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>32 + uint64(key.Bits())) * 0xd6e8feb86659fd93
	for i := hash >> 32; ; i++ {
		entry := &t.entries[i&uint64(len(t.entries)-1)]
		if *entry == none {
			t.filled++
			return entry
		}
		if other := &nodes[*entry].Inst; other.Op == key.Op && keyOf(*other) == key {
			return entry
		}
	}
}
