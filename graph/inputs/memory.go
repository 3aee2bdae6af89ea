package inputs

import (
	"bytes"
	"sync"

	"gob/graph/digest"
)

// Memory keeps files' bytes from one build to the next. While a file's content stays the same, every layer that shares
// the memory hands out the very same slice for it, so work that was keyed by that slice stays usable.
type Memory struct {
	mu         sync.Mutex
	files      map[string]remembered
	superseded int
}

type remembered struct {
	digest digest.Digest
	data   []byte
}

// Superseded counts the bytes of all the versions of files that later ones have replaced.
func (m *Memory) Superseded() int {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.superseded
}

func (m *Memory) recall(f *Fact) ([]byte, bool) {
	if m == nil {
		return nil, false
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	file, ok := m.files[f.Name]
	return file.data, ok && file.digest == f.Digest
}

// keep returns the slice to hand out for a fact. It is a copy, since data may be mapped for one build only.
func (m *Memory) keep(f *Fact, data []byte) []byte {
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
		m.superseded += len(file.data)
		file = remembered{f.Digest, bytes.Clone(data)}
		m.files[f.Name] = file
	}
	return file.data
}
