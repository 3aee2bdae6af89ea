package main

import (
	"errors"
	"fmt"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"gob/graph"
	"gob/graph/plan"
	"gob/internal/system"
)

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

func runCommand() *cobra.Command {
	j := &job{buildFlags: &buildFlags{}}
	command := &cobra.Command{
		Use: "run [NAME] [-- ARG...]", Short: "Build a program and run it",
		Example: "  gob run\n  gob run app -- input.txt\n  gob run --target=arm64     under qemu",
		RunE: func(command *cobra.Command, args []string) error {
			var names []string
			names, j.programArgs = splitAtDash(command, args)
			if len(names) > 1 {
				return usageError{errors.New("run takes one name; the program's arguments follow --")}
			}
			err := j.run(command, plan.Run, names)
			if err != nil || j.DryRun {
				return err
			}
			home := residenceOf(command.Context())
			if home != nil {
				home.outcome.Folder, home.outcome.Exec = j.started, slices.Concat(j.program, j.programArgs)
				return nil
			}
			err = os.Chdir(j.started)
			if err != nil {
				return err
			}
			// The program takes gob's place, so signals and its exit status need no passing on.
			err = system.Exec(j.program[0], slices.Concat(j.program, j.programArgs))
			return fmt.Errorf("cannot run %s: %w", j.program[0], err)
		},
	}
	j.add(command)
	j.addWatchFlag(command)
	j.addWrapperFlag(command)
	return command
}

func cleanCommand() *cobra.Command {
	var out string
	command := &cobra.Command{
		Use: "clean", Short: "Remove what builds wrote in gob-out", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			started, _, err := enterProject(command.Context())
			if err == nil {
				out, err = outputFolder(out, started)
			}
			if err != nil {
				return err
			}
			removed, err := graph.Clean(command.Context(), out, printNotice)
			if err == nil {
				fmt.Fprintf(os.Stderr, "removed %s\n", plural(removed, "file"))
			}
			return err
		},
	}
	addOutFlag(command, &out)
	return command
}
