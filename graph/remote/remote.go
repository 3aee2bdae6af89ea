// Package remote reaches the servers that a team shares: a cache, by Bazel's HTTP protocol or by gRPC, and an
// executor, by Bazel's Remote Execution API. It also holds the worker's side of a job.
//
// A server can only save time. Every blob is checked against its digest, every request has a deadline, and after the
// first fault gob warns once and does without that server for the rest of the build.
package remote

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"gob/graph/remote/reapi"
)

// health is whether a server is still in use.
type health struct {
	name   string          // as in "the shared cache at host"
	ctx    context.Context // cancelled by the first fault
	stop   context.CancelFunc
	warn   func(string)
	warned atomic.Bool
}

func newHealth(ctx context.Context, name string, warn func(string)) *health {
	h := &health{name: name, warn: warn}
	h.ctx, h.stop = context.WithCancel(ctx)
	return h
}

// warnOnce gives the one warning that a server may cost. The format's first verb takes the server's name.
func (h *health) warnOnce(format string, args ...any) {
	if h.ctx.Err() == nil && !h.warned.Swap(true) {
		h.warn(fmt.Sprintf(format, append([]any{h.name}, args...)...))
	}
}

// Fail gives the server up for this build.
func (h *health) Fail(cause error) {
	h.warnOnce("going on without %s: %v", cause)
	h.stop()
}

// attempt makes requests, which stop with ctx or with the server's first fault, and reports whether they succeeded.
// Requests that ctx cancels are no fault of the server's.
func (h *health) attempt(ctx context.Context, requests func(context.Context) error) bool {
	if h.ctx.Err() != nil || ctx.Err() != nil {
		return false
	}
	either, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(h.ctx, cancel)()
	err := requests(either)
	switch {
	case err == nil:
		return true
	case ctx.Err() != nil, errors.Is(err, reapi.ErrMissing), errors.Is(err, reapi.ErrTooLarge):
	case errors.Is(err, reapi.ErrTimedOut):
		h.warnOnce("%s stops steps that take long, so those run here")
	default:
		h.Fail(err)
	}
	return false
}
