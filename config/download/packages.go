package download

import (
	"errors"
	"os"
	"regexp"

	"gob/compiler/target"
	"gob/config"
	"gob/config/sysroot"
)

// A packageSource says where the distribution keeps a platform's libraries.
type packageSource struct {
	// architecture is the one whose index lists them, and suffix ends their names.
	architecture, suffix string
}

// hasArchive says whether Debian 12 serves all its packages for an architecture. Every one has cross packages.
var hasArchive = map[target.Arch]bool{target.AMD64: true, target.ARM64: true}

// sourceOf prefers the architecture's own packages, which are the only ones that others can be added to.
func sourceOf(p sysroot.Platform, hasOthers bool) packageSource {
	host := sysroot.Host().Arch
	if p.IsWindows() {
		return packageSource{architecture: host.String()}
	}
	// Ubuntu serves other architectures from an archive that the machine's sources do not name.
	release, _ := os.ReadFile("/etc/os-release")
	isUbuntu := regexp.MustCompile(`(?m)^ID(_LIKE)?=.*ubuntu`).Match(release)
	if (isUbuntu || !hasArchive[p.Arch]) && p.Libc == sysroot.Glibc && p.Arch != host && !hasOthers {
		return packageSource{host.String(), "-" + p.Arch.String() + "-cross"}
	}
	return packageSource{architecture: p.Arch.String()}
}

// base lists the packages of the C library, and perhaps of the C++ one. They are named one by one because their
// dependencies would drag in gcc.
func (a *apt) base(source packageSource, withCXX bool) ([]string, error) {
	switch {
	case a.platform.Libc == sysroot.Musl:
		return []string{"linux-libc-dev", "musl", "musl-dev"}, nil
	case a.platform.IsWindows() && withCXX:
		return []string{"g++-mingw-w64-x86-64-posix", "mingw-w64-common", "mingw-w64-x86-64-dev"}, nil
	case a.platform.IsWindows():
		return []string{"mingw-w64-common", "mingw-w64-x86-64-dev"}, nil
	}
	packages := []string{"libc6", "libc6-dev", "libgcc-s1", "linux-libc-dev"}
	if withCXX {
		version, err := a.gccVersion()
		if err != nil {
			return nil, err
		}
		packages = append(packages, "libgcc-"+version+"-dev", "libstdc++-"+version+"-dev", "libstdc++6")
	}
	return config.Mapped(packages, func(name string) string { return name + source.suffix }), nil
}

// gccVersion is that of the distribution's usual g++.
func (a *apt) gccVersion() (string, error) {
	stanzas, err := a.show([]string{"g++"})
	if err != nil {
		return "", err
	}
	match := regexp.MustCompile(`g\+\+-(\d+)`).FindStringSubmatch(stanzas["g++"]["Depends"])
	if match == nil {
		return "", errors.New("the package g++ does not say which libstdc++ goes with it")
	}
	return match[1], nil
}
