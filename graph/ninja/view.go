package ninja

import (
	"sync"
	"sync/atomic"
	"time"

	"gob/graph/digest"
	"gob/graph/inputs"
)

// A view is the files as they were read after some point in the build, with the in-process compiler whose shared
// header work rests on them. A command may write files that it does not declare, so an edge may use only a view that
// was begun after every command that it waited for. Most compile edges wait for none, and all share one.
type view struct {
	layer   *inputs.Layer
	begun   int64 // how many commands had finished
	since   time.Time
	once    sync.Once
	builtin Builtin
}

type views struct {
	first    *view // the scan's, which the snapshot records
	finished atomic.Int64
	mu       sync.Mutex
	latest   *view
	memory   *inputs.Memory
	release  func(func())
}

func (v *views) newLayer() *inputs.Layer {
	layer := inputs.NewLayer("", nil)
	layer.Memory = v.memory
	v.release(layer.Release)
	return layer
}

// after returns a view begun once that many commands had finished.
func (v *views) after(commands int64) *view {
	if commands == 0 {
		return v.first
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.latest == nil || v.latest.begun < commands {
		v.latest = &view{layer: v.newLayer(), begun: v.finished.Load(), since: time.Now()}
	}
	return v.latest
}

// modified returns a file's modification time, or 0 if it is missing.
func (v *view) modified(path string) int64 {
	return int64(v.layer.Observe(inputs.Modified, path).Digest.Lo)
}

// contents identifies a file by its name and bytes. An empty file is a stamp, whose time is all that it says.
func (v *view) contents(path string) digest.Digest {
	fact := v.layer.Observe(inputs.Content, path)
	if fact.Digest == digest.Of(nil) || fact.Digest == (digest.Digest{}) {
		fact = v.layer.Observe(inputs.Modified, path)
	}
	return fact.Identity()
}
