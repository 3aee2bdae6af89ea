package download

import (
	"errors"
	"regexp"
	"slices"

	"gob/compiler/target"
	"gob/config"
	"gob/config/sysroot"
)

// A packageSource says where the distribution keeps a platform's libraries.
type packageSource struct {
	// arch is the architecture whose index lists them, and suffix ends their names.
	arch   target.Arch
	suffix string
}

func crossSource(p sysroot.Platform) packageSource {
	return packageSource{sysroot.Host().Arch, "-" + p.Arch.String() + "-cross"}
}

// sourceOf prefers the architecture's own packages, which are the only ones that others can be added to.
func sourceOf(p sysroot.Platform, from supplier, hasOthers bool) (packageSource, error) {
	host := sysroot.Host().Arch
	if p.IsWindows() {
		return packageSource{arch: host}, nil
	}
	if p.Libc == sysroot.Glibc && p.Arch != host && !hasOthers {
		isServed, err := from.serves(p.Arch)
		if !isServed {
			return crossSource(p), err
		}
	}
	return packageSource{arch: p.Arch}, nil
}

// sourceOfPin is the one that was chosen where the pin was made.
func sourceOfPin(p sysroot.Platform, pin *Sysroot) packageSource {
	cross := crossSource(p)
	isCross := slices.ContainsFunc(pin.Packages, func(p Package) bool { return p.Name == "libc6"+cross.suffix })
	if isCross || p.IsWindows() {
		return cross
	}
	return packageSource{arch: p.Arch}
}

// basePackages lists those of the C library, and perhaps of the C++ one. They are named one by one because their
// dependencies would drag in gcc.
func basePackages(p sysroot.Platform, source packageSource, x *index, withCXX bool) ([]string, error) {
	switch {
	case p.Libc == sysroot.Musl:
		return []string{"linux-libc-dev", "musl", "musl-dev"}, nil
	case p.IsWindows() && withCXX:
		return []string{"g++-mingw-w64-x86-64-posix", "mingw-w64-common", "mingw-w64-x86-64-dev"}, nil
	case p.IsWindows():
		return []string{"mingw-w64-common", "mingw-w64-x86-64-dev"}, nil
	}
	packages := []string{"libc6", "libc6-dev", "libgcc-s1", "linux-libc-dev"}
	if withCXX {
		version, err := gccVersion(x)
		if err != nil {
			return nil, err
		}
		packages = append(packages, "libgcc-"+version+"-dev", "libstdc++-"+version+"-dev", "libstdc++6")
	}
	return config.Mapped(packages, func(name string) string { return name + source.suffix }), nil
}

// gccVersion is that of the distribution's usual g++.
func gccVersion(x *index) (string, error) {
	for _, e := range x.versions["g++"] {
		match := regexp.MustCompile(`g\+\+-(\d+)`).FindStringSubmatch(e.field("Depends"))
		if match != nil {
			return match[1], nil
		}
	}
	return "", errors.New("there is no package g++ to say which libstdc++ goes with it")
}
