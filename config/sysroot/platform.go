// Package sysroot names the platforms that gob builds for and finds their C libraries.
//
// A sysroot for another platform never includes this machine's own header or library folders.
package sysroot

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"gob/compiler/target"
	"gob/linker"
)

// Libc is a C library.
type Libc = linker.Libc

// The C libraries that gob links against. NoLibc is for freestanding programs.
const (
	Glibc  = linker.Glibc
	Musl   = linker.Musl
	MinGW  = linker.MinGW
	NoLibc = linker.NoLibc
)

// Platform is a machine that programs are built for. Its C library decides its operating system.
type Platform struct {
	Arch target.Arch
	Libc Libc
}

// Target describes the platform to the compiler and the linker. It panics for an unknown architecture.
func (p Platform) Target() *target.Target { return target.Of(p.Arch, p.Libc.OS()) }

// IsWindows reports whether the platform's programs are PE files.
func (p Platform) IsWindows() bool { return p.Libc == MinGW }

// Loader is the path of the C library's dynamic loader on the platform.
func (p Platform) Loader() string { return p.Libc.Interpreter(p.Arch) }

// ParseGlibc reads the version of the oldest glibc that the platform's programs must run on.
func (p Platform) ParseGlibc(version string) (linker.GlibcRelease, error) {
	if p.Libc != Glibc {
		return 0, fmt.Errorf("a version of glibc is given, but the platform's C library is %q", p.Libc)
	}
	return linker.ParseGlibcRelease(version, p.Arch)
}

// Emulator is the name of the qemu that runs the platform's programs.
func (p Platform) Emulator() string { return "qemu-" + p.Arch.GNUName() }

// Builtin lists the platforms that need no declaration.
func Builtin() (platforms []Platform) {
	for _, libc := range []Libc{Glibc, Musl, MinGW} {
		for _, t := range target.Every() {
			if t.OS == libc.OS() {
				platforms = append(platforms, Platform{t.Arch, libc})
			}
		}
	}
	return platforms
}

// ArchNames lists the architectures by their own names and then by GNU's.
func ArchNames() (own, gnu []string) {
	for _, t := range target.All() {
		own = append(own, t.Arch.String())
		gnu = append(gnu, t.Arch.GNUName())
	}
	return own, gnu
}

// Host is this machine.
func Host() Platform {
	glibc := Platform{target.Host().Arch, Glibc}
	musl := Platform{glibc.Arch, Musl}
	if !Exists(glibc.Loader()) && Exists(musl.Loader()) {
		return musl
	}
	return glibc
}

// Exists is the Probe for callers that record nothing.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// ParsePlatform accepts a platform's name ("arm64", "amd64-musl"), the same with GNU's name for the
// architecture, or a GNU triple with or without a vendor ("aarch64-unknown-linux-gnu").
func ParsePlatform(spelling string) (Platform, error) {
	name, rest, dashed := strings.Cut(spelling, "-")
	vendor, system, ok := strings.Cut(rest, "-")
	if ok && vendor != "linux" && strings.HasPrefix(system, "linux") {
		rest = system
	}
	arch, ok := target.ParseArch(name)
	if ok {
		switch {
		case !dashed, rest == "linux", rest == "linux-gnu":
			return Platform{arch, Glibc}, nil
		case rest == "musl", rest == "linux-musl":
			return Platform{arch, Musl}, nil
		case slices.Contains([]string{"windows", "w64-mingw32", "pc-windows-gnu", "w64-windows-gnu"}, rest):
			if slices.Contains(Builtin(), Platform{arch, MinGW}) {
				return Platform{arch, MinGW}, nil
			}
		}
	}
	var names []string
	for _, builtin := range Builtin() {
		names = append(names, builtin.String())
	}
	last := len(names) - 1
	const format = "unknown platform %q: the built-in ones are %s and %s"
	return Platform{}, fmt.Errorf(format, spelling, strings.Join(names[:last], ", "), names[last])
}

// OfProgram is the platform that a tool's name starts with, as in aarch64-linux-gnu-gcc, or else this machine.
func OfProgram(name string) Platform {
	named, err := ParsePlatform(name[:max(0, strings.LastIndexByte(name, '-'))])
	if err != nil {
		return Host()
	}
	return named
}

// String is the platform's own name, such as "arm64" or "amd64-musl".
func (p Platform) String() string {
	switch p.Libc {
	case Glibc:
		return p.Arch.String()
	case MinGW:
		return p.Arch.String() + "-windows"
	}
	return p.Arch.String() + "-" + string(p.Libc)
}

// Triple is the platform's GNU triple as Debian spells it.
func (p Platform) Triple() string {
	triple := p.Target().Triple
	if p.Libc == Musl {
		return strings.TrimSuffix(triple, "gnu") + "musl"
	}
	return triple
}
