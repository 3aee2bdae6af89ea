package plan

import (
	"slices"
	"strings"

	"gob/compiler/gccflags"
	"gob/graph"
	"gob/graph/inputs"
)

// execCompiler runs an outside compiler. It first records the files that its flags name and that no depfile lists.
func execCompiler(task *graph.Task, command graph.Command) ([]graph.Output, error) {
	args, err := gccflags.ExpandResponseFiles(command.Args[1:], task.ReadExact)
	if err != nil {
		return nil, err
	}
	// The key covers the command's own words, but not those of a response file.
	if slices.ContainsFunc(args, inputs.NamesProcessor) && !slices.ContainsFunc(command.Args, inputs.NamesProcessor) {
		task.Getenv(inputs.Processor)
	}
	var passedOn []string
	for _, arg := range args {
		if strings.HasPrefix(arg, "-Wl,") || strings.HasPrefix(arg, "-Wa,") || strings.HasPrefix(arg, "-Wp,") {
			passedOn = append(passedOn, strings.Split(arg, ",")...)
		}
	}
	passedOn, err = gccflags.ExpandResponseFiles(passedOn, task.ReadExact)
	if err != nil {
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
		"specs", "config", "fplugin", "fpass-plugin", "fprofile-use", "fprofile-instr-use",
		"fprofile-sample-use", "fauto-profile", "fprofile-list",
		"fsanitize-ignorelist", "fsanitize-blacklist", "fsanitize-coverage-allowlist",
		"fsanitize-coverage-ignorelist", "retain-symbols-file",
	}, option)
}

// readsUnnamedProfile reports whether a compiler looks for profile data by names of its own, which gob cannot record.
func (b *builder) readsUnnamedProfile(args []string) bool {
	return slices.ContainsFunc(args, func(arg string) bool {
		option, file, _ := strings.Cut(arg, "=")
		return slices.Contains([]string{
			"-fprofile-use", "-fprofile-instr-use", "-fauto-profile", "-fbranch-probabilities",
		}, option) && (file == "" || !b.host.IsFile(file))
	})
}

// expandResponseFiles puts in their place the words of the response files among a link's flags, the linker's own too.
// One that cannot be read yet stays.
func (b *builder) expandResponseFiles(flags []string) (expanded []string) {
	if !slices.ContainsFunc(flags, func(flag string) bool { return strings.Contains(flag, "@") }) {
		return flags
	}
	expand := func(words ...string) []string {
		words, err := gccflags.ExpandResponseFiles(words, b.build.Inputs().ReadExact)
		b.fail(err)
		return words
	}
	toLinker := func(words ...string) {
		for _, word := range expand(words...) {
			expanded = append(expanded, "-Xlinker", word)
		}
	}
	for ; len(flags) > 0; flags = flags[1:] {
		flag := flags[0]
		switch {
		case flag == "-Xlinker" && len(flags) > 1:
			flags = flags[1:]
			toLinker(flags[0])
		case strings.HasPrefix(flag, "-Wl,") && strings.Contains(flag, ",@"):
			toLinker(strings.Split(flag, ",")[1:]...)
		case strings.HasPrefix(flag, "@") && !slices.Equal(expand(flag), flags[:1]):
			flags = slices.Concat(flags[:1], expand(flag), flags[1:])
		default:
			expanded = append(expanded, flag)
		}
	}
	return expanded
}
