package main

import (
	"fmt"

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
  gob test --junit=results.xml`,
		RunE: func(command *cobra.Command, args []string) error {
			args, j.TestArgs = splitAtDash(command, args)
			return j.run(command, plan.Test, args)
		},
	}
	j.add(command)
	j.addWatchFlag(command)
	command.Flags().StringVar(&junit, "junit", "", "write the results to `FILE` as JUnit XML")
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
		failed := 0
		for _, test := range p.Tests {
			if test.Failure != "" {
				failed++
			}
		}
		report.outcome = plural(len(p.Tests)-failed, "test") + " passed"
		if failed > 0 {
			report.outcome += fmt.Sprintf(", %d failed", failed)
			return exitFailed
		}
		return nil
	}
	return command
}

func (r *reporter) testFinished(test *plan.TestCase) {
	name := test.Name
	if len(r.flags.Platforms) > 0 {
		name += " on " + test.Platform
	}
	if test.Failure == "" {
		r.printf("ok    %s (%s)\n", name, formatDuration(test.Took))
	} else {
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
		Failure  string  `json:"failure,omitempty"`
		Output   string  `json:"output,omitempty"`
		Seconds  float64 `json:"seconds"`
	}{"test", test.Name, test.Platform, test.Failure == "", test.Failure, string(test.Output), seconds(test.Took)})
}
