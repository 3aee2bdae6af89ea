package download

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/sourcegraph/conc"
	"github.com/zeebo/xxh3"

	"gob/config/sysroot"
	"gob/internal/disk"
	"gob/internal/system"
)

// Every project shares a tree, yet debuggers and diagnostics lead editors into it, and a generator may write there.
// So a checksum file beside each tree lists what it held when its hash was checked. Its first line is a stamp of the
// files' change times, which no program can set: while that holds, no file need be read.
const checksumsExtension = ".seal-1"

// stampOf sums up a tree's names and its files' metadata. Builds wait for it, so it uses every core.
func stampOf(tree string) string {
	var sum atomic.Uint64
	var helpers conc.WaitGroup
	busy := make(chan struct{}, runtime.GOMAXPROCS(0)-1)
	var visit func(path string, hash uint64)
	visit = func(path string, hash uint64) {
		folder, err := system.Open(path, system.Read|system.Folder)
		if err != nil {
			return
		}
		dir := folder.Adopt(path)
		defer dir.Close()
		names, _ := dir.Readdirnames(0)
		for _, name := range names {
			status, _ := folder.LstatEntry(name)
			if !status.IsFolder() {
				version := uint64(status.Changed().UnixNano()+status.Size()) ^ status.Inode()<<32
				sum.Add(xxh3.HashStringSeed(name, hash^version))
				continue
			}
			descend := func() { visit(path+"/"+name, xxh3.HashStringSeed(name, hash)) }
			select {
			case busy <- struct{}{}:
				helpers.Go(func() {
					descend()
					<-busy
				})
			default:
				descend()
			}
		}
	}
	visit(tree, 0)
	helpers.Wait()
	return fmt.Sprintf("%016x\n", sum.Load())
}

// contents describes each file and link in a tree, by its name.
type contents map[string]string

func readContents(tree string) (contents, error) {
	files := contents{}
	hash := xxh3.New()
	buffer := make([]byte, 64<<10)
	return files, filepath.WalkDir(tree, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		name := strings.TrimPrefix(path, tree+"/")
		if !entry.Type().IsRegular() {
			target, _ := os.Readlink(path)
			files[name] = "link " + target
			return nil
		}
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		defer file.Close()
		info, err := file.Stat()
		if err != nil {
			return err
		}
		hash.Reset()
		_, err = io.CopyBuffer(hash, struct{ io.Reader }{file}, buffer)
		files[name] = fmt.Sprintf("%o %x", info.Mode()&0o100, hash.Sum128().Bytes())
		return err
	})
}

func (c contents) encode() (text []byte) {
	for _, name := range slices.Sorted(maps.Keys(c)) {
		text = fmt.Appendf(text, "%s\x00%s\x00", name, c[name])
	}
	return fmt.Appendf(text, "%x", xxh3.Hash(text))
}

// decodeContents returns nil for damaged text.
func decodeContents(text []byte) contents {
	files := contents{}
	fields := strings.Split(string(text), "\x00")
	for ; len(fields) > 2; fields = fields[2:] {
		files[fields[0]] = fields[1]
	}
	if !bytes.Equal(files.encode(), text) {
		return nil
	}
	return files
}

// writeChecksums writes the checksum file of a tree that is about to move to home.
func writeChecksums(tree, home string) error {
	stamp := stampOf(tree)
	files, err := readContents(tree)
	if err != nil {
		return err
	}
	return disk.Replace(home+checksumsExtension, append([]byte(stamp), files.encode()...), 0o666)
}

// has reports whether a tree is in the store just as it was downloaded. Files that have been added or changed are
// moved out of it, so that nobody's work is lost, and a tree that is then incomplete is removed.
func (s *Store) has(home string) bool {
	if !sysroot.Exists(home) {
		return false
	}
	text, _ := os.ReadFile(home + checksumsExtension)
	stamp := stampOf(home)
	if bytes.HasPrefix(text, []byte(stamp)) {
		return true
	}
	_, list, _ := bytes.Cut(text, []byte("\n"))
	recorded := decodeContents(list)
	now, err := readContents(home)
	if recorded != nil && err == nil && !maps.Equal(now, recorded) {
		err = s.moveEdits(home, recorded, now)
		stamp = "\n" // the next check reads the files again
	}
	if recorded == nil || err != nil || !maps.Equal(now, recorded) {
		_ = s.discard(home)
		return false
	}
	_ = disk.Replace(home+checksumsExtension, append([]byte(stamp), list...), 0o666) // only saves time
	return true
}

// moveEdits takes the files that differ from their checksums out of a tree, and out of now.
func (s *Store) moveEdits(home string, recorded, now contents) error {
	intact := func(name string) bool { return now[name] == recorded[name] }
	edited := slices.DeleteFunc(slices.Sorted(maps.Keys(now)), intact)
	if len(edited) == 0 {
		return nil
	}
	kept, err := os.MkdirTemp(s.Dir, "edited-")
	if err != nil {
		return err
	}
	for _, name := range edited {
		to := filepath.Join(kept, name)
		err = errors.Join(err, os.MkdirAll(filepath.Dir(to), 0o777), os.Rename(filepath.Join(home, name), to))
		delete(now, name)
	}
	if len(edited) > 1 {
		edited[0] += fmt.Sprintf(" and %d more", len(edited)-1)
	}
	s.Notice(fmt.Sprintf("a download that all projects share has been edited: moved %s from %s to %s; "+
		"to change a dependency, copy it and give its path", edited[0], home, kept))
	return err
}

// discard deletes a tree, first moving it out of sight so that no build finds half of it.
func (s *Store) discard(home string) error {
	scratch, err := os.MkdirTemp(s.Dir, "partial-")
	if err != nil {
		return err
	}
	return errors.Join(os.Rename(home, filepath.Join(scratch, "tree")), os.RemoveAll(scratch))
}
