package plan

import (
	"path"
	"slices"
	"strings"

	"gob/config"
	"gob/graph"
	"gob/linker/archive"
)

// archive returns the action that writes a library's static form.
func (b *builder) archive(t *config.Target) *graph.Action {
	file := b.file(t, config.Static)
	return b.once(stepName("archive", file), func(action *graph.Action) { b.fillArchive(action, file, t) })
}

// fillArchive makes action put the objects of libraries into one archive, which is published if file is set.
func (b *builder) fillArchive(action *graph.Action, file string, libraries ...*config.Target) {
	var names, prebuilt []string
	for _, t := range libraries {
		action.Deps = append(action.Deps, b.compiles(t)...)
		action.After = append(action.After, config.Mapped(b.view(t).generators, b.generator)...)
		for _, u := range b.units[t] {
			names = append(names, strings.TrimSuffix(path.Base(u.source), path.Ext(u.source))+".o")
		}
		for _, source := range t.Sources {
			if path.Ext(source.Path) == ".o" {
				prebuilt = append(prebuilt, source.Path)
			}
		}
	}
	action.Key = slices.Concat(names, prebuilt)
	action.Run = func(task *graph.Task) (_ []graph.Output, err error) {
		members := make([]archive.Member, len(action.Key))
		for i, name := range action.Key {
			if members[i].Name = path.Base(name); i < len(names) {
				members[i].Data, err = firstOutput(action.Deps[i])
			} else {
				members[i].Data, err = task.ReadFile(name)
			}
			if err != nil {
				return nil, err
			}
		}
		data, err := archive.Write(members)
		return []graph.Output{{Path: file, Data: data}}, err
	}
}
