package sysroot

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"sync"
)

// Files is what Confined reads through.
type Files interface {
	ReadFile(path string) ([]byte, error)
	Readlink(path string) (string, error)
}

// Confined reads the files below Root as if that were the root of the file system, with /usr merged.
// Its method may be called from any goroutine.
type Confined struct {
	Files Files
	Root  string

	mu      sync.Mutex
	folders map[string]string // resolved, by their names below Root
}

// ReadFile takes any path.
func (c *Confined) ReadFile(name string) ([]byte, error) {
	inside, found := strings.CutPrefix(name, c.Root+"/")
	if !found {
		return c.Files.ReadFile(name)
	}
	data, err := c.Files.ReadFile(c.Root + c.resolve(inside))
	// Packages that are unpacked but not installed lack the link from /lib, which their linker scripts count on.
	top, _, _ := strings.Cut(strings.TrimLeft(inside, "/"), "/")
	if errors.Is(err, fs.ErrNotExist) && (top == "lib" || top == "lib64") {
		merged, mergedErr := c.Files.ReadFile(c.Root + c.resolve("usr/"+inside))
		if mergedErr == nil {
			return merged, nil
		}
	}
	return data, err
}

func (c *Confined) resolve(name string) string {
	dir, base := path.Split(name)
	c.mu.Lock()
	defer c.mu.Unlock()
	at, known := c.folders[dir]
	if !known {
		if c.folders == nil {
			c.folders = map[string]string{}
		}
		at = c.walk("/", dir)
		c.folders[dir] = at
	}
	return c.walk(at, base)
}

// walk follows a path from a folder that has no link in its name.
func (c *Confined) walk(at, rest string) string {
	const maxLinks = 40
	for links := 0; rest != ""; {
		var step string
		step, rest, _ = strings.Cut(rest, "/")
		next := path.Join(at, step)
		target, err := c.Files.Readlink(c.Root + next)
		switch {
		case next == "/" || err != nil || links == maxLinks:
			at = next
			continue
		case path.IsAbs(target):
			at = "/"
			top, _, _ := strings.Cut(target[1:], "/")
			_, err = c.Files.Readlink(c.Root + "/" + top)
			if errors.Is(err, fs.ErrNotExist) && (top == "lib" || top == "lib64") {
				at = "/usr"
			}
		}
		links++
		rest = target + "/" + rest
	}
	return at
}
