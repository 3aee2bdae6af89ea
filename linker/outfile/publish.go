// Package outfile writes a link's output, whatever its format: in parallel, a buffer at a time, and so that the file
// changes atomically or not at all.
package outfile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"gob/internal/disk"
)

// Publish is PublishWith for bytes that are at hand.
func Publish(path string, data []byte, permissions fs.FileMode) error {
	return PublishWith(path, permissions, uint64(len(data)), func(w io.WriterAt) error {
		_, err := w.WriteAt(data, 0)
		return err
	})
}

// PublishWith replaces a file atomically, keeping its owner and mode. A device or a pipe is written to instead, and
// so is whatever file a name such as /dev/stdout leads to.
func PublishWith(path string, permissions fs.FileMode, size uint64, write func(io.WriterAt) error) error {
	info, err := os.Stat(path)
	isDescriptor := strings.HasPrefix(path, "/dev/std") || strings.HasPrefix(path, "/dev/fd/") ||
		strings.HasPrefix(path, "/proc/self/fd/")
	if !isDescriptor && (err != nil || info.Mode().IsRegular()) {
		return disk.ReplaceKeeping(path, int64(size), permissions, write)
	}
	image := make(Memory, size)
	err = write(image)
	if err != nil {
		return err
	}
	err = os.WriteFile(path, image, 0o666)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return nil
}

// Memory is an output of fixed size.
type Memory []byte

// WriteAt implements io.WriterAt.
func (m Memory) WriteAt(b []byte, at int64) (int, error) { return copy(m[at:], b), nil }
