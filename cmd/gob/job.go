package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"gob/cmd/gob/early"
	"gob/compiler/lexer"
	"gob/config"
	"gob/graph"
	"gob/graph/plan"
	"gob/graph/remote"
	"gob/internal/system"
)

// A job is one command's use of the build.
type job struct {
	*buildFlags
	// started is the folder that the user was in.
	started string
	// finish, if set, uses the plan after its actions have run and while their outputs are at hand.
	finish func(*plan.Plan, *reporter) error
	// program is the command that `gob run` starts.
	program, programArgs []string
	watch                bool
	// engine is the latest build.
	engine *graph.Build
	// workspace is nil in a process that builds once.
	workspace *workspace
	listen    func() // for signals
	heap      *heap
	// notice has yet to be shown.
	notice string
}

// run resolves the flags, finds the project and builds it.
func (j *job) run(command *cobra.Command, goal plan.Goal, names []string) error {
	flagErr := cmp.Or(j.resolve(goal, names), j.resolvePrefix(command))
	if flagErr != nil {
		return usageError{flagErr}
	}
	var err error
	j.notice, err = j.readEnvFlags()
	if err != nil {
		return usageError{err}
	}
	home := residenceOf(command.Context())
	if home != nil && j.watch {
		home.outcome.Declined = true
		return exitFailed
	}
	var ctx context.Context
	ctx, j.listen = interruptible(command.Context())
	report := newReporter(j.buildFlags)
	j.started, report.moved, err = enterProject(ctx)
	if err == nil {
		j.Out, err = outputFolder(j.Out, j.started)
	}
	if err != nil {
		return report.conclude(ctx, nil, 0, err)
	}
	j.trace = j.fromStart(j.trace)
	j.heap = &heap{}
	if j.watch {
		return j.buildOnEveryChange(ctx, report.moved)
	}
	if home != nil {
		root, _ := system.WorkingFolder()
		j.heap, j.workspace = &home.heap, home.workspace(root)
	}
	return j.build(ctx, report)
}

// fromStart resolves a path on the command line.
func (j *job) fromStart(path string) string {
	if path == "" {
		return ""
	}
	return config.Join(j.started, expandHome(path))
}

// build builds once and reports on it. Its error is an exitStatus.
func (j *job) build(ctx context.Context, report *reporter) error {
	options := graph.Options{
		Out: j.Out, Request: j.Key(), Jobs: j.Jobs, KeepGoing: j.keepGoing, DryRun: j.DryRun,
		Explain: j.explain, Trace: j.trace, Fingerprint: lexer.Fingerprint,
		PlainlyDiffer: lexer.PlainlyDiffer, Secrets: report.secrets,
		Events: func(e graph.Event) {
			j.listen() // the first event may be the wait for another build
			report.event(e)
		},
	}
	if j.workspace != nil {
		j.workspace.begin()
		j.Session, j.Links, options.Memory = j.workspace.session, &j.workspace.links, j.workspace.memory
	}
	if !j.Offline {
		options.Remote = remote.FromEnvironment()
	}
	build, err := graph.Open(ctx, options)
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) {
		err = fmt.Errorf("%w; --out names another folder for the outputs", err)
	}
	if err != nil {
		return report.conclude(ctx, nil, 0, err)
	}
	if j.workspace != nil {
		j.workspace.releaseLater(build.Release)
	}
	note, upToDate := build.UpToDate()
	// A build that has been asked for before is likely to be asked for again.
	if build.Snapshot() != nil && !j.DryRun && early.CanHandOver() {
		_ = build.Close(nil) // it has nothing to save
		early.HandOver()
		return j.build(ctx, report)
	}
	if j.notice != "" && j.Goal != plan.List {
		report.notice(j.notice)
	}
	j.engine, j.notice = build, ""
	var p *plan.Plan
	if !upToDate || j.finish != nil {
		j.listen()
		j.heap.oneJob = j.Jobs == 1
		j.heap.prepare()
	}
	if upToDate && j.finish == nil {
		j.program = strings.Split(string(note), "\x00")
	} else {
		p, err = plan.New(ctx, build, &j.Request, report.notice)
		if err == nil {
			j.program = p.Program
			report.expect(p.Tests)
			if j.Goal != plan.Inspect && j.Goal != plan.List {
				err = build.Run(ctx, p.Actions...)
			}
			// Tests have results worth reporting even if some could not be built.
			if j.finish != nil && (!j.DryRun || j.Goal == plan.Install) &&
				(err == nil || j.Goal == plan.Test && errors.Is(err, graph.ErrFailed)) {
				report.hideProgress()
				err = errors.Join(err, j.finish(p, report))
			}
		}
	}
	err = errors.Join(err, build.Close([]byte(strings.Join(j.program, "\x00"))))
	report.executed = build.Executed()
	return report.conclude(ctx, p, build.Commands(), err)
}
