package ninja

import (
	"path/filepath"

	"gob/graph/digest"
	"gob/graph/inputs"
)

// A compile also depends on the files that it looked for in vain. They far outnumber its headers, and edges share
// most, so the log has each only once. When one appears, its base name tells which edges it may concern.

// missKind says whom a missing file concerns. It stands in the log where a record has its output's name.
type missKind string

const (
	// rival files would hide a header, so they concern the edges that read one of the same base name.
	rival missKind = "\x01rival"
	// probed files were found nowhere, as by __has_include, and concern every compile edge.
	probed missKind = "\x01probed"
)

var missKinds = [...]missKind{rival, probed}

// arrivals sums the names of the files that were once missed and are there now.
type arrivals struct {
	rivals map[string]digest.Digest // by base name
	probed digest.Digest
}

func findArrivals(log *buildLog, layer *inputs.Layer) arrivals {
	a := arrivals{rivals: map[string]digest.Digest{}}
	isThere := map[string]bool{"": true} // most misses are in subfolders that an include folder does not have
	for m := range log.misses {
		path := log.paths[m.path]
		dir, name := filepath.Split(path)
		exists, known := isThere[dir]
		if !known {
			exists = layer.Observe(inputs.Type, dir).Digest != digest.Digest{}
			isThere[dir] = exists
		}
		switch {
		case !exists, layer.Observe(inputs.Content, path).Digest == digest.Digest{}:
		case m.kind == probed:
			a.probed = a.probed.Plus(digest.OfString(path))
		default:
			a.rivals[name] = a.rivals[name].Plus(digest.OfString(path))
		}
	}
	return a
}

// hiding is what a header adds to the contents of an edge that reads it.
func (a *arrivals) hiding(header string) digest.Digest {
	if len(a.rivals) == 0 {
		return digest.Digest{}
	}
	return a.rivals[filepath.Base(header)]
}

// recordMisses logs what the in-process compiler did not find. Whether an edge's output is there is a matter of order,
// which the manifest has to settle.
func (b *builder) recordMisses(x *execution, deps []string) error {
	found := make(map[string]bool, len(deps))
	for _, path := range deps {
		found[filepath.Base(path)] = true
	}
	paths := map[missKind][]string{}
	for _, use := range x.read {
		if use.Kind != inputs.Content || use.Digest != (digest.Digest{}) {
			continue
		}
		kind := probed
		if found[filepath.Base(use.Name)] {
			kind = rival
		}
		paths[kind] = append(paths[kind], use.Name)
	}
	return b.log.appendMisses(paths, func(path string) bool { return b.producer(b.manifest.Lookup(path)) == nil })
}
