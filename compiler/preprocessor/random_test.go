package preprocessor

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"pgregory.net/rapid"
)

// TestMain seeds the property tests, unless -rapid.seed is given.
func TestMain(m *testing.M) {
	err := flag.Set("rapid.seed", "1")
	if err != nil {
		panic(err)
	}
	m.Run()
}

func pick(t *rapid.T, words string) string {
	return rapid.SampledFrom(strings.Split(words, "|")).Draw(t, "word")
}

// randomTokens has balanced parentheses, and invokes the variadic macros F, G and H with any arguments.
func randomTokens(t *rapid.T, atoms string, depth int) string {
	var text string
	for range rapid.IntRange(0, 4).Draw(t, "length") {
		if depth > 0 && rapid.IntRange(0, 2).Draw(t, "call") == 0 {
			text += pick(t, "F|G|H|A|") + "(" + randomTokens(t, atoms+"|,", depth-1) + ")"
		} else {
			text += pick(t, atoms)
		}
		text += " "
	}
	return text
}

const plainAtoms = "A|B|C|F|G|H|z|1|+"

func randomDefinition(t *rapid.T) string {
	name := pick(t, "A|B|C|F|G|H")
	if name < "F" {
		return fmt.Sprintf("#undef %s\n#define %[1]s %s\n", name, randomTokens(t, plainAtoms+"|z##A", 2))
	}
	atoms := plainAtoms + "|x|x|__VA_ARGS__|#x|A##1|__VA_OPT__(x B)|(z,##__VA_ARGS__)"
	return fmt.Sprintf("#undef %s\n#define %[1]s(x,...) %s\n", name, randomTokens(t, atoms, 2))
}

func TestRandomMacrosAgreeWithGCC(t *testing.T) {
	dir := t.TempDir()
	rapid.Check(t, func(t *rapid.T) {
		var source string
		for range 8 {
			source += randomDefinition(t) + randomTokens(t, plainAtoms, 2) + ";\n"
		}
		err := os.WriteFile(filepath.Join(dir, "a.c"), []byte(source), 0o666)
		if err != nil {
			t.Fatal(err)
		}
		t.Log(source)
		got, _ := text(NewSession(Features{}, false), "a.c", *testOptions(),
			memory{"a.c": []byte(source)}, TextOptions{})
		compareLists(t, listing(got, false), listing(gcc(t, dir, "-nostdinc", "-E", "-P", "a.c"), false))
	})
}

func randomLines(t *rapid.T, firstHeader, depth int) string {
	var text string
	for range rapid.IntRange(0, 5).Draw(t, "lines") {
		choice := rapid.IntRange(0, 9).Draw(t, "line")
		switch {
		case choice < 2:
			text += randomDefinition(t)
		case choice < 4:
			text += randomTokens(t, plainAtoms+"|__LINE__|__FILE__|\n", 1) + "\n"
		case choice < 6 && depth > 0:
			text += pick(t, "#ifdef A|#ifndef B|#if defined F && !defined C|#if N > 1|#if __has_include(<h3.h>)") +
				"\n" + randomLines(t, firstHeader, depth-1) +
				pick(t, "|#else\n|#elif N\n") + randomLines(t, firstHeader, depth-1) + "#endif\n"
		case choice < 9 && firstHeader < randomHeaders:
			text += fmt.Sprintf("#include \"h%d.h\"\n", rapid.IntRange(firstHeader, randomHeaders-1).Draw(t, "header"))
		default:
			text += pick(t,
				"#undef A|#define N 2|#define N 1|#undef N|__COUNTER__|#pragma once|"+
					"#line 70 \"x\"|#warning w|F(|)|#pragma pack(1)|"+
					`#pragma push_macro("A")|#pragma pop_macro("A")|#pragma GCC diagnostic warning "-Wundef"|`+
					`_Pragma("weak w")|#pragma GCC system_header`) + "\n"
		}
	}
	return text
}

const randomHeaders = 4

// recording notes every path that a unit asks for.
type recording struct {
	memory
	asked []string
}

func (r *recording) ReadFile(name string) ([]byte, error) {
	r.asked = append(r.asked, name)
	return r.memory.ReadFile(name)
}

func TestSharingChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		files := memory{}
		for i := range randomHeaders {
			body := randomLines(t, i+1, 2)
			if rapid.Bool().Draw(t, "guarded") {
				body = fmt.Sprintf("#ifndef H%d\n#define H%[1]d\n%s#endif\n", i, body)
			}
			files[pick(t, "|first/|system/")+fmt.Sprintf("h%d.h", i)] = []byte(body)
		}
		const units = 6
		for i := range units {
			files[fmt.Sprint(i, ".c")] = []byte(randomLines(t, 0, 1) + "#include \"h0.h\"\n" +
				randomLines(t, 0, 1) + "A B C F(1) N\n")
		}
		outcome := func(s *Session, unit int) string {
			reader := &recording{memory: files}
			output, diagnostics := text(s, fmt.Sprint(unit%units, ".c"), *testOptions(), reader, TextOptions{})
			slices.Sort(reader.asked)
			return fmt.Sprint(output, diagnostics, slices.Compact(reader.asked))
		}
		shared, alone := NewSession(Features{}, true), NewSession(Features{}, false)
		var got [2 * units]string
		var group sync.WaitGroup
		for worker := range 2 {
			group.Go(func() {
				for i := range units {
					got[worker*units+i] = outcome(shared, i)
				}
			})
		}
		group.Wait()
		for i := range got {
			want := outcome(alone, i)
			if got[i] != want {
				t.Fatalf("%q\nunit %d, shared:\n%s\nalone:\n%s", files, i%units, got[i], want)
			}
		}
	})
}
