// Package sysroot names the platforms that gob builds for and finds their C libraries.
//
// A sysroot for another platform never includes this machine's own header or library folders.
package sysroot

import (
	"fmt"
	"os"
	"strings"

	"gob/linker"
	"gob/linker/object"
)

// Libc is a C library.
type Libc = linker.Libc

// The C libraries that gob links against. NoLibc is for freestanding programs.
const (
	Glibc  = linker.Glibc
	Musl   = linker.Musl
	NoLibc = linker.NoLibc
)

// Platform is a Linux machine that programs are built for.
type Platform struct {
	Arch object.Arch
	Libc Libc
}

// Builtin lists the platforms that need no declaration.
func Builtin() []Platform {
	return []Platform{{object.AMD64, Glibc}, {object.ARM64, Glibc}, {object.AMD64, Musl}, {object.ARM64, Musl}}
}

// Host is this machine.
func Host() Platform {
	arch := object.HostArch()
	if !Exists(Glibc.Interpreter(arch)) && Exists(Musl.Interpreter(arch)) {
		return Platform{arch, Musl}
	}
	return Platform{arch, Glibc}
}

// Exists is the Probe for callers that record nothing.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// ParseArch accepts Go's and GNU's names for an architecture.
func ParseArch(name string) (object.Arch, bool) {
	switch name {
	case "amd64", "x86_64":
		return object.AMD64, true
	case "arm64", "aarch64":
		return object.ARM64, true
	}
	return 0, false
}

// ParsePlatform accepts a platform's name ("arm64", "amd64-musl"), the same with GNU's name for the
// architecture, or a GNU triple with or without a vendor ("aarch64-unknown-linux-gnu").
func ParsePlatform(spelling string) (Platform, error) {
	name, rest, dashed := strings.Cut(spelling, "-")
	if vendor, system, ok := strings.Cut(rest, "-"); ok && vendor != "linux" && strings.HasPrefix(system, "linux") {
		rest = system
	}
	if arch, ok := ParseArch(name); ok {
		switch {
		case !dashed, rest == "linux", rest == "linux-gnu":
			return Platform{arch, Glibc}, nil
		case rest == "musl", rest == "linux-musl":
			return Platform{arch, Musl}, nil
		}
	}
	return Platform{}, fmt.Errorf("unknown platform %q: the built-in ones are amd64, arm64, amd64-musl and arm64-musl", spelling)
}

// String is the platform's own name, such as "arm64" or "amd64-musl".
func (p Platform) String() string {
	if p.Libc == Glibc {
		return p.Arch.String()
	}
	return p.Arch.String() + "-" + string(p.Libc)
}

// Triple is the platform's GNU triple as Debian spells it.
func (p Platform) Triple() string {
	if p.Libc == Musl {
		return p.Arch.GNUName() + "-linux-musl"
	}
	return p.Arch.GNUName() + "-linux-gnu"
}
