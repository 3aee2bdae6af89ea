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

// Editor makes random edits to the text of a C or C++ project. As a person does, it stays with one file for a while,
// and often with one place. Many of its edits are errors.
type Editor struct {
	// OnlyHeaders leaves the sources alone.
	OnlyHeaders bool

	rng                  *rand.Rand
	headers, sources     []string
	snippets, statements []string

	name string // of the file that it is in
	line int
}

// NewEditor takes a project's files, the paths of the sources that are built, and snippets as in
// tests/edits/snippets.txt. Those that need the names of the projects there are left out unless isFixture.
func NewEditor(rng *rand.Rand, files map[string]string, sources []string, snippets string, isFixture bool) *Editor {
	e := &Editor{rng: rng, sources: sources, headers: includedBy(sources, files)}
	list := func(text string) (lines []string) {
		for line := range strings.SplitSeq(text, "\n") {
			line, needsFixture := strings.CutPrefix(line, "@ ")
			if line != "" && !strings.HasPrefix(line, "# ") && (isFixture || !needsFixture) {
				lines = append(lines, line)
			}
		}
		return lines
	}
	declarations, statements, _ := strings.Cut(snippets, "\nStatements\n")
	forC, forCXX, _ := strings.Cut(declarations, "\nC++\n")
	statements, cxxStatements, _ := strings.Cut(statements, "\nC++\n")
	e.snippets, e.statements = list(forC), list(statements)
	if slices.ContainsFunc(sources, func(name string) bool { return path.Ext(name) != ".c" }) {
		e.snippets, e.statements = append(e.snippets, list(forCXX)...), append(e.statements, list(cxxStatements)...)
	}
	return e
}

// includedBy lists the files that some sources may reach, going by their last names.
func includedBy(sources []string, files map[string]string) []string {
	byBase := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		byBase[path.Base(name)] = append(byBase[path.Base(name)], name)
	}
	reached := slices.Clone(sources)
	for i := 0; i < len(reached); i++ {
		for line := range strings.Lines(files[reached[i]]) {
			if !strings.Contains(line, "include") {
				continue
			}
			for _, found := range includeLine.FindAllStringSubmatch(line, 1) {
				reached = append(reached, byBase[path.Base(found[1])]...)
				delete(byBase, path.Base(found[1]))
			}
		}
	}
	return reached[len(sources):]
}

var (
	includeLine   = regexp.MustCompile(`^\s*#\s*include\s*["<]([^">]+)`)
	identifier    = regexp.MustCompile(`\b[A-Za-z_]\w+`)
	endsStatement = regexp.MustCompile(`^(\s.*;|\{|\S.*\) ?\{)\n$`)
	digit         = regexp.MustCompile(`\b\d`)
	space         = regexp.MustCompile(` `)
	blankLine     = regexp.MustCompile(`^\n$`)
	addedName     = regexp.MustCompile(` n\d`)
	definition    = regexp.MustCompile(`^\s*#\s*define .*\b\d`)
	basicType     = regexp.MustCompile(`\b(int|long|char|short|unsigned|bool|double|size_t)\b`)
	prototype     = regexp.MustCompile(`^\s*\w[^=()]*[ *&]\w+ ?\([^()]*\)( const)?;\n$`)
	startsHead    = regexp.MustCompile(`^\w[^=();]*[ *&][\w:]+ ?\(`)
	closingParen  = regexp.MustCompile(`\)`)
	placeholder   = regexp.MustCompile(`\$[NMITD]|\\n`)
)

func (e *Editor) pick(items ...string) string { return items[e.rng.IntN(len(items))] }

// chooseFile mostly keeps to the last one. A project with one source has most of its edits there.
func (e *Editor) chooseFile() {
	if e.name != "" && e.rng.IntN(4) != 0 {
		return
	}
	e.name, e.line = e.pick(e.sources...), -1
	if len(e.headers) > 0 && (e.OnlyHeaders || e.rng.IntN(6) < min(len(e.sources), 3)) {
		e.name = e.pick(e.headers...)
	}
}

// text is a file that is being edited at a line.
type text struct {
	lines []string
	at    int
}

// backTo moves up to a line of some form, or else to the first.
func (t *text) backTo(form *regexp.Regexp) {
	const farthest = 2000
	for limit := max(0, t.at-farthest); t.at > limit && !form.MatchString(t.lines[t.at]); {
		t.at--
	}
}

// Edit changes one file, and gives its path and its new text.
func (e *Editor) Edit(files map[string]string) (name, edited string) {
	e.chooseFile()
	t := &text{lines: append(strings.SplitAfter(files[e.name], "\n"), "")}
	if e.line < 0 || e.line >= len(t.lines)-1 || e.rng.IntN(4) != 0 {
		e.line = e.rng.IntN(len(t.lines) - 1)
	}
	t.at = e.line
	const nearby, sample = 100, 2000
	other := files[e.pick(e.sources...)]
	other = other[e.rng.IntN(1+max(0, len(other)-sample)):]
	near := strings.Join(t.lines[max(0, t.at-nearby):min(len(t.lines), t.at+nearby)], "")
	words := identifier.FindAllString(near+" word "+other[:min(len(other), sample)], -1)

	choice := e.rng.IntN(16)
	switch {
	case choice < 7 && slices.Contains(e.sources, e.name), choice == 0:
		t.backTo(endsStatement)
		t.lines[t.at] += e.expand(e.pick(e.statements...), words) + "\n"
	case choice < 9:
		e.declare(t, words)
	case choice < 12:
		e.changeMeaning(t, words)
	default:
		e.changeLine(t, words)
	}
	return e.name, strings.Join(t.lines, "")
}

func (e *Editor) declare(t *text, words []string) {
	switch e.rng.IntN(8) {
	case 0: // above any guard
		t.at = 0
	case 1: // anywhere
	default: // most blank lines are between declarations
		t.backTo(blankLine)
	}
	t.lines[t.at] = e.expand(e.pick(e.snippets...), words) + "\n" + t.lines[t.at]
}

// changeMeaning changes a macro, a type or a function's attributes, or adds an overload.
func (e *Editor) changeMeaning(t *text, words []string) {
	switch e.rng.IntN(4) {
	case 0:
		t.backTo(definition)
		e.replaceOne(t, digit, e.expand("$D", words))
	case 1:
		t.backTo(basicType)
		e.replaceOne(t, basicType, e.pick("int", "long", "unsigned", "short", "const int", "volatile long"))
	case 2:
		t.backTo(startsHead)
		attribute := e.pick("noinline", "cold", "used", "weak", "deprecated", "aligned(32)", "pure", "unused",
			`visibility("hidden")`, `section(".text.n1")`)
		t.lines[t.at] = "__attribute__((" + attribute + ")) " + t.lines[t.at]
	default:
		t.backTo(prototype)
		original := t.lines[t.at]
		if strings.Contains(original, "()") {
			e.replaceOne(t, closingParen, "long)")
		} else {
			e.replaceOne(t, closingParen, e.pick(", long)", ", int = 0)", ")"))
		}
		t.lines[t.at] += original
	}
}

func (e *Editor) changeLine(t *text, words []string) {
	switch e.rng.IntN(9) {
	case 0:
		t.lines[t.at] = ""
	case 1:
		e.replaceOne(t, digit, e.expand("$D", words))
	case 2:
		e.replaceOne(t, identifier, e.pick(words...))
	case 3:
		t.lines[t.at] = strings.TrimSuffix(t.lines[t.at], "\n") + " "
	case 4:
		e.replaceOne(t, space, e.pick("\n", "  ", " \\\n"))
	case 5:
		other := min(t.at+1+e.rng.IntN(3), len(t.lines)-2)
		t.lines[t.at], t.lines[other] = t.lines[other], t.lines[t.at]
	case 6, 7:
		t.lines[t.at] = "\n" + t.lines[t.at]
	default: // what an earlier edit has added is the likeliest to be unused
		t.backTo(addedName)
		t.lines[t.at] = ""
	}
}

func (e *Editor) replaceOne(t *text, pattern *regexp.Regexp, with string) {
	line := t.lines[t.at]
	places := pattern.FindAllStringIndex(line, -1)
	if places != nil {
		place := places[e.rng.IntN(len(places))]
		t.lines[t.at] = line[:place[0]] + with + line[place[1]:]
	}
}

func (e *Editor) expand(snippet string, words []string) string {
	same := fmt.Sprint("n", e.rng.IntN(10000))
	return placeholder.ReplaceAllStringFunc(snippet, func(found string) string {
		switch found {
		case "$N":
			return fmt.Sprint("n", e.rng.IntN(24))
		case "$M":
			return same
		case "$I":
			return e.pick(words...)
		case "$T":
			return e.pick("int", "long", "char", "double", "unsigned", "size_t", e.pick(words...))
		case "$D":
			return fmt.Sprint(1 + e.rng.IntN(9))
		}
		return "\n"
	})
}
