package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"gob/config"
	"gob/graph"
	"gob/graph/plan"
	"gob/internal/secret"
)

func graphCommand() *cobra.Command {
	j := &job{buildFlags: &buildFlags{}}
	formats := map[string]func(drawing, io.Writer){
		"dot": drawing.dot, "mermaid": drawing.mermaid, "tree": drawing.tree,
	}
	var steps, headers bool
	var format string
	command := &cobra.Command{
		Use: "graph [NAME...]", Short: "Print the dependency graph",
		Example: "  gob graph --format=tree\n  gob graph | dot -Tsvg > targets.svg\n" +
			"  gob graph --steps --format=mermaid app\n  gob graph --headers | head",
		RunE: func(command *cobra.Command, names []string) error {
			switch {
			case formats[format] == nil:
				return usageError{fmt.Errorf("--format takes dot, mermaid or tree, not %q", format)}
			case steps, headers:
				return j.run(command, plan.Inspect, names)
			}
			return j.run(command, plan.List, names)
		},
	}
	j.addProjectFlags(command)
	command.Flags().StringVar(&format, "format", "dot", "write `dot` (for Graphviz), mermaid or tree")
	command.Flags().BoolVar(&steps, "steps", false, "show each step of the build, not each target")
	command.Flags().BoolVar(&headers, "headers", false,
		"list the headers by how much compiling a change to each would cause")
	command.MarkFlagsMutuallyExclusive("headers", "steps")
	command.MarkFlagsMutuallyExclusive("headers", "format")
	_ = command.RegisterFlagCompletionFunc("format",
		cobra.FixedCompletions(slices.Sorted(maps.Keys(formats)), cobra.ShellCompDirectiveNoFileComp))
	j.finish = func(p *plan.Plan, report *reporter) error {
		if headers {
			return listHeaders(p, report.secrets)
		}
		out := bufio.NewWriter(os.Stdout)
		if steps {
			formats[format](drawSteps(p.Actions, report.secrets), out)
		} else {
			formats[format](drawTargets(p.Selected, report.secrets), out)
		}
		return out.Flush()
	}
	return command
}

func listHeaders(p *plan.Plan, secrets *secret.Set) error {
	costs, unknown := p.HeaderCosts()
	if unknown > 0 && len(costs) == 0 {
		return errors.New("--headers reports on the last build: run `gob build` with the same flags first")
	}
	if unknown > 0 {
		printNotice("this leaves out " + plural(unknown, "source") + " that no build has compiled yet")
	}
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "TIME\tSOURCES\tHEADER")
	for _, cost := range costs {
		fmt.Fprintf(table, "%s\t%d\t%s\n", formatDuration(cost.Took), cost.Sources, secrets.Hide(cost.Path))
	}
	return table.Flush()
}

// A drawing holds the name of each node, and the sorted names of those that it needs.
type drawing map[string][]string

func drawTargets(roots []*config.Target, secrets *secret.Set) drawing {
	name := func(t *config.Target) string { return secrets.Hide(string(t.Kind) + "." + t.Name) }
	return draw(roots, name, func(t *config.Target) []*config.Target {
		return config.Mapped(slices.Concat(t.Deps, t.Uses), func(dep config.Dep) *config.Target { return dep.Target })
	})
}

func drawSteps(roots []*graph.Action, secrets *secret.Set) drawing {
	name := func(a *graph.Action) string { return secrets.Hide(a.Name) }
	return draw(withoutGroups(roots), name, func(a *graph.Action) []*graph.Action {
		return withoutGroups(slices.Concat(a.Deps, a.After))
	})
}

// draw takes in all that roots reach. Nodes of one name, such as a target on two platforms, become one.
func draw[Node comparable](roots []Node, name func(Node) string, needs func(Node) []Node) drawing {
	d, seen := drawing{}, map[Node]bool{}
	for queue := slices.Clone(roots); len(queue) > 0; queue = queue[1:] {
		node := queue[0]
		if !seen[node] {
			needed := needs(node)
			names := append(d[name(node)], config.Mapped(needed, name)...)
			slices.Sort(names)
			seen[node] = true
			d[name(node)] = slices.Compact(names)
			queue = append(queue, needed...)
		}
	}
	return d
}

// withoutGroups replaces the actions that do nothing themselves by those that they stand for.
func withoutGroups(actions []*graph.Action) (real []*graph.Action) {
	seen := map[*graph.Action]bool{}
	for queue := slices.Clone(actions); len(queue) > 0; queue = queue[1:] {
		a := queue[0]
		if seen[a] {
			continue
		}
		seen[a] = true
		if a.Run == nil {
			queue = append(queue, a.Deps...)
			queue = append(queue, a.After...)
		} else {
			real = append(real, a)
		}
	}
	return real
}

func (d drawing) names() []string { return slices.Sorted(maps.Keys(d)) }

func (d drawing) dot(out io.Writer) {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "&", "&amp;").Replace
	fmt.Fprint(out, "digraph gob {\n  rankdir=LR\n  node [shape=box]\n")
	for _, name := range d.names() {
		fmt.Fprintf(out, "  \"%s\"\n", escape(name))
		for _, needed := range d[name] {
			fmt.Fprintf(out, "  \"%s\" -> \"%s\"\n", escape(name), escape(needed))
		}
	}
	fmt.Fprintln(out, "}")
}

// mermaid writes most punctuation as entity codes, since a label may be read as HTML or Markdown.
func (d drawing) mermaid(out io.Writer) {
	names := d.names()
	fmt.Fprintln(out, "flowchart LR")
	for i, name := range names {
		var label strings.Builder
		for _, r := range name {
			if r < ' ' || strings.ContainsRune("\"#$%&*:;<>[\\]_`~", r) {
				fmt.Fprintf(&label, "#%d;", r)
			} else {
				label.WriteRune(r)
			}
		}
		fmt.Fprintf(out, "  n%d[\"%s\"]\n", i, &label)
		for _, needed := range d[name] {
			at, _ := slices.BinarySearch(names, needed)
			fmt.Fprintf(out, "  n%d --> n%d\n", i, at)
		}
	}
}

// tree starts from the nodes that nothing needs. One whose needs are shown already is marked (*).
func (d drawing) tree(out io.Writer) {
	needed, shown := map[string]bool{}, map[string]bool{}
	for _, name := range slices.Concat(slices.Collect(maps.Values(d))...) {
		needed[name] = true
	}
	var show func(name, branch, indent string)
	show = func(name, branch, indent string) {
		if shown[name] && len(d[name]) > 0 {
			fmt.Fprintf(out, "%s%s (*)\n", branch, name)
			return
		}
		shown[name] = true
		fmt.Fprintf(out, "%s%s\n", branch, name)
		for i, child := range d[name] {
			if i < len(d[name])-1 {
				show(child, indent+"├── ", indent+"│   ")
			} else {
				show(child, indent+"└── ", indent+"    ")
			}
		}
	}
	for _, name := range d.names() {
		if !needed[name] {
			show(name, "", "")
		}
	}
}
