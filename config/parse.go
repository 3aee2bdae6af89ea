package config

import (
	"bytes"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"

	"gob/internal/saved"
)

// A file is one parsed build file.
type file struct {
	module *module
	// home is the folder that the file describes, and dir the one that its paths start from:
	// they differ when its project block has a root.
	home, dir string
	blocks    []*block
	locals    map[string]*hclsyntax.Attribute
}

// A block is a top-level block and the file that it is in.
type block struct {
	*hclsyntax.Block
	file *file
}

func (b *block) label() string { return restore(b.Labels[0]) }

// A schema lists what a block may hold, as words. A nested block is "type" or "type:schema".
type schema struct {
	labelled           bool
	attributes, blocks string
}

func schemaOf(name string) schema {
	const (
		compile  = "std includes force_includes defines flags toolchain "
		settings = compile + "libs link_flags "
		sources  = settings + "sources exclude deps "
		binary   = sources + "root for_each output_name exports version_script "
		program  = binary + "link linker_script export_dynamic "
		public   = "includes force_includes defines flags libs link_flags deps headers "
	)
	switch name {
	case "":
		return schema{blocks: "project variable locals executable library test generate configure package " +
			"dependency install platform profile"}
	case "project":
		return schema{true, settings + "linker_script version description architectures folders root",
			"when:settings-when"}
	case "platform":
		return schema{
			true, settings + "arch os libc link sysroot sysroot_url sysroot_sha256 packages " +
				"glibc mirror mirror_key mirror_suites toolchain_prefix runner linker_script", "when:settings-when",
		}
	case "profile":
		return schema{true, settings + "inherits link linker_script train", "when:settings-when"}
	case "settings-when":
		return schema{false, settings + "condition linker_script", "when:settings-when"}
	case "variable":
		return schema{true, "default description", ""}
	case "executable":
		return schema{true, program + "images install install_dir aliases man icon manifest gui",
			"when:program-when files"}
	case "test":
		return schema{true, program + "command args env data timeout status", "when:program-when files"}
	case "program-when":
		return schema{false, sources + "condition link linker_script", "when:program-when files"}
	case "library":
		return schema{
			true, binary + "kind version soversion whole_archive install install_dir man",
			"when:library-when files public",
		}
	case "library-when":
		return schema{false, sources + "condition", "when:library-when files public"}
	case "public":
		return schema{false, public, "when:public-when"}
	case "public-when":
		return schema{false, public + "condition", "when:public-when"}
	case "files":
		return schema{true, compile, ""}
	case "generate":
		const command = "command inputs env dir stdout depfile always hermetic "
		return schema{true, command + "root for_each content outputs deps", ""}
	case "configure":
		return schema{true, "root for_each output template defines", ""}
	case "package":
		return schema{true, "pkg_config version optional defines", ""}
	case "dependency":
		return schema{true, "path git commit submodules url sha256 build_file cmake meson vars", ""}
	case "install":
		return schema{true, "root for_each files exclude into", ""}
	}
	panic("no schema for " + name)
}

// readable turns a saved build file into what HCL's parser takes.
func readable(file []byte) []byte {
	source := saved.Text(string(file))
	if strings.Contains(source, "<<") {
		// HCL refuses unseen blanks after the marker that opens a heredoc.
		source = regexp.MustCompile(`(<<-?\w+)[ \t]+\n`).ReplaceAllString(source, "$1\n")
	}
	return []byte(protect(source))
}

// parse reads a build file and checks its shape, including the parts that this build will not evaluate.
func (p *Project) parse(path, home string) (*file, error) {
	source, err := p.host.ReadFile(path)
	if err != nil {
		return nil, Errorf("cannot read %s: %v", path, err)
	}
	return p.parseText(path, home, source)
}

func (p *Project) parseText(path, home string, source []byte) (*file, error) {
	source = readable(source)
	p.sources[path] = source
	body, diags := parseBody(source, path)
	if diags.HasErrors() {
		return nil, p.report(explainSyntax(diags[0], source))
	}
	err := p.report(checkBody(body, "", "a build file", source))
	if err != nil {
		return nil, err
	}
	f := &file{home: home, dir: home, locals: map[string]*hclsyntax.Attribute{}}
	for _, b := range body.Blocks {
		if b.Type != "locals" {
			f.blocks = append(f.blocks, &block{b, f})
			continue
		}
		for name, attribute := range b.Body.Attributes {
			first := f.locals[name]
			if first != nil {
				diags = append(diags, failure(attribute.NameRange, "local %q is already defined on line %d",
					name, first.NameRange.Start.Line)...)
			}
			f.locals[name] = attribute
		}
	}
	return f, p.report(diags)
}

// explainSyntax keeps the first syntax error, since the rest follow from it, and rewords those
// whose cause HCL does not name.
func explainSyntax(d *hcl.Diagnostic, source []byte) hcl.Diagnostics {
	at := d.Subject.Start.Byte
	if at > 0 && at < len(source) && isDigit(source[at-1]) && isLetter(source[at]) {
		return failure(*d.Subject, `HCL has only plain decimal numbers: write C's in quotes, as in "0x10" or "10UL"`)
	}
	if bytes.HasPrefix(source[d.Subject.Start.Byte:], []byte("\u00a0")) {
		return failure(*d.Subject, "this is a no-break space, as web pages have: replace it with a plain one")
	}
	return hcl.Diagnostics{d}
}

func isDigit(c byte) bool  { return '0' <= c && c <= '9' }
func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || c == '_' }

// checkBody holds a body to its schema, and tames its expressions.
func checkBody(body *hclsyntax.Body, schemaName, within string, source []byte) (diags hcl.Diagnostics) {
	for _, attribute := range body.Attributes {
		attribute.Expr = customise(attribute.Expr, source)
	}
	if schemaName == "locals" {
		for _, b := range body.Blocks {
			diags = append(diags, failure(b.TypeRange, "locals holds only `name = value` lines")...)
		}
		return diags
	}
	s := schemaOf(schemaName)
	attributes := strings.Fields(s.attributes)
	blocks := map[string]string{}
	for word := range strings.FieldsSeq(s.blocks) {
		blockType, nested, renamed := strings.Cut(word, ":")
		if !renamed {
			nested = blockType
		}
		blocks[blockType] = nested
	}
	for name, attribute := range body.Attributes {
		if blocks[name] != "" {
			diags = append(diags, failure(attribute.NameRange, "%s is a block: write it without the =", name)...)
		} else if !slices.Contains(attributes, name) {
			diags = append(diags, failure(attribute.NameRange, "%s has no attribute %q%s",
				within, name, suggestAttribute(name, attributes))...)
		}
	}
	for _, b := range body.Blocks {
		nested := blocks[b.Type]
		switch {
		case slices.Contains(attributes, b.Type):
			diags = append(diags, failure(b.TypeRange, "%s is an attribute: write `%[1]s = …`", b.Type)...)
		case nested == "":
			diags = append(diags, failure(b.TypeRange, "%s has no block %q%s", within, b.Type,
				Suggest(b.Type, slices.Collect(maps.Keys(blocks))))...)
		default:
			diags = append(diags, checkLabels(b, nested != "locals" && schemaOf(nested).labelled)...)
			diags = append(diags, checkBody(b.Body, nested, b.Type, source)...)
		}
	}
	_, ok := body.Attributes["condition"]
	if !ok && within == "when" {
		diags = append(diags, failure(body.SrcRange, "when needs a condition")...)
	}
	return diags
}

// suggestAttribute also knows what other build systems call things.
func suggestAttribute(name string, attributes []string) string {
	usual := map[string]string{
		"srcs": "sources", "src": "sources", "cflags": "flags", "copts": "flags",
		"ldflags": "link_flags", "linkopts": "link_flags",
		"dependencies": "deps", "depends": "deps", "libraries": "libs", "include_dirs": "includes", "type": "kind",
	}
	if slices.Contains(attributes, usual[name]) {
		return `; did you mean "` + usual[name] + `"?`
	}
	return Suggest(name, attributes)
}

func checkLabels(b *hclsyntax.Block, labelled bool) hcl.Diagnostics {
	switch {
	case !labelled && len(b.Labels) > 0:
		return failure(b.LabelRanges[0], "%s takes no label", b.Type)
	case !labelled:
		return nil
	case len(b.Labels) == 0:
		return failure(b.TypeRange, `%s needs a label, as in %[1]s "name" { … }`, b.Type)
	case b.Type == "files":
		return nil
	case len(b.Labels) > 1:
		return failure(b.LabelRanges[1], "%s takes one label", b.Type)
	case !isLocalName(b.Labels[0]) || strings.Contains(b.Labels[0], ":"):
		return failure(b.LabelRanges[0],
			"%q cannot be a name: it must do as a relative file name, without \"..\" or \":\"", b.Labels[0])
	}
	return nil
}

// isLocalName reports whether a name stays inside the folder that it is put in.
func isLocalName(name string) bool {
	for part := range strings.SplitSeq(name, "/") {
		if part == "" || part == "." || part == ".." {
			return false
		}
	}
	return !strings.ContainsFunc(name, func(r rune) bool { return r < ' ' })
}
