package cache

import (
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"time"

	"golang.org/x/sys/unix"

	"gob/graph/internal/flat"
)

const (
	batchSize  = 128 << 10 // small blobs are gathered into writes of this size
	directSize = 32 << 10  // larger ones are written from where they are
)

// writer appends to a pack. Space is reserved under the lock and filled outside it.
type writer struct {
	dir      string
	id       PackID
	mu       sync.Mutex
	fd       int
	size     uint64 // includes the batch, which is the pack's tail
	batch    []byte
	spare    []byte
	rows     []row
	writing  sync.WaitGroup
	finished bool
	err      error
}

// newID is the time in units of about a millisecond, followed by random bits.
func newID() PackID {
	const random = 1<<20 - 1
	return PackID(uint64(time.Now().UnixNano())&^random | rand.Uint64()&random)
}

func (w *writer) append(data []byte) uint64 {
	w.mu.Lock()
	defer w.mu.Unlock()
	for len(w.batch) > 0 && (len(data) >= directSize || len(w.batch)+len(data) > batchSize) {
		w.flush()
	}
	offset, padded := w.size, (len(data)+15)&^15
	w.size += uint64(padded)
	if len(data) >= directSize {
		w.write(data, offset)
		return offset
	}
	if w.batch == nil {
		w.batch = make([]byte, 0, batchSize)
	}
	w.batch = append(append(w.batch, data...), make([]byte, padded-len(data))...)
	return offset
}

// flush writes the batch. Like write, it releases the lock meanwhile.
func (w *writer) flush() {
	full := w.batch
	w.batch, w.spare = w.spare, nil
	w.write(full, w.size-uint64(len(full)))
	w.spare = full[:0]
}

func (w *writer) write(data []byte, offset uint64) {
	if w.finished || w.err != nil {
		return
	}
	if w.fd < 0 {
		if w.fd, w.err = createPartial(w.dir, w.id.String()); w.err != nil {
			return
		}
	}
	w.writing.Add(1)
	w.mu.Unlock()
	err := flat.WriteAt(w.fd, data, int64(offset))
	w.mu.Lock()
	if err != nil {
		w.err = &os.PathError{Op: "write", Path: w.dir, Err: err}
	}
	w.writing.Done()
}

func (w *writer) index(r row) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.rows) == cap(w.rows) {
		w.rows = slices.Grow(w.rows, len(w.rows)+1) // append would copy a long list many times over
	}
	if !w.finished {
		w.rows = append(w.rows, r)
	}
}

// finish publishes the pack, and returns its size and the rows to index.
func (w *writer) finish() ([]row, int64, error) {
	w.mu.Lock()
	rows := w.rows
	w.rows = nil
	if len(rows) > 0 && w.size == 0 {
		w.batch, w.size = make([]byte, 16), 16 // an empty file cannot be mapped
	}
	if len(w.batch) > 0 {
		w.flush()
	}
	w.finished = true
	size := w.size
	w.mu.Unlock()
	w.writing.Wait()
	if w.fd < 0 {
		return nil, 0, w.err
	}
	defer unix.Close(w.fd)
	partial := w.dir + partialFolder + "/" + w.id.String()
	if w.err != nil || len(rows) == 0 {
		_ = unix.Unlink(partial)
		return nil, 0, w.err
	}
	return rows, int64(size), os.Rename(partial, w.dir+packFolder+"/"+w.id.String())
}

// createPartial makes a file that is not yet part of the cache. Its lock tells others that its writer is alive.
func createPartial(dir, name string) (int, error) {
	path := dir + partialFolder + "/" + name
	for {
		fd, err := unix.Open(path, unix.O_WRONLY|unix.O_CREAT|unix.O_EXCL|unix.O_CLOEXEC, 0o666)
		if err == unix.ENOENT {
			for _, folder := range []string{packFolder, indexFolder, partialFolder} {
				if err := os.MkdirAll(dir+folder, 0o777); err != nil {
					return -1, err
				}
			}
			continue
		} else if err != nil {
			return -1, &os.PathError{Op: "create", Path: path, Err: err}
		}
		var stat unix.Stat_t
		if unix.Flock(fd, unix.LOCK_EX) != nil || unix.Fstat(fd, &stat) != nil || stat.Nlink > 0 {
			return fd, nil
		}
		_ = unix.Close(fd) // removeAbandoned came between the open and the lock
	}
}

// removeAbandoned deletes the partial files of builds that were killed.
func removeAbandoned(dir string) {
	for _, name := range list(dir + partialFolder) {
		path := dir + partialFolder + "/" + name
		if fd, err := unix.Open(path, unix.O_RDWR|unix.O_CLOEXEC, 0); err == nil {
			if unix.Flock(fd, unix.LOCK_EX|unix.LOCK_NB) == nil {
				_ = unix.Unlink(path)
			}
			_ = unix.Close(fd)
		}
	}
}

// list returns the names in a folder, sorted; one that cannot be read is empty.
func list(dir string) []string {
	entries, _ := os.ReadDir(dir)
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name()
	}
	return names
}
