package driver

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"gob/compiler/gccflags"
	"gob/config"
	"gob/config/sysroot"
	"gob/linker"
)

const defaultCXXStandard = "gnu++17"

// MissingCXXError says that a platform's C++ library is not installed.
type MissingCXXError struct{ System sysroot.Sysroot }

func (e *MissingCXXError) Error() string {
	platform := e.System.Platform
	advice := "install libstdc++-12-dev (Debian, Ubuntu) or libstdc++-devel (Fedora)"
	switch {
	case e.System.Root != "":
		advice = "the sysroot " + e.System.Root + " needs libstdc++-12-dev"
	case platform.IsWindows():
		advice = "install g++-mingw-w64-x86-64-posix (Debian, Ubuntu)"
	case platform.Libc != sysroot.Host().Libc:
		advice = "libstdc++-12-dev is built for another C library, so name a sysroot that has them"
	case platform != sysroot.Host():
		advice = fmt.Sprintf("install libstdc++-12-dev-%s-cross (Debian, Ubuntu)", platform.Arch)
	}
	return fmt.Sprintf("the C++ library's headers for %s are missing: %s", platform, advice)
}

// FindCXXIncludes sets CXXIncludes, unless the flags do without them. Its error is a *MissingCXXError or a flag's.
func (v *Invocation) FindCXXIncludes(machine Machine) error {
	flags, err := v.Flags()
	if err != nil || flags.NoStandardIncludes || flags.NoCXXIncludes || v.System.Platform.Libc == sysroot.NoLibc {
		return err
	}
	v.CXXIncludes = CXXIncludes(&v.System, machine)
	if v.CXXIncludes == nil {
		return &MissingCXXError{v.System}
	}
	return nil
}

// CXXIncludes are the folders of the newest libstdc++ beside a C library, in g++'s order: the portable headers, those
// of the platform, and the obsolete ones. They are nil if there is none.
func CXXIncludes(system *sysroot.Sysroot, machine Machine) []string {
	triple := system.Platform.Triple()
	// find looks at the portable headers' folder. Debian's native layout keeps the platform's part outside it, and any
	// other has it inside, under a triple.
	find := func(portable string, outside ...string) []string {
		names := folderNames(machine, portable)
		if !slices.Contains(names, "backward") {
			return nil // it is the platform's part, or what a removed package left
		}
		candidates := outside
		for _, name := range names {
			if strings.HasPrefix(name, system.Platform.Arch.GNUName()+"-") {
				candidates = append(candidates, portable+"/"+name)
			}
		}
		for _, own := range candidates {
			if slices.Contains(folderNames(machine, own), "bits") {
				return []string{portable, own, portable + "/backward"}
			}
		}
		return nil
	}
	for _, base := range system.Includes {
		for _, version := range newestFirst(folderNames(machine, base+"/c++")) {
			found := find(base+"/c++/"+version, base+"/"+triple+"/c++/"+version)
			if found != nil {
				return found
			}
		}
	}
	if system.Platform.IsWindows() {
		gcc := system.Root + "/usr/lib/gcc/" + triple
		for _, version := range newestFirst(folderNames(machine, gcc)) {
			found := find(gcc + "/" + version + "/include/c++")
			if found != nil && strings.HasSuffix(version, "-posix") {
				return found
			}
		}
	}
	return nil
}

// folderNames lists a folder. One that cannot be read is empty.
func folderNames(machine Machine, dir string) []string {
	entries, _ := machine.ReadDir(dir)
	return config.Mapped(entries, fs.DirEntry.Name)
}

// newestFirst keeps the names that are gcc's versions, such as 12 and 14.2.1, and sorts them.
func newestFirst(names []string) []string {
	major := func(name string) (number int) {
		_, _ = fmt.Sscanf(name, "%d", &number)
		return number
	}
	names = slices.DeleteFunc(names, func(name string) bool { return major(name) == 0 })
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(major(b)-major(a), cmp.Compare(b, a)) })
	return names
}

// cxxLibraries are what g++ adds to a link before the C library. An exception must be thrown and caught by one
// unwinder, so that is the shared libgcc_s unless the link asks otherwise.
// Windows has an unwinder of its own, and would not have libstdc++'s DLL.
func cxxLibraries(shape *gccflags.Linking, static bool, libc sysroot.Libc) []linker.Input {
	library := func(name string, static bool) linker.Input {
		return linker.Input{Library: name, Static: static, AsNeeded: true}
	}
	if libc == sysroot.MinGW {
		return []linker.Input{library("stdc++", true)}
	}
	unwinder := library("gcc_s", false)
	if static || shape.StaticLibgcc {
		unwinder = library("gcc_eh", true)
	}
	return []linker.Input{
		library("stdc++", static || shape.StaticLibstdcxx), library("m", static), unwinder, library("gcc", true),
	}
}
