package memory

import (
	"gob/compiler/internal/reuse"
	"gob/compiler/ir"
	"gob/compiler/optimiser/ssa"
)

// promoter is the state of Promote.
type promoter struct {
	*ssa.Graph
	firstByte []int32 // by slot, its place in bytes, or pinned
	bytes     []slotByte
	accesses  []ir.Value
	copies    []ir.Value
	vectors   []ir.Value // the accesses that are loads and stores of those
}

// pinned marks a slot that stays in memory.
const pinned = -1

const (
	maxPromotedSize = 256
	maxCopiedPieces = 16 // past this, a Copy does better than loads and stores
)

// slotByte describes one byte of a slot; one more follows the last.
type slotByte struct {
	cut        bool  // a piece starts here
	firm       bool  // and not just because a scalar that could be a lane starts or ends here
	laneStores uint8 // of such scalars that start here, up to a limit
	// The smallest access that starts here; later, the piece that does.
	size     uint8
	typ      ir.Type
	width    ir.Width
	variable ssa.VariableID
}

// span is the part of a slot that an access covers, as places in bytes.
type span struct {
	slot       ir.SlotID
	start, end int32
}

// Promote is scalar replacement of aggregates. It finds the slots whose address is used only to access them at
// constant offsets, and cuts each at the edges of all its accesses, so that every access covers whole pieces. The
// two ends of a Copy are cut alike. Each piece becomes a variable, an access to several joins or splits them with
// shifts, and BuildSSA turns the variables into values.
func Promote(g *ssa.Graph, space *Workspace) bool {
	p := space.promoterFor(g)
	if !p.HasSlots() || p.Attributes.CallsSetjmp {
		return false
	}
	p.FindDominators()
	p.firstByte = reuse.Zeroed(p.firstByte, len(p.Slots))
	p.bytes = append(p.bytes[:0], slotByte{})
	p.accesses, p.copies = p.accesses[:0], p.copies[:0]
	p.vectors = p.vectors[:0]
	for _, b := range p.Order {
		for v := p.First(b); v != ir.None; v = p.Next(v) {
			p.inspect(v)
		}
	}
	p.keepVectorsWhole()
	for i := range p.copies { // both ways, so that a chain of copies agrees
		p.shareCuts(p.copies[i])
	}
	for i := range p.copies {
		p.shareCuts(p.copies[len(p.copies)-1-i])
	}
	for id, first := range p.firstByte {
		if first > 0 {
			p.makePieces(p.bytes[first : first+int32(p.Slots[id].Size)+1])
		}
	}
	for _, v := range p.accesses {
		p.checkPieces(v)
	}
	for _, v := range p.accesses {
		p.rewrite(v)
	}
	for id, first := range p.firstByte {
		p.Slots[id].Gone = first != pinned
		if first > 0 {
			p.describePieces(ir.SlotID(id), p.bytes[first:first+int32(p.Slots[id].Size)])
		}
	}
	changed := len(p.Variables) > 0
	ssa.BuildSSA(p.Graph)
	return changed
}

// describePieces tells a debugger what has become of a slot.
func (p *promoter) describePieces(id ir.SlotID, bytes []slotByte) {
	for at := 0; at < len(bytes); at += int(bytes[at].size) {
		if bytes[at].variable != 0 {
			p.Notes.Promote(id, at, int(bytes[at].size), bytes[at].variable)
		}
	}
	p.Notes.Abandon(id)
}

// slotAddress matches v against a slot's address plus constants.
func slotAddress(g *ssa.Graph, v ir.Value) (slot ir.SlotID, offset int64, ok bool) {
	const deepest = 6
	for range deepest {
		n := g.At(v)
		if n.Op != ir.Add {
			return n.Slot(), offset, n.Op == ir.SlotAddr
		}
		k, ok := g.ConstantOf(g.Resolve(n.B))
		if !ok {
			break
		}
		v, offset = g.Resolve(n.A), offset+k
	}
	return 0, 0, false
}

// inspect notes how v uses slots.
func (p *promoter) inspect(v ir.Value) {
	accessed := 0
	for i, operand := range p.Operands(v) {
		op := p.Op(operand)
		if op != ir.SlotAddr && op != ir.Add {
			continue
		}
		id, _, ok := slotAddress(p.Graph, operand)
		if !ok || p.firstByte[id] == pinned {
			continue
		}
		n, s := p.At(v), &p.Slots[id]
		if n.Op == ir.Add {
			_, _, ok := slotAddress(p.Graph, v)
			if ok {
				continue
			}
		}
		if !ssa.IsAddressOperand(n.Op, i) || n.Aux&ir.Volatile != 0 || s.Guard || s.Kept || s.Size > maxPromotedSize {
			p.firstByte[id] = pinned
			continue
		}
		if p.firstByte[id] == 0 {
			p.firstByte[id] = int32(len(p.bytes))
			p.bytes = reuse.Extended(p.bytes, len(p.bytes)+int(s.Size)+1)
		}
		part, ok := p.spanOf(v, operand)
		if ok {
			p.noteAccess(v, part)
			accessed++
		} else {
			p.firstByte[id] = pinned
		}
	}
	if accessed > 0 {
		p.accesses = append(p.accesses, v)
	}
	if accessed > 1 {
		p.copies = append(p.copies, v)
	}
}

// spanOf gives what access covers through address, if that is within a slot that is not pinned.
func (p *promoter) spanOf(access, address ir.Value) (span, bool) {
	id, start, ok := slotAddress(p.Graph, address)
	if !ok || p.firstByte[id] <= 0 {
		return span{}, false
	}
	size, offset := ssa.AccessSize(p.Graph, &p.At(access).Inst)
	start += int64(offset)
	first := p.firstByte[id] + int32(start)
	return span{id, first, first + int32(size)}, start >= 0 && uint64(start)+uint64(size) <= p.Slots[id].Size
}

func (p *promoter) noteAccess(v ir.Value, part span) {
	inst := &p.At(v).Inst
	p.bytes[part.start].cut, p.bytes[part.end].cut = true, true
	size := uint8(part.end - part.start)
	t := p.accessType(v)
	if t >= ir.V128 {
		p.vectors = append(p.vectors, v)
	}
	switch {
	case t == ir.Void || t >= ir.F80 || (part.start-p.firstByte[part.slot])&int32(size-1) != 0:
		p.bytes[part.start].firm, p.bytes[part.end].firm = true, true
	case inst.Op == ir.Store:
		p.bytes[part.start].laneStores = min(p.bytes[part.start].laneStores, maxLaneStores) + 1
	}
	switch inst.Op {
	case ir.Load:
		p.bytes[part.start].suggest(slotByte{size: size, typ: inst.Type, width: inst.Aux.Width()})
	case ir.Store:
		p.bytes[part.start].suggest(slotByte{size: size, typ: p.TypeOf(inst.B)})
	}
}

// suggest prefers the smaller access, then a float, then a load's way of widening.
func (b *slotByte) suggest(other slotByte) {
	isSmaller := b.size == 0 || other.size < b.size
	saysMore := other.size == b.size && b.typ.IsInt() && (!other.typ.IsInt() || b.width == ir.Full)
	if other.size != 0 && (isSmaller || saysMore) {
		b.size = other.size
		b.typ = other.typ
		b.width = other.width
	}
}

// shareCuts cuts both ends of a Copy alike.
func (p *promoter) shareCuts(v ir.Value) {
	to, ok := p.spanOf(v, p.At(v).A)
	from, alsoOK := p.spanOf(v, p.At(v).B)
	for i := int32(0); ok && alsoOK && i < to.end-to.start; i++ {
		a, b := &p.bytes[to.start+i], &p.bytes[from.start+i]
		if a.cut || b.cut {
			a.cut, b.cut = true, true
			a.suggest(*b)
			b.suggest(*a)
		}
	}
}

// makePieces cuts further, until each piece fits a register, and settles their types.
func (p *promoter) makePieces(bytes []slotByte) {
	size := len(bytes) - 1
	bytes[size].cut = true
	for start, end := 0, 0; start < size; start += int(bytes[start].size) {
		for end <= start || !bytes[end].cut {
			end++
		}
		piece, length := &bytes[start], end-start
		if int(piece.size) != length {
			length = 8
			for length > end-start || start%length != 0 {
				length /= 2
			}
			*piece = slotByte{size: uint8(length), typ: ir.I32}
		}
		piece.cut = true
		if piece.typ.IsInt() {
			piece.typ = ssa.IntOfSize(uint32(length))
			if length >= 4 || piece.width == ir.Full {
				piece.width = ssa.UnsignedWidth(uint32(length), piece.typ)
			}
		}
	}
}

// checkPieces pins the slots that an access cannot handle piece by piece.
// Values too wide for an integer register can be neither joined nor split.
func (p *promoter) checkPieces(v ir.Value) {
	inst := p.At(v).Inst
	to, hasTo := p.spanOf(v, inst.A)
	if inst.Op == ir.Load || inst.Op == ir.Store {
		t := inst.Type
		if inst.Op == ir.Store {
			t = p.TypeOf(inst.B)
		}
		if hasTo && t >= ir.F80 && p.bytes[to.start].typ != t {
			p.firstByte[to.slot] = pinned
		}
		return
	}
	var from span
	hasFrom := false
	if inst.Op == ir.Copy {
		from, hasFrom = p.spanOf(v, inst.B)
	}
	check := func(part, other span, hasOther bool) {
		pieces := 0
		for at := part.start; at < part.end; at += int32(p.bytes[at].size) {
			pieces++
			t := p.bytes[at].typ
			facing := other.start + at - part.start
			// An F80 leaves six of its bytes behind.
			splitsVector := t > ir.F80 && hasOther && (!p.bytes[facing].cut || p.bytes[facing].typ != t)
			if t == ir.F80 || splitsVector || pieces > maxCopiedPieces && inst.Op == ir.Copy {
				p.firstByte[part.slot] = pinned
			}
		}
	}
	if hasTo {
		check(to, from, hasFrom)
	}
	if hasFrom {
		check(from, to, hasTo)
	}
}

func (p *promoter) rewrite(v ir.Value) {
	inst := p.At(v).Inst
	p.Cursor = v
	to, hasTo := p.spanOf(v, inst.A)
	var from span
	hasFrom := false
	if inst.Op == ir.Copy {
		from, hasFrom = p.spanOf(v, inst.B)
	}
	switch {
	case !hasTo && !hasFrom:
	case hasTo && len(p.vectors) > 0 && p.rewriteLane(v, to):
	case inst.Op == ir.Load:
		piece := &p.bytes[to.start]
		if piece.typ == inst.Type && piece.width == inst.Aux.Width() && int32(piece.size) == to.end-to.start {
			p.At(v).Inst = ir.Inst{Op: ssa.GetVariable, Type: inst.Type, B: p.variableAt(to.start)}
		} else {
			p.Replace(v, p.read(to.start, to.end, inst.Type, inst.Aux.Width()))
		}
	case inst.Op == ir.Store && p.bytes[to.start].typ == p.TypeOf(inst.B) &&
		p.bytes[to.start].width == ir.Full && int32(p.bytes[to.start].size) == to.end-to.start:
		p.At(v).Inst = ir.Inst{Op: ssa.SetVariable, A: inst.B, B: p.variableAt(to.start)}
	case hasTo:
		for at := to.start; at < to.end; at += int32(p.bytes[at].size) {
			piece, offset := p.bytes[at], at-to.start
			var contents ir.Value
			switch {
			case inst.Op == ir.Store:
				contents = p.Reinterpret(inst.B, uint32(offset), piece.typ, piece.width)
			case inst.Op == ir.Zero:
				contents = p.Zero(piece.typ)
			case hasFrom:
				contents = p.read(from.start+offset, from.start+offset+int32(piece.size), piece.typ, piece.width)
			default:
				contents = p.Emit(ir.Inst{
					Op: ir.Load, Type: piece.typ, Aux: ir.Aux(piece.width), A: inst.B, C: ir.Value(offset),
				})
			}
			p.WriteVariable(p.variableAt(at), contents, v)
		}
		p.Remove(v)
	default:
		for at := from.start; at < from.end; at += int32(p.bytes[at].size) {
			piece := p.bytes[at]
			width := ssa.UnsignedWidth(uint32(piece.size), piece.typ)
			p.Emit(ir.Inst{
				Op: ir.Store, Aux: ir.Aux(width), A: inst.A, B: p.ReadVariable(p.variableAt(at), v),
				C: ir.Value(at - from.start),
			})
		}
		p.Remove(v)
	}
}

func (p *promoter) variableAt(at int32) ssa.VariableID {
	piece := &p.bytes[at]
	if piece.variable == 0 {
		piece.variable = p.NewVariable(piece.typ)
	}
	return piece.variable
}

// read gives what a load would read from the bytes between start and end.
func (p *promoter) read(start, end int32, t ir.Type, w ir.Width) ir.Value {
	at := start
	for !p.bytes[at].cut {
		at--
	}
	if at+int32(p.bytes[at].size) >= end {
		return p.Reinterpret(p.ReadVariable(p.variableAt(at), p.Cursor), uint32(start-at), t, w)
	}
	joinedType := ssa.IntOfSize(uint32(end - start))
	joined := p.Zero(joinedType)
	for ; at < end; at += int32(p.bytes[at].size) {
		bits := p.AsInteger(p.ReadVariable(p.variableAt(at), p.Cursor))
		width := ssa.UnsignedWidth(uint32(p.bytes[at].size), ir.I64)
		if width != ir.Full {
			bits = p.Extend(ir.I64, width, bits)
		}
		if at < start {
			bits = p.Immediate(ir.UnsignedShr, bits, 8*int64(start-at))
		}
		bits = p.Reinterpret(bits, 0, joinedType, ir.Full)
		joined = p.Binary(ir.Or, joined, p.Immediate(ir.Shl, bits, 8*int64(max(0, at-start))))
	}
	return p.Reinterpret(joined, 0, t, w)
}
