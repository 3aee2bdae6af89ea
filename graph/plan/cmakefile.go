package plan

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gob/config"
)

// This file writes what CMake's find_package reads (cmake-packages(7)). Each library has a file of its own, so that
// installing one leaves the others' alone. All paths start from the file's folder, so the tree can be moved.

const cmakeConfig = `file(GLOB _gob_libraries "${CMAKE_CURRENT_LIST_DIR}/*-target.cmake")
foreach(_gob_library IN LISTS _gob_libraries)
  include("${_gob_library}")
endforeach()
`

// cmakeVersion accepts a request for this version, or an earlier one with the same first number.
const cmakeVersion = `set(PACKAGE_VERSION %s)
string(REGEX MATCH "^[0-9]+" _gob_major "${PACKAGE_VERSION}")
if(PACKAGE_FIND_VERSION_MAJOR EQUAL _gob_major AND NOT PACKAGE_VERSION VERSION_LESS PACKAGE_FIND_VERSION)
  set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
if(PACKAGE_VERSION VERSION_EQUAL PACKAGE_FIND_VERSION)
  set(PACKAGE_VERSION_EXACT TRUE)
endif()
`

// cmakeName leaves only what CMake allows in the name of a target.
func cmakeName(name string) string {
	return regexp.MustCompile(`[^\w.+-]`).ReplaceAllString(name, "_")
}

func cmakeTarget(t *config.Target) string {
	return cmakeName(t.Project.Name) + "::" + cmakeName(path.Base(t.OutputName))
}

// cmakeText spells text inside a quoted argument, where it starts no variable, generator expression or list.
func cmakeText(text string) string {
	return strings.NewReplacer(`\`, `\\`, `"`, `\"`, "$<", `\$<1:\$><`, "$", `\$`, ";", `\;`).Replace(text)
}

func cmakeList(items ...string) string {
	return `"` + strings.Join(config.Mapped(items, cmakeText), ";") + `"`
}

func (in *installer) cmakeFolder(t *config.Target) string {
	return in.libDir() + "/cmake/" + cmakeName(t.Project.Name)
}

// installCMakePackage describes a library to CMake.
func (in *installer) installCMakePackage(u *usage) {
	t, folder := u.library, in.cmakeFolder(u.library)
	start := folder + "/" + path.Base(folder)
	in.addText(t, start+"Config.cmake", cmakeConfig)
	in.addText(t, start+"ConfigVersion.cmake", fmt.Sprintf(cmakeVersion, cmakeList(cmp.Or(t.Project.Version, "0"))))

	var text strings.Builder
	fmt.Fprintf(&text, "if(TARGET %s)\n  return()\nendif()\n", cmakeTarget(t))
	for _, other := range slices.Concat(u.requires, u.privateRequires) {
		text.WriteString(in.cmakeRequirement(t, other))
	}
	switch {
	case !u.hasCode:
		text.WriteString(in.cmakeLibrary(u, cmakeTarget(t), "INTERFACE"))
	case in.forms(t) == config.Static:
		text.WriteString(in.cmakeLibrary(u, cmakeTarget(t), "STATIC"))
	default:
		text.WriteString(in.cmakeLibrary(u, cmakeTarget(t), "SHARED"))
		if in.forms(t)&config.Static != 0 {
			text.WriteString(in.cmakeLibrary(u, cmakeTarget(t)+"_static", "STATIC"))
		}
	}
	in.addText(t, folder+"/"+cmakeName(path.Base(t.OutputName))+"-target.cmake", text.String())
}

// cmakePath spells a path below the prefix, as t's file sees it.
func (in *installer) cmakePath(t *config.Target, below string) string {
	relative, _ := filepath.Rel(in.cmakeFolder(t), below)
	return `"${CMAKE_CURRENT_LIST_DIR}/` + cmakeText(relative) + `"`
}

// cmakeRequirement defines the target that cmakeRequired names.
func (in *installer) cmakeRequirement(t, other *config.Target) string {
	if other.Found == nil {
		file := in.cmakeFolder(other) + "/" + cmakeName(path.Base(other.OutputName)) + "-target.cmake"
		return "include(" + in.cmakePath(t, file) + ")\n"
	}
	return fmt.Sprintf("find_package(PkgConfig REQUIRED)\npkg_check_modules(gob_%s REQUIRED IMPORTED_TARGET %s)\n",
		cmakeName(other.Found.Name), cmakeList(other.Found.Name))
}

func cmakeRequired(t *config.Target) string {
	if t.Found != nil {
		return "PkgConfig::gob_" + cmakeName(t.Found.Name)
	}
	return cmakeTarget(t)
}

func (in *installer) cmakeLibrary(u *usage, name, kind string) string {
	t := u.library
	links := slices.Concat(config.Mapped(u.requires, cmakeRequired), linkWords(t.Public))
	if kind != "SHARED" {
		links = slices.Concat(links, config.Mapped(u.privateRequires, cmakeRequired), u.privateLinks)
	}
	properties := []string{
		"INTERFACE_INCLUDE_DIRECTORIES " + in.cmakePath(t, "include"),
		"INTERFACE_COMPILE_OPTIONS " + cmakeList(u.compileFlags()...),
		"INTERFACE_LINK_LIBRARIES " + cmakeList(config.Unique(links)...),
	}
	place := func(property, folder, file string) {
		properties = append(properties, property+" "+in.cmakePath(t, folder+"/"+path.Base(file)))
	}
	switch {
	case kind == "STATIC":
		place("IMPORTED_LOCATION", in.installDir(t), in.file(t, config.Static))
	case kind == "SHARED" && in.hasImportLibrary(t):
		place("IMPORTED_LOCATION", "bin", in.file(t, 0))
		place("IMPORTED_IMPLIB", in.installDir(t), in.importLibrary(t))
	case kind == "SHARED":
		place("IMPORTED_LOCATION", in.installDir(t), in.sharedNames(t)[0])
	}
	return fmt.Sprintf("add_library(%s %s IMPORTED)\nset_target_properties(%[1]s PROPERTIES\n  %[3]s)\n",
		name, kind, strings.Join(properties, "\n  "))
}
