package emit

import (
	"bytes"
	"fmt"
	"strings"

	"gob/compiler/assembler"
	"gob/compiler/codegen/mir"
	"gob/compiler/ir"
)

type asmScratch struct {
	assembler *assembler.Assembler
	text      []byte
	edges     []mir.Edge // of the current block, for asm goto
	count     int        // of statements so far
}

// AsmPlace is where an operand of the assembly statement inst is.
func (b *Buffer) AsmPlace(inst *mir.Inst, operand int) mir.Reg {
	place := b.F.Places[int(b.F.Asms[inst.Target].FirstPlace)+operand]
	switch {
	case place == mir.DstField:
		return inst.Dst
	case place.IsVirtual():
		return inst.Src[place-mir.FirstSrcField]
	}
	return place
}

// AsmSource is the statement that inst stands for.
func (b *Buffer) AsmSource(inst *mir.Inst) *ir.InlineAsm {
	return &b.F.Source.Asms[b.F.Asms[inst.Target].Source]
}

// InlineAsm writes a statement's template with its operands in place. Under
// dialects, {first|second} stands for the first.
func (b *Buffer) InlineAsm(inst *mir.Inst, dialects bool) {
	text := b.expand(b.asm.text[:0], inst, dialects)
	b.asm.text = text
	b.asm.count++
	switch {
	case len(text) == 0:
		return
	case b.Options.Text:
		*b.Streams.Text = appendHole(*b.Streams.Text, OriginHole, uint32(inst.Where))
		b.Print("\t" + string(text) + "\n")
	}
	simple := bytes.IndexByte(text, 0) < 0
	if simple {
		if b.asm.assembler == nil {
			b.asm.assembler = assembler.New(b.arch)
		}
		*b.Code, simple = b.asm.assembler.Fragment(*b.Code, string(text))
	}
	b.result.NeedsText = b.result.NeedsText || !simple
}

func (b *Buffer) expand(text []byte, inst *mir.Inst, dialects bool) []byte {
	template, _, _ := strings.Cut(b.AsmSource(inst).Template, "\x00")
	inDialect := false
	for len(template) > 0 {
		c := template[0]
		template = template[1:]
		switch {
		case c == '%':
			text, template = b.expandEscape(text, template, inst)
		case c == '{' && dialects:
			inDialect = true
		case c == '|' && inDialect:
			_, template, _ = strings.Cut(template, "}")
			inDialect = false
		case c == '}' && inDialect:
			inDialect = false
		default:
			text = append(text, c)
		}
	}
	return text
}

// expandEscape handles what follows a percent sign, and returns the rest of the template.
func (b *Buffer) expandEscape(text []byte, template string, inst *mir.Inst) ([]byte, string) {
	var modifier byte
	if len(template) > 0 && (template[0] < '0' || template[0] > '9') {
		modifier, template = template[0], template[1:]
	}
	switch modifier {
	case '%', '{', '|', '}':
		return append(text, modifier), template
	case 'v': // gcc's mark for an instruction that has a VEX form too
		return text, template
	case '=':
		return fmt.Appendf(appendHole(append(text, '1'), SerialHole, 0), "%07d", b.asm.count), template
	}
	const tooMany = 1000
	number, digits := 0, 0
	for ; digits < len(template) && template[digits] >= '0' && template[digits] <= '9'; digits++ {
		number = min(10*number+int(template[digits]-'0'), tooMany)
	}
	source := b.AsmSource(inst)
	label := 1 + number - len(source.Operands)
	switch {
	case digits == 0:
		b.F.Fail(inst.Where, "'%%' in 'asm' must be followed by an operand number, or by another '%%'")
	case label >= 1 && label < len(source.Targets):
		text = AppendLabel(text, Label(b.forward[b.asm.edges[label].To]))
	case number >= len(source.Operands):
		b.F.Fail(inst.Where, "'asm' has no operand %s", template[:digits])
	default:
		operand, ok := source.Operands[number], false
		operand.Addend += int64(b.F.Offsets[int(b.F.Asms[inst.Target].FirstPlace)+number])
		text, ok = b.encoder.AppendAsmOperand(text, b.AsmPlace(inst, number), &operand, modifier)
		if !ok {
			b.F.Fail(inst.Where, "modifier '%c' does not suit operand %d of 'asm'", modifier, number)
		}
	}
	return text, template[digits:]
}
