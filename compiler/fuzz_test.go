package compiler_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"gob/compiler"
	"gob/compiler/diag"
	"gob/compiler/target"
	"gob/compiler/token"
	"gob/linker/elf"
)

// peers are words that can often stand for each other in a valid program.
var peers = [][]string{
	{
		"int", "char", "long", "short", "unsigned", "_Bool", "float", "double", "long double",
		"__int128", "_Float16", "_Float128",
		"_Complex float", "_Complex long double", "_Complex int", "_BitInt(7)",
		"unsigned _BitInt(70)", "_Atomic int", "_Atomic double",
		"volatile char", "void *", "V", "W", "S", "B", "U", "Z", "E",
	},
	{
		"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>", "<", ">=", "==", "!=", "&&",
		"||", "?:", "=", "+=", "-=", "*=", "/=", "<<=", "&=",
	},
	{
		"1", "0", "2", "3", "7", "64", "-1", "300", "0x80000000", "-1UL", "1.5", "2.f", "1i",
		"'a'", "\"s\"", "a", "b", "c", "&a", "*b", "!c", "a++", "(void)0",
	},
	{"break", "continue", "return", "goto out", "__builtin_trap()"},
	{`"r"`, `"m"`, `"i"`, `"g"`, `"0"`, `"x"`, `"w"`, `"=r"`, `"+r"`, `"=m"`, `"=&r"`, `"+x"`, `"=t"`},
}

const fuzzTypes = `typedef int V __attribute__((vector_size(16))); typedef float W __attribute__((vector_size(32)));
typedef struct { char x; double y; } S; typedef struct { int x : 3; long y : 40; char z[20]; } B;
typedef union { float x; long double y; } U; typedef struct {} Z; typedef enum { e } E;
`

var fuzzWords = regexp.MustCompile(`"[^"]*"|\w+|[-+*/%&|^<>=!]+`)

// edit replaces words by their peers: each two bytes choose a word and its replacement.
// Changes to the bytes of C seldom leave it valid, and so seldom get past the parser.
func edit(text string, edits []byte) string {
	number := -1
	return fuzzWords.ReplaceAllStringFunc(text, func(word string) string {
		class := slices.IndexFunc(peers, func(class []string) bool { return slices.Contains(class, word) })
		if class < 0 {
			return word
		}
		number++
		for i := 0; i+1 < len(edits); i += 2 {
			if int(edits[i]) == number {
				word = " " + peers[class][int(edits[i+1])%len(peers[class])] + " "
			}
		}
		return word
	})
}

func compileMutant(text string, mode byte) compiler.Result {
	options := &compiler.Options{Check: true, Debug: compiler.DebugFull}
	options.Target = target.All()[mode&1]
	options.Dialect.Year = token.C23
	options.Optimize = mode&2 != 0
	options.NoStandardIncludes = true
	options.Warnings.Silent = true
	if mode&4 != 0 {
		options.StackProtector = 3
		options.PIC = 2
		options.Exceptions = true
	}
	return compiler.NewSession(false).Compile(compiler.Request{
		Path: "t.c", Options: options, Files: files{"t.c": []byte(fuzzTypes + text)},
	})
}

// FuzzCompile checks that any C gives an ordinary error or a well-formed object,
// with the IR and the allocation of registers verified on the way.
func FuzzCompile(f *testing.F) {
	seeds, err := txtar.ParseFile("testdata/seeds.txtar")
	if err != nil {
		f.Fatal(err)
	}
	for _, seed := range seeds.Files {
		result := compileMutant(string(seed.Data), 0)
		if result.Failed {
			f.Errorf("%s: %s", seed.Name, diag.Render(result.Diagnostics, false))
		}
		for mode := range byte(4) {
			f.Add(string(seed.Data), []byte{mode, 9, 5 + mode, 2}, mode*5)
		}
	}
	f.Fuzz(func(t *testing.T, text string, edits []byte, mode byte) {
		text = edit(text, edits)
		result := compileMutant(text, mode)
		messages := diag.Render(result.Diagnostics, false)
		if slices.ContainsFunc(result.Diagnostics, func(d diag.Diagnostic) bool {
			return strings.HasPrefix(d.Message, "internal")
		}) ||
			result.Failed && messages == "" {
			t.Fatalf("mode %d of\n%s\n%s", mode&7, text, messages)
		}
		_, err := elf.Open(result.Object)
		if !result.Failed && err != nil {
			t.Fatal(err)
		}
	})
}
