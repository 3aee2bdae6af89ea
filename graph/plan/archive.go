package plan

import (
	"fmt"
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
			if extension := path.Ext(source.Path); extension == ".o" || extension == ".a" {
				prebuilt = append(prebuilt, source.Path)
			}
		}
	}
	action.Key = slices.Concat(names, prebuilt)
	action.Run = func(task *graph.Task) (_ []graph.Output, err error) {
		members := make([]archive.Member, len(names))
		for i, name := range names {
			members[i].Name = name
			if members[i].Data, err = firstOutput(action.Deps[i]); err != nil {
				return nil, err
			}
		}
		for _, name := range prebuilt {
			objects, err := readObjects(task, name)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
			members = append(members, objects...)
		}
		data, err := archive.Write(members)
		return []graph.Output{{Path: file, Data: data}}, err
	}
}

// readObjects reads a ready-made object, or those in a ready-made archive.
func readObjects(files fileReader, name string) ([]archive.Member, error) {
	data, err := files.ReadFile(name)
	if err != nil || !archive.Is(data) {
		return []archive.Member{{Name: path.Base(name), Data: data}}, err
	}
	opened, err := archive.Open(data)
	if err != nil {
		return nil, err
	}
	members, _, err := opened.Members()
	for i := 0; opened.Thin && err == nil && i < len(members); i++ {
		members[i].Data, err = files.ReadFile(archive.MemberPath(name, members[i].Name))
		members[i].Name = path.Base(members[i].Name)
	}
	return members, err
}
