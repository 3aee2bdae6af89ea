// Package linker is the door to linking: it takes options, has the format's own package lay the output out, and
// writes it.
//
// Package elflink links ELF. What a linker for another format would share lies beside it: options describes a link,
// search finds inputs and archive members, report words messages and maps, outfile writes the result, and intern
// hashes names. The names here are aliases of theirs, so that a caller needs only this package.
package linker

import (
	"io/fs"

	"gob/linker/elflink"
	"gob/linker/flat"
	"gob/linker/options"
	"gob/linker/outfile"
	"gob/linker/report"
	"gob/linker/search"
)

// What a link is asked to do.
type (
	Options     = options.Options
	Command     = options.Command
	Input       = options.Input
	Kind        = options.Kind
	Policy      = options.Policy
	System      = options.System
	Libc        = options.Libc
	Host        = options.Host
	FileReader  = options.FileReader
	MappedFiles = search.MappedFiles
)

// What it answers.
type (
	Result      = report.Result
	Error       = report.Error
	OptionError = options.OptionError
	Mentions    = elflink.Mentions
)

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
	NoLibc = options.NoLibc
)

// ParseCommand reads the command line of `ld`, starting from GNU ld's defaults.
func ParseCommand(args []string) (*Command, error) { return options.ParseCommand(args) }

// Link writes o.Output, which changes atomically and only on success. The output is never whole in memory.
func Link(o *Options, host Host) (Result, error) {
	log := report.NewLog(o)
	link := elflink.Prepare(o, host, log, true)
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
	if err == nil && !log.Failed() && o.DependencyFile != "" {
		err = outfile.PublishDependencies(o.DependencyFile, o.Output, link.Dependencies())
	}
	if err != nil && !log.Failed() {
		log.Errorf("%v", err)
	}
	return log.Finish()
}

// LinkBytes is Link with the output returned instead of written.
func LinkBytes(o *Options, host Host) ([]byte, Result, error) {
	log := report.NewLog(o)
	if o.DependencyFile != "" {
		log.Errorf("--dependency-file is for other build systems: gob build records what a link reads")
	}
	var image []byte
	link := elflink.Prepare(o, host, log, false)
	if link != nil {
		image = render(link, log)
	}
	result, err := log.Finish()
	return image, result, err
}

// render makes the output in memory. It returns nil if that fails; log says why.
func render(link *elflink.Link, log *report.Log) []byte {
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
func FindMentions(o *Options, host Host) (*Mentions, error) { return elflink.FindMentions(o, host) }

// PublishBytes replaces a file that is not executable, as Link does its output.
func PublishBytes(path string, data []byte) error { return outfile.Publish(path, data, 0o666) }
