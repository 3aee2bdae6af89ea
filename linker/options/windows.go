package options

import (
	"errors"
	"fmt"
	"io/fs"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// WindowsOptions are those that only a PE image has. The zero value gives a console program with ASLR and NX.
type WindowsOptions struct {
	Subsystem Subsystem
	// Versions are major and minor.
	SystemVersion, SubsystemVersion, ImageVersion [2]uint16
	// Stack and Heap are the bytes to reserve, and to commit.
	Stack, Heap             [2]uint64
	FileAlign, SectionAlign uint64
	Enabled, Disabled       Protections
	NoBaseRelocations       bool

	ExportAll, ExportNothing bool
	ExcludeSymbols           []string
	ImportLibrary            string // --out-implib
	DefinitionOutput         string // --output-def

	NoAutoImport, NoPseudoRelocations bool

	// SystemDirs are those of LibraryDirs in which an archive is preferred to a DLL.
	SystemDirs []string
	// Spelled has the options that set any of these, for a link of another format to refuse.
	Spelled []string
}

// Subsystem is the part of Windows that runs a program, by its number in the header.
type Subsystem uint16

// Subsystems.
const (
	GUISubsystem     Subsystem = 2
	ConsoleSubsystem Subsystem = 3
)

// Protections are the header's DllCharacteristics.
type Protections uint16

// Protections that are on by default.
const (
	highEntropy Protections = 0x20
	dynamicBase Protections = 0x40
	noExecute   Protections = 0x100

	DefaultProtections = highEntropy | dynamicBase | noExecute
)

func protectionNamed(name string) Protections {
	return map[string]Protections{
		"high-entropy-va": highEntropy, "dynamicbase": dynamicBase, "nxcompat": noExecute, "forceinteg": 0x80,
		"no-isolation": 0x200, "no-seh": 0x400, "no-bind": 0x800, "wdmdriver": 0x2000, "tsaware": 0x8000,
	}[name]
}

// setWindowsSwitch applies an option that takes no argument, if name is one.
func (c *Command) setWindowsSwitch(name string) bool {
	w := &c.Windows
	positive, off := strings.CutPrefix(name, "disable-")
	protection := protectionNamed(positive)
	switch name {
	case "dll":
		c.Kind = Shared
	case "export-all-symbols":
		w.ExportAll = true
	case "exclude-all-symbols":
		w.ExportNothing = true
	case "enable-auto-import", "disable-auto-import":
		w.NoAutoImport = off
	case "enable-runtime-pseudo-reloc", "enable-runtime-pseudo-reloc-v2", "disable-runtime-pseudo-reloc":
		w.NoPseudoRelocations = off
	case "enable-reloc-section":
		w.NoBaseRelocations = false
	case "disable-reloc-section":
		w.NoBaseRelocations, w.Disabled = true, w.Disabled|dynamicBase|highEntropy
	case "no-insert-timestamp", "large-address-aware", "no-leading-underscore":
		// These ask for what gob does anyway.
	case "enable-auto-image-base", "disable-auto-image-base", "kill-at", "add-stdcall-alias", "enable-stdcall-fixup",
		"disable-stdcall-fixup":
		// ASLR chooses the base, and a name on amd64 has no @ to add or remove.
	default:
		switch {
		case protection == 0:
			return false
		case !off:
			w.Enabled, w.Disabled = w.Enabled|protection, w.Disabled&^protection
		case protection == dynamicBase:
			w.Disabled |= dynamicBase | highEntropy
		default:
			w.Disabled |= protection
		}
	}
	w.Spelled = append(w.Spelled, name)
	return true
}

// windowsSetter is the function that applies an option which takes an argument, or nil.
func (c *Command) windowsSetter(name string) func(string) error {
	w := &c.Windows
	var set func(string) error
	version := map[string]*uint16{
		"major-os-version": &w.SystemVersion[0], "minor-os-version": &w.SystemVersion[1],
		"major-image-version": &w.ImageVersion[0], "minor-image-version": &w.ImageVersion[1],
		"major-subsystem-version": &w.SubsystemVersion[0], "minor-subsystem-version": &w.SubsystemVersion[1],
	}[name]
	switch name {
	case "subsystem":
		set = w.setSubsystem
	case "stack":
		set = func(v string) error { return setSizes(&w.Stack, v) }
	case "heap":
		set = func(v string) error { return setSizes(&w.Heap, v) }
	case "file-alignment":
		set = func(v string) error { return setAlignment(&w.FileAlign, v, 512) }
	case "section-alignment":
		set = func(v string) error { return setAlignment(&w.SectionAlign, v, 4096) }
	case "out-implib":
		set = func(v string) error {
			w.ImportLibrary = v
			return nil
		}
	case "output-def":
		set = func(v string) error {
			w.DefinitionOutput = v
			return nil
		}
	case "exclude-symbols":
		set = func(v string) error {
			w.ExcludeSymbols = append(w.ExcludeSymbols, strings.Split(strings.ReplaceAll(v, ":", ","), ",")...)
			return nil
		}
	default:
		if version == nil {
			return nil
		}
		set = func(v string) error { return setVersion(version, v) }
	}
	return func(v string) error {
		w.Spelled = append(w.Spelled, name)
		return set(v)
	}
}

func setVersion(field *uint16, text string) error {
	n, err := strconv.ParseUint(text, 10, 16)
	if err != nil {
		return fmt.Errorf("%q is not a number below 65536", text)
	}
	*field = uint16(n)
	return nil
}

// setSubsystem reads NAME[:MAJOR[.MINOR]].
func (w *WindowsOptions) setSubsystem(text string) error {
	name, version, hasVersion := strings.Cut(text, ":")
	if hasVersion {
		major, minor, _ := strings.Cut(version+".0", ".")
		minor, _, _ = strings.Cut(minor, ".")
		err := errors.Join(setVersion(&w.SubsystemVersion[0], major), setVersion(&w.SubsystemVersion[1], minor))
		if err != nil {
			return err
		}
	}
	number, err := strconv.ParseUint(name, 0, 16)
	if err == nil {
		w.Subsystem = Subsystem(number)
		return nil
	}
	return oneOf([]string{"native", "windows", "console"}, func(i int) { w.Subsystem = Subsystem(1 + i) })(name)
}

func setSizes(sizes *[2]uint64, text string) error {
	reserve, commit, hasCommit := strings.Cut(text, ",")
	err := setNumber(&sizes[0], reserve)
	if err == nil && hasCommit {
		err = setNumber(&sizes[1], commit)
	}
	return err
}

func setAlignment(field *uint64, text string, least uint64) error {
	const most = 64 << 10
	err := setNumber(field, text)
	if err == nil && (bits.OnesCount64(*field) != 1 || *field < least || *field > most) {
		return fmt.Errorf("%s is not a power of two from %d to %d", text, least, most)
	}
	return err
}

// addMinGW is AddSystem for Windows. It names the libraries that gcc's driver does.
func (o *Options) addMinGW(system System, files FileReader) error {
	o.Windows.SystemDirs = system.LibraryDirs
	if system.GUI && o.Windows.Subsystem == 0 {
		o.Windows.Subsystem = GUISubsystem
	}
	if !system.NoDefaultLibs {
		names := "mingw32 moldname mingwex msvcrt kernel32 pthread advapi32 shell32 user32"
		if system.GUI {
			names += " gdi32 comdlg32"
		}
		o.Inputs = slices.Clip(o.Inputs)
		for name := range strings.FieldsSeq(names) {
			o.Inputs = append(o.Inputs, Input{Library: name})
		}
	}
	if system.NoStartFiles {
		return nil
	}
	start := "crt2.o"
	if o.Kind == Shared {
		start = "dllcrt2.o"
	} else if system.Unicode {
		start = "crt2u.o"
	}
	for _, dir := range system.LibraryDirs {
		_, err := files.ReadFile(dir + "/" + start)
		if !errors.Is(err, fs.ErrNotExist) {
			o.Inputs = slices.Concat([]Input{{Path: dir + "/" + start}}, o.Inputs)
			return err
		}
	}
	return fmt.Errorf("the development files of mingw-w64 are missing: there is no %s in %q\n"+
		"  install mingw-w64-x86-64-dev on Debian and Ubuntu, or mingw64-crt on Fedora", start, system.LibraryDirs)
}
