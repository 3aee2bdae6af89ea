package config

import (
	"cmp"
	"path"
	"path/filepath"
	"strings"

	"github.com/hashicorp/hcl/v2/hclsyntax"
)

// The places that the command line may change, as they are unless it does.
const (
	DefaultPrefix = "/usr/local"
	DefaultLibDir = "lib"
)

// Places are the folders that a build is for. An empty one has its default.
type Places struct {
	// Out holds the outputs. It is relative to the project.
	Out string
	// Prefix is where an installation will be used from, and LibDir the folder of its libraries, relative to that.
	Prefix, LibDir string
}

// WithDefaults fills in the empty places.
func (p Places) WithDefaults() Places {
	return Places{cmp.Or(p.Out, OutputDir), cmp.Or(p.Prefix, DefaultPrefix), cmp.Or(p.LibDir, DefaultLibDir)}
}

// standardFolders are the members of dirs. They are the GNU Coding Standards' directory variables, except that the
// system's own programs keep their settings and state in /etc and /var, as the Filesystem Hierarchy Standard asks.
func (p Places) standardFolders() members {
	p = p.WithDefaults()
	machine := p.Prefix
	if p.Prefix == "/usr" {
		machine = "/"
	}
	all := members{}
	for name, folder := range map[string]string{
		"prefix": "", "bin": "bin", "lib": p.LibDir, "libexec": "libexec", "include": "include",
		"data": "share", "man": "share/man", "locale": "share/locale",
	} {
		all.set(name, stringValue(path.Join(p.Prefix, folder)))
	}
	all.set("sysconf", stringValue(path.Join(machine, "etc")))
	all.set("localstate", stringValue(path.Join(machine, "var")))
	return all
}

// installFolder reads where files go, and gives it relative to the prefix. Only one that starts with a standard folder
// may be absolute, since any other would ignore --prefix.
func (s *scope) installFolder(it item) string {
	folder := s.textOf(it)
	if !path.IsAbs(folder) {
		return s.localName(it)
	}
	folder = path.Clean(folder)
	places := s.project.Places.WithDefaults()
	for _, standard := range places.standardFolders() {
		value, _ := standard(it.at)
		start := strings.TrimSuffix(restore(value.AsString()), "/")
		if strings.HasPrefix(folder+"/", start+"/") {
			relative, _ := filepath.Rel(places.Prefix, folder)
			return relative
		}
	}
	s.fail(it.at, "%q must be a relative name without \"..\", or start with one of dirs", folder)
	return ""
}

func (s *scope) optionalInstallFolder(body *hclsyntax.Body, name string) string {
	it, ok := s.one(body, name)
	if ok {
		return s.installFolder(it)
	}
	return ""
}
