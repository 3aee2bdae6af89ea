package importer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"gob/config"
	"gob/graph/ninja/manifest"
	"gob/internal/saved"
	"gob/internal/system"
)

// Read reads a ninja file or a compilation database for the project in root.
func Read(file, root string) (*Build, error) {
	b := &Build{}
	read := b.readDatabase
	if path.Ext(file) == ".ninja" {
		read = b.readNinja
	}
	home := path.Dir(config.Join(root, file))
	err := read(home, file)
	if err != nil {
		return nil, err
	}
	// CMake and Meson write sources and headers while they configure, and keep only their own files in their folder.
	for _, mark := range []string{"CMakeCache.txt", "meson-private"} {
		_, err := os.Stat(path.Join(home, mark))
		if err == nil && !strings.HasPrefix(root+"/", strings.TrimSuffix(home, "/")+"/") {
			b.generated = slices.AppendSeq(b.generated, maps.Keys(fileTimes(home)))
		}
	}
	return b, nil
}

func (b *Build) readDatabase(home, file string) error {
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	text = []byte(saved.Text(string(text)))
	// The decoder would turn other bytes into U+FFFD, and so change a name or a macro.
	line := slices.IndexFunc(bytes.Split(text, []byte("\n")), func(line []byte) bool { return !utf8.Valid(line) })
	if line >= 0 {
		return fmt.Errorf("%s:%d: the text is not UTF-8, as JSON must be", file, line+1)
	}
	var entries []struct {
		Directory, Command, File string
		Arguments                []string
	}
	err = json.Unmarshal(text, &entries)
	if err != nil {
		return databaseError(file, text, err)
	}
	links := map[string]string{}
	for i, entry := range entries {
		dir := config.Join(home, entry.Directory)
		switch {
		case entry.Command == "" && len(entry.Arguments) == 0:
			return fmt.Errorf(`%s: entry %d has neither "arguments" nor "command"`, file, i+1)
		case len(entry.Arguments) > 0 && b.add(dir, entry.Arguments),
			len(entry.Arguments) == 0 && b.addLine(dir, entry.Command):
			// CMake's makefiles keep each target's link beside its objects.
			for _, arg := range b.commands[len(b.commands)-1].args {
				target, _, found := strings.Cut(arg, ".dir/")
				if found && strings.HasPrefix(target, "CMakeFiles/") {
					links[config.Join(dir, target+".dir/link.txt")] = dir
				}
			}
		default:
			b.notes = append(b.notes, entry.File+" is left out: its command is not that of a known compiler")
		}
	}
	for _, name := range slices.Sorted(maps.Keys(links)) {
		lines, _ := folder("").ReadFile(name) // other generators write none
		for line := range strings.Lines(string(lines)) {
			b.addLine(links[name], line)
		}
	}
	return nil
}

func databaseError(file string, text []byte, err error) error {
	offset, cause := int64(len(text)), err.Error()
	syntax, isSyntax := errors.AsType[*json.SyntaxError](err)
	mismatch, isMismatch := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case isSyntax:
		offset = syntax.Offset
	case isMismatch && mismatch.Field != "":
		offset = mismatch.Offset
		cause = fmt.Sprintf("%q cannot hold this %s", strings.ToLower(mismatch.Field), mismatch.Value)
	case isMismatch:
		offset = mismatch.Offset
		cause = "expected a list of objects, not this " + mismatch.Value
	}
	line := 1 + bytes.Count(text[:max(offset-1, 0)], []byte("\n"))
	return fmt.Errorf("%s:%d: not a compilation database: %s", file, line, cause)
}

// A folder reads the files that a command or a ninja file in it names. A device or a pipe might never end.
type folder string

func (f folder) ReadFile(name string) ([]byte, error) {
	name = config.Join(string(f), name)
	file, err := system.Open(name, system.Read|system.NoWait)
	if err != nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: err}
	}
	defer file.Close()
	status, err := file.Stat()
	if err != nil || !status.IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file", name)
	}
	return file.ReadAll(status.Size())
}

func (b *Build) readNinja(home, file string) error {
	m, err := manifest.Load(folder(home), path.Base(file), manifest.Options{})
	if err != nil {
		return err
	}
	for _, edge := range m.Edges {
		if edge.Phony() || edge.Is("generator") {
			continue
		}
		b.addEdge(home, edge)
		for _, output := range edge.Outputs {
			b.generated = append(b.generated, config.Join(home, output.Path))
		}
	}
	return nil
}

// addEdge is addLine for the command of a ninja file in home.
func (b *Build) addEdge(home string, edge *manifest.Edge) {
	line := edge.Get("command")
	responses := edge.Get("rspfile")
	if responses != "" {
		line = strings.ReplaceAll(line, "@"+responses, edge.Get("rspfile_content"))
	}
	b.addLine(home, line)
}

// isSource reports whether a file is a source or a header.
func isSource(name string) bool {
	return isCompiled(name) || slices.Contains(strings.Fields(".h .hh .hpp .hxx .inc .inl .def .tbl"), path.Ext(name))
}

func isCompiled(name string) bool {
	language := config.LanguageOf(name)
	return language != config.NotCompiled && language != config.Prebuilt
}

// isPrivate reports whether a path leads through a folder where a build system keeps its probes and notes.
func isPrivate(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), func(part string) bool {
		return part == "CMakeFiles" || part == "meson-private" || part == config.OutputDir
	})
}

// fileTimes returns when each file below dir was written.
func fileTimes(dir string) map[string]time.Time {
	times := map[string]time.Time{}
	_ = filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil: // what cannot be read is no input of a build either
		case entry.IsDir() && name != dir && (entry.Name()[0] == '.' || isPrivate(entry.Name())):
			return fs.SkipDir
		case !entry.IsDir():
			info, err := entry.Info()
			if err == nil {
				times[name] = info.ModTime()
			}
		}
		return nil
	})
	return times
}
