package main

import (
	"fmt"
	"os"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"gob/graph/plan"
)

func releaseCommand() *cobra.Command {
	j := &job{buildFlags: &buildFlags{}}
	command := &cobra.Command{
		Use: "release [NAME...]", Short: "Pack optimised archives for every architecture, with checksums",
		Example: "  gob release\n  gob release --target=amd64-musl,arm64-musl",
		RunE:    func(command *cobra.Command, names []string) error { return j.run(command, plan.Release, names) },
	}
	j.add(command)
	j.finish = func(p *plan.Plan, report *reporter) error {
		table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
		fmt.Fprintln(table, "PLATFORM\tARCHIVE\tSIZE\tNEEDS")
		for _, archive := range p.Archives {
			size, glibc, err := archive.Facts()
			if err != nil {
				return err
			}
			path := report.secrets.Hide(archive.Path)
			needs := "no glibc"
			if archive.IsZip() {
				needs = "Windows"
			} else if glibc != "" {
				needs = "glibc " + glibc
			}
			fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", archive.Platform, path, formatSize(int64(size)), needs)
			report.emit(struct {
				Event    string `json:"event"`
				Platform string `json:"platform"`
				Path     string `json:"path"`
				Size     int    `json:"size"`
				Glibc    string `json:"glibc,omitempty"`
			}{"archive", archive.Platform, path, size, glibc})
		}
		report.outcome = "released " + plural(len(p.Archives), "archive")
		if j.json {
			return nil
		}
		return table.Flush()
	}
	return command
}
