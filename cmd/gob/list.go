package main

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"gob/graph/plan"
)

func listCommand() *cobra.Command {
	j := &job{buildFlags: &buildFlags{}}
	command := &cobra.Command{
		Use: "list", Short: "List the project's targets, variables, platforms and profiles", Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return j.run(command, plan.List, nil) },
	}
	j.addProjectFlags(command)
	j.finish = func(p *plan.Plan, report *reporter) error {
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		hide := report.secrets.Hide
		fmt.Fprintln(table, "Targets:")
		for _, t := range p.Variants[0].Targets {
			if !t.Foreign {
				at := t.Position
				fmt.Fprintf(table, "  %s\t%s\t%s:%d\n", hide(t.Name), t.Kind, hide(at.Filename), at.Start.Line)
			}
		}
		for i, variable := range p.Project.Variables() {
			if i == 0 {
				fmt.Fprintln(table, "Variables:")
			}
			value := cmp.Or(variable.Value, "(required)")
			fmt.Fprintf(table, "  %s\t%s\t%s\n", variable.Name, value, hide(variable.Description))
		}
		fmt.Fprintf(table, "Platforms: %s\nProfiles: %s\n", strings.Join(p.Project.PlatformNames(), ", "),
			strings.Join(p.Project.ProfileNames(), ", "))
		return table.Flush()
	}
	return command
}
