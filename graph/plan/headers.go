package plan

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	"gob/config"
)

// HeaderCost is what a change to a header costs: the sources that read it, and the time that they took to compile.
type HeaderCost struct {
	Path    string
	Sources int
	Took    time.Duration
	// Installed headers are the system's or a download's, which nobody edits.
	Installed bool
}

// HeaderCosts lists what the planned sources read when they were last compiled: the project's own files and then
// the installed ones, each with the dearest first. unknown counts the sources of which there is no record.
func (p *Plan) HeaderCosts() (costs []HeaderCost, unknown int) {
	byPath := map[string]HeaderCost{}
	for _, b := range p.builders {
		for _, u := range b.allUnits {
			if u.action == nil {
				continue
			}
			files, took, ok := p.build.Reads(u.action)
			if !ok {
				unknown++
			}
			for _, file := range config.Unique(config.Mapped(files, path.Clean)) {
				if file != path.Clean(u.source) && (!u.outside || path.Base(file) != path.Base(u.command[0])) {
					known := byPath[file]
					byPath[file] = HeaderCost{file, known.Sources + 1, known.Took + took, b.isInstalled(file)}
				}
			}
		}
	}
	return slices.SortedFunc(maps.Values(byPath), func(a, b HeaderCost) int {
		switch {
		case a.Installed && !b.Installed:
			return 1
		case b.Installed && !a.Installed:
			return -1
		}
		return cmp.Or(cmp.Compare(b.Took, a.Took), cmp.Compare(a.Path, b.Path))
	}), unknown
}

func (b *builder) isInstalled(file string) bool {
	within := func(dir string) bool { return strings.HasPrefix(file, path.Clean(dir)+"/") }
	return within(b.store.Dir) || slices.ContainsFunc(b.sysroot().Includes, within) ||
		within("/usr") && !within(b.root)
}
