package preprocessor

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gob/compiler/headers"
	"gob/compiler/source"
	"gob/linker/object"
)

// searchPath is the list of include folders that some units have in common.
type searchPath struct {
	folders    []folder
	angleStart int // where the search for <name> begins
	candidates table[request, []candidate]
}

type folder struct {
	prefix string // ends in a slash
	system bool
	own    bool // gob's embedded headers
}

type ownHeader struct {
	arch object.Arch
	name string
}

// request asks for a file.
type request struct {
	name         string
	beside       bool   // look in besidePrefix first
	besideSystem bool   // the including file is a system header
	besidePrefix string // "" or the folder of the including file
	start        int    // the first folder of the search path to try
}

// candidate is one place where a requested file might be.
type candidate struct {
	path  string
	index int
	folder
}

// notSearched is the index of a file that was not found through the search path.
const notSearched = -1

// foundFile is the answer to a request, within one unit.
type foundFile struct {
	header   *header
	seen     *seenFile
	path     string
	index    int
	internal bool // not on any disk
	pseudo   bool // the predefined macros, or those of the command line
}

func (s *Session) searchPathFor(o *Options) *searchPath {
	var key strings.Builder
	key.WriteString(o.Arch.String())
	if o.NoStandardIncludes {
		key.WriteByte('-')
	}
	for _, list := range [...][]string{o.QuoteDirs, o.IncludeDirs, o.SystemDirs, o.StandardDirs, o.AfterDirs} {
		for _, dir := range list {
			key.WriteByte(0)
			key.WriteString(dir)
		}
		key.WriteString("\x00\x00")
	}
	return s.searches.get(key.String(), func() *searchPath { return newSearchPath(o) })
}

// newSearchPath drops repeated folders as gcc does: a system folder keeps its place even if -I names it too.
func newSearchPath(o *Options) *searchPath {
	var system, user, quote []folder
	add := func(list *[]folder, dirs []string, isSystem bool, taken ...[]folder) {
		for _, dir := range dirs {
			f := folder{prefix: strings.TrimRight(dir, "/") + "/", system: isSystem}
			same := func(other folder) bool {
				return other.prefix == f.prefix || !strings.Contains(f.prefix+other.prefix, "..") && path.Clean(other.prefix) == path.Clean(f.prefix)
			}
			if dir != "" && !slices.ContainsFunc(slices.Concat(append(taken, *list)...), same) {
				*list = append(*list, f)
			}
		}
	}
	add(&system, o.SystemDirs, true)
	if !o.NoStandardIncludes {
		system = append(system, folder{prefix: headers.Folder + "/", system: true})
		add(&system, o.StandardDirs, true)
	}
	add(&system, o.AfterDirs, true)
	add(&user, o.IncludeDirs, false, system)
	add(&quote, o.QuoteDirs, false, system)
	for i, f := range system {
		system[i].own = f.prefix == headers.Folder+"/"
	}
	return &searchPath{folders: slices.Concat(quote, user, system), angleStart: len(quote)}
}

// SearchPath lists the folders that #include "name" alone searches, and then those that <name> searches too.
func SearchPath(o *Options) (quote, angle []string) {
	s := newSearchPath(o)
	var dirs []string
	for _, f := range s.folders {
		dirs = append(dirs, path.Clean(f.prefix))
	}
	return dirs[:s.angleStart], dirs[s.angleStart:]
}

func (u *Unit) requestFor(name string, angled, next bool) request {
	f := u.top
	switch {
	case next && f.foundIn != notSearched:
		return request{name: name, start: f.foundIn + 1}
	case next && len(u.frames) > 1:
		return request{name: name}
	case angled:
		return request{name: name, start: u.search.angleStart}
	}
	prefix, _ := path.Split(f.file.Path)
	return request{name: name, beside: true, besidePrefix: prefix, besideSystem: f.file.System}
}

func (s *searchPath) candidatesFor(r request) []candidate {
	return s.candidates.get(r, func() []candidate {
		if path.IsAbs(r.name) {
			return []candidate{{path: r.name, index: notSearched}}
		}
		list := make([]candidate, 0, 1+len(s.folders)-r.start)
		if r.beside {
			beside := folder{prefix: r.besidePrefix, system: r.besideSystem, own: r.besidePrefix == headers.Folder+"/"}
			list = append(list, candidate{beside.prefix + r.name, notSearched, beside})
		}
		for i, f := range s.folders[r.start:] {
			list = append(list, candidate{f.prefix + r.name, r.start + i, f})
		}
		return list
	})
}

// read returns the first candidate that exists. Every miss goes through files too, so that it is recorded.
func (u *Unit) read(r request, files FileReader, pos source.Pos) (*candidate, []byte) {
	list := u.search.candidatesFor(r)
	for i := range list {
		c := &list[i]
		if c.own {
			key := ownHeader{u.options.Arch, r.name}
			if data := u.session.ownHeaders.get(key, func() []byte { return headers.Read(key.arch, key.name) }); data != nil {
				return c, data
			}
			continue
		}
		data, err := files.ReadFile(c.path)
		if err == nil {
			return c, data
		}
		if !errors.Is(err, fs.ErrNotExist) {
			u.fatalf(pos, "%s: %s", c.path, describe(err))
		}
	}
	return nil, nil
}

// find returns the source file that r asks for, or nil.
func (u *Unit) find(r request, pos source.Pos) *foundFile {
	found, known := u.found[r]
	if known {
		return found
	}
	if c, data := u.read(r, u.files, pos); c != nil {
		h := u.session.header(u.mode, c.path, data, c.system)
		found = &u.foundSlab.copyOf(foundFile{header: h, path: c.path, index: c.index, internal: c.own})[0]
	}
	u.found[r] = found
	return found
}
