package options

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"gob/compiler/target"
	"gob/linker/elf"
)

// Command is a GNU ld command line: a link, and what concerns only the command.
type Command struct {
	Options
	Workers int // --threads

	mode  Input   // the state that applies to the inputs that follow
	saved []Input // --push-state
}

// OptionError is the refusal of one option.
type OptionError struct {
	Words []string // the option as it was written, and its argument if that is apart
	Err   error
}

func (e *OptionError) Error() string { return e.Err.Error() }

// Unsupported reports whether GNU ld would have obeyed the option.
func (e *OptionError) Unsupported() bool { return errors.Is(e.Err, errUnsupported) }

// Parse applies a GNU ld command line to the options, appending its inputs.
// Response files must have been expanded.
func (o *Options) Parse(args []string) error {
	c := Command{Options: *o}
	c.mode.Static = o.Static
	err := c.parse(args)
	if err != nil {
		return err
	}
	*o = c.Options
	return nil
}

// ParseCommand reads the command line of `ld`, starting from GNU ld's defaults.
func ParseCommand(args []string) (*Command, error) {
	c := &Command{Options: Options{
		Kind: Fixed, Output: "a.out", LazyBinding: true, ExecStack: Warn, TextRelocs: Warn,
		HashStyle: HashBoth, KeepLabels: true, SearchSystem: true, EHFrameHeaderOnRequest: true, ErrataOnRequest: true,
	}}
	c.Inputs = make([]Input, 0, len(args))
	return c, c.parse(args)
}

// UseEnvironment applies the variables that GNU ld reads. A project's build does without them.
func (o *Options) UseEnvironment(getenv func(string) string) {
	o.LoaderPath = getenv("LD_LIBRARY_PATH")
	path := getenv("LD_RUN_PATH")
	if path != "" && len(o.RunPaths) == 0 {
		o.RunPaths = []string{path}
	}
}

func (c *Command) parse(args []string) error {
	for len(args) > 0 {
		arg, words := args[0], args[:1:1]
		args = args[1:]
		if len(arg) < 2 || arg[0] != '-' {
			c.addInput(arg, "")
			continue
		}
		set, value, joined, err := c.option(arg)
		if err != nil {
			return &OptionError{Words: []string{arg}, Err: err}
		} else if set == nil {
			continue
		}
		if !joined && len(args) == 0 {
			return &OptionError{Words: []string{arg}, Err: fmt.Errorf("linker option %s needs an argument", arg)}
		} else if !joined {
			value, args = args[0], args[1:]
			arg += " " + value
			words = append(words, value)
		}
		err = set(value)
		if err != nil {
			return &OptionError{Words: words, Err: fmt.Errorf("linker option %s: %w", arg, err)}
		}
	}
	return nil
}

// option applies a switch, or else finds the setter of an option and the argument joined to it.
// A long option takes one dash or two and may be abbreviated, but -lNAME, -LNAME and -oNAME are always short.
func (c *Command) option(arg string) (set func(string) error, value string, joined bool, err error) {
	if len(arg) > 2 && strings.Contains("lLo", arg[1:2]) && !strings.HasPrefix(arg, "-out-implib") {
		return c.setter(arg[1:2]), arg[2:], true, nil
	}
	name, value, joined := strings.Cut(strings.TrimPrefix(arg[1:], "-"), "=")
	if !joined && c.setSwitch(name) {
		return nil, "", false, nil
	}
	var names []string
	if len(name) > 1 {
		set = c.setter(name)
		if set != nil && (joined || name != "unique") {
			return set, value, joined, nil
		}
		names = completions(name)
	}
	switch {
	case len(names) == 1 && names[0] != name:
		return c.option("--" + names[0] + strings.TrimLeft(arg, "-")[len(name):])
	case len(names) == 1, len(arg) == 2 && strings.Contains("AcGY", name):
		err = fmt.Errorf("linker option %s: %w", arg, errUnsupported)
	case c.setter(arg[1:2]) != nil:
		return c.setter(arg[1:2]), arg[2:], len(arg) > 2, nil
	case len(names) > 1:
		err = fmt.Errorf("linker option %s may be any of --%s", arg, strings.Join(names, ", --"))
	default:
		err = fmt.Errorf("unknown linker option %s", arg)
	}
	return nil, "", false, err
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
		c.Interpreter, c.NoInterpreter = "", true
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
		n := len(c.saved)
		if n > 0 {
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
	case "allow-multiple-definition", "no-allow-multiple-definition":
		c.AllowDuplicates = on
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
		c.NoEHFrameHeader, c.EHFrameHeaderRequested = !on, on
	case "n", "nmagic":
		c.Unpaged, c.WritableText, c.mode.Static = true, false, true
	case "N", "omagic":
		c.Unpaged, c.WritableText, c.mode.Static = true, true, true
	case "no-omagic":
		c.Unpaged, c.WritableText = false, false
	case "check-sections", "no-check-sections":
		c.NoSectionChecks = !on
	case "fix-cortex-a53-843419":
		c.ErrataOnRequest = false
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
	case "help", "target-help":
		c.Help, c.NoLink = true, true
	case "verbose":
		c.Version, c.SearchDirs = true, true
	case "print-output-format":
		c.OutputFormat = true
	case "print-sysroot":
		c.PrintSysroot, c.NoLink = true, true
	case "stats", "no-stats":
		c.Stats = on
	case "cref":
		c.CrossReferences = true
	case "print-memory-usage":
		c.PrintMemoryUsage = true
	case "w", "no-warnings":
		c.NoWarnings = true
	case "warn-execstack", "warn-execstack-objects", "no-error-execstack":
		c.ExecStackNotice = Warn
	case "no-warn-execstack":
		c.ExecStackNotice = Allow
	case "error-execstack":
		c.ExecStackNotice = Refuse
	case "warn-rwx-segments", "no-error-rwx-segments":
		c.WritableCode = Warn
	case "no-warn-rwx-segments":
		c.WritableCode = Allow
	case "error-rwx-segments":
		c.WritableCode = Refuse
	case "copy-dt-needed-entries", "no-copy-dt-needed-entries", "add-needed", "no-add-needed":
		c.mode.CopyNeeded = on
	case "Bgroup":
		c.DynamicFlags |= elf.Flag1Group
		c.Unresolved, c.SharedUnresolved = Refuse, Refuse
	case "dynamic-list-data":
		c.ListData = true
	case "dynamic-list-cpp-new":
		c.DynamicLists = append(c.DynamicLists, Input{Path: name, Data: []byte("{ _Znw*; _Zna*; _Zdl*; _Zda*; };")})
	case "dynamic-list-cpp-typeinfo":
		c.DynamicLists = append(c.DynamicLists, Input{Path: name, Data: []byte("{ _ZTI*; _ZTS*; };")})
	case "gc-keep-exported":
		c.KeepExported = true
	case "d", "dc", "dp":
		c.DefineCommons = true
	case "fix-cortex-a53-835769":
		c.SeparateMultiplies = true
	case "enable-linker-version", "disable-linker-version":
		c.NoComment = name == "disable-linker-version"
	case "package-metadata":
		c.PackageMetadata = ""
	case "(", ")", "start-group", "end-group", "EL", "warn-once", "strip-discarded",
		"no-accept-unknown-input-arch", "no-ld-generated-unwind-info", "no-apply-dynamic-relocs", "discard-sframe",
		"no-gnu2-tls-tag", "no-ctf-variables", "no-map-whole-files", "no-print-map-discarded", "no-print-map-locals",
		"no-gnu-tls-tag", "pic-veneer":
		// These ask for what gob does anyway.
	case "g", "Qy", "qmagic", "flto", "plugin-save-temps", "sort-common", "rosegment", "no-rosegment",
		"traditional-format", "no-keep-memory", "reduce-memory-overheads", "fork", "no-fork", "color-diagnostics",
		"no-color-diagnostics", "no-warn-mismatch", "no-warn-search-mismatch", "warn-constructors",
		"warn-multiple-gp", "warn-section-align", "warn-alternate-em", "apply-dynamic-relocs":
		// These concern other targets or another linker's workings, and never what the output does.
	default:
		return c.setWindowsSwitch(name)
	}
	return true
}

// setter is the function that applies an option which takes an argument, or nil.
func (c *Command) setter(name string) func(string) error {
	text := func(field *string) func(string) error {
		return func(v string) error {
			*field = v
			return nil
		}
	}
	list := func(field *[]string) func(string) error {
		return func(v string) error {
			*field = append(*field, v)
			return nil
		}
	}
	files := func(field *[]Input) func(string) error {
		return func(v string) error {
			*field = append(*field, Input{Path: v})
			return nil
		}
	}
	switch name {
	case "o", "output":
		return text(&c.Output)
	case "l", "library":
		return func(v string) error {
			c.addInput("", v)
			return nil
		}
	case "T", "script":
		return func(v string) error {
			c.addInput(v, "")
			c.Inputs[len(c.Inputs)-1].IsScript = true
			return nil
		}
	case "L", "library-path":
		return list(&c.LibraryDirs)
	case "sysroot":
		return text(&c.Sysroot)
	case "m":
		return c.setEmulation
	case "z":
		return c.setKeyword
	case "I", "dynamic-linker":
		return func(v string) error {
			c.Interpreter, c.NoInterpreter = v, false
			return nil
		}
	case "e", "entry":
		return text(&c.Entry)
	case "init":
		return text(&c.Init)
	case "fini":
		return text(&c.Fini)
	case "h", "soname":
		return text(&c.Soname)
	case "rpath":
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
			c.ExcludeLibs = append(c.ExcludeLibs, strings.FieldsFunc(v, func(r rune) bool {
				return r == ',' || r == ':'
			})...)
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
		return c.setPackageMetadata
	case "threads", "thread-count":
		return func(v string) (err error) {
			c.Workers, err = strconv.Atoi(v)
			return err
		}
	case "hash-style":
		return oneOf([]string{"gnu", "sysv", "both"}, func(i int) { c.HashStyle = HashStyle(i) })
	case "compress-debug-sections":
		return oneOf([]string{"none", "zlib", "zlib-gabi", "zstd"}, func(i int) {
			c.CompressDebug = []string{"", "zlib", "zlib", "zstd"}[i]
		})
	case "unresolved-symbols":
		return oneOf([]string{
			"report-all", "ignore-in-object-files", "ignore-in-shared-libs", "ignore-all",
		}, func(i int) {
			policies := [...]Policy{Refuse, Allow}
			c.Unresolved, c.SharedUnresolved = policies[i&1], policies[i>>1]
		})
	case "build-id":
		return func(v string) error {
			c.BuildID = v
			if v == "none" {
				c.BuildID = ""
			}
			return nil
		}
	case "b", "format":
		return c.setInputFormat
	case "oformat":
		return c.setOutputFormat
	case "a":
		return oneOf([]string{"archive", "shared", "default"}, func(i int) { c.mode.Static = i == 0 || c.Static })
	case "just-symbols":
		return func(v string) error {
			c.Inputs = append(c.Inputs, Input{Path: v, Format: SymbolsOnly})
			return nil
		}
	case "R":
		return func(v string) error {
			c.RunPaths = append(c.RunPaths, v)
			c.RunPathsOrFiles = append(c.RunPathsOrFiles, v)
			return nil
		}
	case "dependency-file":
		return text(&c.DependencyFile)
	case "retain-symbols-file":
		return text(&c.RetainSymbolsFile)
	case "ignore-unresolved-symbol":
		return list(&c.IgnoreUnresolved)
	case "audit":
		return list(&c.Audit)
	case "P", "depaudit":
		return list(&c.DependencyAudit)
	case "spare-dynamic-tags":
		return func(v string) error {
			count, err := strconv.ParseUint(v, 0, 16)
			c.SpareDynamicTags = int(count)
			return err
		}
	case "sort-section":
		return oneOf([]string{"name", "alignment"}, func(i int) { c.SortSections = SortByName + SectionOrder(i) })
	case "orphan-handling":
		return oneOf([]string{"place", "warn", "error", "discard"}, func(i int) { c.Orphans = OrphanHandling(i) })
	case "fix-cortex-a53-843419":
		return oneOf([]string{"full", "adr", "adrp"}, func(int) { c.ErrataOnRequest = false })
	case "demangle":
		return oneOf([]string{"auto", "gnu-v3", "none"}, func(i int) { c.NoDemangle = i == 2 })
	case "O", "plugin", "plugin-opt", "sort-common", "icf", "hash-size", "max-cache-size", "pack-dyn-relocs",
		"color-diagnostics", "error-limit", "assert", "flto", "flto-partition", "fuse-ld", "stub-group-size":
		// These tune the output's size or another linker, and never change its meaning.
		return func(string) error { return nil }
	}
	return c.windowsSetter(name)
}

func (c *Command) setOutputFormat(name string) error {
	return oneOf(append(formatNames(), string(Binary), string(IntelHex)), func(i int) {
		c.Image = ImageNamed(name)
		if c.Image == NoImage {
			c.setTarget(target.Every()[i])
		}
	})(name)
}

func (c *Command) setInputFormat(name string) error {
	return oneOf(append([]string{"binary", "default", "elf"}, formatNames()...), func(int) {
		c.mode.Format = ByContents
		if name == "binary" {
			c.mode.Format = RawBytes
		}
	})(name)
}

// setPackageMetadata undoes the escapes with which distributions get JSON through -Wl and spec files.
func (c *Command) setPackageMetadata(text string) error {
	named := strings.NewReplacer("%[comma]", ",", "%[lbrace]", "{", "%[quot]", `"`, "%[rbrace]", "}", "%[space]", " ")
	c.PackageMetadata = named.Replace(text)
	decoded, err := url.PathUnescape(c.PackageMetadata)
	if err == nil { // otherwise a percent sign stands for itself
		c.PackageMetadata = decoded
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
	*field, err = strconv.ParseUint(text, 0, 64)
	if err != nil {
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
	err := setNumber(&addr, asHex(value))
	if err != nil {
		return err
	}
	if c.SectionStarts == nil {
		c.SectionStarts = map[string]uint64{}
	}
	c.SectionStarts[name] = addr
	return nil
}

func (c *Command) setEmulation(name string) error {
	var names []string
	for _, t := range target.Every() {
		names = append(names, t.Emulations...)
	}
	return oneOf(names, func(int) { c.setTarget(target.ByEmulation(name)) })(name)
}

func (c *Command) setTarget(t *target.Target) { c.Arch, c.OS = t.Arch, t.OS }

// formatNames lists what BFD calls each target, in the order of target.Every.
func formatNames() (names []string) {
	for _, t := range target.Every() {
		names = append(names, t.BFD)
	}
	return names
}
