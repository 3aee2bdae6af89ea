package linker

import (
	"errors"
	"os"
	"slices"
	"strings"
)

// inputFiles lists the files that the command line names, directly or through scripts and thin archives.
func (l *link) inputFiles() []string {
	paths := slices.Clone(l.inputs.files)
	for _, f := range l.inputs.objects {
		if f.member != "" && l.inputs.byPath[f.path].Thin {
			paths = append(paths, f.member)
		}
	}
	return paths
}

// protectInputs refuses to write over a file that the link reads.
func (l *link) protectInputs() {
	written := []string{l.mapPath(), l.DependencyFile}
	if l.publishes {
		written = append(written, l.Output)
	}
	for _, output := range written {
		if output == "" || output == "-" {
			continue
		}
		existing, err := os.Stat(output)
		if err != nil || !existing.Mode().IsRegular() {
			continue
		}
		for _, path := range slices.Concat(l.inputFiles(), l.ResponseFiles) {
			input, err := os.Stat(path)
			if err == nil && os.SameFile(input, existing) {
				l.log.errorf("cannot write %s: it is the input %s", output, path)
			}
		}
	}
}

// writeDependencyFile writes a rule for make, and an empty one for each input so that it may be deleted.
func (l *link) writeDependencyFile() {
	if l.DependencyFile == "" {
		return
	}
	paths := l.inputFiles()
	for _, lib := range l.inputs.libraries {
		paths = append(paths, lib.path)
	}
	slices.Sort(paths)
	quote := strings.NewReplacer(" ", `\ `, "\t", "\\\t", "#", `\#`, "$", "$$").Replace
	var rule, empty strings.Builder
	for _, path := range slices.Compact(paths) {
		// An input that the caller had in memory may have a name that is no file's.
		_, err := os.Stat(path)
		if !errors.Is(err, os.ErrNotExist) {
			rule.WriteString(" \\\n  " + quote(path))
			empty.WriteString("\n" + quote(path) + ":\n")
		}
	}
	err := PublishBytes(l.DependencyFile, []byte(quote(l.Output)+":"+rule.String()+"\n"+empty.String()))
	if err != nil {
		l.log.errorf("%v", err)
	}
}
