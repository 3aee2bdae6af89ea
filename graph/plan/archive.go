package plan

import (
	"path"
	"slices"
	"strings"

	"gob/config"
	"gob/config/sysroot"
	"gob/graph"
	"gob/graph/driver"
	"gob/linker"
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
			names = append(names, strings.TrimSuffix(path.Base(u.source), path.Ext(u.source))+b.objectSuffix())
		}
		for _, source := range t.Sources {
			kind := sysroot.KindOfFile(source.Path)
			if kind == sysroot.ObjectFile || kind == sysroot.StaticLibrary {
				prebuilt = append(prebuilt, source.Path)
			}
		}
	}
	action.Key = slices.Concat(names, prebuilt)
	action.Run = func(task *graph.Task) ([]graph.Output, error) {
		step := &driver.Step{Kind: driver.Archive}
		for i, name := range names {
			data, err := firstOutput(action.Deps[i])
			if err != nil {
				return nil, err
			}
			step.Objects = append(step.Objects, linker.Input{Path: name, Data: data})
		}
		for _, name := range prebuilt {
			step.Objects = append(step.Objects, linker.Input{Path: name})
		}
		result, err := b.runner(task, task).Run(step)
		return []graph.Output{{Path: file, Data: result.Output}}, err
	}
}
