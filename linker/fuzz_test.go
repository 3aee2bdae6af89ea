package linker_test

import (
	"encoding/binary"
	"errors"
	"slices"
	"testing"

	"gob/linker"
	"gob/linker/archive"
	"gob/linker/elflink"
	"gob/linker/outfile"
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
		// Edits overwrite bytes in place, which keeps more of a file's structure than the fuzzer's own do.
		both := slices.Concat(first, second)
		for ; len(edits) >= 3 && len(both) > 0; edits = edits[3:] {
			both[int(binary.LittleEndian.Uint16(edits))%len(both)] = edits[2]
		}
		first, second = both[:len(first):len(first)], both[len(first):]
		options := linker.Options{
			Kind: linker.Kind(mode & 3), GCSections: mode&4 != 0, Unresolved: linker.Policy(mode >> 3 & 1),
			EmitRelocs: mode&16 != 0, MapFile: "-", BuildID: "fast",
			Inputs: []linker.Input{{Path: "first", Data: first}, {Path: "second", Data: second}},
		}
		if options.Kind == linker.Relocatable {
			options.Inputs = options.Inputs[:1]
		}
		log := report.NewLog(&options)
		link := elflink.Prepare(&options, linker.Host{Files: noFiles{}, Workers: 1}, log, false)
		if link != nil && link.Size() < 16<<20 {
			_ = link.Write(make(outfile.Memory, link.Size())) // the log has any failure
		}
		_, err := log.Finish()
		failure, ok := errors.AsType[*linker.Error](err)
		if err != nil && (!ok || len(failure.Problems) == 0) {
			t.Fatalf("the error %v lists no problem", err)
		}
	})
}
