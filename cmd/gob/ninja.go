package main

import (
	"context"
	"path/filepath"
	"strings"

	"gob/compiler"
	"gob/graph"
	"gob/graph/cc"
	"gob/graph/driver"
	"gob/graph/ninja"
	"gob/graph/units"
)

func runNinja(args []string) int {
	ctx, listen := interruptible(context.Background())
	var memory heap
	return ninja.Main(ctx, args, ninja.Host{
		NewBuiltin: newInProcessCC,
		ExpectWork: func() {
			listen()
			memory.prepare()
		},
	})
}

// newInProcessCC runs the commands of a manifest that are `gob cc` or `gob c++`, sharing header work among them.
func newInProcessCC() ninja.Builtin {
	session := compiler.NewSession(true)
	gobVersion := version()
	repeats := driver.NewRepeats(session)
	return func(command []string, job ninja.Job) (int, bool) {
		program := filepath.Base(command[0])
		t, args := findTool(program, command[1:])
		if t == nil || t.name != "cc" && t.name != "c++" {
			return 0, false
		}
		status := cc.Run(args, cc.Host{
			Stdin: strings.NewReader(""), Stdout: job.Output, Stderr: job.Output, Program: program,
			Version: gobVersion,
			Session: session, Files: job.Files, Pool: job.Task, Cache: job.Task, Context: job.Task.Context(),
			Repeats: repeats, Times: job.Times, Divert: job.Divert, InProcess: true,
			AsCXX: t.name == "c++", Machine: job.Files,
			Translate: func(runner *driver.Runner, step *driver.Step) (driver.Result, error) {
				return units.Translate(job.Task, step, func(task *graph.Task) *driver.Runner {
					attempt := *runner
					attempt.Pool, attempt.Context = task, task.Context()
					return &attempt
				})
			},
			Exists: func(path string) bool {
				_, err := job.Files.Stat(path)
				return err == nil
			},
		})
		return max(status, 0), status != cc.Declined
	}
}
