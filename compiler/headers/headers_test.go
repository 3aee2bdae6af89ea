package headers_test

import (
	"os"
	"strings"
	"testing"

	"github.com/bmatcuk/doublestar/v4"
)

// Every header must stand alone, be includable twice and draw no warning, in every dialect.
func TestEachHeaderCompilesAlone(t *testing.T) {
	for folder, target := range map[string]string{"include": "amd64", "amd64": "amd64", "arm64": "arm64"} {
		entries, err := doublestar.Glob(os.DirFS(folder), "**/*.h")
		if err != nil || len(entries) == 0 {
			t.Fatal(folder, err)
		}
		for _, entry := range entries {
			source := write(t, "a.c", strings.Repeat("#include <"+entry+">\n", 2)+"int x;\n")
			for _, std := range []string{"c89", "gnu17", "c23"} {
				gob(t, "--target="+target, "-std="+std, "-Wall", "-Wextra", "-fsyntax-only", source)
			}
		}
	}
}

// gcc must accept the same assertions with its own headers.
func TestStandardHeaders(t *testing.T) {
	for target, gcc := range map[string]string{"amd64": "x86_64-linux-gnu-gcc", "arm64": "aarch64-linux-gnu-gcc"} {
		for _, environment := range []string{"-fhosted", "-ffreestanding"} {
			run(t, gcc, environment, "-fsyntax-only", "testdata/standard.c")
			gob(t, "--target="+target, environment, "-fsyntax-only", "testdata/standard.c")
		}
	}
}

func TestCPUIDAgreesWithGCC(t *testing.T) {
	binary := t.TempDir() + "/cpuid"
	run(t, "x86_64-linux-gnu-gcc", "testdata/cpuid.c", "-o", binary)
	want := run(t, binary)
	gob(t, "--target=amd64", "testdata/cpuid.c", "-o", binary)
	compareLines(t, run(t, binary), want)
}
