package config

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// FindRoot returns the root of the project that an absolute folder is in. That is the nearest
// folder with a Build.hcl, unless the file has no project block and one further up lists its folder.
func FindRoot(dir string, hostAt func(dir string) Host) (string, error) {
	var found []string
	for at := dir; ; at = filepath.Dir(at) {
		info, err := os.Stat(filepath.Join(at, FileName))
		if err == nil && !info.IsDir() {
			found = append(found, at)
		}
		if at == filepath.Dir(at) {
			break
		}
	}
	if len(found) == 0 {
		return "", Errorf("there is no %s in %s or any folder above it; `gob init` writes one", FileName, dir)
	}
	for _, outer := range found[1:] {
		if listsFolder(hostAt(outer), strings.TrimPrefix(found[0], strings.TrimSuffix(outer, "/")+"/")) {
			return outer, nil
		}
	}
	return found[0], nil
}

// listsFolder reports whether the file in a folder is a plain part of the host's project.
func listsFolder(host Host, folder string) bool {
	p := &Project{host: host, sources: map[string][]byte{}}
	inner, err := p.parse(Join(folder, FileName), folder)
	if err != nil || inner.projectBlock() != nil {
		return false
	}
	outer, err := p.parse(FileName, ".")
	if err != nil || outer.projectBlock() == nil {
		return false
	}
	e := p.evaluation(nil)
	e.addFile(&module{variables: map[string]*block{}}, outer, map[[2]string]*block{})
	return slices.Contains(e.folderFiles(outer.projectBlock()), Join(folder, FileName))
}
