// Package download fetches sysroots and source dependencies into the cache, and pins them in Build.lock.
//
// A tree is named by what it holds and appears by one rename, so a tree that exists is complete and
// builds that share a cache need no lock. Nothing is unpacked before its hash has been checked, and no tree is used
// before its checksum file has been.
package download

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"gob/internal/disk"
	"gob/internal/secret"
)

// Store is the part of the cache that holds downloads.
type Store struct {
	// Dir is absolute.
	Dir     string
	Offline bool
	Lock    *Lock
	// Notice tells the user what is being fetched.
	Notice func(string)
	// Secrets, if set, are kept out of Lock and of messages.
	Secrets *secret.Set
	// Patience is how long a download may make no progress; by default defaultPatience.
	Patience time.Duration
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
	defer disk.HandBack(s.Dir)()
	err := os.MkdirAll(s.Dir, 0o777)
	if err != nil {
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
	err = os.MkdirAll(filepath.Dir(home), 0o777)
	if err != nil {
		return "", err
	}
	if s.has(home) {
		return home, nil // another build, or another name for the same commit, came first
	}
	err = writeChecksums(tree, home)
	if err == nil {
		err = os.Rename(tree, home)
	}
	if err != nil && !s.has(home) {
		return "", err
	}
	return home, nil
}

// Archive returns the unpacked archive with the given SHA-256. If all of it is in one folder, that is the result.
func (s *Store) Archive(ctx context.Context, name, address, sum string) (string, error) {
	sum = strings.ToLower(sum)
	decoded, err := hex.DecodeString(sum)
	if err != nil || len(decoded) != sha256.Size {
		return "", fmt.Errorf("%q is not a SHA-256, which has 64 hexadecimal digits", sum)
	}
	shown := s.shown(address)
	home := s.archiveHome(sum)
	if !s.has(home) {
		err := s.refuseOffline(shown)
		if err != nil {
			return "", err
		}
		s.Notice("downloading " + shown)
		_, err = s.stage(func(scratch string) (string, string, error) {
			file := filepath.Join(scratch, "archive")
			err := s.save(ctx, address, file)
			if err != nil {
				return "", "", fmt.Errorf("cannot download %s: %s", shown, s.Secrets.Hide(err.Error()))
			}
			err = verify(file, shown, sum)
			if err != nil {
				return "", "", err
			}
			tree, err := unpackArchive(file, filepath.Join(scratch, "tree"))
			if err != nil {
				return "", "", fmt.Errorf("cannot unpack %s: %w", shown, err)
			}
			return tree, home, nil
		})
		if err != nil {
			return "", err
		}
	}
	s.Lock.pinSource(Source{Name: name, URL: shown, SHA256: sum})
	return home, nil
}

// shown is an address as messages and Build.lock have it. It notes the secrets that it leaves out.
func (s *Store) shown(address string) string {
	s.Secrets.AddURLs(address)
	return secret.PublicURL(s.Secrets.Hide(address))
}

func (s *Store) archiveHome(sum string) string {
	return filepath.Join(s.Dir, "archives", fmt.Sprintf("%x", sha256.Sum256([]byte(strings.ToLower(sum))))[:32])
}

func copyAndClose(file *os.File, from io.Reader) error {
	_, err := io.Copy(file, from)
	closeErr := file.Close()
	if err == nil {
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
	return verifyStream(file, name, want)
}

func verifyStream(stream io.Reader, name, want string) error {
	hash := sha256.New()
	_, err := io.Copy(hash, stream)
	if err != nil {
		return err
	}
	got := hex.EncodeToString(hash.Sum(nil))
	if got != want {
		return fmt.Errorf("%s has SHA-256 %s, but %s was expected", name, got, want)
	}
	return nil
}
