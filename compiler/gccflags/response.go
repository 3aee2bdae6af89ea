package gccflags

import (
	"fmt"
	"slices"
	"strings"
)

const maxResponseFiles = 2000

// ExpandResponseFiles replaces each @FILE by the arguments in that file, as gcc
// and binutils do. An argument that names no readable file stays as it is.
func ExpandResponseFiles(args []string, readFile func(path string) ([]byte, error)) ([]string, error) {
	for i, files := 0, 0; i < len(args); i++ {
		path, ok := strings.CutPrefix(args[i], "@")
		if !ok {
			continue
		}
		text, err := readFile(path)
		if err != nil {
			continue
		}
		files++
		if files > maxResponseFiles {
			return nil, fmt.Errorf("@%s: more than %d response files; does one name itself?", path, maxResponseFiles)
		}
		args = slices.Concat(args[:i], splitArguments(strings.TrimPrefix(string(text), "\ufeff")), args[i+1:])
		i--
	}
	return args, nil
}

// splitArguments splits at white space outside quotes. A backslash escapes anywhere, even in single quotes.
func splitArguments(text string) (args []string) {
	var word []byte
	var quote byte
	inWord := false
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch {
		case c == '\\' && i+1 < len(text):
			i++
			word = append(word, text[i])
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote = c
		case quote == 0 && strings.IndexByte(" \t\n\r\v\f", c) >= 0:
			if inWord {
				args = append(args, string(word))
			}
			word, inWord = word[:0], false
			continue
		default:
			word = append(word, c)
		}
		inWord = true
	}
	if inWord {
		args = append(args, string(word))
	}
	return args
}
