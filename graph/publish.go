package graph

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"gob/graph/digest"
	"gob/graph/inputs"
	"gob/internal/system"
)

// generatedFiles says which action made each published file of this build.
type generatedFiles struct {
	mu      sync.RWMutex
	byPath  map[string]generatedFile
	waits   memo[[2]*Action, bool]
	awaited memo[*Action, awaited]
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
		}
		if file.action.blobs[file.index].Mode != fs.ModeSymlink {
			return file, true
		}
		outputs, _ := file.action.Outputs()
		path = filepath.Join(filepath.Dir(path), string(outputs[file.index].Data))
	}
	return generatedFile{}, false
}

// awaited is what an action waits for directly, and those among them that wait in turn.
type awaited struct {
	direct  map[*Action]bool
	further []*Action
}

func (f *generatedFiles) waitsFor(a, other *Action) bool {
	list := f.awaited.get(a, func() awaited {
		list := awaited{direct: map[*Action]bool{}}
		for _, next := range slices.Concat(a.After, a.Deps) {
			list.direct[next] = true
			if len(next.Deps)+len(next.After) > 0 {
				list.further = append(list.further, next)
			}
		}
		return list
	})
	return list.direct[other] || slices.ContainsFunc(list.further, func(next *Action) bool {
		return f.waits.get([2]*Action{next, other}, func() bool { return f.waitsFor(next, other) })
	})
}

// GeneratedDigest implements inputs.Generator.
func (v *view) GeneratedDigest(path string) digest.Digest {
	file, ok := v.find(path)
	if ok {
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
		}
		if dry {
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
	other, taken := b.files.byPath[path]
	if taken {
		return "", fmt.Errorf("%s is also written by %s", path, other.action.Name)
	}
	if b.files.byPath == nil {
		b.files.byPath = map[string]generatedFile{}
	}
	b.files.byPath[path] = generatedFile{a, index}
	return path, nil
}

// writeOutput replaces a file atomically, so a running program keeps its old one, and a killed build leaves no half.
func (b *Build) writeOutput(path string, output Output, exists bool) error {
	if !exists {
		err := b.prepareOutput(path)
		if err != nil {
			return err
		}
	}
	partial := fmt.Sprintf("%s/partial-%016x", b.state.dir, digest.OfString(path).Lo)
	_ = system.Unlink(partial)
	defer func() { _ = system.Unlink(partial) }()
	spare := sparePath(b.options.Out, path)
	isLarge := exists && len(output.Data) >= largeOutput
	if isLarge && createFile(partial, Output{Mode: output.Mode}) == nil {
		if overwriteSpare(spare, partial, output.Data) && isReplaceable(path) && system.Exchange(spare, path) == nil {
			return nil
		}
		_ = system.Unlink(partial)
	}
	_ = system.Unlink(spare)
	err := createFile(partial, output)
	if err != nil {
		return err
	}
	// Exchanging spares the flush that ext4 makes when a rename replaces a file.
	info, err := os.Lstat(path)
	if err == nil && info.IsDir() {
		err := b.prepareOutput(path)
		if err != nil {
			return err
		}
	} else if err == nil && system.Exchange(partial, path) == nil {
		if isLarge {
			_ = system.Rename(partial, spare)
		}
		return nil
	}
	return system.Rename(partial, path)
}

func isReplaceable(path string) bool {
	status, err := system.Lstat(path)
	return err == nil && status.IsRegular()
}

func createFile(path string, output Output) error {
	if output.Mode == fs.ModeSymlink {
		return os.Symlink(string(output.Data), path)
	}
	return system.WriteNew(path, 0o666|output.Mode&Executable, func(file *os.File) error {
		return system.File(file.Fd()).WriteAt(output.Data, 0)
	})
}
