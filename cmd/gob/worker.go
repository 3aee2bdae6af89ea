package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strconv"

	"gob/graph/remote"
	"gob/graph/remote/sandbox"
	"gob/graph/units"
	"gob/internal/parallel"
)

// runRemoteStep is what a remote worker starts. Users have no need of it.
func runRemoteStep(args []string) int {
	err := work(args)
	if err != nil {
		fmt.Fprintln(os.Stderr, "gob:", err)
		return int(exitFailed)
	}
	return 0
}

func work(args []string) error {
	usage := errors.New(remote.WorkerCommand + " is for gob to run on a remote worker")
	if len(args) != 1 {
		return usage
	}
	if args[0] == sandbox.InnerArgument {
		return sandbox.Inside(os.Stdin, os.Stdout)
	}
	count, err := strconv.ParseUint(args[0], 10, 16)
	if err != nil {
		return usage
	}
	new(heap).prepareIfLong()
	pool := make(parallel.Limited, runtime.GOMAXPROCS(0)-1)
	handlers := units.Handlers(int(count), pool)
	handlers[sandbox.Kind] = sandbox.NewHandler()
	return remote.Work(int(count), handlers, pool)
}
