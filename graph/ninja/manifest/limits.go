package manifest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"
)

// Variables and includes can multiply each other, so the text that a manifest stands for is bounded by its own size.
const (
	maxValue        = 64 << 20 // one variable, path or command
	baseBudget      = 4 * maxValue
	budgetFactor    = 256 // further bytes for each byte of a distinct file
	maxIncludeDepth = 200
	maxEdgeBindings = 1000 // they are searched in order
)

// budget is what remains of that bound.
type budget struct {
	left  int
	seen  map[uint64]bool // files, by content
	costs costs
}

// spend reports whether a value of that size is allowed.
func (a *budget) spend(size int) bool {
	a.left -= size
	return size <= maxValue && a.left >= 0
}

// read reports whether a file may be parsed.
func (a *budget) read(source []byte) bool {
	const parseCost, fileCost = 64, 4 << 10 // in bytes that could be copied meanwhile
	sum := xxh3.Hash(source)
	if !a.seen[sum] {
		a.seen[sum], a.left = true, a.left+budgetFactor*len(source)
	}
	a.left -= fileCost + parseCost*len(source)
	return a.left >= 0
}

func tooLarge(what string) string {
	return fmt.Sprintf("%s expands to too much: the limits are %d MiB for a value, "+
		"and %d MiB plus %d times the size of the files for all together",
		what, maxValue>>20, baseBudget>>20, budgetFactor)
}

// expand gives a text's value, or fails.
func (p *parser) expand(start int, t text, variable func(name string) string) string {
	if len(t) == 1 && !t[0].variable {
		return t[0].text
	}
	size := 0
	for _, part := range t {
		if part.variable {
			size += len(variable(part.text))
		} else {
			size += len(part.text)
		}
	}
	if !p.budget.spend(size) {
		p.failAt(start, "%s", tooLarge("this statement"))
		return ""
	}
	return t.expand(variable)
}

// check makes sure that Get ends, and soon, for the chosen variables of an edge's rule.
func (a *budget) check(e *Edge, chosen func(name string) bool) error {
	c := &a.costs
	c.edge, c.known = e, c.known[:0]
	for _, b := range e.Rule.bindings {
		if !chosen(b.name) {
			continue
		}
		cost := c.of(b.name)
		if c.cycle != nil {
			return fmt.Errorf("%s: cycle in rule variables: %s", e.Rule.place, strings.Join(c.cycle, " -> "))
		}
		if !a.spend(cost) {
			return fmt.Errorf("%s: %s", e.Rule.place,
				tooLarge(fmt.Sprintf("'%s' for '%s'", b.name, e.Outputs[0].Path)))
		}
	}
	return nil
}

// costs works out, for one edge, the bytes and steps that a variable takes, without expanding it.
type costs struct {
	edge  *Edge
	known []knownCost
	path  []string
	cycle []string
}

type knownCost struct {
	name string
	cost int
}

func (c *costs) of(name string) (cost int) {
	e := c.edge
	at := slices.IndexFunc(c.known, func(k knownCost) bool { return k.name == name })
	if at >= 0 {
		return c.known[at].cost
	}
	nodes, ok := e.pathsOf(name)
	if ok {
		for _, n := range nodes {
			cost += len(n.Path) + 1
		}
	} else {
		value, ok := e.own(name)
		if ok {
			return len(value)
		}
		template, ok := e.Rule.template(name)
		if !ok {
			return len(e.scope.variable(name))
		}
		at := slices.Index(c.path, name)
		if at >= 0 {
			c.cycle = append(slices.Clone(c.path[at:]), name)
			return 0
		}
		const stepCost = 16
		c.path = append(c.path, name)
		for _, part := range template {
			cost += len(part.text)
			if part.variable && c.cycle == nil {
				cost = min(cost+stepCost+c.of(part.text), maxValue+1)
			}
		}
		c.path = c.path[:len(c.path)-1]
	}
	c.known = append(c.known, knownCost{name, cost})
	return cost
}
