package ninja

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"gob/internal/system"
	"gob/linker/ar"
)

// helper does the work of the small programs that generators put around compiles and links, each of which takes longer
// to start than a compile does. It takes on only the plain uses, which print nothing, and leaves the same files as the
// program would. Otherwise it reports false, having done nothing that the program cannot do again.
type helper struct {
	dir         string // where cd has led, if anywhere
	archived    string // what the previous command archived
	isOwnObject func(path string) bool
}

func (h *helper) changeFolder(args []string) bool {
	if len(args) != 1 || !filepath.IsAbs(args[0]) || args[0] != filepath.Clean(args[0]) || !system.CanEnter(args[0]) {
		return false
	}
	h.dir, h.archived = args[0], ""
	return true
}

// runOwn is run for a command whose program is gob.
func (h *helper) runOwn(words []string) bool {
	name, args := filepath.Base(words[0]), words[1:]
	if name == "gob" && len(args) > 0 {
		name, args = args[0], args[1:]
	}
	return h.run(map[string]program{"ar": arProgram,
		"ranlib": ranlibProgram}[name[strings.LastIndexByte(name, '-')+1:]], args)
}

func (h *helper) run(p program, args []string) bool {
	archived := h.archived
	h.archived = ""
	switch {
	case p == cmakeProgram && len(args) > 2 && args[0] == "-E":
		return h.cmake(args[1], args[2:])
	case p == mesonProgram && len(args) == 6 && args[0] == "--internal" && args[1] == "symbolextractor" && h.dir == "":
		return listExports(args[3], args[5])
	case p == rmProgram:
		return h.cmake("rm", args)
	case p == ranlibProgram:
		return archived != "" && slices.Equal(args, []string{archived}) // it has its index
	case p == arProgram:
		return h.archive(args)
	}
	return false
}

// archive makes a new archive of gob's own objects.
func (h *helper) archive(args []string) bool {
	c, err := ar.Parse(args)
	if err != nil || h.dir != "" || strings.Trim(args[0], "qrcsDT") != "" || !c.Quiet ||
		len(c.Files) == 0 || len(c.Files) != len(args)-2 ||
		c.Operation == 's' || slices.ContainsFunc(c.Files, func(path string) bool { return !h.isOwnObject(path) }) {
		return false
	}
	_, err = os.Lstat(c.Archive)
	if !errors.Is(err, fs.ErrNotExist) || c.Run(io.Discard, io.Discard) != nil {
		return false
	}
	h.archived = c.Archive
	return true
}

// cmake obeys `cmake -E verb args`.
func (h *helper) cmake(verb string, args []string) bool {
	forced := len(args) > 0 && args[0] == "-f" && (verb == "rm" || verb == "remove")
	if forced {
		args = args[1:]
	}
	paths := make([]string, len(args))
	for i, arg := range args {
		// These are options, or spellings that CMake rewrites.
		if arg == "" || arg[0] == '-' || arg[0] == '~' || strings.Contains(arg+"/", "//") ||
			strings.Contains(arg, `\`) {
			return false
		}
		paths[i] = arg
		if h.dir != "" && !filepath.IsAbs(arg) {
			paths[i] = h.dir + "/" + arg
		}
	}
	each := func(do func(path string) bool) bool {
		return len(paths) > 0 && !slices.ContainsFunc(paths, func(path string) bool { return !do(path) })
	}
	switch {
	case verb == "rm" && forced, verb == "remove":
		return each(unlink)
	case verb == "touch":
		return each(touch)
	case verb == "make_directory":
		return each(func(path string) bool { return os.MkdirAll(path, 0o777) == nil })
	case verb == "create_symlink" && len(args) == 2:
		return link(args[0], paths[1])
	case verb == "cmake_symlink_library" && len(args) == 3, verb == "cmake_symlink_executable" && len(args) == 2:
		for i := 1; i < len(args); i++ {
			if args[i] != args[i-1] && !link(filepath.Base(args[i-1]), paths[i]) {
				return false
			}
		}
		return true
	case (verb == "copy" || verb == "copy_if_different") && len(args) == 2:
		return copyFile(paths[0], paths[1], verb == "copy")
	}
	return false
}

func unlink(path string) bool {
	err := system.Unlink(path)
	return err == nil || errors.Is(err, syscall.ENOENT)
}

func link(target, path string) bool { return unlink(path) && os.Symlink(target, path) == nil }

func touch(path string) bool {
	err := system.Touch(path)
	return err == nil || errors.Is(err, syscall.ENOENT) && os.WriteFile(path, nil, 0o666) == nil
}

// copyFile copies a small regular file, with its permissions, to a file or into a folder.
func copyFile(from, to string, always bool) bool {
	const maxSize = 16 << 20
	source, err := os.Stat(from)
	if err != nil || source.Mode() != source.Mode().Perm() || source.Size() > maxSize {
		return false
	}
	info, err := os.Stat(to)
	if err == nil && info.IsDir() {
		to += "/" + filepath.Base(from)
	}
	data, err := os.ReadFile(from)
	old, missing := os.Lstat(to)
	if err != nil || missing == nil && (!old.Mode().IsRegular() || os.SameFile(source, old)) {
		return false
	}
	if !always && missing == nil && old.Size() == source.Size() {
		present, err := os.ReadFile(to)
		if err != nil || bytes.Equal(present, data) {
			return err == nil
		}
	}
	if !unlink(to) {
		return false
	}
	if errors.Join(os.WriteFile(to, data, 0o600), os.Chmod(to, source.Mode())) != nil {
		unlink(to)
		return false
	}
	return true
}
