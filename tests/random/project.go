package random

import (
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
)

// Project is some libraries in link order, and last the executable "app", which depends on them all.
type Project []Target

// Kind is what a target's files are linked into.
type Kind string

// The libraries' kinds are spelled as in Build.hcl.
const (
	Executable Kind = "executable"
	Static     Kind = "static"
	Shared     Kind = "shared"
)

// Target is the files of the folder that has its name.
type Target struct {
	Name  string
	Kind  Kind
	Flags []string
	Files []File
}

// File is a C source.
type File struct {
	Path  string
	Flags []string // after its target's
	Text  string
}

// everyFile opens each source but the driver. Headers would cost more than the programs do.
const everyFile = `typedef unsigned long long u64;
typedef unsigned u32;
#define NOINLINE __attribute__((noinline))
#define MIX(value) (h = h * 31 + (u64)(value))
`

// add appends texts to the files of their paths, which need not exist yet.
func (p Project) add(texts map[string]*strings.Builder) {
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		target := &p[slices.IndexFunc(p, func(t Target) bool { return t.Name == path.Dir(name) })]
		at := slices.IndexFunc(target.Files, func(f File) bool { return f.Path == name })
		if at < 0 {
			at = len(target.Files)
			target.Files = append(target.Files, File{Path: name})
		}
		target.Files[at].Text += texts[name].String()
	}
	for _, target := range p {
		for i := range target.Files {
			target.Files[i].Text = everyFile + target.Files[i].Text
		}
	}
}

// Texts gives every file of the project by its path, Build.hcl included.
func (p Project) Texts() map[string]string {
	texts := map[string]string{"Build.hcl": p.buildFile()}
	for _, target := range p {
		for _, file := range target.Files {
			texts[file.Path] = file.Text
		}
	}
	return texts
}

func (p Project) buildFile() string {
	build := hclwrite.NewFile()
	var libraries []hclwrite.Tokens
	for _, target := range p {
		var body *hclwrite.Body
		if target.Kind == Executable {
			body = build.Body().AppendNewBlock("executable", []string{target.Name}).Body()
			body.SetAttributeRaw("deps", hclwrite.TokensForTuple(libraries))
			setList(body, "libs", []string{"m"})
		} else {
			body = build.Body().AppendNewBlock("library", []string{target.Name}).Body()
			body.SetAttributeValue("kind", cty.StringVal(string(target.Kind)))
			reference := hcl.Traversal{hcl.TraverseRoot{Name: "library"}, hcl.TraverseAttr{Name: target.Name}}
			libraries = append(libraries, hclwrite.TokensForTraversal(reference))
		}
		var sources []string
		for _, file := range target.Files {
			sources = append(sources, file.Path)
			if len(file.Flags) > 0 {
				setList(body.AppendNewBlock("files", []string{file.Path}).Body(), "flags", file.Flags)
			}
		}
		setList(body, "sources", sources)
		setList(body, "flags", append([]string{"-w"}, target.Flags...))
	}
	return string(build.Bytes())
}

func setList(body *hclwrite.Body, name string, items []string) {
	var values []cty.Value
	for _, item := range items {
		values = append(values, cty.StringVal(item))
	}
	body.SetAttributeValue(name, cty.TupleVal(values))
}
