package plan

import (
	"path"
	"strings"

	"gob/config"
	"gob/graph"
)

// The preprocessor lists the folders of a long search path, rather than try each for each header. A step cannot list
// the output folder, so for the folders of generators the plan answers, from their declared outputs.

// generatedNames holds the names in each folder that generators fill.
type generatedNames map[string][]string

// fewGenerators cost less to search than to list.
const fewGenerators = 64

// listGenerated returns the names for a recipe, if it has many generators, and a key that changes when they do.
func listGenerated(generators []*config.Target) (generatedNames, []string) {
	if len(generators) <= fewGenerators {
		return nil, nil
	}
	names := generatedNames{}
	var all []string
	for _, t := range generators {
		for _, output := range t.Outputs {
			all = append(all, t.OutputDir+"/"+output)
			for name := all[len(all)-1]; name != t.OutputDir; name = path.Dir(name) {
				names[path.Dir(name)] = append(names[path.Dir(name)], path.Base(name))
			}
		}
	}
	return names, []string{"generated=" + shortHash(all...)}
}

// listing is a preprocessor.FolderLister.
type listing struct {
	fileReader
	task      *graph.Task
	generated generatedNames
	sysroot   string // of the user's, whose links the task would follow astray
}

func (l listing) Names(folder string) ([]string, bool) {
	names, known := l.generated[strings.TrimSuffix(folder, "/")]
	switch {
	case known:
		return names, true
	case l.sysroot != "" && strings.HasPrefix(folder, l.sysroot+"/"):
		return nil, false
	}
	return l.task.Names(folder)
}

// sources is what a task reads a recipe's sources and headers through.
func (b *builder) sources(task *graph.Task, r *recipe) fileReader {
	if r.generated == nil && b.platform.Sysroot == "" {
		return task
	}
	return listing{b.files(task), task, r.generated, b.platform.Sysroot}
}
