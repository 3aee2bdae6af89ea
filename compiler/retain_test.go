package compiler_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"gob/compiler"
	"gob/compiler/diag"
	"gob/compiler/gccflags"
	"gob/compiler/target"
	"gob/compiler/token"
)

var retainSeeds = flag.Int("retain-seeds", 2, "how many sources TestRandomEditsToCXX edits")

const editedPath = "edited.cc"

// editedSource compiles one version after another in one session, and each in another that has been told of no edit.
type editedSource struct {
	files      filesOverDisk
	options    *compiler.Options
	warm, cold *compiler.Session
}

type filesOverDisk files

func (f filesOverDisk) ReadFile(path string) ([]byte, error) {
	if f[path] == nil {
		text, err := os.ReadFile(path)
		if err != nil {
			return files(f).ReadFile(path)
		}
		f[path] = text
	}
	return f[path], nil
}

func newEditedSource(t *testing.T, flags string, year token.Std, folders ...string) *editedSource {
	options, err := gccflags.Parse(target.Of(target.AMD64, target.Linux), strings.Fields(flags))
	if err != nil {
		t.Fatal(err)
	}
	options.Dialect.Language, options.Dialect.Year = token.CPlusPlus, year
	options.Exceptions, options.StandardDirs = true, folders
	return &editedSource{filesOverDisk{}, options, compiler.NewSession(true), compiler.NewSession(true)}
}

func (e *editedSource) compile(t *testing.T, text string) compiler.Result {
	t.Helper()
	e.files[editedPath] = []byte(text)
	request := compiler.Request{Path: editedPath, Options: e.options, Files: e.files, Postpone: true, Summarise: true}
	cold := e.cold.Compile(request)
	request.Recall = func() bool { return true }
	warm := e.warm.Compile(request)
	got, want := diag.Render(warm.Diagnostics, false), diag.Render(cold.Diagnostics, false)
	if got != want || cold.Faulted || !bytes.Equal(warm.Object, cold.Object) ||
		!bytes.Equal(warm.Module, cold.Module) || !bytes.Equal(warm.Summary, cold.Summary) {
		t.Fatalf("with %d functions reused, this differs from a cold compile:\n%s\nIt said:\n%s\nand that:\n%s",
			warm.Reused, text, got, want)
	}
	return warm
}

func TestEditsToCXX(t *testing.T) {
	archive, err := txtar.ParseFile("testdata/retained.txtar")
	if err != nil {
		t.Fatal(err)
	}
	const start = "#include <library.h>\nint other() { return 0; }\n"
	library := archive.Files[0]
	for _, c := range archive.Files[1:] {
		for _, flags := range []string{"-g -Wunused-function", "-O2 -g"} {
			t.Run(c.Name+" "+flags, func(t *testing.T) {
				e := newEditedSource(t, flags, token.CXX17, "system")
				e.files[library.Name] = library.Data
				text, edits, _ := strings.Cut(start+string(c.Data), "====\n")
				first := e.compile(t, strings.Replace(text, "@", "", 1))
				if first.Failed {
					t.Fatal(diag.Render(first.Diagnostics, false))
				}
				for edit := range strings.Lines(edits) {
					part := strings.ReplaceAll(strings.TrimSpace(edit[1:]), `\n`, "\n")
					result := e.compile(t, strings.Replace(text, "@", part, 1))
					if (result.Reused > 0) != (edit[0] == '+') {
						t.Errorf("%d functions were reused for %s", result.Reused, edit)
					}
				}
			})
		}
	}
}

const randomPreamble = `#include <algorithm>
#include <cstdio>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>
struct Late;
extern const int later;
int declared(int);
struct Base { virtual ~Base() {} virtual int get() const { return 1; } int m = 2; };
template <class T> struct Derived : Base { T t{}; int get() const override { return sizeof t; } static int id; };
template <class T> int Derived<T>::id = declared(sizeof(T));
struct Point { int x; std::string name; bool operator<(const Point &o) const { return x < o.x; } };
[[deprecated]] int old();
#define TWICE(e) ((e) + (e))
`

// randomStatements may use n, s and v. T stands for a type.
var randomStatements = strings.Split(`n++;
n = TWICE(n) + __LINE__;
n += declared(later);
n += TWICE(old());
int idle;
std::printf("%d\n", n);
// a comment
if (n > 3) return n;
s += "text";
s = s.substr(1) + std::to_string(n);
v.push_back(n);
for (int x : v) n += x;
std::sort(v.begin(), v.end(), [](int a, int b) { return a > b; });
n += std::count_if(v.begin(), v.end(), [&](int x) { return x == n; });
std::function<int(int)> f = [s](int x) { return x + int(s.size()); }; n = f(n);
std::vector<T> w(2); n += w.size();
std::map<int, T> m; m[n];
std::unique_ptr<Base> p(new Derived<T>); n += p->get();
n += Derived<T>::id;
static T kept; (void)kept;
struct Local : Base { T t; }; std::vector<Local> locals(1);
Late *late = nullptr; n += !late;
try { throw T(); } catch (const T &) { n--; }
n += missing;`, "\n")

var randomTypes = []string{"int", "std::string", "Point"}

// randomSettings are given a function and its number.
var randomSettings = []string{
	"%[1]s", "%s\nint line%d = declared(__LINE__);", "static %[1]s",
	"struct C%[2]d { virtual %[1]s };\nvoid *c%[2]d() { return new C%[2]d; }",
}

// randomBetween may each come once between two functions.
var randomBetween = []string{
	"struct Late { int m; };", "const int later = 4;", "int declared(int x) { return x; }",
	"bool operator==(const Point &, const Point &);", "std::vector<Point> points;",
	"template <class T> struct Spare { Point p; std::vector<Point>::pointer q; };",
}

// TestRandomEditsToCXX adds, removes and moves statements that use the standard library.
func TestRandomEditsToCXX(t *testing.T) {
	said, err := exec.Command("g++", "-xc++", "-E", "-v", os.DevNull).CombinedOutput()
	if err != nil {
		t.Fatal(err)
	}
	var folders []string
	for _, found := range regexp.MustCompile(`(?m)^ (/usr/include\S*)$`).FindAllSubmatch(said, -1) {
		folders = append(folders, string(found[1]))
	}
	const functions, edits = 4, 16
	reused := 0
	for seed := range *retainSeeds {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		flags := []string{"-g -Wall", "-O2", "-g -fsanitize=undefined"}[seed%3]
		e := newEditedSource(t, flags, []token.Std{token.CXX11, token.CXX20}[seed/2%2], folders...)
		statement := func(from []string) string {
			chosen := from[r.IntN(len(from))]
			return "{ " + regexp.MustCompile(`\bT\b`).ReplaceAllString(chosen, randomTypes[r.IntN(3)]) + "\n}\n"
		}
		var bodies [functions][]string
		for i := range 5 * functions {
			bodies[i%functions] = append(bodies[i%functions], statement(randomStatements[:len(randomStatements)-1]))
		}
		between := r.Perm(len(randomBetween))
		for range edits {
			text := randomPreamble
			for i, body := range bodies {
				function := fmt.Sprintf("int f%d(int n, std::string s, std::vector<int> v) {\n%sreturn n; }",
					i, strings.Join(body, ""))
				text += fmt.Sprintf(randomSettings[(seed+i)%len(randomSettings)], function, i)
				text += "\n" + randomBetween[between[i]] + "\n"
			}
			result := e.compile(t, text)
			reused += min(result.Reused, 1)
			for i := range bodies {
				bodies[i] = slices.DeleteFunc(bodies[i], func(s string) bool { return strings.Contains(s, "missing") })
			}
			body, other := &bodies[r.IntN(functions)], bodies[r.IntN(functions)]
			at := r.IntN(len(*body) + 1)
			choice := r.IntN(3)
			switch {
			case choice == 0 && at < len(*body):
				*body = slices.Delete(*body, at, at+1)
			case choice == 1 && len(other) > 0:
				*body = slices.Insert(*body, at, other[r.IntN(len(other))])
			default:
				*body = slices.Insert(*body, at, statement(randomStatements))
			}
		}
	}
	if reused < *retainSeeds*edits/8 {
		t.Errorf("only %d edits reused anything", reused)
	}
	t.Logf("%d of %d edits reused something", reused, *retainSeeds*edits)
}
