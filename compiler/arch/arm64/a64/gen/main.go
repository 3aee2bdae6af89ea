// Command gen turns forms.txt into table.go.
package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gob/compiler/internal/formtable"
)

func main() { formtable.Main(forms) }

// variant is a row with each of its loops at one value.
type variant struct {
	opcode uint64
	size   int // the element is 1<<size bytes
	long   int // 1 if the general registers are 64-bit
	full   int // 1 if the vectors are 128-bit
}

func forms(table *formtable.Mnemonics, row formtable.Row) ([]string, error) {
	opcode, err := strconv.ParseUint(row.Fields[2], 16, 32)
	if err != nil {
		return nil, row.Errorf("%v", err)
	}
	variants, single := []variant{{opcode: opcode}}, false
	for _, attribute := range row.Fields[3:] {
		switch attribute[0] {
		case '+':
			bits, err := strconv.ParseUint(attribute[1:], 16, 32)
			if err != nil {
				return nil, row.Errorf("%v", err)
			}
			for i := range variants {
				variants[i].opcode |= bits
			}
		case '@':
			variants, err = loop(variants, attribute[1:])
			if err != nil {
				return nil, row.Errorf("%v", err)
			}
		default:
			single = attribute == "1d"
			if !single {
				return nil, row.Errorf("unknown attribute %q", attribute)
			}
		}
	}
	var literals []string
	for _, v := range variants {
		if !strings.Contains(row.Fields[1], "T") {
			literals = append(literals, literal(table, row, v))
			continue
		}
		if v.size != 3 || single {
			literals = append(literals, literal(table, row, v))
		}
		v.full, v.opcode = 1, v.opcode|1<<30
		literals = append(literals, literal(table, row, v))
	}
	return literals, nil
}

func loop(outer []variant, attribute string) (inner []variant, err error) {
	letters, place, _ := strings.Cut(attribute, "/")
	for _, v := range outer {
		for _, letter := range letters {
			v := v
			var bits map[string]int
			long := strings.IndexRune("wx", letter)
			if long >= 0 {
				v.long = long
				bits = map[string]int{"": long << 31, "n": long<<31 | long<<22, "30": long << 30, "-": 0}
			} else {
				v.size = strings.IndexRune("bhsdq", letter)
				bits = map[string]int{
					"": v.size << 22, "-": 0, "10": v.size << 10, "fp": v.size & 1 << 22, "type": (v.size ^ 2) << 22,
					"imm5": 1 << (16 + v.size), "immh": 1 << (19 + v.size),
				}
			}
			_, known := bits[place]
			if !known {
				return nil, fmt.Errorf("unknown place %q", place)
			}
			v.opcode |= uint64(bits[place])
			inner = append(inner, v)
		}
	}
	return inner, nil
}

func literal(table *formtable.Mnemonics, row formtable.Row, v variant) string {
	var shapes, slots []string
	for _, operand := range strings.FieldsFunc(row.Fields[1], func(r rune) bool { return r == ',' || r == '-' }) {
		field, shape, _ := strings.Cut(operand, ".")
		parameter := strconv.Itoa(v.size)
		name := strings.TrimRight(field, "0123456789")
		if name != field {
			field, parameter = name, field[len(name):]
		}
		if slices.Contains([]string{"d", "n", "m", "a"}, field) {
			parameter = "0" // so that more forms share a signature
		}
		shapes = append(shapes, v.shape(shape))
		slots = append(slots, fmt.Sprintf("{in%s%s, %s}", strings.ToUpper(field[:1]), field[1:], parameter))
	}
	signature := table.Signature(fmt.Sprintf("{shapes{%s}, slots{%s}}", strings.Join(shapes, ", "),
		strings.Join(slots, ", ")))
	return fmt.Sprintf("{%#08x, %d}", v.opcode, signature)
}

// shape returns the Go expression for a shape of the table.
func (v variant) shape(name string) string {
	inner, isList := strings.CutPrefix(name, "{")
	if isList {
		return v.shape(strings.TrimSuffix(inner, "}")) + " | isList"
	}
	letter := func(size int) string { return "BHSDQ"[size : size+1] }
	vector := func(size, full int) string { return letter(size) + strconv.Itoa(8<<full>>size) }
	switch name {
	case "":
		return "shapeImm"
	case "R":
		return []string{"shapeW", "shapeX"}[v.long]
	case "G":
		return []string{"shapeW", "shapeX"}[v.size/3]
	case "S":
		return "shape" + letter(v.size)
	case "W":
		return "shape" + letter(v.size+1)
	case "E":
		return "lane" + letter(v.size)
	case "T":
		return vector(v.size, v.full)
	case "TB":
		return vector(0, v.full)
	case "P":
		return vector(v.size+1, v.full)
	case "N":
		return vector(v.size, 0)
	case "F":
		return vector(v.size, 1)
	case "L":
		return vector(v.size+1, 1)
	}
	lane, ok := strings.CutSuffix(name, "[]")
	if ok {
		return "lane" + strings.ToUpper(lane)
	}
	count := strings.TrimRight(name, "bhsdq")
	if name[0] <= '9' {
		return strings.ToUpper(name[len(count):]) + count
	}
	return "shape" + strings.ToUpper(name[:1]) + name[1:]
}
