package config

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
)

// A reference such as library.core or out evaluates to a string: the index of a referent between
// two non-characters. So it passes through lists, functions and "${…}" like any text, and still
// says what it depends on when it arrives.
const (
	referenceOpen  = "\uFDD0"
	referenceClose = "\uFDD1"
)

// A referent is what a reference stands for.
type referent struct {
	// name is how messages spell it.
	name string
	// members are what may follow a dot. They are evaluated only when asked for.
	members func() members
	// targets are what it adds to deps, and form the library form that it picks.
	targets  []*Target
	form     Linkage
	onTarget bool
	// dir is set where the reference is a folder. The targets are then what fills it.
	dir string
}

type members map[string]func(at hcl.Range) (cty.Value, hcl.Diagnostics)

func (m members) set(name string, v cty.Value) {
	m[name] = func(hcl.Range) (cty.Value, hcl.Diagnostics) { return v, nil }
}

// refer returns the reference to r. Those to the same key are equal.
func (e *evaluation) refer(key referenceKey, r referent) cty.Value {
	index, ok := e.referenceIndex[key]
	if !ok {
		index = len(e.referents)
		e.referenceIndex[key] = index
		list := r.members
		if list != nil {
			var listed members
			r.members = func() members {
				if listed == nil {
					listed = list()
				}
				return listed
			}
		}
		e.referents = append(e.referents, &r)
	}
	return cty.StringVal(referenceOpen + strconv.Itoa(index) + referenceClose)
}

type referenceKey struct {
	what   string
	file   *file
	block  *block
	target *Target
}

// cutReference splits text at its first reference. The referent is nil if there is none.
func (e *evaluation) cutReference(text string) (before string, r *referent, after string) {
	before, rest, _ := strings.Cut(text, referenceOpen)
	number, after, _ := strings.Cut(rest, referenceClose)
	index, err := strconv.ParseUint(number, 10, 31)
	if err == nil && int(index) < len(e.referents) {
		return before, e.referents[index], after
	}
	return text, nil, ""
}

// referentOf returns what a value refers to, if it is a reference and nothing more.
func (e *evaluation) referentOf(v cty.Value) *referent {
	if v.Type() == cty.String && !v.IsNull() {
		before, r, after := e.cutReference(v.AsString())
		if before == "" && after == "" {
			return r
		}
	}
	return nil
}

func (s *scope) traverse(v cty.Value, steps hcl.Traversal) (cty.Value, hcl.Diagnostics) {
	for _, step := range steps {
		var diags hcl.Diagnostics
		r := s.referentOf(v)
		if r != nil {
			v, diags = r.member(step)
		} else {
			v, diags = step.TraversalStep(v)
		}
		if diags.HasErrors() {
			return v, diags
		}
	}
	return v, nil
}

func (r *referent) member(step hcl.Traverser) (cty.Value, hcl.Diagnostics) {
	var name string
	switch step := step.(type) {
	case hcl.TraverseAttr:
		name = step.Name
	case hcl.TraverseIndex:
		name, _ = scalarText(step.Key)
	}
	var all members
	if r.members != nil {
		all = r.members()
	}
	member := all[restore(name)]
	if member != nil {
		return member(step.SourceRange())
	}
	names := slices.Sorted(maps.Keys(all))
	hint := Suggest(name, names)
	if hint == "" && len(names) > 0 && len(names) <= 8 {
		hint = "; there is " + strings.Join(names, ", ")
	}
	return cty.NilVal, failure(step.SourceRange(), "there is no %s.%s%s", r.name, name, hint)
}
