package manifest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gob/graph/internal/flat"
)

// Reader supplies files, whose bytes must never change.
type Reader interface {
	ReadFile(path string) ([]byte, error)
}

// Options choose between errors and warnings, as ninja's -w does.
type Options struct {
	AllowDuplicateOutputs bool
	RefusePhonyCycles     bool
}

// Console is the name of the pool whose one edge at a time has the terminal.
const Console = "console"

type parser struct {
	lexer
	*Manifest
	files   Reader
	options Options
	scope   *scope
	depth   int
	scratch []text

	budget *budget
}

// Load reads the manifest at path.
func Load(files Reader, path string, options Options) (*Manifest, error) {
	source, err := files.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("loading '%s': %w", path, err)
	}
	const bytesPerNode = 100
	m := &Manifest{byPath: make(map[string]*Node, len(source)/bytesPerNode), top: newScope(nil)}
	m.pools, m.top.rules["phony"] = map[string]*Pool{Console: {Console, 1}}, &Rule{Name: "phony"}
	p := parser{lexer: newLexer(path, flat.String(source)), Manifest: m, files: files, options: options, scope: m.top}
	p.budget = &budget{left: baseBudget, seen: map[uint64]bool{}}
	p.budget.read(source)
	err = p.file()
	if err != nil {
		return nil, err
	}
	for _, e := range m.Edges { // only now do the scopes hold the values that commands get
		err := p.budget.check(e, isRuleVariable)
		if err != nil {
			return nil, err
		}
	}
	return m, nil
}

func (p *parser) file() error {
	for p.nextStatement() {
		start := p.at
		word := p.name("a statement")
		switch word {
		case "build":
			p.edge(start)
		case "rule":
			p.rule(start)
		case "pool":
			p.pool(start)
		case "default":
			p.defaults(start)
		case "include":
			p.include(start, p.scope)
		case "subninja":
			p.include(start, newScope(p.scope))
		default:
			value := p.expand(start, p.value(), p.scope.variable)
			p.scope.variables[word] = value
			if word == "ninja_required_version" && slices.Compare(majorMinor(value), majorMinor(newestFormat)) > 0 {
				p.failAt(start, "ninja_required_version is %s, but gob reads files up to ninja %s",
					value, newestFormat)
			}
		}
	}
	return p.err
}

func majorMinor(version string) []int {
	var major, minor int
	_, _ = fmt.Sscanf(version, "%d.%d", &major, &minor) // as in ninja, what is missing is 0
	return []int{major, minor}
}

func (p *parser) include(start int, into *scope) {
	path := p.expand(start, p.text(true), p.scope.variable)
	p.skipSpace()
	p.endLine()
	source, err := p.files.ReadFile(path)
	if err != nil {
		p.failAt(start, "loading '%s': %v", path, err)
	} else if p.depth == maxIncludeDepth {
		p.failAt(start, "'%s' includes itself, or files are nested more than %d deep", path, maxIncludeDepth)
	} else if !p.budget.read(source) {
		p.failAt(start, "%s", tooLarge("including '"+path+"'"))
	}
	if p.err == nil {
		inner := *p
		inner.lexer = newLexer(path, flat.String(source))
		inner.scope = into
		inner.depth = p.depth + 1
		err := inner.file()
		if err != nil {
			p.stop(err)
		}
	}
}

func (p *parser) defaults(start int) {
	paths := p.paths(nil)
	if len(paths) == 0 {
		p.fail("expected a target")
	}
	for _, path := range paths {
		name := p.expand(start, path, p.scope.variable)
		p.Defaults = append(p.Defaults, p.Lookup(name))
		if p.Lookup(name) == nil {
			p.failAt(start, "unknown target '%s'", name)
		}
	}
	p.endLine()
}

func (p *parser) pool(start int) {
	pool := &Pool{Name: p.name("a pool name"), Depth: -1}
	p.endLine()
	for name, value, ok := p.nextBinding(); ok; name, value, ok = p.nextBinding() {
		depth, err := strconv.Atoi(strings.TrimSpace(p.expand(start, value, p.scope.variable)))
		pool.Depth = depth
		if name != "depth" {
			p.failAt(start, "unexpected variable '%s'", name)
		} else if err != nil || depth < 0 {
			p.failAt(start, "invalid pool depth")
		}
	}
	if p.pools[pool.Name] != nil {
		p.failAt(start, "duplicate pool '%s'", pool.Name)
	} else if pool.Depth < 0 {
		p.failAt(start, "expected 'depth =' line")
	}
	p.pools[pool.Name] = pool
}

func isRuleVariable(name string) bool {
	switch name {
	case "command", "depfile", "dyndep", "description", "deps", "generator", "pool", "restat",
		"rspfile", "rspfile_content", "msvc_deps_prefix":
		return true
	}
	return false
}

func (p *parser) rule(start int) {
	rule := &Rule{Name: p.name("a rule name"), place: p.place(start)}
	p.endLine()
	for name, value, ok := p.nextBinding(); ok; name, value, ok = p.nextBinding() {
		if !isRuleVariable(name) {
			p.failAt(start, "unexpected variable '%s'", name)
		}
		rule.bindings = slices.DeleteFunc(rule.bindings, func(b ruleBinding) bool { return b.name == name })
		rule.bindings = append(rule.bindings, ruleBinding{name, slices.Clone(value)})
	}
	has := func(name string) bool {
		template, _ := rule.template(name)
		return len(template) > 0
	}
	switch {
	case p.scope.rules[rule.Name] != nil || rule.Name == "phony":
		p.failAt(start, "duplicate rule '%s'", rule.Name)
	case !has("command"):
		p.failAt(start, "expected 'command =' line")
	case has("rspfile") != has("rspfile_content"):
		p.failAt(start, "rspfile and rspfile_content need to be both specified")
	}
	p.scope.rules[rule.Name] = rule
}

// The lists of a build statement, in the order in which they are written.
const (
	explicitOutputs = iota
	implicitOutputs
	explicitInputs
	implicitInputs
	orderOnlyInputs
	validations
	lists
)

// buildLine reads the rest of a build statement's first line. ends says where each list ends in paths.
func (l *lexer) buildLine(paths []text) (_ []text, ends [lists]int, rule string) {
	for list, opener := range [lists]string{
		implicitOutputs: "|", implicitInputs: "|", orderOnlyInputs: "||", validations: "|@",
	} {
		if list == explicitInputs {
			if len(paths) == 0 {
				l.fail("expected a path")
			}
			l.expect(":")
			rule = l.name("a rule name")
		}
		if opener == "" || l.accept(opener) {
			paths = l.paths(paths)
		}
		ends[list] = len(paths)
	}
	l.endLine()
	return paths, ends, rule
}

func (p *parser) edge(start int) {
	paths, ends, rule := p.buildLine(p.scratch[:0])
	p.scratch = paths
	e := &Edge{Index: len(p.Edges), Rule: p.scope.rule(rule), scope: p.scope}
	for name, value, ok := p.nextBinding(); ok; name, value, ok = p.nextBinding() {
		e.bindings = append(e.bindings, binding{name, p.expand(start, value, p.scope.variable)})
		if len(e.bindings) > maxEdgeBindings {
			p.failAt(start, "a build statement is limited to %d variables", maxEdgeBindings)
		}
	}
	if e.Rule == nil {
		p.failAt(start, "unknown build rule '%s'", rule)
		return
	}
	nodes := make([]*Node, len(paths))
	for i, path := range paths {
		name := p.expand(start, path, func(name string) string {
			value, ok := e.own(name)
			if ok {
				return value
			}
			return p.scope.variable(name)
		})
		nodes[i] = p.node(name)
		if name == "" {
			p.failAt(start, "empty path")
		}
	}
	list := func(after, last int) []*Node { return nodes[ends[after]:ends[last]:ends[last]] }
	e.Inputs, e.ExplicitInputs = list(implicitOutputs, implicitInputs), ends[explicitInputs]-ends[implicitOutputs]
	e.OrderOnly = list(implicitInputs, orderOnlyInputs)
	e.Validations = list(orderOnlyInputs, validations)
	p.claimOutputs(start, e, nodes[:ends[implicitOutputs]], ends[explicitOutputs])
	if len(e.Outputs) > 0 {
		p.finishEdge(start, e)
	}
}

func (p *parser) claimOutputs(start int, e *Edge, outputs []*Node, explicit int) {
	e.Outputs = outputs[:0:len(outputs)]
	for i, n := range outputs {
		if n.Producer == nil {
			n.Producer = e
			n.Slot = len(e.Outputs)
			e.Outputs = append(e.Outputs, n)
			if i < explicit {
				e.ExplicitOutputs++
			}
		} else if p.options.AllowDuplicateOutputs {
			p.Warnings = append(p.Warnings,
				"multiple rules generate "+n.Path+"; builds involving this target will not be correct")
		} else {
			p.failAt(start, "multiple rules generate %s", n.Path)
		}
	}
}

func (p *parser) finishEdge(start int, e *Edge) {
	err := p.budget.check(e, func(name string) bool { return name == "pool" || name == "dyndep" })
	if err != nil { // these are needed now
		p.stop(err)
		return
	}
	name := e.Get("pool")
	if name != "" {
		e.Pool = p.pools[name]
		if e.Pool == nil {
			p.failAt(start, "unknown pool name '%s'", name)
		}
	}
	// Old versions of CMake wrote phony edges that name themselves.
	at := slices.Index(e.Inputs[:e.ExplicitInputs], e.Outputs[0])
	if at >= 0 && e.Phony() && !p.options.RefusePhonyCycles {
		e.Inputs, e.ExplicitInputs = slices.Delete(e.Inputs, at, at+1), e.ExplicitInputs-1
		p.Warnings = append(p.Warnings,
			"phony target '"+e.Outputs[0].Path+"' names itself as an input; ignoring [-w phonycycle=warn]")
	}
	path := e.GetPath("dyndep")
	if path != "" {
		e.Dyndep = p.node(path)
		if !slices.Contains(e.Inputs, e.Dyndep) && !slices.Contains(e.OrderOnly, e.Dyndep) {
			p.failAt(start, "dyndep '%s' is not an input", path)
		}
	}
	for _, list := range [][]*Node{e.Inputs, e.OrderOnly} {
		for _, n := range list {
			n.Used = true
		}
	}
	p.Edges = append(p.Edges, e)
}

// LoadDyndep adds to the edges bound to a dyndep file the implicit inputs and outputs that it lists.
func (m *Manifest) LoadDyndep(file *Node, source []byte) error {
	l, nothing := newLexer(file.Path, string(source)), func(string) string { return "" }
	if !l.nextStatement() || l.name("a statement") != "ninja_dyndep_version" ||
		!slices.Equal(majorMinor(l.value().expand(nothing)), []int{1, 0}) {
		l.failAt(0, "expected 'ninja_dyndep_version = 1'")
	}
	for l.nextStatement() {
		start := l.at
		if l.name("'build'") != "build" {
			l.failAt(start, "expected 'build'")
		}
		paths, ends, rule := l.buildLine(nil)
		if rule != "dyndep" || ends[explicitOutputs] != 1 || ends[explicitInputs] != ends[implicitOutputs] ||
			len(paths) != ends[implicitInputs] {
			l.failAt(start, "expected 'build OUTPUT | OUTPUTS: dyndep | INPUTS'")
			break
		}
		output := m.node(paths[0].expand(nothing))
		e := output.Producer
		if e == nil || e.Dyndep != file || e.DyndepLoaded {
			l.failAt(start, "'%s' is listed twice, or has no build statement bound to this dyndep file", output.Path)
			break
		}
		e.DyndepLoaded = true
		for i, path := range paths[1:] {
			n := m.node(path.expand(nothing))
			if i+1 >= ends[implicitOutputs] {
				n.Used = true
				e.Inputs = append(e.Inputs, n)
			} else if n.Producer == nil {
				n.Producer = e
				n.Slot = len(e.Outputs)
				e.Outputs = append(e.Outputs, n)
			} else {
				l.failAt(start, "multiple rules generate %s", n.Path)
			}
		}
		for name, value, ok := l.nextBinding(); ok; name, value, ok = l.nextBinding() {
			e.bindings = append(e.bindings, binding{name, value.expand(nothing)})
			if name != "restat" {
				l.failAt(start, "unexpected variable '%s'", name)
			}
		}
	}
	return l.err
}
