package download

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"gob/config"
	"gob/internal/disk"
	"gob/internal/saved"
	"gob/internal/secret"
)

// LockFile is the name of the file beside Build.hcl that pins downloads.
const LockFile = "Build.lock"

// Lock is the content of Build.lock.
type Lock struct {
	Sources  []Source
	Sysroots []Sysroot

	saved []byte
}

// Source pins an archive or a git revision.
type Source struct {
	Name     string
	URL      string
	SHA256   string
	Git      string
	Revision string
	Commit   string
}

// Sysroot pins the distribution's packages for a platform.
type Sysroot struct {
	Platform string
	// Requested are the packages that Build.hcl names, sorted.
	Requested []string
	// Suites are those of the mirror that they were chosen from, between spaces, if any were named.
	Suites   string
	Packages []Package
}

// Package pins one .deb.
type Package struct {
	Name    string
	Version string
	SHA256  string
}

// String spells the package as apt-get takes it.
func (p Package) String() string { return p.Name + "=" + p.Version }

// ReadLock reads a lock file, which need not exist.
func ReadLock(path string, read func(string) ([]byte, error)) (*Lock, error) {
	lock := &Lock{}
	text, err := read(path)
	if errors.Is(err, fs.ErrNotExist) {
		return lock, nil
	}
	if err != nil {
		return nil, err
	}
	file, diags := hclsyntax.ParseConfig([]byte(saved.Text(string(text))), path, hcl.InitialPos)
	if !diags.HasErrors() {
		diags = lock.decode(file.Body.(*hclsyntax.Body))
	}
	if diags.HasErrors() {
		return nil, fmt.Errorf("%w (restore %s from version control, or delete it to pin afresh)", diags[0], path)
	}
	lock.saved = lock.encode()
	for i, source := range lock.Sources { // older versions kept these
		lock.Sources[i].URL = secret.PublicURL(source.URL)
		lock.Sources[i].Git = secret.PublicURL(source.Git)
	}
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
	text := "# Written by gob to pin what it downloads. Keep it in version control.\n"
	block := func(kind, label string, fields []field, inner string) string {
		text := kind + " " + config.QuoteHCL(label) + " {\n"
		for _, f := range fields {
			if *f.value != "" {
				text += f.name + " = " + config.QuoteHCL(*f.value) + "\n"
			}
		}
		return text + inner + "}\n"
	}
	for _, source := range l.Sources {
		text += "\n" + block("source", source.Name, source.fields(), "")
	}
	for _, sysroot := range l.Sysroots {
		inner := "requested = [" + strings.Join(config.Mapped(sysroot.Requested, config.QuoteHCL), ", ") + "]\n\n"
		for _, p := range sysroot.Packages {
			inner += block("package", p.Name, p.fields(), "")
		}
		text += "\n" + block("sysroot", sysroot.Platform, sysroot.fields(), inner)
	}
	formatted, _ := config.Format(LockFile, []byte(text))
	return formatted
}

// A field ties an attribute to where its text is kept.
type field struct {
	name  string
	value *string
}

func (s *Source) fields() []field {
	return []field{
		{"url", &s.URL}, {"sha256", &s.SHA256}, {"git", &s.Git}, {"revision", &s.Revision}, {"commit", &s.Commit},
	}
}

func (s *Sysroot) fields() []field { return []field{{"suites", &s.Suites}} }

func (p *Package) fields() []field { return []field{{"version", &p.Version}, {"sha256", &p.SHA256}} }

func (l *Lock) decode(body *hclsyntax.Body) (diags hcl.Diagnostics) {
	refuse := func(at hcl.Range) {
		diags = append(diags, &hcl.Diagnostic{
			Severity: hcl.DiagError, Summary: "Not a pin", Detail: "gob did not write this", Subject: &at,
		})
	}
	text := func(e hcl.Expression) string {
		v, _ := e.Value(nil)
		if v.Type() == cty.String && v.IsKnown() {
			return v.AsString()
		}
		refuse(e.Range())
		return ""
	}
	fill := func(b *hclsyntax.Block, fields []field) (label string) {
		for _, f := range fields {
			attribute := b.Body.Attributes[f.name]
			if attribute != nil {
				*f.value = text(attribute.Expr)
			}
		}
		return strings.Join(b.Labels, " ")
	}
	for _, b := range body.Blocks {
		requested := b.Body.Attributes["requested"]
		switch {
		case b.Type == "source":
			var source Source
			source.Name = fill(b, source.fields())
			l.Sources = append(l.Sources, source)
		case b.Type == "sysroot" && requested != nil:
			names, listDiags := hcl.ExprList(requested.Expr)
			diags = append(diags, listDiags...)
			sysroot := Sysroot{Requested: config.Mapped(names, text)}
			sysroot.Platform = fill(b, sysroot.fields())
			for _, inner := range b.Body.Blocks {
				var p Package
				p.Name = fill(inner, p.fields())
				sysroot.Packages = append(sysroot.Packages, p)
			}
			l.Sysroots = append(l.Sysroots, sysroot)
		default:
			refuse(b.TypeRange)
		}
	}
	return diags
}

// Save writes the lock if it has changed, and removes it once it pins nothing.
func (l *Lock) Save(path string) error {
	text := l.encode()
	if bytes.Equal(text, l.saved) {
		return nil
	}
	l.saved = text
	if text == nil {
		return os.Remove(path)
	}
	return disk.Rewrite(path, text)
}

func (l *Lock) source(name string) Source {
	i := slices.IndexFunc(l.Sources, func(s Source) bool { return s.Name == name })
	if i >= 0 {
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

func (l *Lock) unpin(platform string, withCXX bool) {
	l.Sysroots = slices.DeleteFunc(l.Sysroots, func(s Sysroot) bool {
		return s.Platform == platform && slices.Contains(s.Requested, cxxRequest) == withCXX
	})
}
