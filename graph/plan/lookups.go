package plan

import (
	"bytes"
	"math"
	"regexp"
	"slices"
	"strings"

	"gob/compiler/preprocessor"
	"gob/compiler/token"
	"gob/config"
	"gob/graph"
)

// An outside compiler lists the headers that it read, but not the files that it looked for and
// missed, nor those that its assembler read. So gob preprocesses the source too, with that
// compiler's macros and folders, only to record them.

// queryCompiler returns the action whose outputs are the macros that a recipe's compiler
// predefines, and its account of where it searches.
func (b *builder) queryCompiler(r *recipe) *graph.Action {
	language := r.language.SourceType().Name
	own := config.Settings{Std: r.settings.Std, CXXStd: r.settings.CXXStd, Flags: r.settings.Flags}
	command := slices.Concat(r.compiler, own.Args(r.language), []string{
		"-w", "-E", "-dM", "-Wp,-v", "-x", language, "/dev/null",
	})
	return b.chore("find the macros of "+r.compiler[0]+" "+shortHash(command...), func(action *graph.Action) {
		action.Key = command
		action.Run = func(task *graph.Task) ([]graph.Output, error) {
			// If the compiler refuses a flag, it says so when it is given a source.
			answer, err := askCompiler(task, r.compiler, command, false)
			return []graph.Output{{Data: answer.stdout}, {Data: answer.stderr}}, err
		}
	})
}

// deriveLookupOptions makes gob's preprocessor take the turns that a recipe's compiler takes.
func (b *builder) deriveLookupOptions(r *recipe) (*preprocessor.Options, error) {
	answers, err := r.query.Outputs()
	if err != nil {
		return nil, err
	}
	options := &preprocessor.Options{
		Settings: preprocessor.Settings{Target: b.platform.Target()}, NoSystemMacros: true,
		NoStandardIncludes: true, AllowMissing: true,
		IncludeDirs: r.settings.Includes, ForceIncludes: r.settings.ForcedIncludes,
	}
	options.Warnings.MaxErrors = math.MaxInt
	switch r.language {
	case config.CPlusPlus:
		options.Dialect.Language = token.CPlusPlus
	case config.PreprocessedAssembly:
		options.Dialect.Language = token.Assembly
	}
	define := func(text string) { options.Macros = append(options.Macros, preprocessor.Macro{Text: text}) }
	if bytes.Contains(answers[0].Data, []byte("__clang__")) {
		for _, operator := range []string{"__has_feature", "__has_extension", "__has_warning", "__building_module"} {
			define(operator + "(x)=0")
		}
	}
	for line := range strings.Lines(string(answers[0].Data)) {
		name, value, _ := strings.Cut(strings.TrimSpace(strings.TrimPrefix(line, "#define ")), " ")
		define(name + "=" + value)
	}
	for _, d := range config.LastDefines(r.settings.Defines) {
		if d.Forbidden {
			options.Macros = append(options.Macros, preprocessor.Macro{Text: d.Name, Undefine: true})
		} else if !d.Off {
			define(d.Name + "=" + d.Value)
		}
	}
	var section *[]string
	for line := range strings.SplitSeq(string(answers[1].Data), "\n") {
		absent, isAbsent := strings.CutPrefix(line, `ignoring nonexistent directory "`)
		switch {
		case isAbsent: // it may appear
			options.SystemDirs = append(options.SystemDirs, strings.TrimSuffix(absent, `"`))
		case strings.HasPrefix(line, `#include "..."`):
			section = &options.QuoteDirs
		case strings.HasPrefix(line, `#include <...>`):
			section = &options.SystemDirs
		case section != nil && strings.HasPrefix(line, " "):
			*section = append(*section, line[1:])
		}
	}
	return options, nil
}

// recordLookups records what a recipe's compiler looks for in a source, and returns the folders that it searches.
func (r *recipe) recordLookups(session *preprocessor.Session, source string, files fileReader) ([]string, error) {
	options, err := r.lookupOptions()
	if err != nil {
		return nil, err
	}
	unit := session.Open(source, options, files)
	defer unit.Close()
	text := unit.Text(preprocessor.TextOptions{})
	if bytes.Contains(text, []byte(".inc")) {
		joined := regexp.MustCompile(`([^\\])"\s*"`).ReplaceAll(text, []byte("$1"))
		for _, match := range regexp.MustCompile(`\.(?:incbin|include)\s*\\?"([^"\\\n]+)`).FindAllSubmatch(joined,
			-1) {
			for _, dir := range append([]string{"."}, options.IncludeDirs...) {
				_, _ = files.ReadFile(config.Join(dir, string(match[1])))
			}
		}
	}
	return slices.Concat(options.QuoteDirs, options.IncludeDirs, options.SystemDirs), nil
}
