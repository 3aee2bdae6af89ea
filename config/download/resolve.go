package download

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pault.ag/go/debian/dependency"
	"pault.ag/go/debian/version"
)

// A resolver finds what a set of packages depends on. Nothing is installed, so conflicts do not matter, and it never
// has to take a choice back. Dependencies that leave no choice are followed first, since what they bring may settle
// those that do. Of the rest, the first alternative that can be had wins, as with apt.
type resolver struct {
	*index
	chosen map[string]indexEntry
	// offered has, for each name, the chosen packages' own versions and those that they provide.
	offered       map[string][]offer
	forced, loose []need
}

// An offer is a version of a name. Empty means that it is provided without one.
type offer string

type need struct {
	dependency.Relation
	by string
}

// resolve returns the requested packages and their dependencies. Those of base count as present, with none of their
// own.
func resolve(x *index, base, requested []indexEntry) (map[string]indexEntry, error) {
	r := &resolver{index: x, chosen: map[string]indexEntry{}, offered: map[string][]offer{}}
	for _, e := range base {
		r.enter(e)
	}
	for _, e := range requested {
		err := r.choose(e)
		if err != nil {
			return nil, err
		}
	}
	for len(r.forced)+len(r.loose) > 0 {
		queue := &r.forced
		if len(r.forced) == 0 {
			queue = &r.loose
		}
		next := (*queue)[0]
		*queue = (*queue)[1:]
		err := r.satisfy(next)
		if err != nil {
			return nil, err
		}
	}
	return r.chosen, nil
}

func (r *resolver) enter(e indexEntry) {
	r.chosen[e.name()] = e
	r.offered[e.name()] = append(r.offered[e.name()], offer(e.field("Version")))
	for name, provided := range provisions(e) {
		r.offered[name] = append(r.offered[name], provided)
	}
}

func provisions(e indexEntry) map[string]offer {
	offers := map[string]offer{}
	relations, _ := e.relations("Provides") // a malformed field provides nothing
	for _, relation := range relations {
		for _, p := range relation.Possibilities {
			offers[p.Name] = ""
			if p.Version != nil {
				offers[p.Name] = offer(p.Version.Number)
			}
		}
	}
	return offers
}

func (r *resolver) choose(e indexEntry) error {
	if r.isChosen(e) {
		return nil
	}
	r.enter(e)
	for _, field := range []string{"Pre-Depends", "Depends"} {
		relations, err := e.relations(field)
		if err != nil {
			return err
		}
		for _, relation := range relations {
			alternatives := relation.Possibilities
			if len(alternatives) == 1 && len(r.versions[alternatives[0].Name]) > 0 {
				r.forced = append(r.forced, need{relation, e.name()})
			} else if len(alternatives) > 0 {
				r.loose = append(r.loose, need{relation, e.name()})
			}
		}
	}
	return nil
}

func (r *resolver) isChosen(e indexEntry) bool {
	_, isChosen := r.chosen[e.name()]
	return isChosen
}

// meets reports whether an offer is good enough. One without a version meets no demand for one (Debian Policy 7.5).
func (o offer) meets(wanted dependency.Possibility) bool {
	parsed, err := version.Parse(string(o))
	return wanted.Version == nil || err == nil && wanted.Version.SatisfiedBy(parsed)
}

func (r *resolver) satisfy(n need) error {
	for _, wanted := range n.Possibilities {
		if slices.ContainsFunc(r.offered[wanted.Name], func(o offer) bool { return o.meets(wanted) }) {
			return nil
		}
	}
	for _, wanted := range n.Possibilities {
		candidates := slices.DeleteFunc(r.candidates(wanted), r.isChosen)
		if len(candidates) > 0 {
			return r.choose(candidates[0])
		}
	}
	return fmt.Errorf("the package %s depends on %s, which cannot be had", n.by, n.Relation)
}

// candidates are the packages that would do, best first: those of that name, or else those that provide it.
func (r *resolver) candidates(wanted dependency.Possibility) (found []indexEntry) {
	for _, e := range r.versions[wanted.Name] {
		if offer(e.field("Version")).meets(wanted) {
			found = append(found, e)
		}
	}
	if len(found) > 0 {
		return found
	}
	for _, e := range r.providing {
		if !strings.Contains(e.field("Provides"), wanted.Name) {
			continue
		}
		provided, provides := provisions(e)[wanted.Name]
		if provides && provided.meets(wanted) {
			found = append(found, e)
		}
	}
	importance := func(e indexEntry) int {
		return slices.Index([]string{"optional", "standard", "important", "required"}, e.field("Priority"))
	}
	slices.SortFunc(found, func(a, b indexEntry) int {
		return cmp.Or(importance(b)-importance(a), cmp.Compare(a.name(), b.name()),
			version.Compare(b.version(), a.version()))
	})
	return found
}
