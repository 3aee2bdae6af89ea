package plan

import (
	"path"
	"strings"

	"gob/config"
)

// prune removes what earlier builds made in the variant's folder and no target makes now. Steps cannot see such files,
// but a program can: it would go on loading a plugin that has been renamed.
func (b *builder) prune() error {
	kept := map[string]bool{} // files, and folders with all that is in them
	for _, t := range b.Targets {
		if generates(t) {
			for _, name := range t.Outputs {
				kept[t.OutputDir+"/"+name] = true
			}
		} else if len(t.Sources) > 0 || t.Kind == config.Executable {
			kept[b.file(t, 0)+emitFolder], kept[b.file(t, 0)+objectFolder] = true, true
			if b.forms(t)&config.Static != 0 {
				kept[b.file(t, config.Static)] = true
			}
			for _, name := range b.sharedNames(t) {
				kept[name] = true
			}
			if b.hasImportLibrary(t) {
				kept[b.importLibrary(t)] = true
			}
			for _, format := range t.Images {
				kept[b.imageFile(t, format)] = true
			}
		}
	}
	for _, profile := range b.Project.ProfileNames() {
		// one with a slash in its name lies within another's
		kept[b.request.Out+"/"+b.platform.Name+"/"+profile] = true
		kept[b.request.Out+"/"+b.platform.Name+"/"+profile+config.TrainingSuffix] = true
	}
	return b.build.Prune(func(file string) bool {
		if !strings.HasPrefix(file, b.Dir+"/") {
			return false
		}
		for file != b.Dir && !kept[file] {
			file = path.Dir(file)
		}
		return file == b.Dir
	})
}
