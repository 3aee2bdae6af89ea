package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"syscall"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"gob/cmd/gob/early"
	"gob/graph"
	"gob/graph/inputs"
	"gob/graph/plan"
	"gob/graph/watch"
	"gob/internal/system"
)

func (j *job) addWatchFlag(command *cobra.Command) {
	command.Flags().BoolVarP(&j.watch, "watch", "w", false, "do so again whenever an input changes")
}

// buildOnEveryChange builds, and for `gob run` runs the program, until it is interrupted.
func (j *job) buildOnEveryChange(ctx context.Context, moved bool) error {
	j.listen()
	early.KeepCommand()
	j.workspace = &workspace{}
	err := watch.Loop(ctx, func(ctx context.Context, built func(*inputs.Snapshot)) error {
		if j.heap.isFull() {
			j.workspace = &workspace{}
		}
		report := newReporter(j.buildFlags)
		report.moved = moved
		err := j.build(ctx, report)
		if j.engine == nil {
			return err
		}
		j.workspace.release()
		built(j.engine.Snapshot())
		j.engine = nil
		j.heap.rest()
		if err == nil && j.Goal == plan.Run && !j.DryRun {
			j.runUntilOutdated(ctx)
		}
		if ctx.Err() == nil {
			printNotice("waiting for changes; Ctrl-C ends the watch")
		}
		return nil
	})
	if ctx.Err() != nil {
		return exitInterrupted
	}
	return err
}

// runUntilOutdated runs the program, and stops it when the context is cancelled.
func (j *job) runUntilOutdated(ctx context.Context) {
	cmd := graph.Process(ctx, j.program[0], slices.Concat(j.program, j.programArgs))
	cmd.Dir = j.started
	cmd.Stdin = os.Stdin
	cmd.Stdout = os.Stdout
	cmd.Stderr = os.Stderr
	// In a process group of its own it could not read the terminal.
	system.DieWithParent(cmd) // and stay in the terminal's process group
	cmd.WaitDelay = time.Second
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	restore := saveTerminal()
	err := cmd.Run()
	restore(ctx.Err() != nil || cmd.ProcessState == nil || !cmd.ProcessState.Exited())
	exit, ok := errors.AsType[*exec.ExitError](err)
	if ok && ctx.Err() == nil {
		printNotice("the program ended with " + exit.String())
	} else if err != nil && ctx.Err() == nil {
		printNotice(fmt.Sprintf("cannot run %s: %v", j.program[0], err))
	}
}

// saveTerminal returns a function that undoes what a program has done to the terminal. One that was cut short has had
// no chance to put the screen back either.
func saveTerminal() (restore func(cutShort bool)) {
	var fd int
	var state *term.State
	for fd = range 3 {
		state, _ = term.GetState(fd)
		if state != nil {
			break
		}
	}
	return func(cutShort bool) {
		if state == nil {
			return
		}
		// Setting an unchanged state would stop a watch that runs in the background.
		now, err := term.GetState(fd)
		if err != nil || *now == *state {
			return
		}
		_ = term.Restore(fd, state)
		redraws, _ := terminal()
		if cutShort && redraws {
			// The main screen, the cursor, plain text and keys, and no reports of the mouse or of pastes.
			fmt.Fprint(os.Stderr, "\x1b[?1047l\x1b[?25h\x1b[0m\x1b[?1l\x1b>\x1b[?1000;1002;1003;1006;2004l")
		}
	}
}
