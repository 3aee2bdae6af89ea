package main

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"gob/compiler/gccflags"
	"gob/linker/ar"
)

const arUsage = `Usage: gob ar [-]OPERATION[MODIFIERS] [MEMBER] ARCHIVE [FILE...] [@FILE]
       gob ranlib ARCHIVE...

Operations: r replace or add, q append, d delete, m move, t list, p print, x extract, s index.
Modifiers:  c create quietly, v verbose, T (or --thin) name the files instead of holding them,
            P match full paths, a or b put after or before MEMBER.
Archives are always indexed and reproducible, so s, S, D, U, u and o change nothing.
`

func runAr(args []string) int {
	return runArchiver("ar", args, func(args []string) error {
		command, err := ar.Parse(args)
		if err != nil {
			return err
		}
		return command.Run(os.Stdout, os.Stderr)
	})
}

func runRanlib(args []string) int {
	return runArchiver("ranlib", args, func(args []string) error {
		for _, arg := range args {
			if arg == "-D" || arg == "-U" || arg == "-t" {
				continue
			} else if strings.HasPrefix(arg, "-") {
				return fmt.Errorf("unknown option %s", arg)
			}
			if err := (&ar.Command{Operation: 's', Archive: arg}).Run(os.Stdout, os.Stderr); err != nil {
				return err
			}
		}
		return nil
	})
}

func runArchiver(name string, args []string, run func([]string) error) int {
	switch {
	case len(args) == 0:
		fmt.Fprint(os.Stderr, arUsage)
		return 1
	case slices.Contains(args, "--help") || args[0] == "-h":
		fmt.Print(arUsage)
		return 0
	case slices.Contains(args, "--version") || args[0] == "-V":
		fmt.Printf("gob %s %s (compatible with GNU %[1]s)\n", name, version())
		return 0
	}
	args, err := gccflags.ExpandResponseFiles(args, os.ReadFile)
	if err == nil {
		err = run(args)
	}
	if err != nil {
		fmt.Fprintf(os.Stderr, "gob %s: error: %v\n", name, err)
		return 1
	}
	return 0
}
