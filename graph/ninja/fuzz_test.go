package ninja

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/zeebo/xxh3"

	"gob/graph/internal/flat"
)

const fuzzedManifest = `rule cc
  command = cc -c $in
  depfile = $out.d
  deps = gcc
rule r
  command = r $in
  depfile = found
  restat = 1
build a.o: cc a.c || g
build g: r a.c | all |@ v
build v: r a.o || dd
  dyndep = dd
build all: phony a.c
`

// sealed gives a payload the checksum without which it would be thrown away unread.
func sealed(payload []byte) []byte {
	return append(binary.NativeEndian.AppendUint64(nil, xxh3.Hash(payload)), payload...)
}

// FuzzPlan makes a dry run and uses the tools, given a manifest, a dyndep file or depfile, a log and a snapshot.
func FuzzPlan(f *testing.F) {
	record := frame("a.o", recordHead{Modified: 1 << 62}, []string{"a.c", "g"}, func(pathID) bool { return true })
	f.Add(fuzzedManifest, "ninja_dyndep_version = 1\nbuild v | w: dyndep | a.c\n", record[16:], record, []byte{})
	f.Add(fuzzedManifest, "g: a.o b.h\n", []byte{}, record[:20], record)
	dir := f.TempDir()
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	check(f, err)
	defer null.Close()
	run := func(t testing.TB, args string) {
		s := &settings{stdout: null, stderr: null}
		_, err := s.parseFlags(strings.Fields(args))
		check(t, err)
		if err := s.run(t.Context()); err != nil && strings.Contains(err.Error(), "internal error") {
			t.Fatal(err)
		}
	}
	f.Fuzz(func(t *testing.T, manifest, side string, payload, tail, snapshot []byte) {
		if strings.Contains(manifest, "/") || strings.Contains(manifest, "..") {
			return // stay in the folder
		}
		t.Chdir(dir)
		write := func(name string, data []byte) {
			unlink(name) // ext4 flushes after a truncation
			check(t, os.WriteFile(name, data, 0o666))
		}
		snapshots, _ := filepath.Glob(stateFolder + "/.gob/snapshot*")
		if snapshots == nil {
			write("build.ninja", nil)
			run(t, "-j1")
		}
		for _, name := range snapshots {
			write(name, sealed(snapshot))
		}
		for name, text := range map[string]string{"build.ninja": manifest, "dd": side, "found": side, "a.c": "c", "a.o": "o"} {
			write(name, []byte(text))
		}
		write(logName, append(flat.Join(sealed(payload)), tail...))
		for _, args := range []string{"-j1 -d explain", "-t deps", "-t cleandead", "-t clean", "-t compdb -x", "-t graph", "-t query a.o", "-t targets"} {
			run(t, "-n "+args)
		}
	})
}
