package elflink

import (
	"bytes"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"gob/linker/elf"
	"gob/linker/options"
)

// The loader brings in more libraries than the output names: those that they need
// in turn. The program cannot bind to such a library, but must export what it uses.
// Most links open nothing more for this, since glibc's libc.so names the only
// library that libc.so.6 needs.

// adoptDependencies makes inputs, as needed, of all that the libraries after --copy-dt-needed-entries need.
func (set *inputSet) adoptDependencies() {
	pending := slices.DeleteFunc(slices.Clone(set.libraries), func(lib *library) bool { return !lib.copyNeeded })
	for i := 0; i < len(pending); i++ {
		for _, name := range pending[i].Needed {
			lib := set.dependency(name, pending[i])
			if lib != nil && !lib.copyNeeded {
				lib.indirect, lib.copyNeeded = false, true
				pending = append(pending, lib)
			}
		}
	}
}

// followsDependencies is false of a shared library that may leave anything undefined.
func (sn *session) followsDependencies() bool {
	return sn.Kind != options.Shared || sn.SharedUnresolved == options.Warn || sn.SharedUnresolved == options.Refuse
}

// followDependencies counts the uses of the libraries that needed ones bring in,
// and reports whether that calls for another search.
func (res *resolver) followDependencies() bool {
	if !res.followsDependencies() {
		return false
	}
	for _, lib := range res.inputs.openDependencies(isNeeded) {
		if lib.needed {
			continue
		}
		res.implied[lib.Soname] = true
		for s := range res.usesOf(lib) {
			if !res.inputs.anyLibraryDefines(s.name, isLoaded) {
				res.enqueue(s)
			}
		}
	}
	return len(res.wanted) > 0
}

// openDependencies marks the roots, and all that they need, as loaded. It returns
// those that were not so before.
func (set *inputSet) openDependencies(isRoot func(*library) bool) (arrived []*library) {
	arrive := func(lib *library) {
		if !lib.loaded {
			lib.loaded = true
			arrived = append(arrived, lib)
		}
	}
	for _, lib := range set.libraries {
		if isRoot(lib) {
			arrive(lib)
		}
	}
	for i := 0; i < len(arrived); i++ {
		for _, name := range arrived[i].Needed {
			lib := set.dependency(name, arrived[i])
			if lib != nil {
				arrive(lib)
			} else if name != set.Soname {
				if set.absent == nil {
					set.absent = map[string]*library{}
				}
				set.absent[name] = arrived[i]
			}
		}
	}
	return arrived
}

// dependency is the library that another means by a name, or nil.
func (set *inputSet) dependency(name string, of *library) *library {
	lib := set.libraryCalled(name)
	if lib != nil || name == set.Soname {
		return lib
	}
	for path := range set.dependencyPaths(name, of) {
		// As for the loader, a file that will not do does not end the search.
		file := loaded{}
		file.Input = options.Input{Path: path, Library: ":" + name, AsNeeded: true}
		if set.finder.Read(&file.Input) == nil && set.loadELF(&file) == nil && file.library != nil {
			file.library.indirect = true
			return set.enterLibrary(file.library)
		}
	}
	return nil
}

func (set *inputSet) libraryCalled(name string) *library {
	for _, lib := range set.libraries {
		if lib.Soname == name || lib.path == name || filepath.Base(lib.path) == name {
			return lib
		}
	}
	return nil
}

// dependencyPaths yields the places where a dependency may be. The order is GNU ld's, but
// that the -L folders and the library's own come before the system's.
func (set *inputSet) dependencyPaths(name string, of *library) iter.Seq[string] {
	root := strings.TrimSuffix(set.Sysroot, "/")
	expand := func(path, root, origin string) string {
		if filepath.IsAbs(path) {
			path = root + path
		}
		origin = filepath.Dir(origin)
		tokens := strings.NewReplacer("$ORIGIN", origin, "${ORIGIN}", origin, "$LIB", "lib64", "${LIB}", "lib64")
		return tokens.Replace(set.InSysroot(path))
	}
	return func(yield func(string) bool) {
		if strings.Contains(name, "/") {
			_ = yield(expand(name, root, of.path)) && yield(name)
			return
		}
		try := func(root, origin string, lists ...string) bool {
			for _, list := range lists {
				for _, dir := range filepath.SplitList(list) {
					if dir != "" && !yield(expand(dir, root, origin)+"/"+name) {
						return false
					}
				}
			}
			return true
		}
		more := try("", of.path, set.LinkPaths...) &&
			try(root, set.Output, set.RunPaths...) &&
			try("", set.Output, set.LoaderPath) &&
			try(root, of.path, of.RunPath) &&
			try("", set.Output, set.LibraryDirs...) &&
			try("", of.path, "$ORIGIN")
		if !more {
			return
		}
		cache, err := set.host.Files.ReadFile(root + "/etc/ld.so.cache")
		if err == nil {
			for _, path := range cachedPaths(cache, name) {
				if !yield(root + path) {
					return
				}
			}
		}
		try("", "", set.SystemDirs()...)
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
func (set *inputSet) anyLibraryDefines(name string, eligible func(*library) bool) bool {
	hash := elf.HashGNU(name)
	return slices.ContainsFunc(set.libraries, func(lib *library) bool {
		return eligible(lib) && lib.Lookup(name, hash, elf.AnyVersion) != 0
	})
}

// checkLibraries reports what the libraries would fail to find at run time. It can
// tell only when they are all in view.
func (res *resolver) checkLibraries() {
	if res.SharedUnresolved == options.Allow || !res.followsDependencies() {
		return
	}
	inView := true
	for _, name := range slices.Sorted(maps.Keys(res.inputs.absent)) {
		if res.inputs.libraryCalled(name) == nil {
			inView = false
			res.log.Warnf("cannot find %s, which %s needs; name its folder with -rpath or -rpath-link",
				name, res.inputs.absent[name])
		}
	}
	for _, lib := range res.inputs.libraries {
		if !inView || !lib.loaded {
			continue
		}
		for i := range uint32(len(lib.Unhashed())) {
			if !lib.Requires(i) {
				continue
			}
			name := lib.SymName(i)
			s := res.symbols.lookup(name)
			if s.definedHere() && !s.hidden() || res.inputs.anyLibraryDefines(name, anyLibrary) {
				continue
			}
			if s.definedHere() {
				res.log.Notef(res.SharedUnresolved, "hidden symbol: %s\n  used by %s, which cannot see it",
					res.readable(name), lib)
			} else {
				res.log.Notef(res.SharedUnresolved, "undefined symbol: %s\n  used by %s%s",
					res.readable(name), lib, res.explainer.advice(s))
			}
		}
	}
}

// findInLibraries returns index 0 if no eligible library defines the symbol.
func (set *inputSet) findInLibraries(s *symbol, eligible func(*library) bool) (library uint16, index uint32) {
	if s.visibility != elf.Default || len(set.libraries) == 0 {
		return 0, 0
	}
	name, version := splitVersion(s.name)
	hash := elf.HashGNU(name)
	for n, lib := range set.libraries {
		if eligible(lib) {
			index := lib.Lookup(name, hash, version)
			if index != 0 {
				return uint16(n), index
			}
		}
	}
	return 0, 0
}

func anyLibrary(*library) bool { return true }

func isNeeded(lib *library) bool { return lib.needed }
