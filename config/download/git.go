package download

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"gob/config"
	"gob/config/sysroot"
)

// Git returns the files of a revision. A tag or branch means the commit that Build.lock has for it, if any.
func (s *Store) Git(ctx context.Context, d config.Download) (string, error) {
	shown := d.Git
	if parsed, err := url.Parse(d.Git); err == nil {
		shown = parsed.Redacted()
	} else if !strings.Contains(d.Git, ":") {
		return "", err
	}
	if !strings.Contains(d.Git, ":") {
		d.Git, _ = filepath.Abs(d.Git)
	}
	commit := d.Revision
	if pin := s.Lock.source(d.Name); pin.Git == shown && pin.Revision == d.Revision {
		commit = pin.Commit
	}
	home := func() string {
		if d.Submodules {
			return filepath.Join(s.Dir, "git", commit+"-submodules")
		}
		return filepath.Join(s.Dir, "git", commit)
	}
	if _, err := hex.DecodeString(commit); err != nil || len(commit) < 40 || !sysroot.Exists(home()) {
		if err := s.refuseOffline(shown + " at " + d.Revision); err != nil {
			return "", err
		}
		s.Notice("fetching " + shown + " at " + d.Revision)
		_, err := s.stage(func(scratch string) (tree, _ string, err error) {
			tree = filepath.Join(scratch, "tree")
			commit, err = checkOut(ctx, tree, d, commit)
			return tree, home(), err
		})
		if err != nil {
			return "", err
		}
	}
	s.Lock.pinSource(Source{Name: d.Name, Git: shown, Revision: d.Revision, Commit: commit})
	return home(), nil
}

// checkOut makes a tree of a revision's files, with nothing of git's in it.
func checkOut(ctx context.Context, tree string, d config.Download, revision string) (commit string, err error) {
	git := func(args ...string) (string, error) {
		return run(ctx, tree, "git", append([]string{"-c", "core.autocrlf=false", "-c", "core.hooksPath=/dev/null", "-c", "gc.auto=0", "-c", "maintenance.auto=false"}, args...)...)
	}
	if err := os.Mkdir(tree, 0o777); err != nil {
		return "", err
	}
	if _, err := git("init", "--quiet"); err != nil {
		return "", err
	}
	wanted := "FETCH_HEAD"
	if _, err := git("fetch", "--quiet", "--depth=1", "--", d.Git, revision); err != nil {
		// Servers do not hand out abbreviated commits, and some none at all, by name.
		if _, err := git("fetch", "--quiet", "--update-head-ok", "--", d.Git, "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*"); err != nil {
			return "", err
		}
		wanted = revision
	}
	if commit, err = git("rev-parse", "--verify", "--quiet", "--end-of-options", wanted+"^{commit}"); err != nil {
		return "", fmt.Errorf("the repository has no commit or tag %q", revision)
	}
	commit = strings.TrimSpace(commit)
	if _, err = git("checkout", "--quiet", "--force", "--detach", commit); err == nil && d.Submodules {
		// Their relative addresses start from the origin's.
		if _, err = git("remote", "add", "--", "origin", d.Git); err == nil {
			_, err = git("submodule", "--quiet", "update", "--init", "--recursive")
		}
	}
	if err != nil {
		return "", err
	}
	return commit, filepath.WalkDir(tree, func(path string, entry fs.DirEntry, err error) error {
		if errors.Is(err, fs.ErrNotExist) {
			return nil // the folder that was just removed
		} else if err == nil && entry.Name() == ".git" {
			return os.RemoveAll(path)
		}
		return err
	})
}
