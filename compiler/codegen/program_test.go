package codegen_test

import (
	"encoding/binary"
	"math"
	"math/rand/v2"

	"gob/compiler/ir"
)

// A program is a random flow graph over variables, which can be run directly
// or turned into IR in either of the forms that code generation accepts.
type program struct {
	types  []ir.Type // by variable; the first is the fuel that bounds the run
	seeds  []int64
	fixed  int // variables from this one on are never assigned
	blocks []block
}

type block struct {
	statements []statement
	exit       ir.Op // Branch, Switch or IndirectJump
	on         *expression
	cases      []int64
	targets    []int // the last is the default
}

// statement assigns to a variable or, if that is negative, stores at an index of the memory.
type statement struct {
	variable     int
	width        ir.Width
	index, value *expression
}

// expression is an IR operation on its operands; Param stands for the variable numbered by bits.
type expression struct {
	op       ir.Op
	t        ir.Type
	aux      ir.Aux
	bits     int64
	operands []*expression
}

const (
	memoryBytes = 256
	fuel        = 200
)

type inventor struct {
	*rand.Rand
	*program
}

func pick[T any](r *rand.Rand, choices ...T) T { return choices[r.IntN(len(choices))] }

func invent(seed uint64) *program {
	p := &program{types: []ir.Type{ir.I32}, seeds: []int64{fuel}}
	g := inventor{rand.New(rand.NewPCG(seed, 1)), p}
	addVariables := func(count int) {
		for i := range count {
			t := pick(g.Rand, ir.I32, ir.I64, ir.F64)
			if i < 3 {
				t = [...]ir.Type{ir.I32, ir.I64, ir.F64}[i]
			}
			p.types, p.seeds = append(p.types, t), append(p.seeds, g.constant(t).bits)
		}
	}
	addVariables(3 + g.IntN(pick(g.Rand, 4, 16, 50)))
	p.fixed = len(p.types)
	addVariables(g.IntN(12))
	count := 1 + g.IntN(10)
	for range count {
		p.blocks = append(p.blocks, g.block(count))
	}
	return p
}

func (g inventor) block(count int) block {
	b := block{exit: pick(g.Rand, ir.Branch, ir.Branch, ir.Branch, ir.Switch, ir.IndirectJump)}
	for range g.IntN(12) {
		s := statement{variable: 1 + g.IntN(g.fixed-1)}
		s.value = g.expression(g.types[s.variable], g.IntN(4))
		if s.value.t.IsInt() && g.IntN(4) == 0 {
			s.variable, s.width, s.index = -1, pick(g.Rand, ir.Full, ir.Unsigned8, ir.Unsigned16), g.index(1)
			if g.IntN(2) == 0 {
				old := &expression{op: ir.Load, t: s.value.t, aux: ir.Aux(s.width), operands: []*expression{s.index}}
				s.value = node(pick(g.Rand, ir.Add, ir.Sub, ir.Xor), old.t, 0, old, s.value)
			}
		}
		b.statements = append(b.statements, s)
	}
	b.on = pick(g.Rand, g.expression(g.intType(), 2), g.comparison(2))
	targets := 2
	if b.exit == ir.Switch {
		b.on = node(ir.And, b.on.t, 0, b.on, &expression{
			op: ir.Const, t: b.on.t, bits: pick[int64](g.Rand, 7, 63, -1),
		})
		for value, gap := int64(g.IntN(8)-4), pick(g.Rand, 1, 3, 200); len(b.cases) == 0 ||
			g.IntN(8) != 0; value += int64(1 + g.IntN(gap)) {
			b.cases = append(b.cases, value)
		}
		targets = len(b.cases) + 1
	}
	for range targets {
		b.targets = append(b.targets, g.IntN(count))
	}
	return b
}

func node(op ir.Op, t ir.Type, aux ir.Aux, operands ...*expression) *expression {
	return &expression{op: op, t: t, aux: aux, operands: operands}
}

func (g inventor) intType() ir.Type { return pick(g.Rand, ir.I32, ir.I64) }

func (g inventor) constant(t ir.Type) *expression {
	bits := pick(g.Rand, 0, 1, 2, 3, 8, 40, 255, 0xFFFF, 0xFFFFFFFF, -1, 1<<g.IntN(64),
		int64(g.IntN(512)-256), int64(g.Uint64()))
	if t == ir.F64 {
		bits = int64(math.Float64bits(pick(g.Rand, 0, 1, -2.5, float64(g.IntN(1000))/8)))
	}
	inst := ir.ConstInst(t, bits)
	return &expression{op: ir.Const, t: t, bits: inst.Bits()}
}

// index is an I64 that leaves room for any access within the memory.
func (g inventor) index(depth int) *expression {
	constant := func(bits int64) *expression { return &expression{op: ir.Const, t: ir.I64, bits: bits} }
	masked := node(ir.And, ir.I64, 0, g.expression(ir.I64, depth), constant(15))
	stepped := node(ir.Add, ir.I64, 0, masked, constant(int64(g.IntN(8))))
	return pick(g.Rand, masked, stepped, constant(int64(g.IntN(64))),
		node(ir.Shl, ir.I64, 0, pick(g.Rand, masked, stepped), constant(int64(g.IntN(4)))))
}

func (g inventor) comparison(depth int) *expression {
	t, cond := g.intType(), g.IntN(int(ir.ConditionCount))
	cond = pick(g.Rand, cond, cond%int(ir.FloatEqual), cond%2)
	if cond >= int(ir.FloatEqual) {
		t = ir.F64
	}
	return node(ir.Compare, ir.I32, ir.Aux(cond), g.expression(t, depth), g.expression(t, g.IntN(depth+1)))
}

func (g inventor) leaf(t ir.Type) *expression {
	for g.IntN(12) != 0 {
		v := g.IntN(len(g.types))
		if g.types[v] == t {
			return &expression{op: ir.Param, t: t, bits: int64(v)}
		}
	}
	return g.constant(t)
}

func (g inventor) expression(t ir.Type, depth int) *expression {
	if depth == 0 {
		return g.leaf(t)
	}
	same := func() *expression { return g.expression(t, g.IntN(depth)) }
	choice := g.IntN(24)
	switch {
	case choice == 0:
		return node(ir.Select, t, 0, g.comparison(depth-1), same(), same())
	case t == ir.F64 && choice < 6:
		return node(ir.SignedToFloat, t, 0, g.expression(g.intType(), depth-1))
	case t == ir.F64 && choice < 9:
		return node(pick(g.Rand, ir.FloatNeg, ir.FloatAbs), t, 0, same())
	case t == ir.F64:
		return node(pick(g.Rand, ir.FloatAdd, ir.FloatSub, ir.FloatMul, ir.FloatDiv), t, 0, same(), same())
	case choice == 1:
		call := node(ir.Call, ir.I64, 0)
		for range mixArguments {
			call.operands = append(call.operands, g.expression(ir.I64, g.IntN(depth)/2))
		}
		return g.narrowed(t, call)
	case choice < 5:
		return node(ir.Load, t, ir.Aux(g.IntN(int(t.Size())/4*2+3)), g.index(depth-1))
	case choice < 7:
		return node(ir.Extend, t, ir.Aux(1+g.IntN(int(t.Size())/4*2+2)), g.expression(g.intType(), depth-1))
	case choice == 7 && t == ir.I32:
		return g.comparison(depth - 1)
	case choice == 7:
		return node(pick(g.Rand, ir.SignedMulHigh, ir.UnsignedMulHigh), t, 0, same(), same())
	case choice == 8:
		return g.narrowed(t, g.expression(ir.I64, depth-1))
	case choice == 9:
		return node(pick(g.Rand, ir.Neg, ir.Not, ir.ByteSwap), t, 0, same())
	case choice == 10:
		one := &expression{op: ir.Const, t: t, bits: 1}
		positive := node(ir.Or, t, 0, node(ir.UnsignedShr, t, 0, same(), one), one)
		if g.IntN(3) == 0 {
			return node(pick(g.Rand, ir.LeadingZeros, ir.TrailingZeros), t, 0, positive)
		}
		divisor := pick(g.Rand, positive, &expression{op: ir.Const, t: t, bits: 1 + int64(g.IntN(16))})
		return node(pick(g.Rand, ir.SignedDiv, ir.UnsignedDiv, ir.SignedRem, ir.UnsignedRem), t, 0, same(), divisor)
	case choice < 14:
		return node(pick(g.Rand, ir.Shl, ir.UnsignedShr, ir.SignedShr, ir.RotateRight), t,
			0, same(), pick(g.Rand, g.constant(t), g.expression(g.intType(), depth-1)))
	}
	return node(pick(g.Rand, ir.Add, ir.Add, ir.Sub, ir.Mul, ir.And, ir.Or, ir.Xor), t, 0,
		same(), pick(g.Rand, same(), same(), g.constant(t)))
}

func (g inventor) narrowed(t ir.Type, e *expression) *expression {
	if t == ir.I32 {
		return node(ir.Truncate, t, 0, e)
	}
	return e
}

// mixArguments is enough for some to go on the stack on any architecture.
const mixArguments = 10

func mix(sum, value int64) int64 { return sum*31 + value }

// machine is a program while it runs.
type machine struct {
	variables []int64
	memory    [memoryBytes]byte
}

// run gives the digest of the variables and memory that the program ends with.
func (p *program) run() (digest int64) {
	m := machine{variables: append([]int64(nil), p.seeds...)}
	for at := 0; ; {
		b := &p.blocks[at]
		for _, s := range b.statements {
			value := m.evaluate(s.value)
			if s.variable >= 0 {
				m.variables[s.variable] = value
			} else {
				copy(m.memory[m.evaluate(s.index):],
					binary.LittleEndian.AppendUint64(nil, uint64(value))[:s.width.Bytes(s.value.t)])
			}
		}
		m.variables[0]--
		if m.variables[0] == 0 {
			break
		}
		on := m.evaluate(b.on)
		at = b.targets[len(b.targets)-1]
		if b.exit != ir.Switch && on != 0 {
			at = b.targets[0]
		}
		for i, value := range b.cases {
			if value == on {
				at = b.targets[i]
			}
		}
	}
	for v, value := range m.variables {
		if p.types[v] == ir.F64 && math.IsNaN(math.Float64frombits(uint64(value))) {
			value = 0
		}
		digest = mix(digest, value)
	}
	for _, b := range m.memory {
		digest = mix(digest, int64(b))
	}
	return digest
}

func (m *machine) evaluate(e *expression) int64 {
	var values [mixArguments]int64
	for i, operand := range e.operands {
		values[i] = m.evaluate(operand)
	}
	a, b := math.Float64frombits(uint64(values[0])), math.Float64frombits(uint64(values[1]))
	var float float64
	switch e.op {
	case ir.Const:
		return e.bits
	case ir.Param:
		return m.variables[e.bits]
	case ir.Select:
		if values[0] != 0 {
			return values[1]
		}
		return values[2]
	case ir.Call:
		var sum int64
		for _, value := range values {
			sum = mix(sum, value)
		}
		return sum
	case ir.Load:
		loaded := ir.ConstInst(e.t, e.aux.Width().Apply(int64(binary.LittleEndian.Uint64(m.memory[values[0]:]))))
		return loaded.Bits()
	case ir.SignedToFloat:
		float = float64(values[0])
	case ir.FloatNeg:
		float = -a
	case ir.FloatAbs:
		float = math.Abs(a)
	case ir.FloatAdd:
		float = a + b
	case ir.FloatSub:
		float = a - b
	case ir.FloatMul:
		float = a * b
	case ir.FloatDiv:
		float = a / b
	default:
		cond := e.aux.Condition()
		if e.op == ir.Compare && cond >= ir.FloatEqual {
			relations := [...]bool{a == b, a < b, a > b, a <= b, a >= b, math.IsNaN(a) || math.IsNaN(b)}
			if relations[(cond-ir.FloatEqual)/2] != (cond&1 != 0) {
				return 1
			}
			return 0
		}
		result, _ := ir.FoldInt(e.op, e.t, e.aux, values[0], values[1])
		return result
	}
	return int64(math.Float64bits(float))
}
