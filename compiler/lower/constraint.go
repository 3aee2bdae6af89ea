package lower

import (
	"slices"
	"strconv"
	"strings"

	"gob/compiler/ir"
)

// constraint is what an asm operand accepts.
type constraint struct {
	registers    string // the letters that name register classes
	vector       bool   // those are floating-point and vector registers
	x87          bool
	memory       bool
	immediate    bool   // any constant
	ranges       string // the letters for constants of some machine-specific range
	tie          int    // the output whose register it shares, or -1
	readWrite    bool
	earlyClobber bool
	unknown      byte // a letter that gob does not know
}

// parseConstraint reads one alternative of a constraint; outputs finds the operand that a [name] ties it to.
func parseConstraint(text string, alternative int, dialect *ir.AsmDialect, outputs func(name string) int) constraint {
	c := constraint{tie: -1}
	c.readWrite = strings.Contains(text, "+")
	for range alternative {
		_, text, _ = strings.Cut(text, ",")
	}
	text, _, _ = strings.Cut(text, ",")
	c.earlyClobber = strings.Contains(text, "&")
	text = strings.Trim(text, "=+&% ")
	number, err := strconv.Atoi(text)
	if err == nil {
		c.tie = number
		return c
	}
	switch {
	case strings.HasPrefix(text, "["):
		c.tie = outputs(strings.Trim(text, "[]"))
		return c
	case strings.HasPrefix(text, "@cc"):
		c.registers = text
		return c
	case slices.Contains(dialect.VectorNames, text):
		c.registers, c.vector = text, true
		return c
	case text == "Ts" || text == "Tv":
		text = "p"
	case len(text) > 1 && slices.Contains(dialect.MemoryPrefixes, text[:2]):
		text = "m"
	}
	var integer, vector, x87 []byte
	for _, letter := range []byte(text) {
		in := func(class string) bool { return strings.IndexByte(class, letter) >= 0 }
		switch {
		case in("=+&%?!*# "):
		case in("gX"):
			integer = append(integer, 'r')
			c.memory = true
			c.immediate = true
		case in("ins"):
			c.immediate = true
		case letter == 'p':
			integer = append(integer, 'r')
		case letter >= '0' && letter <= '9':
			c.tie = int(letter - '0')
		case in(dialect.Integer):
			integer = append(integer, letter)
		case in(dialect.Vector):
			vector = append(vector, letter)
		case in(dialect.X87):
			x87 = append(x87, letter)
		case in(dialect.Memory):
			c.memory = true
		case in(dialect.Ranged):
			c.ranges += string(letter)
		default:
			c.unknown = letter
		}
	}
	switch {
	case vector != nil:
		c.registers, c.vector = string(vector), true
	case integer != nil:
		c.registers = string(integer)
	case x87 != nil:
		c.registers, c.x87 = string(x87), true
	}
	return c
}

// inRange reports whether one of the letters for constants of some range accepts n.
func (c constraint) inRange(n int64, dialect *ir.AsmDialect) bool {
	accepts := func(letter rune) bool { return dialect.InRange(letter, n) }
	return dialect.InRange != nil && strings.ContainsFunc(c.ranges, accepts)
}
