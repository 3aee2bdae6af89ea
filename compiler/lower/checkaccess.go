package lower

import (
	"math/bits"
	"strconv"

	"gob/compiler/ctype"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
)

// AddressSanitizer keeps a byte of shadow memory for each granule of 8 bytes: 0 if all of it may be used, 1 to 7 if
// only so many bytes may, and a negative reason if none. ThreadSanitizer is told of every access by a call.

const granule = 8

// shadowOf gives the address of the shadow of an address, as a base and an offset.
func (l *objects) shadowOf(address ir.Value) (ir.Value, int32) {
	index, offset := l.immediate(ir.UnsignedShr, address, 3), l.target.Code.ShadowOffset
	if offset < 1<<31 {
		return index, int32(offset)
	}
	return l.immediate(ir.Add, index, offset), 0
}

func (l *objects) loadShadow(address ir.Value, width ir.Width) ir.Value {
	base, offset := l.shadowOf(address)
	return l.emit(ir.Inst{Op: ir.Load, Type: ir.I32, Aux: ir.Aux(width), A: base, C: ir.Value(offset)})
}

// needsNoCheck reports whether some bytes lie within a variable that certainly exists, and for ThreadSanitizer
// whether they are constant or private too.
func (l *objects) needsNoCheck(base ir.Value, offset, size int64) bool {
	for {
		inst := &l.fn.Insts[base]
		room, known := l.sizes[base]
		switch {
		case known:
		case inst.Op == ir.SlotAddr:
			room = int64(l.fn.Slots[inst.Slot()].Size)
		case inst.Op == ir.Add && l.fn.Insts[inst.B].Op == ir.Const:
			base, offset = inst.A, offset+l.fn.Insts[inst.B].Bits()
			continue
		}
		return offset >= 0 && offset+size <= room
	}
}

// noteSize records what needsNoCheck may assume of an object.
func (l *objects) noteSize(address ir.Value, size int64) {
	if l.sizes == nil {
		l.sizes = map[ir.Value]int64{}
	}
	l.sizes[address] = size
}

// accessHooks names a runtime's functions for reading and for writing 1, 2, 4, 8 and 16 bytes, and then any number.
type accessHooks [2][6]string

func hooksNamed(read, write, anySize, suffix string) (hooks accessHooks) {
	for i, prefix := range [...]string{read, write} {
		for n := range 5 {
			hooks[i][n] = prefix + strconv.Itoa(1<<n) + suffix
		}
		hooks[i][5] = prefix + anySize + suffix
	}
	return hooks
}

// chooseHooks names the functions that the unit's checks of accesses call.
func (l *unitState) chooseHooks() {
	switch {
	case l.options.Sanitize.Checks.Has(sanitize.Thread):
		l.hooks = hooksNamed("__tsan_read", "__tsan_write", "_range", "")
	case l.options.Sanitize.Recover.Has(sanitize.Address):
		l.hooks = hooksNamed("__asan_load", "__asan_store", "N", "_noabort")
	case l.options.Sanitize.Checks.Has(sanitize.Address):
		l.hooks = hooksNamed("__asan_load", "__asan_store", "N", "")
		l.fatalHooks = hooksNamed("__asan_report_load", "__asan_report_store", "_n", "")
	}
}

// checkAccess precedes a read or write of size bytes at p. Unless isAligned, they may lie anywhere.
func (l *objects) checkAccess(p place, size int64, isAligned bool, use sanitize.Use) {
	if !l.checks.Has(sanitize.Address|sanitize.Thread) || p.checked || size == 0 || !l.reachable ||
		l.needsNoCheck(p.base, p.offset, size) {
		return
	}
	address := l.address(p)
	isAligned = isAligned && size <= 16 && size&(size-1) == 0
	call := func(hooks *accessHooks, flags ir.Aux) {
		if isAligned {
			l.callHook(hooks[use][bits.TrailingZeros64(uint64(size))], flags, address)
		} else {
			l.callHook(hooks[use][5], flags, address, l.long(size))
		}
	}
	if l.checks.Has(sanitize.Thread) {
		call(&l.hooks, 0)
		return
	}
	var shadow ir.Value
	switch {
	case !isAligned: // every red zone has at least 16 bytes, so only a long copy could pass over one
		last := l.immediate(ir.Add, address, size-1)
		shadow = l.binary(ir.Or, l.loadShadow(address, ir.Unsigned8), l.loadShadow(last, ir.Unsigned8))
	case size == 16:
		shadow = l.loadShadow(address, ir.Unsigned16)
	default:
		shadow = l.loadShadow(address, ir.Unsigned8)
	}
	l.detour(l.compareTo(ir.NotEqual, shadow, 0), func() {
		if isAligned && size >= granule && !l.options.Sanitize.Recover.Has(sanitize.Address) {
			call(&l.fatalHooks, ir.NoReturn)
		} else {
			call(&l.hooks, 0) // the runtime sees whether enough of the granule may be used
		}
	})
}

// checkScalarAccess is checkAccess for a Load or Store.
func (l *objects) checkScalarAccess(inst ir.Inst, p place, width ir.Width) {
	use := sanitize.Load
	if inst.Op == ir.Store {
		use, inst.Type = sanitize.Store, l.typeOf(inst.B)
	}
	size := int64(width.Bytes(inst.Type))
	l.checkAccess(p, size, l.promisedAlignment(p) >= size, use)
}

var atomicHooks = [...]string{
	ir.AtomicLoad: "_load", ir.AtomicStore: "_store", ir.AtomicSwap: "_exchange", ir.AtomicAdd: "_fetch_add",
	ir.CompareSwap: "_compare_exchange_val",
}

// atomicThroughRuntime has ThreadSanitizer perform an atomic instruction on an integer of type t.
func (l *objects) atomicThroughRuntime(inst ir.Inst, t ctype.Type) ir.Value {
	args := []argument{pointer(inst.A)}
	for _, v := range [...]ir.Value{inst.B, inst.C} {
		if v != ir.None {
			args = append(args, argument{scalar(v), t})
		}
	}
	args = append(args, l.intArgument(int64(inst.Aux.Order())))
	name, result := "__tsan_atomic"+strconv.Itoa(l.types.Width(t))+atomicHooks[inst.Op], t
	switch inst.Op {
	case ir.CompareSwap:
		onFailure := ir.Acquire
		if inst.Aux.Order() == ir.Relaxed {
			onFailure = ir.Relaxed
		}
		args = append(args, l.intArgument(int64(onFailure)))
	case ir.AtomicStore:
		result = ctype.Void
	}
	return l.callRuntime(name, result, args...).lo
}

// guardedAlloca allocates on the stack, between red zones.
func (l *objects) guardedAlloca(bytes ir.Value, align int64) ir.Value {
	if !l.checks.Has(sanitize.Address) || l.options.Sanitize.NoStack {
		return l.alloca(bytes, align)
	}
	const zone = 32
	align = max(align, zone)
	rounded := l.immediate(ir.And, l.immediate(ir.Add, bytes, zone-1), -zone)
	start := l.immediate(ir.Add, l.alloca(l.immediate(ir.Add, rounded, align+zone), align), align)
	l.callHook("__asan_alloca_poison", 0, start, bytes)
	return start
}

// stackLimit is the address below which the next allocation on the stack would lie.
func (l *objects) stackLimit() ir.Value { return l.alloca(l.long(0), 16) }

// restoreStack frees what has been allocated since a StackSave.
func (l *objects) restoreStack(saved ir.Value) {
	if !l.checks.Has(sanitize.Address) {
		l.emit(ir.Inst{Op: ir.StackRestore, A: saved})
		return
	}
	lowest := l.stackLimit()
	l.emit(ir.Inst{Op: ir.StackRestore, A: saved})
	l.callHook("__asan_allocas_unpoison", 0, lowest, l.stackLimit())
}
