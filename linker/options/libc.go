package options

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"gob/compiler/target"
	"gob/linker/elf"
)

// Libc names a C library, as Build.hcl spells it.
type Libc string

// C libraries.
const (
	Glibc  Libc = "glibc"
	Musl   Libc = "musl"
	MinGW  Libc = "mingw" // mingw-w64, over Windows' own msvcrt.dll
	NoLibc Libc = "none"
)

// OS is the system that the library is for.
func (l Libc) OS() target.OS {
	if l == MinGW {
		return target.Windows
	}
	return target.Linux
}

// System is the C library that a program is linked against.
type System struct {
	Libc          Libc // "" is glibc
	Sysroot       string
	LibraryDirs   []string // the C library's folders in full, sysroot included
	NoStartFiles  bool     // -nostartfiles
	NoDefaultLibs bool     // -nodefaultlibs
	GUI, Unicode  bool     // -mwindows, -municode
}

// AddSystem completes options, whose Arch, Kind, Static and Inputs are set, into
// the link of a C program or library: it adds the start files, the library
// folders, libc and the interpreter. No file of gcc's takes part unasked: the linker
// defines __dso_handle itself, and Host.Supply stands in for libgcc.
func (o *Options) AddSystem(system System, files FileReader) error {
	if system.Sysroot != "" {
		o.Sysroot = system.Sysroot
	}
	o.LibraryDirs = slices.Concat(o.LibraryDirs, system.LibraryDirs)
	if system.Libc != Musl && system.Libc != NoLibc && slices.ContainsFunc(o.Inputs, comesWithGCC) {
		o.LibraryDirs = append(o.LibraryDirs, system.findGCCFolder(o.Arch, files)...)
	}
	if system.Libc == MinGW {
		return o.addMinGW(system, files)
	}
	if system.Libc == NoLibc {
		if o.Kind == PIE || o.Kind == Fixed {
			o.Kind, o.Static = Fixed, true
			o.EHFrameHeaderOnRequest = true
		}
		return nil
	}
	if o.Kind == Relocatable {
		return nil
	}
	if o.Kind != Shared && !o.Static && o.Interpreter == "" {
		o.Interpreter = system.Libc.Interpreter(o.Arch)
	}
	var before, after []Input
	if !system.NoDefaultLibs {
		libc := Input{Library: "c", Static: o.Static}
		if system.Libc == Musl && o.Kind != Shared && !o.Static {
			// Under a dynamic loader, libc.a would start without its thread-local variables.
			libc.Library = ":libc.so"
		}
		after = append(after, libc)
	}
	if !system.NoStartFiles {
		dir, err := system.findStartFiles(o.Arch, files)
		if err != nil {
			return err
		}
		start := o.startFile()
		if start != "" {
			before = append(before, Input{Path: dir + "/" + start})
		}
		before = append(before, Input{Path: dir + "/crti.o"})
		after = append(after, Input{Path: dir + "/crtn.o"})
	}
	o.Inputs = slices.Concat(before, o.Inputs, after)
	return nil
}

// comesWithGCC reports whether an input is a library that distributions keep in gcc's own folder.
func comesWithGCC(in Input) bool {
	name := in.Library
	file, ok := strings.CutPrefix(name, ":lib")
	if ok {
		name, _, _ = strings.Cut(file, ".")
	}
	return slices.Contains([]string{
		"stdc++", "stdc++fs", "supc++", "gcc_s", "gomp", "gfortran", "quadmath", "backtrace", "objc",
	}, name)
}

// findGCCFolder returns the folder of the newest gcc, if there is one, as Debian, Fedora and SUSE lay it out.
func (s System) findGCCFolder(arch target.Arch, files FileReader) []string {
	const newest, oldest = 30, 5
	marker, layouts := "/crtbegin.o", []string{
		"lib/gcc/%s-linux-gnu/%d", "lib/gcc-cross/%s-linux-gnu/%d", "lib/gcc/%s-redhat-linux/%d",
		"lib64/gcc/%s-suse-linux/%d",
	}
	if s.Libc == MinGW {
		// Only the posix flavour has std::thread.
		marker, layouts = "/libsupc++.a", []string{"lib/gcc/%s-w64-mingw32/%d-posix"}
	}
	for version := newest; version >= oldest; version-- {
		for _, layout := range layouts {
			dir := fmt.Sprintf("%s/usr/"+layout, s.Sysroot, arch.GNUName(), version)
			_, err := files.ReadFile(dir + marker)
			if err == nil {
				return []string{dir}
			}
		}
	}
	return nil
}

func (o *Options) startFile() string {
	switch {
	case o.Kind == Shared:
		return ""
	case o.Kind == Fixed:
		return "crt1.o"
	case o.Static:
		return "rcrt1.o"
	}
	return "Scrt1.o"
}

// Interpreter is the path of the library's dynamic loader on a target machine.
func (l Libc) Interpreter(arch target.Arch) string {
	switch l {
	case NoLibc, MinGW:
		return ""
	case Musl:
		return target.Of(arch, target.Linux).MuslLoader
	}
	return target.Of(arch, target.Linux).GlibcLoader
}

func (s System) findStartFiles(arch target.Arch, files FileReader) (string, error) {
	for _, dir := range s.LibraryDirs {
		data, err := files.ReadFile(dir + "/crti.o")
		if errors.Is(err, fs.ErrNotExist) {
			continue
		} else if err != nil {
			return "", err
		}
		f, err := elf.Open(data)
		if err == nil && f.Arch == arch {
			return dir, nil
		}
	}
	libc, debian := Glibc, fmt.Sprintf("libc6-dev (libc6-dev-%s-cross on another architecture)", arch)
	if s.Libc == Musl {
		libc, debian = Musl, "musl-dev:"+arch.String()
	}
	return "", fmt.Errorf("the development files of %s for %s are missing: there is no crti.o in %q\n"+
		"  install %s on Debian and Ubuntu, or %[1]s-devel on Fedora", libc, arch, s.LibraryDirs, debian)
}
