package random

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// Files writes a program of several files and libraries, whose few names mean different things in each.
// A release build must behave as these files do when gcc -O2 compiles them one by one.
var Files = Generator{Name: "files", Level: "-O2", Batch: 100, layout: filesLayout, write: writeFiles}

// Each program picks a few of these files, so that it meets their flags and their neighbours.
const (
	shadowFile   = "app/shadow.c" // has statics with libc's names
	fastFile     = "app/fast.c"
	assemblyFile = "app/assembly.c"
)

var (
	appFiles = []string{"app/one.c", "app/two.c", "app/wrapping.c", "app/common.c", fastFile, shadowFile,
		assemblyFile}
	otherFiles  = []string{"plain/one.c", "plain/two.c", "wrapping/one.c", "open/one.c", "open/two.c", "closed/one.c"}
	commonFiles = []string{"app/common.c", "app/two.c", "plain/two.c"}
)

const filePrelude = `#define EXPORT __attribute__((visibility("default")))
#ifdef __riscv
#define UNREAD_BITS(x) 0 // its psABI has the callee widen a narrow result, so the caller may read them all
#else
#define UNREAD_BITS(x) (x)
#endif
`

const shadowPrelude = `
static u32 time, calls;
static u32 memset(u32 x) { return calls += x; }
NOINLINE static u32 memcpy(u32 x) { return calls ^= x; }
static u32 memmove(u32 x) { return calls += 3 * x; }
NOINLINE static u32 strlen(u32 x) { return calls -= x; }
static u32 abs = 5;
u32 (*keep_shadows[])(u32) = {memset, memmove};
`

const assemblyPrelude = `
#ifdef __aarch64__
#define RETURN(k) "mov w0, " #k "\nret"
#define JUMP "b "
#define LOCAL extern __attribute__((visibility("hidden"))) // GNU ld gives a section's labels one GOT entry
#elif defined __riscv
#define RETURN(k) "li a0, " #k "\nret"
#define JUMP "tail "
#define LOCAL extern
#else
#define RETURN(k) "movl $" #k ", %eax\nret"
#define JUMP "jmp "
#define LOCAL extern
#endif
#define IN(section, text) __asm__(".pushsection " section "\n.balign 4\n" text "\n.popsection")
`

const threadPrelude = `
int pthread_create(u64 *, void *, void *(*)(void *), void *), pthread_join(u64, void **);
static void *start(void *entry) { return (void *)((u64 (*)(u64))entry)(1); }
u64 on_thread(u64 (*entry)(u64)) {
  u64 thread;
  void *result;
  pthread_create(&thread, 0, start, entry);
  pthread_join(thread, &result);
  return (u64)result;
}
`

func filesLayout() Project {
	project := Project{
		{Name: "members", Kind: Static, Files: []File{{Path: "members/unused.c", Text: "int unused;\n"}}},
		{Name: "plain", Kind: Static},
		{Name: "wrapping", Kind: Static, Flags: []string{"-fwrapv", "-funsigned-char", "-fno-strict-aliasing"}},
		{Name: "open", Kind: Shared},
		{Name: "closed", Kind: Shared, Flags: []string{"-fvisibility=hidden"}},
		{Name: "app", Kind: Executable, Files: []File{{Path: "app/thread.c", Text: threadPrelude}}},
	}
	for _, name := range slices.Concat(appFiles, otherFiles) {
		file := File{Path: name, Text: filePrelude}
		switch {
		case name == shadowFile:
			file.Text += shadowPrelude
		case name == assemblyFile:
			file.Text += assemblyPrelude
		case name == "open/one.c" || name == "closed/one.c":
			file.Text += "EXPORT void never_empty(void) {}\n"
		case name == fastFile:
			file.Flags = []string{"-ffinite-math-only", "-fno-signed-zeros", "-fno-math-errno", "-fshort-enums"}
		case name == "app/wrapping.c":
			file.Flags = []string{"-fwrapv", "-fsigned-char"}
		case slices.Contains(commonFiles, name):
			file.Flags = []string{"-fcommon"}
		}
		target := &project[slices.IndexFunc(project, func(t Target) bool { return t.Name == path.Dir(name) })]
		target.Files = append(target.Files, file)
	}
	return project
}

// module is the executable or shared library that a file ends up in.
type module string

const (
	app    module = "app"
	open   module = "open"
	closed module = "closed" // hides what it does not export
)

// unit is a program's part of one file. It has an entry point, which the program always calls, so that even
// in an archive the file's fate does not depend on the other programs there.
type unit struct {
	path   string
	module module
	names  []name   // that it may use so far
	steps  []string // of its entry point
}

// body ends the unit's entry point.
func (u *unit) body() string { return "\n  " + strings.Join(u.steps, "\n  ") + "\n  return h;\n}" }

// linkage is the program being written.
type linkage struct {
	*program
	units []*unit // the first is in the executable
}

func writeFiles(p *program) {
	l := linkage{program: p}
	l.addUnit(pick(p, appFiles...))
	for count := pick(p, 2, 2, 3, 3, 4); len(l.units) < count; {
		l.addUnit(pick(p, slices.Concat(appFiles, otherFiles)...))
	}
	for i := range p.between(1, 2) {
		l.addName(name{text: fmt.Sprintf("v%d$", i), threadLocal: p.oneIn(6)})
	}
	for i := range p.between(1, 2) {
		l.addName(name{text: fmt.Sprintf("f%d$", i), isFunction: true})
	}
	for _, i := range p.Perm(len(scenes))[:p.between(1, 2)] {
		scenes[i](&l)
	}
	if p.oneIn(4) {
		l.addMember()
	}
	l.addEntries()
}

func (l *linkage) addUnit(file string) {
	if slices.ContainsFunc(l.units, func(u *unit) bool { return u.path == file }) {
		return
	}
	u := &unit{path: file, module: module(path.Dir(file))}
	if u.module != open && u.module != closed {
		u.module = app
	}
	l.units = append(l.units, u)
}

// addEntries has the first unit take its steps, call the other entry points, and look at its names again.
func (l *linkage) addEntries() {
	for _, u := range l.units {
		for _, n := range u.names {
			u.steps = append(u.steps, n.use(l.program))
		}
		l.Shuffle(len(u.steps), func(i, j int) { u.steps[i], u.steps[j] = u.steps[j], u.steps[i] })
	}
	first := l.units[0]
	for i, u := range l.units[1:] {
		entry := fmt.Sprintf("entry%d$", i+1)
		l.line(u.path, "EXPORT u64 "+entry+"(u64 h) {"+u.body())
		l.line(first.path, "u64 "+entry+"(u64);")
		first.steps = slices.Insert(first.steps, l.IntN(len(first.steps)+1), "h = "+entry+"(h);")
		if l.oneIn(16) {
			first.do("u64 on_thread(u64 (*)(u64)); h += on_thread(" + entry + ");")
		}
	}
	if len(first.names) > 0 {
		first.do(pick(l.program, first.names...).use(l.program))
	}
	l.line(first.path, "u64 run$(void) {\n  u64 h = 1;"+first.body())
}
