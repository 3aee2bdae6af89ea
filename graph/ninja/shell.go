package ninja

import "strings"

// A simpleCommand is a program and its arguments, for which the shell would only remove quotes.
type simpleCommand struct {
	words []string
	text  string // as it is written
}

// splitChain splits "a && b && c" as the shell would, or returns nil if the shell would do anything more.
func splitChain(command string) (chain []simpleCommand) {
	for {
		words, end := plainWords(command)
		if len(words) == 0 {
			return nil
		}
		chain = append(chain, simpleCommand{words, command[:end]})
		if end == len(command) {
			return chain
		}
		command = command[end+len("&&"):]
	}
}

// joinChain undoes splitChain.
func joinChain(chain []simpleCommand) string {
	texts := make([]string, len(chain))
	for i, c := range chain {
		texts[i] = c.text
	}
	return strings.Join(texts, "&&")
}

// plainWords splits a command up to its end or its first &&. It gives no words if the shell would do more than
// remove quotes.
func plainWords(command string) (words []string, end int) {
	var word []byte
	var quote byte
	inWord := false
	for i := 0; i < len(command); i++ {
		c := command[i]
		switch {
		case c == quote && quote != 0:
			quote = 0
		case quote == '\'':
			word = append(word, c)
		case c == '$' || c == '`' || c == '\n':
			return nil, 0
		case c == '\\':
			i++
			if i == len(command) || command[i] == '\n' {
				return nil, 0
			}
			if quote == '"' && !strings.ContainsRune("$`\"\\", rune(command[i])) {
				word = append(word, c)
			}
			word = append(word, command[i])
			inWord = true
		case quote == '"':
			word = append(word, c)
		case c == '\'' || c == '"':
			quote, inWord = c, true
		case c == ' ' || c == '\t':
			if inWord {
				words = append(words, string(word))
				word = word[:0]
				inWord = false
			}
		case strings.HasPrefix(command[i:], "&&"):
			command = command[:i]
		case strings.IndexByte("|&;<>()*?[{", c) >= 0, !inWord && (c == '#' || c == '~'), c == '=' && words == nil:
			return nil, 0
		default:
			word = append(word, c)
			inWord = true
		}
	}
	if quote != 0 {
		return nil, 0
	}
	if inWord {
		words = append(words, string(word))
	}
	return words, len(command)
}
