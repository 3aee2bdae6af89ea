// Package watch builds again whenever something that the last build looked at changes.
//
// File events are only hints. One that names an input starts a build at once; any other, an overflow of the event
// queue included, makes the last snapshot be checked. Folders are watched rather than files, so it does not matter
// how an editor saves.
package watch

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/fsnotify/fsnotify"

	"gob/graph/inputs"
)

// Round builds once. As soon as it knows what the build looked at it calls built, and may then go on to run a program.
// Its context is cancelled when a change outdates it. An error, for when it cannot even begin, ends the loop.
type Round func(ctx context.Context, built func(*inputs.Snapshot)) error

// How long to wait for more events: a save in place is a burst, and a file that went away is usually about to return.
const (
	quietAfterWrite   = 500 * time.Microsecond
	quietAfterRemoval = 50 * time.Millisecond
)

type watcher struct {
	*fsnotify.Watcher
	trouble  chan error
	snapshot *inputs.Snapshot
	replaced bool // some watched folder may no longer be the one at its path
	// These hold paths as events spell them.
	files   map[string]bool // inputs
	folders map[string]bool // watched; true if any entry may matter, false if only those in routes and files
	routes  map[string]bool // folders and links on the way to an input
}

// Loop runs rounds until the context is cancelled.
func Loop(ctx context.Context, round Round) error {
	events, err := fsnotify.NewBufferedWatcher(256)
	if err != nil {
		return fmt.Errorf("cannot watch files: %w", err)
	}
	defer events.Close()
	w := &watcher{Watcher: events, trouble: make(chan error, 1)}
	go w.takeErrors()
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	for err == nil {
		roundContext, cancel := context.WithCancel(ctx)
		snapshots := make(chan *inputs.Snapshot, 1)
		ended := make(chan struct{})
		go func() {
			defer close(ended)
			err := round(roundContext, func(s *inputs.Snapshot) { snapshots <- s })
			if err != nil && roundContext.Err() == nil {
				fail(err)
			}
		}()
		err = w.awaitChange(ctx, snapshots, cancel)
		cancel()
		<-ended
	}
	return err
}

// takeErrors is always ready for an error, since fsnotify sends some while it holds the lock that Add waits for.
// One that is pending already has the snapshot checked for both.
func (w *watcher) takeErrors() {
	for err := range w.Errors {
		select {
		case w.trouble <- err:
		default:
		}
	}
}

// awaitChange returns when the current round is outdated and the files have come to rest.
func (w *watcher) awaitChange(ctx context.Context, snapshots <-chan *inputs.Snapshot, outdate func()) error {
	var quiet <-chan time.Time
	built, outdated := false, false
	for {
		select {
		case <-ctx.Done():
			return context.Cause(ctx)
		case snapshot := <-snapshots:
			built = true
			if snapshot != nil && !outdated {
				w.snapshot, quiet = snapshot, time.After(0)
			}
		case event := <-w.Events:
			event.Name = filepath.Clean(event.Name) // those in the root start with two slashes
			_, watched := w.folders[event.Name]
			if watched {
				w.replaced = true
			}
			if w.files[event.Name] && event.Has(fsnotify.Write|fsnotify.Create|fsnotify.Remove|fsnotify.Rename) {
				outdated = true
				outdate()
			}
			if w.files[event.Name] || w.routes[event.Name] || w.folders[filepath.Dir(event.Name)] {
				quiet = time.After(quietAfterWrite)
				if w.files[event.Name] && isMissingOrEmpty(event.Name) {
					quiet = time.After(quietAfterRemoval)
				}
			}
		case err := <-w.trouble:
			// EINVAL is of a folder that was renamed and then removed.
			if !errors.Is(err, fsnotify.ErrEventOverflow) && !errors.Is(err, syscall.EINVAL) {
				return fmt.Errorf("cannot watch files: %w", err)
			}
			w.replaced, quiet = true, time.After(quietAfterRemoval)
		case <-quiet:
			if outdated {
				return nil
			}
			if !built || w.snapshot == nil {
				continue
			}
			// A folder that did not exist may be there now, and must be watched before it is looked at.
			err := w.follow()
			if err != nil || w.snapshot.InputsChanged() {
				return err
			}
		}
	}
}

func isMissingOrEmpty(path string) bool {
	info, err := os.Stat(path)
	return err != nil || info.Size() == 0
}

// follow watches what the snapshot names, and nothing else. A folder may appear after it was looked for and before its
// parent is watched, so the paths are resolved again until they lead to no new folder.
func (w *watcher) follow() error {
	for {
		old := w.folders
		err := w.resolve()
		if err != nil {
			return err
		}
		// Adding a path twice corrupts fsnotify's tables if it has come to mean another watched folder.
		for dir := range old {
			_, kept := w.folders[dir]
			if !kept || w.replaced {
				_ = w.Remove(dir) // it may be gone
				delete(old, dir)
			}
		}
		w.replaced = false
		if len(old) == len(w.folders) {
			return nil
		}
		// Parents come first, so that a folder cannot be replaced unseen.
		for _, dir := range slices.Sorted(maps.Keys(w.folders)) {
			_, watched := old[dir]
			if watched {
				continue
			}
			err := w.Add(dir)
			if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) &&
				!errors.Is(err, syscall.ENOTDIR) {
				return fmt.Errorf("cannot watch %s: %w (see fs.inotify.max_user_watches)", dir, err)
			}
		}
	}
}

// resolve finds the files, folders and routes that the snapshot's paths lead to now.
func (w *watcher) resolve() error {
	w.files, w.folders, w.routes = map[string]bool{}, map[string]bool{}, map[string]bool{}
	workDir, err := os.Getwd()
	if err == nil {
		workDir, err = filepath.EvalSymlinks(workDir)
	}
	if err != nil {
		return err
	}
	resolved := map[string]string{}
	for path := range w.snapshot.Paths() {
		dir, name := filepath.Split(path)
		real, known := resolved[dir]
		if !known {
			real = w.walk(workDir, dir, 0)
			resolved[dir] = real
		}
		if real != "" && name == "" {
			w.folders[real] = true
		} else if real != "" {
			w.files[filepath.Join(real, name)] = true
			w.files[w.walk(real, name, 0)] = true
		}
	}
	return nil
}

// walk resolves a path from a folder as the kernel does, watching each step, and returns "" if it leads nowhere.
func (w *watcher) walk(at, path string, links int) string {
	const maxLinks = 40
	if filepath.IsAbs(path) {
		at = "/"
	}
	for name := range strings.SplitSeq(path, "/") {
		parent := at
		at = filepath.Join(at, name)
		if name == "" || name == "." || name == ".." {
			continue
		}
		_, watched := w.folders[parent]
		if !watched {
			w.folders[parent] = false
		}
		w.routes[at] = true
		target, err := os.Readlink(at)
		if err == nil && links < maxLinks {
			at = w.walk(parent, target, links+1)
		} else if !errors.Is(err, syscall.EINVAL) {
			at = ""
		}
		if at == "" {
			break
		}
	}
	return at
}
