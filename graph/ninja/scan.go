package ninja

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"time"

	"gob/graph"
	"gob/graph/depfile"
	"gob/graph/digest"
	"gob/graph/inputs"
	"gob/graph/ninja/manifest"
	"gob/internal/parallel"
)

// builder brings one manifest's targets up to date. It first scans, on one goroutine, for edges that may have to run,
// and makes an action of each; the action decides for good once its inputs are ready.
type builder struct {
	*settings
	ctx      context.Context
	build    *graph.Build
	manifest *manifest.Manifest
	log      *buildLog
	status   *status
	steps    []step // by edge index
	path     []*manifest.Node
	pools    map[*manifest.Pool]*graph.Pool
	wanted   []*manifest.Node
	headers  map[pathID]*dependency
	views    views
	arrivals arrivals
	compiles map[*manifest.Node]int // by source: the scheduled edges in which gob compiles it
	programs sync.Map               // by name; see identify

	outreaching sync.Map // by digest; see reachesOutside
}

// maxChain keeps the scan within the stack.
const maxChain = 100_000

// step is what a build knows of an edge.
type step struct {
	*manifest.Edge
	scanning, scanned bool
	byContent         bool          // a compile edge
	program           string        // of a compile edge: its command's first word
	command           digest.Digest // with the response file's text
	discovered        []*dependency
	record            *record
	waitsFor          []*step // those with an action
	action            *graph.Action
	reason            string // why it has to run, whatever other edges do
	upstream          bool   // an input may be about to change

	modified []int64 // by output; 0 if it is missing
	changed  []bool  // by output, in this build
	settled  int64   // the last command among those it waited for, itself included; see views
	written  int64   // the latest time of an output of those commands
}

// dependency is a file that a command reported reading.
type dependency struct {
	path     string
	node     *manifest.Node // if the manifest knows it
	contents digest.Digest  // as the scan found them, once a compile edge has asked
}

func (s *step) dirty() bool { return s.reason != "" || s.upstream }

// isCompile recognises an edge whose output depends only on the contents of its inputs.
func isCompile(e *manifest.Edge, command string) bool {
	return e.Is("depfile") && strings.Contains(command+" ", " -c ") && !e.Is("generator") &&
		!e.Is("restat") && e.Dyndep == nil
}

// run builds targets and the validations that they bring in.
func (b *builder) run(targets []*manifest.Node) error {
	err := b.loadDyndeps(targets)
	if err != nil {
		return err
	}
	var actions []*graph.Action
	for b.wanted = append(b.wanted, targets...); len(b.wanted) > 0; {
		n := b.wanted[0]
		b.wanted = b.wanted[1:]
		err := b.scanInput(n, nil)
		if err != nil {
			return err
		}
		s := b.producer(n)
		if s != nil && s.action != nil {
			actions = append(actions, s.action)
		}
	}
	if b.status.total == 0 {
		return nil // only phony edges are dirty, which must not keep the snapshot from being complete
	}
	return b.build.Eval(b.ctx, actions...)
}

// prefetch makes in parallel the system calls that the scan of these targets will need.
func (b *builder) prefetch(targets []*manifest.Node) {
	var edges []*manifest.Edge
	seen := make([]bool, len(b.steps))
	visit := func(nodes []*manifest.Node) {
		for _, n := range nodes {
			e := n.Producer
			if e != nil && !seen[e.Index] {
				seen[e.Index] = true
				edges = append(edges, e)
			}
		}
	}
	visit(targets)
	for i := 0; i < len(edges); i++ {
		visit(edges[i].Inputs)
		visit(edges[i].OrderOnly)
	}
	parallel.ForSystemCalls(len(edges), func(i int) {
		s := b.prepare(edges[i])
		if s.byContent && s.record != nil && s.ExplicitInputs > 0 {
			b.views.first.layer.Observe(inputs.Content, s.Inputs[0].Path)
		}
	})
}

// prepare fills in what can be known of an edge without looking at others.
func (b *builder) prepare(e *manifest.Edge) *step {
	s := &b.steps[e.Index]
	if s.Edge == nil {
		command := e.Get("command")
		response := e.Get("rspfile_content")
		s.Edge = e
		s.record = b.log.find(e.Outputs[0])
		s.byContent = isCompile(e, command)
		if s.byContent {
			s.program = strings.Clone(command[:strings.IndexByte(command, ' ')])
		}
		s.command = digest.OfString(command).With(response)
		if inputs.NamesProcessor(command) || inputs.NamesProcessor(response) {
			s.command = s.command.With(b.views.first.layer.Processor())
		}
	}
	for _, n := range e.Outputs[len(s.modified):] {
		s.modified = append(s.modified, b.views.first.modified(n.Path))
		s.changed = append(s.changed, false)
	}
	return s
}

func (b *builder) producer(n *manifest.Node) *step {
	if n == nil || n.Producer == nil {
		return nil
	}
	return &b.steps[n.Producer.Index]
}

// scanInput scans whatever makes n, for the edge user or else for the command line.
func (b *builder) scanInput(n *manifest.Node, user *step) error {
	if n.Producer == nil {
		if user != nil && user.byContent && user.record != nil &&
			b.views.first.layer.Observe(inputs.Content, n.Path).Digest != (digest.Digest{}) ||
			b.views.first.modified(n.Path) != 0 {
			return nil
		}
		if user == nil {
			return fmt.Errorf("'%s' missing and no known rule to make it", n.Path)
		}
		return fmt.Errorf("'%s', needed by '%s', missing and no known rule to make it", n.Path, user.Outputs[0].Path)
	}
	s := b.prepare(n.Producer)
	if s.scanning {
		names := []string{n.Path}
		for _, member := range b.path[1+slices.IndexFunc(b.path, func(m *manifest.Node) bool {
			return m.Producer == n.Producer
		}):] {
			names = append(names, member.Path)
		}
		return fmt.Errorf("dependency cycle: %s -> %s", strings.Join(names, " -> "), n.Path)
	}
	if len(b.path) == maxChain {
		return fmt.Errorf("'%s' ends a chain of more than %d edges, which is the limit", b.path[0].Path, maxChain)
	}
	if !s.scanned {
		s.scanning = true
		b.path = append(b.path, n)
		err := b.scan(s)
		if err != nil {
			return err
		}
		s.scanning, s.scanned, b.path = false, true, b.path[:len(b.path)-1]
	}
	if user != nil && s.action != nil {
		user.waitsFor = append(user.waitsFor, s)
	}
	return nil
}

func (b *builder) scan(s *step) error {
	err := b.loadDyndep(s)
	if err != nil {
		return err
	}
	b.wanted = append(b.wanted, s.Validations...)
	var absent error // as in ninja, this stops only an edge that has to run or to wait
	for _, n := range s.OrderOnly {
		err := b.scanInput(n, s)
		if err != nil && n.Producer != nil {
			return err
		}
		absent = cmp.Or(absent, err)
	}
	missingDeps, err := b.loadDiscovered(s)
	if err != nil {
		return err
	}
	for n := range s.inputNodes {
		err := b.scanInput(n, s)
		if err != nil {
			return err
		}
		from := b.producer(n)
		if from != nil && from.dirty() {
			s.upstream = true
		}
	}
	s.reason = missingDeps
	if s.reason == "" {
		s.reason = b.outdated(s)
	}
	if !s.dirty() && len(s.waitsFor) == 0 {
		return nil
	}
	b.schedule(s)
	return absent
}

// inputNodes yields the declared inputs, and the discovered ones that some edge makes.
func (s *step) inputNodes(yield func(*manifest.Node) bool) {
	for _, n := range s.Inputs {
		if !yield(n) {
			return
		}
	}
	for _, d := range s.discovered {
		if d.node != nil && d.node.Producer != nil && d.node.Producer != s.Edge && !yield(d.node) {
			return
		}
	}
}

// loadDiscovered finds what the edge read when it last ran, or else says why that is unknown.
func (b *builder) loadDiscovered(s *step) (missing string, err error) {
	add := func(id pathID, path func() string) {
		if b.headers[id] == nil {
			b.headers[id] = &dependency{path: path(), node: b.manifest.Lookup(path())}
		}
		s.discovered = append(s.discovered, b.headers[id])
	}
	if s.byContent || s.Is("deps") {
		if s.record == nil {
			return fmt.Sprintf("deps for '%s' are missing", s.Outputs[0].Path), nil
		}
		if s.modified[0] > s.record.Modified {
			return fmt.Sprintf("stored deps info out of date for '%s'", s.Outputs[0].Path), nil
		}
		s.discovered = make([]*dependency, 0, len(s.record.Deps))
		for _, id := range s.record.Deps {
			add(id, func() string { return b.log.paths[id] })
		}
	} else {
		file := s.GetPath("depfile")
		if file != "" {
			text, err := b.build.Inputs().ReadFile(file)
			if errors.Is(err, fs.ErrNotExist) || err == nil && len(text) == 0 {
				return fmt.Sprintf("depfile '%s' is missing", file), nil
			}
			if err != nil {
				return "", err
			}
			targets, paths, err := depfile.Parse(text)
			if err != nil {
				return "", fmt.Errorf("%s: %w", file, err)
			}
			if len(targets) == 0 || b.manifest.Lookup(targets[0]) != s.Outputs[0] {
				return fmt.Sprintf("expected depfile '%s' to mention '%s'", file, s.Outputs[0].Path), nil
			}
			for _, path := range paths {
				add(idOf(path), func() string { return path })
			}
		}
	}
	return "", nil
}

func (b *builder) modified(n *manifest.Node) int64 {
	s := b.producer(n)
	if s != nil && s.scanned {
		return s.modified[n.Slot]
	}
	return b.views.first.modified(n.Path)
}

// newestInput returns the latest of the edge's inputs, or a discovered one that is missing.
func (b *builder) newestInput(s *step) (path string, newest int64, missing bool) {
	for n := range s.inputNodes {
		modified := b.modified(n)
		if modified > newest {
			path, newest = n.Path, modified
		}
	}
	for _, d := range s.discovered {
		if d.node != nil && d.node.Producer != nil {
			continue
		}
		modified := b.views.first.modified(d.path)
		if modified == 0 {
			return d.path, newest, true
		}
		if modified > newest {
			path, newest = d.path, modified
		}
	}
	return path, newest, false
}

// updatePhony gives outputs that are no files the time of the newest input.
func (b *builder) updatePhony(s *step) {
	_, newest, _ := b.newestInput(s)
	for i, n := range s.Outputs {
		if b.views.first.modified(n.Path) == 0 {
			s.modified[i] = newest
		}
	}
}

// outdated says why an edge has to run although no other edge does, by ninja's rules unless it is a compile edge.
func (b *builder) outdated(s *step) string {
	if s.Phony() {
		if len(s.Inputs)+len(s.OrderOnly)+len(s.Validations) == 0 && slices.Contains(s.modified, 0) {
			return fmt.Sprintf("output %s of phony edge with no inputs doesn't exist", s.Outputs[0].Path)
		}
		b.updatePhony(s)
		return ""
	}
	absent := slices.Index(s.modified, 0)
	if absent >= 0 {
		return fmt.Sprintf("output %s doesn't exist", s.Outputs[absent].Path)
	}
	first := s.Outputs[0].Path
	if s.record == nil && !s.Is("generator") {
		return "command line not found in log for " + first
	}
	if s.record != nil && s.record.Command != s.command && !s.Is("generator") {
		return "command line changed for " + first
	}
	if s.byContent && s.record.Modified != s.modified[0] {
		return fmt.Sprintf("output %s was modified", first)
	}
	if s.byContent && !s.upstream {
		return b.contentsChanged(s, b.views.first)
	}
	if s.byContent {
		return ""
	}
	input, newest, missing := b.newestInput(s)
	if missing {
		return input + " is missing"
	}
	for i, n := range s.Outputs {
		r := b.log.find(n)
		if r != nil && r.Current < newest || s.modified[i] < newest && (r == nil || !s.Is("restat")) {
			return fmt.Sprintf("output %s older than most recent input %s", n.Path, input)
		}
	}
	return ""
}

// declaredContents sums the contents of a compile edge's declared inputs. A phony one counts by its time.
func (b *builder) declaredContents(s *step, v *view) (sum digest.Digest) {
	for _, n := range s.Inputs {
		sum = sum.Plus(v.contents(n.Path))
		if n.Producer != nil && n.Producer.Phony() {
			sum = sum.Plus(digest.Digest{Lo: uint64(b.modified(n))})
		}
	}
	return sum
}

func (b *builder) contentsChanged(s *step, v *view) string {
	sum := b.declaredContents(s, v).Plus(b.arrivals.probed)
	for _, d := range s.discovered {
		sum = sum.Plus(b.arrivals.hiding(d.path))
		if s.scanned {
			sum = sum.Plus(v.contents(d.path))
			continue
		}
		if d.contents == (digest.Digest{}) {
			d.contents = v.contents(d.path)
		}
		sum = sum.Plus(d.contents)
	}
	if sum == s.record.Contents || sum.Plus(inputTimes(s, v, b.log.deps(s.record))) == s.record.Contents {
		return ""
	}
	return fmt.Sprintf("the contents of an input of %s changed", s.Outputs[0].Path)
}

func (b *builder) schedule(s *step) {
	s.action = &graph.Action{Name: s.Outputs[0].Path, Uncached: true}
	for _, other := range s.waitsFor {
		s.action.After = append(s.action.After, other.action)
	}
	s.action.Run = func(task *graph.Task) ([]graph.Output, error) { return nil, b.perform(task, s) }
	if !s.dirty() || s.Phony() {
		return
	}
	b.status.expect(1)
	b.estimate(s)
	s.action.Portable = s.byContent && !isConsole(s.Edge)
	if s.Pool != nil && s.Pool.Depth > 0 {
		if b.pools[s.Pool] == nil {
			b.pools[s.Pool] = &graph.Pool{Depth: s.Pool.Depth}
		}
		s.action.Pool = b.pools[s.Pool]
	}
}

// estimate tells the scheduler how long an edge may take.
func (b *builder) estimate(s *step) {
	if s.record != nil {
		s.action.Cost = s.record.Took
	}
	if !s.byContent || s.ExplicitInputs == 0 {
		return
	}
	source := s.Inputs[0]
	s.action.Source = source.Path
	if b.compiledHere(s.Outputs[0]) {
		s.action.Shared = isWorthSharing(s.Get("command"), source.Path)
		// A repeat may cost no more than a copy, provided that it starts after the first compile has ended.
		b.compiles[source]++
		if b.compiles[source] > 1 {
			s.action.Cost = time.Duration(1 + b.views.first.layer.Size(source.Path)/8)
		}
	}
}
