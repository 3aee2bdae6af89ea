package main

import (
	"os"
	"path/filepath"

	"golang.org/x/term"

	"gob/graph/cc"
)

// runCC stands in for gcc.
func runCC(args []string) int {
	return cc.Run(args, cc.Host{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Program: filepath.Base(os.Args[0]), Version: version(),
		Colour: term.IsTerminal(int(os.Stderr.Fd())) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb",
	})
}
