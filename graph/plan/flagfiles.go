package plan

import (
	"slices"
	"strings"

	"gob/compiler/gccflags"
	"gob/graph"
)

// execCompiler runs an outside compiler. It first records the files that its flags name and that no depfile lists.
func execCompiler(task *graph.Task, command graph.Command) ([]graph.Output, error) {
	args, err := gccflags.ExpandResponseFiles(command.Args[1:], task.ReadExact)
	if err != nil {
		return nil, err
	}
	var passedOn []string
	for _, arg := range args {
		if strings.HasPrefix(arg, "-Wl,") || strings.HasPrefix(arg, "-Wa,") || strings.HasPrefix(arg, "-Wp,") {
			passedOn = append(passedOn, strings.Split(arg, ",")...)
		}
	}
	if passedOn, err = gccflags.ExpandResponseFiles(passedOn, task.ReadExact); err != nil {
		return nil, err
	}
	for words := slices.Concat(args, passedOn); len(words) > 0; words = words[1:] {
		option, file, joined := strings.Cut(words[0], "=")
		if !joined && len(words) > 1 {
			file = words[1]
		}
		if namesInput(strings.TrimLeft(option, "-")) && option[0] == '-' {
			_ = task.Depend(file) // the compiler says so if it is missing
		}
	}
	return task.Exec(command)
}

func namesInput(option string) bool {
	return slices.Contains([]string{
		"specs", "config", "fplugin", "fpass-plugin", "fprofile-use", "fprofile-instr-use", "fprofile-sample-use", "fauto-profile", "fprofile-list",
		"fsanitize-ignorelist", "fsanitize-blacklist", "fsanitize-coverage-allowlist", "fsanitize-coverage-ignorelist", "retain-symbols-file",
	}, option)
}

// readsUnnamedProfile reports whether a compiler looks for profile data by names of its own, which gob cannot record.
func (b *builder) readsUnnamedProfile(args []string) bool {
	return slices.ContainsFunc(args, func(arg string) bool {
		option, file, _ := strings.Cut(arg, "=")
		return slices.Contains([]string{"-fprofile-use", "-fprofile-instr-use", "-fauto-profile", "-fbranch-probabilities"}, option) && (file == "" || !b.host.IsFile(file))
	})
}
