// Package grpc makes gRPC calls over net/http's HTTP/2. It stands in for google.golang.org/grpc, whose package
// initialisers would slow every start of gob, and the tests hold it against that package's server.
//
// A call is a POST whose body and answer are series of messages, each after a flag and its length. Its status comes in
// the trailers.
package grpc

import (
	"context"
	"crypto/tls"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"gob/graph/remote/pb"
	"gob/internal/secret"
)

// MaxMessage is the size of the largest message that is read. Servers mostly allow themselves a quarter of it.
const MaxMessage = 16 << 20

const (
	prefixSize   = 5
	progressUnit = 64 << 10 // a call must move this much within its patience
)

// ErrSlow is the error of a call that has stopped making progress.
var ErrSlow = errors.New("it is too slow")

// Conn makes calls to one server. Its methods may be called from any goroutine.
type Conn struct {
	origin    string
	header    http.Header
	patience  time.Duration
	transport *http.Transport
}

// Open prepares a connection, which has TLS unless security is nil. Every call carries the header.
func Open(address string, security *tls.Config, header http.Header, patience time.Duration) *Conn {
	c := &Conn{origin: "http://" + address, header: header.Clone(), patience: patience}
	c.transport = &http.Transport{TLSClientConfig: security, Protocols: new(http.Protocols), DisableCompression: true}
	if security == nil {
		c.transport.Protocols.SetUnencryptedHTTP2(true)
	} else {
		c.origin = "https://" + address
		c.transport.Protocols.SetHTTP2(true)
		c.transport.Proxy = http.ProxyFromEnvironment
	}
	c.header.Set("Content-Type", "application/grpc")
	c.header.Set("Te", "trailers")
	return c
}

// Close ends the connections that no call uses.
func (c *Conn) Close() { c.transport.CloseIdleConnections() }

// Call describes a call of any kind.
type Call struct {
	Method string // as in "google.bytestream.ByteStream/Read"
	// Send returns each message for the server, and then nil. The server may end the call without taking them all.
	Send func() pb.Message
	// Receive takes each message from the server.
	Receive func(pb.View) error
	// Unhurried calls may be silent for any time.
	Unhurried bool
}

// One is the Send of a call that has a single request.
func One(request pb.Message) func() pb.Message {
	request = append(pb.Message{}, request...)
	return func() pb.Message {
		next := request
		request = nil
		return next
	}
}

// Unary makes a call with one request and one answer, and makes it again if need be.
func (c *Conn) Unary(ctx context.Context, method string, request pb.Message) (answer pb.View, err error) {
	err = c.Retry(ctx, func() error {
		answers := 0
		err := c.Do(ctx, Call{Method: method, Send: One(request), Receive: func(v pb.View) error {
			answer = v
			answers++
			if answers > 1 {
				return pb.ErrMalformed
			}
			return nil
		}})
		if err == nil && answers == 0 {
			return pb.ErrMalformed
		}
		return err
	})
	return answer, err
}

// Do makes a call once. Its error is a *Status, ErrSlow, the context's, or one that Receive gave.
func (c *Conn) Do(ctx context.Context, call Call) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	stall := time.AfterFunc(c.patience, func() {
		if !call.Unhurried {
			cancel(ErrSlow)
		}
	})
	defer stall.Stop()
	err := c.exchange(ctx, call, func(r io.Reader) io.Reader { return Watch(r, stall, c.patience) })
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

func (c *Conn) exchange(ctx context.Context, call Call, watched func(io.Reader) io.Reader) error {
	body := watched(&frames{next: call.Send})
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.origin+"/"+call.Method, body)
	if err != nil {
		return secret.WithoutURL(err)
	}
	request.Header = c.header
	response, err := c.transport.RoundTrip(request)
	if err != nil {
		return broken(err)
	}
	defer response.Body.Close()
	if response.Header.Get("Grpc-Status") != "" {
		return statusIn(response.Header)
	}
	isGRPC := strings.HasPrefix(response.Header.Get("Content-Type"), "application/grpc")
	if response.StatusCode != http.StatusOK || !isGRPC {
		return statusOfHTTP(response)
	}
	answers := watched(response.Body)
	for {
		message, err := readFrame(answers)
		if errors.Is(err, io.EOF) {
			return statusIn(response.Trailer)
		}
		if err != nil {
			return err
		}
		view := pb.Parse(message)
		err = call.Receive(view)
		if view.Err() != nil {
			return view.Err()
		}
		if err != nil {
			return err
		}
	}
}

func broken(err error) error { return &Status{Code: Unavailable, Message: err.Error(), broken: true} }

// readFrame gives io.EOF only between messages.
func readFrame(r io.Reader) ([]byte, error) {
	var prefix [prefixSize]byte
	_, err := io.ReadFull(r, prefix[:])
	if errors.Is(err, io.EOF) {
		return nil, io.EOF
	}
	if err != nil {
		return nil, broken(err)
	}
	size := binary.BigEndian.Uint32(prefix[1:])
	if prefix[0] != 0 {
		return nil, pb.ErrMalformed // it is compressed, which gob does not offer
	}
	if size > MaxMessage {
		return nil, fmt.Errorf("it sent a message of %d bytes, and the limit is %d", size, MaxMessage)
	}
	message := make([]byte, size)
	_, err = io.ReadFull(r, message)
	if err != nil {
		return nil, broken(err)
	}
	return message, nil
}

// frames is a request's body.
type frames struct {
	next func() pb.Message
	rest []byte
}

func (f *frames) Read(buf []byte) (int, error) {
	if len(f.rest) == 0 {
		message := f.next()
		if message == nil {
			return 0, io.EOF
		}
		f.rest = binary.BigEndian.AppendUint32(make([]byte, 1, prefixSize+len(message)), uint32(len(message)))
		f.rest = append(f.rest, message...)
	}
	n := copy(buf, f.rest)
	f.rest = f.rest[n:]
	return n, nil
}

// Watch returns a reader that puts a deadline off for as long as data keeps moving.
func Watch(r io.Reader, deadline *time.Timer, patience time.Duration) io.Reader {
	return &progress{Reader: r, deadline: deadline, patience: patience}
}

type progress struct {
	io.Reader
	deadline *time.Timer
	patience time.Duration
	moved    int
}

func (p *progress) Read(buf []byte) (int, error) {
	n, err := p.Reader.Read(buf)
	p.moved += n
	if p.moved >= progressUnit {
		p.moved = 0
		p.deadline.Reset(p.patience)
	}
	return n, err
}
