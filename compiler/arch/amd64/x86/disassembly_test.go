package x86_test

import (
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gob/compiler/arch/amd64/x86"
	"gob/compiler/assembler/gnutest"
	"gob/compiler/target"
)

const intelSyntax = ".intel_syntax noprefix"

// Each form is written in AT&T syntax, and then as objdump spells its code in Intel syntax.
func TestEveryWrittenFormAgainstGNU(t *testing.T) {
	t.Parallel()
	samples := x86.WrittenSamples(t)
	gnu := gnutest.CheckLines(t, target.AMD64, "", samples)
	lines := acceptedByGNU(t, intelSyntax, disassemble(t, "-Mintel", gnu))
	if len(lines) < len(samples)*3/4 {
		t.Errorf("only %d of %d samples are left in Intel syntax", len(lines), len(samples))
	}
	gnutest.CheckLines(t, target.AMD64, intelSyntax, lines)
}

// unsupported matches what docs/assembler.md says that gob refuses: MPX, and XOP's five-operand permutations.
var unsupported = regexp.MustCompile(`^(\S+ )*(bnd\w+|vpermil2p[sd]) `)

// The table is complete if gob assembles all that objdump finds in the opcode maps, and that GNU as takes.
func TestEveryOpcodeIsInTheTable(t *testing.T) {
	t.Parallel()
	path := gnutest.Write(t, "opcodes", everyOpcode())
	lines := slices.DeleteFunc(disassemble(t, "-bbinary", "-mi386:x86-64", "-D", path), unsupported.MatchString)
	lines = acceptedByGNU(t, "", lines)
	if len(lines) < 10000 {
		t.Errorf("only %d instructions were found", len(lines))
	}
	gnutest.CheckLines(t, target.AMD64, "", lines)
}

// everyOpcode returns a candidate every 16 bytes, for each prefix, opcode map, opcode and kind of operand.
func everyOpcode() (code []byte) {
	add := func(head []byte, modRMs []byte) {
		for opcode := range 256 {
			for _, modRM := range modRMs {
				candidate := append(slices.Clone(head), byte(opcode), modRM)
				if modRM&0xC7 == 0x44 {
					candidate = append(candidate, 0x2B, 1) // SIB and disp8
				}
				// What is left over reads as one nop with prefixes, which keeps objdump in step and quick.
				code = append(append(code, candidate...), strings.Repeat("\x2E", 15-len(candidate))+"\x90"...)
			}
		}
	}
	var groups []byte
	for field := range byte(8) {
		groups = append(groups, 0x44|field<<3, 0xC2|field<<3)
	}
	for _, prefix := range []string{"", "\x66", "\xF3", "\xF2", "\x48", "\x66\x48", "\xF3\x48", "\xF2\x48"} {
		for _, escape := range []string{"", "\x0F"} {
			add([]byte(prefix+escape), groups)
		}
		add([]byte(prefix+"\x0F\x38"), groups[2:4])
		add([]byte(prefix+"\x0F\x3A"), groups[2:4])
		for _, group := range []string{"\x0F\x01", "\x0F\xAE", "\x0F\x1E", "\x0F\xA6", "\x0F\xA7", "\x0F\x0F\xCA"} {
			add([]byte(prefix+group), []byte{0x90})
		}
	}
	for x87 := range byte(8) {
		add([]byte{0xD8 + x87}, []byte{0x90})
	}
	for fields := range byte(16) {
		w, l, pp := fields>>3, fields>>2&1, fields&3
		for _, vvvv := range []byte{0x78, 0x60} {
			for _, table := range []byte{1, 2, 3} {
				add([]byte{0xC4, 0xE0 | table, w<<7 | vvvv | l<<2 | pp}, groups[2:4])
				if pp == 0 {
					add([]byte{0x8F, 0xE7 + table, w<<7 | vvvv | l<<2}, groups[2:4])
				}
			}
		}
		for _, table := range []byte{1, 2, 3, 5, 6} {
			head := []byte{0x62, 0xF0 | table, w<<7 | 0x7C | pp}
			for _, last := range [][]byte{{0x08, 0x29}, {0x49, 0x59}}[l] { // lengths, with a mask and then with b
				add(append(head, last), groups[2:4])
			}
		}
	}
	return code
}

// disassemble returns the distinct instructions that objdump finds at multiples of 16.
func disassemble(t *testing.T, args ...string) (lines []string) {
	args = append([]string{"-d", "--no-show-raw-insn"}, args...)
	seen := map[string]bool{}
	for line := range strings.Lines(gnutest.Run(t, gnutest.Tool(target.AMD64, "objdump"), args...)) {
		address, text, _ := strings.Cut(line, ":\t")
		if !strings.HasSuffix(address, "0") || text == "" {
			continue
		}
		text, _, _ = strings.Cut(text, "#")
		text = strings.Join(strings.Fields(text), " ")
		if !seen[text] && !unusable.MatchString(text) {
			seen[text], lines = true, append(lines, text)
		}
	}
	return lines
}

// unusable matches what is no instruction, has a prefix that it makes no use of, or branches to a bare address.
var unusable = regexp.MustCompile(`bad|riz|^(rex|data16|repn?z|bnd|lock|addr32|[c-gs]s)\b|` +
	`^(j\w+|call\w?|loop\w*|xbeginw?)(,p.)? (0x)?[0-9a-f]+( <.*)?$`)

// acceptedByGNU drops the lines that GNU as refuses.
func acceptedByGNU(t *testing.T, preamble string, lines []string) []string {
	source := gnutest.Write(t, "a.s", []byte(preamble+"\n"+strings.Join(lines, "\n")+"\n"))
	output, _ := exec.Command(gnutest.Tool(target.AMD64, "as"), "-W", "-o", source+".o", source).CombinedOutput()
	for _, match := range regexp.MustCompile(`:(\d+): Error`).FindAllSubmatch(output, -1) {
		number, _ := strconv.Atoi(string(match[1]))
		lines[number-2] = ""
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}
