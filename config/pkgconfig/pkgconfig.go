// Package pkgconfig reads .pc files, so that packages come from the target's own sysroot and every
// file that was looked for is recorded.
package pkgconfig

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"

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

type pcFile map[string]string

func (f *Finder) load(name string) (pcFile, error) {
	for _, dir := range f.Dirs {
		text, err := f.ReadFile(dir + "/" + name + ".pc")
		if err == nil {
			return parse(string(text), dir), nil
		} else if !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
	}
	if f.Root != "" {
		return nil, fmt.Errorf("there is no %s.pc in the sysroot %s", name, f.Root)
	}
	return nil, fmt.Errorf("there is no %s.pc in %s", name, strings.Join(f.Dirs, ", "))
}

func parse(text, dir string) pcFile {
	variables := map[string]string{"pcfiledir": shellquote.Join(dir), "pc_sysrootdir": ""}
	fields := pcFile{}
	reference := regexp.MustCompile(`\$\$|\$\{[^}]*\}`)
	text = strings.NewReplacer("\\\r\n", "", "\\\n", "", `\#`, "\x00").Replace(text)
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		at := strings.IndexAny(line, ":=")
		if at < 0 {
			continue
		}
		value := reference.ReplaceAllStringFunc(strings.TrimSpace(strings.ReplaceAll(line[at+1:], "\x00", "#")), func(match string) string {
			if match == "$$" {
				return "$"
			}
			return variables[match[2:len(match)-1]]
		})
		if name := strings.TrimSpace(line[:at]); line[at] == '=' {
			variables[name] = value
		} else {
			fields[strings.ToLower(name)] = value
		}
	}
	return fields
}

// Find returns a package whose version meets constraint, a list such as ">= 1.2, < 2".
func (f *Finder) Find(name, constraint string) (*config.PackageInfo, error) {
	s := search{Finder: f, seen: map[string]bool{}}
	version, err := s.add(name, constraint, false)
	if err != nil {
		return nil, err
	}
	s.info.Name, s.info.Version = name, version
	return &s.info, nil
}

type search struct {
	*Finder
	info config.PackageInfo
	// seen holds the packages added so far, and whether they are linked dynamically too.
	seen map[string]bool
}

func (s *search) add(name, constraint string, private bool) (version string, err error) {
	file, err := s.load(name)
	if err != nil {
		return "", err
	}
	version = file["version"]
	if err := check(name, version, constraint); err != nil {
		return "", err
	}
	public, again := s.seen[name]
	if again && (public || private) {
		return version, nil
	}
	s.seen[name] = !private
	words := func(field string) []string {
		list, splitErr := shellquote.Split(file[field])
		if splitErr != nil {
			err = fmt.Errorf("%s.pc: %s: %w", name, field, splitErr)
		}
		return s.relocate(list)
	}
	if !again {
		s.info.Cflags = append(s.info.Cflags, words("cflags")...)
		s.info.StaticLibs = slices.Concat(s.info.StaticLibs, words("libs"), words("libs.private"))
	}
	if !private {
		s.info.Libs = append(s.info.Libs, words("libs")...)
	}
	if err != nil {
		return "", err
	}
	requirement := regexp.MustCompile(`([^\s,<>=!]+)\s*([<>=!]+\s*[^\s,]+)?`)
	for _, field := range []string{"requires", "requires.private"} {
		for _, match := range requirement.FindAllStringSubmatch(file[field], -1) {
			if _, err := s.add(match[1], match[2], private || field != "requires"); err != nil {
				return "", fmt.Errorf("%s requires %s: %w", name, match[1], err)
			}
		}
	}
	return version, nil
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

func check(name, version, constraints string) error {
	for constraint := range strings.SplitSeq(constraints, ",") {
		if constraint = strings.TrimSpace(constraint); constraint == "" {
			continue
		}
		wanted := strings.TrimLeft(constraint, "<>=! ")
		order := compareVersions(version, wanted)
		met, known := map[string]bool{
			"": order == 0, "=": order == 0, "==": order == 0, "!=": order != 0, "<": order < 0, "<=": order <= 0, ">": order > 0, ">=": order >= 0,
		}[strings.TrimSpace(strings.TrimSuffix(constraint, wanted))]
		if !known || !regexp.MustCompile(`^[[:alnum:]]\S*$`).MatchString(wanted) {
			return fmt.Errorf("%w, not %q", config.ErrConstraint, constraint)
		} else if !met {
			return fmt.Errorf("%s is version %s, not %s", name, version, constraint)
		}
	}
	return nil
}

// compareVersions orders as pkg-config does: runs of digits by value and after runs of letters.
func compareVersions(a, b string) int {
	runs := regexp.MustCompile(`[0-9]+|[a-zA-Z]+`)
	return slices.CompareFunc(runs.FindAllString(a, -1), runs.FindAllString(b, -1), func(x, y string) int {
		switch xNumber, yNumber := x[0] <= '9', y[0] <= '9'; {
		case xNumber && yNumber:
			if x, y = strings.TrimLeft(x, "0"), strings.TrimLeft(y, "0"); len(x) != len(y) {
				return len(x) - len(y)
			}
		case xNumber:
			return 1
		case yNumber:
			return -1
		}
		return strings.Compare(x, y)
	})
}
