package preprocessor

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync/atomic"

	"gob/compiler/headers"
	"gob/compiler/source"
	"gob/compiler/target"
)

// searchPath is the list of include folders that some units have in common.
type searchPath struct {
	folders                []folder
	angleStart             int // where the search for <name> begins
	queries, besideQueries table[request, *query]
}

type folder struct {
	prefix   string // ends in a slash
	system   bool
	standard bool // gob's or the platform's, and never listed
}

type ownHeader struct {
	arch target.Arch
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

// query is a request with the places to look worked out. Each unit still looks for itself.
type query struct {
	id         int32
	name       string
	candidates []candidate
	then       *query // where to look after those, or nil
	// A catalogued query has no candidates of its own: each unit finds them, from the folder start on.
	catalogued bool
	start      int
}

// unlisted is the id of a query that holds only until the unit makes the next.
const unlisted = 0

// candidate is one place where a requested file might be.
type candidate struct {
	path   string
	index  int
	system bool
	own    []byte                 // the contents, if it is one of gob's headers
	last   atomic.Pointer[header] // what a unit last found here
}

// notSearched is the index of a file that was not found through the search path.
const notSearched = -1

// foundFile is the answer to a query, within one unit.
type foundFile struct {
	header   *header // nil if there is none
	index    int
	internal bool // not on any disk
	pseudo   bool // the predefined macros, or those of the command line
}

func (s *Session) searchPathFor(o *Options) *searchPath {
	var key strings.Builder
	key.Grow(128)
	key.WriteString(o.Target.Triple)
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
	// A folder counts once in each list, and a system folder in that list alone.
	type entry struct {
		list *[]folder
		dir  string
	}
	seen := map[entry]bool{}
	add := func(list *[]folder, dirs []string, isSystem bool) {
		for _, dir := range dirs {
			f := folder{prefix: strings.TrimRight(dir, "/") + "/", system: isSystem, standard: dir == headers.Folder}
			name := f.prefix
			if !strings.Contains(name, "..") {
				name = path.Clean(name)
			}
			if dir != "" && !seen[entry{list, name}] && !seen[entry{&system, name}] {
				seen[entry{list, name}] = true
				*list = append(*list, f)
			}
		}
	}
	add(&system, o.SystemDirs, true)
	if !o.NoStandardIncludes {
		first := len(system)
		add(&system, []string{headers.Folder}, true)
		add(&system, o.StandardDirs, true)
		for i := range system[first:] {
			system[first+i].standard = true
		}
	}
	add(&system, o.AfterDirs, true)
	add(&user, o.IncludeDirs, false)
	add(&quote, o.QuoteDirs, false)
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

// queryFor searches for name as the current file would; next is for #include_next.
func (u *Unit) queryFor(name string, angled, next bool) *query {
	f := u.top
	switch {
	case next && f.foundIn != notSearched:
		return u.finder.query(request{name: name, start: f.foundIn + 1})
	case next && len(u.frames) > 1:
		return u.finder.query(request{name: name})
	case angled:
		return u.finder.query(request{name: name, start: u.finder.search.angleStart})
	}
	prefix, _ := path.Split(f.file.Path)
	if len(u.frames) == 1 && !path.IsAbs(name) && prefix != headers.Folder+"/" {
		// No other unit reads this directive, and a table of every folder's every name would outgrow the caches.
		beside := append(u.ownQuery.candidates[:0], candidate{path: prefix + name, index: notSearched})
		u.ownQuery = query{id: unlisted, name: name, candidates: beside, then: u.finder.query(request{name: name})}
		return &u.ownQuery
	}
	return u.finder.query(request{name: name, beside: true, besidePrefix: prefix, besideSystem: f.file.System})
}

// finder works out where one unit's headers may be. It knows nothing of macros or directives.
type finder struct {
	session    *Session
	search     *searchPath
	files      FileReader
	arch       target.Arch
	catalogues map[string]*catalogue // by subfolder
}

func (fd *finder) query(r request) *query {
	queries := &fd.search.queries
	if r.beside {
		queries = &fd.search.besideQueries
	}
	return queries.get(r, func() *query {
		q := &query{id: fd.session.queryCount.Add(1), name: r.name}
		switch {
		case path.IsAbs(r.name):
			q.candidates = []candidate{{path: r.name, index: notSearched}}
			return q
		case r.beside && r.besidePrefix != headers.Folder+"/":
			// Every folder that includes a name shares the rest of the search for it.
			q.candidates = []candidate{{path: r.besidePrefix + r.name, index: notSearched, system: r.besideSystem}}
			q.then = fd.query(request{name: r.name, start: r.start})
			return q
		case !r.beside && len(fd.search.folders) >= longSearch:
			q.catalogued, q.start = true, r.start
			return q
		}
		q.candidates = make([]candidate, 0, 1+len(fd.search.folders)-r.start)
		if r.beside {
			beside := folder{prefix: r.besidePrefix, system: r.besideSystem}
			q.candidates = fd.addCandidate(q.candidates, r.name, beside, notSearched)
		}
		for i, f := range fd.search.folders[r.start:] {
			q.candidates = fd.addCandidate(q.candidates, r.name, f, r.start+i)
		}
		return q
	})
}

func (fd *finder) addCandidate(list []candidate, name string, f folder, index int) []candidate {
	var own []byte
	subfolder, isOwn := strings.CutPrefix(f.prefix, headers.Folder+"/")
	if isOwn {
		key := ownHeader{fd.arch, subfolder + name}
		own = fd.session.ownHeaders.get(key, func() []byte { return headers.Read(key.arch, key.name) })
		if own == nil {
			return list
		}
	}
	return append(list, candidate{path: f.prefix + name, index: index, system: f.system, own: own})
}

// read returns the first candidate that exists, or the one that could not be read.
// Every miss goes through files too, so that it is recorded.
func (fd *finder) read(q *query, files FileReader) (*candidate, []byte, error) {
	for ; q != nil; q = q.then {
		candidates := fd.candidatesOf(q)
		for i := range candidates {
			c := &candidates[i]
			if c.own != nil {
				return c, c.own, nil
			}
			data, err := files.ReadFile(c.path)
			if !errors.Is(err, fs.ErrNotExist) {
				return c, data, err
			}
		}
	}
	return nil, nil, nil
}

// read is finder.read, except that a failure ends the unit.
func (u *Unit) read(q *query, files FileReader, pos source.Pos) (*candidate, []byte) {
	c, data, err := u.finder.read(q, files)
	if err != nil {
		u.fatalf(pos, "%s: %s", c.path, describe(err))
	}
	return c, data
}

// find returns the source file that q asks for, or nil.
func (u *Unit) find(q *query, pos source.Pos) *foundFile {
	found, known := u.found.at(q.id)
	if !known || q.id == unlisted {
		*found = foundFile{}
		c, data := u.read(q, u.files, pos)
		if c != nil {
			h := c.last.Load()
			if h == nil || h.mode != u.mode || h.key != keyOf(c.path, data, c.system) {
				h = u.session.header(u.mode, c.path, data, c.system)
				c.last.Store(h)
			}
			*found = foundFile{header: h, index: c.index, internal: c.own != nil}
		}
	}
	if found.header == nil {
		return nil
	}
	return found
}
