package main

import (
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"gob/graph"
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
			if err := writeJUnit(j.fromStart(junit), p.Tests); err != nil {
				return err
			}
		}
		failed := 0
		for _, test := range p.Tests {
			if test.Failure != "" {
				failed++
			}
		}
		if report.outcome = plural(len(p.Tests)-failed, "test") + " passed"; failed > 0 {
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

type junitProblem struct {
	Message string `xml:"message,attr"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Time    string        `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Cases    []junitCase `xml:"testcase"`
}

// writeJUnit writes one suite a platform. A test that could not be built is an error.
func writeJUnit(path string, tests []*plan.TestCase) error {
	var document struct {
		XMLName xml.Name      `xml:"testsuites"`
		Suites  []*junitSuite `xml:"testsuite"`
	}
	var suite *junitSuite
	for _, test := range tests {
		if suite == nil || suite.Name != test.Platform {
			suite = &junitSuite{Name: test.Platform}
			document.Suites = append(document.Suites, suite)
		}
		c := junitCase{Name: test.Name, Class: test.Platform, Time: fmt.Sprintf("%.3f", test.Took.Seconds()), Output: string(test.Output)}
		if test.Action.Status() != graph.Ran {
			c.Error = &junitProblem{"not run, because the build failed"}
			suite.Errors++
		} else if test.Failure != "" {
			c.Failure = &junitProblem{test.Failure}
			suite.Failures++
		}
		suite.Tests++
		suite.Cases = append(suite.Cases, c)
	}
	text, err := xml.MarshalIndent(document, "", "  ")
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o777)
	}
	if err != nil {
		return err
	}
	// It is written in place, since the path may be a pipe or /dev/stdout.
	return os.WriteFile(path, fmt.Appendf(nil, "%s%s\n", xml.Header, text), 0o666)
}
