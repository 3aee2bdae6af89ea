package main

import (
	"context"
	"os"
	"os/signal"
	"sync"

	"gob/internal/system/resident"
)

// interruptible returns a context that signals cancel once listen has been called. Until then they end the process.
// Listening starts two threads, which would be a tenth of a build that has nothing to do.
func interruptible(parent context.Context) (ctx context.Context, listen func()) {
	ctx, cancel := context.WithCancel(parent)
	return ctx, sync.OnceFunc(func() {
		received := make(chan os.Signal, 1)
		signal.Notify(received, resident.Endings()...)
		go func() {
			select {
			case <-received:
			case <-parent.Done():
			}
			signal.Stop(received) // a second one ends the process at once
			cancel()
		}()
	})
}
