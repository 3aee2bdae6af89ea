package linker_test

import (
	"encoding/binary"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"gob/compiler/target"
	"gob/linker"
	"gob/linker/archive"
	"gob/linker/coff"
	"gob/linker/elflink"
	"gob/linker/outfile"
	"gob/linker/pelink"
	"gob/linker/report"
)

const fuzzSeed = `
extern __thread int imported;
static __thread int own;
extern int data;
int tentative, outside(const char *);
static void *pick(void) { return outside; }
int chosen(void) __attribute__((ifunc("pick")));
static void done(int *p) { outside("done"); }
__attribute__((constructor(200))) void _start(void) {
  __attribute__((cleanup(done))) int x = imported + own++ + data + tentative + chosen();
  outside("text");
}`

// FuzzLink feeds two files of any kind to every pass. Whatever they hold, the
// link must succeed or report problems.
func FuzzLink(f *testing.F) {
	for _, gcc := range []string{"x86_64-linux-gnu-gcc", "aarch64-linux-gnu-gcc"} {
		object := compile(f, gcc, fuzzSeed, "-c", "-O1", "-g", "-gz", "-fPIC", "-fcommon", "-fexceptions").Data
		user := compile(f, gcc, "extern int data; int outside(); void _start(void) { outside(data, outside); }",
			"-c", "-fno-PIC").Data
		library := compile(f, gcc, "__thread int imported; int data = 1; int outside(void) { return 0; }",
			"-shared", "-nostdlib", "-s", "-Wl,--default-symver,-z,max-page-size=16,-z,noseparate-code").Data
		packed, err := archive.Write([]archive.Member{{Name: "a-member-with-a-long-name.o", Data: object}})
		if err != nil {
			f.Fatal(err)
		}
		for mode := range byte(8) {
			f.Add(object, library, mode, []byte{})
			f.Add(user, library, mode, []byte{})
			f.Add(packed, []byte("EXTERN(chosen) data = chosen + 1; VERSION { V { c*; }; }"), mode, []byte{})
		}
	}
	f.Fuzz(func(t *testing.T, first, second []byte, mode byte, edits []byte) {
		first, second = edited(first, second, edits)
		options := linker.Options{
			Kind: linker.Kind(mode & 3), GCSections: mode&4 != 0, Unresolved: linker.Policy(mode >> 3 & 1),
			EmitRelocs: mode&16 != 0, MapFile: "-", BuildID: "fast",
			Inputs: []linker.Input{{Path: "first", Data: first}, {Path: "second", Data: second}},
		}
		if options.Kind == linker.Relocatable {
			options.Inputs = options.Inputs[:1]
		}
		log := report.NewLog(&options)
		link := elflink.Prepare(&options, linker.Host{Files: noFiles{}, Workers: 1}, log, false, nil)
		if link != nil && link.Size() < 16<<20 {
			_ = link.Write(make(outfile.Memory, link.Size())) // the log has any failure
		}
		expectProblemsListed(t, log)
	})
}

// edited overwrites bytes in place, which keeps more of a file's structure than the fuzzer's own changes do.
func edited(first, second, edits []byte) ([]byte, []byte) {
	both := slices.Concat(first, second)
	for ; len(edits) >= 3 && len(both) > 0; edits = edits[3:] {
		both[int(binary.LittleEndian.Uint16(edits))%len(both)] = edits[2]
	}
	return both[:len(first):len(first)], both[len(first):]
}

func expectProblemsListed(t *testing.T, log *report.Log) {
	_, err := log.Finish()
	failure, ok := errors.AsType[*linker.Error](err)
	if err != nil && (!ok || len(failure.Problems) == 0) {
		t.Fatalf("the error %v lists no problem", err)
	}
}

// FuzzWindowsLink links an object with another, an archive, a DLL, an import library, resources or a .def file.
func FuzzWindowsLink(f *testing.F) {
	const gcc = "x86_64-w64-mingw32-gcc"
	object := compile(f, gcc, `extern int data; int outside(); int *pointer = &data; int common;
		__attribute__((weak)) int weak(void) { return data; }
		__attribute__((selectany)) int once = 1;
		__declspec(dllexport) int DllMainCRTStartup(void) { return outside(weak(), once, common); }`,
		"-c", "-O1", "-g", "-fcommon").Data
	const provider = "int data = 1; int outside(void) { return 0; } void _pei386_runtime_relocator(void) {}"
	other := compile(f, gcc, provider, "-c").Data
	dll := compile(f, gcc, provider, "-shared", "-nostdlib", "-s", "-e", "outside").Data
	imports, err := pelink.ImportLibraryOf(dll, "other.dll")
	if err != nil {
		f.Fatal(err)
	}
	short := coff.ShortImportOf(coff.Import{DLL: "other.dll", Symbol: "outside", Name: "outside"})
	packed, err := archive.Write([]archive.Member{{Name: "other.o", Data: other}, {Name: "short", Data: short}})
	if err != nil {
		f.Fatal(err)
	}
	compiled := filepath.Join(f.TempDir(), "resources.res")
	err = exec.Command("x86_64-w64-mingw32-windres", "testdata/resources.rc", compiled).Run()
	if err != nil {
		f.Fatal(err)
	}
	resources, err := os.ReadFile(compiled)
	if err != nil {
		f.Fatal(err)
	}
	definition := []byte("LIBRARY own BASE=0x10000\nEXPORTS\n  weak @3 NONAME\n  there = other.outside\n  once DATA\n")
	for mode := range byte(4) {
		for _, second := range [][]byte{other, dll, imports, packed, resources} {
			f.Add(object, second, mode, []byte{})
		}
		f.Add(object, definition, mode|4, []byte{})
	}
	f.Fuzz(func(t *testing.T, first, second []byte, mode byte, edits []byte) {
		first, second = edited(first, second, edits)
		options := linker.Options{
			Arch: target.AMD64, OS: target.Windows, Kind: linker.Shared, GCSections: mode&1 != 0, MapFile: "-",
			Inputs: []linker.Input{
				{Path: "first", Data: first}, {Path: "second", Data: second}, {Path: "rest", Data: other, Lazy: true},
			},
		}
		options.Windows.ExportAll = mode&2 != 0
		if mode&4 != 0 {
			options.Inputs[1].Path = "second.def"
		}
		log := report.NewLog(&options)
		link := pelink.Prepare(&options, linker.Host{Files: noFiles{}, Workers: 1}, log, false)
		if link != nil && link.Size() < 16<<20 {
			_ = link.Write(make(outfile.Memory, link.Size())) // the log has any failure
			_, _ = link.ImportLibrary()
		}
		expectProblemsListed(t, log)
	})
}
