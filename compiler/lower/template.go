package lower

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gob/compiler/ast"
)

// template rewrites an asm statement's text with numbers for the names of
// operands, and with what label gives for each mention of one of its labels.
func (l *asmLowerer) template(s *ast.AsmStatement, label func(index int) string) string {
	if s.Basic {
		return strings.NewReplacer("%", "%%", "{", "%{", "|", "%|", "}", "%}").Replace(s.Template)
	}
	if !strings.Contains(s.Template, "[") && len(s.Labels) == 0 {
		return s.Template
	}
	var out strings.Builder
	for rest := s.Template; ; {
		before, escape, _ := strings.Cut(rest, "%")
		if escape == "" {
			return out.String() + rest
		}
		out.WriteString(before)
		modifier := ""
		letter := escape[0] | 0x20
		if letter >= 'a' && letter <= 'z' {
			modifier, escape = escape[:1], escape[1:]
		}
		number, after := l.operandAt(s, escape)
		switch {
		case number >= firstLabel(s) && number < firstLabel(s)+len(s.Labels):
			out.WriteString(label(number - firstLabel(s)))
			rest = after
		case number >= 0:
			out.WriteString("%" + modifier + strconv.Itoa(number))
			rest = after
		case modifier == "":
			out.WriteString("%" + escape[:1])
			rest = escape[1:]
		default:
			out.WriteString("%" + modifier)
			rest = escape
		}
	}
}

// firstLabel is the number of an asm goto's first label. An operand with + counts twice.
func firstLabel(s *ast.AsmStatement) int {
	number := len(s.Outputs) + len(s.Inputs)
	for _, output := range s.Outputs {
		number += strings.Count(output.Constraint, "+")
	}
	return number
}

// operandAt reads the number or [name] that text starts with, or gives -1.
func (l *asmLowerer) operandAt(s *ast.AsmStatement, text string) (number int, rest string) {
	name, rest, closed := strings.Cut(text, "]")
	if !closed || !strings.HasPrefix(name, "[") {
		rest = strings.TrimLeft(text, "0123456789")
		number, err := strconv.Atoi(text[:len(text)-len(rest)])
		if err == nil {
			return number, rest
		}
		return -1, text
	}
	number = operandNamed(s, name[1:])
	if number >= 0 {
		return number, rest
	}
	number = slices.IndexFunc(s.Labels, func(id ast.LabelID) bool {
		return l.unit.Names.Text(l.tree.Labels[id].Name) == name[1:]
	})
	if number < 0 {
		l.fail(fmt.Sprintf("the asm statement has no operand or label named %q", name[1:]))
	}
	return firstLabel(s) + number, rest
}

func operandNamed(s *ast.AsmStatement, name string) int {
	return slices.IndexFunc(slices.Concat(s.Outputs, s.Inputs), func(operand ast.AsmOperand) bool {
		return operand.Name == name
	})
}
