// Package pkgconfig reads .pc files, so that packages come from the target's own sysroot and every
// file that was looked for is recorded.
package pkgconfig

import (
	"cmp"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"gob/config"
)

// Finder looks for packages.
type Finder struct {
	ReadFile func(path string) ([]byte, error)
	ReadDir  func(path string) ([]fs.DirEntry, error)
	// InstalledOnly passes over NAME-uninstalled.pc, which otherwise comes first.
	InstalledOnly bool
	// Dirs are searched in order.
	Dirs []string
	// Root is put before the absolute paths in -I and -L flags.
	Root string
	// SystemDirs are left out of those flags: naming them would change the order of search.
	SystemDirs []string
}

// Find returns a package whose version meets constraint, a list such as ">= 1.2, < 2". The flags of each package come
// before those of all that it requires, as a linker that reads archives once needs.
func (f *Finder) Find(name, constraint string) (*config.PackageInfo, error) {
	s := search{Finder: f, packages: map[string]*pkg{}}
	top, err := s.add(name, constraint)
	if err == nil {
		err = s.checkConflicts()
	}
	if err != nil {
		return nil, err
	}
	top.markPublic()
	info := &config.PackageInfo{Name: name, Version: top.version}
	for _, p := range slices.Backward(s.finished) {
		info.Cflags = append(info.Cflags, p.cflags...)
		info.StaticLibs = append(info.StaticLibs, p.libs...)
		info.StaticLibs = append(info.StaticLibs, p.privateLibs...)
		if p.public {
			info.Libs = append(info.Libs, p.libs...)
		}
	}
	return info, nil
}

type search struct {
	*Finder
	packages map[string]*pkg
	finished []*pkg // each after those that it requires
}

type pkg struct {
	name, version             string
	conflicts                 []relation
	cflags, libs, privateLibs []string
	requires                  []*pkg // publicly
	public                    bool   // a dynamic link needs it too
}

func (p *pkg) markPublic() {
	if !p.public {
		p.public = true
		for _, required := range p.requires {
			required.markPublic()
		}
	}
}

func (s *search) add(name, constraint string) (*pkg, error) {
	p := s.packages[name]
	if p != nil {
		return p, check(name, p.version, constraint)
	}
	file, err := s.load(name)
	if err != nil {
		return nil, err
	}
	p = &pkg{name: name, version: file.version(), conflicts: file.relations("conflicts")}
	s.packages[name] = p
	flags := func(field string) []string {
		words, splitErr := file.words(field)
		err = cmp.Or(err, splitErr)
		return s.relocate(words)
	}
	err = check(name, p.version, constraint)
	p.cflags = flags("cflags")
	p.libs = flags("libs")
	p.privateLibs = flags("libs.private")
	if err != nil {
		return nil, err
	}
	// Backward, since the finished list is read from its end.
	for _, kind := range []string{"requires.internal", "requires.private", "requires"} {
		for _, wanted := range slices.Backward(file.relations(kind)) {
			required, err := s.add(wanted.name, wanted.constraint)
			if err != nil {
				return nil, fmt.Errorf("%s requires %s: %w", name, wanted.name, err)
			}
			if kind == "requires" {
				p.requires = append(p.requires, required)
			}
		}
	}
	s.finished = append(s.finished, p)
	return p, nil
}

func (s *search) checkConflicts() error {
	for _, p := range s.finished {
		for _, conflict := range p.conflicts {
			other := s.packages[conflict.name]
			if other != nil && other != p && check(other.name, other.version, conflict.constraint) == nil {
				return fmt.Errorf("%s conflicts with version %s of %s", p.name, other.version, other.name)
			}
		}
	}
	return nil
}

func (s *search) relocate(flags []string) (kept []string) {
	for i := 0; i < len(flags); i++ {
		flag := flags[i]
		for _, option := range []string{"-I", "-L", "-isystem", "-idirafter"} {
			dir, ok := strings.CutPrefix(flag, option)
			if ok && dir == "" && i+1 < len(flags) {
				i++
				dir = flags[i]
			}
			if !ok {
				continue
			}
			if path.IsAbs(dir) && !strings.HasPrefix(dir, s.Root+"/") {
				dir = s.Root + dir
			}
			flag = option + dir
			if slices.Contains(s.SystemDirs, path.Clean(dir)) {
				flag = ""
			}
			break
		}
		if flag != "" {
			kept = append(kept, flag)
		}
	}
	return kept
}
