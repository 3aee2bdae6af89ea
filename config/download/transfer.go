package download

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"time"

	"gob/internal/netrc"
	"gob/internal/secret"
)

const defaultPatience = 40 * time.Second

// errSilent is the error of a transfer that made no progress.
var errSilent = errors.New("the server has gone silent")

// statusError is a server's refusal.
type statusError struct {
	code   int
	status string
}

func (e *statusError) Error() string { return "the answer was " + e.status }

// Is counts a missing file as fs.ErrNotExist.
func (e *statusError) Is(target error) bool {
	return target == fs.ErrNotExist && (e.code == http.StatusNotFound || e.code == http.StatusGone)
}

// watch returns a context that ends with errSilent once a measure of progress has stood still for too long.
func (s *Store) watch(ctx context.Context, progress func() int64) (context.Context, context.CancelFunc) {
	const looks = 10
	patience := cmp.Or(s.Patience, defaultPatience)
	ctx, cancel := context.WithCancelCause(ctx)
	go func() {
		last := progress()
		for still := 0; still < looks; still++ {
			select {
			case <-ctx.Done():
				return
			case <-time.After(patience / looks):
			}
			now := progress()
			if now != last {
				last = now
				still = -1
			}
		}
		cancel(fmt.Errorf("%w: nothing has come for %v", errSilent, patience))
	}()
	return ctx, func() { cancel(nil) }
}

// sizeOf adds up the files in folders.
func sizeOf(paths ...string) (size int64) {
	for _, path := range paths {
		_ = filepath.WalkDir(path, func(_ string, entry fs.DirEntry, err error) error {
			if err != nil {
				return nil
			}
			info, err := entry.Info()
			if err == nil {
				size += 1 + info.Size()
			}
			return nil
		})
	}
	return size
}

// save writes what a URL holds to a file. Its errors quote no URL, since even a redirect's may be signed.
func (s *Store) save(ctx context.Context, address, path string) error {
	ctx, stop := s.watch(ctx, func() int64 { return sizeOf(path) })
	defer stop()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return errors.New("it is not a valid URL; a login or a path may need %-escapes")
	}
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, DisableCompression: true}
	defer transport.CloseIdleConnections()
	if request.URL.Scheme == "file" {
		transport.RegisterProtocol("file", http.NewFileTransport(http.Dir("/")))
	} else {
		// A build file may name any host, so the default entry is not for downloads.
		request.URL.User, err = netrc.Complete(netrc.Path(), request.URL.Hostname(), request.URL.User, false)
	}
	if err != nil {
		s.Notice("cannot read the logins: " + err.Error())
	}
	if request.URL.User != nil {
		// As a header it follows redirects within the host.
		password, _ := request.URL.User.Password()
		request.SetBasicAuth(request.URL.User.Username(), password)
	}
	response, err := (&http.Client{Transport: transport, CheckRedirect: redirect}).Do(request)
	if err != nil {
		return cmp.Or(context.Cause(ctx), secret.WithoutURL(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return &statusError{response.StatusCode, response.Status}
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	err = copyAndClose(file, response.Body)
	if err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	return nil
}

func redirect(next *http.Request, earlier []*http.Request) error {
	const maxRedirects = 20
	if len(earlier) >= maxRedirects {
		return errors.New("it redirects without end")
	}
	next.Header.Del("Referer") // it holds the query
	return nil
}

// A runner runs programs that download, and ends one that neither prints nor writes anything for too long.
type runner struct {
	*Store
	ctx context.Context
	dir string
	// filling are the folders that the programs write in.
	filling []string
}

// countingBuffer's size may be read while it is written.
type countingBuffer struct {
	text bytes.Buffer
	size atomic.Int64
}

func (b *countingBuffer) Write(data []byte) (int, error) {
	b.size.Add(int64(len(data)))
	return b.text.Write(data)
}

// run returns a program's standard output. Its error carries the standard error.
func (r runner) run(program string, args ...string) (string, error) {
	var stdout, stderr countingBuffer
	progress := func() int64 { return stdout.size.Load() + stderr.size.Load() + sizeOf(r.filling...) }
	ctx, stop := r.watch(r.ctx, progress)
	defer stop()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = r.dir, &stdout, &stderr
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	cmd.WaitDelay = time.Second
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		// A git hook sets these to the user's own repository.
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains([]string{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY"}, name)
	})
	cmd.Env = append(cmd.Env, "LC_ALL=C")
	err := cmd.Run()
	if err == nil || errors.Is(err, exec.ErrWaitDelay) { // ssh may leave a shared connection behind
		return stdout.text.String(), nil
	}
	var said []string
	for line := range strings.Lines(stderr.text.String()) {
		if !strings.Contains(strings.TrimSuffix(line, "\r\n"), "\r") { // or else it is a progress meter
			said = append(said, line)
		}
	}
	r.Secrets.AddURLs(strings.Join(said, ""))
	message := r.Secrets.Hide(strings.TrimSpace(strings.Join(said, "")))
	return stdout.text.String(), fmt.Errorf("%s: %w\n%s", program, cmp.Or(context.Cause(ctx), err), message)
}
