package main

import (
	"context"
	"path/filepath"
	"strings"
	"sync"

	"gob/cmd/gob/early"
	"gob/graph/cc"
	"gob/graph/driver"
	"gob/graph/inputs"
	"gob/graph/ninja"
	"gob/graph/units"
)

func runNinja(args []string) int {
	var memory heap
	isRebuild := false
	status := runNinjaIn(context.Background(), args, &workspace{}, memory.prepare, func() { isRebuild = true })
	if isRebuild {
		early.StartForLater()
	}
	return status
}

// runNinjaIn calls expectWork if the manifest has to be parsed, and recompiled if gob compiles a source again.
func runNinjaIn(ctx context.Context, args []string, w *workspace, expectWork, recompiled func()) int {
	ctx, listen := interruptible(ctx)
	recompiled = sync.OnceFunc(recompiled)
	return ninja.Main(ctx, args, ninja.Host{
		NewBuiltin: func() ninja.Builtin { return newInProcessCC(w, recompiled) },
		Prepare: func() *inputs.Memory {
			listen()
			expectWork()
			w.begin()
			w.session.Preprocessor.KeepVocabulary = true
			return w.memory
		},
		Defer: w.releaseLater,
	})
}

// newInProcessCC runs the commands of a manifest that are `gob cc` or `gob c++`, sharing header work among them.
func newInProcessCC(w *workspace, recompiled func()) ninja.Builtin {
	gobVersion := version()
	repeats := driver.NewRepeats(w.session)
	return func(command []string, job ninja.Job) (int, bool) {
		program := filepath.Base(command[0])
		t, args := findTool(program, command[1:])
		if t == nil || t.name != "cc" && t.name != "c++" {
			return 0, false
		}
		if job.Again {
			recompiled()
		}
		status := cc.Run(args, cc.Host{
			Stdin: strings.NewReader(""), Stdout: job.Output, Stderr: job.Output, Program: program,
			Version: gobVersion,
			Session: w.session, Files: job.Files, Pool: job.Task, Cache: job.Task, Context: job.Task.Context(),
			Repeats: repeats, Times: job.Times, Divert: job.Divert, InProcess: true,
			AsCXX: t.name == "c++", Machine: job.Files, IsEdited: w.memory.IsEdited,
			Translate: func(runner *driver.Runner, step *driver.Step) (driver.Result, error) {
				return units.TranslateCached(job.Task, step, *runner, job.Files)
			},
			Exists: func(path string) bool {
				_, err := job.Files.Stat(path)
				return err == nil
			},
		})
		return max(status, 0), status != cc.Declined
	}
}
