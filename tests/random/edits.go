package random

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Editor makes random edits to the text of a C or C++ project. Most are in headers, or if it has only one source, in
// the functions of that. Many are errors.
type Editor struct {
	rng                  *rand.Rand
	headers, sources     []string
	snippets, statements []string
}

// NewEditor takes the paths of a project's files, and snippets as in tests/edits/snippets.txt.
func NewEditor(rng *rand.Rand, files map[string]string, snippets string) *Editor {
	e := &Editor{rng: rng}
	snippets, statements, _ := strings.Cut(snippets, "\nStatements\n")
	e.statements = strings.Split(strings.TrimSpace(statements), "\n")
	forC, forCXX, _ := strings.Cut(snippets, "\nC++\n")
	isCXX := false
	for _, name := range slices.Sorted(maps.Keys(files)) {
		switch path.Ext(name) {
		case ".h", ".hpp":
			e.headers = append(e.headers, name)
		case ".c", ".cc", ".cpp":
			e.sources = append(e.sources, name)
			isCXX = isCXX || path.Ext(name) != ".c"
		}
	}
	if isCXX {
		forC += "\n" + forCXX
	}
	e.snippets = slices.DeleteFunc(strings.Split(forC, "\n"), func(line string) bool {
		return line == "" || strings.HasPrefix(line, "# ")
	})
	return e
}

var (
	identifier    = regexp.MustCompile(`\b[A-Za-z_]\w+`)
	endsStatement = regexp.MustCompile(`^(\s.*;|\{)\n$`)
	digit         = regexp.MustCompile(`\b\d`)
	placeholder   = regexp.MustCompile(`\$[NITD]|\\n`)
)

func (e *Editor) pick(items ...string) string { return items[e.rng.IntN(len(items))] }

// Edit changes one file, and gives its path and its new text.
func (e *Editor) Edit(files map[string]string) (name, text string) {
	name = e.pick(e.sources...)
	isLone := len(e.sources) == 1
	if len(e.headers) > 0 && (e.rng.IntN(12) == 0) == isLone {
		name = e.pick(e.headers...)
	}
	words := identifier.FindAllString(files[name]+files[e.pick(e.sources...)], -1)
	lines := append(strings.SplitAfter(files[name], "\n"), "")
	at := e.rng.IntN(len(lines) - 1)
	choice := e.rng.IntN(16)
	if isLone && name == e.sources[0] && choice >= 8 && e.rng.IntN(8) != 0 {
		for at > 0 && !endsStatement.MatchString(lines[at]) {
			at--
		}
		lines[at] += e.expand(e.pick(e.statements...), words) + "\n"
		return name, strings.Join(lines, "")
	}
	switch choice {
	case 0:
		lines[at] = ""
	case 1:
		lines[at] = e.replaceOne(lines[at], digit, fmt.Sprint(1+e.rng.IntN(9)))
	case 2:
		lines[at] = e.replaceOne(lines[at], identifier, e.pick(words...))
	case 3:
		lines[at] = strings.TrimSuffix(lines[at], "\n") + " "
	case 4:
		lines[at] = e.replaceOne(lines[at], regexp.MustCompile(` `), e.pick("\n", "  ", " \\\n"))
	case 5:
		other := e.rng.IntN(len(lines) - 1)
		lines[at], lines[other] = lines[other], lines[at]
	case 6:
		lines[at] = "\n" + lines[at]
	case 7:
		// What an earlier edit has added is the likeliest to be unused.
		for ; at < len(lines)-1 && !strings.Contains(lines[at], " n"); at++ {
		}
		lines[at] = ""
	default:
		// Most blank lines are between declarations.
		for anywhere := e.rng.IntN(8) == 0; at > 0 && !anywhere && lines[at] != "\n"; at-- {
		}
		if e.rng.IntN(6) == 0 {
			at = 0 // above any guard
		}
		lines[at] = e.expand(e.pick(e.snippets...), words) + "\n" + lines[at]
	}
	return name, strings.Join(lines, "")
}

func (e *Editor) replaceOne(line string, pattern *regexp.Regexp, with string) string {
	places := pattern.FindAllStringIndex(line, -1)
	if places == nil {
		return line
	}
	place := places[e.rng.IntN(len(places))]
	return line[:place[0]] + with + line[place[1]:]
}

func (e *Editor) expand(snippet string, words []string) string {
	return placeholder.ReplaceAllStringFunc(snippet, func(found string) string {
		switch found {
		case "$N":
			return fmt.Sprint("n", e.rng.IntN(24))
		case "$I":
			return e.pick(words...)
		case "$T":
			return e.pick("int", "long", "char", "double", "word", "size_t", e.pick(words...))
		case "$D":
			return fmt.Sprint(1 + e.rng.IntN(9))
		}
		return "\n"
	})
}
