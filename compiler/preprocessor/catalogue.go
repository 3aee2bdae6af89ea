package preprocessor

import (
	"path"
	"slices"
	"strings"
	"unicode"
)

// longSearch is the number of folders from which a unit lists them all, as trying each for each header costs their
// product. Below it, a new file that no unit asked for causes no compile.
const longSearch = 256

// FolderLister is a FileReader that can also list folders.
type FolderLister interface {
	// Names gives every name that could be read in a folder, which may not exist, or reports false.
	Names(folder string) ([]string, bool)
}

// catalogue says which folders of the search path hold each name, at one path beneath them.
type catalogue struct {
	holders  map[string][]int // by folded name
	unlisted []int
}

// folded is the same for names that some file system takes for one: in another case, or with accents composed.
func folded(name string) string {
	if strings.ContainsFunc(name, func(r rune) bool { return r > unicode.MaxASCII }) {
		return ""
	}
	return strings.ToLower(name)
}

// foldersFor gives in order the folders of the search path that may hold a relative path.
func (fd *finder) foldersFor(name string) []int {
	if name == "" {
		all := make([]int, len(fd.search.folders))
		for i := range all {
			all[i] = i
		}
		return all
	}
	parent, last := path.Split(name)
	if last == "" || last == "." || last == ".." {
		return fd.foldersFor(strings.TrimRight(parent, "/"))
	}
	c := fd.catalogueOf(parent)
	folders := slices.Concat(c.holders[folded(last)], c.unlisted)
	slices.Sort(folders)
	return slices.Compact(folders)
}

// catalogueOf lists a subfolder, which is empty or ends in a slash, of each folder that has it.
func (fd *finder) catalogueOf(subfolder string) *catalogue {
	c := fd.catalogues[subfolder]
	if c != nil {
		return c
	}
	c = &catalogue{holders: map[string][]int{}}
	lister, _ := fd.files.(FolderLister)
	for _, i := range fd.foldersFor(strings.TrimRight(subfolder, "/")) {
		var names []string
		f, listed := fd.search.folders[i], false
		if lister != nil && !f.standard {
			names, listed = lister.Names(f.prefix + subfolder)
		}
		if !listed {
			c.unlisted = append(c.unlisted, i)
		}
		for _, name := range names {
			name = folded(name)
			c.holders[name] = append(c.holders[name], i)
		}
	}
	if fd.catalogues == nil {
		fd.catalogues = map[string]*catalogue{}
	}
	fd.catalogues[subfolder] = c
	return c
}

// candidatesOf gives the places where q's file might be.
func (fd *finder) candidatesOf(q *query) []candidate {
	if !q.catalogued {
		return q.candidates
	}
	var candidates []candidate
	for _, i := range fd.foldersFor(q.name) {
		if i >= q.start {
			candidates = fd.addCandidate(candidates, q.name, fd.search.folders[i], i)
		}
	}
	return candidates
}
