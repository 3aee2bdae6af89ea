// Command gob is `go build` for C and C++: build system, compiler, assembler and linker in one binary.
//
// This package holds flags, terminal output and exit statuses. Build logic lives in the libraries.
package main

import (
	"context"
	"os"
	"path/filepath"
	"strings"

	"gob/graph/remote"
	"gob/internal/parallel"
	"gob/internal/system/resident"
)

// A tool stands in for another program and parses that program's flags itself.
type tool struct {
	name    string
	summary string
	run     func(args []string) int
	// programs are the names under which a link to gob is this tool, with or without a GNU triple in front.
	programs []string
}

func tools() []tool {
	return []tool{
		{"cc", "Compile and link, as gcc does", runCC, []string{"cc", "gcc"}},
		{"c++", "Compile and link, as g++ does", runCXX, []string{"c++", "g++"}},
		{"as", "Assemble a file, as GNU as does", runAs, []string{"as"}},
		{"ld", "Link, as GNU ld does", runLd, []string{"ld", "ld.gob"}},
		{"ar", "Make and edit archives, as GNU ar does", runAr, []string{"ar"}},
		{"ranlib", "Index archives", runRanlib, []string{"ranlib"}},
		{"ninja", "Run a build.ninja, with ninja's flags", runNinja, []string{"ninja"}},
	}
}

func main() {
	parallel.ReserveStack()
	os.Exit(dispatch(filepath.Base(os.Args[0]), os.Args[1:]))
}

// dispatch tries the tools before the command tree is built: other build systems start them once a file.
func dispatch(program string, args []string) int {
	t, toolArgs := findTool(program, args)
	if t != nil {
		switch t.name {
		case "ninja":
		case "ld": // a link allocates most of its memory at once
			(&heap{isTool: true}).prepare()
		default:
			new(heap).prepareIfLong()
		}
		return t.run(toolArgs)
	}
	if len(args) > 0 && args[0] == remote.WorkerCommand {
		return runRemoteStep(args[1:])
	}
	if len(args) == 1 && args[0] == resident.Command {
		return runResident()
	}
	return execute(context.Background(), args)
}

// findTool returns the tool that a command line calls, if any, and its arguments.
func findTool(program string, args []string) (*tool, []string) {
	for _, t := range tools() {
		for _, name := range t.programs {
			if program == name || strings.HasSuffix(program, "-"+name) {
				return &t, args
			}
		}
		if len(args) > 0 && args[0] == t.name {
			return &t, args[1:]
		}
	}
	return nil, nil
}
