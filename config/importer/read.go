package importer

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/kballard/go-shellquote"

	"gob/config"
)

// IsSource reports whether a file is a source or a header.
func IsSource(name string) bool {
	language := config.LanguageOf(name)
	return language != config.NotCompiled && language != config.Prebuilt || slices.Contains([]string{".h", ".hh", ".hpp", ".inc", ".def"}, path.Ext(name))
}

// AddLine adds the compilers and archivers in a line for the shell, and reports whether there were any.
func (b *Build) AddLine(dir, line string) bool {
	words, err := shellquote.Split(line)
	if err != nil {
		return false
	}
	before := len(b.Commands)
	for len(words) > 0 {
		end := slices.IndexFunc(words, func(word string) bool { return word == "&&" || word == ";" || word == "||" })
		if end < 0 {
			end = len(words)
		}
		if args := words[:end]; len(args) == 2 && args[0] == "cd" {
			dir = config.Join(dir, args[1])
		} else {
			b.add(dir, args)
		}
		words = words[min(end+1, len(words)):]
	}
	return len(b.Commands) > before
}

// add looks past launchers such as ccache, and gob in `gob cc`.
func (b *Build) add(dir string, args []string) {
	if len(args) > 1 && slices.Contains([]string{"ccache", "sccache", "distcc", "gob"}, path.Base(args[0])) {
		args = args[1:]
	}
	if len(args) > 0 && roleOf(args[0]) != other {
		b.Commands = append(b.Commands, Command{dir, args})
	}
}

// ReadDatabase reads a compile_commands.json for the project in root.
func ReadDatabase(file, root string) (*Build, error) {
	text, err := os.ReadFile(file)
	if err == nil {
		text, err = config.Decode(text)
	}
	if err != nil {
		return nil, err
	}
	var entries []struct {
		Directory, Command, File string
		Arguments                []string
	}
	if err := json.Unmarshal(text, &entries); err != nil {
		return nil, fmt.Errorf("%s is not a compilation database: %w", file, err)
	}
	build := &Build{}
	home := filepath.Dir(config.Join(root, file))
	for _, entry := range entries {
		before, dir := len(build.Commands), config.Join(home, entry.Directory)
		if build.add(dir, entry.Arguments); len(entry.Arguments) == 0 {
			build.AddLine(dir, entry.Command)
		}
		if len(build.Commands) == before {
			build.Unread = append(build.Unread, entry.File+" is left out: its command is not that of a known compiler")
		}
	}
	build.AddBuildFolder(home, root)
	return build, nil
}

// AddBuildFolder counts the sources in a separate build folder as generated.
func (b *Build) AddBuildFolder(dir, root string) {
	if dir = filepath.Clean(dir); !strings.HasPrefix(root+"/", dir+"/") {
		b.Generated = append(b.Generated, sourcesSince(dir, time.Time{})...)
	}
}

func sourcesSince(dir string, since time.Time) (files []string) {
	_ = filepath.WalkDir(dir, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil
		}
		if entry.IsDir() && name != dir && (entry.Name()[0] == '.' || slices.Contains([]string{config.OutputDir, "CMakeFiles", "meson-private"}, entry.Name())) {
			return fs.SkipDir
		}
		if info, err := entry.Info(); err == nil && !entry.IsDir() && IsSource(name) && info.ModTime().After(since) {
			files = append(files, name)
		}
		return nil
	})
	return files
}

// Watch runs a build in root with recorders in front of the compilers and archivers on PATH.
// Where the machine has no cc or ar, gob, whose path is self, stands in.
func Watch(ctx context.Context, root, self string, args []string) (*Build, error) {
	scratch, err := os.MkdirTemp("", "gob-import-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	programs := map[string][]string{"cc": {self, "cc"}, "gcc": {self, "cc"}, "ar": {self, "ar"}}
	for _, dir := range slices.Backward(filepath.SplitList(os.Getenv("PATH"))) {
		entries, _ := os.ReadDir(dir)
		for _, entry := range entries {
			if roleOf(entry.Name()) != other {
				programs[entry.Name()] = []string{config.Join(config.Join(root, dir), entry.Name())}
			}
		}
	}
	failures := []error{os.Mkdir(scratch+"/bin", 0o777), os.Mkdir(scratch+"/log", 0o777)}
	for name, real := range programs {
		// A record is the number of arguments, the folder, the name and the arguments. The real program gets the
		// real PATH, so that a wrapper which runs another compiler is recorded once.
		script := fmt.Sprintf("#!/bin/sh\nPATH=%s %s \"$@\" || exit\nprintf '%%s\\0' $# \"$PWD\" %s \"$@\" >>%s$$\n",
			shellquote.Join(os.Getenv("PATH")), shellquote.Join(real...), shellquote.Join(name), shellquote.Join(scratch+"/log/"))
		failures = append(failures, os.WriteFile(scratch+"/bin/"+name, []byte(script), 0o777))
	}
	started, err := os.Stat(scratch + "/bin")
	if err := errors.Join(append(failures, err)...); err != nil {
		return nil, err
	}
	// env looks the program up in the new PATH.
	cmd := exec.CommandContext(ctx, "env", append([]string{"PATH=" + scratch + "/bin:" + os.Getenv("PATH")}, args...)...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = os.Stdin, os.Stderr, os.Stderr
	if err := cmd.Run(); err != nil {
		return nil, fmt.Errorf("%s: %w", args[0], err)
	}
	build := &Build{Generated: sourcesSince(root, started.ModTime())}
	logs, err := filepath.Glob(config.EscapePattern(scratch) + "/log/*")
	for _, log := range logs {
		text, readErr := os.ReadFile(log)
		err = errors.Join(err, readErr)
		for fields := strings.Split(string(text), "\x00"); len(fields) > 3; {
			count, _ := strconv.Atoi(fields[0])
			end := min(3+count, len(fields))
			build.add(fields[1], fields[2:end])
			fields = fields[end:]
		}
	}
	if err == nil && len(build.Commands) == 0 {
		err = fmt.Errorf("%s ran no compiler through PATH: clean its outputs first, or import its compile_commands.json or build.ninja", args[0])
	}
	// The order in which parallel commands ran must not show in the result.
	slices.SortStableFunc(build.Commands, func(a, b Command) int { return cmp.Or(cmp.Compare(a.Dir, b.Dir), slices.Compare(a.Args, b.Args)) })
	return build, err
}
