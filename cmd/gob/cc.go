package main

import (
	"os"
	"path/filepath"

	"gob/graph/cc"
)

// runCC stands in for gcc.
func runCC(args []string) int { return runDriver(args, false) }

// runCXX stands in for g++.
func runCXX(args []string) int { return runDriver(args, true) }

func runDriver(args []string, asCXX bool) int {
	_, colour := terminal()
	return cc.Run(args, cc.Host{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Colour: colour,
		Program: filepath.Base(os.Args[0]), AsCXX: asCXX, Version: version(),
	})
}
