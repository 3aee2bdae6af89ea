package codegen_test

import (
	"slices"

	"gob/compiler/ir"
	"gob/linker/object"
)

// Symbols that every translated program uses.
const (
	mixSymbol ir.SymbolID = iota
	memorySymbol
)

func newUnit() *ir.Unit {
	return &ir.Unit{Source: "random.c", Symbols: []ir.Symbol{
		mixSymbol: {Name: "mix", Definition: ir.External, Binding: object.Global},
		memorySymbol: {
			Name: "memory", Definition: ir.Data, Kind: object.Variable, Binding: object.Global,
			Size: memoryBytes, Align: 16,
		},
	}}
}

// translator turns a program into IR: with phis, or else with its variables in slots.
type translator struct {
	*program
	f       ir.Func
	unit    *ir.Unit
	ssa     bool
	intArgs uint32
	block   ir.BlockID
	values  []ir.Value // by variable, and then the target of an indirect jump
	phis    map[ir.BlockID][]ir.Value
	edges   map[ir.BlockID][]edge
}

type edge struct {
	from   ir.BlockID
	values []ir.Value
}

func (t *translator) add(op ir.Op, typ ir.Type, aux ir.Aux, operands ...ir.Value) ir.Value {
	operands = append(operands, 0, 0, 0)
	return t.f.Append(ir.Inst{Op: op, Type: typ, Aux: aux, A: operands[0], B: operands[1], C: operands[2]}, 0)
}

func (t *translator) constant(typ ir.Type, bits int64) ir.Value {
	return t.f.Append(ir.ConstInst(typ, bits), 0)
}

func (t *translator) list(args ...ir.Arg) (first, count ir.Value) {
	t.f.Args = append(t.f.Args, args...)
	return ir.Value(len(t.f.Args) - len(args)), ir.Value(len(args))
}

func (t *translator) ref(id ir.SymbolID) ir.RefID {
	t.f.Refs = append(t.f.Refs, ir.Ref{Name: t.unit.Symbols[id].Name, ID: id})
	return ir.RefID(len(t.f.Refs) - 1)
}

func (t *translator) define(symbol ir.Symbol) ir.RefID {
	t.unit.Symbols = append(t.unit.Symbols, symbol)
	return t.ref(ir.SymbolID(len(t.unit.Symbols) - 1))
}

func (t *translator) typeOf(variable int) ir.Type {
	if variable == len(t.types) {
		return ir.I64
	}
	return t.types[variable]
}

func (t *translator) get(variable int) ir.Value {
	if t.ssa {
		return t.values[variable]
	}
	return t.add(ir.Load, t.typeOf(variable), 0, t.add(ir.SlotAddr, ir.I64, 0, ir.Value(variable)))
}

func (t *translator) set(variable int, v ir.Value) {
	t.values[variable] = v
	if !t.ssa {
		t.add(ir.Store, ir.Void, 0, t.add(ir.SlotAddr, ir.I64, 0, ir.Value(variable)), v)
	}
}

// open starts a block, with a phi for each variable that can change if it is a place where paths join.
func (t *translator) open(b ir.BlockID, joins bool) {
	t.block, t.f.Blocks[b].Start = b, t.add(ir.Label, ir.Void, 0, ir.Value(b))
	if joins && t.ssa {
		for v := range t.values {
			if v < t.fixed || v == len(t.types) {
				t.values[v] = t.add(ir.Phi, t.typeOf(v), 0)
			}
		}
		t.phis[b] = slices.Clone(t.values)
	}
}

func (t *translator) leadsTo(targets ...ir.BlockID) {
	for _, to := range targets {
		if !slices.ContainsFunc(t.edges[to], func(e edge) bool { return e.from == t.block }) {
			t.edges[to] = append(t.edges[to], edge{t.block, slices.Clone(t.values)})
		}
	}
}

func (t *translator) jump(to ir.BlockID) {
	t.add(ir.Jump, ir.Void, 0, ir.Value(to))
	t.leadsTo(to)
}

func (t *translator) address(index *expression) ir.Value {
	return t.add(ir.Add, ir.I64, 0, t.add(ir.SymbolAddr, ir.I64, 0, 2), t.expression(index))
}

func (t *translator) expression(e *expression) ir.Value {
	switch e.op {
	case ir.Const:
		return t.constant(e.t, e.bits)
	case ir.Param:
		return t.get(int(e.bits))
	case ir.Load:
		return t.add(ir.Load, e.t, e.aux, t.address(e.operands[0]))
	}
	var operands []ir.Value
	var args []ir.Arg
	for i, operand := range e.operands {
		at := ir.Location{Index: uint32(i)}
		if at.Index >= t.intArgs {
			at = ir.Location{Kind: ir.Stack, Index: 8 * (at.Index - t.intArgs)}
		}
		operands = append(operands, t.expression(operand))
		args = append(args, ir.Arg{Value: operands[i], At: at})
	}
	if e.op != ir.Call {
		return t.add(e.op, e.t, e.aux, operands...)
	}
	first, count := t.list(args...)
	return t.add(ir.Result, ir.I64, 0, t.add(ir.Call, ir.Void, 0, t.add(ir.SymbolAddr, ir.I64, 0, 1), first, count))
}

func (t *translator) statement(s statement) {
	if s.variable >= 0 {
		t.set(s.variable, t.expression(s.value))
		return
	}
	address := t.address(s.index)
	e := s.value
	if len(e.operands) == 2 && e.operands[0].op == ir.Load && e.operands[0].operands[0] == s.index {
		other := t.expression(e.operands[1])
		t.add(ir.Store, ir.Void, ir.Aux(s.width), address,
			t.add(e.op, e.t, 0, t.add(ir.Load, e.t, e.operands[0].aux, address), other))
	} else {
		t.add(ir.Store, ir.Void, ir.Aux(s.width), address, t.expression(e))
	}
}

// translate adds a function that takes a zero and gives the digest of the program's variables.
func (p *program) translate(unit *ir.Unit, name string, ssa bool, intArgs uint32) *ir.Func {
	t := translator{
		program: p, unit: unit, ssa: ssa, intArgs: intArgs, values: make([]ir.Value, len(p.types)+1),
		phis: map[ir.BlockID][]ir.Value{}, edges: map[ir.BlockID][]edge{},
	}
	f := &t.f
	f.Reset()
	f.Files = []string{unit.Source}
	t.define(ir.Symbol{Name: name, Definition: ir.Code, Kind: object.Function, Binding: object.Global})
	t.ref(mixSymbol)
	t.ref(memorySymbol)
	for range len(p.blocks) + 1 {
		f.NewBlock()
	}
	done, dispatch := f.NewBlock(), f.NewBlock()
	t.open(ir.Entry, false)
	zero := t.add(ir.Param, ir.I64, 0)
	for v, seed := range append(p.seeds, 0) {
		f.Slots = append(f.Slots, ir.Slot{Size: uint64(t.typeOf(v).Size()), Align: 8})
		value := t.add(ir.Xor, ir.I64, 0, zero, t.constant(ir.I64, seed))
		typ := t.typeOf(v)
		switch typ {
		case ir.I32:
			value = t.add(ir.Truncate, typ, 0, value)
		case ir.F64:
			value = t.add(ir.Bitcast, typ, 0, value)
		}
		t.set(v, value)
	}
	t.jump(1)
	for _, i := range p.reachable() {
		t.open(ir.BlockID(i+1), true)
		t.body(&p.blocks[i], done, dispatch)
	}
	if len(t.edges[dispatch]) > 0 {
		t.open(dispatch, true)
		jump := t.add(ir.IndirectJump, ir.Void, 0, t.get(len(p.types)))
		t.leadsTo(f.AppendSuccessors(nil, &f.Insts[jump])...)
	}
	t.open(done, true)
	t.finish()
	return f
}

func (p *program) reachable() []int {
	found := []int{0}
	for i := 0; i < len(found); i++ {
		for _, target := range p.blocks[found[i]].targets {
			if !slices.Contains(found, target) {
				found = append(found, target)
			}
		}
	}
	slices.Sort(found)
	return found
}

func (t *translator) body(b *block, done, dispatch ir.BlockID) {
	f := &t.f
	for _, s := range b.statements {
		t.statement(s)
	}
	t.set(0, t.add(ir.Add, ir.I32, 0, t.get(0), t.constant(ir.I32, -1)))
	rest := f.NewBlock()
	t.add(ir.Branch, ir.Void, 0, t.get(0), ir.Value(rest), ir.Value(done))
	t.leadsTo(done)
	t.open(rest, false)
	var targets []ir.BlockID
	for _, target := range b.targets {
		targets = append(targets, ir.BlockID(target+1))
	}
	on := t.expression(b.on)
	switch b.exit {
	case ir.Branch:
		t.add(ir.Branch, ir.Void, 0, on, ir.Value(targets[0]), ir.Value(targets[1]))
	case ir.Switch:
		f.Switches = append(f.Switches, ir.SwitchTable{
			First: uint32(len(f.Cases)), Count: uint32(len(b.cases)), Default: targets[len(b.cases)],
		})
		for i, value := range b.cases {
			f.Cases = append(f.Cases, ir.Case{Low: value, High: value, Target: targets[i]})
		}
		t.add(ir.Switch, ir.Void, 0, on, ir.Value(len(f.Switches)-1))
	default:
		address := func(to ir.BlockID) ir.Value {
			if f.Blocks[to].Symbol == 0 {
				f.Blocks[to].Symbol = t.define(ir.Symbol{Definition: ir.BlockName})
			}
			return t.add(ir.SymbolAddr, ir.I64, 0, ir.Value(f.Blocks[to].Symbol))
		}
		t.set(len(t.types), t.add(ir.Select, ir.I64, 0, on, address(targets[0]), address(targets[1])))
		t.jump(dispatch)
		return
	}
	t.leadsTo(targets...)
}

// finish returns the digest, and gives the phis their inputs.
func (t *translator) finish() {
	digest := t.constant(ir.I64, 0)
	for v, typ := range t.types {
		value := t.get(v)
		switch typ {
		case ir.I32:
			value = t.add(ir.Extend, ir.I64, ir.Aux(ir.Signed32), value)
		case ir.F64:
			isNaN := t.add(ir.Compare, ir.I32, ir.Aux(ir.FloatUnordered), value, value)
			value = t.add(ir.Select, ir.I64, 0, isNaN, t.constant(ir.I64, 0), t.add(ir.Bitcast, ir.I64, 0, value))
		}
		digest = t.add(ir.Add, ir.I64, 0, t.add(ir.Mul, ir.I64, 0, digest, t.constant(ir.I64, 31)), value)
	}
	first, count := t.list(ir.Arg{Value: digest})
	t.add(ir.Return, ir.Void, 0, ir.None, first, count)
	for b := range t.f.Blocks {
		for v, phi := range t.phis[ir.BlockID(b)] {
			if v >= t.fixed && v < len(t.types) {
				continue
			}
			var args []ir.Arg
			for _, e := range t.edges[ir.BlockID(b)] {
				args = append(args, ir.Arg{Value: e.values[v], At: ir.Location{Kind: ir.Edge, Index: uint32(e.from)}})
			}
			t.f.Insts[phi].B, t.f.Insts[phi].C = t.list(args...)
		}
	}
}
