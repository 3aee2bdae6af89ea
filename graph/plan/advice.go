package plan

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"

	"gob/compiler/diag"
	"gob/config"
	"gob/config/sysroot"
	"gob/graph"
	"gob/linker/elf"
)

const toolchainAdvice = `toolchain = "gcc" or "clang" hands a profile, target or file to that compiler`

// adviseOnErrors adds a note to each error about a header that the project has, but that a unit cannot see, and to
// each about C++ that only gob refuses.
func (b *builder) adviseOnErrors(u *unit, diagnostics []diag.Diagnostic) {
	for i, d := range diagnostics {
		advice := ""
		if d.MissingFile != "" {
			advice = b.whereIs(d.MissingFile, u.target)
		} else if u.language == config.CPlusPlus && d.IsLimitation() {
			advice = toolchainAdvice
		}
		if advice != "" {
			note := diag.Diagnostic{Location: d.Location, Severity: diag.SeverityNote, Message: advice}
			diagnostics[i].Notes = append(slices.Clip(d.Notes), note)
		}
	}
}

func (b *builder) whereIs(header string, user *config.Target) string {
	holder := func(dirs []string) int {
		return slices.IndexFunc(dirs, func(dir string) bool { return sysroot.Exists(dir + "/" + header) })
	}
	for _, t := range b.Targets {
		if generates(t) && slices.Contains(t.Outputs, header) || holder(t.Public.Includes) >= 0 {
			return fmt.Sprintf("%s has it: add that to deps in %s", t, user)
		}
	}
	for _, t := range b.Targets {
		i := holder(t.Own.Includes)
		if i >= 0 && t.Kind == config.Library {
			return fmt.Sprintf("it is in %s, which %s keeps to itself: "+
				"its dependents get the includes of its public block", t.Own.Includes[i], t)
		}
	}
	for _, pattern := range []string{"", "*/", "*/*/"} {
		matches, _ := doublestar.Glob(os.DirFS("."), pattern+config.EscapePattern(header),
			doublestar.WithNoHidden(), doublestar.WithFilesOnly())
		for _, match := range matches {
			if !strings.HasPrefix(match, b.request.Out+"/") {
				return fmt.Sprintf("there is %s: add %q to includes in %s", match,
					path.Clean(strings.TrimSuffix(match, header)), user)
			}
		}
	}
	return ""
}

// adviseOnLibrary is for a name in libs that was meant for a library of the project.
func (l *link) adviseOnLibrary(name string) string {
	for _, t := range l.Targets {
		if t.Kind == config.Library && path.Base(t.OutputName) == name {
			return fmt.Sprintf("libs is for installed libraries: add %s to deps in %s", t, l.target)
		}
	}
	return ""
}

// userOf returns the target that should be given what defines a symbol: one that needs it, and if there is a choice
// a library, since what depends on that then has it too.
func (l *link) userOf(symbol string) *config.Target {
	for _, p := range slices.Backward(l.parts) {
		if p.Foreign {
			continue
		}
		actions := l.objects[p.Target]
		if l.libraries[p.Target] != nil {
			actions = []*graph.Action{l.libraries[p.Target]}
		}
		for _, action := range actions {
			data, _ := firstOutput(action)
			if needs(data, symbol) {
				return p.Target
			}
		}
	}
	return l.target
}

// needs reports whether an object or a shared library refers to a symbol that it does not define.
func needs(data []byte, name string) bool {
	file, err := elf.Open(data)
	if err != nil {
		return false
	}
	table := cmp.Or(file.Find(elf.Dynsym), file.Find(elf.Symtab))
	return table != nil && slices.ContainsFunc(elf.View[elf.Sym](file.Contents(table)), func(symbol elf.Sym) bool {
		return !symbol.Defined() && elf.String(file.Linked(table), symbol.Name) == name
	})
}

// advise says what would supply an undefined symbol: a system library that the linker found it
// in, or a library of the project whose sources seem to define it. Those may not have been compiled.
func (l *link) advise(symbol, library string) string {
	if library != "" {
		return fmt.Sprintf("add %q to libs in %s", library, l.userOf(symbol))
	}
	user := l.userOf(symbol)
	definition, err := regexp.Compile(`(?m)^(\w[\w \t*]*[ \t*])?` + regexp.QuoteMeta(symbol) +
		`\s*(\([^;{]*\)\s*\{|(\[[^;]*\])?\s*=)`)
	if err != nil {
		return ""
	}
	for _, t := range l.Targets {
		if t.Kind != config.Library || l.objects[t] != nil || l.libraries[t] != nil {
			continue
		}
		for _, source := range t.Sources {
			text, err := l.build.Inputs().ReadFile(source.Path)
			if err == nil && bytes.Contains(text, []byte(symbol)) && definition.Match(text) {
				return fmt.Sprintf("%s defines it: add library.%s to deps in %s", source.Path, t.Name, user)
			}
		}
	}
	return ""
}
