package remote

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"cloud.google.com/go/longrunning/autogen/longrunningpb"
	bazel "github.com/bazelbuild/remote-apis/build/bazel/remote/execution/v2"
	"google.golang.org/genproto/googleapis/bytestream"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/anypb"
	"google.golang.org/protobuf/types/known/emptypb"
)

const (
	instance   = "team/main"
	batchLimit = 64 << 10
)

// server is the Remote Execution API on grpc-go and the generated types, with faults on demand.
type server struct {
	bazel.UnimplementedCapabilitiesServer
	bazel.UnimplementedActionCacheServer
	bazel.UnimplementedContentAddressableStorageServer
	bazel.UnimplementedExecutionServer
	bytestream.UnimplementedByteStreamServer
	longrunningpb.UnimplementedOperationsServer

	t            *testing.T
	address      string
	capabilities *bazel.ServerCapabilities
	// fault, if set, may fail the nth call of a method, counting from 1. "begun" stands for the rest of an Execute
	// call, and "chunk" for each message of a Read.
	fault func(ctx context.Context, method string, n int) error
	// mangle, if set, may change an execution's response.
	mangle func(*bazel.ExecuteResponse)

	mu       sync.Mutex
	blobs    map[string][]byte
	results  map[string]*bazel.ActionResult
	calls    map[string]int
	uploads  map[string]int // by hash
	header   metadata.MD
	platform *bazel.Platform
}

func newServer(t *testing.T) *server {
	return &server{
		t: t, blobs: map[string][]byte{}, results: map[string]*bazel.ActionResult{},
		calls: map[string]int{}, uploads: map[string]int{},
		capabilities: &bazel.ServerCapabilities{
			CacheCapabilities: &bazel.CacheCapabilities{
				DigestFunctions:               []bazel.DigestFunction_Value{bazel.DigestFunction_SHA256},
				ActionCacheUpdateCapabilities: &bazel.ActionCacheUpdateCapabilities{UpdateEnabled: true},
				MaxBatchTotalSizeBytes:        batchLimit,
			},
			ExecutionCapabilities: &bazel.ExecutionCapabilities{ExecEnabled: true},
		},
	}
}

func (s *server) start(options ...grpc.ServerOption) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(s.t, err)
	s.address = listener.Addr().String()
	g := grpc.NewServer(append(options, grpc.WaitForHandlers(true))...)
	bazel.RegisterCapabilitiesServer(g, s)
	bazel.RegisterActionCacheServer(g, s)
	bazel.RegisterContentAddressableStorageServer(g, s)
	bazel.RegisterExecutionServer(g, s)
	bytestream.RegisterByteStreamServer(g, s)
	longrunningpb.RegisterOperationsServer(g, s)
	go func() { _ = g.Serve(listener) }()
	s.t.Cleanup(g.Stop)
}

// enter counts a call, checks that its resource is in the instance, and asks for a fault.
func (s *server) enter(ctx context.Context, method, resource string) error {
	if resource != instance && !strings.HasPrefix(resource, instance+"/") {
		s.t.Errorf("%s is for %q", method, resource)
	}
	s.mu.Lock()
	s.calls[method]++
	n := s.calls[method]
	s.header, _ = metadata.FromIncomingContext(ctx)
	s.mu.Unlock()
	if s.fault == nil {
		return nil
	}
	return s.fault(ctx, method, n)
}

func (s *server) count(method string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.calls[method]
}

func (s *server) put(data []byte) *bazel.Digest {
	hash := fmt.Sprintf("%x", sha256.Sum256(data))
	s.mu.Lock()
	defer s.mu.Unlock()
	s.blobs[hash] = data
	s.uploads[hash]++
	return &bazel.Digest{Hash: hash, SizeBytes: int64(len(data))}
}

func (s *server) get(digest *bazel.Digest) ([]byte, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	data, ok := s.blobs[digest.Hash]
	return data, ok || digest.SizeBytes == 0
}

func (s *server) GetCapabilities(ctx context.Context,
	r *bazel.GetCapabilitiesRequest) (*bazel.ServerCapabilities, error) {
	return s.capabilities, s.enter(ctx, "GetCapabilities", r.InstanceName)
}

func (s *server) GetActionResult(ctx context.Context, r *bazel.GetActionResultRequest) (*bazel.ActionResult, error) {
	err := s.enter(ctx, "GetActionResult", r.InstanceName)
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil && s.results[r.ActionDigest.Hash] == nil {
		err = status.Error(codes.NotFound, "no result")
	}
	return s.results[r.ActionDigest.Hash], err
}

func (s *server) UpdateActionResult(ctx context.Context,
	r *bazel.UpdateActionResultRequest) (*bazel.ActionResult, error) {
	err := s.enter(ctx, "UpdateActionResult", r.InstanceName)
	if err != nil {
		return nil, err
	}
	_, held := s.get(r.ActionDigest)
	if !held {
		s.t.Error("a result came before its action")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.results[r.ActionDigest.Hash] = r.ActionResult
	return r.ActionResult, nil
}

func (s *server) FindMissingBlobs(ctx context.Context,
	r *bazel.FindMissingBlobsRequest) (*bazel.FindMissingBlobsResponse, error) {
	missing := slices.DeleteFunc(r.BlobDigests, func(digest *bazel.Digest) bool {
		_, held := s.get(digest)
		return held
	})
	err := s.enter(ctx, "FindMissingBlobs", r.InstanceName)
	return &bazel.FindMissingBlobsResponse{MissingBlobDigests: missing}, err
}

func (s *server) BatchUpdateBlobs(ctx context.Context,
	r *bazel.BatchUpdateBlobsRequest) (*bazel.BatchUpdateBlobsResponse, error) {
	err := s.enter(ctx, "BatchUpdateBlobs", r.InstanceName)
	if err != nil {
		return nil, err
	}
	if proto.Size(r) > batchLimit {
		s.t.Errorf("a batch has %d bytes", proto.Size(r))
	}
	response := new(bazel.BatchUpdateBlobsResponse)
	for _, entry := range r.Requests {
		if !proto.Equal(s.put(entry.Data), entry.Digest) {
			s.t.Error("a blob came under another digest")
		}
		response.Responses = append(response.Responses, &bazel.BatchUpdateBlobsResponse_Response{Digest: entry.Digest})
	}
	return response, nil
}

func (s *server) BatchReadBlobs(ctx context.Context,
	r *bazel.BatchReadBlobsRequest) (*bazel.BatchReadBlobsResponse, error) {
	response := new(bazel.BatchReadBlobsResponse)
	for _, digest := range slices.Backward(r.Digests) {
		data, held := s.get(digest)
		entry := &bazel.BatchReadBlobsResponse_Response{Digest: digest, Data: data}
		if !held {
			entry.Status = status.New(codes.NotFound, "no blob").Proto()
		}
		response.Responses = append(response.Responses, entry)
	}
	return response, s.enter(ctx, "BatchReadBlobs", r.InstanceName)
}

func (s *server) Write(stream bytestream.ByteStream_WriteServer) error {
	var data []byte
	for {
		r, err := stream.Recv()
		if err == nil && data == nil {
			err = s.enter(stream.Context(), "Write", r.ResourceName)
		}
		if errors.Is(err, io.EOF) || err == nil && r.WriteOffset != int64(len(data)) {
			s.t.Error("an upload has a gap, or no end")
		}
		if err != nil {
			return err
		}
		data = append(data, r.Data...)
		if r.FinishWrite {
			return stream.SendAndClose(&bytestream.WriteResponse{CommittedSize: s.put(data).SizeBytes})
		}
	}
}

func (s *server) Read(r *bytestream.ReadRequest, stream bytestream.ByteStream_ReadServer) error {
	data, held := s.get(&bazel.Digest{Hash: path.Base(path.Dir(r.ResourceName)), SizeBytes: 1})
	if !held {
		return status.Error(codes.NotFound, "no blob")
	}
	for chunk := range slices.Chunk(data[r.ReadOffset:], batchLimit) {
		err := s.enter(stream.Context(), "chunk", r.ResourceName)
		if err == nil {
			err = stream.Send(&bytestream.ReadResponse{Data: chunk})
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *server) Execute(r *bazel.ExecuteRequest, stream bazel.Execution_ExecuteServer) error {
	name := path.Join(instance, "operations", r.ActionDigest.Hash)
	err := s.enter(stream.Context(), "Execute", r.InstanceName)
	if err == nil {
		err = stream.Send(&longrunningpb.Operation{Name: name})
	}
	if err == nil {
		err = s.enter(stream.Context(), "begun", name)
	}
	if err != nil {
		return err
	}
	return s.finish(name, stream)
}

func (s *server) WaitExecution(r *bazel.WaitExecutionRequest, stream bazel.Execution_WaitExecutionServer) error {
	err := s.enter(stream.Context(), "WaitExecution", r.Name)
	if err != nil {
		return err
	}
	return s.finish(r.Name, stream)
}

func (s *server) CancelOperation(ctx context.Context,
	r *longrunningpb.CancelOperationRequest) (*emptypb.Empty, error) {
	return new(emptypb.Empty), s.enter(ctx, "CancelOperation", r.Name)
}

func (s *server) finish(name string, stream bazel.Execution_ExecuteServer) error {
	result, err := s.run(&bazel.Digest{Hash: path.Base(name), SizeBytes: 1})
	response := &bazel.ExecuteResponse{Result: result}
	if err != nil {
		response.Status = status.New(codes.FailedPrecondition, err.Error()).Proto()
	}
	if s.mangle != nil {
		s.mangle(response)
	}
	packed, err := anypb.New(response)
	if err != nil {
		return err
	}
	return stream.Send(&longrunningpb.Operation{
		Name: name, Done: true, Result: &longrunningpb.Operation_Response{Response: packed},
	})
}

var errNoBlob = errors.New("an input is missing")

func (s *server) load(digest *bazel.Digest, message proto.Message) error {
	data, held := s.get(digest)
	if !held {
		return errNoBlob
	}
	return proto.Unmarshal(data, message)
}

func (s *server) run(digest *bazel.Digest) (*bazel.ActionResult, error) {
	action, command, dir := new(bazel.Action), new(bazel.Command), s.t.TempDir()
	err := s.load(digest, action)
	if err == nil {
		err = errors.Join(s.load(action.CommandDigest, command), s.unpack(action.InputRootDigest, dir))
	}
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(command.Arguments[0], command.Arguments[1:]...)
	cmd.Dir = dir
	_ = cmd.Run()
	result := &bazel.ActionResult{ExitCode: int32(cmd.ProcessState.ExitCode())}
	for _, output := range command.OutputPaths {
		data, err := os.ReadFile(filepath.Join(dir, output))
		if err == nil {
			result.OutputFiles = append(result.OutputFiles, &bazel.OutputFile{Path: output, Digest: s.put(data)})
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.platform = action.Platform
	if !action.DoNotCache && result.ExitCode == 0 {
		s.results[digest.Hash] = result
	}
	return result, nil
}

func (s *server) unpack(digest *bazel.Digest, dir string) error {
	folder := new(bazel.Directory)
	err := errors.Join(s.load(digest, folder), os.MkdirAll(dir, 0o777))
	for _, file := range folder.Files {
		data, held := s.get(file.Digest)
		switch {
		case !held:
			return errNoBlob
		case file.IsExecutable: // it is this program, and a copy could be busy when it is run
			err = errors.Join(err, os.Symlink(self, filepath.Join(dir, file.Name)))
		default:
			err = errors.Join(err, os.WriteFile(filepath.Join(dir, file.Name), data, 0o666))
		}
	}
	for _, below := range folder.Directories {
		err = errors.Join(err, s.unpack(below.Digest, filepath.Join(dir, below.Name)))
	}
	return err
}
