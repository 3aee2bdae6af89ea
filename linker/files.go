package linker

import (
	"errors"
	"io/fs"
	"os"
	"sync"

	"golang.org/x/sys/unix"

	"gob/internal/disk"
)

// MappedFiles is a FileReader for a command that links once and exits: it maps
// each file into memory the first time it is asked for, and never unmaps it.
type MappedFiles struct {
	mu    sync.Mutex
	files map[string][]byte
}

// ReadFile implements FileReader.
func (m *MappedFiles) ReadFile(path string) ([]byte, error) {
	m.mu.Lock()
	data, ok := m.files[path]
	m.mu.Unlock()
	if ok {
		return data, nil
	}
	data, err := mapFile(path)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: path, Err: err}
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.files == nil {
		m.files = map[string][]byte{}
	}
	m.files[path] = data
	return data, nil
}

// HasRead reports whether a path leads to a file that has been read.
func (m *MappedFiles) HasRead(path string) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	for read := range m.files {
		if disk.Same(path, read) {
			return true
		}
	}
	return false
}

func mapFile(path string) ([]byte, error) {
	fd, err := unix.Open(path, unix.O_RDONLY|unix.O_CLOEXEC, 0)
	if errors.Is(err, unix.ENOTDIR) {
		err = unix.ENOENT
	}
	if err != nil {
		return nil, err
	}
	defer unix.Close(fd)
	var stat unix.Stat_t
	if err := unix.Fstat(fd, &stat); err != nil {
		return nil, err
	}
	switch {
	case stat.Mode&unix.S_IFMT == unix.S_IFDIR:
		return nil, unix.ENOENT
	case stat.Mode&unix.S_IFMT != unix.S_IFREG || stat.Size == 0:
		return os.ReadFile(path)
	}
	return unix.Mmap(fd, 0, int(stat.Size), unix.PROT_READ, unix.MAP_PRIVATE)
}
