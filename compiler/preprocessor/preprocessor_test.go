package preprocessor

import (
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"gob/compiler/diag"
	"gob/compiler/target"
	"gob/compiler/token"
)

var update = flag.Bool("update", false, "rewrite the expected output in testdata/exact")

// memory is a file system in a map.
type memory map[string][]byte

func (m memory) ReadFile(name string) ([]byte, error) {
	data, ok := m[path.Clean(name)]
	if ok {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

// testOptions searches two user folders and a system one, as gccSearch does.
func testOptions() *Options {
	return &Options{
		Settings:    Settings{Target: target.Of(target.AMD64, target.Linux)},
		IncludeDirs: []string{"first", "second"}, SystemDirs: []string{"system"},
	}
}

var gccSearch = []string{"-Ifirst", "-Isecond", "-isystem", "system"}

type failer interface{ Fatalf(string, ...any) }

// text returns the output of -E and the rendered diagnostics.
func text(s *Session, name string, options Options, files FileReader, how TextOptions) (output, diagnostics string) {
	u := s.Open(name, &options, files)
	defer u.Close()
	output = string(u.Text(how))
	if u.Reporter.WantsTrace() {
		options.Trace = true
		return text(s, name, options, files, how)
	}
	return output, diag.Render(u.Reporter.Diagnostics(), false)
}

// listing returns the tokens of preprocessed text, with their presumed files and lines if wanted.
func listing(preprocessed string, places bool) []string {
	u := NewSession(Features{}, false).Open("x.i", &Options{
		Settings: Settings{Target: target.Host()}, Preprocessed: true,
	}, memory{"x.i": []byte(preprocessed)})
	lines := strings.Split(string(u.Listing()), "\n")
	for i, line := range lines {
		_, rest, _ := strings.Cut(line, "\t")
		if !places {
			lines[i] = rest
		}
	}
	return lines
}

func compareLists(t failer, got, want []string) {
	for i := range max(len(got), len(want)) {
		if i >= len(got) || i >= len(want) || got[i] != want[i] {
			from := max(0, i-4)
			t.Fatalf("token %d:\n got %q\nwant %q", i, got[from:min(len(got), i+4)], want[from:min(len(want), i+4)])
		}
	}
}

func gcc(t failer, dir string, args ...string) string {
	command := exec.Command("gcc", args...)
	command.Dir = dir
	var stderr strings.Builder
	command.Stderr = &stderr
	output, err := command.Output()
	if err != nil {
		t.Fatalf("gcc: %v\n%s", err, &stderr)
	}
	return string(output)
}

func eachArchive(t *testing.T, dir string,
	test func(t *testing.T, name string, archive *txtar.Archive, files memory)) {
	names, _ := filepath.Glob("testdata/" + dir + "/*.txtar")
	if len(names) == 0 {
		t.Fatal("no test data")
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			archive, err := txtar.ParseFile(name)
			if err != nil {
				t.Fatal(err)
			}
			files := memory{}
			for _, f := range archive.Files {
				files[f.Name] = f.Data
			}
			test(t, name, archive, files)
		})
	}
}

// Each main.c gives gcc's tokens, when recording, when replaying, and saved in other ways.
func TestAgreesWithGCC(t *testing.T) {
	eachArchive(t, "agree", func(t *testing.T, _ string, archive *txtar.Archive, files memory) {
		dir := t.TempDir()
		err := txtar.Write(archive, dir)
		if err != nil {
			t.Fatal(err)
		}
		want := listing(gcc(t, dir, append(gccSearch, "-w", "-E", "-P", "main.c")...), false)
		windows := memory{}
		for name, data := range files {
			windows[name] = []byte("\ufeff" + strings.ReplaceAll(strings.TrimSuffix(string(data), "\n"), "\n", "\r\n"))
		}
		session := NewSession(Features{}, true)
		for _, files := range []memory{files, files, windows} {
			output, diagnostics := text(session, "main.c", *testOptions(), files, TextOptions{})
			if diagnostics != "" {
				t.Fatal(diagnostics)
			}
			compareLists(t, listing(output, false), want)
		}
	})
}

// Each archive's file "want" holds the output for its .c files, in one session. The
// comment's first line may give -W flags, and -E, -P or -dD to show the text too.
func TestExact(t *testing.T) {
	eachArchive(t, "exact", func(t *testing.T, name string, archive *txtar.Archive, files memory) {
		options := testOptions()
		line, _, _ := strings.Cut(string(archive.Comment), "\n")
		flags := strings.Fields(line)
		for _, word := range flags {
			warning, ok := strings.CutPrefix(word, "-W")
			if ok {
				options.Warnings.Set(warning)
			}
		}
		how := TextOptions{NoLineMarkers: slices.Contains(flags, "-P")}
		for _, share := range []bool{false, true} {
			session := NewSession(Features{}, share)
			got := ""
			for _, f := range archive.Files {
				if path.Ext(f.Name) == ".c" {
					output, diagnostics := text(session, f.Name, *options, files, how)
					if slices.Contains(flags, "-E") {
						got += output
					}
					got += diagnostics
				}
			}
			want := &archive.Files[len(archive.Files)-1].Data
			if *update && !share {
				*want = []byte(got)
				err := os.WriteFile(name, txtar.Format(archive), 0o666)
				if err != nil {
					t.Fatal(err)
				}
			}
			if got != string(*want) {
				t.Fatalf("sharing %v: got\n%s\nwant\n%s", share, got, *want)
			}
		}
	})
}

func TestPredefinedMacrosAreGCCs(t *testing.T) {
	definitions := func(listing string) map[string]string {
		all := map[string]string{}
		for line := range strings.Lines(listing) {
			name, value, _ := strings.Cut(strings.TrimPrefix(line, "#define "), " ")
			all[name] = strings.NewReplacer("((double)", "", "L)\n", "\n").Replace(value)
		}
		return all
	}
	own := []string{
		"__gob__", "__VERSION__", "__BITINT_MAXWIDTH__", "__STDC_EMBED_EMPTY__",
		"__STDC_EMBED_FOUND__", "__STDC_EMBED_NOT_FOUND__",
	}
	// These tell of what gob has on riscv64, and gcc 12 does not.
	sinceGCC13 := regexp.MustCompile(`^__(FLT16_|GCC_(ATOMIC_|HAVE_|CONSTRUCTIVE_SIZE)|riscv_misaligned_slow)`)
	for _, platform := range target.Every() {
		compiler := platform.Triple + "-gcc"
		output, err := exec.Command(compiler, "-nostdinc", "-O2", "-dM", "-E", "-xc", os.DevNull).Output()
		if err != nil {
			t.Fatal(err)
		}
		want := definitions(string(output))
		settings := Settings{Target: platform, UnsignedChar: platform.UnsignedChar, Optimize: true, PIC: 2, PIE: true}
		if platform.OS == target.Windows {
			settings.PIC, settings.PIE = 1, false
			want["__code_model_small__"] = "1\n" // gcc says medium, but makes the same code
		}
		options := Options{Settings: settings}
		listing, _ := text(NewSession(Features{}, false), "a.c", options, memory{"a.c": nil},
			TextOptions{OnlyMacros: true})
		got := definitions(listing)
		if len(got) < 300 {
			t.Fatalf("only %d macros", len(got))
		}
		for _, name := range slices.Sorted(maps.Keys(got)) {
			isNewer := platform.Arch == target.RISCV64 && sinceGCC13.MatchString(name)
			if got[name] != want[name] && !slices.Contains(own, name) && !strings.HasPrefix(name, "__GNUC_") &&
				!isNewer {
				t.Errorf("%v: %s is %q, and gcc's is %q", platform, name, got[name], want[name])
			}
		}
	}
}

func TestChunksEndAfterFunctions(t *testing.T) {
	const repeats = 3000
	unit := "struct __attribute__((packed)) { int a; } static s; int *p = (int[]){1}; " +
		"int f(int x) { if (x) { g(x); } }\n"
	u := NewSession(Features{}, false).Open("a.c", testOptions(), memory{"a.c": []byte(strings.Repeat(unit, repeats))})
	perRepeat := len(listing(unit, false)) - 1
	total := 0
	chunks := 0
	for chunk := u.Next(); chunk != nil; chunk = u.Next() {
		n := len(chunk) - 1
		if chunk[n].Kind != token.EOF || n%perRepeat != 0 || n > 0 && chunk[0].Kind != token.KwStruct {
			t.Fatalf("chunk %d has %d tokens, which is no multiple of %d, or is misaligned", chunks, n, perRepeat)
		}
		total, chunks = total+n, chunks+1
	}
	if total != perRepeat*repeats || chunks < 3 {
		t.Fatalf("%d tokens in %d chunks", total, chunks)
	}
}

func TestLongLineIsReadInParts(t *testing.T) {
	const repeats = 5000
	source := "#define F(x) [x]\n" + strings.Repeat("a+F (#)  /**/# ", repeats)
	got, _ := text(NewSession(Features{}, false), "a.c", *testOptions(), memory{"a.c": []byte(source)},
		TextOptions{NoLineMarkers: true})
	want := strings.TrimSpace(strings.Repeat("a+[#] # ", repeats)) + "\n"
	if got != want {
		t.Errorf("got %d bytes in %d lines, want %d in one", len(got), strings.Count(got, "\n"), len(want))
	}
}

func TestLimits(t *testing.T) {
	chain := func(first, next, last string) string {
		text := first + "\n"
		for i := range 60 {
			text += fmt.Sprintf(next+"\n", i+1, i)
		}
		return text + last
	}
	for source, want := range map[string]string{
		`#include "a.c"`: "nested more than 200 deep",
		chain("#define A0 x x x x x x x x", "#define A%d A%[2]d A%[2]d", "A60"):   "expansion is too large",
		chain("#define A0(x) x x", "#define A%d(x) A%[2]d(A%[2]d(x))", "A60(1)"):  "expansion is too large",
		chain("#define A0(x) #x #x", "#define A%d(x) A%[2]d(#x #x)", `A60("\\")`): "expansion is too large",
		"#define F(x) x\n" + strings.Repeat("F(", 2500) +
			strings.Repeat(")", 2500): "nested more than 2000 deep",
		"#if " + strings.Repeat("(", 5000) + "1" + strings.Repeat(")", 5000) +
			"\n#endif": "nested more than 4000 deep",
		"\xff\xfei\x00": "UTF-16",
		chain("#define A0 x x x x x x x x", "#define A%d A%[2]d A%[2]d",
			strings.Repeat("A15 f() {}\n", 200)): "add too much to this source",
		"#if __INCLUDE_LEVEL__ < 99\n#include \"a.c\"\n#include \"a.c\"\n#endif\n//" +
			strings.Repeat("-", 1<<20): "add too much to this source",
	} {
		u := NewSession(Features{}, true).Open("a.c", testOptions(), memory{"a.c": []byte(source)})
		for u.Next() != nil {
		}
		got := diag.Render(u.Reporter.Diagnostics(), false)
		if !strings.Contains(got, want) {
			t.Errorf("%.60q: got %.300s", source, got)
		}
	}
}

func FuzzPreprocessor(f *testing.F) {
	names, _ := filepath.Glob("testdata/*/*.txtar")
	for _, name := range names {
		archive, err := txtar.ParseFile(name)
		if err != nil {
			f.Fatal(err)
		}
		for lines := range slices.Chunk(strings.SplitAfter(string(archive.Files[0].Data), "\n"), 12) {
			f.Add([]byte(strings.Join(lines, "")))
		}
	}
	f.Fuzz(func(t *testing.T, header []byte) {
		files := memory{"h.h": header, "a.c": []byte("#include \"h.h\"\n#include \"h.h\"\n")}
		shared := NewSession(Features{}, true)
		text(shared, "a.c", *testOptions(), files, TextOptions{Comments: true, Definitions: true})
		want, wantFaults := text(NewSession(Features{}, false), "a.c", *testOptions(), files, TextOptions{})
		for range 2 {
			got, faults := text(shared, "a.c", *testOptions(), files, TextOptions{})
			if got != want || faults != wantFaults {
				t.Fatalf("shared:\n%s%s\nalone:\n%s%s", got, faults, want, wantFaults)
			}
		}
	})
}
