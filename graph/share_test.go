package graph_test

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gob/graph/remote"
	"gob/internal/secret"
)

// startNginx serves WebDAV on loopback for the user "team", and returns the address and the folder served.
func startNginx(t *testing.T) (address, root string) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	address = listener.Addr().String()
	dir := t.TempDir()
	must(t, listener.Close())
	write(t, dir+"/users", "team:{PLAIN}secret\n")
	write(t, dir+"/nginx.conf", fmt.Sprintf(`daemon off; master_process off; pid pid; events {}
		http {
			access_log off; client_body_temp_path tmp; proxy_temp_path tmp;
			fastcgi_temp_path tmp; uwsgi_temp_path tmp; scgi_temp_path tmp;
			server { listen %s; root data; dav_methods PUT; create_full_put_path on;
				auth_basic cache; auth_basic_user_file users; }
		}`, address))
	server := exec.CommandContext(t.Context(), "/usr/sbin/nginx", "-p", dir, "-c", dir+"/nginx.conf", "-e", "stderr")
	must(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() })
	for range 1000 {
		connection, err := net.Dial("tcp", address)
		if err == nil {
			must(t, connection.Close())
			return address, dir + "/data"
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Fatal("nginx did not start")
	return "", ""
}

func checkout(t *testing.T, config remote.Config, header string) *toy {
	p := newToy(t, "src/a", "use h\nwarn", "src/b", "b", "second/h", header)
	p.options.Remote = config
	return p
}

func TestSharedCache(t *testing.T) {
	address, root := startNginx(t)
	writer := remote.Config{URL: "http://team:secret@" + address + "/gob", Write: true, Patience: 10 * time.Second}
	reader := remote.Config{
		URL: "http://" + address + "/gob/", Netrc: t.TempDir() + "/netrc", Patience: 10 * time.Second,
	}
	write(t, reader.Netrc, "machine 127.0.0.1 login team password secret\n")

	checkout(t, reader, "1").expect(t, "1;b;", "a", "b", "link")
	checkout(t, writer, "1").expect(t, "1;b;", "a", "b", "link")
	checkout(t, writer, "2").expect(t, "2;b;", "a", "link")
	for _, header := range []string{"1", "2"} {
		p := checkout(t, reader, header)
		got := p.expect(t, header+";b;", "link")
		if got.log != "warn\n" {
			t.Errorf("log %q", got.log)
		}
		write(t, "first/h", "3")
		p.expect(t, "3;b;", "a", "link")
	}

	// An older result is not asked for by the contents of a hidden file.
	hidden := func(config remote.Config, text string) *toy {
		p := newToy(t, "src/s", "use .env", "second/.env", text)
		p.options.Remote = config
		return p
	}
	hidden(writer, "1").expect(t, "1;", "link", "s")
	hidden(writer, "2").expect(t, "2;", "link", "s")
	hidden(reader, "2").expect(t, "2;", "link")
	hidden(reader, "1").expect(t, "1;", "link", "s")

	expectWarning := func(config remote.Config, want string) {
		t.Helper()
		log := checkout(t, config, "1").expect(t, "1;b;", "a", "b", "link").log
		if strings.Count(log, "going on without the shared cache") != 1 || !strings.Contains(log, want) ||
			strings.Contains(log, "secret") {
			t.Errorf("log %q, want one warning with %q", log, want)
		}
	}
	overwrite := func(folder string, text []byte) {
		files, _ := filepath.Glob(root + "/gob/" + folder + "/*")
		for _, file := range files {
			write(t, file, string(text))
		}
	}
	expectWarning(remote.Config{
		URL: "http://team:wrong-secret@" + address, Patience: 10 * time.Second,
	}, "401 Unauthorized")

	other := newToy(t, "src/c", "c")
	other.options.Remote = writer
	before, _ := filepath.Glob(root + "/gob/ac/*")
	for _, file := range before {
		must(t, os.Chmod(file, 0o700))
	}
	other.expect(t, "c;", "c", "link")
	after, _ := filepath.Glob(root + "/gob/ac/*")
	for _, file := range after {
		info, _ := os.Stat(file)
		if info.Mode() != 0o700 {
			foreign, err := os.ReadFile(file)
			must(t, err)
			overwrite("ac", foreign)
			break
		}
	}
	expectWarning(reader, "not the one asked for")
	overwrite("cas", []byte("lies"))
	expectWarning(reader, "does not match its digest")
	overwrite("ac", []byte("<html>"))
	expectWarning(reader, "malformed")

	silent := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		<-r.Context().Done()
	}))
	impatient := checkout(t, remote.Config{URL: silent.URL, Patience: 20 * time.Millisecond}, "1")
	log := impatient.expect(t, "1;b;", "a", "b", "link").log
	if strings.Count(log, "too slow") != 1 {
		t.Errorf("log %q, want one warning", log)
	}
	silent.Close()
	expectWarning(remote.Config{URL: silent.URL, Write: true, Patience: 10 * time.Second}, "connection refused")
}

// Servers answer a miss with 204, and move their caches with 301.
func TestSharedCacheDialects(t *testing.T) {
	var kept sync.Map
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		stored, found := kept.Load(r.URL.Path)
		switch {
		case strings.HasPrefix(r.URL.Path, "/old"):
			http.Redirect(w, r, "/new"+r.URL.Path, http.StatusMovedPermanently)
		case r.Method == http.MethodPut:
			kept.Store(r.URL.Path, body)
		case found:
			_, _ = w.Write(stored.([]byte))
		default:
			w.WriteHeader(http.StatusNoContent)
		}
	}))
	defer server.Close()
	config := remote.Config{URL: server.URL + "/old", Write: true, Patience: 10 * time.Second}
	log := checkout(t, config, "1").expect(t, "1;b;", "a", "b", "link").log
	log += checkout(t, config, "1").expect(t, "1;b;", "link").log
	if log != "warn\nwarn\n" {
		t.Errorf("log %q", log)
	}
}

// A server that is never silent for long enough to fail is still not waited for.
func TestSlowSharedCacheIsOvertaken(t *testing.T) {
	const patience, sources = time.Second, 300
	var answered atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-time.After(patience * 8 / 10):
			answered.Add(1)
			w.WriteHeader(http.StatusNotFound)
		case <-r.Context().Done():
		}
	}))
	defer server.Close()
	p := newToy(t)
	for i := range sources {
		write(t, fmt.Sprint("src/", i), "x")
	}
	p.options.Remote = remote.Config{URL: server.URL, Patience: patience}
	got := p.build(t)
	warned := strings.Contains(got.log, "too slow")
	if got.err != nil || len(got.ran) != sources+1 || !warned || answered.Load() == sources {
		t.Errorf("%d steps ran, %d waited for their answer: %v %s", len(got.ran), answered.Load(), got.err, got.log)
	}
}

func TestSecretResultsAreNotShared(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		t.Errorf("the server got %s %s", r.Method, r.URL)
	}))
	defer server.Close()
	p := checkout(t, remote.Config{URL: server.URL, Write: true, Patience: 10 * time.Second}, "1")
	p.flag = "-hushed"
	p.options.Secrets = &secret.Set{}
	p.options.Secrets.Add("hushed", secret.Mask)
	p.expect(t, "1-hushed;b-hushed;", "a", "b", "link")
}
