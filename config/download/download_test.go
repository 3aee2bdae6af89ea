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
	"path/filepath"
	"strings"
	"testing"

	"gob/config/sysroot"
)

func tarOf(t *testing.T, headers ...tar.Header) []byte {
	var out bytes.Buffer
	writer := tar.NewWriter(&out)
	for _, header := range headers {
		if header.Linkname != "" && header.Typeflag == 0 {
			header.Typeflag = tar.TypeSymlink
		}
		err := writer.WriteHeader(&header)
		if err != nil {
			t.Fatal(err)
		}
	}
	err := writer.Close()
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// fetch serves an archive on loopback and downloads it into a store below dir.
func fetch(t *testing.T, dir string, archive []byte) (string, error) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write(archive)
	}))
	defer server.Close()
	store := &Store{Dir: filepath.Join(dir, "store"), Lock: &Lock{}, Notice: func(string) {}}
	return store.Archive(t.Context(), "a", server.URL, fmt.Sprintf("%x", sha256.Sum256(archive)))
}

func TestLinksStayInside(t *testing.T) {
	tree, err := fetch(t, t.TempDir(), tarOf(t,
		tar.Header{Name: "top/lib/libm.so.6"},
		tar.Header{Name: "top/usr/lib/absolute", Linkname: "/lib/libm.so.6"},
		tar.Header{Name: "top/usr/lib/climbing", Linkname: "../../../../../lib/libm.so.6"},
		tar.Header{Name: "top/plain", Linkname: "usr/lib/absolute"}))
	if err != nil {
		t.Fatal(err)
	}
	for _, link := range []string{"usr/lib/absolute", "usr/lib/climbing", "plain"} {
		got, err := filepath.EvalSymlinks(filepath.Join(tree, link))
		if got != filepath.Join(tree, "lib/libm.so.6") {
			t.Errorf("%s leads to %s, %v", link, got, err)
		}
	}
}

func TestNoEntryEscapes(t *testing.T) {
	dir := t.TempDir()
	for name, headers := range map[string][]tar.Header{
		"dots":      {{Name: "../../../escaped"}},
		"symlink":   {{Name: "out", Linkname: dir}, {Name: "out/escaped"}},
		"hard link": {{Name: "copy", Linkname: "../archive", Typeflag: tar.TypeLink}},
	} {
		_, err := fetch(t, dir, tarOf(t, headers...))
		if err == nil || !strings.Contains(err.Error(), "cannot unpack") {
			t.Errorf("%s: %v", name, err)
		}
	}
	left, _ := filepath.Glob(dir + "/*/*")
	if len(left) > 0 || sysroot.Exists(dir+"/escaped") {
		t.Errorf("files were left behind: %v", left)
	}
}

func TestZip(t *testing.T) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	member, err := writer.Create("v1/a.c")
	if err == nil {
		_, err = member.Write([]byte("int a;"))
	}
	if err != nil || writer.Close() != nil {
		t.Fatal(err)
	}
	tree, err := fetch(t, t.TempDir(), archive.Bytes())
	text, _ := os.ReadFile(tree + "/a.c")
	if string(text) != "int a;" {
		t.Errorf("got %q, %v", text, err)
	}
}
