package sema

import (
	"sort"
	"strconv"

	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
)

// timeline is a setting that pragmas change, so that it can be read for any token in any order.
type timeline struct {
	changes []change
	stack   []int64
}

type change struct {
	from  syntax.Index
	value int64
}

func (t *timeline) at(at syntax.Index) int64 {
	n := sort.Search(len(t.changes), func(i int) bool { return t.changes[i].from > at })
	if n == 0 {
		return 0
	}
	return t.changes[n-1].value
}

func (t *timeline) set(at syntax.Index, value int64) {
	t.changes = append(t.changes, change{at, value})
}

func (t *timeline) push(at syntax.Index) { t.stack = append(t.stack, t.at(at)) }

func (t *timeline) pop(at syntax.Index) {
	if len(t.stack) > 0 {
		t.set(at, t.stack[len(t.stack)-1])
		t.stack = t.stack[:len(t.stack)-1]
	}
}

// pragmaTables hold what a unit's pragmas say.
type pragmaTables struct {
	pack, visibility timeline
}

func (p *pragmaTables) packAt(at syntax.Index) int64 { return p.pack.at(at) }

func (a *analyser) readPragmas() {
	var words []string
	for _, pragma := range a.parser.Pragmas {
		words = words[:0]
		for _, t := range pragma.Tokens {
			word := a.options.Names.Spelling(t)
			if word != "(" && word != ")" && word != "," {
				words = append(words, word)
			}
		}
		a.readPragma(words, pragma.At)
	}
}

func (a *analyser) readPragma(words []string, at syntax.Index) {
	if len(words) == 0 {
		return
	}
	if words[0] == "GCC" && len(words) > 1 {
		words = words[1:]
	}
	switch words[0] {
	case "pack":
		a.readPack(words[1:], at)
	case "visibility":
		if len(words) == 3 && words[1] == "push" {
			a.pragmas.visibility.push(at)
			a.pragmas.visibility.set(at, int64(visibilities[words[2]]))
		} else {
			a.pragmas.visibility.pop(at)
		}
	case "unroll", "ivdep", "novector", "push_options", "pop_options", "optimize", "region", "endregion", "STDC":
		// These only advise.
	case "weak", "redefine_extname", "target", "scalar_storage_order", "ms_struct":
		if !a.inSystemHeader(at) {
			a.recovering(func() { a.fail(at, "'#pragma %s' is not supported in C++", words[0]) })
		}
	default:
		a.warn(diag.UnknownPragmas, at, "'#pragma %s' is ignored", words[0])
	}
}

func (a *analyser) readPack(words []string, at syntax.Index) {
	pack := &a.pragmas.pack
	if len(words) == 0 {
		pack.set(at, 0)
	}
	for _, word := range words {
		alignment, err := strconv.ParseInt(word, 0, 8)
		switch {
		case word == "push":
			pack.push(at)
		case word == "pop":
			pack.pop(at)
		case err == nil && alignment&(alignment-1) == 0 && alignment <= 16:
			pack.set(at, alignment)
		case err == nil:
			a.warn(diag.Pragmas, at, "'#pragma pack' takes a power of two up to 16")
		}
	}
}
