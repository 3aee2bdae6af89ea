package main

import (
	"gob/compiler"
	"gob/graph/inputs"
)

// A workspace is the work that one build leaves in memory for the next, in a watch or in the resident process.
type workspace struct {
	root    string
	session *compiler.Session
	memory  *inputs.Memory
}

// begin precedes each build. A session forgets few versions of files, so from time to time it starts a new one.
func (w *workspace) begin() {
	const maxSuperseded = 128 << 20
	if w.session == nil || w.session.Preprocessor.Superseded() > maxSuperseded {
		w.session, w.memory = compiler.NewSession(true), &inputs.Memory{}
	}
}
