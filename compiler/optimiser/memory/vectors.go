package memory

import (
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// A vector can be neither joined nor split by shifts. So where a slot is accessed both as a vector and by lanes,
// as in v[1] or through a union, the vector stays one piece, and those accesses extract and insert its lanes.

// maxLaneStores bounds the stores of single lanes to one vector. Past it, inserting them costs more than the
// wait for a load that spans them.
const maxLaneStores = 8

// keepVectorsWhole removes the cuts within each vector that only accesses of lanes have made.
func (p *promoter) keepVectorsWhole() {
	for _, v := range p.vectors {
		part, ok := p.spanOf(v, p.At(v).A)
		if !ok || (part.start-p.firstByte[part.slot])%8 != 0 {
			continue
		}
		inside, stores := p.bytes[part.start+1:part.end], int(p.bytes[part.start].laneStores)
		for _, b := range inside {
			stores += int(b.laneStores)
			ok = ok && !b.firm
		}
		if !ok || stores > maxLaneStores {
			continue
		}
		for i := range inside {
			inside[i] = slotByte{}
		}
		first := &p.bytes[part.start]
		first.size, first.typ, first.width = uint8(part.end-part.start), p.accessType(v), ir.Full
	}
}

// accessType gives the type that a Load or Store moves.
func (p *promoter) accessType(v ir.Value) ir.Type {
	if p.Op(v) == ir.Store {
		return p.TypeOf(p.At(v).B)
	}
	return p.TypeOf(v)
}

// rewriteLane handles a Load or Store of a scalar that lies within a vector piece, and reports whether v is one.
func (p *promoter) rewriteLane(v ir.Value, part span) bool {
	inst, start := p.At(v).Inst, part.start
	for !p.bytes[start].cut {
		start--
	}
	piece, t := p.bytes[start], p.accessType(v)
	if inst.Op != ir.Load && inst.Op != ir.Store || t >= ir.F80 || piece.typ < ir.V128 {
		return false
	}
	offset, size := uint32(part.start-start), uint32(part.end-part.start)
	lane, index := ir.LaneOf(size, t.IsFloat()), offset%16/size
	whole := p.ReadVariable(p.variableAt(start), v)
	halves := [2]ir.Value{whole}
	if piece.typ == ir.V256 {
		for i := range halves {
			halves[i] = ssa.Lanes(p.Graph, ir.LaneHalf.Aux(lane, uint32(i)), ir.V128, whole, ir.None)
		}
	}
	half := &halves[offset/16]
	if inst.Op == ir.Load {
		scalar := ssa.Lanes(p.Graph, ir.LaneExtract.Aux(lane, index), lane.Scalar(), *half, ir.None)
		p.Replace(v, p.Reinterpret(scalar, 0, t, inst.Aux.Width()))
		return true
	}
	scalar := p.Reinterpret(inst.B, 0, lane.Scalar(), ir.Full)
	*half = ssa.Lanes(p.Graph, ir.LaneInsert.Aux(lane, index), ir.V128, *half, scalar)
	whole = halves[0]
	if piece.typ == ir.V256 {
		whole = ssa.Lanes(p.Graph, ir.LaneJoin.Aux(lane, 0), ir.V256, halves[0], halves[1])
	}
	p.WriteVariable(p.variableAt(start), whole, v)
	p.Remove(v)
	return true
}
