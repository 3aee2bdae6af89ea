package tests

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

var operandSeeds = flag.Int("operand-seeds", 150, "how many asm statements TestAsmOperands tries")

// asmStatement is an amd64 statement that hashes its inputs in rax, and sets each output to the hash plus its number.
type asmStatement struct {
	*rand.Rand
	spare           int // registers that no operand insists on
	outputs, inputs []string
	before, hash    []string // the instructions that spoil early outputs, and those that read inputs
	expect          []string // the hash, in C
}

// choose gives a constraint's letters. It asks for a register only while there is one to spare.
func (s *asmStatement) choose(loose ...string) string {
	if s.spare > 0 && s.IntN(3) == 0 {
		s.spare--
		return "r"
	}
	return loose[s.IntN(len(loose))]
}

func (s *asmStatement) read(operand int, value string) {
	s.hash = append(s.hash, fmt.Sprintf("imulq $31, %%%%rax; addq %%%d, %%%%rax", operand))
	s.expect = append(s.expect, "want = want * 31 + ("+value+");")
}

func (s *asmStatement) addOutput() {
	n := len(s.outputs)
	kind := []string{"=", "=&", "+"}[s.IntN(3)]
	s.outputs = append(s.outputs, fmt.Sprintf(`"%s%s"(v%d)`, kind, s.choose("g", "rm", "m"), n))
	if kind == "=&" && !strings.Contains(s.outputs[n], `&m"`) {
		s.before = append(s.before, fmt.Sprintf("movq $-1, %%%d", n))
	} else if kind == "+" {
		s.read(n, fmt.Sprint("v", n))
	}
}

func (s *asmStatement) addInput() {
	n := s.IntN(4)
	value := []string{"in%d", "table[%d]", "local[%d]"}[s.IntN(3)]
	letters := s.choose("g", "rm", "m")
	if letters != "m" && s.IntN(2) == 0 {
		value = []string{"seed[%d] + 1", "%dul"}[s.IntN(2)]
	}
	value = fmt.Sprintf(value, n)
	s.read(len(s.outputs)+len(s.inputs), value)
	s.inputs = append(s.inputs, fmt.Sprintf(`"%s"(%s)`, letters, value))
}

// asmFunction gives a function that returns 0 if its statement did what C does.
func asmFunction(seed int) string {
	s := asmStatement{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
	registers := strings.Fields(`"rbx" "rcx" "rdx" "rsi" "rdi" "r8" "r9" "r10" "r11" "r12" "r13" "r14" "r15"`)
	s.Shuffle(len(registers), func(i, j int) { registers[i], registers[j] = registers[j], registers[i] })
	s.spare = s.IntN(len(registers))
	clobbers := append(registers[s.spare:], `"rax"`)
	var declare, write, check strings.Builder
	for n := range s.IntN(6) {
		s.addOutput()
		fmt.Fprintf(&declare, "u64 v%d = seed[%d] * 5; ", n, n%4)
		fmt.Fprintf(&write, "movq %%%%rax, %%%d; incq %%%%rax; ", n)
		fmt.Fprintf(&check, "v%d != want + %[1]d || ", n)
	}
	for range s.IntN(12) {
		s.addInput()
	}
	for _, register := range clobbers {
		fmt.Fprintf(&write, "movq $-1, %%%%%s; ", strings.Trim(register, `"`))
	}
	return fmt.Sprintf(`static int f%d(void) {
  u64 in0 = seed[0], in1 = seed[1], in2 = seed[2], in3 = seed[3], local[] = {in3, 2, in1, 4}, want = 0; %s
  %s
  __asm__ volatile("xorl %%%%eax, %%%%eax; %s; %s" : %s : %s : %s);
  return %sin0 + in1 + in2 + in3 != 1111;
}
`, seed, &declare, strings.Join(s.expect, " "), strings.Join(append(s.before, s.hash...), "; "), &write,
		strings.Join(s.outputs, ", "), strings.Join(s.inputs, ", "), strings.Join(clobbers, ", "), &check)
}

// TestAsmOperands crowds random operands into the few registers that clobbers leave.
func TestAsmOperands(t *testing.T) {
	t.Parallel()
	var source, calls strings.Builder
	source.WriteString(`#include <stdio.h>
typedef unsigned long u64;
static volatile u64 seed[] = {1, 10, 100, 1000};
u64 table[] = {7, 70, 700, 7000};
`)
	for seed := range *operandSeeds {
		source.WriteString(asmFunction(seed))
		fmt.Fprintf(&calls, "if (f%d()) return puts(\"seed %[1]d\");\n", seed)
	}
	path := scratch(t)
	write(t, path("operands.c"), source.String()+"int main(void) {\n"+calls.String()+"}\n")
	for _, level := range []string{"-O0", "-O2"} {
		setting{machines[0], level}.cc(t, path("operands.c"), "-o", path("program"))
		run(t, path("program"))
	}
}
