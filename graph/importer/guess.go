package importer

import (
	"bytes"
	"os/exec"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"gob/config"
	"gob/config/scaffold"
	"gob/internal/parallel"
)

// guessTargets stands in for the link commands that a compilation database lacks. CMake and Meson
// name a target's folder of objects after it. Elsewhere a source with main is a program, and the rest one library.
func (t *translation) guessTargets() {
	t.note("the input has no link commands, so targets, deps and libs are guessed")
	objectFolder := regexp.MustCompile(`([^/]+)\.(dir|p)/`)
	mention := regexp.MustCompile(`\bmain\s*\(`)
	isMain := make([]bool, len(t.units))
	everyCore := parallel.Loop{Pool: parallel.Goroutines{}, Workers: runtime.GOMAXPROCS(0)}
	everyCore.Run(len(t.units), func(_, i int) { isMain[i] = t.definesMain(t.units[i], mention) })
	static := hostFiles().Static
	library := static.Name(strings.TrimPrefix(scaffold.Label(path.Base(t.root)), static.Prefix))
	for i, u := range t.units {
		file := library
		match := objectFolder.FindStringSubmatchIndex(u.object)
		if match != nil {
			file = u.object[:match[3]]
		} else if isMain[i] {
			file = strings.TrimSuffix(u.source, path.Ext(u.source))
		}
		if t.targets[file] == nil {
			t.targets[file] = &target{file: file, kind: config.Library, forms: config.Static}
		}
		made := t.targets[file]
		made.inputs = append(made.inputs, input{file: u.object, units: []*unit{u}})
		if isMain[i] {
			made.kind, made.forms = config.Executable, 0
		}
	}
	var libraries []input
	for file, made := range t.targets {
		if made.kind == config.Library {
			libraries = append(libraries, input{file: file})
		}
	}
	slices.SortFunc(libraries, func(a, b input) int { return strings.Compare(a.file, b.file) })
	for _, made := range t.targets {
		if made.kind == config.Executable {
			made.inputs = slices.Concat(made.inputs, libraries, []input{{library: "m"}})
		}
	}
}

// definesMain asks the compiler, since many libraries keep a main for testing behind an #if.
func (t *translation) definesMain(u *unit, mention *regexp.Regexp) bool {
	text, _ := folder(t.root).ReadFile(u.source) // a missing source is reported with its target
	if !bytes.Contains(text, []byte("main")) || !mention.Match(text) {
		return false
	}
	cmd := exec.Command(t.self, slices.Concat([]string{"cc", "-w", "-S", "-o", "-"},
		u.settings.Args(config.C), []string{config.Join(t.root, u.source)})...)
	cmd.Dir = t.root
	assembly, err := cmd.Output()
	if err != nil { // C++, or a source that needs a header that is not generated yet
		return scaffold.DefinesMain(text)
	}
	return bytes.Contains(assembly, []byte("\nmain:"))
}
