// Command gen turns the forms*.txt files into table.go.
package main

import (
	"cmp"
	"encoding/hex"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gob/compiler/internal/formtable"
)

func main() { formtable.Main(forms) }

// form gathers the fields of an x86.form.
type form struct {
	sizes, suffixes       int
	prefix, opcode, extra byte
	escape, element       int
	flags, traits         []string
	length                int   // of its vectors, in bytes
	lengths               []int // what V stands for
}

// forms returns the literals of a row: one, or one for each length of vector.
func forms(table *formtable.Mnemonics, row formtable.Row) (literals []string, err error) {
	f := form{sizes: 31, lengths: []int{16, 32, 64}}
	err = f.setOpcode(row.Fields[2])
	if err != nil {
		return nil, row.Errorf("%v", err)
	}
	for _, attribute := range strings.Fields(strings.ReplaceAll(strings.Join(row.Fields[3:], " "), "+", " ")) {
		if !f.setAttribute(attribute) {
			return nil, row.Errorf("unknown attribute %q", attribute)
		}
	}
	names := strings.FieldsFunc(row.Fields[1], func(r rune) bool { return r == ',' || r == '-' })
	if !slices.ContainsFunc(names, partName.MatchString) {
		f.lengths = []int{0}
	}
	lists := make([][]operand, len(f.lengths))
	for i, length := range f.lengths {
		for _, name := range names {
			o, known := parseOperand(atLength(name, length))
			if !known {
				return nil, row.Errorf("unknown operand %q", name)
			}
			lists[i] = append(lists[i], o)
		}
	}
	for i, length := range f.lengths {
		literals = append(literals, literal(table, f.withLength(length, isAmbiguous(lists, i)), lists[i]))
	}
	return literals, nil
}

// isAmbiguous reports whether another list of operands looks the same as list i
// when its memory operand is in memory.
func isAmbiguous(lists [][]operand, i int) bool {
	alike := 0
	for _, other := range lists {
		if slices.EqualFunc(lists[i], other, func(a, b operand) bool { return a == b || a.memory != "" }) {
			alike++
		}
	}
	return alike > 1
}

func (f form) withLength(length int, ambiguous bool) form {
	f.length = max(f.length, length)
	f.flags, f.traits = slices.Clone(f.flags), slices.Clone(f.traits)
	if length == 16 || length == 32 { // the length's bits would hold the rounding mode
		f.traits = slices.DeleteFunc(f.traits, func(trait string) bool { return trait == "rounds" || trait == "sae" })
	}
	if ambiguous {
		f.traits = append(f.traits, "stated")
	}
	return f
}

func literal(table *formtable.Mnemonics, f form, operands []operand) string {
	memory := ""
	for _, o := range operands {
		f.length = max(f.length, o.length)
		memory = cmp.Or(memory, o.memory)
		if o.width == "wLong" && f.suffixes == 0 {
			f.setSizes("=lq")
		}
		if o.role == "inOffset" {
			memory = operationSize
		}
	}
	if memory == "" || memory == operationSize && !slices.Contains(f.flags, "sized") {
		memory = "0"
	}
	switch f.length {
	case 32:
		f.flags = append(f.flags, "long")
	case 64:
		f.traits = append(f.traits, "long512")
	}
	set := func(names []string) string { return cmp.Or(strings.Join(names, "|"), "0") }
	return fmt.Sprintf("{%d, %d, %d, %#x, %d, %#x, %#x, %s, %s, %d, %s}", signature(table, operands),
		f.sizes, f.suffixes, f.prefix, f.escape, f.opcode, f.extra, set(f.flags), memory, f.element, set(f.traits))
}

// signature returns the index of an operand list.
func signature(table *formtable.Mnemonics, operands []operand) int {
	const absent = 4
	var accept, slots []string
	place := map[string]int{"inReg": absent, "inRM": absent, "inVEX": absent, "inImmediate": absent}
	for i, o := range operands {
		accept = append(accept, fmt.Sprintf("(%s)<<%d", o.accept, 16*i))
		slots = append(slots, fmt.Sprintf("{%s, %s}", o.role, o.width))
		switch o.role {
		case "inRegAndRM":
			place["inReg"], place["inRM"] = i, i
		case "inOpcode", "inOffset":
			place["inRM"] = i
		default:
			place[o.role] = i
		}
	}
	for i := len(accept); i < 4; i++ {
		accept = append(accept, fmt.Sprintf("isNone<<%d", 16*i))
	}
	return table.Signature(fmt.Sprintf("{%s, [4]slot{%s}, %d, %d, %d, %d}", strings.Join(accept, "|"),
		strings.Join(slots, ", "), place["inReg"], place["inRM"], place["inVEX"], place["inImmediate"]))
}

func (f *form) setAttribute(name string) (known bool) {
	number, _ := strconv.Atoi(strings.TrimLeft(name, "/bnmap"))
	switch name {
	case "L":
		f.length = 32
	case "LL":
		f.length = 64
	case "from256":
		f.lengths = []int{32, 64}
	case "only512":
		f.lengths = []int{64}
	case "W":
		f.addFlag("wide")
	case "vex", "reversible", "unsuffixed":
		f.addFlag(name)
	case "er":
		f.traits = append(f.traits, "rounds")
	case "assumed":
		f.traits = append(f.traits, "stated", name)
	case "evex", "sae", "unmasked", "stated", "swapped", "unreversed", "addr32", "data16", "sib":
		f.traits = append(f.traits, name)
	case "b16", "b32", "b64":
		f.element, f.traits = number/8, append(f.traits, "broadcasts")
		if number == 64 {
			f.addFlag("wide")
		}
	case "n1", "n2", "n4", "n8":
		f.element = number
	case "map5", "map6", "map8", "map9", "map10":
		f.escape = number
	case "/0", "/1", "/2", "/3", "/4", "/5", "/6", "/7":
		f.extra = byte(number)
	default:
		return f.setSizes(name)
	}
	return true
}

func (f *form) addFlag(name string) {
	if !slices.Contains(f.flags, name) {
		f.flags = append(f.flags, name)
	}
}

func (f *form) setSizes(attribute string) (known bool) {
	if attribute[0] != '.' && attribute[0] != '=' {
		return false
	}
	for _, letter := range attribute[1:] {
		f.suffixes |= 1 << strings.IndexRune("bwlq", letter)
	}
	if attribute[0] == '.' {
		f.sizes = f.suffixes
		f.addFlag("sized")
	}
	return true
}

// setOpcode separates the mandatory prefix and the opcode map, numbered as VEX
// numbers it, from the opcode and the byte that may follow.
func (f *form) setOpcode(digits string) error {
	code, err := hex.DecodeString(digits)
	if err != nil {
		return err
	}
	if len(code) > 1 && slices.Contains([]byte{0x66, 0x67, 0xF2, 0xF3, 0x9B}, code[0]) {
		f.prefix, code = code[0], code[1:]
	}
	if code[0] == 0x0F {
		f.escape = 2 + slices.Index([]byte{0x38, 0x3A}, code[1])
		code = code[min(f.escape, 2):]
	}
	f.opcode = code[0]
	if len(code) > 1 {
		f.extra = code[1]
		f.addFlag("hasTail")
	}
	return nil
}
