package lower

import (
	"math"

	"gob/compiler/ctype"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
)

func volatility(t ctype.Type) ir.Aux {
	if t.Has(ctype.Volatile) {
		return ir.Volatile
	}
	return 0
}

// access emits a Load or Store of p.
func (l *objects) access(inst ir.Inst, p place, width ir.Width) ir.Value {
	if l.options.StrictAlign && l.knownAlignment(p) < l.bytesAccessed(inst, width) {
		return l.accessInUnits(inst, p, width)
	}
	if l.checks != 0 {
		l.checkScalarAccess(inst, p, width)
	}
	if p.offset < math.MinInt32/2 || p.offset > math.MaxInt32/2 {
		p.base, p.offset = l.address(p), 0
	}
	inst.A, inst.C, inst.Aux = p.base, ir.Value(p.offset), ir.Aux(width)|volatility(p.typ)
	if p.typed {
		inst.Aux |= l.aliasClass(p).Aux()
	}
	return l.emit(inst)
}

// needsSnapshot reports whether the value of an object that stays in memory is a copy, rather than the object itself.
func (l *objects) needsSnapshot(p place) bool {
	kind := l.types.Kind(p.typ)
	return kind == ctype.KindFloat || kind.IsRecord() && p.typ.Has(ctype.Volatile) || l.isMisaligned(p)
}

// load reads an object.
func (l *objects) load(p place) value {
	t := p.typ
	if p.bits.Width != 0 {
		return l.loadBitField(p)
	}
	if p.bits.Swapped && !l.inMemory(t) {
		word := l.atomicWord(t)
		return l.fromWord(l.swapBytes(l.load(p.part(0, word)).lo, word), t)
	}
	if t.Has(ctype.Atomic) {
		return l.atomicLoad(p, ir.Sequential)
	}
	var v value
	machine := l.machineType(t)
	if machine != ir.Void {
		size := l.types.Size(t)
		if size == 2 && machine == ir.F32 {
			return scalar(l.unary(ir.Bitcast, ir.F32, l.load(p.part(0, ctype.UnsignedShort)).lo))
		}
		v.lo = l.access(ir.Inst{Op: ir.Load, Type: machine}, p, narrowWidth(size, l.types.IsSigned(t)))
	} else {
		part := l.partType(t)
		if part != ctype.Invalid {
			v = value{l.load(p.part(0, part)).lo, l.load(p.part(l.types.Size(part), part)).lo}
		} else if l.needsSnapshot(p) {
			snapshot := l.temporary(t)
			l.copyBytes(snapshot.base, l.address(p), l.extentAt(p), volatility(t))
			return scalar(snapshot.base)
		} else {
			return scalar(l.address(p))
		}
	}
	if l.types.Kind(t) == ctype.KindBitInteger {
		return l.normalize(v, t) // its padding may hold anything
	}
	return v
}

// store writes an object.
func (l *objects) store(p place, v value) {
	t := p.typ
	size := l.types.Size(t)
	machine := l.machineType(t)
	switch {
	case p.bits.Width != 0:
		l.storeBitField(p, v)
	case p.bits.Swapped && !l.inMemory(t):
		word := l.atomicWord(t)
		l.store(p.part(0, word), scalar(l.swapBytes(l.toWord(v, t), word)))
	case t.Has(ctype.Atomic):
		l.atomicStore(p, v, ir.Sequential)
	case size == 2 && machine == ir.F32:
		l.store(p.part(0, ctype.UnsignedShort), scalar(l.unary(ir.Bitcast, ir.I32, v.lo)))
	case machine != ir.Void:
		width := narrowWidth(size, false)
		inst := &l.fn.Insts[v.lo]
		if width != ir.Full && inst.Op == ir.Extend &&
			int64(inst.Aux.Width().Bytes(machine)) >= size && l.typeOf(inst.A) == machine {
			v.lo = inst.A // the store drops those bits anyway
		}
		l.access(ir.Inst{Op: ir.Store, B: v.lo}, p, width)
	case l.inMemory(t):
		l.copyObject(p, v.lo)
	default:
		part := l.partType(t)
		l.store(p.part(0, part), scalar(v.lo))
		l.store(p.part(l.types.Size(part), part), scalar(v.hi))
	}
}

func (l *objects) copyBytes(to, from ir.Value, e extent, aux ir.Aux) {
	size := e.size
	if l.options.StrictAlign && (e.fewUnits() || aux&ir.Volatile != 0 && size <= ir.MaxInlineCopy) {
		l.copyUnits(to, from, e, aux)
	} else if size > ir.MaxInlineCopy || l.options.StrictAlign {
		l.callRuntime("memcpy", ctype.Void, pointer(to), pointer(from), l.sizeArgument(size))
	} else if size > 0 {
		l.checkAccess(place{base: from}, size, false, sanitize.Load)
		l.checkAccess(place{base: to}, size, false, sanitize.Store)
		l.emit(ir.Inst{Op: ir.Copy, Aux: aux, A: to, B: from, C: ir.Value(size)})
	}
}

func (l *objects) zeroBytes(at ir.Value, e extent) {
	size := e.size
	if l.options.StrictAlign && e.fewUnits() {
		l.copyUnits(at, ir.None, e, 0)
	} else if size > ir.MaxInlineCopy || l.options.StrictAlign {
		l.callRuntime("memset", ctype.Void, pointer(at), l.intArgument(0), l.sizeArgument(size))
	} else if size > 0 {
		l.checkAccess(place{base: at}, size, false, sanitize.Store)
		l.emit(ir.Inst{Op: ir.Zero, A: at, C: ir.Value(size)})
	}
}

// reinterpret gives the value of type to that has v's bytes.
func (l *objects) reinterpret(v value, from, to ctype.Type) value {
	source, target := l.machineType(from), l.machineType(to)
	switch {
	case source == target && source > ir.I32:
		return v
	case source != ir.Void && source.Size() == target.Size() && source.IsInt() != target.IsInt():
		return l.normalize(scalar(l.unary(ir.Bitcast, target, v.lo)), to)
	}
	return l.load(l.materialize(v, from).part(0, to.Unqualified()))
}
