// Package disk holds the operations on paths that several of gob's parts need. It records nothing, so a build's
// inputs are never read through it.
package disk

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"

	"gob/internal/system"
)

// Same reports whether two paths lead to one regular file.
func Same(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil || !first.Mode().IsRegular() {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}

// Replace is ReplaceWith for bytes that are at hand.
func Replace(path string, content []byte, permissions fs.FileMode) error {
	return ReplaceWith(path, int64(len(content)), permissions, func(w io.WriterAt) error {
		_, err := w.WriteAt(content, 0)
		return err
	})
}

// ReplaceWith makes a file of a known size under another name and renames it. So a failure leaves the old file whole,
// and neither a reader nor a program that runs from the old one sees part of the new.
func ReplaceWith(path string, size int64, permissions fs.FileMode, write func(io.WriterAt) error) error {
	dir, _ := filepath.Split(path)
	partial := dir + ".gob-partial-" + strconv.FormatUint(rand.Uint64(), 36)
	err := system.WriteNew(partial, permissions, func(file *os.File) error {
		// Without reserved blocks, ext4 flushes a file when it replaces another. A full disk shows up in the writes.
		system.Reserve(file, size)
		return write(file)
	})
	if err == nil {
		err = system.Rename(partial, path)
	}
	if err == nil {
		return nil
	}
	_ = system.Unlink(partial) // the first failure is the one to report
	pathErr, ok := errors.AsType[*fs.PathError](err)
	if ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}
