package remote

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"gob/graph/remote/pb"
	"gob/graph/remote/reapi"
)

// Connections is how many requests are worth having under way, to hide their latency.
const Connections = 32

// Blob names bytes in the content-addressed store.
type Blob = reapi.Digest

// Action identifies a step as a Bazel Action does. Its input tree is empty: the salt stands for the inputs.
type Action struct {
	Arguments []string
	Salt      []byte
}

func (a Action) encode() reapi.Encoded {
	action := reapi.Action{Salt: a.Salt}
	for _, argument := range a.Arguments {
		action.Arguments = append(action.Arguments, strings.ToValidUTF8(argument, "?")) // the salt tells them apart
	}
	return action.Encode()
}

// store is a cache in either protocol. A result that is not there is nil or reapi.ErrMissing.
type store interface {
	GetResult(ctx context.Context, action reapi.Digest) (*reapi.Result, error)
	Download(ctx context.Context, digests []reapi.Digest) ([][]byte, error)
	// Store files a result, whose files are the blobs, under each of the actions.
	Store(ctx context.Context, blobs []reapi.Blob, result *reapi.Result, actions []reapi.Encoded) error
	Close()
}

type grpcStore struct{ *reapi.Client }

func (s grpcStore) Store(ctx context.Context, blobs []reapi.Blob, r *reapi.Result, actions []reapi.Encoded) error {
	_, err := s.Capabilities(ctx)
	if err != nil {
		return err
	}
	if s.ReadOnly() {
		return reapi.ErrReadOnly
	}
	for _, action := range actions {
		blobs = slices.Concat(blobs, action.Blobs)
	}
	_, err = s.Upload(ctx, blobs)
	for i := 0; err == nil && i < len(actions); i++ {
		err = s.PutResult(ctx, actions[i].Digest, r)
	}
	return err
}

// Client talks to one shared cache for one build. Its methods may be called from any goroutine.
type Client struct {
	*health
	config Config
	store  store
	// executor is set if the cache is the executor's own.
	executor *reapi.Client
	opened   time.Time
	uploads  sync.WaitGroup
	turns    chan struct{} // to look something up
}

// Open prepares a client, without contacting the server.
func Open(ctx context.Context, config Config, warn func(string)) (*Client, error) {
	base, err := url.Parse(config.URL)
	if err != nil || base.Scheme != "http" && base.Scheme != "https" && !isGRPC(base) || base.Host == "" {
		return nil, errors.New("GOB_REMOTE_CACHE is not an http://, https://, grpc:// or grpcs:// URL")
	}
	state := newHealth(ctx, "the shared cache at "+base.Host, warn)
	if isGRPC(base) {
		endpoint, err := config.endpoint(base)
		if err != nil {
			return nil, err
		}
		return newClient(state, config, grpcStore{reapi.Open(endpoint)}), nil
	}
	s, err := openHTTP(config, base, warn)
	if err != nil {
		return nil, err
	}
	return newClient(state, config, s), nil
}

func newClient(state *health, config Config, s store) *Client {
	turns := make(chan struct{}, Connections)
	return &Client{health: state, config: config, store: s, opened: time.Now(), turns: turns}
}

// Writes reports whether a result is to be uploaded, given whether the executor made it.
func (c *Client) Writes(executed bool) bool {
	return c.ctx.Err() == nil && (c.config.Write || executed && c.executor != nil && !c.config.ReadOnly)
}

// WarnSlow says that the build has stopped waiting for answers.
func (c *Client) WarnSlow() {
	if c.executor == nil || !c.executor.Answered() { // once it answers, an executor is judged by its work
		c.warnOnce("%s is too slow, so steps no longer wait for it")
	}
}

// Abandon gives the server up after WarnSlow, without another word. Uploads and an executor keep it in use.
func (c *Client) Abandon() {
	if !c.config.Write && c.executor == nil {
		c.stop()
	}
}

// Find returns the blobs of an action's result, or nil.
func (c *Client) Find(ctx context.Context, action Action) (blobs []Blob) {
	c.attempt(ctx, func(ctx context.Context) error {
		select {
		case c.turns <- struct{}{}:
			defer func() { <-c.turns }()
		case <-ctx.Done():
			return ctx.Err()
		}
		result, err := c.store.GetResult(ctx, action.encode().Digest)
		if result != nil && err == nil {
			blobs, err = numbered(result)
		}
		return err
	})
	return blobs
}

// numbered lists the files of a result of gob's, which are named 0, 1 and so on.
func numbered(result *reapi.Result) ([]Blob, error) {
	if len(result.Files) == 0 || result.ExitCode != 0 {
		return nil, pb.ErrMalformed
	}
	blobs := make([]Blob, len(result.Files))
	for i := range blobs {
		blob, listed := result.Files[strconv.Itoa(i)]
		if !listed {
			return nil, pb.ErrMalformed
		}
		blobs[i] = blob
	}
	return blobs, nil
}

// Fetch downloads blobs and checks them.
func (c *Client) Fetch(ctx context.Context, blobs ...Blob) (contents [][]byte, ok bool) {
	ok = c.attempt(ctx, func(ctx context.Context) (err error) {
		contents, err = c.store.Download(ctx, blobs)
		return err
	})
	return contents, ok
}

// Upload stores blobs as the result of each of the actions, in the background.
func (c *Client) Upload(contents [][]byte, actions ...Action) {
	c.uploads.Go(func() {
		blobs := make([]reapi.Blob, len(contents))
		result := &reapi.Result{Files: map[string]reapi.Digest{}}
		for i, data := range contents {
			blobs[i] = reapi.NewBlob(data)
			result.Files[strconv.Itoa(i)] = blobs[i].Digest
		}
		var encoded []reapi.Encoded
		for _, action := range actions {
			encoded = append(encoded, action.encode())
		}
		c.attempt(c.ctx, func(ctx context.Context) error {
			err := c.store.Store(ctx, blobs, result, encoded)
			if !errors.Is(err, reapi.ErrReadOnly) {
				return err
			}
			if c.config.Write {
				c.warnOnce("%s does not let this client store results")
			}
			return nil
		})
	})
}

// Close waits for the uploads that are left, for little longer than the build has taken.
func (c *Client) Close() {
	giveUp := func() { c.Fail(errors.New("it is too slow, so some results were not uploaded")) }
	limit := c.config.Patience + time.Since(c.opened)
	defer time.AfterFunc(limit, giveUp).Stop()
	c.uploads.Wait()
	c.stop()
	c.store.Close()
}
