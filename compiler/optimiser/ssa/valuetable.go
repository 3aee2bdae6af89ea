package ssa

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
)

// The table is open-addressed, with linear probing. It stores only values and reads each key from its node, so an
// entry whose node has since changed merely stops matching.

// ValueTable finds values by their instruction, ignoring NoSignedWrap.
type ValueTable struct {
	entries []ir.Value
	spare   []ir.Value
	filled  int
}

func (t *ValueTable) Reset(expected int) {
	size := 64
	for size < 4*expected {
		size *= 2
	}
	t.entries, t.filled = reuse.Zeroed(t.entries, size), 0
}

// KeyOf gives the form that inst shares with all its equals.
func KeyOf(inst ir.Inst) ir.Inst {
	if MayPromiseNoWrap(inst.Op) {
		inst.Aux = 0
	}
	if inst.A > inst.B && IsCommutative(inst.Op) {
		inst.A, inst.B = inst.B, inst.A
	}
	return inst
}

// Find gives the entry for inst, which the caller fills if it is none.
func (t *ValueTable) Find(nodes []Node, inst ir.Inst) *ir.Value {
	if 3*t.filled > len(t.entries) {
		old := t.entries
		t.entries = reuse.Zeroed(t.spare, 2*len(old))
		t.spare = old
		t.filled = 0
		for _, v := range old {
			if v != ir.None {
				*t.Find(nodes, nodes[v].Inst) = v
			}
		}
	}
	key := KeyOf(inst)
	hash := (uint64(key.Op) | uint64(key.Type)<<8 | uint64(key.Aux)<<16 | uint64(key.A)<<32) * 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>32 + uint64(key.Bits())) * 0xd6e8feb86659fd93
	for i := hash >> 32; ; i++ {
		entry := &t.entries[i&uint64(len(t.entries)-1)]
		if *entry == ir.None {
			t.filled++
			return entry
		}
		other := &nodes[*entry].Inst
		if other.Op == key.Op && KeyOf(*other) == key {
			return entry
		}
	}
}
