package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"gob/compiler"
	"gob/compiler/lexer"
	"gob/config"
	"gob/graph"
	"gob/graph/inputs"
	"gob/graph/plan"
	"gob/graph/remote"
)

// buildFlags are the flags of every command that builds.
type buildFlags struct {
	plan.Request
	release, keepGoing, verbose, explain, json bool
	vars, emit                                 []string
	trace                                      string
}

// addProjectFlags adds the flags that decide what Build.hcl evaluates to.
func (f *buildFlags) addProjectFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringSliceVar(&f.Platforms, "target", nil, "build for these `PLATFORMS`, or for all of the project's")
	flags.BoolVar(&f.release, "release", false, "optimise: short for --profile=release")
	flags.StringVar(&f.Profile, "profile", "", "build with this `PROFILE`")
	flags.StringArrayVar(&f.vars, "var", nil, "set a variable: `NAME=VALUE`")
	flags.BoolVar(&f.Offline, "offline", false, "download nothing")
	completeFromProject(command)
}

func (f *buildFlags) add(command *cobra.Command) {
	f.addProjectFlags(command)
	flags := command.Flags()
	flags.StringArrayVar(&f.Flags, "flag", nil, "add a gcc-style `FLAG` to this build only")
	flags.IntVarP(&f.Jobs, "jobs", "j", 0, "run `N` steps at once (default: one a core)")
	flags.BoolVarP(&f.keepGoing, "keep-going", "k", false, "carry on after a step fails")
	flags.BoolVarP(&f.DryRun, "dry-run", "n", false, "list the steps without running them")
	flags.BoolVarP(&f.verbose, "verbose", "v", false, "show each step with its flags")
	flags.BoolVar(&f.explain, "explain", false, "say why each step runs")
	flags.StringSliceVar(&f.emit, "emit", nil, "keep these `STAGES` in NAME.emit/: tokens, pp, ast, ir, asm, obj")
	flags.StringVar(&f.trace, "trace", "", "write a Chrome trace to `FILE`")
	flags.BoolVar(&f.json, "json", false, "write events to standard output, one JSON object a line")
}

// resolve completes the request from the flags' text.
func (f *buildFlags) resolve(goal plan.Goal, names []string) error {
	f.Goal, f.Names, f.Vars = goal, names, map[string]string{}
	switch {
	case f.release && f.Profile != "" && f.Profile != config.Release:
		return errors.New("--release and --profile name different profiles")
	case f.Jobs < 0:
		return errors.New("-j takes a positive number")
	case f.release, f.Profile == "" && (goal == plan.Release || goal == plan.Install):
		f.Profile = config.Release
	case f.Profile == "":
		f.Profile = config.Debug
	}
	if goal == plan.Release && len(f.Platforms) == 0 {
		f.Platforms = []string{"all"}
	}
	for _, setting := range f.vars {
		name, value, ok := strings.Cut(setting, "=")
		if !ok {
			return fmt.Errorf("--var takes NAME=VALUE, not %q", setting)
		}
		f.Vars[name] = value
	}
	stages := []string{"tokens", "pp", "ast", "ir", "asm", "obj"}
	for _, name := range f.emit {
		switch stage := slices.Index(stages, name); {
		case stage < 0:
			return fmt.Errorf("--emit takes %s, not %q%s", strings.Join(stages, ", "), name, config.Suggest(name, stages))
		case name == "obj":
			f.EmitObjects = true
		default:
			f.Emit = f.Emit.With(compiler.Stage(stage))
		}
	}
	return nil
}

// enterProject makes the project's root the working folder, and returns the folder that was.
func enterProject(ctx context.Context) (started string, moved bool, err error) {
	if started, err = syscall.Getwd(); err != nil {
		return "", false, err
	}
	root, err := config.FindRoot(started, func(dir string) config.Host { return plan.DiskHost(ctx, dir, nil) })
	if err != nil {
		return "", false, err
	}
	return started, root != started, os.Chdir(root)
}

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
	memory *inputs.Memory
	listen func() // for signals
	heap   heap
}

// run resolves the flags, finds the project and builds it.
func (j *job) run(command *cobra.Command, goal plan.Goal, names []string) error {
	if err := j.resolve(goal, names); err != nil {
		return usageError{err}
	}
	var ctx context.Context
	ctx, j.listen = interruptible(command.Context())
	report := newReporter(j.buildFlags)
	var err error
	if j.started, report.moved, err = enterProject(ctx); err != nil {
		return report.conclude(ctx, nil, 0, err)
	}
	if j.trace = j.fromStart(j.trace); j.watch {
		return j.buildOnEveryChange(ctx, report.moved)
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

// expandHome does what shells leave undone in --prefix=~/.local.
func expandHome(path string) string {
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(path, "~/")) {
		return home + path[1:]
	}
	return path
}

// build builds once and reports on it. Its error is an exitStatus.
func (j *job) build(ctx context.Context, report *reporter) error {
	options := graph.Options{
		Out: config.OutputDir, Request: j.Key(), Jobs: j.Jobs, KeepGoing: j.keepGoing, DryRun: j.DryRun,
		Explain: j.explain, Trace: j.trace, Fingerprint: lexer.Fingerprint, PlainlyDiffer: lexer.PlainlyDiffer, Memory: j.memory,
		Events: func(e graph.Event) {
			j.listen() // the first event may be the wait for another build
			report.event(e)
		},
	}
	if !j.Offline {
		options.Remote = remote.FromEnvironment()
	}
	build, err := graph.Open(ctx, options)
	if err != nil {
		return report.conclude(ctx, nil, 0, err)
	}
	j.engine = build
	var p *plan.Plan
	note, upToDate := build.UpToDate()
	if !upToDate || j.finish != nil {
		j.listen()
		j.heap.prepare()
	}
	if upToDate && j.finish == nil {
		j.program = strings.Split(string(note), "\x00")
	} else if p, err = plan.New(ctx, build, &j.Request, report.notice); err == nil {
		j.program = p.Program
		report.expect(p.Tests)
		if j.Goal != plan.Inspect && j.Goal != plan.List {
			err = build.Run(ctx, p.Actions...)
		}
		// Tests have results worth reporting even if some could not be built.
		if j.finish != nil && (!j.DryRun || j.Goal == plan.Install) && (err == nil || j.Goal == plan.Test && errors.Is(err, graph.ErrFailed)) {
			report.hideProgress()
			err = errors.Join(err, j.finish(p, report))
		}
	}
	err = errors.Join(err, build.Close([]byte(strings.Join(j.program, "\x00"))))
	return report.conclude(ctx, p, build.Commands(), err)
}

func buildCommand() *cobra.Command {
	j := &job{buildFlags: &buildFlags{}}
	command := &cobra.Command{
		Use: "build [NAME...]", Short: "Build the named targets, or all but tests",
		Example: `  gob build                         everything, into gob-out/<platform>/debug/
  gob build app --release           one target, optimised
  gob build --target=amd64,arm64    two platforms in one run
  gob build --emit=ir,asm           keep those stages for reading`,
		RunE: func(command *cobra.Command, names []string) error { return j.run(command, plan.Build, names) },
	}
	j.add(command)
	j.addWatchFlag(command)
	return command
}

// splitAtDash parts a command's own arguments from those after "--".
func splitAtDash(command *cobra.Command, args []string) (own, passed []string) {
	if at := command.ArgsLenAtDash(); at >= 0 {
		return args[:at], args[at:]
	}
	return args, nil
}

func runCommand() *cobra.Command {
	j := &job{buildFlags: &buildFlags{}}
	command := &cobra.Command{
		Use: "run [NAME] [-- ARG...]", Short: "Build a program and run it",
		Example: "  gob run\n  gob run app -- input.txt\n  gob run --target=arm64     under qemu",
		RunE: func(command *cobra.Command, args []string) error {
			var names []string
			if names, j.programArgs = splitAtDash(command, args); len(names) > 1 {
				return usageError{errors.New("run takes one name; the program's arguments follow --")}
			}
			if err := j.run(command, plan.Run, names); err != nil || j.DryRun {
				return err
			}
			if err := os.Chdir(j.started); err != nil {
				return err
			}
			// The program takes gob's place, so signals and its exit status need no passing on.
			err := syscall.Exec(j.program[0], slices.Concat(j.program, j.programArgs), os.Environ())
			return fmt.Errorf("cannot run %s: %w", j.program[0], err)
		},
	}
	j.add(command)
	j.addWatchFlag(command)
	return command
}

func cleanCommand() *cobra.Command {
	return &cobra.Command{
		Use: "clean", Short: "Remove what builds wrote in gob-out", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if _, _, err := enterProject(command.Context()); err != nil {
				return err
			}
			removed, err := graph.Clean(command.Context(), config.OutputDir, printNotice)
			if err == nil {
				fmt.Fprintf(os.Stderr, "removed %s\n", plural(removed, "file"))
			}
			return err
		},
	}
}
