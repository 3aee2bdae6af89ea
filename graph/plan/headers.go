package plan

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"time"

	"gob/config"
)

// HeaderCost is what a change to a header costs: the sources that read it, and the time that they took to compile.
type HeaderCost struct {
	Path    string
	Sources int
	Took    time.Duration
}

// HeaderCosts lists, the dearest first, what the planned sources read when they were last compiled. unknown counts
// those of which there is no record.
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
				if file != path.Clean(u.source) && (!u.outside() || path.Base(file) != path.Base(u.command[0])) {
					byPath[file] = HeaderCost{file, byPath[file].Sources + 1, byPath[file].Took + took}
				}
			}
		}
	}
	return slices.SortedFunc(maps.Values(byPath), func(a, b HeaderCost) int {
		return cmp.Or(cmp.Compare(b.Took, a.Took), cmp.Compare(a.Path, b.Path))
	}), unknown
}
