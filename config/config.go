// Package config turns Build.hcl files into a typed project.
//
// Load reads what is the same for every build: the project's name, variables, platforms, profiles
// and dependencies. Project.Evaluate then gives the targets of one platform and profile.
//
// Every path that leaves this package is absolute or relative to the project's root, and is never
// cleaned of "..", which a symbolic link would give another meaning. The package touches the outside
// world only through Host and Prober, so that a build can record what its plan depended on.
package config

import (
	"time"

	"github.com/hashicorp/hcl/v2"

	"gob/config/sysroot"
	"gob/internal/secret"
)

// FileName is the name of a build file, and OutputDir the usual folder for all outputs.
const (
	FileName  = "Build.hcl"
	OutputDir = "gob-out"
	// ReleaseFolder is the folder in OutputDir that holds release archives.
	ReleaseFolder = "release"
)

// Host is the world as a build file sees it.
type Host interface {
	ReadFile(path string) ([]byte, error)
	IsFile(path string) bool
	// Glob lists the files below dir that match pattern, sorted and relative to dir. With them it may return an
	// Unreadable.
	Glob(dir, pattern string) ([]string, error)
	Getenv(name string) string
	// Secrets takes the values that must be neither shown nor stored.
	Secrets() *secret.Set
	// Fetch returns the folder that holds a downloaded dependency.
	Fetch(Download) (string, error)
}

// Download names the sources of a dependency: an archive, or a revision of a git repository.
type Download struct {
	Name          string
	URL, SHA256   string
	Git, Revision string
	Submodules    bool
}

// Platform is a machine to build for.
type Platform struct {
	Name string
	sysroot.Platform
	// Static is set where nothing is linked dynamically.
	Static bool
	// At most one of Sysroot (a folder), SysrootURL and Packages is set.
	Sysroot                   string
	SysrootURL, SysrootSHA256 string
	Packages                  []string
	// Mirror is where the distribution's packages come from, if not from this machine's apt.
	Mirror Mirror
	// OldestGlibc is the version that its programs must run on, or "" for that of its sysroot.
	OldestGlibc string
	// Prefix starts the names of the toolchain that builds for a processor which gob need not know. Processor is then
	// that processor's name, and the sysroot.Platform only stands in: it is this machine's, with no C library.
	Prefix, Processor string
	// HasOwnLibc says that such a toolchain supplies the C library.
	HasOwnLibc bool
	// IsBare says that no operating system is there.
	IsBare bool
	// Runner is the command that runs a program, whose path follows it.
	Runner []string

	block *block
}

// Variant is a project evaluated for one platform and profile.
type Variant struct {
	Platform *Platform
	Profile  string
	// Release is set for the release profile and those that inherit from it.
	Release bool
	// Train names the tests whose runs guide the optimiser, as written at TrainPosition.
	Train         []string
	TrainPosition hcl.Range
	// Dir is the folder of the variant's outputs.
	Dir string
	// Targets are in the order written. A dependency's targets are here only if something refers to them.
	Targets []*Target
	// FlagPlaces says where each compiler and linker flag was written.
	FlagPlaces map[string]hcl.Range
}

// Kind is the type of block that declares a target.
type Kind string

// The kinds of target.
const (
	Executable Kind = "executable"
	Library    Kind = "library"
	Test       Kind = "test"
	Generate   Kind = "generate"
	Configure  Kind = "configure"
	Package    Kind = "package"
	Install    Kind = "install"
)

// Linkage is a set of forms that a library takes.
type Linkage uint8

// The forms of a library. A module is loaded with dlopen and never linked against.
const (
	Static Linkage = 1 << iota
	Shared
	Module
)

// Target is one block, or one instance of a block with for_each, with its when blocks applied.
type Target struct {
	Kind Kind
	// Name is the label, followed by "/key" under for_each and preceded by "project:" in another project.
	Name     string
	Position hcl.Range
	Project  *About
	// Foreign targets belong to a dependency, and are built only for those who use them.
	Foreign bool
	// Dir is the folder that the block's paths start from.
	Dir string
	// OutputDir holds what the target produces. For generate and configure it is theirs alone.
	OutputDir string
	// Uses are the targets that must be built first because a path or a command mentions them.
	Uses []Dep
	Deps []Dep

	// Base merges the project's, platform's and profile's settings. Dependencies' Public come next,
	// then this target's Public, then Own, then each source's Overrides.
	Base, Public, Own Settings
	Sources           []Source
	Binary
	Installation

	// Outputs are the files of a generate or configure target, relative to OutputDir.
	Outputs []string
	// Content is the text of the only output, where no command is needed to make it.
	Content *string
	Command *Command
	// Converts is set for the configure target whose outputs a Conversion has made. Its folder is on no include path.
	Converts bool
	// Found is the answer for a package; Missing says why there is none, unless it is optional.
	Found   *PackageInfo
	Missing error
}

func (t *Target) String() string { return string(t.Kind) + ` "` + t.Name + `"` }

// About is what a project block says of itself.
type About struct {
	Name, Version, Description string
}

// Dep is an edge between targets.
type Dep struct {
	*Target
	Public bool
	// Form picks the static or shared form of a library that has both. Zero leaves the choice open.
	Form Linkage
	At   hcl.Range
}

// Source is a file to compile, assemble or link.
type Source struct {
	Path string
	// Overrides merges the files blocks that match. Sources matched by the same blocks share it.
	Overrides *Settings
}

// Binary describes the file that an executable, library or test links to.
type Binary struct {
	// OutputName is the file's name without "lib" and its extension.
	OutputName         string
	Forms              Linkage
	Version, Soversion string
	VersionScript      string
	Exports            []string
	Images             []string // "bin" and "hex": the extensions of the files that hold only what is loaded
	ExportDynamic      bool
	WholeArchive       bool
	// Icon and Manifest are files that become resources on Windows, and IsGUI says that it opens no console there.
	Icon, Manifest string
	IsGUI          bool
}

// Installation says what `gob install` does with a target.
type Installation struct {
	// Install is nil where the block leaves the choice to gob.
	Install    *bool
	InstallDir string
	Aliases    []string
	Headers    []string
	Manuals    []string
	// Files are those of an install block.
	Files []InstalledFile
}

// InstalledFile is a file and its name below InstallDir.
type InstalledFile struct{ Path, Name string }

// Command is what a generate or test block runs.
type Command struct {
	// Words is empty for a test that runs its own program.
	Words []Word
	Args  []Word
	Env   map[string]Word
	// Inputs are a generator's inputs or a test's data files.
	Inputs []string

	WorkDir         string
	Stdout, Depfile string
	Always          bool
	// Hermetic says that the command reads nothing but its inputs, so any checkout may use its result.
	Hermetic bool

	Timeout time.Duration
	Status  int
}

// Word is an argument whose paths can be spelled only once it is known where the command runs.
type Word []Piece

// Piece is literal text, or else a path, or else the file that a target links to.
type Piece struct {
	Text   string
	Path   string
	Binary *Target
	// OnTarget asks a generator's command for the target platform's program, not this machine's.
	OnTarget bool
	Form     Linkage
}
