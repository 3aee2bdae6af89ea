package graph

import (
	"io/fs"
	"os"
	"path/filepath"
)

// Scratch makes a temporary folder. If the build ends before the action has called remove, as on Ctrl-C, Close
// removes it.
func (t *Task) Scratch(prefix string) (dir string, remove func(), err error) {
	err = t.build.whileOpen(func() error {
		dir, err = os.MkdirTemp("", prefix)
		if err == nil {
			t.build.scratch.Store(dir, nil)
		}
		return err
	})
	return dir, func() {
		removeScratch(dir)
		t.build.scratch.Delete(dir)
	}, err
}

func (b *Build) removeScratchFolders() {
	for dir := range b.scratch.Range {
		removeScratch(dir.(string))
	}
}

// removeScratch deletes a folder, even where a command has taken away permissions.
func removeScratch(dir string) {
	if os.RemoveAll(dir) == nil {
		return
	}
	_ = filepath.WalkDir(dir, func(name string, entry fs.DirEntry, _ error) error {
		if entry != nil && entry.IsDir() {
			_ = os.Chmod(name, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(dir)
}
