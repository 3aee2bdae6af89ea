// Command gen turns forms.txt into table.go.
package main

import (
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	"gob/compiler/internal/formtable"
)

func main() { formtable.Main(generate) }

type generator struct{ *formtable.Mnemonics }

func generate(text string) ([]byte, error) {
	g := generator{formtable.NewMnemonics()}
	if err := g.Collect(text, g.form); err != nil {
		return nil, err
	}
	return g.Source("x86")
}

// operandKind holds Go expressions for what a table operand accepts, where it
// is encoded and how wide it is.
type operandKind struct{ accept, role, width string }

func operandKinds() map[string]operandKind {
	kinds := map[string]operandKind{
		"m":    {"isMem", "inRM", "wAny"},
		"mx":   {"isMem", "inRM", "wIndexX"},
		"my":   {"isMem", "inRM", "wIndexY"},
		"moff": {"isMem", "inOffset", "wAny"},
		"a":    {"isAcc", "implied", "wOp"},
		"ax":   {"isAcc", "implied", "w16"},
		"cl":   {"isGPR", "impliedCL", "w8"},
		"dx":   {"isGPR", "impliedDX", "w16"},
		"si":   {"isMem", "impliedSI", "wAny"},
		"di":   {"isMem", "impliedDI", "wAny"},
		"x0":   {"isXMM", "impliedXMM0", "wAny"},
		"st":   {"isST0", "implied", "wAny"},
		"sti":  {"isST0|isST", "inRM", "wAny"},
		"o":    {"isAcc|isGPR", "inOpcode", "wOp"},
		"o64":  {"isAcc|isGPR", "inOpcode", "w64"},
		"both": {"isAcc|isGPR", "inRegAndRM", "wOp"},
		"seg":  {"isSegment", "inReg", "wAny"},
		"cr":   {"isControl", "inReg", "wAny"},
		"1":    {"isOne", "implied", "wAny"},
		"i8":   {"isOne|isImm8", "inImmediate", "w8"},
		"ib":   {"isOne|isImm8|isImm32", "inImmediate", "w8"},
		"iw":   {"isOne|isImm8|isImm32", "inImmediate", "w16"},
		"id":   {"isOne|isImm8|isImm32", "inImmediate", "w32"},
		"iz":   {"isOne|isImm8|isImm32", "inImmediate", "wOp"},
		"iq":   {"isOne|isImm8|isImm32|isImm64", "inImmediate", "w64"},
		"rel":  {"isTarget", "inImmediate", "w32"},
		"rel8": {"isTarget", "inImmediate", "w8"},
	}
	addRegisters := func(prefix, suffix, accept, width string) {
		kinds[prefix+suffix] = operandKind{accept, "inReg", width}
		kinds[prefix+"m"+suffix] = operandKind{accept + "|isMem", "inRM", width}
		kinds[prefix+"r"+suffix] = operandKind{accept, "inRM", width}
		kinds[prefix+"v"+suffix] = operandKind{accept, "inVEX", width}
		kinds[prefix+"i"+suffix] = operandKind{accept, "inImmediate", width}
	}
	for suffix, width := range map[string]string{"": "wOp", "8": "w8", "16": "w16", "32": "w32", "64": "w64", "*": "wLong"} {
		addRegisters("r", suffix, "isAcc|isGPR", width)
	}
	addRegisters("x", "", "isXMM", "wAny")
	addRegisters("y", "", "isYMM", "wAny")
	addRegisters("p", "", "isMMX", "wAny")
	return kinds
}

// signature returns the index of an operand list, and whether it names a YMM
// register.
func (g generator) signature(row formtable.Row) (index int, long bool, err error) {
	var accept, slots []string
	place := map[string]int{"inReg": 4, "inRM": 4, "inVEX": 4, "inImmediate": 4}
	kinds := operandKinds()
	for i, name := range strings.FieldsFunc(row.Fields[1], func(r rune) bool { return r == ',' || r == '-' }) {
		kind, ok := kinds[name]
		if !ok {
			return 0, false, row.Errorf("unknown operand %q", name)
		}
		long = long || name[0] == 'y' || name == "my"
		accept = append(accept, fmt.Sprintf("(%s)<<%d", kind.accept, 16*i))
		slots = append(slots, fmt.Sprintf("{%s, %s}", kind.role, kind.width))
		switch kind.role {
		case "inRegAndRM":
			place["inReg"], place["inRM"] = i, i
		case "inOpcode", "inOffset":
			place["inRM"] = i
		default:
			place[kind.role] = i
		}
	}
	for i := len(accept); i < 4; i++ {
		accept = append(accept, fmt.Sprintf("isNone<<%d", 16*i))
	}
	literal := fmt.Sprintf("{%s, [4]slot{%s}, %d, %d, %d, %d}", strings.Join(accept, "|"), strings.Join(slots, ", "),
		place["inReg"], place["inRM"], place["inVEX"], place["inImmediate"])
	return g.Signature(literal), long, nil
}

func (g generator) form(row formtable.Row) ([]string, error) {
	signature, long, err := g.signature(row)
	if err != nil {
		return nil, err
	}
	prefix, escape, code, err := splitOpcode(row)
	if err != nil {
		return nil, err
	}
	var flags []string
	var extra byte
	if len(code) > 1 {
		extra, flags = code[1], append(flags, "hasTail")
	}
	sizes, suffixes := 31, 0
	for _, field := range row.Fields[3:] {
		switch {
		case field[0] == '/':
			extra = field[1] - '0'
		case field[0] == '.':
			sizes = sizeMask(field[1:])
			suffixes = sizes
			flags = append(flags, "sized")
		case field[0] == '=':
			suffixes = sizeMask(field[1:])
		case field == "L":
			long = true
		case field == "W":
			flags = append(flags, "wide")
		case field == "vex" || field == "reversible" || field == "unsuffixed":
			flags = append(flags, field)
		default:
			return nil, row.Errorf("unknown attribute %q", field)
		}
	}
	if long {
		flags = append(flags, "long")
	}
	if flags == nil {
		flags = []string{"0"}
	}
	return []string{fmt.Sprintf("{%d, %d, %d, %#x, %d, %#x, %#x, %s}", signature, sizes, suffixes, prefix, escape, code[0], extra, strings.Join(flags, "|"))}, nil
}

func sizeMask(letters string) (mask int) {
	for _, letter := range letters {
		mask |= 1 << strings.IndexRune("bwlq", letter)
	}
	return mask
}

// splitOpcode separates the mandatory prefix and the opcode map, numbered as
// VEX numbers it, from the opcode and the byte that may follow.
func splitOpcode(row formtable.Row) (prefix byte, escape int, code []byte, err error) {
	code, err = hex.DecodeString(row.Fields[2])
	if err != nil {
		return 0, 0, nil, row.Errorf("%v", err)
	}
	if len(code) > 1 && slices.Contains([]byte{0x66, 0x67, 0xF2, 0xF3, 0x9B}, code[0]) {
		prefix, code = code[0], code[1:]
	}
	if code[0] == 0x0F {
		escape, code = 1, code[1:]
		if i := slices.Index([]byte{0x38, 0x3A}, code[0]); i >= 0 {
			escape, code = 2+i, code[1:]
		}
	}
	return prefix, escape, code, nil
}
