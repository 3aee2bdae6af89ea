package inputs

import (
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"unicode/utf8"

	"gob/internal/system"
)

// missesBeforeListing is when reading a whole folder becomes cheaper than asking for each name.
const missesBeforeListing = 8

// folder stands guard over the names that it lacks: none can appear while its stamp stays the same. A search path
// makes far more misses than hits, and this way they cost neither a call each nor a stat each in the next build.
type folder struct {
	path    string
	stamped sync.Once
	stamp   stamp
	misses  atomic.Int32
	lacking []byte                              // while a snapshot is made
	names   atomic.Pointer[map[string]struct{}] // in lower case, since some file systems ignore case
}

func splitPath(path string) (dir, name string) {
	slash := strings.LastIndexByte(path, '/')
	if slash < 0 {
		return "./", path
	}
	return path[:slash+1], path[slash+1:]
}

func (l *Layer) folder(path string) *folder {
	s := l.shard(hashOf(Listing, path))
	s.mu.Lock()
	defer s.mu.Unlock()
	f := s.folders[path]
	if f == nil {
		if s.folders == nil {
			s.folders = map[string]*folder{}
		}
		f = &folder{path: path}
		s.folders[path] = f
	}
	return f
}

func (l *Layer) observeContent(f *Fact) {
	dir, name := splitPath(f.Name)
	parent := l.folder(dir)
	if parent.isListedWithout(name) || parent.mostlyLacks(f.Name) {
		f.folder = parent
	} else if !l.Memory.confirm(f) {
		l.readFile(f, nil)
		if f.detail.stamp == absent && name != "" && parent.confirmMiss(f.Name, l.Memory) {
			f.folder, f.detail = parent, nil
		}
	}
}

func (f *folder) isListedWithout(name string) bool {
	names := f.names.Load()
	if names == nil || name == "" || name[0] == '.' || strings.ContainsFunc(name, func(r rune) bool {
		return r >= utf8.RuneSelf || r == 0
	}) {
		return false
	}
	_, present := (*names)[strings.ToLower(name)]
	return !present
}

// mostlyLacks reports a miss with one call, in a folder that has had many and is not listed.
func (f *folder) mostlyLacks(path string) bool {
	return f.misses.Load() >= missesBeforeListing && f.names.Load() == nil && !strings.HasSuffix(path, "/") &&
		lacks(path)
}

// confirmMiss reports whether the folder has no such entry at all. A dangling link could come alive unnoticed.
func (f *folder) confirmMiss(path string, memory *Memory) bool {
	f.stamped.Do(func() {
		f.stamp = stampPath(f.path)
		if f.stamp == absent {
			f.names.Store(&map[string]struct{}{})
		} else {
			f.names.Store(memory.listing(f))
		}
	})
	// Each of a series of compiles would list again the folder that they write to.
	isBusy := memory != nil && f.stamp == untrusted
	if f.misses.Add(1) == missesBeforeListing && !isBusy && f.names.Load() == nil {
		f.list()
		memory.keepListing(f)
	}
	return lacks(path)
}

func lacks(path string) bool {
	_, err := system.Lstat(path)
	return isMissing(err)
}

func (f *folder) list() {
	dir, err := os.Open(f.path)
	if err != nil {
		return
	}
	defer dir.Close()
	list, err := dir.Readdirnames(0)
	if err == nil {
		names := make(map[string]struct{}, len(list))
		for _, name := range list {
			names[strings.ToLower(name)] = struct{}{}
		}
		f.names.Store(&names)
	}
}
