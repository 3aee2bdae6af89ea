package ninja

import (
	"io"
	"os"
	"os/exec"
	"strings"

	"gob/graph"
	"gob/graph/inputs"
)

// Builtin runs a command line whose program is gob itself inside this process, or declines to. It is called from many
// goroutines, and may share work among calls: they all see the same files.
type Builtin func(args []string, job Job) (status int, handled bool)

// Job is what a Builtin works with.
type Job struct {
	Files  *inputs.Recorder
	Task   *graph.Task // for TryGo
	Output io.Writer
}

// ownCommand returns the words of a command that does nothing but run this very gob, or nil.
func (s *settings) ownCommand(command string) []string {
	// CMake wraps links in these.
	command = strings.TrimSuffix(strings.TrimPrefix(command, ": && "), " && :")
	first, _, _ := strings.Cut(command, " ")
	if known, ok := s.ownPrograms.Load(first); s.NewBuiltin == nil || ok && known == false {
		return nil
	}
	args := plainWords(command)
	if len(args) == 0 {
		return nil
	}
	isOwn, ok := s.ownPrograms.Load(args[0])
	if !ok {
		path, _ := exec.LookPath(args[0])
		program, missing := os.Stat(path)
		self, err := os.Stat("/proc/self/exe")
		isOwn = missing == nil && err == nil && os.SameFile(program, self)
		s.ownPrograms.Store(args[0], isOwn)
	}
	if isOwn == false {
		return nil
	}
	return args
}

// plainWords splits a command as the shell would, or returns nil if the shell would do more than remove quotes.
func plainWords(command string) (words []string) {
	var word []byte
	var quote byte
	inWord := false
	for i := 0; i < len(command); i++ {
		switch c := command[i]; {
		case c == quote && quote != 0:
			quote = 0
		case quote == '\'':
			word = append(word, c)
		case c == '$' || c == '`' || c == '\n':
			return nil
		case c == '\\':
			if i++; i == len(command) || command[i] == '\n' {
				return nil
			} else if quote == '"' && !strings.ContainsRune("$`\"\\", rune(command[i])) {
				word = append(word, c)
			}
			word, inWord = append(word, command[i]), true
		case quote == '"':
			word = append(word, c)
		case c == '\'' || c == '"':
			quote, inWord = c, true
		case c == ' ' || c == '\t':
			if inWord {
				words, word, inWord = append(words, string(word)), word[:0], false
			}
		case strings.IndexByte("|&;<>()*?[{", c) >= 0, !inWord && (c == '#' || c == '~'), c == '=' && words == nil:
			return nil
		default:
			word, inWord = append(word, c), true
		}
	}
	if quote != 0 {
		return nil
	} else if inWord {
		words = append(words, string(word))
	}
	return words
}
