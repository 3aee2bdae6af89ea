package importer

import (
	"path"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

	"gob/compiler/gccflags"
	"gob/config"
)

// A tool is a kind of program whose commands matter.
type tool uint8

const (
	unknownTool tool = iota
	compiler
	archiver
	mover
)

// toolOf sees through a folder, a triple and a version, as in /usr/bin/x86_64-linux-gnu-gcc-12.
func toolOf(program string) tool {
	name := strings.TrimRight(path.Base(program), "-.0123456789")
	switch name[strings.LastIndexByte(name, '-')+1:] {
	case "cc", "gcc", "clang", "tcc", "c++", "g++", "clang++":
		return compiler
	case "c":
		if strings.HasSuffix(program, "9") { // POSIX's c89 and c99
			return compiler
		}
	case "ar":
		return archiver
	case "mv":
		return mover
	}
	return unknownTool
}

// newCommand looks past settings of the environment and launchers, such as gob in `gob cc`.
func newCommand(dir string, args []string) (command, error) {
	for len(args) > 1 && toolOf(args[0]) == unknownTool &&
		slices.Contains([]string{"ccache", "sccache", "distcc", "icecc", "env", "gob"}, path.Base(args[0])) ||
		len(args) > 1 && strings.Contains(args[0], "=") && !strings.ContainsAny(args[0][:1], "/.") {
		args = args[1:]
	}
	if len(args) == 0 || toolOf(args[0]) == unknownTool {
		return command{}, nil
	}
	expanded, err := gccflags.ExpandResponseFiles(args[1:], folder(dir).ReadFile)
	return command{toolOf(args[0]), dir, expanded}, err
}

// add takes a program's arguments, and reports whether it compiles, links or archives.
func (b *Build) add(dir string, args []string) bool {
	c, err := newCommand(dir, args)
	if err != nil {
		b.notes = append(b.notes, "a command is left out: "+err.Error())
	} else if c.tool != unknownTool {
		b.commands = append(b.commands, c)
	}
	return c.tool == compiler || c.tool == archiver
}

// addLine is add for each command in a line for the shell.
func (b *Build) addLine(dir, line string) (builds bool) {
	words, err := shellquote.Split(line)
	for err == nil && len(words) > 0 {
		args := before(words, func(word string) bool {
			return word == "&&" || word == ";" || word == "||" || word == "|"
		})
		words = words[min(len(args)+1, len(words)):]
		args = before(args, func(word string) bool {
			return strings.IndexAny(strings.TrimLeft(word, "12"), "<>") == 0
		})
		if len(args) == 2 && args[0] == "cd" {
			dir = config.Join(dir, args[1])
		} else if b.add(dir, args) {
			builds = true
		}
	}
	return builds
}

func before(words []string, ends func(string) bool) []string {
	end := slices.IndexFunc(words, ends)
	if end >= 0 {
		return words[:end]
	}
	return words
}
