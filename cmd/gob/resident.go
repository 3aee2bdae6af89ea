package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"gob/graph/cc"
	"gob/graph/inputs"
	"gob/internal/system"
	"gob/internal/system/resident"
)

// A residence is what the resident process keeps between commands. Package early is the other side.
type residence struct {
	heap    heap
	resting *time.Timer
	// projects are those that were built last, the latest first.
	projects []*workspace
	// compiles serves `gob cc`, whatever the folder.
	compiles workspace
	files    *inputs.Layer

	// These belong to the latest command.
	outcome resident.Outcome
}

// restDelay is longer than the gap between the compiles of one make.
const restDelay = 20 * time.Millisecond

type residenceKey struct{}

// residenceOf returns nil in a process that runs a single command.
func residenceOf(ctx context.Context) *residence {
	r, _ := ctx.Value(residenceKey{}).(*residence)
	return r
}

func runResident() int {
	err := resident.Serve(&residence{})
	if err != nil {
		fmt.Fprintf(os.Stderr, "gob: %s is for gob's own use: %v\n", resident.Command, err)
		return int(exitUsage)
	}
	return 0
}

// Obey implements resident.Handler.
func (r *residence) Obey(ctx context.Context) resident.Outcome {
	r.outcome = resident.Outcome{}
	args := os.Args[1:]
	t, toolArgs := findTool(filepath.Base(os.Args[0]), args)
	isCompiler := t != nil && (t.name == "cc" || t.name == "c++")
	if r.resting != nil {
		r.resting.Stop()
	}
	r.heap.prepareToStay(isCompiler)
	switch {
	case t != nil && t.name == "ninja":
		// Its manifest's folder is not known yet.
		started, _ := system.WorkingFolder()
		r.outcome.Status = runNinjaIn(ctx, toolArgs, r.workspace("ninja in "+started), func() {}, func() {})
	case isCompiler && slices.Contains(args, "-c"):
		r.outcome.Status = r.compile(toolArgs, t.name == "c++")
	case t == nil && !slices.Contains(args, "-c"):
		r.outcome.Status = execute(context.WithValue(ctx, residenceKey{}, r), args)
	default:
		r.outcome.Declined = true
	}
	return r.outcome
}

func (r *residence) compile(args []string, asCXX bool) int {
	r.compiles.begin()
	if r.files == nil {
		r.files = inputs.NewLayer("", nil)
	}
	r.files = r.files.Renew()
	r.files.Memory = r.compiles.memory
	host := driverHost(asCXX)
	host.Session, host.Files, host.IsEdited = r.compiles.session, r.files, r.compiles.memory.IsEdited
	return cc.Run(args, host)
}

// workspace returns that of the project at root.
func (r *residence) workspace(root string) *workspace {
	const kept = 3
	w := &workspace{root: root}
	at := slices.IndexFunc(r.projects, func(other *workspace) bool { return other.root == root })
	if at >= 0 {
		w = r.projects[at]
		r.projects = slices.Delete(r.projects, at, at+1)
	}
	r.projects = slices.Concat([]*workspace{w}, r.projects[:min(len(r.projects), kept-1)])
	return w
}

// Tidy implements resident.Handler.
func (r *residence) Tidy() bool {
	if r.outcome.Status == int(exitInterrupted) {
		return false
	}
	for _, w := range r.projects {
		w.release()
	}
	r.resting = time.AfterFunc(restDelay, r.heap.rest)
	return true
}

// Fit implements resident.Handler.
func (r *residence) Fit() bool { return !r.heap.isFull() }
