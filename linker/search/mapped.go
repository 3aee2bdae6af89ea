package search

import (
	"errors"
	"io/fs"
	"os"
	"sync"
	"syscall"

	"gob/internal/disk"
	"gob/internal/system"
)

// MappedFiles is a FileReader for a single command: it maps each file into memory the first time it is asked for.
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
	first, ok := m.files[path]
	if ok { // another goroutine was quicker
		system.Unmap(data)
		return first, nil
	}
	if m.files == nil {
		m.files = map[string][]byte{}
	}
	m.files[path] = data
	return data, nil
}

// Release frees the memory behind the bytes that were handed out. A process that is about to exit need not call it.
func (m *MappedFiles) Release() {
	for _, data := range m.files {
		system.Unmap(data) // which passes over what was read instead
	}
	m.files = nil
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
	file, err := system.Open(path, system.Read)
	if errors.Is(err, syscall.ENOTDIR) {
		err = syscall.ENOENT
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	status, err := file.Stat()
	switch {
	case err != nil:
		return nil, err
	case status.IsFolder():
		return nil, syscall.ENOENT
	case !status.IsRegular() || status.Size() == 0:
		return os.ReadFile(path)
	}
	return file.Map(status.Size())
}
