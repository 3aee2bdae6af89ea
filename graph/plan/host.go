package plan

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"syscall"

	"github.com/bmatcuk/doublestar/v4"

	"gob/config"
	"gob/config/download"
	"gob/graph"
	"gob/internal/secret"
)

// world is a build's recorder, or the disk itself for commands that build nothing.
type world interface {
	fs.ReadDirFS
	fs.ReadFileFS
	fs.StatFS
	Getenv(name string) string
}

// host implements config.Host.
type host struct {
	world
	ctx   context.Context
	store *download.Store
	// asked counts the files looked for in each folder.
	asked map[string]int

	fetched map[string]bool
	out     string
	// prefixMaps keep the cache's path out of outputs, and sourceLinks make the paths put in its place real for
	// debuggers.
	prefixMaps  []string
	sourceLinks []*graph.Action
}

func newHost(ctx context.Context, w world, store *download.Store) *host {
	return &host{world: w, ctx: ctx, store: store, asked: map[string]int{}, fetched: map[string]bool{}}
}

// DiskHost is the config.Host of a project in dir, for commands that build nothing.
func DiskHost(ctx context.Context, dir string, store *download.Store) config.Host {
	return newHost(ctx, folder{disk{}, dir}, store)
}

// Disk is this machine, for commands that build nothing.
func Disk() download.Machine { return disk{} }

type disk struct{}

func (disk) Open(name string) (fs.File, error)          { return os.Open(name) }
func (disk) ReadFile(name string) ([]byte, error)       { return os.ReadFile(name) }
func (disk) ReadDir(name string) ([]fs.DirEntry, error) { return os.ReadDir(name) }
func (disk) Stat(name string) (fs.FileInfo, error)      { return os.Stat(name) }
func (disk) Getenv(name string) string                  { return os.Getenv(name) }

// folder is a world seen from one of its folders. fs.Sub would refuse ".." and absolute paths.
type folder struct {
	world
	dir string
}

func (f folder) Open(name string) (fs.File, error) { return f.world.Open(config.Join(f.dir, name)) }
func (f folder) ReadFile(name string) ([]byte, error) {
	return f.world.ReadFile(config.Join(f.dir, name))
}
func (f folder) Stat(name string) (fs.FileInfo, error) { return f.world.Stat(config.Join(f.dir, name)) }
func (f folder) ReadDir(name string) ([]fs.DirEntry, error) {
	return f.world.ReadDir(config.Join(f.dir, name))
}

func (h *host) exists(name string) bool {
	_, err := h.Stat(name)
	return err == nil
}

// IsFile turns to a folder's listing once several of its files have been asked for: one system
// call then answers for thousands, in this build and in each check that nothing has changed.
func (h *host) IsFile(name string) bool {
	const worthListing = 8
	dir, base := path.Split(name)
	h.asked[dir]++
	if h.asked[dir] > worthListing {
		entries, _ := h.ReadDir(config.Join(".", dir))
		i, found := slices.BinarySearchFunc(entries, base, func(e fs.DirEntry, base string) int {
			return strings.Compare(e.Name(), base)
		})
		if found && entries[i].Type().IsRegular() {
			return true
		}
	}
	info, err := h.Stat(name)
	return err == nil && !info.IsDir()
}

// Glob passes over hidden files as a shell does, and ** does not follow links, which may loop.
func (h *host) Glob(dir, pattern string) (matches []string, err error) {
	options := []doublestar.GlobOption{doublestar.WithNoHidden()}
	if strings.Contains(pattern, "**") {
		options = append(options, doublestar.WithNoFollow())
	}
	walked := &errorNotingFolder{folder: folder{h.world, dir}}
	err = doublestar.GlobWalk(walked, pattern, func(match string, entry fs.DirEntry) error {
		if entry.Type().IsRegular() || !entry.IsDir() && h.IsFile(config.Join(dir, match)) {
			matches = append(matches, match)
		}
		return nil
	}, options...)
	slices.Sort(matches)
	if err == nil && walked.unreadable != nil {
		err = walked.unreadable
	}
	return slices.Compact(matches), err
}

// errorNotingFolder is a folder that notes what it could not read, which doublestar would pass over or stop at.
type errorNotingFolder struct {
	folder
	unreadable config.Unreadable
}

func (w *errorNotingFolder) note(name string, err error) {
	failed, ok := errors.AsType[*fs.PathError](err)
	if ok && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR) && !errors.Is(err, syscall.ELOOP) {
		w.unreadable = append(w.unreadable, &fs.PathError{Op: "read", Path: config.Join(w.dir, name), Err: failed.Err})
	}
}

func (w *errorNotingFolder) Stat(name string) (fs.FileInfo, error) {
	info, err := w.folder.Stat(name)
	w.note(name, err)
	return info, err
}

func (w *errorNotingFolder) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := w.folder.ReadDir(name)
	if name != "." && graph.IsOutputFolder(entries) { // of a build with another --out, unless the pattern names it
		return nil, nil
	}
	w.note(name, err)
	return entries, err
}

func (h *host) Secrets() *secret.Set {
	if h.store == nil {
		return nil
	}
	return h.store.Secrets
}

func (h *host) Fetch(d config.Download) (dir string, err error) {
	if d.Git != "" {
		dir, err = h.store.Git(h.ctx, d)
	} else {
		dir, err = h.store.Archive(h.ctx, d.Name, d.URL, d.SHA256)
	}
	if err != nil {
		return "", err
	}
	h.fetched[d.Name] = true
	link := h.out + "/.sources/" + strings.ReplaceAll(d.Name, "/", ":")
	h.prefixMaps = append(h.prefixMaps, "-ffile-prefix-map="+dir+"="+link)
	h.sourceLinks = append(h.sourceLinks, &graph.Action{Name: "write " + link, Key: []string{dir},
		Chore: true, Run: func(*graph.Task) ([]graph.Output, error) {
			return []graph.Output{symlink(link, dir)}, nil
		}})
	return dir, nil
}

func symlink(path, target string) graph.Output {
	return graph.Output{Path: path, Data: []byte(target), Mode: fs.ModeSymlink}
}
