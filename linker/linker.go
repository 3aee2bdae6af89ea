// Package linker is the door to linking: it takes options, has the format's own package lay the output out, and
// writes it.
//
// Package elflink links ELF, and pelink PE. What they share lies beside them: options describes a link,
// search finds inputs and archive members, report words messages and maps, outfile writes the result, and intern
// hashes names. The names here are aliases of theirs, so that a caller needs only this package.
package linker

import (
	"io"
	"io/fs"

	"gob/compiler/target"
	"gob/linker/elflink"
	"gob/linker/flat"
	"gob/linker/options"
	"gob/linker/outfile"
	"gob/linker/pelink"
	"gob/linker/report"
	"gob/linker/search"
)

// What a link is asked to do.
type (
	Options      = options.Options
	Command      = options.Command
	Input        = options.Input
	Kind         = options.Kind
	Policy       = options.Policy
	System       = options.System
	Libc         = options.Libc
	GlibcRelease = options.GlibcRelease
	Host         = options.Host
	FileReader   = options.FileReader
	MappedFiles  = search.MappedFiles
	Memory       = elflink.Memory
)

// What it answers.
type (
	Result      = report.Result
	Error       = report.Error
	OptionError = options.OptionError
)

// Mentions tells a whole-program optimiser what the rest of a link does with each name.
type Mentions interface {
	// Has reports whether any input or option may define or use a name, or lists it as an export.
	Has(name string) bool
	// Rebinds reports whether a reference to a name may end up elsewhere than at an object's definition of it.
	Rebinds(name string) bool
	// Supplies reports whether a reference to a name may bring an archive member or a shared library into the link.
	Supplies(name string) bool
}

// Kinds of output.
const (
	PIE         = options.PIE
	Fixed       = options.Fixed
	Shared      = options.Shared
	Relocatable = options.Relocatable
)

// C libraries.
const (
	Glibc  = options.Glibc
	Musl   = options.Musl
	MinGW  = options.MinGW
	NoLibc = options.NoLibc
)

// ParseCommand reads the command line of `ld`, starting from GNU ld's defaults.
func ParseCommand(args []string) (*Command, error) { return options.ParseCommand(args) }

// ParseGlibcRelease reads a version such as "2.17", which must be one that the architecture has.
func ParseGlibcRelease(text string, arch target.Arch) (GlibcRelease, error) {
	return options.ParseGlibcRelease(text, arch)
}

// VersionLine is the answer to --version, given gob's.
func VersionLine(version string) string { return options.VersionLine(version) }

// laidOut is a link of any format that has only to be written.
type laidOut interface {
	Size() uint64
	Write(w io.WriterAt) error
	Dependencies() []string
	Image() options.Image
}

// prepare returns nil if the link has failed.
func prepare(o *Options, host Host, log *report.Log, publishes bool, memory *Memory) laidOut {
	if o.Target().Format == target.COFF {
		link := pelink.Prepare(o, host, log, publishes)
		if link == nil {
			return nil
		}
		return link
	}
	for _, name := range o.Windows.Spelled {
		log.Errorf("--%s is only for Windows, which -m i386pep chooses", name)
	}
	link := elflink.Prepare(o, host, log, publishes, memory)
	if link == nil {
		return nil
	}
	return link
}

// Link writes o.Output, which changes atomically and only on success. The output is never whole in memory.
func Link(o *Options, host Host) (Result, error) {
	log := report.NewLog(o)
	link := prepare(o, host, log, true, nil)
	if link == nil {
		return log.Finish()
	}
	permissions := fs.FileMode(0o777)
	if o.Kind == Relocatable {
		permissions = 0o666
	}
	var err error
	if link.Image() == options.NoImage {
		err = outfile.PublishWith(o.Output, permissions, link.Size(), link.Write)
	} else {
		image := render(link, log)
		if !log.Failed() {
			err = outfile.Publish(o.Output, image, permissions)
		}
	}
	pe, isPE := link.(*pelink.Link)
	if err == nil && isPE {
		err = pe.PublishCompanions()
	}
	if err == nil && !log.Failed() && o.DependencyFile != "" {
		err = outfile.PublishDependencies(o.DependencyFile, o.Output, link.Dependencies())
	}
	if err != nil && !log.Failed() {
		log.Errorf("%v", err)
	}
	return log.Finish()
}

// LinkBytes is Link with the output returned instead of written.
func LinkBytes(o *Options, host Host) ([]byte, Result, error) { return Relink(o, host, nil) }

// Relink is LinkBytes with the help of a memory, which may be nil, of the same output's last link.
func Relink(o *Options, host Host, memory *Memory) ([]byte, Result, error) {
	log := report.NewLog(o)
	if o.DependencyFile != "" {
		log.Errorf("--dependency-file is for other build systems: gob build records what a link reads")
	}
	if o.Windows.ImportLibrary != "" || o.Windows.DefinitionOutput != "" {
		log.Errorf("--out-implib and --output-def are for other build systems: " +
			"gob build writes import libraries itself")
	}
	var image []byte
	link := prepare(o, host, log, false, memory)
	if link != nil {
		image = render(link, log)
	}
	result, err := log.Finish()
	pe, isPE := link.(*pelink.Link)
	if err == nil && isPE && o.Kind == Shared {
		result.ImportLibrary, err = pe.ImportLibrary()
	}
	return image, result, err
}

// render makes the output in memory. It returns nil if that fails; log says why.
func render(link laidOut, log *report.Log) []byte {
	file := make(outfile.Memory, link.Size())
	if link.Write(file) != nil {
		return nil
	}
	if link.Image() == options.NoImage {
		return file
	}
	image, err := flat.Convert(file, link.Image())
	if err != nil {
		log.Errorf("%v", err)
	}
	return image
}

// FindMentions reads the inputs of a link whose options lack the objects being optimised.
func FindMentions(o *Options, host Host) (Mentions, error) {
	if o.Target().Format == target.COFF {
		return pelink.FindMentions(o, host)
	}
	return elflink.FindMentions(o, host)
}

// PublishBytes replaces a file that is not executable, as Link does its output.
func PublishBytes(path string, data []byte) error { return outfile.Publish(path, data, 0o666) }
