package ninja

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gob/compiler/gccflags"
	"gob/config"
	"gob/graph"
	"gob/graph/depfile"
	"gob/graph/driver"
	"gob/internal/system"
)

// remoteSpec says how a compile edge that runs another compiler can go to a remote executor. Generators spell most
// paths in full, so it goes in place.
func (b *builder) remoteSpec(x *execution, words []string) *graph.RemoteSpec {
	if x.ExplicitInputs == 0 {
		return nil
	}
	spec := &graph.RemoteSpec{Outputs: []string{x.GetPath("depfile")}, InPlace: true}
	spec.Guess = driver.GuessOutside(config.LanguageOf(x.Inputs[0].Path) == config.CPlusPlus)
	for _, n := range x.Outputs {
		spec.Outputs = append(spec.Outputs, n.Path)
	}
	spec.Inputs = func() ([]string, bool) {
		// A compiler takes the working folder's name from $PWD, which is not sent.
		spelled, _ := os.Getwd()
		resolved, _ := system.WorkingFolder()
		if spelled != resolved || !isPlainCompiler(words) {
			return nil, false
		}
		return b.askForInputs(words)
	}
	return spec
}

// isWorthSharing guesses whether a compile takes longer than asking the shared cache does.
func isWorthSharing(command, source string) bool {
	optimises := strings.Count(command, " -O") > strings.Count(command, " -O0")
	return optimises || config.LanguageOf(source) == config.CPlusPlus
}

// askForInputs has a compiler list what a command would read, and adds the folders that it searches.
func (b *builder) askForInputs(words []string) (paths []string, ok bool) {
	query := []string{words[0]}
	for _, flag := range gccflags.Group(words[1:]) {
		if flag[0] == "-c" || strings.HasPrefix(flag[0], "-o") || strings.HasPrefix(flag[0], "-M") {
			continue
		}
		query = append(query, flag...)
		for _, option := range []string{"-I", "-isystem", "-iquote", "-idirafter"} {
			folder, names := strings.CutPrefix(strings.Join(flag, ""), option)
			if names {
				paths = append(paths, folder)
			}
		}
	}
	var listed bytes.Buffer
	cmd := graph.Process(b.ctx, query[0], append(query, "-M"))
	cmd.Stdout = &listed
	if cmd.Run() != nil {
		return nil, false
	}
	_, read, err := depfile.Parse(listed.Bytes())
	return append(paths, read...), err == nil
}

// isPlainCompiler recognises a run of gcc or clang that has no flag to read more than its sources.
func isPlainCompiler(words []string) bool {
	name := strings.TrimRight(filepath.Base(words[0]), "-.0123456789")
	name = name[strings.LastIndexByte(name, '-')+1:]
	isCompiler := slices.Contains([]string{"cc", "gcc", "clang", "c++", "g++", "clang++"}, name)
	return isCompiler && !slices.ContainsFunc(words, mayReadFile)
}
