package main

import (
	"cmp"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"

	"gob/graph/plan"
)

func testCommand() *cobra.Command {
	j := &job{buildFlags: &buildFlags{}}
	var junit string
	command := &cobra.Command{
		Use: "test [NAME...] [-- ARG...]", Short: "Build tests and run them in parallel",
		Example: `  gob test
  gob test unit/parse 'io/*'      by name, block or pattern
  gob test --target=arm64         under qemu
  gob test --profile=sanitize     or coverage
  gob test --failed --wrapper='valgrind -q --error-exitcode=1'
  gob test --junit=results.xml`,
		RunE: func(command *cobra.Command, args []string) error {
			args, j.TestArgs = splitAtDash(command, args)
			if j.Repeat < 1 || j.Timeout < 0 {
				return usageError{errors.New("--repeat and --timeout must be positive")}
			}
			return j.run(command, plan.Test, args)
		},
	}
	j.add(command)
	j.addWatchFlag(command)
	command.Flags().StringVar(&junit, "junit", "", "write the results to `FILE` as JUnit XML")
	j.addWrapperFlag(command)
	command.Flags().BoolVar(&j.OnlyFailed, "failed", false, "run only the tests that failed when they last ran")
	command.Flags().IntVar(&j.Repeat, "repeat", 1, "run each test `N` times, or until it fails")
	command.Flags().DurationVar(&j.Timeout, "timeout", 0, "give each test this `TIME` in place of its own")
	j.finish = func(p *plan.Plan, report *reporter) error {
		if junit != "" {
			err := j.engine.RefuseInput(j.fromStart(junit))
			if err == nil {
				err = writeJUnit(j.fromStart(junit), p.Tests)
			}
			if err != nil {
				return err
			}
		}
		coverage, err := p.WriteCoverage()
		err = errors.Join(err, p.RememberFailures())
		if err != nil {
			return err
		}
		report.printf("%s", coverage)
		passed, skipped, failed := 0, 0, 0
		for _, test := range p.Tests {
			switch {
			case test.Failure != "":
				failed++
			case test.Skipped:
				skipped++
			default:
				passed++
			}
		}
		report.outcome = plural(passed, "test") + " passed"
		if skipped > 0 {
			report.outcome += fmt.Sprintf(", %d skipped", skipped)
		}
		if failed > 0 {
			report.outcome += fmt.Sprintf(", %d failed", failed)
			return exitFailed
		}
		return nil
	}
	return command
}

func (j *job) addWrapperFlag(command *cobra.Command) {
	const usage = "start the project's programs under `COMMAND`, such as valgrind or 'gdb --args'"
	command.Flags().Func("wrapper", usage, func(text string) (err error) {
		j.Wrapper, err = shellquote.Split(text)
		if err != nil || len(j.Wrapper) == 0 {
			return cmp.Or(err, errors.New("it names no command"))
		}
		j.Wrapper[0], err = exec.LookPath(j.Wrapper[0])
		if err == nil {
			j.Wrapper[0], err = filepath.Abs(j.Wrapper[0]) // tests run elsewhere
		}
		return err
	})
}

func (r *reporter) testFinished(test *plan.TestCase) {
	name := test.Name
	if len(r.flags.Platforms) > 0 {
		name += " on " + test.Platform
	}
	switch {
	case test.Skipped:
		r.printf("skip  %s (%s)\n", name, formatDuration(test.Took))
	case test.Failure == "":
		r.printf("ok    %s (%s)\n", name, formatDuration(test.Took))
	default:
		r.printf("FAIL  %s (%s): %s\n", name, formatDuration(test.Took), test.Failure)
	}
	if test.Failure != "" || r.flags.verbose {
		r.show(string(test.Output))
	}
	r.emit(struct {
		Event    string  `json:"event"`
		Name     string  `json:"name"`
		Platform string  `json:"platform"`
		OK       bool    `json:"ok"`
		Skipped  bool    `json:"skipped,omitempty"`
		Failure  string  `json:"failure,omitempty"`
		Output   string  `json:"output,omitempty"`
		Seconds  float64 `json:"seconds"`
	}{
		"test", test.Name, test.Platform, test.Failure == "", test.Skipped, test.Failure, string(test.Output),
		seconds(test.Took),
	})
}
