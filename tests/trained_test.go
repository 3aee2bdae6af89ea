package tests

import (
	"encoding/binary"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// scrambleCounts replaces the counts in a .gcda file with random ones of every magnitude, which no run could give.
func scrambleCounts(t *testing.T, file string, seed uint64) {
	const header, countersTag = 16, 0x01a10000
	data, random := []byte(read(t, file)), rand.New(rand.NewPCG(seed, 0))
	for rest := data[header:]; len(rest) >= 8; {
		tag, size := binary.LittleEndian.Uint32(rest), binary.LittleEndian.Uint32(rest[4:])
		for at := uint32(0); tag == countersTag && at < size; at += 8 {
			binary.LittleEndian.PutUint64(rest[8+at:], random.Uint64()>>min(random.IntN(80), 64))
		}
		rest = rest[8+size:]
	}
	err := os.WriteFile(file, data, 0o666)
	if err != nil {
		t.Fatal(err)
	}
}

// expectUnchangedByTraining builds a program to count, by its counts, and by random counts. All must print the same.
func expectUnchangedByTraining(t *testing.T, s setting, build func(*testing.T, ...string), args ...string) string {
	file := scratch(t)
	output := func(flags ...string) string {
		build(t, slices.Concat(flags, args, []string{"-o", file("program")})...)
		return s.execute(t, file("program"))
	}
	want := output("-fprofile-generate")
	counts, _ := filepath.Glob(file("*.gcda"))
	if len(counts) == 0 {
		t.Fatal("the program saved no counts")
	}
	for _, kind := range []string{"measured", "random"} {
		got := output("-fprofile-use", "-Werror=coverage-mismatch", "-Werror=missing-profile")
		if got != want {
			t.Errorf("with %s counts: got %q, want %q", kind, got, want)
		}
		scrambleCounts(t, counts[0], uint64(len(want)))
	}
	return want
}

// TestTrainedPrograms runs the self-checking programs, optimised by counts.
func TestTrainedPrograms(t *testing.T) {
	t.Parallel()
	s := setting{machines[0], "-O2"}
	inC, _ := filepath.Glob("programs/*.c")
	inCXX, _ := filepath.Glob("cxx/*.cc")
	for _, source := range slices.Concat(inC, inCXX) {
		text := read(t, source)
		firstLine, _, _ := strings.Cut(text, "\n")
		if !s.suits(text) || strings.Contains(text, "// not sanitized") {
			continue
		}
		t.Run(filepath.Base(source), func(t *testing.T) {
			t.Parallel()
			args := []string{source, "-lm"}
			flags, ok := strings.CutPrefix(firstLine, "// flags:")
			if ok {
				args = append(args, strings.Fields(flags)...)
			}
			build := map[string]func(*testing.T, ...string){".c": s.cc, ".cc": s.cxx}[filepath.Ext(source)]
			expectUnchangedByTraining(t, s, build, args...)
		})
	}
}
