package ninja

import (
	"fmt"
	"os"
	"slices"

	"gob/graph/ninja/manifest"
)

// loadDyndeps loads the dyndep files of all edges that targets need, each after those below it. That comes before the
// scan, since an input that one file adds may be an output that another adds.
func (b *builder) loadDyndeps(targets []*manifest.Node) error {
	if !slices.ContainsFunc(b.manifest.Edges, func(e *manifest.Edge) bool { return e.Dyndep != nil }) {
		return nil
	}
	seen := make([]bool, len(b.steps))
	for len(targets) > 0 {
		edges := needed(targets, seen)
		targets = nil
		for _, e := range edges {
			targets = append(targets, e.Validations...)
			if e.Dyndep == nil {
				continue
			}
			err := b.loadDyndep(b.prepare(e))
			if err != nil {
				return err
			}
			targets = append(targets, e.Inputs...)
		}
	}
	return nil
}

// needed returns the edges not yet seen that targets need, each after those that it needs.
func needed(targets []*manifest.Node, seen []bool) (edges []*manifest.Edge) {
	var visit func(nodes []*manifest.Node)
	visit = func(nodes []*manifest.Node) {
		for _, n := range nodes {
			e := n.Producer
			if e != nil && !seen[e.Index] {
				seen[e.Index] = true
				visit(e.Inputs)
				visit(e.OrderOnly)
				edges = append(edges, e)
			}
		}
	}
	visit(targets)
	return edges
}

// loadDyndep builds the edge's dyndep file there and then, since the rest of the scan depends on what it says.
func (b *builder) loadDyndep(s *step) error {
	if s.Dyndep == nil || s.DyndepLoaded {
		return nil
	}
	err := b.scanInput(s.Dyndep, s)
	if err != nil {
		return err
	}
	read := b.build.Inputs().ReadFile
	from := b.producer(s.Dyndep)
	if from != nil && from.action != nil {
		err := b.build.Eval(b.ctx, from.action)
		if err != nil {
			return err
		}
		if b.dryRun {
			return nil
		}
		read = os.ReadFile
	}
	text, err := read(s.Dyndep.Path)
	if err == nil {
		err = b.manifest.LoadDyndep(s.Dyndep, text)
	}
	if err == nil && !s.DyndepLoaded {
		err = fmt.Errorf("'%s' not mentioned in its dyndep file '%s'", s.Outputs[0].Path, s.Dyndep.Path)
	}
	b.prepare(s.Edge)
	return err
}
