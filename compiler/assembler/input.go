package assembler

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
)

// Limits on what macros, repeats and includes may do.
const (
	maxNesting   = 256
	maxExpansion = 64 << 20 // bytes of text in all
	expansionFee = 8        // added to each one's length, so that empty ones count
)

const byteOrderMark = "\xEF\xBB\xBF"

// position is a line of a file.
type position struct {
	path int32 // indexes inputs.paths
	line int32
}

// input is a text being read: a file, or the expansion of a macro or a repeat.
type input struct {
	text    string
	next    int
	at      position // of text[next]
	pinned  bool     // at stays where a macro was invoked
	midLine bool

	macro      string   // the innermost macro that the text comes from
	isMacro    bool     // .exitm ends this input
	conditions int      // how many were open when it began
	repeats    int64    // how many more times to read it
	start      position // where each of those begins
}

type inputs struct {
	stack    []input
	at       position // of the current statement
	start    int      // its offset in the top input
	paths    []string
	pathIDs  map[string]int32
	expanded int64
}

func (in *inputs) top() *input { return &in.stack[len(in.stack)-1] }

func (in *inputs) pathID(path string) int32 {
	id, known := in.pathIDs[path]
	if !known {
		if in.pathIDs == nil {
			in.pathIDs = map[string]int32{}
		}
		id = int32(len(in.paths))
		in.paths = append(in.paths, path)
		in.pathIDs[path] = id
	}
	return id
}

func (a *reader) push(in input) {
	if len(a.stack) > maxNesting {
		a.stop("macros, repeats and includes nest more than %d deep", maxNesting)
	}
	in.start, in.conditions = in.at, len(a.conditions)
	a.stack = append(a.stack, in)
}

// charge counts text that is about to be read the given number of times.
func (a *reader) charge(length int, times int64) {
	a.expanded += int64(length+expansionFee) * min(times, maxExpansion)
	if a.expanded > maxExpansion {
		a.stop("macros, repeats and includes expand to more than %d MiB", maxExpansion>>20)
	}
}

// nextStatement points the scanner at the next statement, without its comments.
func (a *reader) nextStatement() bool {
	for len(a.stack) > 0 {
		in := a.top()
		switch {
		case in.next < len(in.text):
			a.readStatement(in)
			return true
		case in.repeats > 0:
			in.repeats--
			in.next, in.at, in.midLine = 0, in.start, false
		default:
			a.stack = a.stack[:len(a.stack)-1]
		}
	}
	return false
}

func (a *reader) readStatement(in *input) {
	a.at, a.start = in.at, in.next
	text, start, i := in.text, in.next, in.next
	var joined []byte // what precedes a block comment
	isBlank := true   // whether that is nothing
	end := -1
	for end < 0 {
		for i < len(text) && characters[text[i]]&special == 0 {
			i++
		}
		switch {
		case i == len(text) || text[i] == '\n' || text[i] == ';':
			end = i
		case text[i] == '"':
			i = skipString(text, i)
		case text[i] == '\'':
			i = skipCharacter(text, i)
		case strings.HasPrefix(text[i:], "/*"):
			length := strings.Index(text[i+2:], "*/")
			if length < 0 {
				in.next = len(text)
				a.failAt(in.at, "the comment never ends")
			}
			before := text[start:i]
			joined = append(append(joined, before...), ' ')
			start = i + length + 4
			in.advance(strings.Count(text[i:start], "\n"))
			isBlank = isBlank && strings.TrimSpace(before) == ""
			if isBlank {
				a.at = in.at
			}
			i = start
		case a.startsComment(text[start:i], text[i:], isBlank, in.midLine):
			end = i
			length := strings.IndexByte(text[i:], '\n')
			if length >= 0 {
				i += length
			} else {
				i = len(text)
			}
			if end == a.start && !in.midLine && !in.pinned {
				a.lineMarker(in, text[end:i])
			}
		default:
			i++
		}
	}
	a.scanner = scanner{text: text[start:end]}
	if joined != nil {
		a.text = string(append(joined, a.text...))
	}
	in.next = i + 1
	in.midLine = i < len(text) && text[i] == ';'
	if !in.midLine {
		in.advance(1)
	}
}

func (in *input) advance(lines int) {
	if !in.pinned {
		in.at.line += int32(lines)
	}
}

// startsComment reports whether rest, which begins with # or /, is a comment.
// Some are only at the start of a statement, or of a line.
func (a *reader) startsComment(before, rest string, blankEarlier, midLine bool) bool {
	if strings.HasPrefix(rest, "//") || rest[0] == '#' && a.dialect.hashComments {
		return true
	}
	for i := len(before) - 1; i >= 0; i-- {
		if characters[before[i]]&blank == 0 {
			return false
		}
	}
	return blankEarlier && (rest[0] == '#' || a.dialect.slashComments && !midLine)
}

// skipString returns the offset after the string at i, or of the end of its line.
func skipString(text string, i int) int {
	for i++; i < len(text) && text[i] != '\n'; i++ {
		if text[i] == '"' {
			return i + 1
		}
		if text[i] == '\\' && i+1 < len(text) && text[i+1] != '\n' {
			i++
		}
	}
	return i
}

// skipCharacter returns the offset after 'c, whose closing quote is optional.
func skipCharacter(text string, i int) int {
	i++
	if strings.HasPrefix(text[i:], `\`) {
		i++
	}
	if i < len(text) && text[i] != '\n' {
		i++
	}
	if strings.HasPrefix(text[i:], "'") {
		i++
	}
	return i
}

// lineMarker obeys a comment such as the preprocessor's `# 12 "file.S"`.
func (a *reader) lineMarker(in *input, comment string) {
	number, rest, _ := strings.Cut(strings.TrimPrefix(comment, "# "), " ")
	line, err := strconv.ParseUint(number, 10, 31)
	if err != nil || !strings.HasPrefix(rest, `"`) {
		return
	}
	path, err := strconv.Unquote(rest[:skipString(rest, 0)])
	if err == nil && path != "" {
		in.at = position{a.pathID(path), int32(line) - 1}
	}
}

// readFile finds the file that .include or .incbin names.
func (a *reader) readFile(name string) (path string, data []byte) {
	if a.source.Files == nil {
		a.fail("cannot read '%s': no files are available here", name)
	}
	candidates := []string{name}
	if !filepath.IsAbs(name) {
		for _, dir := range a.source.IncludeDirs {
			candidates = append(candidates, dir+"/"+name)
		}
	}
	for _, path := range candidates {
		data, err := a.source.Files.ReadFile(path)
		if err == nil {
			return path, data
		}
		if !errors.Is(err, fs.ErrNotExist) {
			a.fail("%v", err)
		}
	}
	a.fail("cannot find '%s' in the working folder or any -I folder", name)
	return "", nil
}

func (a *reader) include() {
	path, data := a.readFile(a.quoted())
	a.charge(len(data), 1)
	a.push(input{text: strings.TrimPrefix(string(data), byteOrderMark), at: position{a.pathID(path), 1}})
}
