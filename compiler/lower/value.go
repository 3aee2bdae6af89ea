package lower

import (
	"encoding/binary"

	"gob/compiler/ctype"
	"gob/compiler/ir"
)

// objects reads, writes, passes and returns values of any type. It knows how each type is laid
// out and how it travels, but nothing of the tree.
type objects struct {
	builder
	checker
	avx       bool // the function has registers of 32 bytes
	joinSlots [2][ir.V256 + 1]ir.Value
}

// value is the result of an expression. Its type decides which of three forms
// it takes:
//
//   - a scalar is lo alone. An integer narrower than its machine type is kept
//     extended by its sign, and a half float is the low bits of an F32;
//   - a 128-bit integer or a complex number is a pair, low or real part first;
//   - anything else stays in memory, and lo is its address. Where no register holds
//     a quad float, that is the address of a copy which nothing changes.
type value struct{ lo, hi ir.Value }

func scalar(v ir.Value) value { return value{lo: v} }

// machineType is the IR type of a scalar, and Void for the other forms.
func (l *objects) machineType(t ctype.Type) ir.Type {
	size := l.types.Size(t)
	switch l.types.Kind(t) {
	case ctype.KindPointer:
		return ir.I64
	case ctype.KindBool, ctype.KindInteger, ctype.KindBitInteger:
		if size <= 4 {
			return ir.I32
		} else if size == 8 {
			return ir.I64
		}
	case ctype.KindFloat:
		if size <= 8 || l.target.VectorSize > 0 {
			return formatTypes[l.types.Format(t)]
		}
	case ctype.KindVector:
		switch {
		case l.target.VectorSize == 0:
		case size == 8 && l.types.Length(t) > 1:
			return ir.F64
		case size == 16:
			return ir.V128
		case size == 32 && l.avx:
			return ir.V256
		}
	}
	return ir.Void
}

var formatTypes = [...]ir.Type{
	ctype.Binary16: ir.F32, ctype.Binary32: ir.F32, ctype.Binary64: ir.F64, ctype.X87: ir.F80,
	ctype.Binary128: ir.V128,
}

// partType is the type of each half of a pair, and Invalid for the other forms.
func (l *objects) partType(t ctype.Type) ctype.Type {
	kind := l.types.Kind(t)
	switch {
	case kind == ctype.KindComplex:
		return l.types.Elem(t)
	case kind.IsInteger() && l.types.Size(t) == 16:
		return l.types.IntegerOfSize(8, false)
	}
	return ctype.Invalid
}

func (l *objects) inMemory(t ctype.Type) bool {
	return l.machineType(t) == ir.Void && l.partType(t) == ctype.Invalid
}

func (l *objects) isVoid(t ctype.Type) bool { return l.types.Kind(t) == ctype.KindVoid }

func (l *objects) isFormat(t ctype.Type, format ctype.Format) bool {
	return l.types.Kind(t) == ctype.KindFloat && l.types.Format(t) == format
}

// narrowWidth is the access width of an integer of 1 or 2 bytes, else Full.
func narrowWidth(size int64, signed bool) ir.Width {
	if size > 2 {
		return ir.Full
	}
	width := ir.Unsigned8 + 2*ir.Width(size-1)
	if signed {
		width--
	}
	return width
}

// keepBits extends the low width bits of v over the rest.
func (l *objects) keepBits(v ir.Value, width int64, signed bool) ir.Value {
	t := l.typeOf(v)
	spare := 8*int64(t.Size()) - width
	switch {
	case spare <= 0:
		return v
	case width == 8 || width == 16:
		return l.extend(t, narrowWidth(width/8, signed), v)
	case signed:
		return l.immediate(ir.SignedShr, l.immediate(ir.Shl, v, spare), spare)
	}
	return l.immediate(ir.And, v, 1<<width-1)
}

// keepValueBits is keepBits for an integer of either form.
func (l *objects) keepValueBits(v value, width int64, signed bool) value {
	switch {
	case v.hi == ir.None:
		return scalar(l.keepBits(v.lo, width, signed))
	case width <= 64:
		return l.widen(l.keepBits(v.lo, width, signed), signed)
	}
	return value{v.lo, l.keepBits(v.hi, width-64, signed)}
}

// normalize restores the form of an integer of type t whose upper bits are unknown.
func (l *objects) normalize(v value, t ctype.Type) value {
	kind := l.types.Kind(t)
	switch {
	case kind == ctype.KindBool:
		return l.keepValueBits(v, 8, false)
	case kind.IsInteger():
		return l.keepValueBits(v, int64(l.types.Width(t)), l.types.IsSigned(t))
	}
	return v
}

// literal makes a scalar or integer constant from its bits.
func (l *objects) literal(t ctype.Type, low, high uint64) value {
	machine := l.machineType(t)
	switch machine {
	case ir.Void:
		pair := value{l.long(int64(low)), l.long(int64(high))}
		if l.inMemory(t) {
			return scalar(l.materialize(pair, pairType).base)
		}
		return pair
	case ir.F80, ir.V128:
		var bytes [32]byte
		binary.LittleEndian.PutUint64(bytes[:], low)
		binary.LittleEndian.PutUint64(bytes[8:], high)
		return scalar(l.wideConstant(machine, bytes))
	default:
		return scalar(l.constant(machine, int64(low)))
	}
}

// join carries a value from the arms of a choice to the place where they meet.
// Each arm must put, jump there, and take at once.
type join struct {
	typ   ctype.Type
	slots [2]ir.Value
}

func (l *objects) newJoin(t ctype.Type) join {
	j := join{typ: t}
	machine, _ := l.partMachineType(t)
	if !l.isVoid(t) && machine == ir.Void {
		j.slots[0] = l.temporary(t).base
	}
	return j
}

// joinSlot makes room for one part. Nothing happens between put and take, so
// unoptimised code keeps its frames small by using the same slots every time.
func (l *objects) joinSlot(part int, t ir.Type) ir.Value {
	slot := &l.joinSlots[part][t]
	if *slot == ir.None || l.options.Optimize {
		*slot = l.newSlot(ir.Slot{Size: uint64(t.Size()), Align: min(t.Size(), 16)})
	}
	return *slot
}

func (l *objects) partMachineType(t ctype.Type) (machine ir.Type, parts int) {
	part := l.partType(t)
	if part != ctype.Invalid {
		return l.machineType(part), 2
	}
	return l.machineType(t), 1
}

func (l *objects) put(j *join, v value) {
	machine, parts := l.partMachineType(j.typ)
	if machine == ir.Void {
		if !l.isVoid(j.typ) {
			l.store(place{base: j.slots[0], typ: j.typ.Unqualified()}, v)
		}
		return
	}
	for i, part := range []ir.Value{v.lo, v.hi}[:parts] {
		if j.slots[i] == ir.None {
			j.slots[i] = l.joinSlot(i, machine)
		}
		l.storeWord(j.slots[i], 0, part)
	}
}

func (l *objects) take(j *join) value {
	machine, parts := l.partMachineType(j.typ)
	switch {
	case machine == ir.Void && l.isVoid(j.typ):
		return value{}
	case machine == ir.Void:
		return l.load(place{base: j.slots[0], typ: j.typ.Unqualified()})
	}
	v := scalar(l.loadWord(machine, j.slots[0], 0))
	if parts == 2 {
		v.hi = l.loadWord(machine, j.slots[1], 0)
	}
	return v
}

// undefined stands for a value of type t that no execution produces.
func (l *objects) undefined(t ctype.Type) value {
	machine, parts := l.partMachineType(t)
	if machine == ir.Void {
		machine = ir.I64
	}
	v := scalar(l.fn.Append(ir.Inst{Op: ir.Undefined, Type: machine}, 0))
	if parts == 2 {
		v.hi = v.lo
	}
	return v
}

// swapBytes reverses an unsigned integer of type t.
func (l *objects) swapBytes(v ir.Value, t ctype.Type) ir.Value {
	machine := l.machineType(t)
	return l.immediate(ir.UnsignedShr, l.unary(ir.ByteSwap, machine, v), 8*(int64(machine.Size())-l.types.Size(t)))
}

// widen extends an integer to a pair.
func (l *objects) widen(v ir.Value, signed bool) value {
	v = l.resize(v, ir.I64, signed)
	if signed {
		return value{v, l.immediate(ir.SignedShr, v, 63)}
	}
	return value{v, l.long(0)}
}
