package download

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/gohcl"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"

	"gob/config"
)

// LockFile is the name of the file beside Build.hcl that pins downloads.
const LockFile = "Build.lock"

// Lock is the content of Build.lock.
type Lock struct {
	Sources  []Source  `hcl:"source,block"`
	Sysroots []Sysroot `hcl:"sysroot,block"`

	saved []byte
}

// Source pins an archive or a git revision.
type Source struct {
	Name     string  `hcl:"name,label"`
	URL      *string `hcl:"url"`
	SHA256   *string `hcl:"sha256"`
	Git      *string `hcl:"git"`
	Revision *string `hcl:"revision"`
	Commit   *string `hcl:"commit"`
}

// Sysroot pins the distribution's packages for a platform.
type Sysroot struct {
	Platform string `hcl:"platform,label"`
	// Requested are the packages that Build.hcl names, sorted.
	Requested []string  `hcl:"requested"`
	Packages  []Package `hcl:"package,block"`
}

// Package pins one .deb.
type Package struct {
	Name    string `hcl:"name,label"`
	Version string `hcl:"version"`
	SHA256  string `hcl:"sha256"`
}

// ReadLock reads a lock file, which need not exist.
func ReadLock(path string, read func(string) ([]byte, error)) (*Lock, error) {
	lock := &Lock{}
	text, err := read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return lock, nil
	}
	if err == nil {
		text, err = config.Decode(text)
	}
	if err != nil {
		return nil, err
	}
	file, diags := hclsyntax.ParseConfig(text, path, hcl.InitialPos)
	if !diags.HasErrors() {
		diags = gohcl.DecodeBody(file.Body, nil, lock)
	}
	if diags.HasErrors() {
		return nil, fmt.Errorf("%w (restore %s from version control, or delete it to pin afresh)", diags[0], path)
	}
	lock.saved = lock.encode()
	return lock, nil
}

func (l *Lock) encode() []byte {
	if len(l.Sources)+len(l.Sysroots) == 0 {
		return nil
	}
	slices.SortFunc(l.Sources, func(a, b Source) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(l.Sysroots, func(a, b Sysroot) int {
		return cmp.Or(cmp.Compare(a.Platform, b.Platform), slices.Compare(a.Requested, b.Requested))
	})
	file := hclwrite.NewEmptyFile()
	gohcl.EncodeIntoBody(l, file.Body())
	return append([]byte("# Written by gob to pin what it downloads. Keep it in version control.\n"), file.Bytes()...)
}

// Save writes the lock if it has changed, and removes it once it pins nothing.
func (l *Lock) Save(path string) error {
	text := l.encode()
	if bytes.Equal(text, l.saved) {
		return nil
	}
	if l.saved = text; text == nil {
		return os.Remove(path)
	}
	return config.ReplaceFile(path, text, 0o666)
}

func (l *Lock) source(name string) Source {
	if i := slices.IndexFunc(l.Sources, func(s Source) bool { return s.Name == name }); i >= 0 {
		return l.Sources[i]
	}
	return Source{}
}

func (l *Lock) pinSource(pin Source) {
	l.Sources = append(slices.DeleteFunc(l.Sources, func(s Source) bool { return s.Name == pin.Name }), pin)
}

func (l *Lock) sysroot(platform string, requested []string) (Sysroot, bool) {
	for _, pin := range l.Sysroots {
		if pin.Platform == platform && slices.Equal(pin.Requested, requested) {
			return pin, true
		}
	}
	return Sysroot{}, false
}

func (l *Lock) unpin(platform string) {
	l.Sysroots = slices.DeleteFunc(l.Sysroots, func(s Sysroot) bool { return s.Platform == platform })
}
