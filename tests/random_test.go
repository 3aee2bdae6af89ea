package tests

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"gob/tests/random"
)

var (
	firstSeed   = flag.Uint64("first-seed", 0, "the first program that TestRandom tries of each generator")
	seedCount   = flag.Int("seeds", 100, "how many programs TestRandom tries of each generator")
	maxFailures = flag.Int64("max-failures", 3, "how many failing programs of a generator TestRandom reports")
	keepFolder  = flag.String("keep", "", "where TestRandom keeps failing programs (default: the temporary folder)")
	profiles    = flag.String("profiles", "debug,release", "the profiles in which TestRandom builds")
	checking    = flag.Bool("checking", true, "whether TestRandom builds with -fchecking")
	checkCode   = flag.Bool("machine-code", true, "whether TestRandom checks branch targets and unwind rows")
)

// TestRandom builds each generator's programs in both profiles for every machine, compares what they
// print with gcc's builds, and checks their machine code.
func TestRandom(t *testing.T) {
	t.Parallel()
	for _, g := range random.Generators {
		t.Run(g.Name, func(t *testing.T) {
			t.Parallel()
			s := &search{Generator: g}
			for batch := range slices.Chunk(seedRange(*firstSeed, *seedCount), g.Batch) {
				t.Run(fmt.Sprint(batch[0]), func(t *testing.T) {
					t.Parallel()
					s.try(t, batch)
				})
			}
			t.Cleanup(func() { t.Logf("%d programs agree, %d fail", s.passed.Load(), s.failed.Load()) })
		})
	}
}

func seedRange(first uint64, count int) []random.Seed {
	seeds := make([]random.Seed, count)
	for i := range seeds {
		seeds[i] = random.Seed(first) + random.Seed(i)
	}
	return seeds
}

// search looks for a generator's failing programs.
type search struct {
	random.Generator
	passed, failed atomic.Int64
}

// fault is something wrong with a batch. If one program is to blame, seeds holds it.
type fault struct {
	seeds []random.Seed
	text  string
}

// try reports each failing program of a batch by itself, or the batch if they fail only together.
func (s *search) try(t *testing.T, seeds []random.Seed) (failed bool) {
	if s.failed.Load() >= *maxFailures {
		return true
	}
	faults := s.compare(t, seeds)
	if len(faults) == 0 {
		s.passed.Add(int64(len(seeds)))
		return false
	}
	if len(seeds) > 1 {
		for _, part := range narrow(seeds, faults) {
			failed = s.try(t, part) || failed
		}
	}
	if !failed {
		s.report(t, seeds, faults)
	}
	return true
}

// narrow gives each suspect alone and then the rest, or two halves if there is none.
func narrow(seeds []random.Seed, faults []fault) [][]random.Seed {
	var parts [][]random.Seed
	var rest []random.Seed
	for _, seed := range seeds {
		if slices.ContainsFunc(faults, func(f fault) bool { return slices.Contains(f.seeds, seed) }) {
			parts = append(parts, []random.Seed{seed})
		} else {
			rest = append(rest, seed)
		}
	}
	switch {
	case len(parts) == 0:
		return [][]random.Seed{seeds[:len(seeds)/2], seeds[len(seeds)/2:]}
	case len(rest) > 0:
		return append(parts, rest)
	}
	return parts
}

func (s *search) report(t *testing.T, seeds []random.Seed, faults []fault) {
	s.failed.Add(1)
	name := fmt.Sprint(s.Name, "-", seeds[0])
	if len(seeds) > 1 {
		name += fmt.Sprint("-to-", seeds[len(seeds)-1])
	}
	folder := filepath.Join(cmp.Or(*keepFolder, filepath.Join(os.TempDir(), "gob-random")), name)
	writeProject(t, folder, s.Project(seeds))
	var texts []string
	for _, f := range faults[:min(len(faults), 6)] {
		texts = append(texts, f.text)
	}
	t.Errorf("%s fails, and is kept in %s\n%s", name, folder, strings.Join(texts, "\n"))
}

func writeProject(t *testing.T, folder string, project random.Project) {
	for path, text := range project.Texts() {
		write(t, filepath.Join(folder, path), text)
	}
}

// compare builds a batch in every way.
func (s *search) compare(t *testing.T, seeds []random.Seed) []fault {
	folder, project := t.TempDir(), s.Project(seeds)
	writeProject(t, folder, project)
	var faults []fault
	var want []string
	for _, m := range everyMachine {
		if m.isWindows() && !s.Portable {
			continue
		}
		if *crossGCC || m.name != "arm64" {
			want = m.answers(t, folder, project, s.Level)
		}
		for _, profile := range strings.Split(*profiles, ",") {
			for _, f := range m.tryProfile(t, folder, profile, seeds, want) {
				f.text = fmt.Sprintf("%s %s: %s", m.name, profile, f.text)
				faults = append(faults, f)
			}
		}
	}
	return faults
}

func (m machine) tryProfile(t *testing.T, folder, profile string, seeds []random.Seed, want []string) []fault {
	build := []string{gob, "build", "-C", folder, "--target=" + m.name, "--profile=" + profile}
	if *checking {
		build = append(build, "--flag=-fchecking")
	}
	_, _, err := attempt(t, build...)
	if err != nil {
		return []fault{{text: err.Error()}}
	}
	out := filepath.Join(folder, "gob-out", m.name, profile)
	var faults []fault
	if *checkCode && !m.isWindows() {
		faults = machineCodeFaults(t, out)
	}
	output, err := m.attempt(t, filepath.Join(out, "app"))
	got := slices.Collect(strings.Lines(output))
	if err != nil || len(got) != len(seeds) {
		return append(faults, fault{text: fmt.Sprintf("%d lines for %d programs: %v", len(got), len(seeds), err)})
	}
	for i := range seeds {
		if got[i] != want[i] {
			faults = append(faults, fault{seeds[i : i+1], fmt.Sprintf("prints %q, and gcc's build %q", got[i],
				want[i])})
		}
	}
	return faults
}
