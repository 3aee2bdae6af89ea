package linker

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"gob/linker/elf"
	"gob/linker/object"
)

// Command is a GNU ld command line: a link, and what concerns only the command.
type Command struct {
	Options
	Workers  int      // --threads
	Version  bool     // print the version
	NoLink   bool     // and do nothing else
	Help     bool     // print the usage
	Warnings []string // flags that were understood but have no effect

	mode  Input   // the state that applies to the inputs that follow
	saved []Input // --push-state
}

// Parse applies a GNU ld command line to the options, appending its inputs.
// Response files must have been expanded.
func (o *Options) Parse(args []string) error {
	c := Command{Options: *o}
	c.mode.Static = o.Static
	if err := c.parse(args); err != nil {
		return err
	}
	*o = c.Options
	return nil
}

// ParseCommand reads the command line of `ld`, starting from GNU ld's defaults.
func ParseCommand(args []string) (*Command, error) {
	c := &Command{Options: Options{Kind: Fixed, Output: "a.out", LazyBinding: true, ExecStack: Warn, TextRelocs: Warn, HashStyle: HashBoth, KeepLabels: true, SearchSystem: true}}
	c.Inputs = make([]Input, 0, len(args))
	return c, c.parse(args)
}

// UseEnvironment applies the variables that GNU ld reads. A project's build does without them.
func (o *Options) UseEnvironment(getenv func(string) string) {
	o.LoaderPath = getenv("LD_LIBRARY_PATH")
	if path := getenv("LD_RUN_PATH"); path != "" && len(o.RunPaths) == 0 {
		o.RunPaths = []string{path}
	}
}

func (c *Command) parse(args []string) error {
	for i := 0; i < len(args); i++ {
		arg := args[i]
		if len(arg) < 2 || arg[0] != '-' {
			c.addInput(arg, "")
			continue
		}
		// A long option takes one dash or two, except that -oNAME names the output.
		name, value, joined := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
		long := arg[1] == '-' || arg[1] != 'o' || len(arg) == 2
		if long && !joined && c.setSwitch(name) {
			continue
		}
		if long && isRefused(name, joined) {
			return fmt.Errorf("linker option %s: gob does not support it", arg)
		}
		set := c.setter(name)
		if set == nil || !long || len(name) == 1 {
			set, value, joined = c.setter(arg[1:2]), arg[2:], len(arg) > 2
		}
		if set == nil {
			return fmt.Errorf("unknown linker option %s", arg)
		}
		if !joined {
			if i++; i == len(args) {
				return fmt.Errorf("linker option %s needs an argument", arg)
			}
			value = args[i]
		}
		if err := set(value); err != nil {
			return fmt.Errorf("linker option %s: %w", arg, err)
		}
	}
	return nil
}

// isRefused recognises options of GNU ld that would otherwise be taken for a letter and its argument.
func isRefused(name string, hasValue bool) bool {
	switch name {
	case "oformat", "omagic", "nmagic", "noinhibit-exec", "retain-symbols-file", "dependency-file":
		return true
	}
	return name == "unique" && !hasValue
}

func (c *Command) addInput(path, library string) {
	input := c.mode
	input.Path, input.Library = path, library
	c.Inputs = append(c.Inputs, input)
}

// setSwitch applies an option that takes no argument, if name is one.
func (c *Command) setSwitch(name string) bool {
	on := !strings.HasPrefix(name, "no-")
	switch name {
	case "pie", "pic-executable":
		c.Kind = PIE
	case "no-pie", "no-pic-executable":
		if c.Kind == PIE {
			c.Kind = Fixed
		}
	case "shared", "Bshareable":
		c.Kind = Shared
	case "r", "i", "Ur", "relocatable":
		c.Kind = Relocatable
	case "static", "Bstatic", "dn", "non_shared":
		c.mode.Static = true
	case "Bdynamic", "dy", "call_shared":
		c.mode.Static = c.Static
	case "no-dynamic-linker":
		c.Interpreter = ""
	case "nostdlib":
		c.SearchSystem = false
	case "whole-archive", "no-whole-archive":
		c.mode.WholeArchive = on
	case "as-needed", "no-as-needed":
		c.mode.AsNeeded = on
	case "start-lib", "end-lib":
		c.mode.Lazy = name == "start-lib"
	case "push-state":
		c.saved = append(c.saved, c.mode)
	case "pop-state":
		if n := len(c.saved); n > 0 {
			c.mode, c.saved = c.saved[n-1], c.saved[:n-1]
		}
	case "E", "export-dynamic", "no-export-dynamic":
		c.ExportDynamic = on
	case "Bsymbolic":
		c.Symbolic = SymbolicAll
	case "Bsymbolic-functions":
		c.Symbolic = SymbolicFunctions
	case "Bno-symbolic":
		c.Symbolic = SymbolicNone
	case "default-symver":
		c.DefaultSymver = true
	case "enable-new-dtags", "disable-new-dtags":
		c.OldRunPath = name == "disable-new-dtags"
	case "no-undefined", "error-unresolved-symbols":
		c.Unresolved = Refuse
	case "warn-unresolved-symbols":
		c.Unresolved = Warn
	case "allow-shlib-undefined":
		c.SharedUnresolved = Allow
	case "no-allow-shlib-undefined":
		c.SharedUnresolved = Refuse
	case "allow-multiple-definition":
		c.AllowDuplicates = true
	case "warn-common", "no-warn-common":
		c.WarnCommon = on
	case "undefined-version", "no-undefined-version":
		c.NoUndefinedVersion = !on
	case "demangle", "no-demangle":
		c.NoDemangle = !on
	case "warn-textrel", "warn-shared-textrel":
		c.TextRelocs = Warn
	case "fatal-warnings", "no-fatal-warnings":
		c.FatalWarnings = on
	case "gc-sections", "no-gc-sections":
		c.GCSections = on
	case "print-gc-sections", "no-print-gc-sections":
		c.PrintGCSections = on
	case "q", "emit-relocs":
		c.EmitRelocs = true
	case "relax", "no-relax":
		c.NoRelax = !on
	case "s", "strip-all":
		c.Strip = StripAll
	case "S", "strip-debug":
		c.Strip = max(c.Strip, StripDebug)
	case "x", "discard-all":
		c.DiscardLocals = true
	case "X", "discard-locals", "discard-none":
		c.KeepLabels = name == "discard-none"
	case "build-id":
		c.BuildID = "fast"
	case "no-build-id":
		c.BuildID = ""
	case "eh-frame-hdr", "no-eh-frame-hdr":
		c.NoEHFrameHeader = !on
	case "M", "print-map":
		c.MapFile = "-"
	case "t", "trace":
		c.Trace = true
	case "threads":
		c.Workers = 0
	case "no-threads":
		c.Workers = 1
	case "v", "V":
		c.Version = true
	case "version":
		c.Version, c.NoLink = true, true
	case "help":
		c.Help = true
	case "(", ")", "start-group", "end-group", "EL", "g", "sort-common",
		"no-copy-dt-needed-entries", "no-add-needed", "warn-once",
		"no-warn-mismatch", "no-warn-search-mismatch", "warn-execstack", "no-warn-execstack",
		"warn-rwx-segments", "no-warn-rwx-segments", "no-keep-memory", "reduce-memory-overheads", "fork", "no-fork",
		"color-diagnostics", "no-color-diagnostics", "d", "dc", "dp", "Qy", "verbose", "apply-dynamic-relocs",
		"fix-cortex-a53-843419", "fix-cortex-a53-835769":
		// These ask for what gob does anyway, or have no effect on it.
	default:
		return false
	}
	return true
}

// setter is the function that applies an option which takes an argument, or nil.
func (c *Command) setter(name string) func(string) error {
	text := func(field *string) func(string) error {
		return func(v string) error { *field = v; return nil }
	}
	list := func(field *[]string) func(string) error {
		return func(v string) error { *field = append(*field, v); return nil }
	}
	files := func(field *[]Input) func(string) error {
		return func(v string) error { *field = append(*field, Input{Path: v}); return nil }
	}
	switch name {
	case "o", "output":
		return text(&c.Output)
	case "l", "library":
		return func(v string) error { c.addInput("", v); return nil }
	case "T", "script":
		return func(v string) error { c.addInput(v, ""); return nil }
	case "L", "library-path":
		return list(&c.LibraryDirs)
	case "sysroot":
		return text(&c.Sysroot)
	case "m":
		return c.setEmulation
	case "z":
		return c.setKeyword
	case "I", "dynamic-linker":
		return text(&c.Interpreter)
	case "e", "entry":
		return text(&c.Entry)
	case "init":
		return text(&c.Init)
	case "fini":
		return text(&c.Fini)
	case "h", "soname":
		return text(&c.Soname)
	case "R", "rpath":
		return list(&c.RunPaths)
	case "rpath-link":
		return list(&c.LinkPaths)
	case "f", "auxiliary":
		return list(&c.Auxiliary)
	case "F", "filter":
		return list(&c.Filters)
	case "version-script":
		return files(&c.VersionScripts)
	case "dynamic-list", "export-dynamic-symbol-list":
		return files(&c.DynamicLists)
	case "export-dynamic-symbol":
		return list(&c.ExportSymbols)
	case "exclude-libs":
		return func(v string) error {
			c.ExcludeLibs = append(c.ExcludeLibs, strings.FieldsFunc(v, func(r rune) bool { return r == ',' || r == ':' })...)
			return nil
		}
	case "u", "undefined":
		return list(&c.Undefined)
	case "require-defined":
		return list(&c.RequireDefined)
	case "wrap":
		return list(&c.Wrap)
	case "defsym":
		return list(&c.Defsyms)
	case "y", "trace-symbol":
		return list(&c.TraceSymbols)
	case "Map":
		return text(&c.MapFile)
	case "image-base":
		return func(v string) error { return setNumber(&c.ImageBase, v) }
	case "Ttext-segment":
		return func(v string) error { return setNumber(&c.ImageBase, asHex(v)) }
	case "Ttext", "Tdata", "Tbss":
		return func(v string) error { return c.setSectionStart("." + name[1:] + "=" + v) }
	case "section-start":
		return c.setSectionStart
	case "unique":
		return list(&c.UniqueSections)
	case "package-metadata":
		return text(&c.PackageMetadata)
	case "threads", "thread-count":
		return func(v string) (err error) { c.Workers, err = strconv.Atoi(v); return err }
	case "hash-style":
		return oneOf([]string{"gnu", "sysv", "both"}, func(i int) { c.HashStyle = HashStyle(i) })
	case "compress-debug-sections":
		return oneOf([]string{"none", "zlib", "zlib-gabi", "zstd"}, func(i int) { c.CompressDebug = []string{"", "zlib", "zlib", "zstd"}[i] })
	case "unresolved-symbols":
		return oneOf([]string{"report-all", "ignore-in-object-files", "ignore-in-shared-libs", "ignore-all"}, func(i int) {
			policies := [...]Policy{Refuse, Allow}
			c.Unresolved, c.SharedUnresolved = policies[i&1], policies[i>>1]
		})
	case "build-id":
		return func(v string) error {
			if c.BuildID = v; v == "none" {
				c.BuildID = ""
			}
			return nil
		}
	case "O", "plugin", "plugin-opt", "sort-common", "sort-section", "icf", "hash-size",
		"pack-dyn-relocs", "color-diagnostics", "error-limit":
		// These tune the output's size or another linker, and never change its meaning.
		return func(string) error { return nil }
	}
	return nil
}

func oneOf(choices []string, set func(int)) func(string) error {
	return func(v string) error {
		i := slices.Index(choices, v)
		if i < 0 {
			return fmt.Errorf("%q is not one of %s", v, strings.Join(choices, ", "))
		}
		set(i)
		return nil
	}
}

func setNumber(field *uint64, text string) (err error) {
	if *field, err = strconv.ParseUint(text, 0, 64); err != nil {
		return fmt.Errorf("%q is not a number", text)
	}
	return nil
}

// asHex marks an address, which GNU ld reads as hexadecimal with or without a prefix.
func asHex(text string) string { return "0x" + strings.TrimPrefix(strings.ToLower(text), "0x") }

func (c *Command) setSectionStart(assignment string) error {
	name, value, ok := strings.Cut(assignment, "=")
	if !ok {
		return fmt.Errorf("%q is not of the form SECTION=ADDRESS", assignment)
	}
	var addr uint64
	if err := setNumber(&addr, asHex(value)); err != nil {
		return err
	}
	if c.SectionStarts == nil {
		c.SectionStarts = map[string]uint64{}
	}
	c.SectionStarts[name] = addr
	return nil
}

func (c *Command) setEmulation(name string) error {
	return oneOf([]string{"elf_x86_64", "aarch64linux", "aarch64elf"}, func(i int) {
		c.Arch = [...]object.Arch{object.AMD64, object.ARM64, object.ARM64}[i]
	})(name)
}

// setKeyword applies -z.
func (c *Command) setKeyword(word string) error {
	switch name, value, _ := strings.Cut(word, "="); name {
	case "now", "lazy":
		c.LazyBinding = name == "lazy"
	case "relro", "norelro":
		c.NoRelro = name == "norelro"
	case "execstack":
		c.ExecStack = Allow
	case "noexecstack":
		c.ExecStack = Refuse
	case "text":
		c.TextRelocs = Refuse
	case "notext", "textoff":
		c.TextRelocs = Allow
	case "defs":
		c.Unresolved = Refuse
	case "undefs":
		c.Unresolved = Allow
	case "muldefs":
		c.AllowDuplicates = true
	case "dynamic-undefined-weak", "nodynamic-undefined-weak":
		c.NoDynamicWeak = strings.HasPrefix(name, "no")
	case "cet-report":
		return oneOf([]string{"none", "warning", "error"}, func(i int) { c.MissingFeatures = [...]Policy{Allow, Warn, Refuse}[i] })(value)
	case "nocopyreloc":
		c.NoCopyRelocs = true
	case "stack-size":
		return setNumber(&c.StackSize, value)
	case "max-page-size":
		return setNumber(&c.PageSize, value)
	case "nodelete":
		c.DynamicFlags |= elf.Flag1NoDelete
	case "initfirst":
		c.DynamicFlags |= elf.Flag1InitFirst
	case "nodlopen":
		c.DynamicFlags |= elf.Flag1NoOpen
	case "origin":
		c.DynamicFlags |= elf.Flag1Origin
	case "interpose":
		c.DynamicFlags |= elf.Flag1Interpose
	case "nodefaultlib":
		c.DynamicFlags |= elf.Flag1NoDefaultLib
	case "nodump":
		c.DynamicFlags |= elf.Flag1NoDump
	case "global":
		c.DynamicFlags |= elf.Flag1Global
	case "ibt", "force-bti":
		c.Features |= featureBranchTargets
	case "shstk":
		c.Features |= featureReturnProtection
	case "combreloc", "nocombreloc", "separate-code", "noseparate-code", "common-page-size",
		"pack-relative-relocs", "nopack-relative-relocs", "nostart-stop-gc", "ibtplt":
	default:
		c.Warnings = append(c.Warnings, "-z "+word+" is ignored")
	}
	return nil
}
