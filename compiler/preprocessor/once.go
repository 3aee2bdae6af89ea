package preprocessor

import (
	"bytes"
	"errors"
	"io/fs"
	"path"

	"gob/compiler/lexer"
	"gob/compiler/token"
)

// #pragma once must know a file that is reached by a second path. That is decided
// from contents alone, as they are all that a build records: two paths are one file
// if they hold the same tokens, and so do the files beside them that they include.

// fingerprint is computed on first use. It is zero for a file that does not say "once".
func (h *header) fingerprint() [16]byte {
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
	if key := f.header.fingerprint(); key != [16]byte{} {
		if u.once == nil {
			u.once = map[[16]byte][]*header{}
		}
		u.once[key] = append(u.once[key], f.header)
	}
}

// isAliasOfOnceOnly reports whether h is another path to a file that has had #pragma once.
func (u *Unit) isAliasOfOnceOnly(h *header) bool {
	if len(u.once) == 0 {
		return false
	}
	for _, other := range u.once[h.fingerprint()] {
		if u.sameNeighbours(other.file.Path, h.file.Path, h.file.Text, map[string]bool{}) {
			return true
		}
	}
	return false
}

// sameNeighbours reports whether the files that text includes in quotes are the same beside a as beside b.
func (u *Unit) sameNeighbours(a, b string, text []byte, visited map[string]bool) bool {
	if clean := path.Clean(a); clean == path.Clean(b) || visited[clean] {
		return true
	}
	visited[path.Clean(a)] = true
	folderA, _ := path.Split(a)
	folderB, _ := path.Split(b)
	for _, name := range u.quotedIncludes(text) {
		dataA, errA := u.files.ReadFile(folderA + name)
		dataB, errB := u.files.ReadFile(folderB + name)
		if errors.Is(errA, fs.ErrNotExist) && errors.Is(errB, fs.ErrNotExist) {
			continue
		}
		if errA != nil || errB != nil || lexer.Fingerprint(dataA) != lexer.Fingerprint(dataB) {
			return false
		}
		if text, _ := lexer.Normalize(dataA, u.mode.trigraphs); !u.sameNeighbours(folderA+name, folderB+name, text, visited) {
			return false
		}
	}
	return true
}

// quotedIncludes lists the names of every #include "name" in text, whatever conditionals surround it.
func (u *Unit) quotedIncludes(text []byte) (names []string) {
	u.scratch.Reset(u.mode.rules, text, 0)
	var toks []token.Token
	for stop := lexer.AtLine; stop != lexer.AtEnd; {
		if toks, stop = u.scratch.Text(toks[:0]); stop != lexer.AtDirective {
			continue
		}
		if toks = u.scratch.Line(toks[:0]); len(toks) > 2 && u.directiveKind(toks[1]) == dirInclude && toks[2].Kind == token.String {
			quoted := u.Names.Spelling(toks[2])
			names = append(names, quoted[1:len(quoted)-1])
		}
	}
	return names
}
