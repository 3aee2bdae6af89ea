package importer

import (
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"gob/compiler/gccflags"
	"gob/config"
	"gob/config/sysroot"
)

//go:embed probes.cmake
var probesScript []byte

// probePrefix is the name of the program in probesScript that uses no library, and starts those of the others.
const probePrefix = "gob-probe"

// fileAPI is where CMake answers questions about its targets (cmake-file-api(7)).
const fileAPI = buildFolder + "/.cmake/api/v1"

type cmake struct{ *workspace }

func (c cmake) configure() error {
	err := errors.Join(
		os.MkdirAll(c.path(fileAPI+"/query"), 0o777),
		os.WriteFile(c.path(fileAPI+"/query/codemodel-v2"), nil, 0o666),
		os.WriteFile(c.tool("probes.cmake"), probesScript, 0o666),
		os.WriteFile(c.tool("probe.c"), nil, 0o666),
		os.WriteFile(c.tool("probe.cc"), nil, 0o666))
	if err != nil {
		return err
	}
	args := []string{
		"cmake", "-G", "Ninja", "-Wno-dev", "-Wno-deprecated",
		"-S", c.path(config.Join(sourceFolder, c.Folder)), "-B", c.path(buildFolder),
	}
	for _, option := range slices.Concat(c.defaults(), c.crossOptions(), c.Options) {
		args = append(args, "-D"+option)
	}
	printed, err := c.run(args)
	if err != nil {
		return err
	}
	_, unused, _ := strings.Cut(string(printed), "Manually-specified variables were not used by the project:")
	for _, option := range c.Options {
		name, _, _ := strings.Cut(option, "=")
		if slices.Contains(strings.Fields(unused), name) {
			return fmt.Errorf("the CMake project does not use the variable %q", name)
		}
	}
	return nil
}

func (c cmake) defaults() []string {
	buildType := "Debug"
	if c.Release {
		buildType = "Release"
	}
	return []string{
		"CMAKE_MAKE_PROGRAM=" + c.tool("ninja"), "CMAKE_AR=" + c.tool("ar"), "CMAKE_RANLIB=" + c.tool("ranlib"),
		"CMAKE_C_COMPILER=" + c.tool("cc"), "CMAKE_ASM_COMPILER=" + c.tool("cc"),
		"CMAKE_CXX_COMPILER=" + c.tool("c++"),
		// NDEBUG is the profile's to define, since the dependency's headers must mean the same to its users.
		"CMAKE_BUILD_TYPE=" + buildType, "CMAKE_C_FLAGS_RELEASE=", "CMAKE_CXX_FLAGS_RELEASE=",
		"CMAKE_ASM_FLAGS_RELEASE=",
		"CMAKE_PROJECT_INCLUDE=" + c.tool("probes.cmake"), "CMAKE_POLICY_VERSION_MINIMUM=3.5",
		"CMAKE_CXX_SCAN_FOR_MODULES=OFF", "CMAKE_FIND_USE_PACKAGE_REGISTRY=OFF",
		"BUILD_SHARED_LIBS=OFF", "BUILD_TESTING=OFF", "FETCHCONTENT_FULLY_DISCONNECTED=ON",
	}
}

// crossOptions follow "Cross Compiling" in cmake-toolchains(7).
func (c cmake) crossOptions() []string {
	if !c.isCross() {
		return nil
	}
	list := func(folders []string) string { return strings.Join(config.Mapped(folders, c.absolute), ";") }
	roots := slices.Concat(c.Sysroot.Includes, c.Sysroot.Libraries, []string{c.path(toolFolder)})
	if c.Sysroot.Root != "" {
		roots = append(roots, c.Sysroot.Root)
	}
	options := []string{
		"CMAKE_SYSTEM_PROCESSOR=" + c.processor(), "CMAKE_FIND_ROOT_PATH=" + list(roots),
		"CMAKE_INCLUDE_PATH=" + list(c.Sysroot.Includes), "CMAKE_LIBRARY_PATH=" + list(c.Sysroot.Libraries),
		"CMAKE_FIND_ROOT_PATH_MODE_PROGRAM=NEVER", "CMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY",
		"CMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY", "CMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY",
	}
	if c.Emulator != nil {
		options = append(options, "CMAKE_CROSSCOMPILING_EMULATOR="+strings.Join(c.Emulator, ";"))
	}
	switch {
	case c.Platform.IsWindows():
		return append(options, "CMAKE_SYSTEM_NAME=Windows")
	case c.Platform.IsBare, c.Platform.Libc == sysroot.NoLibc && !c.Platform.HasOwnLibc:
		return append(options, "CMAKE_SYSTEM_NAME=Generic", "CMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY")
	}
	return append(options, "CMAKE_SYSTEM_NAME=Linux")
}

// processor is the platform's, as uname calls it.
func (w *workspace) processor() string {
	if w.Platform.Prefix != "" {
		return w.Platform.Processor
	}
	return w.Platform.Arch.GNUName()
}

// A cmakeTarget is the part of the code model's "target" object that matters here.
type cmakeTarget struct {
	Name      string
	Install   *struct{}
	Artifacts []struct{ Path string }
}

func readJSON[T any](file string) (value T, err error) {
	text, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	return value, err
}

func (c cmake) describe(targets map[string]*target) (about config.About, exports []*export, err error) {
	text, err := os.ReadFile(c.path(buildFolder + "/CMakeFiles/gob-about"))
	if err != nil {
		return about, nil, fmt.Errorf("CMakeLists.txt has no project(): %w", err)
	}
	about.Name, about.Version, _ = strings.Cut(string(text), "\n")
	replies, _ := os.ReadDir(c.path(fileAPI + "/reply"))
	model := map[string]cmakeTarget{}
	for _, reply := range replies {
		if strings.HasPrefix(reply.Name(), "target-") {
			described, err := readJSON[cmakeTarget](c.path(fileAPI + "/reply/" + reply.Name()))
			if err != nil {
				return about, nil, err
			}
			model[described.Name] = described
		}
	}
	byName := func(name string) *target {
		if len(model[name].Artifacts) == 0 {
			return nil
		}
		return targets[c.below(buildFolder, model[name].Artifacts[0].Path)]
	}
	for _, name := range slices.Sorted(maps.Keys(model)) {
		library, isProbe := strings.CutPrefix(name, probePrefix+"-")
		probe, plain := byName(name), byName(probePrefix)
		if !isProbe || probe == nil || plain == nil {
			continue
		}
		e := &export{name: library, made: byName(library), installed: model[library].Install != nil}
		e.compare(probe, plain)
		isOwn := func(dir string) bool { return !path.IsAbs(dir) }
		if e.made != nil && !slices.ContainsFunc(e.public.Includes, isOwn) {
			e.public.Includes = slices.Concat(e.made.ownIncludes(), e.public.Includes)
		}
		exports = append(exports, e)
	}
	return about, exports, nil
}

// below spells a path that a build system gives as the translation does.
func (w *workspace) below(folder, file string) string {
	return strings.TrimPrefix(withoutVersion(path.Clean(config.Join(w.path(folder), file))), w.dir+"/")
}

// compare finds what the library asks of its users, from a program that uses it and one that does not.
func (e *export) compare(probe, plain *target) {
	// Each probe's own source is the one outside the project. Any others are the library's.
	own := func(made *target) config.Settings {
		i := slices.IndexFunc(made.units, func(u *unit) bool { return strings.HasPrefix(u.source, toolFolder+"/") })
		return made.units[i].settings
	}
	with, without := own(probe), own(plain)
	isUsual := func(d config.Define) bool { return slices.Contains(without.Defines, d) }
	e.public = config.Settings{
		Includes: with.Includes, ForcedIncludes: with.ForcedIncludes,
		Defines:   slices.DeleteFunc(with.Defines, isUsual),
		Flags:     addedFlags(with.Flags, without.Flags),
		LinkFlags: addedFlags(probe.linkFlags, plain.linkFlags),
	}
	e.linkLike(probe)
}

func addedFlags(with, without []string) []string {
	added := gccflags.Group(with)
	for _, words := range gccflags.Group(without) {
		i := slices.IndexFunc(added, func(other []string) bool { return slices.Equal(words, other) })
		if i >= 0 {
			added = slices.Delete(added, i, i+1)
		}
	}
	return slices.Concat(added...)
}
