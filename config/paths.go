package config

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/hashicorp/hcl/v2"
)

func isPattern(text string) bool { return strings.ContainsAny(text, "*?[{") }

// files expands a list of files and patterns. A file must exist or be generated; a pattern may match nothing.
func (s *scope) files(items []item) []string {
	paths := make([]string, 0, len(items))
	for _, it := range items {
		reported := len(s.diags)
		dir, name := s.split(it)
		if len(s.diags) > reported {
			continue
		}
		full := Join(dir, name)
		generator := s.generators[dir]
		if generator != nil {
			paths = append(paths, s.generated(generator, name, it.at)...)
		} else if isPattern(name) && !s.project.host.IsFile(full) {
			matches, err := s.glob(dir, name)
			if err != nil {
				s.fail(it.at, "%v", err)
			}
			for _, match := range matches {
				paths = append(paths, Join(dir, match))
			}
		} else if s.project.host.IsFile(full) {
			paths = append(paths, full)
		} else {
			s.missing(full, it.at)
		}
	}
	return paths
}

func (s *scope) missing(file string, at hcl.Range) {
	hint := ""
	if len(s.diags) < maxReported {
		dir, name := path.Split(file)
		neighbours, _ := s.project.host.Glob(Join(".", dir), "*")
		hint = Suggest(name, neighbours)
		inside, _ := s.project.host.Glob(file, "*")
		if len(inside) > 0 {
			hint = "; it is a folder, whose files a pattern such as \"" + name + "/*.c\" names"
		}
	}
	s.fail(at, "there is no file %s%s", file, hint)
}

// generated matches a name or pattern against a generator's declared outputs.
func (s *scope) generated(generator *Target, name string, at hcl.Range) (paths []string) {
	s.decode(generator)
	if slices.Contains(generator.Outputs, name) {
		return []string{Join(generator.OutputDir, name)}
	}
	for _, output := range generator.Outputs {
		matched, _ := doublestar.Match(name, output)
		if matched {
			paths = append(paths, Join(generator.OutputDir, output))
		}
	}
	if paths == nil {
		s.fail(at, "%s has no output %q%s", generator, name, Suggest(name, generator.Outputs))
	}
	return paths
}

// Unreadable lists the places where a pattern might have matched, but that could not be read.
type Unreadable []*fs.PathError

func (u Unreadable) Error() string { return u[0].Error() }

// glob returns matches spelled as the pattern is: relative to dir, unless it is absolute.
func (s *scope) glob(dir, pattern string) ([]string, error) {
	base, rest := doublestar.SplitPattern(pattern)
	err := checkPattern(pattern)
	if err != nil {
		return nil, err
	}
	matches, err := s.project.host.Glob(Join(dir, base), rest)
	unreadable, partial := errors.AsType[Unreadable](err)
	if partial {
		err = nil
	}
	for _, failed := range unreadable {
		if err == nil && !s.excluded.matches(failed.Path) {
			err = fmt.Errorf("this pattern cannot look in %s: %w", failed.Path, failed.Err)
		}
	}
	return Mapped(matches, func(match string) string { return Join(base, match) }), err
}

// A matcher picks paths by name, by pattern, or by a folder that they are in.
type matcher struct {
	names    map[string]bool
	patterns []string
}

func (s *scope) matcher(items []item) matcher {
	m := matcher{names: map[string]bool{}}
	for _, it := range items {
		dir, name := s.split(it)
		m.names[Join(dir, name)] = true
		if !isPattern(name) {
			continue
		}
		err := checkPattern(name)
		if err != nil && !s.project.host.IsFile(Join(dir, name)) {
			s.fail(it.at, "%v", err)
			continue
		}
		m.patterns = append(m.patterns, Join(EscapePattern(dir), name))
	}
	return m
}

// EscapePattern returns the pattern that matches only the given path.
func EscapePattern(path string) string {
	var out []byte
	for _, c := range []byte(path) {
		if strings.IndexByte(`\*?[]{}`, c) >= 0 {
			out = append(out, '\\')
		}
		out = append(out, c)
	}
	return string(out)
}

func (m matcher) matches(path string) bool {
	for end := len(path); end > 0 && len(m.names) > 0; end = strings.LastIndexByte(path[:end], '/') {
		if m.names[path[:end]] {
			return true
		}
	}
	return slices.ContainsFunc(m.patterns, func(pattern string) bool {
		return doublestar.MatchUnvalidated(pattern, path)
	})
}

// Join puts a relative path below dir. It drops "." and doubled slashes but keeps "..".
func Join(dir, path string) string {
	if !strings.HasPrefix(path, "/") && dir != "." {
		path = dir + "/" + path
	}
	if path != "" && !strings.Contains(path, "./") && !strings.Contains(path, "//") &&
		!strings.HasSuffix(path, "/") && !strings.HasSuffix(path, "/.") {
		return path
	}
	var parts []string
	for part := range strings.SplitSeq(path, "/") {
		if part != "" && part != "." {
			parts = append(parts, part)
		}
	}
	if strings.HasPrefix(path, "/") {
		return "/" + strings.Join(parts, "/")
	}
	if len(parts) == 0 {
		return "."
	}
	return strings.Join(parts, "/")
}
