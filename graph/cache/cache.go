// Package cache is a keyed store of blobs on disk, safe to share among checkouts and processes.
//
// A file per blob would cost more system calls than a whole small build, so each Store appends all that it writes
// to one pack, and publishes one sorted index segment when it closes. Published files never change, so neither readers
// nor writers take a lock, and a pack that is evicted stays readable for whoever has mapped it. Every read is checked
// against a hash: damage anywhere is a miss, never wrong bytes.
package cache

import (
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"sync"
	"time"

	"gob/graph/digest"
	"gob/internal/system"
)

// The folders inside a cache. The number changes with the format.
const (
	packFolder    = "/packs-1"
	indexFolder   = "/index-1"
	partialFolder = "/partial-1"
)

// touchInterval is how stale a pack's time of last use may be.
const touchInterval = time.Minute

// PackID names a pack. Later packs have larger ids.
type PackID uint64

func (id PackID) String() string { return fmt.Sprintf("%016x", uint64(id)) }

// Ref locates a blob and holds its checksum.
type Ref struct {
	Pack              PackID
	Offset, Size, Sum uint64
}

// Store is one build's view of a cache: it reads what was there when it first looked, and adds its own writes on
// Close. Its methods may be called from any goroutine.
type Store struct {
	dir      string
	limit    int64
	load     sync.Once
	segments []segment
	mu       sync.Mutex
	packs    map[PackID][]byte
	writer   writer
}

// DefaultDir is $GOB_CACHE, or else a folder in the user's cache folder.
func DefaultDir() (string, error) {
	dir := os.Getenv("GOB_CACHE")
	if dir != "" {
		return dir, nil
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("no folder for the cache: %w; set GOB_CACHE", err)
	}
	return filepath.Join(dir, "gob"), nil
}

// Open returns a view of the cache in dir, which is kept under limit bytes. It touches no file until it is used.
func Open(dir string, limit int64) *Store {
	return &Store{
		dir: dir, limit: limit, packs: map[PackID][]byte{}, writer: writer{dir: dir, id: newID(), file: system.NoFile},
	}
}

// Get returns the newest blob under key. The bytes are read-only, and valid until Release.
func (s *Store) Get(key digest.Digest) ([]byte, bool) {
	for ref := range s.Find(key) {
		data, ok := s.Read(ref)
		if ok {
			return data, true
		}
	}
	return nil, false
}

// Put stores data under key for later builds. It does not keep the slice.
func (s *Store) Put(key digest.Digest, data []byte) { s.Index(key, s.Write(data, digest.Of(data))) }

// Has reports whether a blob under key is likely to be readable, without checking its bytes.
func (s *Store) Has(key digest.Digest) bool {
	for ref := range s.Find(key) {
		return s.pack(ref.Pack) != nil
	}
	return false
}

// Find yields the places of the blobs under key, the most recently indexed first.
func (s *Store) Find(key digest.Digest) iter.Seq[Ref] {
	return func(yield func(Ref) bool) {
		s.load.Do(func() { s.segments = openSegments(s.dir) })
		for _, segment := range s.segments {
			for _, row := range segment.find(key) {
				if !yield(row.Ref) {
					return
				}
			}
		}
	}
}

// Read returns the blob at ref, if it is still there and intact.
func (s *Store) Read(ref Ref) ([]byte, bool) {
	pack := s.pack(ref.Pack)
	if pack == nil || ref.Offset > uint64(len(pack)) || ref.Size > uint64(len(pack))-ref.Offset {
		return nil, false
	}
	data := pack[ref.Offset : ref.Offset+ref.Size : ref.Offset+ref.Size]
	return data, digest.Of(data).Lo == ref.Sum
}

func (s *Store) pack(id PackID) []byte {
	s.mu.Lock()
	defer s.mu.Unlock()
	data, seen := s.packs[id]
	if !seen {
		path := s.dir + packFolder + "/" + id.String()
		var status system.Status
		data, status = system.MapFile(path)
		if data != nil && time.Since(status.Modified()) > touchInterval {
			_ = system.Touch(path) // a read-only cache is still useful
		}
		s.packs[id] = data
	}
	return data
}

// Pack is the id of the pack that this store writes.
func (s *Store) Pack() PackID { return s.writer.id }

// Write adds data, whose digest is sum, to this store's pack without a key. The blob is 16-aligned.
func (s *Store) Write(data []byte, sum digest.Digest) Ref {
	return Ref{s.writer.id, s.writer.append(data), uint64(len(data)), sum.Lo}
}

// Index makes ref the newest blob under key.
func (s *Store) Index(key digest.Digest, ref Ref) { s.writer.index(row{key, ref}) }

// Close publishes what was written, and evicts if the cache has outgrown its limit. Later writes are dropped.
func (s *Store) Close() error {
	rows, size, err := s.writer.finish()
	if err != nil || len(rows) == 0 {
		return err
	}
	total, err := addSegment(s.dir, rows, size)
	if err != nil {
		return err
	}
	removeAbandoned(s.dir)
	if total > s.limit {
		// Going well below the limit keeps the next builds from trimming again.
		_, err = Trim(s.dir, s.limit/5*4)
	}
	return err
}

// Release frees the memory behind every slice that the store has returned.
func (s *Store) Release() {
	for _, data := range s.packs {
		system.Unmap(data)
	}
	closeSegments(s.segments)
}
