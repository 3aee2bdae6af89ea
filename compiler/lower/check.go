package lower

import (
	"math/bits"
	"strings"

	"gob/compiler/ctype"
	"gob/compiler/instrument/sanitize"
	"gob/compiler/ir"
)

// A sanitizer's check is a test, and a detour that calls the runtime: see ir.Block.

// checker is what the checks of one function share.
type checker struct {
	checks  sanitize.Checks
	records blob // what libubsan is told of each check
	// sizes has the objects that certainly exist, by the value that is the address of each.
	sizes map[ir.Value]int64
}

// detour emits what happens if a condition holds, which is expected not to.
func (l *objects) detour(condition ir.Value, emit func()) {
	always, known := l.constantOf(condition)
	if !l.reachable || known && always == 0 {
		return
	}
	aside, onward := l.newBlock(), l.newBlock()
	l.fn.Blocks[aside].Cold = true
	forks, checks := l.forks, l.checks
	l.branch(condition, aside, onward, ir.Unlikely)
	l.land(aside)
	l.checks = 0
	emit()
	l.jump(onward)
	l.land(onward)
	l.forks, l.checks = forks, checks // no cleanup depends on the way taken
}

// callHook calls a runtime's function that takes only words and gives nothing.
func (l *objects) callHook(name string, flags ir.Aux, words ...ir.Value) {
	var site callSite
	l.beginCall(&site, ctype.Void)
	for _, word := range words {
		l.passArgument(&site, scalar(word), ctype.VoidPointer)
	}
	l.finishCall(&site, l.refAddress(l.runtimeSymbol(name)), flags.With(ir.NoThrow))
}

// report emits the reaction to undefined behaviour. handler names the function of libubsan that then ends the program,
// and describe gives the arguments for it.
func (l *operators) report(check sanitize.Checks, handler string, describe func() []ir.Value) {
	switch {
	case l.options.Sanitize.Trap.Has(check):
		l.terminate(ir.Inst{Op: ir.Trap})
	case l.options.Sanitize.Recover.Has(check & sanitize.Recoverable):
		l.callHook(strings.TrimSuffix(handler, "_abort"), 0, describe()...)
	default:
		l.callHook(handler, ir.NoReturn, describe()...)
	}
}

// reportIf is report under a condition.
func (l *operators) reportIf(bad ir.Value, check sanitize.Checks, handler string, describe func() []ir.Value) {
	l.detour(bad, func() { l.report(check, handler, describe) })
}

// record starts one for libubsan, with the current place and some types, and gives its address.
func (l *operators) record(types ...ctype.Type) ir.Value {
	if l.records.Symbol == nil {
		l.records = l.newBlob(8)
	}
	address := l.immediate(ir.Add, l.refAddress(l.records.id), int64(l.records.Size))
	l.addLocation(l.records, l.pos)
	for _, t := range types {
		l.records.pointer(l.typeDescriptor(t), 0)
	}
	return address
}

// typeDescriptor gives libubsan's TypeDescriptor for t: a kind, a size and a name.
func (l *operators) typeDescriptor(t ctype.Type) ir.SymbolID {
	t = t.Unqualified()
	id, known := l.symbols.descriptors[t]
	if known {
		return id
	}
	kind, size := "\xff\xff", 0
	switch {
	case l.types.Kind(t).IsInteger():
		kind, size = "\x00\x00", 2*bits.TrailingZeros64(uint64(8*l.types.Size(t)))
		if l.types.IsSigned(t) {
			size++
		}
	case l.isFormat(t, ctype.X87):
		kind, size = "\x01\x00", 80
	case l.types.Kind(t) == ctype.KindFloat && l.types.Size(t) >= 4:
		if l.types.Size(t) <= 8 || l.isFormat(ctype.LongDouble, ctype.Binary128) {
			kind, size = "\x01\x00", int(8*l.types.Size(t))
		}
	}
	name := ctype.Printer{Types: l.types, Names: l.unit.Names}.String(t)
	id = l.text(kind + string([]byte{byte(size), 0}) + "'" + name + "'")
	l.symbols.descriptors[t] = id
	return id
}

// handle passes a value to libubsan: as its bits if they fit a word, and otherwise by its address.
func (l *operators) handle(v value, t ctype.Type) ir.Value {
	switch l.machineType(t) {
	case ir.I32, ir.I64:
		return l.resize(v.lo, ir.I64, l.types.IsSigned(t))
	case ir.F32:
		return l.resize(l.unary(ir.Bitcast, ir.I32, v.lo), ir.I64, false)
	case ir.F64:
		return l.unary(ir.Bitcast, ir.I64, v.lo)
	}
	return l.materialize(v, t).base
}

// either is the disjunction of two truth values, and both their conjunction.
func (l *operators) either(a, b ir.Value) ir.Value { return l.connect(ir.Or, 1, a, b) }
func (l *operators) both(a, b ir.Value) ir.Value   { return l.connect(ir.And, 0, a, b) }

func (l *operators) connect(op ir.Op, deciding int64, a, b ir.Value) ir.Value {
	for _, pair := range [...][2]ir.Value{{a, b}, {b, a}} {
		truth, known := l.constantOf(pair[0])
		if known && truth == deciding {
			return pair[0]
		} else if known {
			return pair[1]
		}
	}
	return l.binary(op, a, b)
}

func (l *operators) never() ir.Value { return l.constant(ir.I32, 0) }
