package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"gob/graph/ninja"
)

func runNinja(args []string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return ninja.Main(ctx, args, nil)
}
