package grpc

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"gob/graph/remote/pb"
)

// Code is a status code.
type Code int

// The codes, as google/rpc/code.proto numbers them.
const (
	OK Code = iota
	Cancelled
	Unknown
	InvalidArgument
	DeadlineExceeded
	NotFound
	AlreadyExists
	PermissionDenied
	ResourceExhausted
	FailedPrecondition
	Aborted
	OutOfRange
	Unimplemented
	Internal
	Unavailable
	DataLoss
	Unauthenticated
)

func (c Code) String() string {
	names := strings.Fields(`OK CANCELLED UNKNOWN INVALID_ARGUMENT DEADLINE_EXCEEDED NOT_FOUND ALREADY_EXISTS
		PERMISSION_DENIED RESOURCE_EXHAUSTED FAILED_PRECONDITION ABORTED OUT_OF_RANGE UNIMPLEMENTED INTERNAL
		UNAVAILABLE DATA_LOSS UNAUTHENTICATED`)
	if c < 0 || int(c) >= len(names) {
		return fmt.Sprint("status ", int(c))
	}
	return names[c]
}

// Status is the error of a call.
type Status struct {
	Code    Code
	Message string
	// RetryAfter is the delay that the server asks for, if any.
	RetryAfter time.Duration
	// broken says that the connection failed, so the server did not choose the code.
	broken bool
}

func (s *Status) Error() string {
	if s.broken {
		return s.Message
	}
	return fmt.Sprintf("it answered %s: %.200q", s.Code, s.Message)
}

// CodeOf returns an error's code. One that is no Status has Unknown.
func CodeOf(err error) Code {
	status, ok := errors.AsType[*Status](err)
	switch {
	case ok:
		return status.Code
	case err == nil:
		return OK
	}
	return Unknown
}

// DecodeStatus reads a google.rpc.Status, and gives nil for OK.
func DecodeStatus(v pb.View) error {
	const code, message, details, retryDelay = 1, 2, 3, 1
	status := &Status{Code: Code(v.Int(code)), Message: v.Text(message)}
	if status.Code == OK {
		return nil
	}
	for _, detail := range v.Messages(details) {
		kind, value := detail.Any()
		if strings.HasSuffix(kind, "/google.rpc.RetryInfo") {
			status.RetryAfter = value.Duration(retryDelay)
		}
	}
	return status
}

// statusIn reads the end of a call from its trailers, or from the headers of an answer that has nothing else.
func statusIn(fields http.Header) error {
	code, err := strconv.Atoi(fields.Get("Grpc-Status"))
	if err != nil {
		return &Status{Code: Internal, Message: "it ended a call without a status", broken: true}
	}
	if Code(code) == OK {
		return nil
	}
	message, _ := url.PathUnescape(fields.Get("Grpc-Message"))
	status := &Status{Code: Code(code), Message: cmp.Or(message, fields.Get("Grpc-Message"))}
	encoded, _ := base64.RawStdEncoding.DecodeString(strings.TrimRight(fields.Get("Grpc-Status-Details-Bin"), "="))
	detailed, ok := errors.AsType[*Status](DecodeStatus(pb.Parse(encoded)))
	if ok {
		status.RetryAfter = detailed.RetryAfter
	}
	return status
}

// statusOfHTTP is for an answer that is not gRPC's, such as a proxy's.
func statusOfHTTP(response *http.Response) error {
	code := Unknown
	switch response.StatusCode {
	case http.StatusUnauthorized:
		code = Unauthenticated
	case http.StatusForbidden:
		code = PermissionDenied
	case http.StatusTooManyRequests, http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		code = Unavailable
	}
	message := fmt.Sprintf("it does not speak gRPC, and answered with HTTP status %d", response.StatusCode)
	return &Status{Code: code, Message: message, broken: true}
}

// Backoff spaces out the attempts at one thing.
type Backoff struct {
	conn     *Conn
	failures int
}

// NewBackoff starts to count attempts.
func (c *Conn) NewBackoff() *Backoff { return &Backoff{conn: c} }

// Again waits after a failure, and reports whether to make another attempt.
func (b *Backoff) Again(ctx context.Context, err error) bool {
	const mostRetries, firstDelay = 3, 25 * time.Millisecond
	status, ok := errors.AsType[*Status](err)
	if !ok || b.failures == mostRetries || status.RetryAfter > b.conn.patience {
		return false
	}
	delay := max(status.RetryAfter, firstDelay<<(2*b.failures))
	b.failures++
	select {
	case <-time.After(delay):
		return true
	case <-ctx.Done():
		return false
	}
}

// IsTransient reports whether the same call may succeed if it is made again.
func IsTransient(err error) bool {
	status, ok := errors.AsType[*Status](err)
	if !ok {
		return false
	}
	switch status.Code {
	case Unavailable, ResourceExhausted, Aborted, Internal, Unknown, DeadlineExceeded, Cancelled:
		return true
	}
	return status.RetryAfter > 0
}

// Retry makes an attempt, and a few more if it fails in a way that may pass.
func (c *Conn) Retry(ctx context.Context, attempt func() error) error {
	backoff := c.NewBackoff()
	for {
		err := attempt()
		if !IsTransient(err) || !backoff.Again(ctx, err) {
			return err
		}
	}
}
