package ar

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"gob/internal/saved"
	"gob/linker/archive"
)

// librarian obeys a script in the language of MRI's librarian (ar -M), with which builds merge archives.
type librarian struct {
	open    *editor // nil until CREATE or OPEN, and after SAVE
	out     io.Writer
	verbose bool
}

// RunScript obeys a script up to its first error. An archive is written only by SAVE.
func RunScript(script string, stdout io.Writer) error {
	l := librarian{out: stdout}
	var words []string
	for number, line := range strings.Split(saved.Text(script), "\n") {
		line, _, _ = strings.Cut(strings.ReplaceAll(line, "*", ";"), ";")
		words = append(words, strings.Fields(strings.NewReplacer(",", " ", "(", " ( ", ")", " ) ").Replace(line))...)
		if len(words) == 0 {
			continue
		} else if words[len(words)-1] == "+" {
			words = words[:len(words)-1]
			continue
		}
		verb := strings.ToUpper(words[0])
		if verb == "END" {
			break
		}
		err := l.obey(verb, words[1:])
		if err != nil {
			return fmt.Errorf("line %d of the script: %s: %w", number+1, words[0], err)
		}
		words = nil
	}
	return nil
}

func (l *librarian) obey(verb string, args []string) error {
	switch verb {
	case "VERBOSE":
		l.verbose = !l.verbose
		return nil
	case "CREATE", "CREATETHIN", "OPEN":
		if len(args) != 1 {
			return errors.New("it takes the name of one archive")
		}
		l.open = &editor{Command: &Command{Archive: args[0], Thin: verb == "CREATETHIN"}, out: l.out}
		if verb == "OPEN" {
			return l.open.open()
		}
		return nil
	case "DIRECTORY":
		other, err := l.openOther(args)
		if err != nil {
			return err
		}
		other.Operation, other.Verbose = 't', l.verbose
		return other.show()
	case "ADDLIB", "ADDMOD", "REPLACE", "DELETE", "EXTRACT", "CLEAR", "LIST", "SAVE":
		if l.open == nil {
			return errors.New("no archive is open: use CREATE or OPEN first")
		}
		return l.edit(verb, args)
	}
	return errors.New("there is no such command")
}

func (l *librarian) edit(verb string, args []string) error {
	e := l.open
	e.Files, e.Verbose = args, false
	takesNames := verb != "CLEAR" && verb != "LIST" && verb != "SAVE"
	if takesNames && len(args) == 0 {
		return errors.New("it needs a name")
	} else if !takesNames && len(args) > 0 {
		return errors.New("it takes no name")
	}
	switch verb {
	case "ADDLIB":
		return l.addLibrary(args)
	case "ADDMOD":
		e.Operation = 'q'
		return e.add()
	case "REPLACE":
		e.Operation = 'r'
		return errors.Join(e.checkNamed(), e.add())
	case "DELETE":
		e.Operation = 'd'
		err := e.checkNamed()
		e.remove("d")
		return err
	case "EXTRACT":
		e.Operation = 'x'
		return e.show()
	case "LIST":
		e.Operation, e.Verbose = 't', true
		return e.show()
	case "CLEAR":
		e.members = nil
		return nil
	}
	l.open = nil
	return e.save()
}

// openOther reads "ARCHIVE" or "ARCHIVE (MEMBER...)".
func (l *librarian) openOther(args []string) (*editor, error) {
	hasList := len(args) > 2 && args[1] == "(" && args[len(args)-1] == ")"
	if len(args) != 1 && !hasList {
		return nil, errors.New("it takes the name of one archive, and then perhaps members in parentheses")
	}
	other := &editor{Command: &Command{Archive: args[0]}, out: l.out}
	if hasList {
		other.Files = args[2 : len(args)-1]
	}
	err := other.open()
	if err != nil {
		return nil, err
	}
	return other, other.checkNamed()
}

func (l *librarian) addLibrary(args []string) error {
	other, err := l.openOther(args)
	if err != nil {
		return err
	} else if l.open.Thin && !other.Thin {
		return errors.New("a thin archive cannot refer to the members of an ordinary one")
	}
	for _, m := range other.selected() {
		err := other.fetch(&m)
		if err != nil {
			return err
		}
		if other.Thin {
			m.Name = l.open.memberName(archive.MemberPath(other.Archive, m.Name))
		}
		m.Stamp = ""
		l.open.members = append(l.open.members, m)
	}
	return nil
}
