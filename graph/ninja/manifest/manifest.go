// Package manifest reads ninja's build files and dyndep files into a graph of edges and nodes.
package manifest

import (
	"path/filepath"
	"slices"
	"strings"
)

// Version is the version of ninja whose file format and command line gob implements.
const Version = "1.11.1"

// newestFormat is the last version of ninja that reads the same files as that one.
const newestFormat = "1.13"

// Manifest is a build.ninja with all that it includes.
type Manifest struct {
	Edges    []*Edge
	Nodes    []*Node
	Defaults []*Node
	Warnings []string
	byPath   map[string]*Node
	pools    map[string]*Pool
	top      *scope
}

// Node is a file, by its lexically clean path.
type Node struct {
	Path     string
	Index    int   // in Manifest.Nodes
	Producer *Edge // nil for a source
	Slot     int   // in the producer's Outputs
	Used     bool  // some edge takes it as an input
}

// Edge is a build statement.
type Edge struct {
	Index   int // in Manifest.Edges
	Rule    *Rule
	Pool    *Pool
	Outputs []*Node // explicit, then implicit
	Inputs  []*Node // explicit, then implicit
	// OrderOnly are built first but never make the edge dirty. Validations are built whenever the edge is wanted.
	OrderOnly, Validations          []*Node
	ExplicitOutputs, ExplicitInputs int
	Dyndep                          *Node
	DyndepLoaded                    bool
	bindings                        []binding
	scope                           *scope
}

// Rule is a command template.
type Rule struct {
	Name     string
	bindings []ruleBinding
	place    place
}

type ruleBinding struct {
	name     string
	template text
}

func (r *Rule) template(name string) (text, bool) {
	for i := range r.bindings {
		if r.bindings[i].name == name {
			return r.bindings[i].template, true
		}
	}
	return nil, false
}

// Pool limits how many edges run at once; a Depth of 0 means no limit.
type Pool struct {
	Name  string
	Depth int
}

type binding struct{ name, value string }

// scope holds the variables and rules of a file and those that it includes.
type scope struct {
	parent    *scope
	variables map[string]string
	rules     map[string]*Rule
}

func newScope(parent *scope) *scope {
	return &scope{parent: parent, variables: map[string]string{}, rules: map[string]*Rule{}}
}

func (s *scope) variable(name string) string {
	for ; s != nil; s = s.parent {
		value, ok := s.variables[name]
		if ok {
			return value
		}
	}
	return ""
}

func (s *scope) rule(name string) *Rule {
	for ; s != nil; s = s.parent {
		rule := s.rules[name]
		if rule != nil {
			return rule
		}
	}
	return nil
}

// Variable returns a top-level variable.
func (m *Manifest) Variable(name string) string { return m.top.variable(name) }

// Rules returns the rules of the top-level file, sorted by name.
func (m *Manifest) Rules() (rules []*Rule) {
	for _, rule := range m.top.rules {
		rules = append(rules, rule)
	}
	slices.SortFunc(rules, func(a, b *Rule) int { return strings.Compare(a.Name, b.Name) })
	return rules
}

// Description returns the rule's description as it was written.
func (r *Rule) Description() string {
	template, _ := r.template("description")
	return template.expand(func(name string) string { return "${" + name + "}" })
}

// Lookup returns the node for a path, or nil.
func (m *Manifest) Lookup(path string) *Node { return m.byPath[filepath.Clean(path)] }

func (m *Manifest) node(path string) *Node {
	path = filepath.Clean(path)
	n := m.byPath[path]
	if n == nil {
		n = &Node{Path: path, Index: len(m.Nodes)}
		m.byPath[path] = n
		m.Nodes = append(m.Nodes, n)
	}
	return n
}

// Roots returns the outputs that no edge uses.
func (m *Manifest) Roots() (roots []*Node) {
	for _, e := range m.Edges {
		for _, n := range e.Outputs {
			if !n.Used {
				roots = append(roots, n)
			}
		}
	}
	return roots
}

// Phony reports whether the edge only gives its inputs another name.
func (e *Edge) Phony() bool { return e.Rule.Name == "phony" }

// Get returns one of the edge's variables, with $in and $out quoted for the shell.
func (e *Edge) Get(name string) string { return e.lookUp(name, QuoteForShell) }

// GetPath returns a variable that names a file, in which $in and $out are not quoted.
func (e *Edge) GetPath(name string) string {
	return e.lookUp(name, func(path string) string { return path })
}

// Is reports whether a switch such as restat is on.
func (e *Edge) Is(name string) bool { return e.Get(name) != "" }

// pathsOf returns the files for which $in, $in_newline or $out stands.
func (e *Edge) pathsOf(name string) ([]*Node, bool) {
	switch name {
	case "in", "in_newline":
		return e.Inputs[:e.ExplicitInputs], true
	case "out":
		return e.Outputs[:e.ExplicitOutputs], true
	}
	return nil, false
}

func (e *Edge) lookUp(name string, quote func(string) string) string {
	nodes, ok := e.pathsOf(name)
	if name == "in_newline" {
		return joinPaths(nodes, "\n", quote)
	}
	if ok {
		return joinPaths(nodes, " ", quote)
	}
	value, ok := e.own(name)
	if ok {
		return value
	}
	template, ok := e.Rule.template(name)
	if ok {
		return template.expand(func(name string) string { return e.lookUp(name, quote) })
	}
	return e.scope.variable(name)
}

func (e *Edge) own(name string) (string, bool) {
	for _, b := range slices.Backward(e.bindings) {
		if b.name == name {
			return b.value, true
		}
	}
	return "", false
}

func joinPaths(nodes []*Node, separator string, quote func(string) string) string {
	if len(nodes) == 1 {
		return quote(nodes[0].Path)
	}
	words := make([]string, len(nodes))
	for i, n := range nodes {
		words[i] = quote(n.Path)
	}
	return strings.Join(words, separator)
}

// QuoteForShell quotes a path as $in and $out do.
func QuoteForShell(word string) string {
	for i := range len(word) {
		c := word[i]
		if !isNameByte(c) && c != '.' && c != '/' && c != '+' {
			return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return word
}
