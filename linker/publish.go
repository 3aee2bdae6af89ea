package linker

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

// PublishBytes replaces a file that is not executable, as Link does its output.
func PublishBytes(path string, data []byte) error {
	return publish(path, false, uint64(len(data)), func(w io.WriterAt) error {
		_, err := w.WriteAt(data, 0)
		return err
	})
}

// publish makes a file of a known size. It is written under another name and
// renamed, so readers, and a program running from the old file, never see part
// of it. A path that is a device or a pipe is written to instead.
func publish(path string, executable bool, size uint64, write func(io.WriterAt) error) error {
	var err error
	if info, missing := os.Stat(path); missing == nil && !info.Mode().IsRegular() {
		image := make(memory, size)
		if err = write(image); err == nil {
			err = os.WriteFile(path, image, 0o666)
		}
	} else {
		err = replaceFile(path, executable, size, write)
	}
	if err == nil {
		return nil
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return fmt.Errorf("cannot write %s: %w", path, err)
}

func replaceFile(path string, executable bool, size uint64, write func(io.WriterAt) error) error {
	mode := uint32(0o666)
	if executable {
		mode = 0o777
	}
	dir, _ := filepath.Split(path)
	temporary := dir + ".gob-link-" + strconv.FormatUint(rand.Uint64(), 36)
	// A process forked while the file is open would hold it, and running it would fail as busy.
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	fd, err := unix.Open(temporary, unix.O_WRONLY|unix.O_CREAT|unix.O_EXCL|unix.O_CLOEXEC, mode)
	if err != nil {
		return err
	}
	// Reserving the blocks is only an optimisation: without it ext4 flushes the file
	// when it replaces another. A full disk shows up in the writes.
	_ = unix.Fallocate(fd, 0, 0, int64(size))
	file := os.NewFile(uintptr(fd), temporary)
	err = write(file)
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	if err == nil {
		err = unix.Rename(temporary, path)
	}
	if err != nil {
		_ = unix.Unlink(temporary) // the first failure is the one to report
	}
	return err
}
