// Package download fetches sysroots and source dependencies into the cache, and pins them in Build.lock.
//
// A tree is named by what it holds and appears by one rename, so a tree that exists is complete and
// builds that share a cache need no lock. Nothing is unpacked before its hash has been checked.
package download

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"

	"gob/config/sysroot"
)

// Store is the part of the cache that holds downloads.
type Store struct {
	// Dir is absolute.
	Dir     string
	Offline bool
	Lock    *Lock
	// Notice tells the user what is being fetched.
	Notice func(string)
}

// Folder is the place of the store in a cache folder.
func Folder(cache string) (string, error) { return filepath.Abs(filepath.Join(cache, "downloads")) }

func (s *Store) refuseOffline(what string) error {
	if s.Offline {
		return fmt.Errorf("%s is not in the cache, and --offline forbids downloading it", what)
	}
	return nil
}

// stage runs fill in a scratch folder. fill returns a tree in there and the place for it.
func (s *Store) stage(fill func(scratch string) (tree, home string, err error)) (string, error) {
	if err := os.MkdirAll(s.Dir, 0o777); err != nil {
		return "", err
	}
	scratch, err := os.MkdirTemp(s.Dir, "partial-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	tree, home, err := fill(scratch)
	if err != nil {
		return "", err
	}
	if err := os.MkdirAll(filepath.Dir(home), 0o777); err != nil {
		return "", err
	}
	if err := os.Rename(tree, home); err != nil && !sysroot.Exists(home) {
		return "", err
	}
	return home, nil
}

// Archive returns the unpacked archive with the given SHA-256. If all of it is in one folder, that is the result.
func (s *Store) Archive(ctx context.Context, name, address, sum string) (string, error) {
	sum = strings.ToLower(sum)
	if decoded, err := hex.DecodeString(sum); err != nil || len(decoded) != sha256.Size {
		return "", fmt.Errorf("%q is not a SHA-256, which has 64 hexadecimal digits", sum)
	}
	parsed, err := url.Parse(address)
	if err != nil {
		return "", err
	}
	home := s.archiveHome(sum)
	if !sysroot.Exists(home) {
		if err := s.refuseOffline(parsed.Redacted()); err != nil {
			return "", err
		}
		s.Notice("downloading " + parsed.Redacted())
		_, err := s.stage(func(scratch string) (string, string, error) {
			file := filepath.Join(scratch, "archive")
			if err := save(ctx, address, file); err != nil {
				return "", "", fmt.Errorf("cannot download %s: %w", parsed.Redacted(), err)
			}
			if err := verify(file, parsed.Redacted(), sum); err != nil {
				return "", "", err
			}
			tree, err := unpackArchive(file, filepath.Join(scratch, "tree"))
			if err != nil {
				return "", "", fmt.Errorf("cannot unpack %s: %w", parsed.Redacted(), err)
			}
			return tree, home, nil
		})
		if err != nil {
			return "", err
		}
	}
	s.Lock.pinSource(Source{Name: name, URL: parsed.Redacted(), SHA256: sum})
	return home, nil
}

func (s *Store) archiveHome(sum string) string {
	return filepath.Join(s.Dir, "archives", fmt.Sprintf("%x", sha256.Sum256([]byte(strings.ToLower(sum))))[:32])
}

func save(ctx context.Context, address, path string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		return err
	}
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, DisableCompression: true}
	if request.URL.Scheme == "file" {
		transport.RegisterProtocol("file", http.NewFileTransport(http.Dir("/")))
	}
	defer transport.CloseIdleConnections()
	response, err := (&http.Client{Transport: transport}).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the answer was %s", response.Status)
	}
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	return copyAndClose(file, response.Body)
}

func copyAndClose(file *os.File, from io.Reader) error {
	_, err := io.Copy(file, from)
	if closeErr := file.Close(); err == nil {
		err = closeErr
	}
	return err
}

func verify(path, name, want string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return err
	}
	if got := hex.EncodeToString(hash.Sum(nil)); got != want {
		return fmt.Errorf("%s has SHA-256 %s, but %s was expected", name, got, want)
	}
	return nil
}

// run returns a program's standard output. Its error carries the standard error.
func run(ctx context.Context, dir, program string, args ...string) (string, error) {
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
	for _, variable := range os.Environ() {
		// A git hook sets these to the user's own repository.
		if name, _, _ := strings.Cut(variable, "="); name != "GIT_DIR" && name != "GIT_WORK_TREE" && name != "GIT_INDEX_FILE" && name != "GIT_OBJECT_DIRECTORY" {
			cmd.Env = append(cmd.Env, variable)
		}
	}
	cmd.Env = append(cmd.Env, "LC_ALL=C")
	out, err := cmd.Output()
	if err != nil {
		return string(out), fmt.Errorf("%s: %w\n%s", program, err, strings.TrimSpace(stderr.String()))
	}
	return string(out), nil
}
