// Package ar edits archives as the `ar` command does.
package ar

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gob/linker"
	"gob/linker/archive"
)

// Command is one use of ar.
type Command struct {
	Operation byte // one of "dmpqrstx"
	Archive   string
	Files     []string
	Anchor    string // the member that new ones go before, or after
	After     bool
	Thin      bool
	FullPaths bool
	Quiet     bool
	Verbose   bool
}

// Parse reads GNU ar's command line.
func Parse(args []string) (*Command, error) {
	c, letters := &Command{}, ""
	for len(args) > 0 && (letters == "" || strings.HasPrefix(args[0], "-")) {
		switch arg := args[0]; {
		case arg == "--thin":
			c.Thin = true
		case arg == "--plugin" && len(args) > 1:
			args = args[1:]
		case strings.HasPrefix(arg, "--plugin="):
		case strings.HasPrefix(arg, "--"):
			return nil, fmt.Errorf("unknown option %s", arg)
		default:
			letters += strings.TrimPrefix(arg, "-")
		}
		args = args[1:]
	}
	for _, letter := range letters {
		switch isOperation := strings.ContainsRune("dmpqrtx", letter); {
		case isOperation && c.Operation != 0 && c.Operation != byte(letter):
			return nil, fmt.Errorf("%c and %c are different operations", c.Operation, letter)
		case isOperation:
			c.Operation = byte(letter)
		case !strings.ContainsRune("abcDiloPsSTuUv", letter):
			return nil, fmt.Errorf("unknown operation or modifier %q", letter)
		}
	}
	has := func(set string) bool { return strings.ContainsAny(letters, set) }
	c.Thin, c.FullPaths, c.Quiet, c.Verbose, c.After = c.Thin || has("T"), has("P"), has("c"), has("v"), has("a")
	if c.Operation == 0 && !has("s") {
		return nil, errors.New("no operation given: use one of d, m, p, q, r, s, t and x")
	} else if c.Operation == 0 {
		c.Operation = 's'
	}
	if has("abi") && len(args) > 0 {
		c.Anchor, args = args[0], args[1:]
	}
	if len(args) == 0 {
		return nil, errors.New("no archive given")
	}
	c.Archive, c.Files = args[0], args[1:]
	return c, nil
}

// editor holds the members of the archive that a command works on.
type editor struct {
	*Command
	files   linker.MappedFiles
	members []archive.Member
	out     io.Writer
}

// Run carries the command out. The archive changes atomically, and only on success.
func (c *Command) Run(stdout, stderr io.Writer) error {
	e := &editor{Command: c, out: stdout}
	err := e.open()
	if errors.Is(err, fs.ErrNotExist) && (c.Operation == 'r' || c.Operation == 'q') {
		if err = nil; !c.Quiet {
			fmt.Fprintf(stderr, "gob ar: creating %s\n", c.Archive)
		}
	}
	if err != nil {
		return err
	}
	switch c.Operation {
	case 't', 'p', 'x':
		return e.show()
	case 'r', 'q':
		err = e.add()
	case 'd':
		e.remove("d")
	case 'm':
		if err = e.checkNamed(); err == nil {
			err = e.insert(e.remove("m"))
		}
	}
	if err != nil {
		return err
	}
	return e.save()
}

func (e *editor) open() error {
	data, err := e.files.ReadFile(e.Archive)
	if err != nil || len(data) == 0 {
		return err
	}
	a, err := archive.Open(data)
	if err == nil {
		e.members, _, err = a.Members()
	}
	if err == nil && e.Thin && !a.Thin && len(e.members) > 0 {
		err = errors.New("an ordinary archive cannot become a thin one")
	}
	if err != nil {
		return fmt.Errorf("%s: %w", e.Archive, err)
	}
	e.Thin = e.Thin || a.Thin
	return nil
}

// memberName is what the archive calls a file.
func (e *editor) memberName(path string) string {
	if !e.Thin && !e.FullPaths {
		return filepath.Base(path)
	}
	if e.Thin && !filepath.IsAbs(path) {
		// Symbolic links are followed first, since ".." leads out of where they point.
		dir, _ := filepath.Abs(filepath.Dir(e.Archive))
		if real, err := filepath.EvalSymlinks(dir); err == nil {
			dir = real
		}
		here, _ := os.Getwd()
		here, _ = filepath.EvalSymlinks(here)
		if relative, err := filepath.Rel(dir, filepath.Join(here, path)); err == nil {
			return relative
		}
	}
	return path
}

// fetch fills in the contents of a thin archive's member.
func (e *editor) fetch(m *archive.Member) (err error) {
	if e.Thin && m.Data == nil {
		m.Data, err = e.files.ReadFile(archive.MemberPath(e.Archive, m.Name))
	}
	return err
}

func (e *editor) tell(action, name string) {
	if e.Verbose {
		fmt.Fprintf(e.out, "%s - %s\n", action, name)
	}
}

// named counts how often the command names each member.
func (e *editor) named() map[string]int {
	counts := map[string]int{}
	for _, path := range e.Files {
		counts[e.memberName(path)]++
	}
	return counts
}

func (e *editor) checkNamed() error {
	missing := e.named()
	for _, m := range e.members {
		delete(missing, m.Name)
	}
	for _, path := range e.Files {
		if missing[e.memberName(path)] > 0 {
			return fmt.Errorf("%s has no member %s", e.Archive, path)
		}
	}
	return nil
}

func (e *editor) show() error {
	if err := e.checkNamed(); err != nil {
		return err
	}
	named := e.named()
	for _, m := range e.members {
		if len(named) > 0 && named[m.Name] == 0 {
			continue
		}
		if e.Operation != 't' || e.Verbose {
			if err := e.fetch(&m); err != nil {
				return err
			}
		}
		if err := e.showMember(m); err != nil {
			return err
		}
	}
	return nil
}

func (e *editor) showMember(m archive.Member) (err error) {
	if e.Thin {
		m.Name = filepath.Clean(archive.MemberPath(e.Archive, m.Name))
	}
	switch {
	case e.Operation == 'p':
		_, err = e.out.Write(m.Data)
	case e.Operation == 't' && e.Verbose:
		_, err = fmt.Fprintf(e.out, "rw-r--r-- 0/0 %6d Jan  1 00:00 1970 %s\n", len(m.Data), m.Name)
	case e.Operation == 't':
		_, err = fmt.Fprintln(e.out, m.Name)
	case e.Thin:
		err = fmt.Errorf("%s is a thin archive: its members are files already", e.Archive)
	default:
		e.tell("x", m.Name)
		err = linker.PublishBytes(filepath.Base(m.Name), m.Data) // never outside the working folder
	}
	return err
}

// add replaces each old member at most once, so files that share a base name all stay.
func (e *editor) add() error {
	old := map[string][]int{}
	for i, m := range e.members {
		old[m.Name] = append(old[m.Name], i)
	}
	var fresh []archive.Member
	for _, path := range e.Files {
		members, err := e.readInput(path)
		if err != nil {
			return err
		}
		for _, m := range members {
			if places := old[m.Name]; e.Operation == 'r' && len(places) > 0 {
				e.members[places[0]], old[m.Name] = m, places[1:]
				e.tell("r", path)
			} else {
				fresh = append(fresh, m)
				e.tell("a", path)
			}
		}
	}
	return e.insert(fresh)
}

// readInput reads a file to add. A thin archive added to another gives its members.
func (e *editor) readInput(path string) ([]archive.Member, error) {
	data, err := e.files.ReadFile(path)
	if err != nil {
		return nil, err
	}
	if !e.Thin || !archive.Is(data) {
		return []archive.Member{{Name: e.memberName(path), Data: data}}, nil
	}
	a, err := archive.Open(data)
	var members []archive.Member
	if err == nil {
		members, _, err = a.Members()
	}
	if err == nil && !a.Thin {
		err = errors.New("a thin archive cannot refer to the members of an ordinary one")
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for i := range members {
		members[i].Name = e.memberName(archive.MemberPath(path, members[i].Name))
	}
	return members, nil
}

func (e *editor) insert(members []archive.Member) error {
	at := len(e.members)
	if e.Anchor != "" {
		name := e.memberName(e.Anchor)
		if at = slices.IndexFunc(e.members, func(m archive.Member) bool { return m.Name == name }); at < 0 {
			return fmt.Errorf("%s has no member %s", e.Archive, e.Anchor)
		} else if e.After {
			at++
		}
	}
	e.members = slices.Insert(e.members, at, members...)
	return nil
}

// remove takes out one member for each name given.
func (e *editor) remove(action string) (removed []archive.Member) {
	named := e.named()
	e.members = slices.DeleteFunc(e.members, func(m archive.Member) bool {
		if named[m.Name] == 0 {
			return false
		}
		named[m.Name]--
		e.tell(action, m.Name)
		removed = append(removed, m)
		return true
	})
	return removed
}

func (e *editor) save() error {
	for i := range e.members {
		if err := e.fetch(&e.members[i]); err != nil {
			return err
		}
	}
	write := archive.Write
	if e.Thin {
		write = archive.WriteThin
	}
	data, err := write(e.members)
	if err != nil {
		return fmt.Errorf("%s: %w", e.Archive, err)
	}
	path := e.Archive
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	return linker.PublishBytes(path, data)
}
