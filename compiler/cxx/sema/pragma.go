package sema

import (
	"sort"
	"strconv"
	"strings"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
	"gob/compiler/diag"
)

// timeline is a setting that pragmas change, so that it can be read for any token in any order.
type timeline[T any] struct {
	changes []change[T]
	stack   []T
}

type change[T any] struct {
	from  syntax.Index
	value T
}

func (t *timeline[T]) at(at syntax.Index) (value T) {
	n := sort.Search(len(t.changes), func(i int) bool { return t.changes[i].from > at })
	if n == 0 {
		return value
	}
	return t.changes[n-1].value
}

func (t *timeline[T]) set(at syntax.Index, value T) {
	t.changes = append(t.changes, change[T]{at, value})
}

func (t *timeline[T]) push(at syntax.Index) { t.stack = append(t.stack, t.at(at)) }

func (t *timeline[T]) pop(at syntax.Index) {
	if len(t.stack) > 0 {
		t.set(at, t.stack[len(t.stack)-1])
		t.stack = t.stack[:len(t.stack)-1]
	}
}

// functionOptions are what "#pragma GCC target" and "#pragma GCC optimize" give to the functions that follow.
type functionOptions struct{ target, optimize string }

// pragmaTables hold what a unit's pragmas say.
type pragmaTables struct {
	pack       timeline[int64]
	visibility timeline[model.Visibility]
	options    timeline[functionOptions]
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
			a.pragmas.visibility.set(at, visibilities[words[2]])
		} else {
			a.pragmas.visibility.pop(at)
		}
	case "push_options":
		a.pragmas.options.push(at)
	case "pop_options":
		a.pragmas.options.pop(at)
	case "reset_options":
		a.pragmas.options.set(at, functionOptions{})
	case "target", "optimize":
		a.readOptions(words, at)
	case "unroll", "ivdep", "novector", "region", "endregion", "STDC":
		// These only advise.
	case "weak", "redefine_extname", "scalar_storage_order", "ms_struct":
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

func (a *analyser) readOptions(words []string, at syntax.Index) {
	options := a.pragmas.options.at(at)
	list := &options.optimize
	if words[0] == "target" {
		list = &options.target
	}
	for _, word := range words[1:] {
		*list = strings.TrimPrefix(*list+","+strings.Trim(word, `"`), ",")
	}
	a.pragmas.options.set(at, options)
}
