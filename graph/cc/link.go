package cc

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gob/graph/driver"
	"gob/linker"
)

func (j *job) link(step *driver.Step) error {
	if slices.Contains(step.Operands, "--version") || slices.Equal(step.Operands, []string{"-v"}) {
		fmt.Fprint(j.Stdout, linker.VersionLine(j.Version))
		return nil
	}
	err := j.missingLibc()
	if err == nil && j.Verbose {
		err = j.describeLink(step)
	}
	if err != nil {
		return err
	}
	step.Compiled = map[string][]byte{}
	for _, s := range j.sources {
		step.Compiled[s.Source] = s.result.Output
	}
	result, err := j.runner.Run(step)
	fmt.Fprint(j.Stdout, result.Linker.Report)
	for _, warning := range result.Linker.Warnings {
		fmt.Fprintln(j.Stderr, "gob cc: warning:", warning)
	}
	failure, failed := errors.AsType[*linker.Error](err)
	if !failed {
		return err
	}
	for _, problem := range failure.Problems {
		fmt.Fprintln(j.Stderr, "gob cc: error:", problem)
	}
	return errReported
}

// missingLibc returns why the C library was not found, if the link needs it.
func (j *job) missingLibc() error {
	flags := &j.Linking
	if flags.Relocatable || flags.NoStartFiles && flags.NoDefaultLibs {
		return nil
	}
	return j.rootErr
}

func advise(_, library string) string {
	if library == "" {
		return ""
	}
	return "add -l" + library
}

// describeLink prints the link as a command, from which CMake learns the implicit folders and libraries.
func (j *job) describeLink(step *driver.Step) error {
	options, err := step.LinkOptions(j.Files)
	if err != nil {
		return err
	}
	words := []string{" ld", "-o", options.Output}
	for _, dir := range options.LibraryDirs {
		words = append(words, "-L"+dir)
	}
	for _, input := range options.Inputs {
		words = append(words, cmp.Or(input.Path, "-l"+input.Library))
	}
	fmt.Fprintln(j.Stderr, strings.Join(words, " "))
	return nil
}
