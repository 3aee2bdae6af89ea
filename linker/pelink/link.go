// Package pelink links COFF objects, archives and DLLs into Windows programs and DLLs, by Microsoft's "PE Format" and
// with what mingw-w64's start code expects of GNU ld.
//
// A link is the list of passes in Prepare. Inputs are read in place and never written. A parallel pass changes only
// what belongs to the file in hand, and whatever decides an order runs on one goroutine, so the output is the same
// with any number of workers. Addresses are relative to the image's base, as in the format.
package pelink

import (
	"io"
	"slices"

	"github.com/ianlancetaylor/demangle"

	"gob/internal/parallel"
	"gob/linker/intern"
	"gob/linker/options"
	"gob/linker/outfile"
	"gob/linker/report"
)

// session is what every part of a link is given.
type session struct {
	options.Options // a copy, which inputs complete
	host            options.Host
	log             *report.Log
	hasher          intern.Hasher
	loop            parallel.Loop
}

func (sn *session) isDLL() bool { return sn.Kind == options.Shared }

// readable demangles a C++ name, and leaves any other alone.
func (sn *session) readable(name string) string {
	if sn.NoDemangle {
		return name
	}
	return demangle.Filter(name)
}

// Link is the parts of a link. Each uses only those above it.
type Link struct {
	*session
	inputs   *inputSet
	symbols  *resolver
	exports  *exports
	layout   *layout
	scanner  *scanner
	tables   *tables
	writer   *writer
	finished []string // the files that it will write
}

func newLink(o *options.Options, host options.Host, log *report.Log) *Link {
	sn := &session{Options: *o, host: host, log: log, hasher: intern.NewHasher(), loop: host.Loop()}
	l := &Link{session: sn}
	l.inputs = newInputSet(sn)
	l.layout = &layout{session: sn, inputs: l.inputs, byName: map[string]*outputSection{}}
	l.symbols = &resolver{session: sn, inputs: l.inputs, layout: l.layout}
	l.exports = &exports{session: sn, inputs: l.inputs, symbols: l.symbols}
	l.scanner = &scanner{session: sn, inputs: l.inputs, symbols: l.symbols}
	l.tables = &tables{session: sn, inputs: l.inputs, layout: l.layout, symbols: l.symbols}
	l.writer = &writer{session: sn, inputs: l.inputs, layout: l.layout, symbols: l.symbols, tables: l.tables}
	return l
}

// Prepare runs every pass but the writing. publishes says that o.Output is a file that will be written, and not only
// a name. It returns nil if the link has failed; log says why.
func Prepare(o *options.Options, host options.Host, log *report.Log, publishes bool) *Link {
	l := newLink(o, host, log)
	l.finished = []string{l.MapPath(), l.DependencyFile, l.Windows.DefinitionOutput, l.Windows.ImportLibrary}
	if publishes {
		l.finished = append(l.finished, l.Output)
	}
	for _, pass := range []func(){
		// Which files take part, and what each symbol means.
		l.refuseForeignOptions,
		l.inputs.loadInputs,
		l.symbols.resolve,
		l.exports.chooseExports,
		l.protectInputs,

		// Which sections the output has, and what their relocations need.
		l.chooseSections,
		l.scanner.scanRelocations,
		l.scanner.reportUndefined,
		l.layout.gatherSections,

		// The tables that the linker adds, and where everything goes.
		l.tables.planPseudoRelocations,
		l.tables.planUnwindTable,
		l.tables.planResources,
		l.tables.planBuildID,
		l.tables.planBaseRelocations,
		func() { l.exports.planTable(l.layout) },
		l.layout.assignAddresses,
		l.writer.planSymbolTable,
		l.writer.writeMap,
	} {
		pass()
		if log.Failed() {
			return nil
		}
	}
	return l
}

// Size is the length of the output.
func (l *Link) Size() uint64 { return l.writer.size }

// Write makes the output. A relocation that overflows is found only now: it is logged, and fails the writing.
func (l *Link) Write(w io.WriterAt) error { return l.writer.write(w) }

// Image is NoImage: the output is never made flat.
func (l *Link) Image() options.Image { return options.NoImage }

// Dependencies lists the files that the output was made from.
func (l *Link) Dependencies() []string { return l.inputs.paths }

// protectInputs refuses to write over a file that the link reads.
func (l *Link) protectInputs() {
	inputs := func() []string { return slices.Concat(l.inputs.paths, l.ResponseFiles) }
	for _, path := range l.finished {
		for _, input := range outfile.Overwritten(path, inputs) {
			l.log.Errorf("cannot write %s: it is the input %s", path, input)
		}
	}
}

// refuseForeignOptions names what was asked for and has no meaning, or no implementation, in this format.
// -soname, -rpath and their kin only tell ELF's loader where files are, and GNU ld accepts them for Windows too.
func (l *Link) refuseForeignOptions() {
	isRaw := func(in options.Input) bool { return in.Format != options.ByContents }
	for name, isSet := range map[string]bool{
		"-r":                         l.Kind == options.Relocatable,
		"--oformat binary or ihex":   l.Options.Image != options.NoImage,
		"-n or -N":                   l.Unpaged,
		"--emit-relocs":              l.EmitRelocs,
		"--dynamic-linker":           l.Interpreter != "",
		"-init or -fini":             l.Init != "" || l.Fini != "",
		"--filter or --auxiliary":    len(l.Filters)+len(l.Auxiliary) > 0,
		"--audit":                    len(l.Audit)+len(l.DependencyAudit) > 0,
		"--dynamic-list":             len(l.DynamicLists) > 0 || l.ListData,
		"--default-symver":           l.DefaultSymver,
		"--section-start":            len(l.SectionStarts) > 0,
		"--sort-section":             l.SortSections != options.SortByInput,
		"--unique":                   len(l.UniqueSections) > 0,
		"--retain-symbols-file":      l.RetainSymbolsFile != "",
		"--compress-debug-sections":  l.CompressDebug != "",
		"--package-metadata":         l.PackageMetadata != "",
		"--cref":                     l.CrossReferences,
		"--stats":                    l.Stats || l.PrintMemoryUsage,
		"--warn-common":              l.WarnCommon,
		"--ignore-unresolved-symbol": len(l.IgnoreUnresolved) > 0,
		"--unresolved-symbols":       l.Unresolved == options.Allow || l.Unresolved == options.Warn,
		"-b binary or -R":            slices.ContainsFunc(l.Inputs, isRaw),
		"-z execstack":               l.ExecStack == options.Allow,
		"-z stack-size":              l.StackSize != 0,
		"-z max-page-size":           l.PageSize != 0,
		"that -z keyword":            l.DynamicFlags != 0 || l.Features != 0 || len(l.UnknownKeywords) > 0,
	} {
		if isSet {
			l.log.Errorf("gob does not support %s in a link for Windows", name)
		}
	}
}
