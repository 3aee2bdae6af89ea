package reapi

import (
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"sync/atomic"

	"github.com/sourcegraph/conc/pool"

	"gob/graph/remote/grpc"
	"gob/graph/remote/pb"
)

const (
	store = api + "ContentAddressableStorage/"
	// entrySize is more than a blob adds to a batch besides its bytes.
	entrySize = 128
	chunkSize = 256 << 10
)

// The errors that concern one blob, and say nothing against the server.
var (
	ErrTooLarge = errors.New("a file is larger than the server allows")
	ErrMissing  = errors.New("it has lost a file")
)

// ErrDamaged is the error of a download that is not what was asked for.
var ErrDamaged = errors.New("it sent a blob that does not match its digest")

// storing is one attempt to make the server hold some blobs. Whoever needs one of them waits for it, so each is sent
// once.
type storing struct {
	done chan struct{}
	err  error
	sent int64
}

// Upload makes sure that the store holds the blobs, and returns how many bytes it had to send.
func (c *Client) Upload(ctx context.Context, blobs []Blob) (sent int64, err error) {
	capabilities, err := c.Capabilities(ctx)
	if err != nil {
		return 0, err
	}
	if slices.ContainsFunc(blobs, func(b Blob) bool { return b.Size > capabilities.blobSize }) {
		return 0, ErrTooLarge
	}
	own := &storing{done: make(chan struct{})}
	awaited := map[*storing]bool{own: true}
	var unknown []Blob
	c.mu.Lock()
	for _, blob := range blobs {
		if blob.Size == 0 { // which every store has
			continue
		}
		if c.stored[blob.Digest] == nil {
			c.stored[blob.Digest] = own
			unknown = append(unknown, blob)
		}
		awaited[c.stored[blob.Digest]] = true
	}
	c.mu.Unlock()
	c.background(func() {
		defer close(own.done)
		own.sent, own.err = c.sendMissing(unknown)
	})
	for attempt := range awaited {
		select {
		case <-attempt.done:
		case <-ctx.Done():
			return 0, ctx.Err()
		}
		if attempt.err != nil {
			return 0, attempt.err
		}
	}
	return own.sent, nil
}

// forget makes Upload ask about blobs again, since the server may have dropped them.
func (c *Client) forget(blobs []Blob) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, blob := range blobs {
		delete(c.stored, blob.Digest)
	}
}

func (c *Client) sendMissing(blobs []Blob) (sent int64, err error) {
	const asked, missing, mostAsked = 2, 2, 10_000
	var lacking []Blob
	for group := range slices.Chunk(blobs, mostAsked) {
		request := c.request()
		for _, blob := range group {
			request = request.Embed(asked, blob.encode())
		}
		answer, err := c.conn.Unary(c.ctx, store+"FindMissingBlobs", request)
		if err != nil {
			return 0, err
		}
		lacks := map[Digest]bool{}
		for _, digest := range answer.Messages(missing) {
			lacks[decodeDigest(digest)] = true
		}
		if answer.Err() != nil {
			return 0, answer.Err()
		}
		for _, blob := range group {
			if lacks[blob.Digest] {
				lacking = append(lacking, blob)
				sent += blob.Size
			}
		}
	}
	return sent, c.transfer(c.ctx, lacking, c.writeBatch, c.write)
}

// transfer moves small blobs in batches, and streams the large ones, or all if the server has no such batches.
func (c *Client) transfer(ctx context.Context, blobs []Blob,
	batch func(context.Context, []*Blob) error, stream func(context.Context, *Blob) error) error {
	calls := pool.New().WithContext(ctx).WithCancelOnError().WithFirstError()
	inTurn := func(ctx context.Context, call func() error) error {
		select {
		case c.turns <- struct{}{}:
			defer func() { <-c.turns }()
			return c.conn.Retry(ctx, call)
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	streamEach := func(ctx context.Context, group []*Blob) error {
		streams := pool.New().WithMaxGoroutines(transfers).WithContext(ctx).WithCancelOnError().WithFirstError()
		for _, blob := range group {
			streams.Go(func(ctx context.Context) error {
				return inTurn(ctx, func() error { return stream(ctx, blob) })
			})
		}
		return streams.Wait()
	}
	batches, large := divide(blobs, c.capabilities.batchSize)
	calls.Go(func(ctx context.Context) error { return streamEach(ctx, large) })
	for _, group := range batches {
		calls.Go(func(ctx context.Context) error {
			err := inTurn(ctx, func() error { return batch(ctx, group) })
			if grpc.CodeOf(err) == grpc.Unimplemented {
				return streamEach(ctx, group)
			}
			return err
		})
	}
	return calls.Wait()
}

func divide(blobs []Blob, limit int64) (batches [][]*Blob, large []*Blob) {
	room := int64(0)
	for i := range blobs {
		size := blobs[i].Size + entrySize
		if size > limit {
			large = append(large, &blobs[i])
			continue
		}
		if size > room {
			batches = append(batches, nil)
			room = limit
		}
		batches[len(batches)-1] = append(batches[len(batches)-1], &blobs[i])
		room -= size
	}
	return batches, large
}

const (
	batchRequests, batchResponses = 2, 1
	entryDigest, entryData        = 1, 2
)

// callBatch makes a batch call, and returns the entries of its answer.
func (c *Client) callBatch(ctx context.Context, method string, request pb.Message,
	lacking *atomic.Bool) (entries []pb.View, err error) {
	if lacking.Load() {
		return nil, &grpc.Status{Code: grpc.Unimplemented}
	}
	err = c.conn.Do(ctx, grpc.Call{Method: store + method, Send: grpc.One(request), Receive: func(v pb.View) error {
		entries = v.Messages(batchResponses)
		return nil
	}})
	if grpc.CodeOf(err) == grpc.Unimplemented {
		lacking.Store(true)
	}
	return entries, err
}

func (c *Client) writeBatch(ctx context.Context, blobs []*Blob) error {
	const status = 2
	request := c.request()
	for _, blob := range blobs {
		entry := pb.Message{}.Embed(entryDigest, blob.encode()).Bytes(entryData, blob.Data)
		request = request.Embed(batchRequests, entry)
	}
	entries, err := c.callBatch(ctx, "BatchUpdateBlobs", request, &c.noBatchUpdate)
	if err != nil {
		return err
	}
	for _, entry := range entries { // in which not every server repeats the digests
		err = grpc.DecodeStatus(entry.Message(status))
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *Client) write(ctx context.Context, blob *Blob) error {
	const resourceName, writeOffset, finishWrite, data, committedSize = 1, 2, 3, 10, 1
	name := path.Join(c.instance, "uploads", newUUID(), blob.resource())
	offset, committed := int64(0), int64(0)
	err := c.conn.Do(ctx, grpc.Call{
		Method: "google.bytestream.ByteStream/Write",
		Send: func() pb.Message {
			if offset == blob.Size {
				return nil
			}
			start, first := offset, name
			offset = min(start+chunkSize, blob.Size)
			name = ""
			return pb.Message{}.Text(resourceName, first).Int(writeOffset, start).
				Bool(finishWrite, offset == blob.Size).Bytes(data, blob.Data[start:offset])
		},
		Receive: func(v pb.View) error {
			committed = v.Int(committedSize)
			return nil
		},
	})
	switch {
	case grpc.CodeOf(err) == grpc.AlreadyExists:
		return nil
	case err == nil && committed != blob.Size:
		return fmt.Errorf("it stored %d bytes of %d", committed, blob.Size)
	}
	return err
}

// Download fetches blobs and checks them.
func (c *Client) Download(ctx context.Context, digests []Digest) ([][]byte, error) {
	_, err := c.Capabilities(ctx)
	if err != nil {
		return nil, err
	}
	var wanted []Blob
	contents := map[Digest][]byte{}
	for _, digest := range digests {
		_, repeated := contents[digest]
		if digest.Size > 0 && !repeated {
			contents[digest] = nil
			wanted = append(wanted, Blob{Digest: digest})
		}
	}
	err = c.transfer(ctx, wanted, c.readBatch, c.read)
	if grpc.CodeOf(err) == grpc.NotFound {
		return nil, ErrMissing
	}
	if err != nil {
		return nil, err
	}
	for _, blob := range wanted {
		contents[blob.Digest] = blob.Data
	}
	inOrder := make([][]byte, len(digests))
	for i, digest := range digests {
		inOrder[i] = contents[digest]
		if NewBlob(inOrder[i]).Digest != digest {
			return nil, ErrDamaged
		}
	}
	c.noteStored(wanted)
	return inOrder, nil
}

// noteStored spares asking about blobs that have just come from the store.
func (c *Client) noteStored(blobs []Blob) {
	finished := &storing{done: make(chan struct{})}
	close(finished.done)
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, blob := range blobs {
		c.stored[blob.Digest] = finished
	}
}

func (c *Client) readBatch(ctx context.Context, blobs []*Blob) error {
	const status = 3
	request := c.request()
	for _, blob := range blobs {
		request = request.Embed(batchRequests, blob.encode())
	}
	entries, err := c.callBatch(ctx, "BatchReadBlobs", request, &c.noBatchRead)
	if err != nil {
		return err
	}
	byDigest := map[Digest]pb.View{}
	for _, entry := range entries {
		byDigest[decodeDigest(entry.Message(entryDigest))] = entry
	}
	for _, blob := range blobs {
		entry, answered := byDigest[blob.Digest]
		if !answered {
			return pb.ErrMalformed
		}
		err = grpc.DecodeStatus(entry.Message(status))
		if err != nil {
			return err
		}
		blob.Data = entry.Bytes(entryData)
	}
	return nil
}

// read goes on from where an earlier attempt broke off.
func (c *Client) read(ctx context.Context, blob *Blob) error {
	const resourceName, readOffset, data = 1, 2, 10
	name := path.Join(c.instance, blob.resource())
	request := pb.Message{}.Text(resourceName, name).Int(readOffset, int64(len(blob.Data)))
	return c.conn.Do(ctx, grpc.Call{
		Method: "google.bytestream.ByteStream/Read", Send: grpc.One(request),
		Receive: func(v pb.View) error {
			blob.Data = append(blob.Data, v.Bytes(data)...)
			if int64(len(blob.Data)) > blob.Size {
				return ErrDamaged
			}
			return nil
		},
	})
}
