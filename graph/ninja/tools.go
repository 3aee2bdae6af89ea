package ninja

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"

	"gob/graph/inputs"
	"gob/graph/ninja/manifest"
)

// toolRun is one use of -t.
type toolRun struct {
	*settings
	manifest *manifest.Manifest
	log      *buildLog
	out      *bufio.Writer
	args     []string
	flags    map[rune]*bool

	delimiter string // of multi-inputs
}

type tool struct {
	name, flags, summary string
	run                  func(*toolRun) error
}

func tools() []tool {
	return []tool{
		{
			"clean", "gr",
			"remove built files: all, those of targets, or with -r those of rules; -g includes generators'",
			(*toolRun).clean,
		},
		{"cleandead", "", "remove built files that the manifest no longer names", (*toolRun).cleanDead},
		{"commands", "s", "list the commands that build targets; with -s only the last", (*toolRun).commands},
		{"compdb", "x", "write a compilation database for rules; -x expands response files", (*toolRun).compdb},
		{"compdb-targets", "x", "write a compilation database for targets", (*toolRun).compdbTargets},
		{"deps", "", "show the discovered inputs in the log", (*toolRun).deps},
		{"graph", "", "write a Graphviz graph of targets", (*toolRun).graph},
		{"inputs", "0Ed", "list all inputs of targets; -E unquoted, -d in dependency order", (*toolRun).inputs},
		{"missingdeps", "", "find generated files that are used but not depended on", (*toolRun).missingDeps},
		{"multi-inputs", "0", "list each target with each of its inputs, parted by -d TEXT", (*toolRun).multiInputs},
		{"query", "", "show the inputs and outputs of paths", (*toolRun).query},
		{"recompact", "", "drop superseded records from the log", func(t *toolRun) error { return t.log.rewrite() }},
		{"restat", "", "note in the log that outputs are as new as their files", (*toolRun).restat},
		{"rules", "d", "list the rules; -d adds their descriptions", (*toolRun).rules},
		{"targets", "", "list targets: depth N, rule [NAME] or all", (*toolRun).targets},
	}
}

func (s *settings) runTool() (err error) {
	t := &toolRun{settings: s, out: bufio.NewWriter(s.stdout), flags: map[rune]*bool{}}
	defer func() { err = errors.Join(err, t.out.Flush()) }()
	for _, tool := range tools() {
		switch s.tool {
		case "list":
			fmt.Fprintf(t.out, "%14s  %s\n", tool.name, tool.summary)
		case tool.name:
			flags := newFlagSet()
			longNames := map[rune]string{'0': "print0", 'E': "no-shell-escape", 'd': "dependency-order"}
			for _, letter := range tool.flags {
				t.flags[letter] = flags.BoolP(cmp.Or(longNames[letter], string(letter)), string(letter), false, "")
			}
			if tool.name == "multi-inputs" {
				flags.StringVarP(&t.delimiter, "delimiter", "d", "\t", "")
			}
			parseErr := flags.Parse(s.arguments)
			if parseErr != nil {
				return fmt.Errorf("-t %s: %w", tool.name, parseErr)
			}
			t.args = flags.Args()
			// Generators call restat even before they have written a manifest.
			t.manifest, t.log, err = s.load(inputs.NewLayer("", nil))
			if errors.Is(err, fs.ErrNotExist) && s.tool == "restat" {
				return nil
			}
			if err != nil {
				return err
			}
			return tool.run(t)
		}
	}
	if s.tool != "list" {
		return fmt.Errorf("unknown tool '%s'; see -t list", s.tool)
	}
	return nil
}

// reachable returns the edges that the named targets need, each after those that it needs.
func (t *toolRun) reachable() (edges []*manifest.Edge, err error) {
	targets, err := findTargets(t.manifest, t.args)
	return needed(targets, make([]bool, len(t.manifest.Edges))), err
}

// loadDyndeps adds what existing dyndep files say. One that cannot be read has made nothing to clean.
func (t *toolRun) loadDyndeps() {
	for _, e := range t.manifest.Edges {
		if e.Dyndep != nil && !e.DyndepLoaded {
			text, err := os.ReadFile(e.Dyndep.Path)
			if err == nil {
				_ = t.manifest.LoadDyndep(e.Dyndep, text)
			}
		}
	}
}

func (t *toolRun) clean() (err error) {
	t.loadDyndeps()
	edges := slices.Clone(t.manifest.Edges)
	switch {
	case *t.flags['r'] && len(t.args) == 0:
		return errors.New("expected a rule to clean")
	case *t.flags['r']:
		edges = slices.DeleteFunc(edges, func(e *manifest.Edge) bool { return !slices.Contains(t.args, e.Rule.Name) })
	case len(t.args) > 0:
		edges, err = t.reachable()
		if err != nil {
			return err
		}
	case !*t.flags['g']:
		edges = slices.DeleteFunc(edges, func(e *manifest.Edge) bool { return e.Is("generator") })
	}
	var paths []string
	for _, e := range edges {
		if !e.Phony() {
			for _, n := range e.Outputs {
				paths = append(paths, n.Path)
			}
			paths = append(paths, e.GetPath("depfile"), e.GetPath("rspfile"))
		}
	}
	return t.remove(paths)
}

func (t *toolRun) cleanDead() error {
	t.loadDyndeps()
	var paths []string
	for id := range t.log.records {
		n := t.manifest.Lookup(t.log.paths[id])
		if n == nil || n.Producer == nil && !n.Used {
			paths = append(paths, t.log.paths[id])
		}
	}
	slices.Sort(paths)
	return t.remove(paths)
}

func (t *toolRun) remove(paths []string) (failures error) {
	removed, listed := 0, t.verbose || t.dryRun
	if listed {
		fmt.Fprintln(t.out, "Cleaning...")
	} else {
		fmt.Fprint(t.out, "Cleaning... ")
	}
	for _, path := range paths {
		_, err := os.Lstat(path)
		if err == nil && !t.dryRun {
			err = os.Remove(path)
		}
		if err == nil {
			removed++
			if listed {
				fmt.Fprintln(t.out, "Remove", path)
			}
		} else if !errors.Is(err, fs.ErrNotExist) {
			failures = errors.Join(failures, err)
		}
	}
	fmt.Fprintln(t.out, removed, "files.")
	return failures
}

func (t *toolRun) commands() error {
	edges, err := t.reachable()
	targets, _ := findTargets(t.manifest, t.args)
	for _, e := range edges {
		if !e.Phony() && (!*t.flags['s'] || slices.ContainsFunc(targets, func(n *manifest.Node) bool {
			return n.Producer == e
		})) {
			fmt.Fprintln(t.out, e.Get("command"))
		}
	}
	return err
}

func (t *toolRun) compdb() error {
	return t.writeDatabase(slices.DeleteFunc(slices.Clone(t.manifest.Edges), func(e *manifest.Edge) bool {
		return len(t.args) > 0 && !slices.Contains(t.args, e.Rule.Name)
	}))
}

func (t *toolRun) compdbTargets() error {
	if len(t.args) == 0 {
		return errors.New("compdb-targets expects the name of at least one target")
	}
	edges, err := t.reachable()
	if err != nil {
		return err
	}
	return t.writeDatabase(slices.DeleteFunc(edges, (*manifest.Edge).Phony))
}

func (t *toolRun) writeDatabase(edges []*manifest.Edge) error {
	type entry struct {
		Directory string `json:"directory"`
		Command   string `json:"command"`
		File      string `json:"file"`
		Output    string `json:"output"`
	}
	directory, err := os.Getwd()
	if err != nil {
		return err
	}
	entries := []entry{}
	for _, e := range edges {
		all := slices.Concat(e.Inputs, e.OrderOnly)
		if len(all) == 0 {
			continue
		}
		command := e.Get("command")
		response := e.GetPath("rspfile")
		if response != "" && *t.flags['x'] {
			command = strings.Replace(command, "@"+response,
				strings.ReplaceAll(e.Get("rspfile_content"), "\n", " "), 1)
		}
		entries = append(entries, entry{directory, command, all[0].Path, e.Outputs[0].Path})
	}
	encoder := json.NewEncoder(t.out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(entries)
}

func (t *toolRun) deps() (err error) {
	nodes := slices.DeleteFunc(slices.Clone(t.manifest.Nodes), func(n *manifest.Node) bool {
		return n.Producer == nil || !n.Producer.Is("deps") || t.log.find(n) == nil
	})
	if len(t.args) > 0 {
		nodes, err = findTargets(t.manifest, t.args)
	}
	for _, n := range nodes {
		r, state := t.log.find(n), "VALID"
		if r == nil {
			fmt.Fprintf(t.out, "%s: deps not found\n", n.Path)
			continue
		}
		modified := modifiedNow(n.Path)
		if modified == 0 || modified > r.Modified {
			state = "STALE"
		}
		fmt.Fprintf(t.out, "%s: #deps %d, deps mtime %d (%s)\n", n.Path, len(r.Deps), r.Modified, state)
		for _, path := range t.log.deps(r) {
			fmt.Fprintln(t.out, "   ", path)
		}
		fmt.Fprintln(t.out)
	}
	return err
}

func (t *toolRun) graph() error {
	edges, err := t.reachable()
	if err != nil {
		return err
	}
	quote := strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace
	fmt.Fprintln(t.out, "digraph ninja {\nrankdir=LR\nnode [shape=box]")
	named := map[*manifest.Node]bool{}
	for _, e := range edges {
		fmt.Fprintf(t.out, "e%d [label=\"%s\", shape=ellipse]\n", e.Index, e.Rule.Name)
		for i, n := range slices.Concat(e.Outputs, e.Inputs, e.OrderOnly) {
			if !named[n] {
				named[n] = true
				fmt.Fprintf(t.out, "n%d [label=\"%s\"]\n", n.Index, quote(n.Path))
			}
			switch {
			case i < len(e.Outputs):
				fmt.Fprintf(t.out, "e%d -> n%d\n", e.Index, n.Index)
			case i < len(e.Outputs)+len(e.Inputs):
				fmt.Fprintf(t.out, "n%d -> e%d\n", n.Index, e.Index)
			default:
				fmt.Fprintf(t.out, "n%d -> e%d [style=dotted]\n", n.Index, e.Index)
			}
		}
	}
	fmt.Fprintln(t.out, "}")
	return nil
}

func (t *toolRun) query() error {
	if len(t.args) == 0 {
		return errors.New("expected a target to query")
	}
	t.loadDyndeps()
	targets, err := findTargets(t.manifest, t.args)
	list := func(prefix string, nodes []*manifest.Node) {
		for _, n := range nodes {
			fmt.Fprintf(t.out, "    %s%s\n", prefix, n.Path)
		}
	}
	for _, n := range targets {
		fmt.Fprintf(t.out, "%s:\n", n.Path)
		e := n.Producer
		if e != nil {
			fmt.Fprintln(t.out, "  input:", e.Rule.Name)
			list("", e.Inputs[:e.ExplicitInputs])
			list("| ", e.Inputs[e.ExplicitInputs:])
			list("|| ", e.OrderOnly)
			if len(e.Validations) > 0 {
				fmt.Fprintln(t.out, "  validations:")
				list("", e.Validations)
			}
		}
		fmt.Fprintln(t.out, "  outputs:")
		for _, e := range users(t.manifest, n) {
			list("", e.Outputs)
		}
	}
	return err
}

func (t *toolRun) restat() error {
	for id, r := range t.log.records {
		path := t.log.paths[id]
		if len(t.args) == 0 || slices.Contains(t.args, path) {
			r.Current = modifiedNow(path)
		}
	}
	return t.log.rewrite()
}

func (t *toolRun) rules() error {
	for _, rule := range t.manifest.Rules() {
		description := rule.Description()
		if *t.flags['d'] && description != "" {
			fmt.Fprintf(t.out, "%s: %s\n", rule.Name, description)
		} else {
			fmt.Fprintln(t.out, rule.Name)
		}
	}
	return nil
}

func (t *toolRun) targets() (err error) {
	args := append(t.args, "", "")
	mode, value := args[0], args[1]
	switch mode {
	case "", "depth":
		depth := 1
		if value != "" {
			depth, err = strconv.Atoi(value)
			if err != nil {
				return fmt.Errorf("-t targets: '%s' is not a depth", value)
			}
		}
		t.targetTree(t.manifest.Roots(), depth, nil)
	case "all":
		for _, e := range t.manifest.Edges {
			for _, n := range e.Outputs {
				fmt.Fprintf(t.out, "%s: %s\n", n.Path, e.Rule.Name)
			}
		}
	case "rule":
		var paths []string
		for _, n := range t.manifest.Nodes {
			if n.Producer == nil && value == "" && n.Used || n.Producer != nil && n.Producer.Rule.Name == value {
				paths = append(paths, n.Path+"\n")
			}
		}
		slices.Sort(paths)
		fmt.Fprint(t.out, strings.Join(paths, ""))
	default:
		return fmt.Errorf("unknown target tool mode '%s'", mode)
	}
	return nil
}

// targetTree prints nodes and their inputs to a depth, where 0 means all.
func (t *toolRun) targetTree(nodes []*manifest.Node, depth int, above []*manifest.Edge) {
	for _, n := range nodes {
		e, indent := n.Producer, strings.Repeat("  ", len(above))
		if e == nil {
			fmt.Fprintf(t.out, "%s%s\n", indent, n.Path)
			continue
		}
		fmt.Fprintf(t.out, "%s%s: %s\n", indent, n.Path, e.Rule.Name)
		if depth != 1 && !slices.Contains(above, e) {
			t.targetTree(slices.Concat(e.Inputs, e.OrderOnly), depth-1, append(above, e))
		}
	}
}
