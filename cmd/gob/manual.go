package main

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

func manualCommand() *cobra.Command {
	return &cobra.Command{
		Use: "manual", Short: "Print the manual page", Args: cobra.NoArgs,
		Example: "  gob manual | man -l -",
		RunE: func(command *cobra.Command, _ []string) error {
			_, err := os.Stdout.WriteString(manualPage(command.Root()))
			return err
		},
	}
}

const manualEnd = `.SH ENVIRONMENT
.TP
.B GOB_CACHE
The folder of the cache.
.TP
.B GOB_OUT, GOB_ENV_FLAGS, DESTDIR
Defaults for \-\-out, \-\-env\-flags and \-\-destdir.
.TP
.B SOURCE_DATE_EPOCH
The time that outputs show.
.SH EXIT STATUS
0 for success, 1 if the build or a test failed, 2 for bad usage or a bad Build.hcl, and 130 if interrupted.
.SH SEE ALSO
The reference pages and examples in share/doc/gob, below the prefix that gob is installed in.
`

// manualPage writes the commands' help in the language of man(7), so the two cannot differ.
func manualPage(root *cobra.Command) string {
	var page strings.Builder
	fmt.Fprintf(&page, ".TH GOB 1 \"\" \"gob %s\"\n.SH NAME\ngob \\- %s\n", version(),
		roff(strings.TrimPrefix(root.Short, "gob ")))
	page.WriteString(".SH SYNOPSIS\n.B gob\n.I COMMAND\n.RI [ FLAG ...]\n.RI [ ARG ...]\n.SH DESCRIPTION\n" +
		"A project is a folder with a Build.hcl, which gob finds from any folder inside it.\n")
	describeUse(&page, root)
	page.WriteString(".SH COMMANDS\n")
	var visit func(parent *cobra.Command)
	visit = func(parent *cobra.Command) {
		for _, command := range parent.Commands() {
			if command.IsAvailableCommand() {
				fmt.Fprintf(&page, ".SS\n%s\n%s.\n", roff(parent.CommandPath()+" "+command.Use), roff(command.Short))
				describeUse(&page, command)
				visit(command)
			}
		}
	}
	visit(root)
	return page.String() + manualEnd
}

// describeUse writes a command's examples and flags.
func describeUse(page *strings.Builder, command *cobra.Command) {
	if command.Example != "" {
		fmt.Fprintf(page, ".PP\n.EX\n%s\n.EE\n", roff(command.Example))
	}
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(flag)
		name := "--" + flag.Name
		if flag.Shorthand != "" {
			name = "-" + flag.Shorthand + ", " + name
		}
		if value != "" && flag.NoOptDefVal == "" {
			name += "=" + value
		}
		if flag.Name != "help" {
			fmt.Fprintf(page, ".TP\n\\fB%s\\fR\n%s\n", roff(name), roff(usage))
		}
	})
}

// roff keeps text from being read as requests and escapes.
func roff(text string) string {
	return `\&` + strings.NewReplacer(`\`, `\e`, "-", `\-`, "'", `\(aq`, "\n", "\n\\&").Replace(text)
}
