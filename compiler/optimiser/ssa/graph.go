// Package ssa holds one function in a form that passes can edit, with its dominator tree and loops.
//
// Load copies a function in and an Exporter copies it out. In between, values and blocks keep their numbers, and
// nothing is freed. Editing an edge clears DominatorsValid, which is also how a pass can tell that it has changed
// the flow of control; FindDominators and FindLoops cost nothing while their results are valid.
//
// There are no use lists. Replace leaves a forwarding node, which Operands, Inst and Resolve follow, so a field
// read straight from a Node may be stale. RemoveDeadCode brings all operands up to date and counts uses.
package ssa

import (
	"slices"
	"unsafe"

	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// Operations that exist only in the graph.
const (
	forwarded   = ir.OpCount + iota // has been replaced by A
	GetVariable                     // reads variable B, until BuildSSA
	SetVariable                     // writes A to variable B, likewise
	OpCount
)

// Node is an instruction in its block's list. Its fields are as in package ir,
// except that a Call's address is the first entry of its list, a Phi's list
// follows its block's preds and has room for A entries, and a terminator's
// targets are its block's succs. Leaves are in no list, are unique, and count
// as part of the entry block.
type Node struct {
	ir.Inst
	next, Prev ir.Value
	Block      ir.BlockID
	Where      ir.PositionID
}

// Graph is a function in editable form. There are no use lists: a replaced
// value forwards to its replacement, and operands follows that lazily.
type Graph struct {
	Options    Options
	World      World
	Attributes ir.Attributes

	Nodes     []Node
	Blocks    []Block
	Lists     []ir.Value
	Locations []ir.Location // beside lists
	leaves    ValueTable
	Arity     [OpCount]uint8

	Slots     []Slot
	Symbols   []Symbol // by ir.RefID
	refOf     map[ir.SymbolID]ir.RefID
	Switches  []ir.SwitchTable // targets are indexes into succs
	Cases     []ir.Case
	Wides     [][32]byte
	wideIndex map[[32]byte]int
	Asms      []ir.InlineAsm
	Debug     ir.Debug
	anchors   []ir.SymbolID
	Notes     Notes

	// Cursor is the instruction that emit inserts before. While refine is
	// set, emit leaves the job to it.
	Cursor     ir.Value
	Simplifier interface{ Simplified(ir.Inst) ir.Value }

	Uses  []uint32 // by value, as of the last RemoveDeadCode
	stack []ir.Value
	clauseTable
	loader
	dominance
	loopForest
	ssaBuilder
	duplicator
}

type Slot struct {
	ir.Slot
	Escapes bool // as of the last FindEscapes
	Used    bool // as of the last markSlots
	Gone    bool // nothing accesses it any more, nor ever will

	firstPart ir.PartID // one more than the first of the variables that it holds
}

// HasSlots reports whether any slot may still be in use.
func (g *Graph) HasSlots() bool {
	return slices.ContainsFunc(g.Slots, func(s Slot) bool { return !s.Gone })
}

// Symbol is one that the function refers to.
type Symbol struct {
	ir.Ref
	Traits
	Escapes bool // as for a slot, though only one that is Unseen can be known not to
}

// hasList is the arity of an operation whose operands are in Graph.Lists.
const hasList = 4

func learnArities(g *Graph) {
	for op := range ir.OpCount {
		fields := op.Fields()
		switch {
		case fields&ir.FieldList != 0:
			g.Arity[op] = hasList
		case fields&ir.FieldC != 0:
			g.Arity[op] = 3
		case fields&ir.FieldB != 0:
			g.Arity[op] = 2
		case fields&ir.FieldA != 0:
			g.Arity[op] = 1
		}
	}
	g.Arity[SetVariable] = 1
}

// At gives the node of v. The pointer is good until the next node is made.
func (g *Graph) At(v ir.Value) *Node { return &g.Nodes[v] }

func (g *Graph) Op(v ir.Value) ir.Op { return g.Nodes[v].Op }

func (g *Graph) TypeOf(v ir.Value) ir.Type { return g.Nodes[v].Type }

func (g *Graph) Next(v ir.Value) ir.Value { return g.Nodes[v].next }

// Resolve gives what has taken the place of v.
func (g *Graph) Resolve(v ir.Value) ir.Value {
	if g.Nodes[v].Op != forwarded {
		return v
	}
	return g.follow(v)
}

func (g *Graph) follow(v ir.Value) ir.Value {
	end := v
	for g.Nodes[end].Op == forwarded {
		end = g.Nodes[end].A
	}
	for v != end {
		v, g.Nodes[v].A = g.Nodes[v].A, end
	}
	return end
}

// Operands brings the operands of v up to date and gives them, for reading and
// writing until the next node is made. An Asm's may include none.
func (g *Graph) Operands(v ir.Value) []ir.Value {
	operands := g.StaleOperands(v)
	for i, operand := range operands {
		if g.Nodes[operand].Op == forwarded {
			operands[i] = g.follow(operand)
		}
	}
	return operands
}

// StaleOperands is operands without bringing them up to date.
func (g *Graph) StaleOperands(v ir.Value) []ir.Value {
	n := &g.Nodes[v]
	arity := g.Arity[n.Op]
	if arity != hasList {
		return (*[3]ir.Value)(unsafe.Pointer(&n.A))[:arity]
	}
	return g.Lists[n.B : n.B+n.C]
}

// Inst gives a copy of v whose operands are up to date, unless they are in a list.
func (g *Graph) Inst(v ir.Value) ir.Inst {
	if g.Arity[g.Nodes[v].Op] != hasList {
		g.Operands(v)
	}
	return g.Nodes[v].Inst
}

// LocationsOf gives the places of the entries of v's list.
func (g *Graph) LocationsOf(v ir.Value) []ir.Location {
	n := &g.Nodes[v]
	return g.Locations[n.B : n.B+n.C]
}

func (g *Graph) NewList(length int) ir.Value {
	start := len(g.Lists)
	g.Lists = reuse.Extended(g.Lists, start+length)
	g.Locations = reuse.Extended(g.Locations, start+length)
	return ir.Value(start)
}

func (g *Graph) newNode(inst ir.Inst) ir.Value {
	g.Nodes = append(g.Nodes, Node{Inst: inst})
	return ir.Value(len(g.Nodes) - 1)
}

// link puts v, which is in no list, before the instruction before.
func (g *Graph) link(v, before ir.Value) {
	n, after := &g.Nodes[v], &g.Nodes[before]
	n.Prev = after.Prev
	n.next = before
	n.Block = after.Block
	g.Nodes[after.Prev].next, after.Prev = v, v
	if g.Notes.before(before) != 0 && n.Op > ir.Phi {
		g.Notes.Pass(before, v)
	}
}

// Unlink takes v out of its block. It keeps its next, so a walk can go on from it.
func (g *Graph) Unlink(v ir.Value) {
	n := &g.Nodes[v]
	g.Nodes[n.Prev].next, g.Nodes[n.next].Prev = n.next, n.Prev
	if g.Notes.before(v) != 0 {
		g.Notes.Pass(v, n.next)
	}
}

// Move puts v before another instruction. It counts as part of that one's statement from now on, since the variables
// of its own may hold other values there. What can fault keeps its line for a backtrace.
func (g *Graph) Move(v, before ir.Value) {
	n := &g.Nodes[v]
	if n.next == before {
		return
	}
	if n.Op != ir.Load && n.Op != ir.Call && !IsDivision(n.Op) {
		n.Where = g.Nodes[before].Where
	}
	n.Where |= aside
	g.Unlink(v)
	g.link(v, before)
}

func (g *Graph) Remove(v ir.Value) {
	g.Unlink(v)
	g.Nodes[v].Op = ir.Nop
}

// Replace removes v and makes all its uses mean by.
func (g *Graph) Replace(v, by ir.Value) {
	g.Unlink(v)
	g.Nodes[v].Op, g.Nodes[v].A = forwarded, by
}

// Insert adds inst before an instruction, at that one's source position.
func (g *Graph) Insert(inst ir.Inst, before ir.Value) ir.Value {
	v := g.newNode(inst)
	g.Nodes[v].Where = g.Nodes[before].Where
	g.link(v, before)
	return v
}

// After gives the first place past v where an ordinary instruction may go.
func (g *Graph) After(v ir.Value) ir.Value {
	for v = g.Next(v); g.Op(v) >= ir.Param && g.Op(v) <= ir.Phi; {
		v = g.Next(v)
	}
	return v
}

// refer gives the function's own name for a symbol.
func (g *Graph) refer(ref ir.Ref) ir.RefID {
	id, ok := g.refOf[ref.ID]
	if !ok {
		id = ir.RefID(len(g.Symbols))
		g.refOf[ref.ID] = id
		g.Symbols = append(g.Symbols, Symbol{Ref: ref, Traits: g.World.Traits(ref.ID), Escapes: true})
	}
	return id
}
