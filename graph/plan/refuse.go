package plan

import (
	"fmt"
	"slices"
	"strings"

	"gob/compiler/gccflags"
	"gob/config"
	"gob/linker"
)

// refuseDriverFlags returns an error for a flag that speaks to gcc's driver, and so would do nothing in a compile.
func refuseDriverFlags(r *recipe) error {
	languages := map[config.Language]string{
		config.C: "c", config.Assembly: "assembler", config.PreprocessedAssembly: "assembler-with-cpp",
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
		case namesLanguage && language != "none" && language != languages[r.language]:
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
		return noEffect("the linker's -o", "output_name names a target's file")
	case options.Help:
		return noEffect("the linker's --help", askDirectly)
	case options.PrintSysroot:
		return noEffect("the linker's --print-sysroot", askDirectly)
	case options.NoLink:
		return noEffect("the linker's --version", askDirectly)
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
	case command.JSONDiagnostics:
		return "`gob build --json` writes events"
	}
	return ""
}

func noEffect(flag, advice string) error {
	return fmt.Errorf("%s would have no effect in a build: %s", flag, advice)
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
