package cache

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"syscall"
	"time"

	"gob/internal/system"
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
	file     system.File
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
	w.batch = append(w.batch, data...)
	w.batch = append(w.batch, make([]byte, padded-len(data))...)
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
	if w.file == system.NoFile {
		w.file, w.err = createPartial(w.dir, w.id.String())
		if w.err != nil {
			return
		}
	}
	w.writing.Add(1)
	w.mu.Unlock()
	err := w.file.WriteAt(data, int64(offset))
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
	if w.file == system.NoFile {
		return nil, 0, w.err
	}
	defer w.file.Close()
	partial := w.dir + partialFolder + "/" + w.id.String()
	if w.err != nil || len(rows) == 0 {
		_ = system.Unlink(partial)
		return nil, 0, w.err
	}
	return rows, int64(size), publish(partial, w.dir+packFolder, w.id.String())
}

// publish moves a partial file to its folder. That may have been deleted apart from the rest of the cache.
func publish(partial, folder, name string) error {
	err := os.Rename(partial, folder+"/"+name)
	if errors.Is(err, syscall.ENOENT) {
		_ = os.Mkdir(folder, 0o777) // another build may be quicker
		err = os.Rename(partial, folder+"/"+name)
	}
	return err
}

// createPartial makes a file that is not yet part of the cache. Its lock tells others that its writer is alive.
func createPartial(dir, name string) (system.File, error) {
	path := dir + partialFolder + "/" + name
	for {
		file, err := system.Open(path, system.Write|system.CreateNew)
		if errors.Is(err, syscall.ENOENT) {
			for _, folder := range []string{packFolder, indexFolder, partialFolder} {
				err := os.MkdirAll(dir+folder, 0o777)
				if err != nil {
					return system.NoFile, err
				}
			}
			continue
		}
		if err != nil {
			return system.NoFile, &os.PathError{Op: "create", Path: path, Err: err}
		}
		if file.Lock() != nil {
			return file, nil // on a file system without locks, nobody can take it for abandoned
		}
		status, err := file.Stat()
		if err != nil || status.Links() > 0 {
			return file, nil
		}
		_ = file.Close() // removeAbandoned came between the open and the lock
	}
}

// removeAbandoned deletes the partial files of builds that were killed.
func removeAbandoned(dir string) {
	for _, name := range list(dir + partialFolder) {
		path := dir + partialFolder + "/" + name
		file, err := system.Open(path, system.ReadWrite)
		if err != nil {
			continue
		}
		if file.TryLock() == nil {
			_ = system.Unlink(path)
		}
		_ = file.Close()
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
