package main

import (
	"sync"

	"gob/compiler"
	"gob/graph/inputs"
	"gob/graph/plan"
)

// A workspace is the work that one build leaves in memory for the next, in a watch or in the resident process.
type workspace struct {
	root    string
	session *compiler.Session
	memory  *inputs.Memory
	links   plan.Links

	mu       sync.Mutex
	releases []func()
}

// releaseLater adds to what release does.
func (w *workspace) releaseLater(release func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.releases = append(w.releases, release)
}

// release frees what a finished build has mapped.
func (w *workspace) release() {
	for _, release := range w.releases {
		release()
	}
	w.releases = nil
}

// begin precedes each build. A session forgets few versions of files, so from time to time it starts a new one.
func (w *workspace) begin() {
	const maxSuperseded = 128 << 20
	if w.session == nil || w.session.HasFaulted() || w.session.Preprocessor.Superseded() > maxSuperseded {
		w.session, w.memory = compiler.NewSession(true), &inputs.Memory{}
	}
}
