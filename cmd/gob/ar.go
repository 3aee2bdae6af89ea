package main

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"gob/compiler/gccflags"
	"gob/linker/ar"
)

const arUsage = `Usage: gob ar [-]OPERATION[MODIFIERS] [MEMBER] [COUNT] ARCHIVE [FILE...]
       gob ar -M < SCRIPT
       gob ranlib ARCHIVE...

Operations: r replace or add, q append, d delete, m move, t list, p print, x extract, s index.
Modifiers:
  [a] [b]      put after or before MEMBER
  [c]          create quietly
  [D]          record no times, owners or modes (the default)
  [U]          record them; [u] then keeps a member that is newer than its file
  [N]          extract or delete the COUNT'th member of a name
  [o]          extract with the recorded time
  [P]          match full paths
  [T]          name the files instead of holding them; also --thin
  [v]          be verbose
  @<file>      read more arguments from a file
  --output=DIR, --record-libdeps=TEXT
Archives are always indexed, so s and S change nothing.
`

func runAr(args []string) int {
	return runArchiver("ar", args, func(args []string) error {
		command, err := ar.Parse(args)
		if err != nil {
			return err
		}
		if command.Operation != 'M' {
			return command.Run(os.Stdout, os.Stderr)
		}
		script, err := io.ReadAll(os.Stdin)
		if err != nil {
			return err
		}
		return ar.RunScript(string(script), os.Stdout)
	})
}

func runRanlib(args []string) int {
	return runArchiver("ranlib", args, func(args []string) error {
		for i, arg := range args {
			isPlugin := strings.HasPrefix(arg, "--plugin") || i > 0 && args[i-1] == "--plugin"
			if arg == "-D" || arg == "-U" || arg == "-t" || isPlugin {
				continue
			}
			if strings.HasPrefix(arg, "-") {
				return fmt.Errorf("unknown option %s", arg)
			}
			err := (&ar.Command{Operation: 's', Archive: arg}).Run(os.Stdout, os.Stderr)
			if err != nil {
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
	case slices.Contains(args, "--version") || args[0] == "-V" || args[0] == "V" ||
		name == "ranlib" && args[0] == "-v":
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
