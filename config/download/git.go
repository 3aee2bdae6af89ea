package download

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gob/config"
	"gob/internal/secret"
)

// Git returns the files of a revision. A tag or branch means the commit that Build.lock has for it, if any.
func (s *Store) Git(ctx context.Context, d config.Download) (string, error) {
	shown := s.shown(d.Git)
	public := secret.PublicURL(d.Git)
	revision := s.Secrets.Hide(d.Revision)
	pin := Source{Name: d.Name, Git: identify(public, shown), Revision: identify(d.Revision, revision)}
	commit := d.Revision
	old := s.Lock.source(d.Name)
	if pins(old.Git, public) && pins(old.Revision, d.Revision) {
		commit = old.Commit
	}
	if !strings.Contains(d.Git, ":") {
		d.Git, _ = filepath.Abs(d.Git)
	}
	home := func() string {
		if d.Submodules {
			return filepath.Join(s.Dir, "git", commit+"-submodules")
		}
		return filepath.Join(s.Dir, "git", commit)
	}
	_, err := hex.DecodeString(commit)
	if err != nil || len(commit) < 40 || !s.has(home()) {
		shown += " at " + revision
		err = s.refuseOffline(shown)
		if err != nil {
			return "", err
		}
		s.Notice("fetching " + shown)
		_, err = s.stage(func(scratch string) (tree, _ string, err error) {
			tree = filepath.Join(scratch, "tree")
			commit, err = s.checkOut(ctx, tree, d, commit)
			return tree, home(), err
		})
		if err != nil {
			return "", err
		}
	}
	pin.Commit = commit
	s.Lock.pinSource(pin)
	return home(), nil
}

// identify is what Build.lock has for text. Where some is hidden, a few bits of a hash still show when it changes.
func identify(text, shown string) string {
	if shown == text {
		return text
	}
	return shown + checkDigits(text)
}

func checkDigits(text string) string { return fmt.Sprintf(" #%.3x", sha256.Sum256([]byte(text))) }

func pins(pinned, text string) bool {
	return pinned == text || strings.HasSuffix(pinned, checkDigits(text))
}

// checkOut makes a tree of a revision's files, with nothing of git's in it.
func (s *Store) checkOut(ctx context.Context, tree string, d config.Download, revision string) (string, error) {
	// git writes the address into its own folder, which therefore lies outside the cache.
	private, err := os.MkdirTemp("", "gob-git-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(private)
	err = os.Mkdir(tree, 0o777)
	if err != nil {
		return "", err
	}
	// The limit on speed ends git's helper for HTTP, which would outlive a git that gob has given up.
	lowSpeedTime := int(cmp.Or(s.Patience, defaultPatience).Seconds()) + 10
	var settings []string
	for _, setting := range []string{
		"core.autocrlf=false", "core.hooksPath=/dev/null", "gc.auto=0", "maintenance.auto=false",
		"fetch.unpackLimit=1", "http.lowSpeedLimit=1", fmt.Sprint("http.lowSpeedTime=", lowSpeedTime),
	} {
		settings = append(settings, "-c", setting)
	}
	git := func(args ...string) (string, error) {
		return runner{s, ctx, tree, []string{private, tree}}.run("git", slices.Concat(settings, args)...)
	}
	wanted, err := fetchRevision(git, tree, private, d.Git, revision)
	if err != nil {
		return "", err
	}
	commit, err := git("rev-parse", "--verify", "--quiet", "--end-of-options", wanted+"^{commit}")
	if err != nil {
		return "", fmt.Errorf("the repository has no commit or tag %q", s.Secrets.Hide(revision))
	}
	commit = strings.TrimSpace(commit)
	_, err = git("checkout", "--quiet", "--force", "--detach", commit)
	if err == nil && d.Submodules {
		// Their relative addresses start from the origin's.
		_, err = git("remote", "add", "--", "origin", d.Git)
		if err == nil {
			_, err = git("submodule", "update", "--progress", "--init", "--recursive")
		}
	}
	if err != nil {
		return "", err
	}
	return commit, filepath.WalkDir(tree, func(path string, entry fs.DirEntry, err error) error {
		if errors.Is(err, fs.ErrNotExist) {
			return nil // the folder that was just removed
		}
		if err == nil && entry.Name() == ".git" {
			return os.RemoveAll(path)
		}
		return err
	})
}

// fetchRevision starts a repository that has the revision, and returns the name that it has there.
func fetchRevision(git func(...string) (string, error), tree, dir, address, revision string) (string, error) {
	var err error
	for _, format := range []string{"sha1", "sha256"} {
		_, err = git("init", "--quiet", "--object-format="+format, "--separate-git-dir="+dir+"/git")
		if err != nil {
			return "", err
		}
		_, err = git("fetch", "--progress", "--depth=1", "--", address, revision)
		if err == nil || errors.Is(err, errSilent) {
			return "FETCH_HEAD", err
		}
		references, listErr := git("ls-remote", "--", address)
		if listErr != nil {
			return "", listErr
		}
		if format == "sha256" || strings.IndexByte(references, '\t') != 2*sha256.Size {
			break
		}
		err = errors.Join(os.RemoveAll(dir+"/git"), os.Remove(tree+"/.git"))
		if err != nil {
			return "", err
		}
	}
	// Servers do not hand out abbreviated commits, and some none at all, by name.
	branches, tags := "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"
	_, err = git("fetch", "--progress", "--update-head-ok", "--", address, branches, tags)
	return revision, err
}
