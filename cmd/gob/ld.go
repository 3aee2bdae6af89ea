package main

import (
	"errors"
	"fmt"
	"os"

	"gob/compiler"
	"gob/compiler/gccflags"
	"gob/compiler/runtime"
	"gob/compiler/target"
	"gob/linker"
)

func runLd(args []string) int {
	var responseFiles []string
	args, err := gccflags.ExpandResponseFiles(args, func(path string) ([]byte, error) {
		responseFiles = append(responseFiles, path)
		return os.ReadFile(path)
	})
	var command *linker.Command
	if err == nil {
		command, err = linker.ParseCommand(args)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "gob ld: error:", err)
		return 1
	}
	answer, done := command.Answer(version)
	fmt.Print(answer)
	if done {
		return 0
	}
	command.ResponseFiles = responseFiles
	command.UseEnvironment(os.Getenv)
	libc := linker.Glibc
	if command.OS == target.Windows {
		libc = linker.MinGW
	}
	result, err := linker.Link(&command.Options, linker.Host{
		Files: &linker.MappedFiles{}, Workers: command.Workers,
		Supply: runtime.Supplier(libc, func(t *target.Target, name string, source []byte) ([]byte, error) {
			return compiler.NewSession(false).CompileRuntime(t, name, source) // most links need no session
		}),
	})
	fmt.Print(result.Report)
	for _, warning := range result.Warnings {
		fmt.Fprintln(os.Stderr, "gob ld: warning:", warning)
	}
	failure, failed := errors.AsType[*linker.Error](err)
	if failed {
		for _, problem := range failure.Problems {
			fmt.Fprintln(os.Stderr, "gob ld: error:", problem)
		}
		return 1
	}
	return 0
}
