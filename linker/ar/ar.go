// Package ar edits archives as the `ar` command does.
package ar

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"gob/internal/disk"
	"gob/internal/system"
	"gob/linker/archive"
	"gob/linker/outfile"
	"gob/linker/search"
)

// editor holds the members of the archive that a command works on.
type editor struct {
	*Command
	files   search.MappedFiles
	members []archive.Member
	out     io.Writer
}

// Run carries the command out. The archive changes atomically, and only on success.
func (c *Command) Run(stdout, stderr io.Writer) error {
	e := &editor{Command: c, out: stdout}
	defer e.files.Release()
	err := e.open()
	if errors.Is(err, fs.ErrNotExist) && (c.Operation == 'r' || c.Operation == 'q') {
		err = nil
		if !c.Quiet {
			fmt.Fprintf(stderr, "gob ar: creating %s\n", c.Archive)
		}
	}
	if err != nil {
		return err
	}
	if c.Libraries != "" && e.Thin {
		return errors.New("a thin archive cannot hold --record-libdeps")
	}
	switch c.Operation {
	case 't', 'p', 'x':
		return e.show()
	case 'r', 'q':
		err = e.add()
	case 'd':
		e.remove("d")
	case 'm':
		err = e.checkNamed()
		if err == nil {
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
		real, err := filepath.EvalSymlinks(dir)
		if err == nil {
			dir = real
		}
		here, _ := os.Getwd()
		here, _ = filepath.EvalSymlinks(here)
		relative, err := filepath.Rel(dir, filepath.Join(here, path))
		if err == nil {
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
	present := map[string]int{}
	for _, m := range e.members {
		present[m.Name]++
	}
	for _, path := range e.Files {
		if present[e.memberName(path)] < max(e.Instance, 1) {
			return fmt.Errorf("%s has no member %s", e.Archive, path)
		}
	}
	return nil
}

// matcher returns a test, to be given each member in order, of whether the command means it.
func (e *editor) matcher() func(archive.Member) bool {
	named, seen := e.named(), map[string]int{}
	return func(m archive.Member) bool {
		seen[m.Name]++
		switch {
		case e.Instance > 0:
			return named[m.Name] > 0 && seen[m.Name] == e.Instance
		case e.Operation == 'd' || e.Operation == 'm':
			return seen[m.Name] <= named[m.Name] // one member for each time that it is named
		}
		return len(named) == 0 || named[m.Name] > 0
	}
}

func (e *editor) selected() (members []archive.Member) {
	matches := e.matcher()
	for _, m := range e.members {
		if matches(m) {
			members = append(members, m)
		}
	}
	return members
}

func (e *editor) show() error {
	err := e.checkNamed()
	if err != nil {
		return err
	}
	for _, m := range e.selected() {
		if e.Operation != 't' || e.Verbose {
			err := e.fetch(&m)
			if err != nil {
				return err
			}
		}
		err := e.showMember(m)
		if err != nil {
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
		user, group := m.Stamp.Owners()
		_, err = fmt.Fprintf(e.out, "%s %d/%d %6d %s %s\n", m.Stamp.Mode().String()[1:], user, group, len(m.Data),
			time.Unix(m.Stamp.Seconds(), 0).Format("Jan _2 15:04 2006"), m.Name)
	case e.Operation == 't':
		_, err = fmt.Fprintln(e.out, m.Name)
	case e.Thin:
		err = fmt.Errorf("%s is a thin archive: its members are files already", e.Archive)
	default:
		err = e.extract(m)
	}
	return err
}

func (e *editor) extract(m archive.Member) error {
	path := filepath.Join(e.Folder, filepath.Base(m.Name)) // never outside that folder
	if disk.Same(path, e.Archive) {
		return fmt.Errorf("cannot extract %s: it would replace the archive", m.Name)
	}
	e.tell("x", m.Name)
	err := outfile.Publish(path, m.Data, cmp.Or(m.Stamp.Mode(), 0o666))
	if err != nil || !e.KeepTimes {
		return err
	}
	return os.Chtimes(path, time.Time{}, time.Unix(m.Stamp.Seconds(), 0))
}

// stamp describes a file to add, if the archive is to record that.
func (e *editor) stamp(path string) archive.Stamp {
	if !e.Stamped {
		return ""
	}
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	owner, _ := system.OwnerOf(info)
	return archive.NewStamp(info.ModTime().Unix(), uint32(owner.User), uint32(owner.Group), info.Mode())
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
			places := old[m.Name]
			if e.Operation != 'r' || len(places) == 0 {
				fresh = append(fresh, m)
				e.tell("a", path)
				continue
			}
			old[m.Name] = places[1:]
			// Times are in seconds, so a file of the same age may be newer.
			if !e.OnlyNewer || !e.Stamped || m.Stamp.Seconds() >= e.members[places[0]].Stamp.Seconds() {
				e.members[places[0]] = m
				e.tell("r", path)
			}
		}
	}
	if e.Libraries != "" {
		const name = "__.LIBDEP"
		e.members = slices.DeleteFunc(e.members, func(m archive.Member) bool { return m.Name == name })
		fresh = append(fresh, archive.Member{Name: name, Data: []byte(e.Libraries + "\x00")})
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
		return []archive.Member{{Name: e.memberName(path), Data: data, Stamp: e.stamp(path)}}, nil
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
		at = slices.IndexFunc(e.members, func(m archive.Member) bool { return m.Name == name })
		if at < 0 {
			return fmt.Errorf("%s has no member %s", e.Archive, e.Anchor)
		} else if e.After {
			at++
		}
	}
	e.members = slices.Insert(e.members, at, members...)
	return nil
}

func (e *editor) remove(action string) (removed []archive.Member) {
	matches := e.matcher()
	e.members = slices.DeleteFunc(e.members, func(m archive.Member) bool {
		if !matches(m) {
			return false
		}
		e.tell(action, m.Name)
		removed = append(removed, m)
		return true
	})
	return removed
}

func (e *editor) save() error {
	for i := range e.members {
		err := e.fetch(&e.members[i])
		if err != nil {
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
	target, err := filepath.EvalSymlinks(path)
	if err == nil {
		path = target
	}
	return outfile.Publish(path, data, 0o666)
}
