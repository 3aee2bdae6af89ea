package main

import (
	"os"
	"path/filepath"

	"gob/graph/cc"
)

// runCC stands in for gcc.
func runCC(args []string) int {
	_, colour := terminal()
	return cc.Run(args, cc.Host{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Program: filepath.Base(os.Args[0]), Version: version(),
		Colour: colour,
	})
}
