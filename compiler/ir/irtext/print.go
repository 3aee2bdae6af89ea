package irtext

import (
	"bytes"
	"fmt"
	"math"
	"strconv"
	"strings"

	"gob/compiler/ir"
)

type printer struct {
	out     []byte
	f       *ir.Func
	numbers []int
}

// Func gives the text of f.
func Func(f *ir.Func) string { return string(AppendFunc(nil, f)) }

// AppendFunc adds the text of f to out. It copes with IR that does not verify.
func AppendFunc(out []byte, f *ir.Func) []byte {
	p := printer{out: out, f: f, numbers: make([]int, len(f.Insts))}
	count := 0
	for v, inst := range f.Insts {
		if !inst.Op.IsLeaf() && (inst.Type != ir.Void || inst.Op == ir.Call || inst.Op == ir.Asm) {
			count++
			p.numbers[v] = count
		}
	}
	p.printf("func %s", p.ref(0))
	p.word(inliningWords[f.Inlining])
	p.word(personalityWords[f.Personality])
	p.flag("variadic", f.Variadic)
	p.flag("cold", f.Cold)
	p.number("hot", int64(f.HotFrom))
	p.flag("setjmp", f.CallsSetjmp)
	p.flag("microsoft", f.Microsoft)
	p.flag("naked", f.Naked)
	p.number("align", int64(f.Align))
	p.text("section", f.Section)
	p.printf(" {\n")
	for id, slot := range f.Slots {
		p.printf("  slot s%d size=%d align=%d", id, slot.Size, slot.Align)
		p.flag("guard", slot.Guard)
		p.printf("\n")
	}
	for i := range f.Clauses {
		p.clause(ir.ClauseID(i + 1))
	}
	for v := range f.Insts {
		op := f.Insts[v].Op
		if op != ir.Nop && !op.IsLeaf() {
			p.inst(ir.Value(v))
			p.printf("\n")
		}
	}
	return append(p.out, "}\n"...)
}

func (p *printer) clause(id ir.ClauseID) {
	clause := p.f.Clause(id)
	p.printf("  clause c%d %s", id, clauseWords[clause.Kind])
	for _, ref := range clause.Types {
		p.word(p.ref(ref))
	}
	if clause.Next != 0 {
		p.printf(" next=c%d", clause.Next)
	}
	p.printf("\n")
}

// AppendUnit adds the text of a unit's symbols, data and top-level assembly to out.
func AppendUnit(out []byte, unit *ir.Unit) []byte {
	p := printer{out: out}
	name := func(id ir.SymbolID) string { return symbolName(unit.Symbols[id].Name, id) }
	for id := range unit.Symbols {
		s := &unit.Symbols[id]
		if s.Definition == ir.Absent {
			continue
		}
		p.printf("symbol %s %s", name(ir.SymbolID(id)), definitionWords[s.Definition])
		p.word(bindingWords[s.Binding])
		p.word(visibilityWords[s.Visibility])
		p.flag("keep", s.Keep)
		p.flag("retain", s.Retain)
		p.flag("implicit", s.Implicit)
		p.flag("readonly", s.ReadOnly)
		p.number("kind", int64(s.Kind))
		p.number("charsize", int64(s.CharSize))
		p.number("align", int64(s.Align))
		p.number("size", int64(s.Size))
		p.text("section", s.Section)
		p.text("group", s.Group)
		p.text("bytes", string(bytes.TrimRight(s.Bytes, "\x00")))
		if s.Definition == ir.Alias {
			p.printf(" target=%s", name(s.Target))
		}
		for _, r := range s.Relocs {
			p.printf("\n  reloc %s offset=%d size=%d", name(r.Target), r.Offset, r.Size)
			p.number("addend", r.Addend)
			if r.Difference {
				p.printf(" minus=%s", name(r.Minus))
			}
		}
		p.printf("\n")
	}
	for _, text := range unit.Asm {
		p.printf("asm %q\n", text)
	}
	return p.out
}

func (p *printer) printf(format string, args ...any) { p.out = fmt.Appendf(p.out, format, args...) }

func (p *printer) word(word string) { p.flag(word, word != "") }

func (p *printer) flag(word string, set bool) {
	if set {
		p.out = append(append(p.out, ' '), word...)
	}
}

func (p *printer) number(key string, n int64) {
	if n != 0 {
		p.printf(" %s=%d", key, n)
	}
}

func (p *printer) text(key, text string) {
	if text != "" {
		p.printf(" %s=%q", key, text)
	}
}

func symbolName(name string, id ir.SymbolID) string {
	switch {
	case name == "":
		return fmt.Sprintf("@.%d", id)
	case strings.IndexFunc(name, func(c rune) bool { return !isWordChar(c) || c == '-' }) >= 0:
		return "@" + strconv.Quote(name)
	}
	return "@" + name
}

func (p *printer) ref(id ir.RefID) string {
	if int(id) >= len(p.f.Refs) {
		return fmt.Sprintf("@?%d", id)
	}
	ref := p.f.Refs[id]
	if ref.Reach == ir.Near {
		return symbolName(ref.Name, ref.ID)
	}
	return symbolName(ref.Name, ref.ID) + ":" + reachWords[ref.Reach]
}

func (p *printer) value(v ir.Value) string {
	if v == ir.None {
		return "none"
	}
	if int(v) >= len(p.f.Insts) {
		return fmt.Sprintf("?%d", v)
	}
	inst := &p.f.Insts[v]
	switch inst.Op {
	case ir.Const:
		return constant(inst.Type, inst.Bits())
	case ir.WideConst:
		return fmt.Sprintf("wide.%s:%x", inst.Type, p.f.Wides[inst.A][:inst.Type.Size()])
	case ir.Undefined:
		return "undefined." + inst.Type.String()
	case ir.SlotAddr:
		return fmt.Sprintf("&s%d", inst.Slot())
	case ir.SymbolAddr:
		return p.ref(inst.Ref())
	}
	return fmt.Sprintf("v%d", p.numbers[v])
}

func constant(t ir.Type, bits int64) string {
	var number float64
	suffix := "d"
	switch t {
	case ir.I32:
		return strconv.FormatInt(bits, 10)
	case ir.I64:
		return strconv.FormatInt(bits, 10) + "L"
	case ir.F32:
		number, suffix = float64(math.Float32frombits(uint32(bits))), "f"
	default:
		number = math.Float64frombits(uint64(bits))
	}
	if math.IsNaN(number) || math.IsInf(number, 0) {
		return fmt.Sprintf("bits.%s:%#x", t, uint64(bits))
	}
	return strings.Replace(strconv.FormatFloat(number, 'g', -1, 8*int(t.Size())), "+", "", 1) + suffix
}

func location(at ir.Location) string {
	text := fmt.Sprintf("%s%d", locationWords[at.Kind], at.Index)
	if at.Size != 0 || at.AlignLog2 != 0 {
		text += fmt.Sprintf("/%d/%d", at.Size, at.AlignLog2)
	}
	return text
}

func (p *printer) inst(v ir.Value) {
	inst := &p.f.Insts[v]
	if inst.Op == ir.Label {
		block := p.f.Blocks[inst.Block()]
		p.printf("b%d:", inst.Block())
		p.flag("cold", block.Cold)
		p.number("heat", int64(block.Heat))
		if block.Symbol != 0 {
			p.word(p.ref(block.Symbol))
		}
		return
	}
	p.printf("  ")
	if p.numbers[v] != 0 {
		p.printf("v%d = ", p.numbers[v])
	}
	p.printf("%s", inst.Op)
	if inst.Type != ir.Void {
		p.printf(".%s", inst.Type)
	}
	p.aux(inst)
	separator := " "
	for i, operand := range [...]ir.Value{inst.A, inst.B, inst.C} {
		if inst.Op.Fields()&(1<<i) != 0 {
			p.printf("%s%s", separator, p.value(operand))
			if i == 0 && (inst.Op == ir.Load || inst.Op == ir.Store) && inst.Offset() != 0 {
				p.printf("+%d", inst.Offset())
			}
			separator = ", "
		}
	}
	p.immediates(inst)
	if inst.Op.Fields()&ir.FieldList != 0 {
		p.printf(" (")
		for i, arg := range p.f.List(inst) {
			if i > 0 {
				p.printf(", ")
			}
			p.printf("%s:%s", location(arg.At), p.value(arg.Value))
		}
		p.printf(")")
	}
}

func (p *printer) aux(inst *ir.Inst) {
	aux := inst.Aux
	switch auxFormOf(inst.Op) {
	case numberAux:
		p.number("aux", int64(aux))
	case wrapAux:
		p.flag("nsw", aux&ir.NoSignedWrap != 0)
	case accessAux:
		p.word(widthWords[aux.Width()])
		p.flag("volatile", aux&ir.Volatile != 0)
		p.number("class", int64(aux.AliasClass()))
	case atomicAux:
		p.word(widthWords[aux.Width()])
		p.word(orderWords[aux.Order()])
	case conditionAux:
		p.word(conditionWords[aux.Condition()])
	case expectAux:
		if aux.IsMeasured() {
			p.number("odds", int64(aux))
		} else {
			p.word(expectWords[aux])
		}
	case laneAux:
		op, lane, index := aux.Lanes()
		p.word(laneOpWords[op])
		p.word(laneWords[lane])
		p.number("index", int64(index))
	case callAux:
		for bit, word := range callFlagWords {
			p.flag(word, aux>>bit&1 != 0)
		}
		p.word(unwindingWords[aux.Unwinding()])
	case clauseAux:
		p.printf(" c%d", inst.Clause())
	}
}

// immediates prints the fields that are not values.
func (p *printer) immediates(inst *ir.Inst) {
	switch inst.Op {
	case ir.Param, ir.Result:
		p.word(location(inst.Location()))
	case ir.Copy, ir.Zero:
		p.printf(", %d", inst.Length())
		if inst.Seams() != 0 {
			p.printf(" seams %#x", inst.Seams())
		}
	case ir.ThreadAddr:
		p.word(p.ref(inst.Ref()))
	case ir.Jump:
		p.printf(" b%d", inst.Block())
	case ir.Branch, ir.Invoke, ir.Catch:
		p.printf(", b%d, b%d", inst.Then(), inst.Else())
	case ir.Switch:
		table := &p.f.Switches[inst.B]
		p.printf(", b%d", table.Default)
		for _, c := range p.f.CasesOf(table) {
			p.printf(", %d", c.Low)
			if c.High != c.Low {
				p.printf("/%d", c.High)
			}
			p.printf(":b%d", c.Target)
		}
	case ir.Asm, ir.AsmGoto:
		p.asm(&p.f.Asms[inst.A])
	}
}

func (p *printer) asm(asm *ir.InlineAsm) {
	p.printf(" %q", asm.Template)
	p.flag("volatile", asm.Volatile)
	p.flag("memory", asm.Memory)
	for _, name := range asm.Clobbers {
		p.text("clobber", name)
	}
	for _, target := range asm.Targets {
		p.printf(" target=b%d", target)
	}
	for _, operand := range asm.Operands {
		p.printf(" [%s %s", roleWords[operand.Role], operand.Type)
		p.flag("early", operand.EarlyClobber)
		p.number("size", int64(operand.Size))
		p.number("tie", int64(operand.Tie))
		p.text("constraint", operand.Constraint)
		p.text("register", operand.Register)
		p.number("addend", operand.Addend)
		p.printf("]")
	}
}
