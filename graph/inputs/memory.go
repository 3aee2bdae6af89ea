package inputs

import (
	"bytes"
	"sync"

	"gob/graph/digest"
)

// Memory keeps files' bytes from one build to the next. While a file's content stays the same, every layer that shares
// the memory hands out the very same slice for it, so work that was keyed by that slice stays usable.
type Memory struct {
	mu      sync.Mutex
	files   map[string]remembered
	folders map[string]listing
}

type listing struct {
	stamp stamp
	names *map[string]struct{}
}

type remembered struct {
	digest digest.Digest
	stamp  stamp
	data   []byte
	edited bool // it replaced another version
}

// IsEdited reports whether more than one version of a file has been read.
func (m *Memory) IsEdited(path string) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.files[path].edited
}

func (m *Memory) recall(f *Fact) ([]byte, bool) {
	if m == nil {
		return nil, false
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	file, ok := m.files[f.Name]
	if !ok || file.digest != f.Digest {
		return nil, false
	}
	if file.stamp != f.detail.stamp {
		file.stamp = f.detail.stamp
		m.files[f.Name] = file
	}
	return file.data, true
}

// listing returns the names in a folder, if its stamp shows that they are as remembered.
func (m *Memory) listing(f *folder) *map[string]struct{} {
	if m == nil {
		return nil
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	last := m.folders[f.path]
	if f.stamp == untrusted || last.stamp != f.stamp {
		return nil
	}
	return last.names
}

func (m *Memory) keepListing(f *folder) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.folders == nil {
		m.folders = map[string]listing{}
	}
	m.folders[f.path] = listing{f.stamp, f.names.Load()}
}

// confirm completes a fact about a file whose stamp shows that it is as remembered, and reports whether it is.
func (m *Memory) confirm(f *Fact) bool {
	if m == nil {
		return false
	}
	m.mu.Lock()
	file := m.files[f.Name]
	m.mu.Unlock()
	if file.stamp == untrusted || file.stamp != stampPath(f.Name) {
		return false
	}
	f.Digest, f.detail = file.digest, &detail{stamp: file.stamp, size: int64(len(file.data)), data: file.data}
	return true
}

// keep returns the slice to hand out for a fact. Unless the data is the layer's own it is a copy, since it may be
// mapped for one build only.
func (m *Memory) keep(f *Fact, data []byte, own bool) []byte {
	if m == nil {
		return data
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	file, ok := m.files[f.Name]
	if !ok || file.digest != f.Digest {
		if m.files == nil {
			m.files = map[string]remembered{}
		}
		if !own {
			data = bytes.Clone(data)
		}
		file = remembered{digest: f.Digest, data: data, edited: ok}
		if f.detail != nil {
			file.stamp = f.detail.stamp
		}
		m.files[f.Name] = file
	}
	return file.data
}
