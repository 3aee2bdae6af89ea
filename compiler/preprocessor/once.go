package preprocessor

import (
	"bytes"
	"maps"
	"path"
	"slices"

	"github.com/zeebo/xxh3"

	"gob/compiler/lexer"
	"gob/compiler/token"
)

// #pragma once must know a file that is reached by a second path. That is decided
// from contents alone, as they are all that a build records: two paths are one file
// if they hold the same bytes, and their includes lead to files with the same tokens.

type digest = [16]byte

// onceFiles knows the files of one unit that have said #pragma once.
type onceFiles struct {
	finder  *finder
	mode    *mode
	data    *FileReader // gives a file's exact bytes
	scratch *lexer.Lexer

	twins         map[digest]twins // by fingerprint
	computedNames map[string]bool  // see noteComputedName
	includers     map[includerKey]*includer
}

// twins are the once-only files of a unit that have the same fingerprint.
type twins struct {
	members []twin
	paths   map[string]bool // of members[:listed], cleaned; nil until another path with that fingerprint comes
	listed  int
	byReach map[digest][]twin // members[:indexed]
	indexed int
	names   int // len(onceFiles.computedNames) when they were indexed
}

type twin struct {
	header  *header
	foundIn int
}

// fingerprint is computed on first use. It is zero for a file that does not say "once".
func (h *header) fingerprint() digest {
	h.summarize.Do(func() {
		if bytes.Contains(h.file.Text, []byte("once")) {
			h.summary = lexer.Fingerprint(h.file.Text)
		}
	})
	return h.summary
}

func (once *onceFiles) mark(f *frame) {
	if f.seen.once {
		return
	}
	f.seen.once = true
	key := f.header.fingerprint()
	if key == (digest{}) {
		return
	}
	if once.twins == nil {
		once.twins = map[digest]twins{}
	}
	known := once.twins[key]
	known.members = append(known.members, twin{f.header, f.foundIn})
	once.twins[key] = known
}

// noteComputedName records a quoted file name that no plain #include spells out.
func (once *onceFiles) noteComputedName(name string, angled bool) {
	if angled || once.computedNames[name] {
		return
	}
	if once.computedNames == nil {
		once.computedNames = map[string]bool{}
	}
	once.computedNames[name] = true
}

// isAlias reports whether a file is another path to one that has had #pragma once.
func (once *onceFiles) isAlias(found *foundFile) bool {
	if len(once.twins) == 0 {
		return false
	}
	h := found.header
	known, ok := once.twins[h.fingerprint()]
	if !ok {
		return false
	}
	// The path is tried first, since comparing bytes makes the unit depend on the file's comments.
	isKnownPath := known.hasPath(path.Clean(h.file.Path))
	if !isKnownPath {
		once.index(&known)
	}
	once.twins[h.fingerprint()] = known
	if isKnownPath {
		return true
	}
	return slices.ContainsFunc(known.byReach[once.reachOf(h)], func(first twin) bool {
		// #include_next goes on from the folder in which its own file was found.
		elsewhere := first.foundIn != found.index && first.foundIn != notSearched && found.index != notSearched
		return (!elsewhere || !bytes.Contains(h.file.Text, []byte("include_next"))) && once.leadAlike(first.header, h)
	})
}

func (t *twins) hasPath(cleaned string) bool {
	if t.paths == nil {
		t.paths = map[string]bool{}
	}
	for _, member := range t.members[t.listed:] {
		t.paths[path.Clean(member.header.file.Path)] = true
	}
	t.listed = len(t.members)
	return t.paths[cleaned]
}

func (once *onceFiles) index(t *twins) {
	if t.byReach == nil || t.names != len(once.computedNames) {
		t.byReach = map[digest][]twin{}
		t.indexed = 0
		t.names = len(once.computedNames)
	}
	for _, member := range t.members[t.indexed:] {
		reach := once.reachOf(member.header)
		t.byReach[reach] = append(t.byReach[reach], member)
	}
	t.indexed = len(t.members)
}

// reachDepth is how many inclusions deep files are told apart by a digest. Beyond that they are compared in pairs.
const reachDepth = 4

// An includer is a file and the inclusions that could follow from it. A file has one however its path is spelled,
// so that thousands of twins which all lead to one large header cost no more than that header.
type includer struct {
	header  *header
	next    []*includer // by the names that it could include, with nil where there is no such file
	listed  bool
	digests [reachDepth + 1]digest // by depth; zero until needed
}

type includerKey struct {
	path   string
	tokens digest
	names  int // len(onceFiles.computedNames)
}

func (once *onceFiles) includerOf(h *header) *includer {
	if h == nil {
		return nil
	}
	key := includerKey{path.Clean(h.file.Path), once.outlineOf(h).tokens, len(once.computedNames)}
	if once.includers == nil {
		once.includers = map[includerKey]*includer{}
	}
	if once.includers[key] == nil {
		once.includers[key] = &includer{header: h}
	}
	return once.includers[key]
}

func (once *onceFiles) nextOf(r *includer) []*includer {
	if r.listed {
		return r.next
	}
	r.listed = true
	from := once.outlineOf(r.header)
	names := from.quoted
	if from.computes {
		names = slices.Concat(names, slices.Sorted(maps.Keys(once.computedNames)))
	}
	for _, name := range names {
		r.next = append(r.next, once.includerOf(once.peek(r.header, name)))
	}
	return r.next
}

// reachOf digests every byte of h, and the tokens of the nearest files that it could include.
func (once *onceFiles) reachOf(h *header) digest {
	exact, _ := (*once.data).ReadFile(h.file.Path) // it has just been read as C
	near := once.digestOf(once.includerOf(h), reachDepth)
	return xxh3.Hash128(slices.Concat(near[:], exact)).Bytes()
}

func (once *onceFiles) digestOf(r *includer, depth int) digest {
	switch {
	case r == nil:
		return digest{}
	case depth == 0:
		return once.outlineOf(r.header).tokens
	case r.digests[depth] == digest{}:
		text := slices.Clone(once.outlineOf(r.header).tokens[:])
		for _, next := range once.nextOf(r) {
			inner := once.digestOf(next, depth-1)
			text = append(text, inner[:]...)
		}
		r.digests[depth] = xxh3.Hash128(text).Bytes()
	}
	return r.digests[depth]
}

// leadAlike reports whether each chain of inclusions from two files leads to files with the same tokens.
func (once *onceFiles) leadAlike(a, b *header) bool {
	queue := [][2]*includer{{once.includerOf(a), once.includerOf(b)}}
	seen := map[[2]*includer]bool{}
	for ; len(queue) > 0; queue = queue[1:] {
		pair := queue[0]
		if pair[0] == pair[1] || seen[pair] {
			continue
		}
		seen[pair] = true
		if once.digestOf(pair[0], 0) != once.digestOf(pair[1], 0) {
			return false
		}
		left, right := once.nextOf(pair[0]), once.nextOf(pair[1])
		if len(left) != len(right) {
			return false
		}
		for i := range left {
			queue = append(queue, [2]*includer{left[i], right[i]})
		}
	}
	return true
}

// peek returns what #include "name" in from would find, or nil. That may never run, so no failure is an error.
func (once *onceFiles) peek(from *header, name string) *header {
	folder, _ := path.Split(from.file.Path)
	r := request{name: name, beside: true, besidePrefix: folder, besideSystem: from.file.System}
	for q := once.finder.query(r); q != nil; q = q.then {
		candidates := once.finder.candidatesOf(q)
		for i := range candidates {
			c := &candidates[i]
			if c.own != nil {
				return nil
			}
			data, err := once.finder.files.ReadFile(c.path)
			if err != nil {
				continue
			}
			h := once.finder.session.header(once.mode, c.path, data, c.system)
			if h.err != nil {
				return nil
			}
			return h
		}
	}
	return nil
}

// outline is what a file could include, whatever conditionals surround its directives.
type outline struct {
	tokens   digest
	quoted   []string
	computes bool // it may use onceFiles.computedNames too
}

func (once *onceFiles) outlineOf(h *header) *outline {
	h.outlined.Do(func() {
		text := h.file.Text
		o := &outline{tokens: lexer.Fingerprint(text), computes: bytes.Contains(text, []byte("__has_"))}
		once.scratch.Reset(once.mode.rules, text, 0)
		var toks []token.Token
		for stop := lexer.AtLine; stop != lexer.AtEnd; {
			toks, stop = once.scratch.Text(toks[:0])
			if stop == lexer.AtDirective {
				toks = once.scratch.Line(toks[:0])
				once.addToOutline(o, toks)
			}
		}
		h.outline = o
	})
	return h.outline
}

func (once *onceFiles) addToOutline(o *outline, line []token.Token) {
	if len(line) < 3 {
		return
	}
	kind := once.finder.session.directiveKind(line[1])
	switch {
	case kind == dirIf || kind == dirElif:
		// A macro may stand for __has_include.
		isString := func(t token.Token) bool { return t.Kind == token.String }
		o.computes = o.computes || slices.ContainsFunc(line, isString)
	case kind == dirEmbed:
		o.computes = true
	case kind != dirInclude && kind != dirImport, line[2].Kind == token.HeaderName:
	case line[2].Kind == token.String:
		quoted := once.finder.session.Names.Spelling(line[2])
		o.quoted = append(o.quoted, quoted[1:len(quoted)-1])
	default:
		o.computes = true
	}
}
