package elflink

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"gob/linker/options"
	"gob/linker/script"
	"gob/linker/search"
)

// The scripts of a link are joined into one, in the order of the command line. One that -T names, and that has
// SECTIONS or MEMORY, replaces the built-in layout. Others that describe sections add to standardScript.

// enterScript takes in a script, whose inputs have been found.
func (set *inputSet) enterScript(file *search.File) {
	all, s := &set.script, file.Script
	set.files = append(set.files, s.Included...)
	set.versions = append(set.versions, s.Versions...)
	set.Undefined = slices.Concat(set.Undefined, s.Externs)
	set.DefineCommons = set.DefineCommons || s.DefineCommon
	all.Entry = cmp.Or(s.Entry, all.Entry)
	all.Commands = append(all.Commands, s.Commands...)
	all.Segments = append(all.Segments, s.Segments...)
	all.Aliases = append(all.Aliases, s.Aliases...)
	all.Separations = append(all.Separations, s.Separations...)
	all.LaysOut = all.LaysOut || s.LaysOut
	if !file.IsScript {
		return
	}
	set.Image = cmp.Or(set.Image, options.ImageNamed(s.Format))
	isInserted := slices.ContainsFunc(s.Commands, isA[*script.Insertion])
	if !isInserted && (s.LaysOut || slices.ContainsFunc(s.Commands, isA[*script.Region])) {
		set.laysOut = true
	}
}

func isA[T script.Command](command script.Command) bool {
	_, ok := command.(T)
	return ok
}

// prepareScripts does what a script of -T asks for before any input is read.
func (set *inputSet) prepareScripts() {
	for _, in := range set.Inputs {
		if !in.IsScript {
			continue
		}
		s := set.finder.Preview(in)
		set.LibraryDirs = slices.Concat(set.LibraryDirs, s.SearchDirs)
		if s.Startup != "" {
			set.Inputs = slices.Concat([]options.Input{{Path: s.Startup}}, set.Inputs)
		}
	}
}

// finishScripts completes the one script, once the command line's inputs are in.
func (set *inputSet) finishScripts() {
	all := &set.script
	var defined []script.Command
	for _, text := range set.Defsyms {
		a, err := script.ParseAssignment(text)
		if err != nil {
			set.log.Errorf("--defsym: cannot read %.60q: %s", text, strings.TrimPrefix(err.Error(), "--defsym:1: "))
			continue
		}
		a.Line = 0
		defined = append(defined, a)
	}
	needsScript := all.LaysOut || set.Unpaged || set.Image != options.NoImage
	if !set.laysOut && needsScript {
		set.laysOut = true
		set.extendStandardScript()
	}
	set.Entry = cmp.Or(set.Entry, all.Entry)
	if set.laysOut {
		all.Commands = slices.Concat(defined, all.Commands) // so that the script can test them with DEFINED
		set.addNamedFiles()
	} else {
		all.Commands = append(all.Commands, defined...)
	}
}

// extendStandardScript puts the commands before each INSERT where it says, and the rest at the end.
func (set *inputSet) extendStandardScript() {
	all := &set.script
	if set.Kind == options.Relocatable {
		all.Commands = slices.DeleteFunc(all.Commands, isA[*script.Insertion])
		return
	}
	standard, err := script.ParseFile("the standard script", set.standardScript(), nil)
	if err != nil {
		panic(fmt.Sprintf("elflink: %v", err))
	}
	commands := standard.Commands
	var pending []script.Command
	for _, command := range all.Commands {
		insertion, ok := command.(*script.Insertion)
		if !ok {
			pending = append(pending, command)
			continue
		}
		at := slices.IndexFunc(commands, func(other script.Command) bool {
			o, ok := other.(*script.OutputSection)
			return ok && o.Name == insertion.Section
		})
		if at < 0 {
			set.log.Errorf("%s: INSERT names %s, which is not an output section", insertion.Position,
				insertion.Section)
			return
		} else if insertion.After {
			at = afterAssignments(commands, at+1)
		}
		set.inserted = append(set.inserted, pending...)
		commands, pending = slices.Insert(commands, at, pending...), nil
	}
	all.Commands = append(commands, pending...)
	if set.Kind != options.Shared {
		all.Entry = cmp.Or(all.Entry, "_start")
	}
}

// afterAssignments passes the symbols that mark the end of a section.
func afterAssignments(commands []script.Command, at int) int {
	for ; at < len(commands); at++ {
		a, ok := commands[at].(*script.Assignment)
		if !ok || a.Name == "." {
			break
		}
	}
	return at
}

// namesInScripts gives an object the names that it would have under make.
func namesInScripts(in *options.Input) (file, member string) {
	if !in.IsCompiled {
		return in.Path, ""
	}
	object := strings.TrimSuffix(in.Path, path.Ext(in.Path)) + ".o"
	if in.StandsFor != "" {
		return in.StandsFor, path.Base(object)
	}
	return object, ""
}

// hasFile reports whether a pattern without wildcards names an input.
func (set *inputSet) hasFile(pattern *script.FilePattern) bool {
	isNamed := func(f *objectFile) bool { return pattern.Matches(f.scriptPath, f.scriptMember) }
	return slices.Contains(set.files, pattern.File.Text) || slices.ContainsFunc(set.objects, isNamed)
}

// addNamedFiles links the files that a script's rules name in full, and the command line does not.
func (set *inputSet) addNamedFiles() {
	for _, command := range set.script.Commands {
		o, ok := command.(*script.OutputSection)
		if !ok {
			continue
		}
		for _, inner := range o.Commands {
			in, ok := inner.(*script.InputSections)
			if !ok || len(in.Sections) == 0 || in.Files.HasColon || !in.Files.File.IsLiteral() ||
				set.hasFile(&in.Files) {
				continue
			}
			named := options.Input{Path: in.Files.File.Text}
			err := set.finder.ReadNear(&named, nil)
			if err != nil {
				set.log.Errorf("%s: %v\n  it is no input of the link; a pattern such as *%s matches in any folder",
					in.Position, err, in.Files.File.Text)
				continue
			}
			if !slices.Contains(set.files, named.Path) {
				set.addInputs([]options.Input{named})
			}
			in.Files.File = script.Literal(named.Path)
		}
	}
}

// standardScript is the System V layout as a script, for the links that ask for something that the built-in layout
// cannot give.
func (set *inputSet) standardScript() string {
	base := uint64(0)
	if set.Kind == options.Fixed {
		base = fixedBase
	}
	newPage := ". = ALIGN(CONSTANT(MAXPAGESIZE));"
	data := ". = DATA_SEGMENT_ALIGN(CONSTANT(MAXPAGESIZE), CONSTANT(COMMONPAGESIZE));"
	relroEnd := ". = DATA_SEGMENT_RELRO_END(0, .);"
	if !set.separatesCode() || set.Unpaged {
		newPage = ""
	}
	if set.WritableText {
		data, relroEnd = "", ""
	}
	var text strings.Builder
	plain := func(names string) {
		for name := range strings.FieldsSeq(names) {
			fmt.Fprintf(&text, "%s : { *(%[1]s %[1]s.*) }\n", name)
		}
	}
	array := func(name, old string) {
		fmt.Fprintf(&text, `.%s_array : {
			PROVIDE_HIDDEN(__%[1]s_array_start = .);
			KEEP(*(SORT_BY_INIT_PRIORITY(.%[1]s_array.*) SORT_BY_INIT_PRIORITY(%[2]s.*))) KEEP(*(.%[1]s_array %[2]s))
			PROVIDE_HIDDEN(__%[1]s_array_end = .);
		}`, name, old)
	}
	fmt.Fprintf(&text, `SECTIONS { PROVIDE(__executable_start = SEGMENT_START("text-segment", %#x));
		. = SEGMENT_START("text-segment", %#[1]x) + SIZEOF_HEADERS;`, base)
	plain(".interp .note.gnu.build-id .hash .gnu.hash .dynsym .dynstr .gnu.version .gnu.version_d .gnu.version_r")
	text.WriteString(`.rela.dyn : { *(.rela.dyn) }
		.rela.plt : {
			*(.rela.plt) PROVIDE_HIDDEN(__rela_iplt_start = .); *(.rela.iplt) PROVIDE_HIDDEN(__rela_iplt_end = .);
		}` + newPage + `.init : { KEEP(*(.init)) } .plt : { *(.plt) }`)
	plain(".text")
	text.WriteString(`.fini : { KEEP(*(.fini)) } PROVIDE(__etext = .); PROVIDE(_etext = .); PROVIDE(etext = .);` +
		newPage)
	plain(".rodata .eh_frame_hdr .eh_frame .gcc_except_table")
	text.WriteString(data)
	plain(".tdata")
	text.WriteString(".tbss : { *(.tbss .tbss.* .tcommon) }")
	array("preinit", ".preinit_array")
	array("init", ".ctors")
	array("fini", ".dtors")
	plain(".data.rel.ro .dynamic")
	if set.LazyBinding {
		text.WriteString(".got : { *(.got) }" + relroEnd + ".got.plt : { *(.got.plt) }")
	} else {
		text.WriteString(".got : { *(.got.plt) *(.got) }" + relroEnd)
	}
	plain(".data")
	text.WriteString(`PROVIDE(_edata = .); PROVIDE(edata = .); . = .; PROVIDE(__bss_start = .);
		.bss : { *(.bss .bss.* COMMON) } . = ALIGN(8); PROVIDE(_end = .); PROVIDE(end = .);
		. = DATA_SEGMENT_END(.); .comment 0 : { *(.comment) } }`)
	return text.String()
}
