package main

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"gob/config"
	"gob/graph"
	"gob/graph/plan"
)

func listCommand() *cobra.Command {
	j := &job{buildFlags: &buildFlags{}}
	command := &cobra.Command{
		Use: "list", Short: "List the project's targets, variables, platforms and profiles", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return j.run(command, plan.List, nil) },
	}
	j.addProjectFlags(command)
	j.finish = func(p *plan.Plan, _ *reporter) error {
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "Targets:")
		for _, t := range p.Variants[0].Targets {
			if !t.Foreign {
				fmt.Fprintf(table, "  %s\t%s\t%s:%d\n", t.Name, t.Kind, t.Position.Filename, t.Position.Start.Line)
			}
		}
		for i, variable := range p.Project.Variables() {
			if i == 0 {
				fmt.Fprintln(table, "Variables:")
			}
			fmt.Fprintf(table, "  %s\t%s\t%s\n", variable.Name, cmp.Or(variable.Value, "(required)"), variable.Description)
		}
		fmt.Fprintf(table, "Platforms: %s\nProfiles: %s\n", strings.Join(p.Project.PlatformNames(), ", "), strings.Join(p.Project.ProfileNames(), ", "))
		return table.Flush()
	}
	return command
}

func graphCommand() *cobra.Command {
	j := &job{buildFlags: &buildFlags{}}
	var steps bool
	command := &cobra.Command{
		Use: "graph [NAME...]", Short: "Print the dependency graph in Graphviz's language",
		Example: "  gob graph | dot -Tsvg > targets.svg\n  gob graph --steps app",
		RunE: func(command *cobra.Command, names []string) error {
			if steps {
				return j.run(command, plan.Inspect, names)
			}
			return j.run(command, plan.List, names)
		},
	}
	j.addProjectFlags(command)
	command.Flags().BoolVar(&steps, "steps", false, "show each step of the build, not each target")
	j.finish = func(p *plan.Plan, _ *reporter) (err error) {
		if steps {
			_, err = os.Stdout.WriteString(dot(withoutGroups(p.Actions), func(a *graph.Action) string { return a.Name }, func(a *graph.Action) []*graph.Action {
				return withoutGroups(slices.Concat(a.Deps, a.After))
			}))
		} else {
			_, err = os.Stdout.WriteString(dot(p.Selected, func(t *config.Target) string { return string(t.Kind) + "." + t.Name }, func(t *config.Target) []*config.Target {
				return config.Mapped(slices.Concat(t.Deps, t.Uses), func(dep config.Dep) *config.Target { return dep.Target })
			}))
		}
		return err
	}
	return command
}

// withoutGroups replaces the actions that do nothing themselves by those that they stand for.
func withoutGroups(actions []*graph.Action) (real []*graph.Action) {
	seen := map[*graph.Action]bool{}
	for queue := slices.Clone(actions); len(queue) > 0; queue = queue[1:] {
		if a := queue[0]; seen[a] {
			continue
		} else if seen[a] = true; a.Run == nil {
			queue = append(queue, a.Deps...)
		} else {
			real = append(real, a)
		}
	}
	return real
}

// dot draws all that roots reach, with an arrow from each node to what it needs.
func dot[Node comparable](roots []Node, name func(Node) string, needs func(Node) []Node) string {
	escaper := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "&", "&amp;")
	quote := func(node Node) string { return `"` + escaper.Replace(name(node)) + `"` }
	lines, seen := map[string]bool{}, map[Node]bool{}
	for queue := slices.Clone(roots); len(queue) > 0; queue = queue[1:] {
		if node := queue[0]; !seen[node] {
			seen[node], lines[quote(node)] = true, true
			for _, needed := range needs(node) {
				lines[quote(node)+" -> "+quote(needed)] = true
				queue = append(queue, needed)
			}
		}
	}
	return "digraph gob {\n  rankdir=LR\n  node [shape=box]\n  " + strings.Join(slices.Sorted(maps.Keys(lines)), "\n  ") + "\n}\n"
}

// completeFromProject offers the names in Build.hcl to the shell, without downloading or building anything.
func completeFromProject(command *cobra.Command) {
	offer := func(names func(*config.Project) []string) cobra.CompletionFunc {
		return func(command *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
			if _, _, err := enterProject(command.Context()); err == nil {
				if project, _, err := loadProject(command, nil, true); err == nil {
					return names(project), cobra.ShellCompDirectiveNoFileComp
				}
			}
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
	}
	command.ValidArgsFunction = offer((*config.Project).Labels)
	_ = command.RegisterFlagCompletionFunc("target", offer(func(p *config.Project) []string { return append(p.PlatformNames(), "all") }))
	_ = command.RegisterFlagCompletionFunc("profile", offer((*config.Project).ProfileNames))
	_ = command.RegisterFlagCompletionFunc("var", offer(func(p *config.Project) []string {
		return config.Mapped(p.Variables(), func(v config.Variable) string { return v.Name + "=" })
	}))
}
