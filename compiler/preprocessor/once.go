package preprocessor

import (
	"bytes"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"gob/compiler/lexer"
	"gob/compiler/token"
)

// #pragma once must know a file that is reached by a second path. That is decided
// from contents alone, as they are all that a build records: two paths are one file
// if they hold the same bytes, and their includes lead to files with the same tokens.

type digest = [16]byte

// twins are the once-only files of a unit that have the same fingerprint.
type twins struct {
	members []twin
	paths   map[string]bool // theirs, cleaned; nil until another path with that fingerprint comes
	byReach map[digest]twin // members[:indexed]
	indexed int
	names   int // len(Unit.computedNames) when they were indexed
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

func (u *Unit) markOnce(f *frame) {
	if f.seen.once {
		return
	}
	f.seen.once = true
	key := f.header.fingerprint()
	if key == (digest{}) {
		return
	}
	if u.once == nil {
		u.once = map[digest]twins{}
	}
	known := u.once[key]
	known.members = append(known.members, twin{f.header, f.foundIn})
	u.once[key] = known
}

// noteComputedName records a quoted file name that no plain #include spells out.
func (u *Unit) noteComputedName(name string, angled bool) {
	if angled || u.computedNames[name] {
		return
	}
	if u.computedNames == nil {
		u.computedNames = map[string]bool{}
	}
	u.computedNames[name] = true
}

// isAliasOfOnceOnly reports whether a file is another path to one that has had #pragma once.
func (u *Unit) isAliasOfOnceOnly(found *foundFile) bool {
	if len(u.once) == 0 {
		return false
	}
	h := found.header
	known, ok := u.once[h.fingerprint()]
	if !ok {
		return false
	}
	u.index(&known)
	u.once[h.fingerprint()] = known
	if known.paths[path.Clean(h.file.Path)] {
		return true
	}
	first, ok := known.byReach[u.reachOf(h)]
	// #include_next goes on from the folder in which its own file was found.
	elsewhere := first.foundIn != found.index && first.foundIn != notSearched && found.index != notSearched
	return ok && (!elsewhere || !bytes.Contains(h.file.Text, []byte("include_next")))
}

func (u *Unit) index(t *twins) {
	if t.paths == nil || t.names != len(u.computedNames) {
		t.paths, t.byReach, t.indexed, t.names = map[string]bool{}, map[digest]twin{}, 0, len(u.computedNames)
	}
	for _, member := range t.members[t.indexed:] {
		t.paths[path.Clean(member.header.file.Path)] = true
		t.byReach[u.reachOf(member.header)] = member
	}
	t.indexed = len(t.members)
}

// reachOf digests every byte of h, and the set of all the inclusions that could follow from it.
func (u *Unit) reachOf(h *header) digest {
	exact, _ := u.Data.ReadFile(h.file.Path) // it has just been read as C
	steps := []string{string(exact)}
	visited := map[string]bool{path.Clean(h.file.Path): true}
	for queue := []*header{h}; len(queue) > 0; queue = queue[1:] {
		from := u.outlineOf(queue[0])
		names := slices.Clone(from.quoted)
		if from.computes {
			names = slices.AppendSeq(names, maps.Keys(u.computedNames))
		}
		for _, name := range names {
			next := u.peek(queue[0], name)
			if next == nil {
				continue
			}
			steps = append(steps, string(from.tokens[:])+string(u.outlineOf(next).tokens[:])+name)
			clean := path.Clean(next.file.Path)
			if !visited[clean] {
				visited[clean] = true
				queue = append(queue, next)
			}
		}
	}
	slices.Sort(steps[1:])
	return xxh3.HashString128(strings.Join(slices.Compact(steps), "\x00")).Bytes()
}

// peek returns what #include "name" in from would find, or nil. That may never run, so no failure is an error.
func (u *Unit) peek(from *header, name string) *header {
	folder, _ := path.Split(from.file.Path)
	r := request{name: name, beside: true, besidePrefix: folder, besideSystem: from.file.System}
	for q := u.query(r); q != nil; q = q.then {
		candidates := u.candidatesOf(q)
		for i := range candidates {
			c := &candidates[i]
			if c.own != nil {
				return nil
			}
			data, err := u.files.ReadFile(c.path)
			if err != nil {
				continue
			}
			h := u.session.header(u.mode, c.path, data, c.system)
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
	computes bool // it may use Unit.computedNames too
}

func (u *Unit) outlineOf(h *header) *outline {
	h.outlined.Do(func() {
		text := h.file.Text
		o := &outline{tokens: lexer.Fingerprint(text), computes: bytes.Contains(text, []byte("__has_"))}
		u.scratch.Reset(u.mode.rules, text, 0)
		var toks []token.Token
		for stop := lexer.AtLine; stop != lexer.AtEnd; {
			toks, stop = u.scratch.Text(toks[:0])
			if stop == lexer.AtDirective {
				toks = u.scratch.Line(toks[:0])
				u.addToOutline(o, toks)
			}
		}
		h.outline = o
	})
	return h.outline
}

func (u *Unit) addToOutline(o *outline, line []token.Token) {
	if len(line) < 3 {
		return
	}
	kind := u.directiveKind(line[1])
	switch {
	case kind == dirIf || kind == dirElif:
		// A macro may stand for __has_include.
		isString := func(t token.Token) bool { return t.Kind == token.String }
		o.computes = o.computes || slices.ContainsFunc(line, isString)
	case kind == dirEmbed:
		o.computes = true
	case kind != dirInclude && kind != dirImport, line[2].Kind == token.HeaderName:
	case line[2].Kind == token.String:
		quoted := u.Names.Spelling(line[2])
		o.quoted = append(o.quoted, quoted[1:len(quoted)-1])
	default:
		o.computes = true
	}
}
