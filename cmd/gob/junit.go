package main

import (
	"encoding/xml"
	"fmt"
	"os"
	"path/filepath"

	"gob/graph"
	"gob/graph/plan"
	"gob/internal/disk"
)

type junitProblem struct {
	Message string `xml:"message,attr"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Time    string        `xml:"time,attr"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Skipped *struct{}     `xml:"skipped"`
	Output  string        `xml:"system-out,omitempty"`
}

type junitSuite struct {
	Name     string      `xml:"name,attr"`
	Tests    int         `xml:"tests,attr"`
	Failures int         `xml:"failures,attr"`
	Errors   int         `xml:"errors,attr"`
	Skipped  int         `xml:"skipped,attr,omitempty"`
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
		c := junitCase{
			Name: test.Name, Class: test.Platform, Time: fmt.Sprintf("%.3f", test.Took.Seconds()),
			Output: string(test.Output),
		}
		switch {
		case test.Action.Status() != graph.Ran:
			c.Error = &junitProblem{"not run, because the build failed"}
			suite.Errors++
		case test.Skipped:
			c.Skipped = &struct{}{}
			suite.Skipped++
		case test.Failure != "":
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
	return disk.WriteInPlace(path, fmt.Appendf(nil, "%s%s\n", xml.Header, text))
}
