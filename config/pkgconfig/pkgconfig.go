// Package pkgconfig reads .pc files, so that packages come from the target's own sysroot and every
// file that was looked for is recorded.
package pkgconfig

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"gob/config"
)

// Finder looks for packages.
type Finder struct {
	ReadFile func(path string) ([]byte, error)
	// Dirs are searched in order.
	Dirs []string
	// Root is put before the absolute paths in -I and -L flags.
	Root string
	// SystemDirs are left out of those flags: naming them would change the order of search.
	SystemDirs []string
}

func (f *Finder) load(name string) (*pcFile, error) {
	for _, dir := range f.Dirs {
		text, err := f.ReadFile(dir + "/" + name + ".pc")
		if err == nil {
			return parse(text, dir, name)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	if f.Root != "" {
		return nil, fmt.Errorf("there is no %s.pc in the sysroot %s", name, f.Root)
	}
	return nil, fmt.Errorf("there is no %s.pc in %s", name, strings.Join(f.Dirs, ", "))
}

// Find returns a package whose version meets constraint, a list such as ">= 1.2, < 2". The flags of each package come
// before those of all that it requires, as a linker that reads archives once needs.
func (f *Finder) Find(name, constraint string) (*config.PackageInfo, error) {
	s := search{Finder: f, packages: map[string]*pkg{}, requirement: regexp.MustCompile(`([^\s,<>=!]+)\s*([<>=!]+\s*[^\s,]+)?`)}
	top, err := s.add(name, constraint)
	if err != nil {
		return nil, err
	}
	top.markPublic()
	info := &config.PackageInfo{Name: name, Version: top.version}
	for _, p := range slices.Backward(s.finished) {
		info.Cflags = append(info.Cflags, p.cflags...)
		info.StaticLibs = append(append(info.StaticLibs, p.libs...), p.privateLibs...)
		if p.public {
			info.Libs = append(info.Libs, p.libs...)
		}
	}
	return info, nil
}

type search struct {
	*Finder
	requirement *regexp.Regexp
	packages    map[string]*pkg
	finished    []*pkg // each after those that it requires
}

type pkg struct {
	version                   string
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
	if p := s.packages[name]; p != nil {
		return p, check(name, p.version, constraint)
	}
	file, err := s.load(name)
	if err != nil {
		return nil, err
	}
	p := &pkg{version: file.version()}
	s.packages[name] = p
	flags := func(field string) []string {
		words, splitErr := file.words(field)
		err = cmp.Or(err, splitErr)
		return s.relocate(words)
	}
	err = check(name, p.version, constraint)
	if p.cflags, p.libs, p.privateLibs = flags("cflags"), flags("libs"), flags("libs.private"); err != nil {
		return nil, err
	}
	// Backward, since the finished list is read from its end.
	for _, kind := range []string{"requires.private", "requires"} {
		for _, field := range slices.Backward(file.fields[kind]) {
			for _, match := range slices.Backward(s.requirement.FindAllStringSubmatch(field.value, -1)) {
				required, err := s.add(match[1], match[2])
				if err != nil {
					return nil, fmt.Errorf("%s requires %s: %w", name, match[1], err)
				} else if kind == "requires" {
					p.requires = append(p.requires, required)
				}
			}
		}
	}
	s.finished = append(s.finished, p)
	return p, nil
}

func (s *search) relocate(flags []string) (kept []string) {
	for i := 0; i < len(flags); i++ {
		flag := flags[i]
		for _, option := range []string{"-I", "-L", "-isystem"} {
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
			if flag = option + dir; slices.Contains(s.SystemDirs, path.Clean(dir)) {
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
