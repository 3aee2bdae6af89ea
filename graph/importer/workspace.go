package importer

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/kballard/go-shellquote"

	"gob/config"
	"gob/config/sysroot"
	"gob/graph"
)

// Files are a dependency's own. What is asked of them is recorded.
type Files interface {
	ReadDir(name string) ([]fs.DirEntry, error)
	// Depend records a file's content.
	Depend(name string) error
}

// The folders of a workspace. The first two are also those of the outputs.
const (
	sourceFolder = "source"
	buildFolder  = "build"
	toolFolder   = "tools"
)

// A workspace is the scratch folder in which a dependency is configured. It has a copy of the dependency, since some
// projects write among their sources.
type workspace struct {
	*Dependency
	dir string
	// sources are the copied files that can be compiled, and copied has the times of all.
	sources []string
	copied  map[string]time.Time
	// changed says that the copy is no longer like the original, and so is compiled in its place.
	changed bool
}

func (w *workspace) path(name string) string { return w.dir + "/" + name }
func (w *workspace) tool(name string) string { return w.path(toolFolder + "/" + name) }

// isCross reports whether this machine's own headers and libraries must stay out of sight.
func (w *workspace) isCross() bool {
	return w.Platform.Platform != sysroot.Host() || w.Sysroot.Root != "" || w.Platform.Prefix != ""
}

func (w *workspace) absolute(name string) string { return config.Join(w.Root, name) }

// prepare copies the dependency, and writes the tools. The compilers are scripts, which keep the platform's flags out
// of the commands that are translated.
func (w *workspace) prepare() error {
	errs := []error{w.copyFolder(".", nil), os.Mkdir(w.path(toolFolder), 0o777)}
	w.copied = fileTimes(w.path(sourceFolder))
	for name, command := range map[string][]string{"cc": w.C, "c++": w.CXX} {
		script := "#!/bin/sh\nexec " + shellquote.Join(command...) + " \"$@\"\n"
		errs = append(errs, os.WriteFile(w.tool(name), []byte(script), 0o777))
	}
	for _, name := range []string{"ar", "ranlib", "ninja"} {
		errs = append(errs, os.Symlink(w.Self, w.tool(name)))
	}
	return errors.Join(errs...)
}

// copyFolder follows links, but not to a folder that it is in already.
func (w *workspace) copyFolder(dir string, outer []string) error {
	resolved, err := filepath.EvalSymlinks(config.Join(w.Dir, dir))
	if err != nil || slices.Contains(outer, resolved) {
		return err
	}
	entries, err := w.World.ReadDir(config.Join(w.Dir, dir))
	if dir != "." && graph.IsOutputFolder(entries) {
		return nil
	}
	if err == nil {
		err = os.Mkdir(w.path(config.Join(sourceFolder, dir)), 0o777)
	}
	for _, entry := range entries {
		name := config.Join(dir, entry.Name())
		info, missing := os.Stat(config.Join(w.Dir, name))
		switch {
		case err != nil:
			return err
		case missing != nil, slices.Contains([]string{".git", ".hg", ".svn"}, entry.Name()):
		case info.IsDir():
			err = w.copyFolder(name, append(slices.Clip(outer), resolved))
		case info.Mode().IsRegular():
			err = w.copyFile(name, info)
		}
	}
	return err
}

// copyFile keeps the time, by which a project decides whether to make a file again that it ships.
func (w *workspace) copyFile(name string, info fs.FileInfo) error {
	from, to := config.Join(w.Dir, name), w.path(sourceFolder+"/"+name)
	if isCompiled(name) {
		w.sources = append(w.sources, name)
	} else {
		_ = w.World.Depend(from) // reading it fails too
	}
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(to, content, info.Mode()|0o600), os.Chtimes(to, info.ModTime(), info.ModTime()))
}

// run runs the build system or ninja. Its error has what that printed.
func (w *workspace) run(args []string) ([]byte, error) {
	env := []string{
		"NINJA=" + w.tool("ninja"), "LC_ALL=C.UTF-8", "SOURCE_DATE_EPOCH=0",
		"PKG_CONFIG_LIBDIR=" + strings.Join(config.Mapped(w.PackageDirs, w.absolute), ":"),
	}
	if w.Sysroot.Root != "" {
		env = append(env, "PKG_CONFIG_SYSROOT_DIR="+w.absolute(w.Sysroot.Root))
	}
	printed, err := w.World.Run(w.dir, args, env)
	if err != nil {
		text := strings.NewReplacer(w.path(sourceFolder), w.Dir, "\n"+sourceFolder+"/", "\n"+w.Dir+"/", w.dir+"/", "").
			Replace(string(printed))
		lines := strings.Split(strings.TrimSpace(text), "\n")
		const shown = 40
		err = fmt.Errorf("%w\n%s", err, strings.Join(lines[max(0, len(lines)-shown):], "\n"))
	}
	return printed, err
}
