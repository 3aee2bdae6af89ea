package lower

import (
	"strconv"
	"strings"

	"gob/linker/object"
)

// constraint is what an asm operand accepts. Of several alternatives, the first is taken.
type constraint struct {
	registers    string // the letters that name register classes
	vector       bool   // those are floating-point and vector registers
	x87          bool
	memory       bool
	immediate    bool // any constant
	ranged       bool // constants of some machine-specific range
	tie          int  // the output whose register it shares, or -1
	readWrite    bool
	earlyClobber bool
	unknown      byte // a letter that gob does not know
}

// constraintLetters sorts one architecture's letters into classes.
type constraintLetters struct{ integer, vector, x87, memory, ranged string }

var constraintClasses = [...]constraintLetters{
	object.AMD64: {integer: "rqQRUlaAbcdSD", vector: "xvy", x87: "ftu", memory: "moV<>", ranged: "IJKLMNOeZ"},
	object.ARM64: {integer: "r", vector: "wxy", memory: "moV<>Q", ranged: "IJKLMNSYZ"},
}

// parseConstraint reads a constraint; outputs finds the operand that a [name] ties it to.
func parseConstraint(text string, arch object.Arch, outputs func(name string) int) constraint {
	c, letters := constraint{tie: -1}, &constraintClasses[arch]
	text, _, _ = strings.Cut(text, ",")
	c.readWrite, c.earlyClobber = strings.Contains(text, "+"), strings.Contains(text, "&")
	text = strings.Trim(text, "=+&% ")
	if number, err := strconv.Atoi(text); err == nil {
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
	case text == "Yz" && arch == object.AMD64:
		c.registers, c.vector = text, true
		return c
	case strings.HasPrefix(text, "Um") || strings.HasPrefix(text, "Ut"):
		text = "Q" // a bare base register suits every arm64 addressing class
	}
	var integer, vector, x87 []byte
	for _, letter := range []byte(text) {
		in := func(class string) bool { return strings.IndexByte(class, letter) >= 0 }
		switch {
		case in("=+&%?!*# "):
		case in("gX"):
			integer, c.memory, c.immediate = append(integer, 'r'), true, true
		case in("ins"):
			c.immediate = true
		case letter == 'p':
			integer = append(integer, 'r')
		case letter >= '0' && letter <= '9':
			c.tie = int(letter - '0')
		case in(letters.integer):
			integer = append(integer, letter)
		case in(letters.vector):
			vector = append(vector, letter)
		case in(letters.x87):
			x87 = append(x87, letter)
		case in(letters.memory):
			c.memory = true
		case in(letters.ranged):
			c.ranged = true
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
