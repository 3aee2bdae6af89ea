package importer

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"gob/config"
	"gob/config/pkgconfig"
)

type meson struct{ *workspace }

// configure asks for both forms of each library. Only the shared one's command says what it must be linked with.
func (m meson) configure() error {
	err := os.WriteFile(m.tool("machine.ini"), []byte(m.machineFile()), 0o666)
	if err != nil {
		return err
	}
	machine, buildType := "--native-file", "debug"
	if m.isCross() {
		machine = "--cross-file"
	}
	if m.Release {
		buildType = "debugoptimized"
	}
	args := []string{
		"meson", "setup", m.path(buildFolder), m.path(config.Join(sourceFolder, m.Folder)),
		machine, m.tool("machine.ini"), "-Dwrap_mode=nodownload", "-Dbuildtype=" + buildType, "-Db_pch=false",
		"-Ddefault_library=both",
	}
	for _, option := range m.Options {
		args = append(args, "-D"+option)
	}
	_, err = m.run(args)
	return err
}

// machineFile follows Meson's "Cross and Native File reference".
func (m meson) machineFile() string {
	list := func(words ...string) string {
		escape := strings.NewReplacer(`\`, `\\`, `'`, `\'`).Replace
		return "['" + strings.Join(config.Mapped(words, escape), "', '") + "']"
	}
	text := fmt.Sprintf("[binaries]\nc = %s\ncpp = %s\nar = %s\n",
		list(m.tool("cc")), list(m.tool("c++")), list(m.tool("ar")))
	if !m.isCross() {
		return text
	}
	text += "pkgconfig = 'pkg-config'\npkg-config = 'pkg-config'\n"
	if m.Emulator != nil {
		text += "exe_wrapper = " + list(m.Emulator...) + "\n"
	}
	system := "linux"
	if m.Platform.IsWindows() {
		system = "windows"
	} else if m.Platform.IsBare {
		system = "none"
	}
	const host = "[host_machine]\nsystem = '%s'\ncpu_family = '%s'\ncpu = '%[2]s'\nendian = 'little'\n"
	return text + fmt.Sprintf(host, system, m.processor())
}

// A mesonTarget is an entry of intro-targets.json, which Meson's "IDE integration" describes.
type mesonTarget struct {
	Name, Type string
	Filename   []string
	Installed  bool
}

func (m meson) describe(targets map[string]*target) (about config.About, exports []*export, err error) {
	project, err := readJSON[struct {
		Name    string `json:"descriptive_name"`
		Version string
	}](m.path(buildFolder + "/meson-info/intro-projectinfo.json"))
	if err != nil {
		return about, nil, err
	}
	described, err := readJSON[[]mesonTarget](m.path(buildFolder + "/meson-info/intro-targets.json"))
	if err != nil {
		return about, nil, err
	}
	// A library's two forms have one name. The static one is used, where there is one.
	byName, shared := map[string]*export{}, map[*export]*target{}
	for _, d := range described {
		if d.Type != "static library" && d.Type != "shared library" {
			continue
		}
		made := targets[m.below(buildFolder, d.Filename[0])]
		if made == nil {
			continue // it is in another language
		}
		e := byName[d.Name]
		if e == nil {
			e = &export{name: d.Name, made: made}
			byName[d.Name], exports = e, append(exports, e)
		}
		e.installed = e.installed || d.Installed
		if made.forms == config.Static {
			e.made = made
		} else {
			shared[e] = made
		}
	}
	used := map[*target]*export{}
	for e, made := range shared {
		used[made] = e
	}
	for _, e := range exports {
		e.public.Includes = e.made.ownIncludes()
		e.deps = []*target{e.made}
		// The list grows as it is read.
		for i := 0; i < len(e.deps); i++ {
			dep := e.deps[i]
			if used[dep] != nil {
				e.deps[i] = used[dep].made
			}
			twin := shared[byName[e.deps[i].name]]
			if twin != nil && !slices.Contains(e.deps[:i], e.deps[i]) {
				e.linkLike(twin)
			}
		}
	}
	return config.About{Name: project.Name, Version: project.Version}, exports, m.readPackages(byName, shared)
}

// readPackages adds to libraries what the .pc files that the project writes for them say.
func (m meson) readPackages(byName map[string]*export, shared map[*export]*target) error {
	dir := m.path(buildFolder + "/meson-uninstalled")
	finder := pkgconfig.Finder{ReadFile: os.ReadFile, ReadDir: os.ReadDir}
	finder.UseSystem(m.Sysroot, nil)
	finder.Dirs = append([]string{dir}, m.PackageDirs...)
	entries, _ := os.ReadDir(dir) // it may write none
	for _, entry := range entries {
		info, err := finder.Find(strings.TrimSuffix(entry.Name(), "-uninstalled.pc"), "")
		if err != nil {
			return err
		}
		var libs []string
		for _, flag := range info.StaticLibs {
			if strings.HasPrefix(flag, "-l") {
				libs = append(libs, flag[2:])
			}
		}
		if len(libs) == 0 || byName[libs[0]] == nil {
			continue
		}
		e := byName[libs[0]]
		e.public.AddFlags(info.Cflags, func(folder string) string {
			return m.below(buildFolder, strings.Replace(folder, m.Sysroot.Root+m.dir, m.dir, 1))
		})
		for _, lib := range libs[1:] {
			if byName[lib] != nil {
				e.deps = append(e.deps, byName[lib].made)
			} else if shared[e] == nil {
				e.public.Libs = append(e.public.Libs, lib)
			}
		}
	}
	return nil
}
