package main

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"gob/graph/cc"
	"gob/internal/parallel"
)

// runCC stands in for gcc.
func runCC(args []string) int { return cc.Run(args, driverHost(false)) }

// runCXX stands in for g++.
func runCXX(args []string) int { return cc.Run(args, driverHost(true)) }

func driverHost(asCXX bool) cc.Host {
	_, colour := terminal()
	host := cc.Host{
		Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr, Colour: colour,
		Program: filepath.Base(os.Args[0]), AsCXX: asCXX, Version: version(),
	}
	if strings.Contains(os.Getenv("MAKEFLAGS"), "--jobserver") {
		host.Pool = latePool{time.Now(), make(parallel.Limited, runtime.GOMAXPROCS(0)-1)}
	}
	return host
}

// A latePool serves a parallel make, which has work for the other cores. It lends them only to a long compile, which
// may be the last.
type latePool struct {
	began time.Time
	parallel.Limited
}

func (p latePool) TryGo(work func()) bool {
	return time.Since(p.began) > 10*time.Millisecond && p.Limited.TryGo(work)
}
