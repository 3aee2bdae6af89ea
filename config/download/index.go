package download

import (
	"fmt"
	"slices"
	"strings"

	"pault.ag/go/debian/dependency"
	"pault.ag/go/debian/version"
)

// A stanza is a paragraph of a control file (Debian Policy 5.1), such as a package's entry in an index. An index has
// tens of thousands, of which few are looked at, so it stays text.
type stanza string

func parseStanzas(text string) (stanzas []stanza) {
	for paragraph := range strings.SplitSeq(text, "\n\n") {
		paragraph = strings.TrimLeft(paragraph, "\n")
		if paragraph != "" {
			stanzas = append(stanzas, stanza(paragraph))
		}
	}
	return stanzas
}

// field returns a field's value, with the lines that continue it, or "".
func (s stanza) field(name string) string {
	rest, found := strings.CutPrefix(string(s), name+":")
	if !found {
		_, rest, _ = strings.Cut(string(s), "\n"+name+":")
	}
	end := 0
	for line := range strings.Lines(rest) {
		if end > 0 && line[0] != ' ' && line[0] != '\t' {
			break
		}
		end += len(line)
	}
	return strings.TrimSpace(rest[:end])
}

// An indexEntry is a package that an archive offers.
type indexEntry struct {
	stanza
	// base is the address that its Filename is relative to.
	base string
}

func (e indexEntry) name() string { return e.field("Package") }

func (e indexEntry) pin() Package { return Package{e.name(), e.field("Version"), e.field("SHA256")} }

// version is the lowest of all if the index has a malformed one.
func (e indexEntry) version() version.Version {
	parsed, _ := version.Parse(e.field("Version"))
	return parsed
}

// relations reads a field such as Depends (Debian Policy 7.1).
func (e indexEntry) relations(field string) ([]dependency.Relation, error) {
	parsed, err := dependency.Parse(e.field(field))
	if err != nil {
		return nil, fmt.Errorf("the %s field of the package %s is malformed: %w", field, e.name(), err)
	}
	return parsed.Relations, nil
}

// An index holds an architecture's packages.
type index struct {
	// versions has the entries of each name, newest first.
	versions map[string][]indexEntry
	// providing has those with a Provides field.
	providing []indexEntry
}

// find returns the entry for a version of a package, or nil.
func (x *index) find(p Package) *indexEntry {
	for _, e := range x.versions[p.Name] {
		if e.field("Version") == p.Version {
			return &e
		}
	}
	return nil
}

// add enters the text of a Packages file.
func (x *index) add(text, base string) {
	if x.versions == nil {
		x.versions = map[string][]indexEntry{}
	}
	for _, s := range parseStanzas(text) {
		e := indexEntry{s, base}
		entries := append(x.versions[e.name()], e)
		slices.SortStableFunc(entries, func(a, b indexEntry) int { return version.Compare(b.version(), a.version()) })
		x.versions[e.name()] = entries
		if e.field("Provides") != "" {
			x.providing = append(x.providing, e)
		}
	}
}
