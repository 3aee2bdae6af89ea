package remote

import (
	"bytes"
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"maps"
	"net/http/httptest"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	bazel "github.com/bazelbuild/remote-apis/build/bazel/remote/execution/v2"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/durationpb"

	"gob/graph/remote/reapi"
	"gob/internal/parallel"
)

var self, _ = os.Executable()

// TestMain is also the worker, whose one kind of job repeats the file that its description names.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != WorkerCommand {
		m.Run()
		return
	}
	double := func(description []byte, files *InputRoot) (any, [][]byte, error) {
		data, err := files.ReadFile(string(description))
		return len(data), [][]byte{bytes.Repeat(data, 2)}, err
	}
	count, _ := strconv.Atoi(os.Args[2])
	if Work(count, map[Kind]Handler{"double": double}, parallel.Goroutines{}) != nil {
		os.Exit(1)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// client is an executor and the warnings that it gave.
type client struct {
	*Executor
	t        *testing.T
	warnings chan string
}

func (s *server) config() Config {
	return Config{Executor: "grpc://" + s.address + "/" + instance, Timeout: "5m", Patience: time.Minute}
}

func connect(t *testing.T, config Config) client {
	c := client{t: t, warnings: make(chan string, 100)}
	var err error
	c.Executor, err = OpenExecutor(t.Context(), config, func(text string) { c.warnings <- text })
	must(t, err)
	c.program = func() (reapi.Blob, error) { return reapi.NewBlob([]byte("the server knows this program")), nil }
	t.Cleanup(func() {
		c.Close()
		c.Disconnect()
	})
	return c
}

// double runs a job, and requires that any outcome is right.
func (c client) double(ctx context.Context, name string, data []byte) *Outcome {
	job := &Job{Kind: "double", Description: []byte(name), Files: map[string]File{name: {Data: data}}, Outputs: 1}
	outcome := c.Run(ctx, job)
	if outcome != nil && !bytes.Equal(outcome.Outputs[0], bytes.Repeat(data, 2)) {
		c.t.Errorf("%s has a wrong output", name)
	}
	return outcome
}

func (c client) expectWarning(want string) {
	c.t.Helper()
	var got []string
	for len(c.warnings) > 0 {
		got = append(got, <-c.warnings)
	}
	if want == "" && got != nil || want != "" && (len(got) != 1 || !strings.Contains(got[0], want)) {
		c.t.Errorf("warnings %q, want %q", got, want)
	}
}

var large = bytes.Repeat([]byte("0123456789"), 60_000)

func TestJobsShareBatchesAndBlobs(t *testing.T) {
	s := newServer(t)
	s.start()
	config := s.config()
	config.Token, config.Headers, config.Platform, config.Jobs = "hush", "x-team=a,b, x-key=1", "pool=big", "1"
	c := connect(t, config)
	// While the only turn is taken, all the jobs queue up.
	c.turns <- struct{}{}
	const jobs = 40
	var running sync.WaitGroup
	for i := range jobs {
		running.Go(func() {
			// Half are streamed, and names that differ only before a ".." are different files.
			data := slices.Concat(large[:i%2*batchLimit+10_000], []byte{byte(i / 4)})
			if c.double(t.Context(), fmt.Sprint(i, "/../ü %.c"), data) == nil {
				t.Errorf("job %d did not run", i)
			}
		})
	}
	for queued := 0; queued < jobs; time.Sleep(time.Millisecond) {
		c.queue.mu.Lock()
		queued = len(c.queue.waiting)
		c.queue.mu.Unlock()
	}
	<-c.turns
	running.Wait()
	c.expectWarning("")
	if s.count("Execute") != 2 {
		t.Errorf("%d jobs took %d actions", jobs, s.count("Execute"))
	}
	if s.count("Write") != jobs/4 {
		t.Errorf("%d large files took %d uploads", jobs/4, s.count("Write"))
	}
	sent := fmt.Sprint(s.header["authorization"], s.header["x-team"], s.header["x-key"],
		s.platform.Properties[0].Value)
	if sent != "[Bearer hush] [a,b] [1]big" {
		t.Errorf("the server got %s", sent)
	}

	again := connect(t, config).double(t.Context(), "other", slices.Concat(large[:batchLimit+10_000], []byte{0}))
	if again == nil || again.Timing.Uploaded == 0 || again.Timing.Uploaded > 1000 {
		t.Errorf("a file that the server has: %+v", again.Timing)
	}
}

// failing fails a method's first calls.
func failing(method string, times int, err error) func(*server) {
	return func(s *server) {
		earlier := s.fault
		s.fault = func(ctx context.Context, called string, n int) error {
			switch {
			case called == method && n <= times:
				return err
			case earlier != nil:
				return earlier(ctx, called, n)
			}
			return nil
		}
	}
}

func mangling(mangle func(*server, *bazel.ExecuteResponse)) func(*server) {
	return func(s *server) { s.mangle = func(r *bazel.ExecuteResponse) { mangle(s, r) } }
}

func TestFaults(t *testing.T) {
	const always = 1000
	code := func(c codes.Code) error { return status.Error(c, "sorry") }
	retryAfter := func(c codes.Code, delay time.Duration) error {
		s, _ := status.New(c, "later").WithDetails(&errdetails.RetryInfo{RetryDelay: durationpb.New(delay)})
		return s.Err()
	}
	replaceOutput := func(s *server, r *bazel.ExecuteResponse, data []byte) {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.blobs[r.Result.OutputFiles[1].Digest.Hash] = data
		if data == nil {
			delete(s.blobs, r.Result.OutputFiles[1].Digest.Hash)
		}
	}
	for name, test := range map[string]struct {
		prepare func(*server)
		runs    bool
		warning string
		calls   map[string]int
	}{
		"busy at first": {failing("Execute", 2, code(codes.Unavailable)), true, "", map[string]int{"Execute": 3}},
		"busy for good": {failing("Execute", always, code(codes.Unavailable)), false, "UNAVAILABLE", nil},
		"asks for a retry": {
			failing("FindMissingBlobs", 1, retryAfter(codes.InvalidArgument, time.Millisecond)), true, "", nil,
		},
		"asks for a long wait": {
			failing("Execute", 1, retryAfter(codes.ResourceExhausted, time.Hour)), false, "RESOURCE_EXHAUSTED", nil,
		},
		"wrong token": {
			failing("GetCapabilities", 1, code(codes.Unauthenticated)), false, "UNAUTHENTICATED",
			map[string]int{"GetCapabilities": 1, "FindMissingBlobs": 0},
		},
		"invalid action": {failing("Execute", 1, code(codes.InvalidArgument)), false, "INVALID_ARGUMENT", nil},
		"broken stream": {
			failing("begun", 1, code(codes.Unavailable)), true, "", map[string]int{"Execute": 1, "WaitExecution": 1},
		},
		"lost operation": {
			func(s *server) {
				failing("begun", 1, code(codes.Unavailable))(s)
				failing("WaitExecution", 1, code(codes.NotFound))(s)
			}, true, "", map[string]int{"Execute": 2, "WaitExecution": 1},
		},
		"evicted inputs": {
			func(s *server) {
				s.fault = func(_ context.Context, method string, n int) error {
					if method == "begun" && n == 1 {
						s.mu.Lock()
						defer s.mu.Unlock()
						clear(s.blobs)
					}
					return nil
				}
			}, true, "", map[string]int{"Execute": 2, "Write": 2},
		},
		"broken upload": {failing("Write", 1, code(codes.Unavailable)), true, "", map[string]int{"Write": 2}},
		"broken download": {
			func(s *server) {
				s.fault = func(_ context.Context, method string, n int) error {
					if method == "chunk" && n == 5 {
						return code(codes.Unavailable)
					}
					return nil
				}
			}, true, "", map[string]int{"chunk": 2*len(large)/batchLimit + 2}, // it goes on where it broke
		},
		"no batch calls": {
			func(s *server) {
				failing("BatchReadBlobs", always, code(codes.Unimplemented))(s)
				failing("BatchUpdateBlobs", always, code(codes.Unimplemented))(s)
			}, true, "", nil,
		},
		"small limit on blobs": {
			func(s *server) { s.capabilities.CacheCapabilities.MaxCasBlobSizeBytes = 1000 }, false, "",
			map[string]int{"Write": 0},
		},
		"only a cache": {func(s *server) { s.capabilities.ExecutionCapabilities = nil }, false, "only a cache", nil},
		"another hash": {
			func(s *server) { s.capabilities.CacheCapabilities.DigestFunctions[0] = bazel.DigestFunction_BLAKE3 },
			false, "SHA-256", nil,
		},
		"timed out": {
			mangling(func(_ *server, r *bazel.ExecuteResponse) {
				r.Status = status.New(codes.DeadlineExceeded, "").Proto()
			}), false, "steps that take long", map[string]int{"Execute": 1},
		},
		"no result": {mangling(func(_ *server, r *bazel.ExecuteResponse) { r.Result = nil }), false, "malformed", nil},
		"cannot start gob": {
			mangling(func(_ *server, r *bazel.ExecuteResponse) { r.Result = &bazel.ActionResult{ExitCode: 126} }),
			false, "exit status 126", nil,
		},
		"output left out": {
			mangling(func(_ *server, r *bazel.ExecuteResponse) { r.Result.OutputFiles = r.Result.OutputFiles[:1] }),
			false, "left out", nil,
		},
		"another's output": {
			mangling(func(s *server, r *bazel.ExecuteResponse) { r.Result.OutputFiles[1].Digest = s.put(large) }),
			false, "not the one asked for", nil,
		},
		"damaged output": {
			mangling(func(s *server, r *bazel.ExecuteResponse) { replaceOutput(s, r, make([]byte, 2*len(large))) }),
			false, "does not match its digest", nil,
		},
		"lost output": {
			mangling(func(s *server, r *bazel.ExecuteResponse) { replaceOutput(s, r, nil) }), false, "has lost", nil,
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newServer(t)
			test.prepare(s)
			s.start()
			c := connect(t, s.config())
			ran := c.double(t.Context(), "a", large) != nil
			if ran != test.runs {
				t.Errorf("it ran: %t", ran)
			}
			for method, want := range test.calls {
				if s.count(method) != want {
					t.Errorf("%d calls of %s, want %d", s.count(method), method, want)
				}
			}
			if !ran && c.double(t.Context(), "b", large) != nil {
				t.Error("a second job ran")
			}
			c.expectWarning(test.warning)
		})
	}
}

func TestSilentServerIsGivenUp(t *testing.T) {
	s := newServer(t)
	s.fault = func(ctx context.Context, method string, n int) error {
		if method == "begun" || method == "GetCapabilities" && n > 1 {
			<-ctx.Done()
		}
		return ctx.Err()
	}
	s.start()
	config := s.config()
	config.Timeout = "100ms"
	c := connect(t, config)
	if c.double(t.Context(), "a", large) != nil {
		t.Error("it ran")
	}
	c.expectWarning("too slow")
}

func TestInterruptCancelsTheOperation(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	cancelled := make(chan struct{})
	s := newServer(t)
	s.fault = func(call context.Context, method string, _ int) error {
		switch method {
		case "begun": // once the client waits by name, it surely knows the name
			return status.Error(codes.Unavailable, "")
		case "WaitExecution":
			interrupt()
			<-call.Done()
		case "CancelOperation":
			close(cancelled)
		}
		return call.Err()
	}
	s.start()
	c := connect(t, s.config())
	if c.double(ctx, "a", large) != nil {
		t.Error("it ran")
	}
	<-cancelled
	c.expectWarning("")
}

// Where only workers may store results, jobs go one by one, and the server's own cache finds them.
func TestReadOnlyActionCache(t *testing.T) {
	s := newServer(t)
	s.capabilities.CacheCapabilities.ActionCacheUpdateCapabilities = nil
	s.start()
	first := connect(t, s.config()).double(t.Context(), "a", large)
	second := connect(t, s.config()).double(t.Context(), "a", large)
	if first == nil || first.Cached || second == nil || !second.Cached || s.count("Execute") != 1 {
		t.Errorf("it ran %d times", s.count("Execute"))
	}
}

func TestCacheOverGRPC(t *testing.T) {
	s := newServer(t)
	s.start()
	open := func() *Client {
		config := Config{URL: s.config().Executor, Write: true, Timeout: "5m", Patience: 5 * time.Minute}
		c, err := Open(t.Context(), config, func(text string) { t.Error(text) })
		must(t, err)
		return c
	}
	action, contents := Action{Arguments: []string{"compile", "\xff"}}, [][]byte{[]byte("small"), nil, large}
	writer := open()
	if writer.Find(t.Context(), action) != nil {
		t.Error("an empty cache has a result")
	}
	writer.Upload(contents, action)
	writer.Close()
	reader := open()
	defer reader.Close()
	blobs := reader.Find(t.Context(), action)
	got, ok := reader.Fetch(t.Context(), blobs...)
	if !ok || !slices.EqualFunc(got, contents, bytes.Equal) || slices.Max(slices.Collect(maps.Values(s.uploads))) > 1 {
		t.Errorf("got %d blobs, after the uploads %v", len(got), s.uploads)
	}
	clear(s.blobs)
	_, ok = reader.Fetch(t.Context(), blobs...)
	if ok {
		t.Error("evicted blobs are no miss")
	}
}

func TestTLS(t *testing.T) {
	issuer := httptest.NewTLSServer(nil) // for its certificate, which names 127.0.0.1
	issuer.Close()
	certificate := issuer.TLS.Certificates[0]
	key, err := x509.MarshalPKCS8PrivateKey(certificate.PrivateKey)
	must(t, err)
	file := t.TempDir() + "/both.pem"
	must(t, os.WriteFile(file, slices.Concat(
		pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Certificate[0]}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key})), 0o600))
	t.Setenv("SSL_CERT_FILE", file)
	s := newServer(t)
	s.start(grpc.Creds(credentials.NewTLS(&tls.Config{
		Certificates: []tls.Certificate{certificate}, ClientAuth: tls.RequireAnyClientCert,
	})))
	for _, test := range []struct{ scheme, certificate, warning string }{
		{"grpcs", file, ""}, {"grpcs", "", "going on without"}, {"grpc", file, "going on without"},
	} {
		config := s.config()
		config.Executor, config.Certificate = test.scheme+"://"+s.address+"/"+instance, test.certificate
		c := connect(t, config)
		if (c.double(t.Context(), "a", large) != nil) != (test.warning == "") {
			t.Errorf("%v has the wrong outcome", test)
		}
		c.expectWarning(test.warning)
	}
}

func TestBadSettingsAreNamed(t *testing.T) {
	const good = "grpc://127.0.0.1:1"
	for want, config := range map[string]Config{
		"GOB_REMOTE_EXECUTOR":    {Executor: "https://user:hush@127.0.0.1"},
		"GOB_REMOTE_MODE":        {Executor: good, Mode: "often"},
		"GOB_REMOTE_JOBS":        {Executor: good, Jobs: "0"},
		"GOB_REMOTE_TIMEOUT":     {Executor: good, Timeout: "10"},
		"GOB_REMOTE_HEADERS":     {Executor: good, Headers: "hush"},
		"GOB_REMOTE_PLATFORM":    {Executor: good, Platform: "a=1,=2"},
		"GOB_REMOTE_CERTIFICATE": {Executor: "grpcs://127.0.0.1:1", Certificate: "missing.pem"},
	} {
		_, err := OpenExecutor(t.Context(), config, nil)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hush") {
			t.Errorf("%s: %v", want, err)
		}
	}
}
