package reapi

import (
	"context"
	"crypto/rand"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"gob/graph/remote/grpc"
	"gob/graph/remote/pb"
)

const (
	api           = "build.bazel.remote.execution.v2."
	instanceField = 1 // in every request that has one
	// transfers is how many large calls are under way at once. More would only share the same line.
	transfers = 8
)

// Endpoint says how to reach a server.
type Endpoint struct {
	Address  string
	Instance string
	TLS      *tls.Config // nil for none
	Header   http.Header
	// Patience is how long a call may make no progress.
	Patience time.Duration
}

// Client talks to one server for one build. Its methods may be called from any goroutine.
type Client struct {
	conn     *grpc.Conn
	instance string
	patience time.Duration
	ctx      context.Context // of the work that several callers wait for
	stop     context.CancelFunc
	session  string // a UUID
	turns    chan struct{}
	working  sync.WaitGroup

	asking       sync.Once
	asked        chan struct{}
	capabilities Capabilities
	refusal      error

	noBatchRead, noBatchUpdate, readOnly atomic.Bool

	mu     sync.Mutex
	stored map[Digest]*storing
}

// Open prepares a client, without contacting the server.
func Open(endpoint Endpoint) *Client {
	const toolDetails, toolName, invocationID = 1, 1, 3
	c := &Client{
		instance: endpoint.Instance, patience: endpoint.Patience, session: newUUID(),
		turns: make(chan struct{}, transfers), asked: make(chan struct{}), stored: map[Digest]*storing{},
	}
	metadata := pb.Message{}.Embed(toolDetails, pb.Message{}.Text(toolName, "gob")).Text(invocationID, c.session)
	header := http.Header{"User-Agent": {"gob"}}
	for name, values := range endpoint.Header {
		header[name] = values
	}
	header.Set(api+"requestmetadata-bin", base64.RawStdEncoding.EncodeToString(metadata))
	c.conn = grpc.Open(endpoint.Address, endpoint.TLS, header, endpoint.Patience)
	c.ctx, c.stop = context.WithCancel(context.Background())
	return c
}

// newUUID makes one of version 4; see RFC 9562, 5.4.
func newUUID() string {
	var id [16]byte
	_, _ = rand.Read(id[:])
	id[6] = id[6]&0x0f | 0x40
	id[8] = id[8]&0x3f | 0x80
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
}

// Close stops what is under way, and waits until no caller's bytes are in use.
func (c *Client) Close() {
	c.mu.Lock()
	c.stop()
	c.mu.Unlock()
	c.working.Wait()
	c.conn.Close()
}

// background starts work that outlives its caller's context, since other callers may wait for it.
func (c *Client) background(work func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ctx.Err() == nil {
		c.working.Go(work)
	} else {
		go work() // which fails at once
	}
}

func (c *Client) request() pb.Message { return pb.Message{}.Text(instanceField, c.instance) }

// Capabilities is what gob needs to know of a server.
type Capabilities struct {
	Executes  bool
	batchSize int64
	blobSize  int64
}

// Capabilities asks the server once what it can do.
func (c *Client) Capabilities(ctx context.Context) (Capabilities, error) {
	c.asking.Do(func() {
		c.background(func() {
			defer close(c.asked)
			c.refusal = c.askCapabilities()
		})
	})
	select {
	case <-c.asked:
		return c.capabilities, c.refusal
	case <-ctx.Done():
		return Capabilities{}, ctx.Err()
	}
}

const getCapabilities = api + "Capabilities/GetCapabilities"

func (c *Client) askCapabilities() error {
	const (
		ofCache, ofExecution, lowVersion, major            = 1, 2, 4, 1
		functions, updates, batchSize, blobSize, isEnabled = 1, 2, 4, 8, 1
		executes                                           = 2
		sha256                                             = 1
		// Whatever a server says, gRPC's usual limit on a message is 4 MiB.
		safeBatchSize = 4<<20 - 64<<10
	)
	answer, err := c.conn.Unary(c.ctx, getCapabilities, c.request())
	if err != nil {
		return err
	}
	limit := func(stated, own int64) int64 {
		if stated <= 0 {
			return own
		}
		return min(stated, own)
	}
	cache := answer.Message(ofCache)
	c.capabilities = Capabilities{
		Executes:  answer.Message(ofExecution).Int(executes) != 0,
		batchSize: limit(cache.Int(batchSize), safeBatchSize), blobSize: limit(cache.Int(blobSize), MaxBlobSize),
	}
	c.readOnly.Store(cache.Message(updates).Int(isEnabled) == 0)
	switch {
	case answer.Message(lowVersion).Int(major) > 2:
		return errors.New("it does not speak version 2 of the Remote Execution API")
	case !slices.Contains(cache.Ints(functions), sha256):
		return errors.New("it has no store that goes by SHA-256")
	}
	return answer.Err()
}

// Answered reports whether the first call, which asks for the capabilities, has ended.
func (c *Client) Answered() bool {
	select {
	case <-c.asked:
		return true
	default:
		return false
	}
}

// ReadOnly reports whether the server is known to refuse results from this client.
func (c *Client) ReadOnly() bool { return c.readOnly.Load() }

// GetResult looks an action up in the action cache, and gives nil if it is not there.
func (c *Client) GetResult(ctx context.Context, action Digest) (*Result, error) {
	const actionDigest = 2
	_, err := c.Capabilities(ctx)
	if err != nil {
		return nil, err
	}
	request := c.request().Embed(actionDigest, action.encode())
	answer, err := c.conn.Unary(ctx, api+"ActionCache/GetActionResult", request)
	if grpc.CodeOf(err) == grpc.NotFound {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	result, err := DecodeResult(answer)
	result.Cached = true
	return result, err
}

// ErrReadOnly is the error of PutResult where only workers may write to the action cache.
var ErrReadOnly = errors.New("it does not let this client store results")

// PutResult writes to the action cache. The store must already hold the action and the result's files.
func (c *Client) PutResult(ctx context.Context, action Digest, result *Result) error {
	const actionDigest, actionResult = 2, 3
	request := c.request().Embed(actionDigest, action.encode()).Embed(actionResult, result.Encode())
	_, err := c.conn.Unary(ctx, api+"ActionCache/UpdateActionResult", request)
	code := grpc.CodeOf(err)
	if code == grpc.PermissionDenied || code == grpc.Unimplemented {
		c.readOnly.Store(true)
		return ErrReadOnly
	}
	return err
}
