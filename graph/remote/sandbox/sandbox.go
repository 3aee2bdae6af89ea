// Package sandbox runs an outside command on a remote worker, such that it ends as it would here or not at all.
//
// The project's files travel, and the system's do not. Nobody can list beforehand what a command will read, so the
// worker watches it, and reports every path that it looked at and what it found there. The result counts only if this
// machine has the same at each of them. That covers an input that was not sent, and another compiler or library.
//
// The worker's copy of the project lies wherever there is room, so paths are reported from the project's root. A
// command that needs files at their real paths gets them in a mount namespace.
package sandbox

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/zeebo/xxh3"

	"gob/graph/remote"
	"gob/internal/system"
)

// Kind is that of this package's jobs.
const Kind remote.Kind = "command"

// A description's texts are portable: they name the project's root and the private folder by these marks, which no
// path or argument can hold.
const (
	rootMark    = "\x00root"
	privateMark = "\x00private"
)

// description is a command as it travels.
type description struct {
	Program   string
	Args, Env []string
	Dir       string
	Files     []file
	Folders   []string
	Outputs   []string
	// Root and Private are set if those folders must be at their real paths.
	Root, Private string
	Stage         string // a folder in the project that belongs to this run alone
	Merged        bool   // standard error goes with standard output
	Status        int
	Timeout       time.Duration
	Test          bool
}

type file struct {
	Path     string
	Mode     fs.FileMode
	Modified time.Time `json:",omitzero"`
}

// A job's outputs are these streams, and then the command's files.
const (
	stdoutOutput = iota
	stderrOutput
	firstFileOutput
)

// report is what the worker saw.
type report struct {
	Accesses   []access
	Executable []bool // by output
	Took       time.Duration
}

// access is what a look-up found.
type access struct {
	Kind  system.LookupKind `json:"k"`
	Path  string            `json:"p"`
	Found string            `json:"f,omitempty"`
}

// places are where the marked folders are on one machine.
type places struct{ root, private string }

func (p places) local(portable string) string {
	return strings.NewReplacer(rootMark, p.root, privateMark, p.private).Replace(portable)
}

func (p places) portable(path string) string {
	switch {
	case within(path, p.private):
		return privateMark + path[len(p.private):]
	case within(path, p.root):
		return rootMark + path[len(p.root):]
	}
	return path
}

func within(path, dir string) bool {
	rest, ok := strings.CutPrefix(path, dir)
	return ok && dir != "" && (rest == "" || rest[0] == '/')
}

func withinAny(path string, dirs ...string) bool {
	return slices.ContainsFunc(dirs, func(dir string) bool { return within(path, dir) })
}

// isSystem reports whether a clean path is among what is installed, which workers have copies of.
func isSystem(path string) bool {
	return withinAny(path, "/usr", "/lib", "/lib64", "/bin", "/sbin", "/etc", "/opt", "/nix")
}

// isMachine reports whether a clean path tells of the running machine, and so differs between any two. The loader's
// cache only leads to libraries, which are compared.
func isMachine(path string) bool { return withinAny(path, "/proc", "/sys", "/dev", "/etc/ld.so.cache") }

// FileStates says what look-ups find on this machine. It remembers that for installed files. Its zero value is ready,
// and its methods may be called from any goroutine.
type FileStates struct{ installed sync.Map }

func (s *FileStates) find(lookup system.Lookup, root string) string {
	clean := filepath.Clean(lookup.Path)
	if !isSystem(clean) || within(clean, root) {
		return find(lookup)
	}
	known, ok := s.installed.Load(lookup)
	if !ok {
		known, _ = s.installed.LoadOrStore(lookup, sync.OnceValue(func() string { return find(lookup) }))
	}
	return known.(func() string)()
}

// find sums up what is at a path, as far as a kind of look-up shows it. Nothing there is "".
func find(lookup system.Lookup) string {
	stat := os.Stat
	if lookup.Kind == system.ExaminesLink {
		stat = os.Lstat
	}
	info, err := stat(lookup.Path)
	switch {
	case err != nil:
		return ""
	case info.Mode().Type() == fs.ModeSymlink:
		target, _ := os.Readlink(lookup.Path)
		return fmt.Sprintf("link %x", xxh3.HashString(target))
	case info.IsDir() && lookup.Kind == system.Lists:
		entries, _ := os.ReadDir(lookup.Path)
		sum := xxh3.New()
		for _, entry := range entries {
			_, _ = sum.WriteString(entry.Name() + "/")
			_ = binary.Write(sum, binary.LittleEndian, entry.Type())
		}
		return fmt.Sprintf("folder %x", sum.Sum128().Bytes())
	case info.IsDir():
		return "folder"
	case !info.Mode().IsRegular():
		return "special"
	case lookup.Kind == system.Reads || lookup.Kind == system.Runs:
		return cmp.Or(sumOfFile(lookup.Path), "unreadable")
	}
	return fmt.Sprint(info.Size(), isExecutable(info))
}

func sumOfFile(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer file.Close()
	sum := xxh3.New()
	_, err = io.Copy(sum, file)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%x", sum.Sum128().Bytes())
}

func isExecutable(info fs.FileInfo) bool { return info.Mode()&0o100 != 0 }
