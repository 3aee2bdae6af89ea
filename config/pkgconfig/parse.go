package pkgconfig

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/kballard/go-shellquote"

	"gob/internal/saved"
)

// maxExpansion bounds the text that one file's variables may stand for, since each line can double it.
const maxExpansion = 4 << 20

// A pcFile holds the values of each field, which may be repeated, under its name in lower case.
type pcFile struct {
	path   string
	fields map[string][]field
}

type field struct {
	value string
	line  int
}

func parse(content []byte, dir, name string) (*pcFile, error) {
	file := &pcFile{path: dir + "/" + name + ".pc", fields: map[string][]field{}}
	variables := map[string]string{"pcfiledir": protect(dir), "pc_top_builddir": "."}
	room, number := maxExpansion, 1
	for rest := saved.Text(string(content)); rest != ""; {
		line, after := cutLine(rest)
		at := strings.IndexAny(line, ":=")
		if at >= 0 {
			value := expand(strings.TrimSpace(line[at+1:]), variables, &room)
			if room < 0 {
				return nil,
					fmt.Errorf("%s:%d: the variables expand to more than %d MiB", file.path, number, maxExpansion>>20)
			}
			key := strings.TrimSpace(line[:at])
			if line[at] == '=' {
				variables[key] = unquote(value)
			} else {
				key = strings.ToLower(key)
				file.fields[key] = append(file.fields[key], field{value, number})
			}
		}
		number += strings.Count(rest[:len(rest)-len(after)], "\n")
		rest = after
	}
	return file, nil
}

// special are the characters that splitting a field acts on.
const special = " \t\\'\""

// protect hides them in a path, so that it is one word whether or not a field quotes it. No text holds a zero byte.
func protect(path string) string {
	for i := range len(special) {
		path = strings.ReplaceAll(path, special[i:i+1], string([]byte{0, '0' + byte(i)}))
	}
	return path
}

func restore(word string) string {
	for i := range len(special) {
		word = strings.ReplaceAll(word, string([]byte{0, '0' + byte(i)}), special[i:i+1])
	}
	return word
}

// unquote takes the quotes off a variable that starts with one, as pkg-config does.
func unquote(value string) string {
	if value == "" || value[0] != '"' && value[0] != '\'' {
		return value
	}
	quote := value[:1]
	value = strings.NewReplacer(`\`+quote, quote, quote, "").Replace(value)
	if strings.HasPrefix(value, "/") {
		return protect(value)
	}
	return value
}

// cutLine returns the first line, joined with its continuations and without its comment.
func cutLine(text string) (line, rest string) {
	var out []byte
	for ; text != "" && text[0] != '\n' && text[0] != '#'; text = text[1:] {
		switch {
		case strings.HasPrefix(text, "\\\n"):
			text = text[1:]
		case strings.HasPrefix(text, `\#`):
			out = append(out, '#')
			text = text[1:]
		default:
			out = append(out, text[0])
		}
	}
	_, rest, _ = strings.Cut(text, "\n")
	return string(out), rest
}

// expand replaces ${name} and $$, taking what variables add from room. It gives up when that is negative.
func expand(text string, variables map[string]string, room *int) string {
	var out strings.Builder
	for *room >= 0 {
		before, after, found := strings.Cut(text, "$")
		out.WriteString(before)
		if !found {
			break
		}
		if !strings.HasPrefix(after, "{") {
			out.WriteByte('$')
			text = strings.TrimPrefix(after, "$")
			continue
		}
		var name string
		name, text, _ = strings.Cut(after[1:], "}")
		out.WriteString(variables[name])
		*room -= len(variables[name])
	}
	return out.String()
}

func (f *pcFile) version() string {
	values := f.fields["version"]
	if len(values) > 0 {
		version, _, _ := strings.Cut(values[len(values)-1].value, " ")
		return version
	}
	return ""
}

// words splits a field as a shell would.
func (f *pcFile) words(name string) (all []string, err error) {
	for _, field := range f.fields[name] {
		words, err := shellquote.Split(field.value)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", f.path, field.line, err)
		}
		for _, word := range words {
			all = append(all, restore(word))
		}
	}
	return all, nil
}

// A relation is one item of Requires, Conflicts or Provides.
type relation struct{ name, constraint string }

var relationSyntax = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`([^\s,<>=!]+)\s*([<>=!]+\s*[^\s,]+)?`)
})

func (f *pcFile) relations(name string) (all []relation) {
	for _, field := range f.fields[name] {
		for _, match := range relationSyntax().FindAllStringSubmatch(field.value, -1) {
			all = append(all, relation{match[1], match[2]})
		}
	}
	return all
}
