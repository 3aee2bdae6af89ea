package linker

import (
	"bytes"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"gob/linker/elf"
)

// The loader brings in more libraries than the output names: those that they need
// in turn. The program cannot bind to such a library, but must export what it uses.
// Most links open nothing more for this, since glibc's libc.so names the only
// library that libc.so.6 needs.

// adoptDependencies makes inputs, as needed, of all that the libraries after --copy-dt-needed-entries need.
func (l *link) adoptDependencies() {
	pending := slices.DeleteFunc(slices.Clone(l.inputs.libraries), func(lib *library) bool { return !lib.copyNeeded })
	for i := 0; i < len(pending); i++ {
		for _, name := range pending[i].Needed {
			lib := l.dependency(name, pending[i])
			if lib != nil && !lib.copyNeeded {
				lib.indirect, lib.copyNeeded = false, true
				pending = append(pending, lib)
			}
		}
	}
}

// followsDependencies is false of a shared library that may leave anything undefined.
func (l *link) followsDependencies() bool {
	return l.Kind != Shared || l.SharedUnresolved == Warn || l.SharedUnresolved == Refuse
}

// followDependencies counts the uses of the libraries that needed ones bring in,
// and reports whether that calls for another search.
func (l *link) followDependencies() bool {
	if !l.followsDependencies() {
		return false
	}
	for _, lib := range l.openDependencies(isNeeded) {
		if lib.needed {
			continue
		}
		l.search.implied[lib.Soname] = true
		for s := range l.usesOf(lib) {
			if !l.anyLibraryDefines(s.name, isLoaded) {
				l.enqueue(s)
			}
		}
	}
	return len(l.search.wanted) > 0
}

// openDependencies marks the roots, and all that they need, as loaded. It returns
// those that were not so before.
func (l *link) openDependencies(isRoot func(*library) bool) (arrived []*library) {
	arrive := func(lib *library) {
		if !lib.loaded {
			lib.loaded, arrived = true, append(arrived, lib)
		}
	}
	for _, lib := range l.inputs.libraries {
		if isRoot(lib) {
			arrive(lib)
		}
	}
	for i := 0; i < len(arrived); i++ {
		for _, name := range arrived[i].Needed {
			if lib := l.dependency(name, arrived[i]); lib != nil {
				arrive(lib)
			} else if name != l.Soname {
				if l.inputs.absent == nil {
					l.inputs.absent = map[string]*library{}
				}
				l.inputs.absent[name] = arrived[i]
			}
		}
	}
	return arrived
}

// dependency is the library that another means by a name, or nil.
func (l *link) dependency(name string, of *library) *library {
	if lib := l.libraryCalled(name); lib != nil || name == l.Soname {
		return lib
	}
	for path := range l.dependencyPaths(name, of) {
		// As for the loader, a file that will not do does not end the search.
		file := loaded{Input: Input{Path: path, Library: ":" + name, AsNeeded: true}}
		if l.read(&file.Input) == nil && l.loadELF(&file) == nil && file.library != nil {
			file.library.indirect = true
			return l.enterLibrary(file.library)
		}
	}
	return nil
}

func (l *link) libraryCalled(name string) *library {
	for _, lib := range l.inputs.libraries {
		if lib.Soname == name || lib.path == name || filepath.Base(lib.path) == name {
			return lib
		}
	}
	return nil
}

// dependencyPaths yields the places where a dependency may be. The order is GNU ld's, but
// that the -L folders and the library's own come before the system's.
func (l *link) dependencyPaths(name string, of *library) iter.Seq[string] {
	root := strings.TrimSuffix(l.Sysroot, "/")
	expand := func(path, root, origin string) string {
		if filepath.IsAbs(path) {
			path = root + path
		}
		origin = filepath.Dir(origin)
		return strings.NewReplacer("$ORIGIN", origin, "${ORIGIN}", origin, "$LIB", "lib64", "${LIB}", "lib64").Replace(l.inSysroot(path))
	}
	return func(yield func(string) bool) {
		if strings.Contains(name, "/") {
			_ = yield(expand(name, root, of.path)) && yield(name)
			return
		}
		search := func(root, origin string, lists ...string) bool {
			for _, list := range lists {
				for _, dir := range filepath.SplitList(list) {
					if dir != "" && !yield(expand(dir, root, origin)+"/"+name) {
						return false
					}
				}
			}
			return true
		}
		if !search("", of.path, l.LinkPaths...) || !search(root, l.Output, l.RunPaths...) || !search("", l.Output, l.LoaderPath) ||
			!search(root, of.path, of.RunPath) || !search("", l.Output, l.LibraryDirs...) || !search("", of.path, "$ORIGIN") {
			return
		}
		if cache, err := l.host.Files.ReadFile(root + "/etc/ld.so.cache"); err == nil {
			for _, path := range cachedPaths(cache, name) {
				if !yield(root + path) {
					return
				}
			}
		}
		search("", "", l.systemDirs()...)
	}
}

// cachedPaths looks a name up in what ldconfig makes of ld.so.conf. That file itself
// includes others by pattern, which a FileReader cannot list.
func cachedPaths(cache []byte, name string) (paths []string) {
	const magic, headerSize = "glibc-ld.so.cache1.1", 48
	type entry struct {
		_, name, path uint32
		_             [3]uint32
	}
	// A table in an older format may come first.
	start := bytes.Index(cache, []byte(magic))
	if start < 0 || len(cache)-start < headerSize {
		return nil
	}
	cache = cache[start:]
	count, entries := elf.View[uint32](cache[len(magic):])[0], elf.View[entry](cache[headerSize:])
	for _, e := range entries[:min(len(entries), int(count))] {
		if elf.String(cache, e.name) == name {
			paths = append(paths, elf.String(cache, e.path))
		}
	}
	return paths
}

func isLoaded(lib *library) bool { return lib.loaded }

// anyLibraryDefines counts every version, as the loader does for a use that names none.
func (l *link) anyLibraryDefines(name string, eligible func(*library) bool) bool {
	hash := elf.HashGNU(name)
	return slices.ContainsFunc(l.inputs.libraries, func(lib *library) bool {
		return eligible(lib) && lib.Lookup(name, hash, elf.AnyVersion) != 0
	})
}

// checkLibraries reports what the libraries would fail to find at run time. It can
// tell only when they are all in view.
func (l *link) checkLibraries() {
	if l.SharedUnresolved == Allow || !l.followsDependencies() {
		return
	}
	inView := true
	for _, name := range slices.Sorted(maps.Keys(l.inputs.absent)) {
		if l.libraryCalled(name) == nil {
			inView = false
			l.log.warnf("cannot find %s, which %s needs; name its folder with -rpath or -rpath-link", name, l.inputs.absent[name])
		}
	}
	for _, lib := range l.inputs.libraries {
		if !inView || !lib.loaded {
			continue
		}
		for i := range uint32(len(lib.Unhashed())) {
			if !lib.Requires(i) {
				continue
			}
			name := lib.SymName(i)
			s := l.symbols.lookup(name)
			if s.definedHere() && !s.hidden() || l.anyLibraryDefines(name, anyLibrary) {
				continue
			}
			if s.definedHere() {
				l.log.notef(l.SharedUnresolved, "hidden symbol: %s\n  used by %s, which cannot see it", l.readable(name), lib)
			} else {
				l.log.notef(l.SharedUnresolved, "undefined symbol: %s\n  used by %s%s", l.readable(name), lib, l.advice(s))
			}
		}
	}
}
