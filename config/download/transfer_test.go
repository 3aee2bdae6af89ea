package download

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"gob/config"
	"gob/internal/secret"
)

// serve returns a store, what it has said, and the host of a server.
func serve(t *testing.T, handler http.HandlerFunc) (store *Store, said *string, host string) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	t.Cleanup(server.CloseClientConnections)
	said = new(string)
	store = &Store{Dir: t.TempDir(), Lock: &Lock{}, Secrets: &secret.Set{}}
	store.Notice = func(text string) { *said += text }
	return store, said, strings.TrimPrefix(server.URL, "http://")
}

func TestSilence(t *testing.T) {
	store, _, host := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/midway" {
			_, _ = w.Write(make([]byte, 10_000))
		}
		<-r.Context().Done()
	})
	store.Patience = 200 * time.Millisecond
	sum := strings.Repeat("0", 64)
	_, atOnce := store.Archive(t.Context(), "a", "http://"+host, sum)
	_, midway := store.Archive(t.Context(), "a", "http://"+host+"/midway", sum)
	_, git := store.Git(t.Context(), config.Download{Git: "http://" + host + "/a.git", Revision: "main"})
	for _, err := range []error{atOnce, midway, git} {
		if err == nil || !strings.Contains(err.Error(), "gone silent") {
			t.Errorf("got %v", err)
		}
	}
}

func TestLoginsAreUsedAndNotShown(t *testing.T) {
	archive := tarOf(t, tar.Header{Name: "a.c"})
	sum := fmt.Sprintf("%x", sha256.Sum256(archive))
	netrc := t.TempDir() + "/netrc"
	t.Setenv("NETRC", netrc)
	t.Setenv("GIT_TERMINAL_PROMPT", "0")
	for _, c := range []struct{ login, path, netrc, failure string }{
		{"me:hush@", "/a?k=hush", "", ""},
		{"me:hush@", "/moved?k=hush", "", ""},
		{"", "/a?k=hush", "machine 127.0.0.1 login me password hush", ""},
		{"", "/a?k=hush", "default login me password hush", "401"},
		{"hush@", "/a?k=hush", "", "401"},
		{"me:hush@", "/astray?k=hush", "", "unsupported protocol"},
		{"me:hush@", "/garbled?k=hush", "", "not a URL"},
		{"me:hush%@", "/a?k=hush", "", "not a valid URL"},
	} {
		store, said, host := serve(t, func(w http.ResponseWriter, r *http.Request) {
			_, password, _ := r.BasicAuth()
			switch {
			case password != "hush" || r.URL.RawQuery != "k=hush" || r.Referer() != "":
				w.WriteHeader(http.StatusUnauthorized)
			case r.URL.Path == "/moved":
				http.Redirect(w, r, "/a?k=hush", http.StatusFound)
			case r.URL.Path == "/astray":
				http.Redirect(w, r, "none://a/b?signature=hush", http.StatusFound)
			case r.URL.Path == "/garbled":
				w.Header().Set("Location", "/%zz?signature=hush")
				w.WriteHeader(http.StatusFound)
			default:
				_, _ = w.Write(archive)
			}
		})
		err := os.WriteFile(netrc, []byte(c.netrc), 0o600)
		if err != nil {
			t.Fatal(err)
		}
		address := "http://" + c.login + host + c.path
		_, err = store.Archive(t.Context(), "a", address, sum)
		if (err == nil) != (c.failure == "") || !strings.Contains(fmt.Sprint(err), c.failure) {
			t.Errorf("%+v: %v", c, err)
		}
		_, gitErr := store.Git(t.Context(), config.Download{Git: address, Revision: "main"})
		shown := fmt.Sprint(err, gitErr, *said, string(store.Lock.encode()))
		if gitErr == nil || strings.Contains(shown, "hush") {
			t.Errorf("%+v shows %s", c, shown)
		}
	}
}

func TestZipFromWindows(t *testing.T) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	for _, name := range []string{`v1\`, `v1\src\`, `v1\src\a.c`} {
		_, _ = writer.Create(name)
	}
	_ = writer.Close()
	tree, err := fetch(t, t.TempDir(), archive.Bytes())
	_, missing := os.ReadFile(tree + "/src/a.c")
	if err != nil || missing != nil {
		t.Error(err, missing)
	}
}
