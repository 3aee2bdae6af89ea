package plan

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	counted "gob/compiler/instrument/coverage"
	"gob/graph"
	"gob/graph/coverage"
)

// A unit that counts has its graphs as its last output. Its counts have a relative path, below a folder that each run
// of a test is given afresh, so none outlives the command that made it.

// tally sums the counts of one platform's tests.
type tally struct {
	mu    sync.Mutex
	units map[*unit]*counted.Unit
}

func (r *recipe) counts() bool {
	return r.options != nil && r.options.Coverage && !r.outside && !r.language.IsAssembly()
}

func (u *unit) countsFile() string { return u.beside(objectFolder, ".gcda") }

func (b *builder) countingUnits() []*unit {
	return slices.DeleteFunc(slices.Clone(b.allUnits), func(u *unit) bool { return u.action == nil || !u.counts() })
}

// graphsOf must be called with the lock held.
func (t *tally) graphsOf(u *unit) (*counted.Unit, error) {
	if t.units[u] != nil {
		return t.units[u], nil
	}
	outputs, err := u.action.Outputs()
	if err != nil {
		return nil, err
	}
	if t.units == nil {
		t.units = map[*unit]*counted.Unit{}
	}
	t.units[u] = counted.ReadNotes(outputs[len(outputs)-1].Data)
	return t.units[u], nil
}

// collectCounts takes what a test has left in its folder.
func (b *builder) collectCounts(folder string) error {
	b.tally.mu.Lock()
	defer b.tally.mu.Unlock()
	for _, u := range b.countingUnits() {
		counts, err := os.ReadFile(folder + "/" + u.countsFile())
		if errors.Is(err, fs.ErrNotExist) || err == nil && len(counts) == 0 { // a process was killed while saving
			continue
		}
		var graphs *counted.Unit
		if err == nil {
			graphs, err = b.tally.graphsOf(u)
		}
		if err == nil {
			err = graphs.Add(counts)
		}
		if err != nil {
			return fmt.Errorf("the coverage of %s: %w", u.source, err)
		}
	}
	return nil
}

// WriteCoverage writes the reports of the tests that have run, and gives the text that tells of them.
func (p *Plan) WriteCoverage() (text string, err error) {
	for _, platform := range p.platforms {
		b := p.builder(platform)
		if len(b.countingUnits()) == 0 {
			continue
		}
		report, err := b.coverageReport()
		if err == nil {
			err = b.writeReport(report)
		}
		if err != nil {
			return "", err
		}
		text += fmt.Sprintf("%swrote %s/lcov.info and %[2]s/html/index.html\n", report.Table(), b.Dir)
	}
	return text, nil
}

// coverageReport covers the project's own files: neither its dependencies nor what it generates.
func (b *builder) coverageReport() (coverage.Report, error) {
	own := func(name string) (string, bool) {
		name = path.Clean(strings.TrimPrefix(name, b.root+"/"))
		return name, !path.IsAbs(name) && !strings.HasPrefix(name, b.request.Out+"/")
	}
	report := coverage.Report{}
	for _, u := range b.countingUnits() {
		status := u.action.Status()
		if u.target.Foreign || status == graph.Failed || status == graph.Pending {
			continue
		}
		graphs, err := b.tally.graphsOf(u)
		if err != nil {
			return nil, err
		}
		report.Add(graphs, own)
	}
	return report, nil
}

func (b *builder) writeReport(report coverage.Report) error {
	folder := b.Dir + "/html"
	old, _ := filepath.Glob(folder + "/file*.html")
	var failures []error
	for _, name := range old {
		failures = append(failures, os.Remove(name))
	}
	failures = append(failures, os.MkdirAll(folder, 0o777))
	failures = append(failures, os.WriteFile(b.Dir+"/lcov.info", report.Tracefile(), 0o666))
	for name, page := range report.Pages(b.Project.Name, os.ReadFile) {
		failures = append(failures, os.WriteFile(folder+"/"+name, page, 0o666))
	}
	return errors.Join(failures...)
}
