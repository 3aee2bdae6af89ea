package main

import (
	"os"
	"path/filepath"

	"gob/graph/cc"
)

// runCC stands in for gcc.
func runCC(args []string) int { return cc.Run(args, driverHost(false)) }

// runCXX stands in for g++.
func runCXX(args []string) int { return cc.Run(args, driverHost(true)) }

func driverHost(asCXX bool) cc.Host {
	_, colour := terminal()
	return cc.Host{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Colour: colour,
		Program: filepath.Base(os.Args[0]), AsCXX: asCXX, Version: version(),
	}
}
