package main

import (
	"context"
	"os"
	"os/signal"
	"sync"
	"syscall"
)

// interruptible returns a context that signals cancel once listen has been called. Until then they end the process.
// Listening starts two threads, which would be a tenth of a build that has nothing to do.
func interruptible(parent context.Context) (ctx context.Context, listen func()) {
	ctx, cancel := context.WithCancel(parent)
	return ctx, sync.OnceFunc(func() {
		endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
		if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
			endings = append(endings, syscall.SIGHUP)
		}
		received := make(chan os.Signal, 1)
		signal.Notify(received, endings...)
		go func() {
			<-received
			signal.Stop(received) // a second one ends the process at once
			cancel()
		}()
	})
}
