package plan

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"

	"gob/compiler/gccflags"
	"gob/config"
	"gob/graph/driver"
	"gob/linker"
)

// refuseDriverFlags returns an error for a flag that speaks to gcc's driver, and so would do nothing in a compile.
func refuseDriverFlags(r *recipe) error {
	flags, _ := r.invocation.Flags() // the recipe has its options
	for _, input := range flags.Inputs {
		if input.Path != "" {
			return &driver.FlagError{Words: []string{input.Path}, Err: fmt.Errorf("'%s' is not a flag", input.Path)}
		}
	}
	for i, flag := range r.args {
		if i > 0 && strings.HasPrefix(r.args[i-1], "-X") {
			continue
		}
		language, namesLanguage := strings.CutPrefix(flag, "-x")
		if flag == "-x" && i+1 < len(r.args) {
			language = r.args[i+1]
		}
		advice := adviseOnIdle(flag)
		switch {
		case flag == "-shared" && !slices.Contains(r.args, "-fPIC"):
			advice = `a library with kind = "shared" makes one`
		case namesLanguage && language != "none" && language != r.language.SourceType().Name:
			advice = "a source's extension gives its language"
		}
		if advice != "" {
			return noEffect(flag, advice)
		}
	}
	return nil
}

// refuseLinkFlags is refuseDriverFlags for a link, whose own flags have been read into options.
func refuseLinkFlags(flags []string, options *linker.Options) error {
	for i, flag := range flags {
		advice := adviseOnIdle(flag)
		if advice != "" && (i == 0 || !strings.HasPrefix(flags[i-1], "-X")) {
			return noEffect(flag, advice)
		}
	}
	const askDirectly = "`gob ld` answers it"
	switch {
	case options.Output != "":
		return noEffectOnLinker("-o", "output_name names a target's file")
	case options.Help:
		return noEffectOnLinker("--help", askDirectly)
	case options.PrintSysroot:
		return noEffectOnLinker("--print-sysroot", askDirectly)
	case options.NoLink:
		return noEffectOnLinker("--version", askDirectly)
	}
	return nil
}

// adviseOnIdle says what to do in place of a flag that no step can honour. For any other it returns "".
func adviseOnIdle(flag string) string {
	if strings.HasPrefix(flag, "-D") || strings.HasPrefix(flag, "-I") {
		return "" // there may be thousands
	}
	option, _, _ := strings.Cut(flag, "=")
	switch option {
	case "-E", "-S", "-M", "-MM", "-o", "-fsyntax-only", "-save-temps":
		return "output_name names a target's file, and --emit keeps the stages"
	case "--sysroot", "--target", "-target":
		return "a platform block sets the architecture and the sysroot"
	case "-fstack-usage":
		return "`gob cc -c` writes that file"
	case "-r":
		return "a library block gathers objects"
	case "-H", "-###", "-v", "--verbose":
		return "`gob build -v` shows the steps, and `gob graph --headers` the headers"
	}
	command, err := gccflags.ParseCommand([]string{flag})
	switch {
	case err != nil: // its value follows, or it is refused elsewhere
	case len(command.Queries) > 0, command.AskAssembler != gccflags.NoAssemblerQuery:
		return "`gob cc` answers it"
	case command.MessageFormat != gccflags.TextMessages:
		return "`gob build --json` writes events"
	}
	return ""
}

func noEffect(flag, advice string) error {
	err := fmt.Errorf("%s would have no effect in a build: %s", flag, advice)
	return &driver.FlagError{Words: []string{flag}, Err: err}
}

func noEffectOnLinker(option, advice string) error {
	return &driver.FlagError{Words: []string{option}, Err: fmt.Errorf("the linker's %w", noEffect(option, advice))}
}

// refuseFlag reports a flag at the place where it was written. Any other error is reported at the fallback.
func (b *builder) refuseFlag(err error, fallback hcl.Range) {
	refused, isFlag := errors.AsType[*driver.FlagError](err)
	_, lacksCXX := errors.AsType[*driver.MissingCXXError](err)
	if lacksCXX {
		err = fmt.Errorf("%w; %s", err, toolchainAdvice)
	}
	if !isFlag {
		b.fail(b.Project.FailureAt(fallback, err))
		return
	}
	if refused.Unsupported {
		err = fmt.Errorf("%w; %s", err, toolchainAdvice)
	}
	place, best := fallback, 0
	for _, flag := range slices.Sorted(maps.Keys(b.FlagPlaces)) {
		likeness := refused.Likeness(flag)
		if likeness > best {
			place, best = b.FlagPlaces[flag], likeness
		}
	}
	if slices.ContainsFunc(b.request.Flags, func(flag string) bool { return refused.Likeness(flag) > best }) {
		b.fail(config.Errorf("--flag: %v", err))
	}
	for _, name := range FlagVariables() {
		if slices.ContainsFunc(b.request.Environment[name], func(flag string) bool {
			return refused.Likeness(flag) > best
		}) {
			b.fail(config.Errorf("$%s: %v", name, err))
		}
	}
	b.fail(b.Project.ErrorAt(place, "%v", err))
}

// writesMap reports whether a link's argument asks for a map, which goes where it says, outside the graph's care.
func writesMap(arg string) bool {
	for word := range strings.SplitSeq(arg, ",") {
		option, _, _ := strings.Cut(word, "=")
		if option == "-Map" || option == "--Map" {
			return true
		}
	}
	return false
}
