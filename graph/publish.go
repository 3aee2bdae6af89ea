package graph

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"

	"golang.org/x/sys/unix"

	"gob/graph/digest"
	"gob/graph/inputs"
	"gob/graph/internal/flat"
)

// generatedFiles says which action made each published file of this build.
type generatedFiles struct {
	mu     sync.RWMutex
	byPath map[string]generatedFile
	waits  memo[[2]*Action, bool]
}

type generatedFile struct {
	action *Action
	index  int
}

// view is the output folder as one action sees it: only what its dependencies made. So a file left by an earlier
// build, or made by an action that merely happened to finish first, cannot affect a result.
type view Action

func (v *view) find(path string) (generatedFile, bool) {
	files := &v.build.files
	for range 8 { // a longer chain of links is taken for a loop
		files.mu.RLock()
		file, ok := files.byPath[path]
		files.mu.RUnlock()
		if !ok || !files.waitsFor((*Action)(v), file.action) {
			break
		} else if file.action.blobs[file.index].Mode != fs.ModeSymlink {
			return file, true
		}
		outputs, _ := file.action.Outputs()
		path = filepath.Join(filepath.Dir(path), string(outputs[file.index].Data))
	}
	return generatedFile{}, false
}

func (f *generatedFiles) waitsFor(a, other *Action) bool {
	if slices.Contains(a.After, other) || slices.Contains(a.Deps, other) {
		return true
	}
	through := func(next *Action) bool {
		return len(next.Deps)+len(next.After) > 0 && f.waits.get([2]*Action{next, other}, func() bool { return f.waitsFor(next, other) })
	}
	return slices.ContainsFunc(a.After, through) || slices.ContainsFunc(a.Deps, through)
}

// GeneratedDigest implements inputs.Generator.
func (v *view) GeneratedDigest(path string) digest.Digest {
	if file, ok := v.find(path); ok {
		return file.action.blobs[file.index].Digest
	}
	return digest.Digest{}
}

// GeneratedBytes implements inputs.Generator.
func (v *view) GeneratedBytes(path string) ([]byte, error) {
	file, _ := v.find(path)
	outputs, err := file.action.Outputs()
	return outputs[file.index].Data, err
}

// publish makes an action's files visible to its dependents, and writes those that are not already in place.
// For an action that ran, the caller keeps the build open.
func (b *Build) publish(a *Action, dry bool) error {
	for i, blob := range a.blobs {
		if a.outputs[i].Path == "" {
			continue
		}
		path, err := b.claim(a, i)
		if err != nil {
			return err
		} else if dry {
			continue
		}
		holds, exists := b.layer.Holds(path, inputs.PublishedDigest(blob.Digest, blob.Mode), int64(blob.Size))
		if holds {
			continue
		}
		outputs, err := a.Outputs()
		if err != nil {
			return err
		}
		write := func() error { return b.writeOutput(path, outputs[i], exists) }
		if a.status == Ran {
			err = write()
		} else {
			a.rewritten, err = true, b.whileOpen(write)
		}
		if err != nil {
			return fmt.Errorf("cannot write %s: %w", path, err)
		}
	}
	return nil
}

func (b *Build) claim(a *Action, index int) (string, error) {
	path, inside := b.layer.InOutput(a.outputs[index].Path)
	if !inside {
		return "", fmt.Errorf("the output %s is not in %s", a.outputs[index].Path, b.options.Out)
	}
	b.files.mu.Lock()
	defer b.files.mu.Unlock()
	if other, taken := b.files.byPath[path]; taken {
		return "", fmt.Errorf("%s is also written by %s", path, other.action.Name)
	} else if b.files.byPath == nil {
		b.files.byPath = map[string]generatedFile{}
	}
	b.files.byPath[path] = generatedFile{a, index}
	return path, nil
}

// writeOutput replaces a file atomically, so a running program keeps its old one, and a killed build leaves no half.
func (b *Build) writeOutput(path string, output Output, exists bool) error {
	if !exists {
		if err := b.prepareOutput(path); err != nil {
			return err
		}
	}
	partial := fmt.Sprintf("%s/partial-%016x", b.state.dir, digest.OfString(path).Lo)
	_ = unix.Unlink(partial)
	defer func() { _ = unix.Unlink(partial) }()
	if err := createFile(partial, output); err != nil {
		return err
	}
	// Exchanging spares the flush that ext4 makes when a rename replaces a file.
	if info, err := os.Lstat(path); err == nil && info.IsDir() {
		if err := b.prepareOutput(path); err != nil {
			return err
		}
	} else if err == nil && unix.Renameat2(unix.AT_FDCWD, partial, unix.AT_FDCWD, path, unix.RENAME_EXCHANGE) == nil {
		return nil
	}
	return unix.Rename(partial, path)
}

func createFile(path string, output Output) error {
	if output.Mode == fs.ModeSymlink {
		return unix.Symlink(string(output.Data), path)
	}
	// A child forked now would hold the file open for writing, and running it would fail with "text file busy".
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	fd, err := unix.Open(path, unix.O_WRONLY|unix.O_CREAT|unix.O_EXCL|unix.O_CLOEXEC, uint32(0o666|output.Mode&Executable))
	if err != nil {
		return err
	}
	return errors.Join(flat.WriteAt(fd, output.Data, 0), unix.Close(fd))
}

// ledger lists every path that gob has written in the output folder, each ended by a zero byte.
const ledger = "/outputs"

// prepareOutput notes a new file for Clean before it exists, and makes its folder.
func (b *Build) prepareOutput(path string) error {
	file, err := os.OpenFile(b.state.dir+ledger, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	name := strings.TrimPrefix(path, filepath.Clean(b.options.Out)+"/")
	_, err = file.WriteString(name + "\x00")
	if info, statErr := os.Lstat(path); errors.Is(statErr, unix.ENOTDIR) || statErr == nil && info.IsDir() {
		// Earlier builds left a file where a folder now goes, or the reverse.
		_, removeErr := removeListed(b.options.Out, func(old string) bool { return strings.HasPrefix(name, old+"/") || strings.HasPrefix(old, name+"/") })
		err = errors.Join(err, removeErr)
	}
	return errors.Join(err, file.Close(), os.MkdirAll(filepath.Dir(path), 0o777))
}

// Clean removes what builds wrote in the output folder, and the folders that this empties, but nothing else.
// It returns the number of files removed.
func Clean(ctx context.Context, out string, notice func(string)) (int, error) {
	if _, err := os.Stat(out + stateFolder); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	lock, err := lockFolder(ctx, out, notice)
	if err != nil {
		return 0, err
	}
	defer unix.Close(lock)
	removed, err := removeListed(out, func(string) bool { return true })
	if err != nil {
		return removed, err
	}
	if err := os.RemoveAll(out + stateFolder); err != nil {
		return removed, err
	}
	if left, _ := os.ReadDir(out); len(left) == 1 && left[0].Name() == ".gitignore" {
		_ = os.Remove(out + "/.gitignore")
	}
	_ = unix.Rmdir(out)
	return removed, nil
}

// removeListed removes the chosen files of the ledger, and the folders that this empties.
func removeListed(out string, chosen func(path string) bool) (int, error) {
	root, err := os.OpenRoot(out)
	if err != nil {
		return 0, err
	}
	defer root.Close()
	list, err := os.ReadFile(out + stateFolder + ledger)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return 0, err
	}
	removed := 0
	for path := range strings.SplitSeq(string(list), "\x00") {
		if !filepath.IsLocal(path) || !chosen(path) {
			continue
		}
		if err := root.Remove(path); err == nil {
			removed++
		} else if errors.Is(err, fs.ErrPermission) {
			return removed, err
		}
		for dir := filepath.Dir(path); dir != "."; dir = filepath.Dir(dir) {
			if unix.Rmdir(out+"/"+dir) != nil {
				break
			}
		}
	}
	return removed, nil
}
