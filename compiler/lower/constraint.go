package lower

import (
	"strconv"
	"strings"

	"gob/compiler/target"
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

// constraintLetters sorts one architecture's letters into classes.
type constraintLetters struct{ integer, vector, x87, memory, ranged string }

var constraintClasses = [...]constraintLetters{
	target.AMD64: {integer: "rqQRUlaAbcdSD", vector: "xvy", x87: "ftu", memory: "moV<>", ranged: "IJKLMNOeZ"},
	target.ARM64: {integer: "r", vector: "wxy", memory: "moV<>Q", ranged: "IJKLMNSYZ"},
}

// parseConstraint reads one alternative of a constraint; outputs finds the operand that a [name] ties it to.
func parseConstraint(text string, alternative int, arch target.Arch, outputs func(name string) int) constraint {
	c, letters := constraint{tie: -1}, &constraintClasses[arch]
	c.readWrite = strings.Contains(text, "+")
	for range alternative {
		_, text, _ = strings.Cut(text, ",")
	}
	text, _, _ = strings.Cut(text, ",")
	c.earlyClobber = strings.Contains(text, "&")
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
	case text == "Yz" && arch == target.AMD64:
		c.registers, c.vector = text, true
		return c
	case text == "Ts" || text == "Tv":
		text = "p"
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

// inRange reports whether one of amd64's letters for constants accepts n. On arm64,
// what takes either a constant or a register is spelled alike for both.
func (c constraint) inRange(n int64, arch target.Arch) bool {
	if c.ranges == "" || arch != target.AMD64 {
		return false
	}
	accepts := map[rune]bool{
		'I': uint64(n) < 32, 'J': uint64(n) < 64, 'K': n == int64(int8(n)), 'M': uint64(n) < 4, 'N': uint64(n) < 256,
		'O': uint64(n) < 128, 'L': n == 0xFF || n == 0xFFFF, 'e': n == int64(int32(n)), 'Z': uint64(n) < 1<<31,
	}
	return strings.ContainsFunc(c.ranges, func(letter rune) bool { return accepts[letter] })
}
