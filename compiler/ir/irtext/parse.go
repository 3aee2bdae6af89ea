package irtext

import (
	"encoding/hex"
	"math"
	"slices"
	"strconv"
	"strings"

	"gob/compiler/ir"
	"gob/linker/object"
)

type parser struct {
	scanner
	unit    *ir.Unit
	symbols map[string]ir.SymbolID
	data    *ir.SymbolID // the symbol that a reloc line belongs to

	funcs   []*ir.Func
	f       *ir.Func
	leaves  map[ir.Inst]ir.Value
	defined map[uint32]ir.Value
}

// byNumber marks an operand that still holds the number of its name.
const byNumber ir.Value = 1 << 31

// Parse reads symbols and functions, whose modifiers come in the order that
// they are printed in. A function without a symbol line is global, and any other
// such symbol is external. It does not verify the functions.
func Parse(text string) (*ir.Unit, []*ir.Func, error) {
	p := parser{unit: &ir.Unit{}, symbols: map[string]ir.SymbolID{}}
	for line := range strings.Lines(text) {
		p.startLine(line)
		switch {
		case p.peek() == "":
		case p.f != nil:
			p.bodyLine()
		case p.accept("symbol"):
			p.symbolLine()
		case p.data != nil && p.accept("reloc"):
			p.relocLine()
		case p.accept("asm"):
			p.unit.Asm = append(p.unit.Asm, p.quoted())
		case p.accept("func"):
			p.funcLine()
		}
		if p.peek() != "" {
			p.fail("unexpected %q", p.peek())
		}
		if p.err != nil {
			return nil, nil, p.err
		}
	}
	if p.f != nil {
		p.fail("missing }")
	}
	return p.unit, p.funcs, p.err
}

func (p *parser) symbol() ir.SymbolID {
	p.expect("@")
	var name string
	if strings.HasPrefix(p.peek(), `"`) {
		name = p.quoted()
	} else {
		name = p.next()
	}
	id, ok := p.symbols[name]
	if !ok {
		id = ir.SymbolID(len(p.unit.Symbols))
		p.symbols[name] = id
		symbol := ir.Symbol{Name: name, Definition: ir.External, Binding: object.Global}
		if name != "" && name[0] == '.' && strings.Trim(name[1:], "0123456789") == "" {
			symbol.Name, symbol.Binding = "", object.Local
		}
		p.unit.Symbols = append(p.unit.Symbols, symbol)
	}
	return id
}

func (p *parser) symbolLine() {
	id := p.symbol()
	s := ir.Symbol{
		Name:       p.unit.Symbols[id].Name,
		Definition: ir.Definition(p.choice(definitionWords)),
		Binding:    object.Binding(p.choice(bindingWords)),
		Visibility: object.Visibility(p.choice(visibilityWords)),
		Keep:       p.accept("keep"),
		Retain:     p.accept("retain"),
		Implicit:   p.accept("implicit"),
		ReadOnly:   p.accept("readonly"),
		Kind:       object.SymbolKind(p.number("kind")),
		CharSize:   uint8(p.number("charsize")),
		Align:      uint32(p.number("align")),
		Size:       uint64(p.number("size")),
		Section:    p.text("section"),
		Group:      p.text("group"),
		Bytes:      []byte(p.text("bytes")),
	}
	if p.key("target") {
		s.Target = p.symbol()
	}
	p.unit.Symbols[id], p.data = s, &id
}

func (p *parser) relocLine() {
	r := ir.Reloc{
		Target: p.symbol(), Offset: uint64(p.number("offset")), Size: uint8(p.number("size")),
		Addend: p.number("addend"),
	}
	r.Difference = p.key("minus")
	if r.Difference {
		r.Minus = p.symbol()
	}
	s := &p.unit.Symbols[*p.data]
	s.Relocs = append(s.Relocs, r)
}

func (p *parser) ref() ir.RefID {
	id := p.symbol()
	ref := ir.Ref{ID: id, Name: p.unit.Symbols[id].Name}
	if p.accept(":") {
		ref.Reach = ir.Reach(p.choice(reachWords))
	}
	if !slices.Contains(p.f.Refs, ref) {
		p.f.Refs = append(p.f.Refs, ref)
	}
	return ir.RefID(slices.Index(p.f.Refs, ref))
}

func (p *parser) funcLine() {
	p.f = &ir.Func{}
	p.leaves = map[ir.Inst]ir.Value{}
	p.defined = map[uint32]ir.Value{}
	p.f.Reset()
	p.f.Files, p.f.Line = []string{"text.ir"}, int32(p.line)
	p.ref()
	p.unit.Symbols[p.f.Refs[0].ID].Definition = ir.Code
	p.f.Attributes = ir.Attributes{
		Inlining:    ir.Inlining(p.choice(inliningWords)),
		Personality: ir.Personality(p.choice(personalityWords)),
		Variadic:    p.accept("variadic"),
		Cold:        p.accept("cold"),
		HotFrom:     ir.Heat(p.number("hot")),
		CallsSetjmp: p.accept("setjmp"),
		Microsoft:   p.accept("microsoft"),
		Naked:       p.accept("naked"),
		Align:       uint32(p.number("align")),
		Section:     p.text("section"),
	}
	p.expect("{")
}

func (p *parser) bodyLine() {
	second := ""
	if len(p.tokens) > 1 {
		second = p.tokens[1]
	}
	switch {
	case p.accept("}"):
		p.finishFunc()
	case p.accept("slot"):
		if int(p.indexed("s")) != len(p.f.Slots) {
			p.fail("slots must be numbered in order")
		}
		p.f.Slots = append(p.f.Slots, ir.Slot{
			Size: uint64(p.number("size")), Align: uint32(p.number("align")), Guard: p.accept("guard"),
		})
	case p.accept("clause"):
		p.clauseLine()
	case second == ":":
		id := p.block()
		p.expect(":")
		block := ir.Block{Start: p.f.Append(ir.Inst{Op: ir.Label, A: ir.Value(id)}, 0), Cold: p.accept("cold")}
		block.Heat = ir.Heat(p.number("heat"))
		if p.peek() == "@" {
			block.Symbol = p.ref()
			symbol := &p.unit.Symbols[p.f.Refs[block.Symbol].ID]
			symbol.Definition, symbol.Binding = ir.BlockName, object.Local
		}
		p.f.Blocks[id] = block
	case second == "=":
		number := p.indexed("v")
		if p.defined[number] != ir.None {
			p.fail("v%d is defined twice", number)
		}
		p.expect("=")
		p.defined[number] = p.inst()
	default:
		p.inst()
	}
}

func (p *parser) clauseLine() {
	if int(p.indexed("c")) != len(p.f.Clauses)+1 {
		p.fail("clauses must be numbered in order")
	}
	clause := ir.Clause{Kind: ir.ClauseKind(p.choice(clauseWords))}
	for p.peek() == "@" {
		clause.Types = append(clause.Types, p.ref())
	}
	if p.key("next") {
		clause.Next = ir.ClauseID(p.indexed("c"))
	}
	p.f.Clauses = append(p.f.Clauses, clause)
}

func (p *parser) finishFunc() {
	for i := range p.f.Insts {
		p.f.Operands(&p.f.Insts[i], func(operand *ir.Value) {
			number := uint32(*operand &^ byNumber)
			if *operand&byNumber != 0 {
				*operand = p.defined[number]
				if *operand == ir.None {
					p.fail("v%d is never defined", number)
				}
			}
		})
	}
	p.funcs, p.f = append(p.funcs, p.f), nil
}

func (p *parser) block() ir.BlockID {
	id := p.indexed("b")
	for len(p.f.Blocks) <= int(id) {
		p.f.NewBlock()
	}
	return ir.BlockID(id)
}

func (p *parser) typeNamed(name string) ir.Type {
	for t := ir.Void; t <= ir.V256; t++ {
		if t.String() == name {
			return t
		}
	}
	p.fail("unknown type %q", name)
	return ir.Void
}

func (p *parser) value() ir.Value {
	switch {
	case p.accept("none"):
		return ir.None
	case strings.HasPrefix(p.peek(), "v"):
		return ir.Value(p.indexed("v")) | byNumber
	}
	leaf := p.leaf()
	if p.leaves[leaf] == ir.None {
		p.leaves[leaf] = p.f.Append(leaf, 0)
	}
	return p.leaves[leaf]
}

func (p *parser) leaf() ir.Inst {
	switch {
	case p.peek() == "@":
		return ir.Inst{Op: ir.SymbolAddr, Type: ir.I64, A: ir.Value(p.ref())}
	case p.accept("&"):
		return ir.Inst{Op: ir.SlotAddr, Type: ir.I64, A: ir.Value(p.indexed("s"))}
	}
	token := p.next()
	word, typeName, _ := strings.Cut(token, ".")
	switch word {
	case "undefined":
		return ir.Inst{Op: ir.Undefined, Type: p.typeNamed(typeName)}
	case "bits":
		p.expect(":")
		return ir.ConstInst(p.typeNamed(typeName), p.integer())
	case "wide":
		p.expect(":")
		digits, err := hex.DecodeString(p.next())
		if err != nil {
			p.fail("%v", err)
		}
		var wide [32]byte
		copy(wide[:], digits)
		p.f.Wides = append(p.f.Wides, wide)
		return ir.Inst{Op: ir.WideConst, Type: p.typeNamed(typeName), A: ir.Value(len(p.f.Wides) - 1)}
	}
	digits, ok := strings.CutSuffix(token, "L")
	if ok {
		return ir.ConstInst(ir.I64, p.integerOf(digits))
	}
	digits = strings.TrimRight(token, "fd")
	number, err := strconv.ParseFloat(digits, 64)
	switch {
	case err != nil || digits == token:
		return ir.ConstInst(ir.I32, p.integerOf(token))
	case token == digits+"f":
		return ir.ConstInst(ir.F32, int64(math.Float32bits(float32(number))))
	}
	return ir.ConstInst(ir.F64, int64(math.Float64bits(number)))
}

func (p *parser) location() ir.Location {
	word := strings.TrimRight(p.peek(), "0123456789")
	kind := slices.Index(locationWords, word)
	if kind < 0 {
		p.fail("expected a location, found %q", p.peek())
	}
	at := ir.Location{Kind: ir.LocationKind(kind), Index: p.indexed(word)}
	if p.accept("/") {
		at.Size = uint32(p.integer())
		p.expect("/")
		at.AlignLog2 = uint8(p.integer())
	}
	return at
}

func (p *parser) inst() ir.Value {
	name, typeName, typed := strings.Cut(p.next(), ".")
	inst := ir.Inst{Op: ir.Param}
	for ; inst.Op.String() != name; inst.Op++ {
		if inst.Op == ir.OpCount-1 {
			p.fail("unknown operation %q", name)
			return ir.None
		}
	}
	if typed {
		inst.Type = p.typeNamed(typeName)
	}
	inst.Aux = p.aux(inst.Op)
	for i, operand := range [...]*ir.Value{&inst.A, &inst.B, &inst.C} {
		if inst.Op.Fields()&(1<<i) != 0 {
			*operand = p.value()
			if i == 0 && (inst.Op == ir.Load || inst.Op == ir.Store) && p.accept("+") {
				inst.C = ir.Value(p.integer())
			}
		}
	}
	p.immediates(&inst)
	if inst.Op.Fields()&ir.FieldList != 0 {
		inst.B = ir.Value(len(p.f.Args))
		for p.expect("("); p.err == nil && !p.accept(")"); inst.C++ {
			at := p.location()
			p.expect(":")
			p.f.Args = append(p.f.Args, ir.Arg{At: at, Value: p.value()})
		}
	}
	return p.f.Append(inst, 0)
}

func (p *parser) aux(op ir.Op) (aux ir.Aux) {
	flag := func(word string, bit ir.Aux) ir.Aux {
		if p.accept(word) {
			return bit
		}
		return 0
	}
	switch auxFormOf(op) {
	case numberAux:
		aux = ir.Aux(p.number("aux"))
	case wrapAux:
		aux = flag("nsw", ir.NoSignedWrap)
	case accessAux:
		aux = ir.Aux(p.choice(widthWords)) | flag("volatile", ir.Volatile) | ir.AliasClass(p.number("class")).Aux()
	case atomicAux:
		aux = ir.Aux(p.choice(widthWords)) | ir.Order(p.choice(orderWords)).Aux()
	case conditionAux:
		aux = ir.Aux(p.choice(conditionWords))
	case expectAux:
		aux = ir.Aux(p.choice(expectWords)) + ir.Aux(p.number("odds"))
	case laneAux:
		aux = ir.LaneOp(p.choice(laneOpWords)).Aux(ir.Lane(p.choice(laneWords)), uint32(p.number("index")))
	case callAux:
		for bit, word := range callFlagWords {
			aux |= flag(word, 1<<bit)
		}
		aux = aux.With(ir.Unwinding(p.choice(unwindingWords)))
	case clauseAux:
		aux = ir.Aux(p.indexed("c"))
	}
	return aux
}

func (p *parser) immediates(inst *ir.Inst) {
	switch inst.Op {
	case ir.Param, ir.Result:
		*inst = ir.LocatedInst(inst.Op, inst.Type, inst.A, p.location())
	case ir.Copy, ir.Zero:
		inst.C = ir.Value(p.integer())
		if p.accept("seams") {
			inst.SetSeams(uint32(p.integer()))
		}
	case ir.ThreadAddr:
		inst.A = ir.Value(p.ref())
	case ir.Jump:
		inst.A = ir.Value(p.block())
	case ir.Branch, ir.Invoke, ir.Catch:
		inst.B, inst.C = ir.Value(p.block()), ir.Value(p.block())
	case ir.Switch:
		table := ir.SwitchTable{First: uint32(len(p.f.Cases)), Default: p.block()}
		for ; p.peek() != ""; table.Count++ {
			c := ir.Case{Low: p.integer()}
			c.High = c.Low
			if p.accept("/") {
				c.High = p.integer()
			}
			p.expect(":")
			c.Target = p.block()
			p.f.Cases = append(p.f.Cases, c)
		}
		inst.B, p.f.Switches = ir.Value(len(p.f.Switches)), append(p.f.Switches, table)
	case ir.Asm, ir.AsmGoto:
		inst.A = ir.Value(len(p.f.Asms))
		p.f.Asms = append(p.f.Asms, p.asm())
	}
}

func (p *parser) asm() ir.InlineAsm {
	asm := ir.InlineAsm{Template: p.quoted(), Volatile: p.accept("volatile"), Memory: p.accept("memory")}
	for p.key("clobber") {
		asm.Clobbers = append(asm.Clobbers, p.quoted())
	}
	for p.key("target") {
		asm.Targets = append(asm.Targets, p.block())
	}
	for p.accept("[") {
		asm.Operands = append(asm.Operands, ir.AsmOperand{
			Role:         ir.AsmRole(p.choice(roleWords)),
			Type:         p.typeNamed(p.next()),
			EarlyClobber: p.accept("early"),
			Size:         uint8(p.number("size")),
			Tie:          uint8(p.number("tie")),
			Constraint:   p.text("constraint"),
			Register:     p.text("register"),
			Addend:       p.number("addend"),
		})
		p.expect("]")
	}
	return asm
}
