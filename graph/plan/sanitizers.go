package plan

import (
	"fmt"
	"path/filepath"
	"slices"

	"gob/compiler/instrument/sanitize"
	"gob/config"
	"gob/config/sysroot"
	"gob/graph"
)

// supplySanitizers sees to it that a link finds the sanitizers' runtimes. One that the platform lacks is downloaded
// like a sysroot, and copied to the output folder, since the download holds a C library too.
func (l *link) supplySanitizers(action *graph.Action) {
	step, err := l.linkStep(l.args, "")
	if err != nil || l.platform.Libc != sysroot.Glibc || l.linksStatically(l.target) {
		return // the link says what is wrong
	}
	flags, _ := step.Invocation.Flags()
	missing := slices.DeleteFunc(flags.Sanitize.Libraries(), func(library sanitize.Library) bool {
		return l.findLibrary(l.sysroot(), library.File) != ""
	})
	if len(missing) == 0 {
		return
	}
	wanted := config.Platform{Name: l.platform.String() + "-sanitizers", Platform: l.platform.Platform}
	wanted.Packages = config.Mapped(missing, func(library sanitize.Library) string { return library.Package })
	root, err := l.store.Sysroot(l.ctx, &wanted, false)
	var downloaded *sysroot.Sysroot
	if err == nil {
		downloaded, err = sysroot.At(root, wanted.Platform, l.host.exists)
	}
	if err != nil {
		l.fail(fmt.Errorf("the sanitizers need %s: install the package %s, which gob could not download: %w",
			missing[0].File, missing[0].Package, err))
		return
	}
	folder := l.Dir + "/.sanitizers"
	files := config.Mapped(missing, func(library sanitize.Library) string { return library.File })
	for _, name := range append(files, "libgcc_s.so.1", "libstdc++.so.6") { // what they need in turn
		source := l.findLibrary(downloaded, name)
		if source != "" && l.findLibrary(l.sysroot(), name) == "" {
			action.Deps = append(action.Deps, l.copyRuntime(source, folder+"/"+name))
		}
	}
	relative, _ := filepath.Rel(l.builtIn(l.target), folder)
	l.args = append(l.args, "-L"+folder, "-Wl,--disable-new-dtags", "-Xlinker", "-rpath=$ORIGIN/"+relative)
}

func (b *builder) findLibrary(system *sysroot.Sysroot, name string) string {
	for _, dir := range system.Libraries {
		if b.host.IsFile(dir + "/" + name) {
			return dir + "/" + name
		}
	}
	return ""
}

func (b *builder) copyRuntime(source, copied string) *graph.Action {
	return b.chore(stepName("copy", copied), func(action *graph.Action) {
		action.Key = []string{source}
		action.Run = func(task *graph.Task) ([]graph.Output, error) {
			data, err := task.ReadFile(source)
			return []graph.Output{{Path: copied, Data: data}}, err
		}
	})
}
