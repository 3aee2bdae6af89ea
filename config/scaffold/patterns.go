package scaffold

import (
	"os"
	"path"
	"slices"

	"gob/config"
)

func listSources(dir string, files []string) string {
	sources, exclude := (&Folder{Path: dir}).Patterns(files)
	return list("sources", sources) + list("exclude", exclude)
}

// A Folder finds patterns for the files below it. It lists each subfolder once.
type Folder struct {
	Path    string
	matches map[family][]string
}

// A family is what a pattern such as src/*.c matches.
type family struct{ dir, extension string }

func (root *Folder) all(f family) []string {
	cached, known := root.matches[f]
	if known {
		return cached
	}
	if root.matches == nil {
		root.matches = map[family][]string{}
	}
	entries, _ := os.ReadDir(config.Join(root.Path, f.dir)) // then no pattern fits
	var names []string
	for _, entry := range entries {
		if path.Ext(entry.Name()) == f.extension && !entry.IsDir() && entry.Name()[0] != '.' {
			names = append(names, config.Join(f.dir, entry.Name()))
		}
	}
	root.matches[f] = names
	return names
}

// Patterns returns sources and exclude for exactly the given files, with a pattern for each folder where that is
// shorter.
func (root *Folder) Patterns(files []string) (sources, exclude []string) {
	var order []family
	members, wanted := map[family][]string{}, map[string]bool{}
	for _, name := range files {
		f := family{path.Dir(name), path.Ext(name)}
		if members[f] == nil {
			order = append(order, f)
		}
		members[f] = append(members[f], name)
		wanted[name] = true
	}
	for _, f := range order {
		all, count := root.all(f), len(members[f])
		if (len(all) == count || 1+len(all)-count < count) && config.EscapePattern(f.dir) == f.dir {
			others := slices.DeleteFunc(slices.Clone(all), func(name string) bool { return wanted[name] })
			if len(others) == len(all)-count {
				sources = append(sources, config.Join(f.dir, "*"+f.extension))
				exclude = append(exclude, config.Mapped(others, config.EscapePattern)...)
				continue
			}
		}
		sources = append(sources, members[f]...)
	}
	return sources, exclude
}
