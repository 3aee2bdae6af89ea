package linker

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"gob/internal/disk"
)

// PublishBytes replaces a file that is not executable, as Link does its output.
func PublishBytes(path string, data []byte) error { return PublishWithMode(path, data, 0o666) }

// PublishWithMode is PublishBytes with the permissions that a new file gets.
func PublishWithMode(path string, data []byte, permissions fs.FileMode) error {
	return publish(path, permissions, uint64(len(data)), func(w io.WriterAt) error {
		_, err := w.WriteAt(data, 0)
		return err
	})
}

// publish replaces a file atomically, keeping its owner and mode. A device or a pipe is written to instead, and so is
// whatever file a name such as /dev/stdout leads to.
func publish(path string, permissions fs.FileMode, size uint64, write func(io.WriterAt) error) error {
	info, err := os.Stat(path)
	isDescriptor := strings.HasPrefix(path, "/dev/std") || strings.HasPrefix(path, "/dev/fd/") ||
		strings.HasPrefix(path, "/proc/self/fd/")
	if !isDescriptor && (err != nil || info.Mode().IsRegular()) {
		return disk.ReplaceKeeping(path, int64(size), permissions, write)
	}
	image := make(memory, size)
	if err := write(image); err != nil {
		return err
	}
	if err := os.WriteFile(path, image, 0o666); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	return nil
}
