package pkgconfig

import (
	"fmt"
	"strings"

	"github.com/kballard/go-shellquote"

	"gob/config"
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

func parse(saved []byte, dir, name string) (*pcFile, error) {
	file := &pcFile{path: dir + "/" + name + ".pc", fields: map[string][]field{}}
	text, err := config.Decode(saved)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file.path, err)
	}
	variables := map[string]string{"pcfiledir": shellquote.Join(dir)}
	room, number := maxExpansion, 1
	for rest := string(text); rest != ""; {
		line, after := cutLine(rest)
		if at := strings.IndexAny(line, ":="); at >= 0 {
			value := expand(strings.TrimSpace(line[at+1:]), variables, &room)
			if room < 0 {
				return nil, fmt.Errorf("%s:%d: the variables expand to more than %d MiB", file.path, number, maxExpansion>>20)
			}
			if key := strings.TrimSpace(line[:at]); line[at] == '=' {
				variables[key] = value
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

// cutLine returns the first line, joined with its continuations and without its comment.
func cutLine(text string) (line, rest string) {
	var out []byte
	for ; text != "" && text[0] != '\n' && text[0] != '#'; text = text[1:] {
		switch {
		case strings.HasPrefix(text, "\\\n"):
			text = text[1:]
		case strings.HasPrefix(text, `\#`):
			out, text = append(out, '#'), text[1:]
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
		if out.WriteString(before); !found {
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
	if values := f.fields["version"]; len(values) > 0 {
		return values[len(values)-1].value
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
		all = append(all, words...)
	}
	return all, nil
}
