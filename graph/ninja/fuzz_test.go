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
  depfile = side
  restat = 1
build a.o: cc a.c || g
build g: r a.c | all |@ v
build v: r a.o || side
  dyndep = side
build all: phony a.c
`

// sealed gives a payload the checksum without which it would be thrown away unread.
func sealed(payload []byte) []byte {
	return append(binary.NativeEndian.AppendUint64(nil, xxh3.Hash(payload)), payload...)
}

// FuzzPlan makes a dry run or uses a tool, given a manifest, a dyndep file or depfile, a log and a snapshot.
func FuzzPlan(f *testing.F) {
	record := frame("a.o", recordHead{Modified: 1 << 62}, []string{"a.c", "g"}, func(pathID) bool { return true })
	uses := []string{
		"-j1 -d explain", "-t deps", "-t cleandead", "-t clean", "-t compdb -x", "-t graph",
		"-t query a.o", "-t targets",
	}
	for use := range uint8(len(uses)) {
		f.Add(use, fuzzedManifest, "ninja_dyndep_version = 1\nbuild v | w: dyndep | a.c\n",
			record[16:], record, []byte{})
	}
	f.Add(uint8(0), strings.ReplaceAll(fuzzedManifest, "dyndep = side", ""), "g: a.o b.h\n",
		[]byte{}, record[:20], record)
	dir := f.TempDir()
	home, err := os.Getwd()
	check(f, err, os.Chdir(dir))
	null, err := os.OpenFile(os.DevNull, os.O_WRONLY, 0)
	check(f, err)
	defer null.Close()
	run := func(t testing.TB, args string) {
		s := &settings{stdout: null, stderr: null}
		_, err := s.parseFlags(strings.Fields(args))
		check(t, err)
		err = s.run(t.Context())
		if err != nil && strings.Contains(err.Error(), "internal error") {
			t.Fatal(err)
		}
	}
	check(f, os.WriteFile("a.c", []byte("c"), 0o666), os.WriteFile("a.o", nil, 0o666),
		os.WriteFile("build.ninja", nil, 0o666))
	run(f, "-j1")
	snapshots, _ := filepath.Glob(stateFolder + "/*/snapshot*")
	real, err := os.ReadFile(snapshots[0])
	check(f, err, os.Chdir(home)) // failing inputs are saved below the working folder
	f.Add(uint8(0), "", "", []byte{}, []byte{}, real[8:])
	f.Fuzz(func(t *testing.T, use uint8, manifest, side string, payload, tail, snapshot []byte) {
		if strings.Contains(manifest, "/") || strings.Contains(manifest, "..") {
			return // stay in the folder
		}
		t.Chdir(dir)
		write := func(name string, data []byte) {
			unlink(name) // ext4 flushes after a truncation
			check(t, os.WriteFile(name, data, 0o666))
		}
		write(snapshots[0], sealed(snapshot))
		write("build.ninja", []byte(manifest))
		write("side", []byte(side))
		write(logName, append(flat.Join(sealed(payload)), tail...))
		run(t, "-n "+uses[min(int(use)%(2*len(uses)), len(uses))%len(uses)]) // the dry run gets half of the turns
	})
}
