package headers_test

import (
	"fmt"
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
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

var functionDefinition = regexp.MustCompile(`__unused__\)\)(?: __attribute__\(\(__target__\("\w+"\)\)\))?\s+([\w ]+?)\s+(\w+)\s*\(([^)]*)\)\s*\{`)

// callEveryFunction returns a statement for each function of a header, which calls
// it on operands that suit the parameters' types. testdata/harness.h explains the macros.
func callEveryFunction(t *testing.T, header string, unwanted *regexp.Regexp, flags ...string) (calls []string) {
	text := gob(t, append(flags, "-E", "-P", write(t, "a.c", "#include <"+header+">\n"))...)
	for _, m := range functionDefinition.FindAllStringSubmatch(text, -1) {
		result, name, params := m[1], m[2], strings.Split(m[3], ",")
		if unwanted.MatchString(name) {
			continue
		}
		var args []string
		for i, param := range params {
			switch typ, variable, _ := strings.Cut(strings.Replace(strings.TrimSpace(param), "__m", "@m", 1), "__"); {
			case typ == "void":
			case strings.Contains(typ, "*"):
				args = append(args, fmt.Sprintf("POINTER(%d)", i))
			case typ == "int " && (variable == "n" || variable == "scale"):
				args = append(args, "2")
			case variable == "indexes":
				args = append(args, fmt.Sprintf("INDEXES(%s, %d)", strings.Replace(typ, "@", "__", 1), 4+4*strings.Count(name, "i64gather")))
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

// program makes a C file that prints the outcome of each call.
func program(t *testing.T, header string, calls []string) string {
	text := "#include <" + header + ">\n#include \"harness.h\"\n"
	var main string
	for i, call := range calls {
		text += fmt.Sprintf("TARGET static void check%d(void) { %s }\n", i, call)
		main += fmt.Sprintf("check%d,", i)
	}
	return write(t, "check.c", text+"MAIN("+main+")\n")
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
	return slices.DeleteFunc(strings.Split(string(data), "\n"), func(line string) bool { return !strings.HasPrefix(line, "CHECK") })
}

func TestAMD64IntrinsicsAgreeWithGCC(t *testing.T) {
	// These have no fixed result, or leave half of it undefined.
	unwanted := regexp.MustCompile(`undefined|_step|rdtsc|csr|xgetbv|cast..128_..256`)
	source := program(t, "x86intrin.h", append(callEveryFunction(t, "x86intrin.h", unwanted), immediateCalls(t, "amd64.txt")...))
	binary := source + ".exe"
	run(t, "x86_64-linux-gnu-gcc", "-w", "-Itestdata", "-march=haswell", "-maes", "-msha", "-madx", source, "-o", binary)
	want := run(t, binary)
	for _, flags := range [][]string{{"-O0"}, {"-O2", "-mavx2"}} {
		gob(t, append(flags, "--target=amd64", "-fno-strict-aliasing", "-Itestdata", source, "-o", binary)...)
		compareLines(t, run(t, binary), want)
	}
}
