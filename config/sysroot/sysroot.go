package sysroot

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// Sysroot says where a platform's headers and libraries are on this machine.
type Sysroot struct {
	Platform Platform
	// Root is what absolute paths in linker scripts and .pc files are relative to, as with ld's
	// --sysroot. It is empty when they mean what they say.
	Root string
	// Includes are the system include folders in search order. gob's built-in headers come before them.
	Includes []string
	// Libraries are the folders searched for -l and for the start files, in order.
	Libraries []string
	// RunRoot holds the target's dynamic linker and libraries, for qemu's -L. It is empty for this machine's own.
	RunRoot string
	// Prefix starts the names of the platform's own toolchain, which knows where all of this is.
	Prefix string
}

// TripleOf is the GNU triple in a toolchain's prefix, which may be a path.
func TripleOf(prefix string) string { return strings.TrimSuffix(path.Base(prefix), "-") }

// Probe reports whether a file or folder exists. A build passes one that records the answers.
type Probe func(path string) bool

// MissingError says that a platform's C library is not installed, and what to install.
type MissingError struct{ Platform Platform }

func (e *MissingError) Error() string {
	p := e.Platform
	var advice string
	switch {
	case p.IsWindows():
		advice = "mingw-w64-x86-64-dev (Debian, Ubuntu), mingw64-crt (Fedora) or mingw-w64-crt (Arch)"
	case p.Libc == Musl && p.Arch == Host().Arch:
		advice = "musl-dev (Debian, Ubuntu, Alpine), musl-devel and musl-libc-static (Fedora) or musl (Arch)"
	case p.Libc == Musl:
		advice = "musl-dev:" + p.Arch.String() + " (Debian)"
	case p.Arch == Host().Arch:
		advice = "libc6-dev (Debian, Ubuntu), glibc-devel (Fedora) or glibc (Arch)"
	default:
		advice = "libc6-dev-" + p.Arch.String() + "-cross (Debian, Ubuntu) or " + p.Triple() + "-glibc (Arch)"
	}
	return fmt.Sprintf("the C library's development files for %s are not installed: install %s, "+
		"or name a sysroot or a Debian mirror",
		p, advice)
}

// A layout is one way in which distributions arrange a C library below a root.
type layout struct {
	includes, libraries []string
	runRoot             string
}

// ownLayout is that of a system whose native platform is p.
func ownLayout(p Platform) layout {
	t := p.Triple()
	first, second := "/usr/lib/"+t, "/lib/"+t
	if p.Libc == Musl {
		// Debian's packages put libc.so in one and libc.a in the other, and -lc takes the first that it finds.
		first, second = second, first
	}
	return layout{
		includes: []string{"/usr/local/include", "/usr/include/" + t, "/usr/include"},
		libraries: []string{"/usr/local/lib/" + t, first, second, "/usr/local/lib64", "/usr/lib64", "/lib64",
			"/usr/local/lib", "/usr/lib", "/lib"},
	}
}

// guestLayouts are those of p's C library on a system of another platform.
func guestLayouts(p Platform) []layout {
	t := p.Triple()
	prefix := func(dir string) layout {
		return layout{[]string{dir + "/include"}, []string{dir + "/lib", dir + "/lib64"}, dir}
	}
	layouts := []layout{prefix("/usr/" + t)}
	if p.IsWindows() {
		layouts = append(layouts, prefix("/usr/"+t+"/sys-root/mingw"))
	}
	if p.Libc == Musl {
		layouts = append(layouts, layout{
			includes: []string{"/usr/include/" + t}, libraries: []string{"/usr/lib/" + t},
		})
		if p.Arch == Host().Arch {
			layouts = append(layouts, prefix("/usr/lib/musl"), prefix("/usr/local/musl"))
		}
	}
	return layouts
}

// Find returns the sysroot installed on this machine for p, or a *MissingError. NoLibc needs none
// and gets one without folders.
func Find(p Platform, exists Probe) (*Sysroot, error) {
	if p.Libc == NoLibc {
		return &Sysroot{Platform: p}, nil
	}
	layouts := []layout{ownLayout(p)}
	if p != Host() {
		layouts = guestLayouts(p)
	}
	s := firstComplete("", p, layouts, exists)
	if s != nil {
		return s, nil
	}
	s, err := At("/usr/"+p.Triple()+"/sys-root", p, exists)
	if err == nil {
		return s, nil
	}
	return nil, &MissingError{p}
}

// At returns the sysroot in a folder, which may be a copy of the target's root, a tree of unpacked
// cross packages, or a prefix with include and lib.
func At(root string, p Platform, exists Probe) (*Sysroot, error) {
	root = strings.TrimRight(root, "/")
	flat := layout{includes: []string{"/include"}, libraries: []string{"/lib", "/lib64"}}
	layouts := slices.Concat([]layout{ownLayout(p)}, guestLayouts(p), []layout{flat})
	s := firstComplete(root, p, layouts, exists)
	if s != nil {
		return s, nil
	}
	return nil,
		fmt.Errorf("%s/ is not a sysroot for %s: it needs stdio.h in usr/include or include, "+
			"and %s in usr/lib/%s, usr/lib or lib",
			root, p, p.startFile(), p.Triple())
}

// startFile marks the folder of the C library.
func (p Platform) startFile() string {
	if p.IsWindows() {
		return "crt2.o"
	}
	return "crt1.o"
}

func firstComplete(root string, p Platform, layouts []layout, exists Probe) *Sysroot {
	present := func(dirs []string, marker string) (found []string, complete bool) {
		for _, dir := range dirs {
			dir = root + dir
			if exists(dir) {
				found = append(found, dir)
				complete = complete || exists(dir+"/"+marker)
			}
		}
		return found, complete
	}
	for _, l := range layouts {
		includes, hasHeaders := present(l.includes, "stdio.h")
		if !hasHeaders {
			continue
		}
		libraries, hasStart := present(l.libraries, p.startFile())
		if hasStart {
			return &Sysroot{
				Platform: p, Root: root, Includes: includes, Libraries: libraries, RunRoot: root + l.runRoot,
			}
		}
	}
	return nil
}
