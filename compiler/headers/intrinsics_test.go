package headers_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gob/graph/cc"
)

func gob(t *testing.T, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if cc.Run(args, cc.Host{Stdout: &stdout, Stderr: &stderr}) != 0 || stderr.Len() > 0 {
		t.Fatalf("gob cc %s\n%.3000s", args, &stderr)
	}
	return stdout.String()
}

func run(t *testing.T, command ...string) string {
	t.Helper()
	output, err := exec.Command(command[0], command[1:]...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%.3000s", command, err, output[max(0, len(output)-3000):])
	}
	return string(output)
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	err := os.WriteFile(path, []byte(text), 0o666)
	if err != nil {
		t.Fatal(err)
	}
	return path
}

var vectorType = regexp.MustCompile(`__(m\d)`)

var functionDefinition = regexp.MustCompile(`__unused__\)\)(?: __attribute__\(\(__target__\("\w+"\)\)\))?` +
	`\s+([\w ]+?)\s+(\w+)\s*\(([^)]*)\)\s*\{`)

// callEveryFunction returns a statement for each function of a header, which calls
// it on operands that suit the parameters' types. testdata/harness.h explains the macros.
func callEveryFunction(t *testing.T, includes string, unwanted *regexp.Regexp, flags ...string) (calls []string) {
	text := gob(t, append(flags, "-E", "-P", write(t, "a.c", includes))...)
	for _, m := range functionDefinition.FindAllStringSubmatch(text, -1) {
		result := m[1]
		name := m[2]
		params := strings.Split(m[3], ",")
		if unwanted.MatchString(name) {
			continue
		}
		var args []string
		for i, param := range params {
			typ, variable, _ := strings.Cut(vectorType.ReplaceAllString(strings.TrimSpace(param), "@$1"), "__")
			switch {
			case typ == "void":
			case strings.Contains(typ, "*"):
				args = append(args, fmt.Sprintf("POINTER(%d)", i))
			case typ == "int " && (variable == "n" || variable == "scale"):
				args = append(args, "2")
			case variable == "lane":
				args = append(args, lane(name))
			case variable == "indexes":
				args = append(args, fmt.Sprintf("INDEXES(%s, %d)", strings.Replace(typ, "@", "__", 1),
					4+4*strings.Count(name, "i64gather")))
			default:
				args = append(args, fmt.Sprintf("VALUE(%s, %d)", strings.Replace(typ, "@", "__", 1), i))
			}
		}
		check := "CHECK"
		if result == "void" {
			check = "CHECK_EFFECT"
		}
		calls = append(calls, fmt.Sprintf("%s(%s(%s))", check, name, strings.Join(args, ", ")))
	}
	if len(calls) < 500 {
		t.Fatalf("found only %d functions", len(calls))
	}
	return calls
}

// lane returns a lane that every operand of the function has.
func lane(name string) string {
	if strings.HasSuffix(name, "64") {
		return "0"
	}
	return "1"
}

// constantOperands defines random bytes that are also floats and doubles of moderate size.
func constantOperands() string {
	random := rand.New(rand.NewPCG(1, 2))
	var text strings.Builder
	for range 32 * 64 / 4 {
		word := random.Uint32()&0x81FF_FFFF | 0x4000_0000
		fmt.Fprintf(&text, "%d,%d,%d,%d,", byte(word), byte(word>>8), byte(word>>16), word>>24)
	}
	return "static _Alignas(64) const unsigned char constants[32][64] = {" + text.String() + "};\n"
}

// program makes a C file that prints the outcome of each call.
func program(t *testing.T, includes string, calls []string) string {
	var text, main strings.Builder
	text.WriteString(includes + constantOperands() + "#include \"harness.h\"\n")
	for i, call := range calls {
		if strings.Contains(call, "256") {
			text.WriteString("TARGET ")
		}
		fmt.Fprintf(&text, "static void check%d(void) { %s }\n", i, call)
		fmt.Fprintf(&main, "check%d,", i)
	}
	return write(t, "check.c", text.String()+"MAIN("+main.String()+")\n")
}

func compareLines(t *testing.T, got, want string) {
	t.Helper()
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	if len(gotLines) != len(wantLines) {
		t.Fatalf("%d lines, want %d", len(gotLines), len(wantLines))
	}
	for i := range gotLines {
		if gotLines[i] != wantLines[i] {
			t.Errorf("got %s, want %.16s", gotLines[i], wantLines[i])
		}
	}
}

func immediateCalls(t *testing.T, name string) []string {
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(strings.Split(string(data), "\n"), func(line string) bool {
		return !strings.HasPrefix(line, "CHECK")
	})
}

// Every intrinsic is called on the same operands under gcc with gcc's headers, and under gob with gob's.
func TestIntrinsicsAgreeWithGCC(t *testing.T) {
	for _, c := range []struct {
		arch, includes string
		unwanted       string // without a fixed result, or unknown to gcc
		gcc, emulator  []string
		builds         [][]string // gob's flags
	}{
		{
			arch: "amd64", includes: "#include <x86intrin.h>\n",
			unwanted: `undefined|_step|rdtsc|csr|xgetbv|cast..128_..256`,
			gcc:      []string{"x86_64-linux-gnu-gcc", "-march=haswell", "-maes", "-msha", "-madx"},
			builds:   [][]string{{"-O0"}, {"-O2", "-msse4.2"}, {"-O2", "-mavx2"}},
		},
		{
			arch: "arm64", includes: "#include <arm_neon.h>\n#include <arm_acle.h>\n",
			unwanted: `^v(zip|uzp|trn)q_.64|^vml[as]q_(n|lane)_f64|^vreinterpretq?_` +
				`(s8_s8|u8_u8|s16_s16|u16_u16|s32_s32|u32_u32|s64_s64|u64_u64|f32_f32|f64_f64|p8_p8|p64_p64)`,
			gcc:      []string{"aarch64-linux-gnu-gcc", "-march=armv8-a+crc+crypto", "-ffp-contract=off"},
			emulator: []string{"qemu-aarch64"},
			builds:   [][]string{{"-O0"}, {"-O2"}},
		},
	} {
		t.Run(c.arch, func(t *testing.T) {
			t.Parallel()
			target := "--target=" + c.arch
			calls := append(callEveryFunction(t, c.includes, regexp.MustCompile(c.unwanted), target),
				immediateCalls(t, c.arch+".txt")...)
			source := program(t, c.includes, calls)
			binary := source + ".exe"
			common := []string{"-static", "-fno-strict-aliasing", "-Itestdata", source, "-o", binary}
			run(t, slices.Concat(c.gcc, common)...)
			want := run(t, append(c.emulator, binary)...)
			for _, flags := range c.builds {
				gob(t, slices.Concat(flags, common, []string{target, "-fchecking"})...)
				compareLines(t, run(t, append(c.emulator, binary)...), want)
			}
		})
	}
}
