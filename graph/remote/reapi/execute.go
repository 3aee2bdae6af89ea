package reapi

import (
	"context"
	"errors"
	"strings"
	"time"

	"gob/graph/remote/grpc"
	"gob/graph/remote/pb"
)

// ErrTimedOut is the error of an action that ran for longer than the server allows.
var ErrTimedOut = errors.New("a step ran for longer than the server allows")

// operation is what is known of one execution.
type operation struct {
	name      string
	heard     bool // in the latest call
	done      bool
	result    *Result
	failure   error
	executing func()
}

// Execute runs an action whose blobs have been uploaded. It calls executing whenever the server says that a worker has
// it. If ctx ends first, the server is asked to stop.
//
// A stream that breaks is taken up with WaitExecution. If the operation is gone or fails, the action is sent afresh,
// with any blobs that the server has lost: not every server tells that failure from others.
func (c *Client) Execute(ctx context.Context, action Encoded, executing func()) (*Result, error) {
	backoff := c.conn.NewBackoff()
	op := &operation{executing: executing}
	for {
		began := time.Now()
		err := c.follow(ctx, op, action.Digest)
		code := grpc.CodeOf(err)
		switch {
		case op.done && op.failure == nil:
			return op.result, nil
		case ctx.Err() != nil:
			c.cancel(op)
			return nil, ctx.Err()
		case op.done && code == grpc.DeadlineExceeded:
			return nil, ErrTimedOut
		case !grpc.IsTransient(err) && code != grpc.NotFound && code != grpc.FailedPrecondition:
			return nil, err
		case !op.done && op.heard && time.Since(began) > c.patience:
			backoff = c.conn.NewBackoff() // proxies end streams that are quiet for long
		}
		if !backoff.Again(ctx, err) {
			c.cancel(op)
			return nil, err
		}
		if op.name != "" && !op.done && grpc.IsTransient(err) {
			continue
		}
		op = &operation{executing: executing}
		c.forget(action.Blobs)
		_, err = c.Upload(ctx, action.Blobs)
		if err != nil {
			return nil, err
		}
	}
}

// follow starts an operation or waits for it, in one call. It gives an error unless the operation has succeeded.
func (c *Client) follow(ctx context.Context, op *operation, action Digest) error {
	const actionDigest, operationName = 6, 1
	method, request := "Execution/Execute", c.request().Embed(actionDigest, action.encode())
	if op.name != "" {
		method, request = "Execution/WaitExecution", pb.Message{}.Text(operationName, op.name)
	}
	op.heard = false
	call := grpc.Call{Method: api + method, Send: grpc.One(request), Receive: op.update, Unhurried: true}
	err := c.conn.Do(ctx, call)
	switch {
	case op.done:
		return op.failure
	case err == nil:
		return &grpc.Status{Code: grpc.Unavailable, Message: "the stream ended before the step did"}
	}
	return err
}

// update reads a google.longrunning.Operation.
func (op *operation) update(v pb.View) error {
	const (
		name, metadata, done, failure, response = 1, 2, 3, 4, 5
		stage, isExecuting                      = 1, 3
		result, cachedResult, status            = 1, 2, 3
	)
	op.heard = true
	if v.Text(name) != "" {
		op.name = v.Text(name)
	}
	kind, progress := v.Message(metadata).Any()
	if strings.HasSuffix(kind, ".ExecuteOperationMetadata") && progress.Int(stage) == isExecuting {
		op.executing()
	}
	if v.Int(done) == 0 {
		return nil
	}
	op.done = true
	kind, answer := v.Message(response).Any()
	op.failure = errors.Join(grpc.DecodeStatus(v.Message(failure)), grpc.DecodeStatus(answer.Message(status)))
	if op.failure != nil {
		return nil
	}
	if !strings.HasSuffix(kind, ".ExecuteResponse") || !answer.Has(result) {
		v.Reject()
	}
	op.result, op.failure = DecodeResult(answer.Message(result))
	op.result.Cached = answer.Int(cachedResult) != 0
	return nil
}

// cancel tells a server that nobody waits. It need not have this call, and may go by the closed stream instead.
func (c *Client) cancel(op *operation) {
	const operationName, longest = 1, 250 * time.Millisecond
	if op.name == "" || op.done {
		return
	}
	ctx, stop := context.WithTimeout(context.Background(), longest)
	defer stop()
	_ = c.conn.Do(ctx, grpc.Call{
		Method: "google.longrunning.Operations/CancelOperation",
		Send:   grpc.One(pb.Message{}.Text(operationName, op.name)), Receive: func(pb.View) error { return nil },
	})
}

// Ping reports whether the server still answers. A stream that waits cannot tell.
func (c *Client) Ping(ctx context.Context) error {
	_, err := c.conn.Unary(ctx, getCapabilities, c.request())
	return err
}
