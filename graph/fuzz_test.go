package graph_test

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"gob/graph/cache"
	"gob/graph/digest"
	"gob/graph/internal/flat"
)

// FuzzState damages what builds keep: snapshots, the history, the list of outputs, packs and the index. The next build
// must be right. If the checksums are made to fit the damage it may be wrong, but must not panic.
func FuzzState(f *testing.F) {
	const reseal, comment, edit, undo, dry = 1, 2, 4, 8, 16
	for mode := range byte(32) {
		f.Add(mode, []byte{mode, 50, 0, 0xff, mode + 1, 140 + mode, 0, 0x7f})
	}
	f.Fuzz(func(t *testing.T, mode byte, edits []byte) {
		p := newToy(t, "src/a.toy", "use h\nwarn\n", "src/b.toy", "maybe m\nembed second/h\nb\n", "second/h", "1\n")
		p.options.Jobs = 1
		p.build(t)
		write(t, "second/h", "2\n")
		p.build(t)

		files := stateFiles(t, p)
		for ; len(edits) >= 4; edits = edits[4:] {
			file := &files[int(edits[0])%len(files)]
			at := int(binary.LittleEndian.Uint16(edits[1:])) % (len(file.data) + 1)
			if edits[0] >= 250 {
				file.data = file.data[:at]
			} else if at < len(file.data) {
				file.data[at] = edits[3]
			}
		}
		for _, file := range files {
			if mode&reseal != 0 && file.pack == 0 && len(file.data) >= 8 && filepath.Base(file.path) != "outputs" {
				resealRefs(file.data, files)
				must(t, flat.Save(file.path, file.data[8:]))
			} else {
				must(t, os.WriteFile(file.path, file.data, 0o666))
			}
		}

		want := "2;2\nb;"
		if mode&comment != 0 {
			write(t, "src/b.toy", "maybe m # note\nembed second/h\nb\n")
		}
		if mode&undo != 0 {
			write(t, "second/h", "1\n")
			want = "1;1\nb;"
		}
		if mode&edit != 0 {
			p.flag, want = "!", strings.ReplaceAll(want, ";", "!;")
		}
		p.options.DryRun = mode&dry != 0
		got := p.build(t)
		if strings.Contains(got.log, "runtime error") {
			t.Fatal(got.log)
		}
		_, err := cache.Trim(p.options.Cache, 1<<20)
		must(t, err)
		p.options.DryRun = false
		if mode&dry != 0 {
			got = p.build(t)
		}
		if strings.Contains(got.log, "runtime error") || mode&reseal == 0 && (got.err != nil || got.program != want) {
			t.Fatalf("got %+v, want the program %q", got, want)
		}
	})
}

type stateFile struct {
	path string
	data []byte
	pack cache.PackID // if it is one
}

func stateFiles(t *testing.T, p *toy) (files []stateFile) {
	state, _ := filepath.Glob(p.options.Out + "/.gob/[hos]*")
	cached, _ := filepath.Glob(p.options.Cache + "/*/*")
	for _, path := range slices.Concat(state, cached) {
		data, err := os.ReadFile(path)
		must(t, err)
		id, _ := strconv.ParseUint(filepath.Base(path), 16, 64)
		files = append(files, stateFile{path, data, cache.PackID(id)})
	}
	if len(files) != 6 {
		t.Fatalf("want a snapshot, the history, the outputs, an index and two packs, not %q and %q", state, cached)
	}
	return files
}

// resealRefs finds each cache.Ref in data by its pack's id, and gives it the checksum of what it now points to.
func resealRefs(data []byte, files []stateFile) {
	for ; len(data) >= 32; data = data[8:] {
		ref := &flat.Rows[cache.Ref](data)[0]
		for _, file := range files {
			size := uint64(len(file.data))
			if file.pack != 0 && file.pack == ref.Pack && ref.Offset <= size && ref.Size <= size-ref.Offset {
				ref.Sum = digest.Of(file.data[ref.Offset:][:ref.Size]).Lo
			}
		}
	}
}
