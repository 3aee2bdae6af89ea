package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"gob/config"
)

// exitStatus is an error that has been reported already; all that is left is to exit with it.
type exitStatus int

const (
	exitFailed      exitStatus = 1
	exitUsage       exitStatus = 2
	exitInterrupted exitStatus = 130
)

func (s exitStatus) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// usageError is a mistake on the command line that a command found after its flags were parsed.
type usageError struct{ error }

func commands() []*cobra.Command {
	return []*cobra.Command{
		cacheCommand(),
		buildCommand(), runCommand(), testCommand(), installCommand(), releaseCommand(), cleanCommand(),
		initCommand(), importCommand(), fmtCommand(), listCommand(), graphCommand(), sysrootCommand(),
		updateCommand(), versionCommand(), manualCommand(),
	}
}

// execute runs a command. An error from its RunE is printed and gives status 1, unless it is an
// exitStatus or a usageError; whatever cobra refuses earlier is bad usage.
func execute(ctx context.Context, args []string) int {
	root := &cobra.Command{
		Use:   "gob",
		Short: "gob builds C and C++ programs with its own compiler, assembler and linker",
		Example: `  gob init                   write a Build.hcl
  gob run                    build the program and run it
  gob build --target=arm64   cross-compile`,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	directory := root.PersistentFlags().StringP("directory", "C", "", "change to `DIR` first")
	started := false
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		if *directory != "" {
			err := os.Chdir(*directory)
			if err != nil {
				return err
			}
		}
		started = true
		return nil
	}
	if len(args) > 0 && args[0] == "build" {
		root.AddCommand(buildCommand()) // making the others would show in a build that has nothing to do
	} else {
		root.AddCommand(commands()...)
	}
	for _, t := range tools() {
		root.AddCommand(&cobra.Command{
			Use: t.name, Short: t.summary, DisableFlagParsing: true,
			RunE: func(_ *cobra.Command, args []string) error { return exitStatus(t.run(args)) },
		})
	}
	root.SetArgs(args)

	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	if !started {
		fmt.Fprintf(os.Stderr, "gob: %v\nRun '%s --help' for usage.\n", err, command.CommandPath())
		return int(exitUsage)
	}
	return int(statusOf(err, func(report string) { fmt.Fprintln(os.Stderr, report) }))
}

// statusOf reports an error that ends a command, unless that has been done, and returns its exit status.
func statusOf(err error, print func(string)) exitStatus {
	status, ok := errors.AsType[exitStatus](err)
	if ok {
		return status
	}
	mistake, ok := errors.AsType[*config.Error](err)
	if ok {
		print(mistake.Report)
		if mistake.Outside {
			return exitFailed
		}
		return exitUsage
	}
	print("gob: " + err.Error())
	if errors.As(err, new(usageError)) {
		return exitUsage
	}
	return exitFailed
}
