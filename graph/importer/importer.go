// Package importer writes a Build.hcl from the commands that another build system runs.
//
// The commands come from a compilation database, from a ninja file, or from watching a build. What
// cannot be expressed is never dropped in silence: it is listed in the result. The order in which
// independent commands ran does not show in the result.
package importer

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	platforms "gob/compiler/target"
	"gob/config"
	"gob/config/sysroot"
)

// Build is what is known of another system's build.
type Build struct {
	commands []command
	// generated holds the absolute paths of the files that it makes.
	generated []string
	notes     []string
	// ran says that the commands were seen to run, so an output that is gone was a temporary one.
	ran bool
}

// A command is a run of a tool in a folder, which is absolute. Its response files are expanded.
type command struct {
	tool tool
	dir  string
	args []string
}

// A translation follows commands in order. Its paths are relative to the root where they are below it.
type translation struct {
	root, self string
	arch       platforms.Arch
	ran        bool
	// keepsFlags leaves it to the build to refuse a flag.
	keepsFlags bool
	// systemFolders are those of a platform's own libraries.
	systemFolders []string
	units         []*unit
	// objects holds what each object file was last made of: one unit, or several after a link with -r.
	objects map[string][]*unit
	targets map[string]*target // by file
	flags   map[string]*flag
	folders map[string]string // with their symbolic links resolved
	// objectFolders holds the answers of holdsOnlyObjects.
	objectFolders map[string]bool
	generated     map[string]bool
	precompiled   map[string]string // headers, by the file made of each
	notes         []string
}

func (b *Build) translation(root, self string) *translation {
	return &translation{
		root: root, self: self, arch: sysroot.Host().Arch, ran: b.ran, notes: slices.Clone(b.notes),
		objects: map[string][]*unit{}, targets: map[string]*target{}, flags: map[string]*flag{},
		folders:       map[string]string{},
		objectFolders: map[string]bool{}, generated: map[string]bool{}, precompiled: map[string]string{},
	}
}

// follow reads what a build's commands compile and link.
func (t *translation) follow(b *Build) {
	for _, file := range b.generated {
		t.generated[t.path("", file)] = true
		// Any source or header may be included.
		if isSource(file) {
			t.objectFolders[path.Dir(t.use("", file))] = false
		}
	}
	for _, c := range b.commands {
		t.notePrecompiled(c)
	}
	for _, c := range b.commands {
		switch c.tool {
		case compiler:
			t.compilerCommand(c)
		case archiver:
			t.archiverCommand(c)
		case mover:
			t.moveCommand(c)
		}
	}
}

// Translate returns the Build.hcl for a project in root, and what it leaves out. self is gob's path.
func (b *Build) Translate(root, self string) (text []byte, untranslated []string, err error) {
	t := b.translation(root, self)
	t.follow(b)
	if len(t.units) == 0 {
		return nil, nil, errors.New("the build compiles no C, C++ or assembly source")
	}
	targets := t.connect()
	if len(targets) == 0 {
		return nil, nil,
			fmt.Errorf("none of the sources that the build compiles is there, such as %s", t.units[0].source)
	}
	t.notes = slices.Compact(slices.Sorted(slices.Values(t.notes)))
	text, err = config.Format(config.FileName, []byte(t.write(targets)))
	return text, t.notes, err
}

func (t *translation) note(format string, args ...any) {
	t.notes = append(t.notes, fmt.Sprintf(format, args...))
}

// use is path for a file that the result names. If the other build makes it, that is noted.
func (t *translation) use(dir, name string) string {
	file := t.path(dir, name)
	switch {
	case !t.generated[file]:
	case t.exists(file):
		t.note("%s is generated: it is used where it lies now, "+
			"and needs a generate or configure block to stay current", file)
	default:
		t.note("%s is generated and not there yet: run the other build first, "+
			"or add a generate or configure block", file)
	}
	return file
}

// path gives a file one spelling, however a command in dir names it.
func (t *translation) path(dir, name string) string {
	folder, base := path.Split(config.Join(dir, name))
	resolved, known := t.folders[folder]
	if !known {
		var err error
		resolved, err = filepath.EvalSymlinks(folder)
		if err != nil {
			resolved = folder
		}
		t.folders[folder] = resolved
	}
	relative, err := filepath.Rel(t.root, path.Join(resolved, base))
	if err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return path.Join(folder, base)
}

func (t *translation) exists(file string) bool { return sysroot.Exists(config.Join(t.root, file)) }

// moveCommand follows an object or a target to its new name.
func (t *translation) moveCommand(c command) {
	files := slices.DeleteFunc(c.args, func(arg string) bool { return strings.HasPrefix(arg, "-") })
	if len(files) < 2 {
		return
	}
	destination := t.path(c.dir, files[len(files)-1])
	info, err := os.Stat(config.Join(t.root, destination))
	for _, file := range files[:len(files)-1] {
		from, to := t.path(c.dir, file), destination
		if err == nil && info.IsDir() {
			to = path.Join(to, path.Base(from))
		}
		units := t.objects[from]
		if units != nil {
			t.objects[to] = units
		}
		made := t.targets[from]
		if made != nil {
			delete(t.targets, from)
			made.file, t.targets[to] = to, made
		}
	}
}
