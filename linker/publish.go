package linker

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"gob/internal/disk"
)

// PublishBytes replaces a file that is not executable, as Link does its output.
func PublishBytes(path string, data []byte) error {
	return publish(path, 0o666, uint64(len(data)), func(w io.WriterAt) error {
		_, err := w.WriteAt(data, 0)
		return err
	})
}

// publish replaces a file atomically. A path that is a device or a pipe is written to instead.
func publish(path string, permissions fs.FileMode, size uint64, write func(io.WriterAt) error) error {
	if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
		return disk.ReplaceWith(path, int64(size), permissions, write)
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
