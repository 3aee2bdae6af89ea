package plan

import (
	"fmt"
	"slices"
	"strings"

	"gob/config"
)

// refuseDriverFlags returns an error for a flag that speaks to gcc's driver, and so would do nothing in a step.
func refuseDriverFlags(r *recipe) error {
	languages := map[config.Language]string{
		config.C: "c", config.Assembly: "assembler", config.PreprocessedAssembly: "assembler-with-cpp",
	}
	for i, flag := range r.args {
		if i > 0 && strings.HasPrefix(r.args[i-1], "-X") {
			continue
		}
		option, _, _ := strings.Cut(flag, "=")
		language, namesLanguage := strings.CutPrefix(flag, "-x")
		if flag == "-x" && i+1 < len(r.args) {
			language = r.args[i+1]
		}
		advice := ""
		switch {
		case slices.Contains([]string{"-E", "-S", "-M", "-MM", "-o", "-fsyntax-only", "-save-temps"}, option):
			advice = "output_name names a target's file, and --emit keeps the stages"
		case slices.Contains([]string{"--sysroot", "--target", "-target"}, option):
			advice = "a platform block sets the architecture and the sysroot"
		case flag == "-shared" && !slices.Contains(r.args, "-fPIC"):
			advice = `a library with kind = "shared" makes one`
		case namesLanguage && language != "none" && language != languages[r.language]:
			advice = "a source's extension gives its language"
		case flag == "-H" || flag == "-###":
			advice = "-v shows the steps, and `gob graph --headers` the headers"
		}
		if advice != "" {
			return fmt.Errorf("%s would have no effect in a build: %s", flag, advice)
		}
	}
	return nil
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
