package main

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// race runs two things in turn, up to 15 times or for about 5 seconds each, and takes the medians.
func race(figure string, ours, theirs func() time.Duration) result {
	var samples [2][]time.Duration
	var spent [2]time.Duration
	for range 15 {
		for i, once := range [...]func() time.Duration{ours, theirs} {
			if spent[i] < 5*time.Second {
				samples[i] = append(samples[i], once())
				spent[i] += samples[i][len(samples[i])-1]
			}
		}
	}
	median := func(all []time.Duration) time.Duration { return slices.Sorted(slices.Values(all))[len(all)/2] }
	return result{figure, median(samples[0]), median(samples[1])}
}

// editing adds a function to a source before each build.
func (p program) editing(b builder) func() time.Duration {
	return func() time.Duration {
		path := filepath.Join(b.folder, p.edited)
		edited := fmt.Appendf(must(os.ReadFile(path)), "int added_%d(int n) { return n + 1; }\n", time.Now().UnixNano())
		check(os.WriteFile(path, edited, 0o666))
		return b.build()
	}
}

// measure works in a copy of the program's sources.
func (p program) measure(sources, name string) []result {
	folder := must(os.MkdirTemp(sources, name))
	defer os.RemoveAll(folder)
	run(sources, "", "cp", "-a", name+"/.", folder)

	const mold = "gcc -fuse-ld=mold"
	debug, release := p.withGob(folder, "debug"), p.withGob(folder, "release")
	gcc, optimising := p.withNinja(folder, "gcc", "gcc -O0", mold), p.withNinja(folder, "optimising", "gcc -O2", mold)
	tcc := p.withNinja(folder, "tcc", "tcc "+p.tccFlags, "tcc -g")
	ourLink, theirLink := linking(folder, p.objects(folder, "gcc"), "by-gob", "gob", "ld"), linking(folder, p.objects(folder, "gcc"), "by-mold", "mold")

	var expected []byte
	running := func(b builder) func() time.Duration {
		return func() time.Duration {
			_, output, state := run(folder, p.input, "sh", "-c", p.workload, "./"+b.output, filepath.Join(sources, "sqlite/sqlite3.c"))
			if expected == nil {
				expected = output
			} else if !bytes.Equal(output, expected) {
				log.Fatalf("%s prints %q, but gcc's build prints %q", b.output, output, expected)
			}
			return state.UserTime()
		}
	}
	results := []result{
		race("Cold debug build, against ninja and gcc -O0", debug.cold, gcc.cold),
		race("Cold debug build, against ninja and tcc", debug.cold, tcc.cold),
	}
	running(gcc)()
	results = append(results,
		race("Debug code, against gcc -O0's", running(debug), running(gcc)),
		race("No-op build, against ninja", debug.build, tcc.build),
		race("Link of gcc's objects, against mold", ourLink.cold, theirLink.cold),
		race("Cold release build, against ninja and gcc -O2", release.cold, optimising.cold),
		race("Release code, against gcc -O2's", running(release), running(optimising)),
		race("Release build after an edit, against ninja and gcc -O2", p.editing(release), p.editing(optimising)),
	)
	debug.build()
	results = append(results, race("Debug build after an edit, against ninja and tcc", p.editing(debug), p.editing(tcc)))
	running(ourLink)()
	running(debug)()
	return results
}
