package config

import (
	"cmp"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"time"

	"gob/config/sysroot"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"
)

// An override is a files block.
type override struct {
	matcher
	settings Settings
	at       hcl.Range
	used     bool
}

func (s *scope) decodeCompiled(body *hclsyntax.Body) {
	t := s.target
	t.Base = s.base(s.file.module)
	reported := len(s.diags)
	var sources []string
	var overrides []*override
	matched := false
	s.active(body, func(body *hclsyntax.Body) {
		t.Own = t.Own.Merge(s.settings(body))
		s.deps(body, false)
		// exclude takes back the sources so far; a later when block can add them again.
		s.excluded = s.matcher(s.list(body, "exclude"))
		sources = append(sources, s.sources(body)...)
		matched = matched || len(sources) > 0
		sources = slices.DeleteFunc(sources, s.excluded.matches)
		s.excluded = matcher{}
		for _, b := range body.Blocks {
			switch b.Type {
			case "public":
				s.active(b.Body, func(body *hclsyntax.Body) {
					t.Public = t.Public.Merge(s.settings(body))
					s.deps(body, true)
					t.Headers = append(t.Headers, s.files(s.list(body, "headers"))...)
				})
			case "files":
				patterns := Mapped(b.Labels, func(label string) item {
					return item{cty.StringVal(label), b.LabelRanges[0]}
				})
				overrides = append(overrides, &override{
					matcher: s.matcher(patterns), settings: s.settings(b.Body), at: b.LabelRanges[0],
				})
			}
		}
	})
	t.Sources = applyOverrides(Unique(sources), overrides)
	s.decodeBinary(body)
	if t.Kind == Test {
		s.decodeTest(body)
	}
	if len(s.diags) > reported {
		return
	}
	for _, o := range overrides {
		if !o.used && !s.matchesAnyFile(o.matcher) {
			s.fail(o.at, "this pattern matches no file")
		}
	}
	attribute := body.Attributes["sources"]
	switch {
	case len(t.Sources) > 0:
	case attribute != nil && matched:
		s.fail(attribute.Expr.Range(), "every source of %s is excluded", t)
	case attribute != nil && (t.Kind != Library || !isEmptyList(attribute.Expr)):
		s.fail(attribute.Expr.Range(), "the sources of %s match no file that can be compiled", t)
	case t.Kind == Executable && len(t.Deps) == 0:
		s.fail(t.Position, "%s needs sources", t)
	case t.Kind == Test && len(t.Command.Words) == 0:
		s.fail(t.Position, "%s needs sources or a command", t)
	}
}

func isEmptyList(e hclsyntax.Expression) bool {
	tuple, ok := e.(*hclsyntax.TupleConsExpr)
	return ok && len(tuple.Exprs) == 0
}

// sources expands a body's sources, passing over the headers and the like that a pattern or a generator brings.
func (s *scope) sources(body *hclsyntax.Body) []string {
	items := s.list(body, "sources")
	sources := make([]string, 0, len(items))
	reported, matched := len(s.diags), false
	for i, it := range items {
		for _, name := range s.files(items[i : i+1]) {
			matched = true
			text, _ := scalarText(it.Value)
			isNamed := !isPattern(text) && !strings.HasPrefix(text, referenceOpen)
			// C programs include files named .def too, so a pattern brings none.
			if sysroot.KindOfFile(name) == sysroot.WindowsInput && (!isNamed || !s.variant.Platform.IsWindows()) {
				continue
			}
			if LanguageOf(name) != NotCompiled {
				sources = append(sources, name)
				continue
			}
			if isNamed && !strings.HasPrefix(path.Ext(name), ".h") && !SourceTypeOf(name).Header {
				const format = "gob cannot tell what to do with %s: sources end in .c, .s, .S, .cc, .cpp, .o or .a"
				s.fail(it.at, format, name)
			}
		}
	}
	if len(items) > 0 && !matched && len(s.diags) == reported {
		s.fail(body.Attributes["sources"].Expr.Range(), "the sources of %s match no file", s.target)
	}
	return sources
}

func applyOverrides(paths []string, overrides []*override) []Source {
	merged := map[string]*Settings{}
	return Mapped(paths, func(name string) Source {
		var matching []byte
		var settings Settings
		for i, o := range overrides {
			if o.matches(name) {
				o.used = true
				matching = fmt.Append(matching, i, " ")
				settings = settings.Merge(o.settings)
			}
		}
		if matching != nil && merged[string(matching)] == nil {
			merged[string(matching)] = new(settings)
		}
		return Source{name, merged[string(matching)]}
	})
}

// matchesAnyFile tells a misspelt pattern from one whose files are sources only on another platform.
func (s *scope) matchesAnyFile(m matcher) bool {
	for name := range m.names {
		inside, _ := s.project.host.Glob(name, "*")
		if len(inside) > 0 || s.project.host.IsFile(name) {
			return true
		}
	}
	return slices.ContainsFunc(m.patterns, func(pattern string) bool {
		matches, _ := s.glob(".", pattern)
		return len(matches) > 0
	})
}

func (s *scope) decodeBinary(body *hclsyntax.Body) {
	t := s.target
	t.OutputName = cmp.Or(s.optionalName(body, "output_name"), t.OutputName)
	t.Version = s.optionalName(body, "version")
	t.Soversion = s.optionalName(body, "soversion")
	if t.Soversion == "" {
		t.Soversion, _, _ = strings.Cut(t.Version, ".")
	}
	scripts := s.files(s.list(body, "version_script"))
	if len(scripts) > 0 {
		t.VersionScript = scripts[0]
		if body.Attributes["exports"] != nil || len(scripts) > 1 {
			s.fail(body.Attributes["version_script"].NameRange, "a target has one version_script, or else exports")
		}
	}
	t.Exports = Mapped(s.list(body, "exports"), func(it item) string {
		symbol := s.textOf(it)
		if symbol == "" || strings.ContainsAny(symbol, " \t\n\";:{}#/") {
			s.fail(it.at, "%q is not a symbol or a pattern such as \"api_*\"", symbol)
		}
		return symbol
	})
	t.Images = Unique(Mapped(s.list(body, "images"),
		func(it item) string { return s.choose(it, "images", "bin", "hex") }))
	t.Icon, t.Manifest, t.IsGUI = s.path(body, "icon"), s.path(body, "manifest"), s.flag(body, "gui")
	t.ExportDynamic = s.flag(body, "export_dynamic")
	t.WholeArchive = s.flag(body, "whole_archive")
	if t.Kind == Library {
		kinds := s.list(body, "kind")
		for _, it := range kinds {
			t.Forms |= map[string]Linkage{
				"static": Static, "shared": Shared, "module": Module,
			}[s.choose(it, "kind", "static", "shared", "module")]
		}
		if t.Forms&Module != 0 && t.Forms != Module {
			s.fail(kinds[0].at, "a module has no other form")
		}
		t.Forms = cmp.Or(t.Forms, Static)
	}
	if body.Attributes["install"] != nil {
		t.Install = new(s.flag(body, "install"))
	}
	t.InstallDir = s.optionalInstallFolder(body, "install_dir")
	t.Aliases = Mapped(s.list(body, "aliases"), s.localName)
	for _, it := range s.list(body, "man") {
		for _, page := range s.files([]item{it}) {
			section := path.Ext(page)
			if len(section) < 2 || !isDigit(section[1]) {
				s.fail(it.at, "the name of the manual page %s does not end in its section, such as .1", page)
			}
			t.Manuals = append(t.Manuals, page)
		}
	}
}

func (s *scope) command(body *hclsyntax.Body, inputs string) *Command {
	c := &Command{
		Words: Mapped(s.list(body, "command"), s.word), Args: Mapped(s.list(body, "args"), s.word),
		Inputs: Unique(s.files(s.list(body, inputs))), Env: map[string]Word{},
	}
	if len(c.Words) == 1 && len(c.Words[0]) > 0 && strings.Contains(c.Words[0][0].Text, " ") &&
		!s.project.host.IsFile(Join(s.dir, c.Words[0][0].Text)) {
		s.fail(body.Attributes["command"].Expr.Range(),
			`a command is a list of arguments, and no shell reads it: write ["sh", "-c", "…"] for one`)
	}
	env, ok := s.one(body, "env")
	if ok {
		s.entries(env, func(name string, value item) {
			if name == "" || strings.Contains(name, "=") {
				s.fail(value.at, "%q cannot be the name of an environment variable", name)
			} else if !value.IsNull() {
				c.Env[name] = s.word(value)
			}
		})
	}
	return c
}

// defaultTimeout ends a test that hangs.
const defaultTimeout = 5 * time.Minute

func (s *scope) decodeTest(body *hclsyntax.Body) {
	c := s.command(body, "data")
	s.target.Command = c
	c.Timeout = defaultTimeout
	it, ok := s.one(body, "timeout")
	if ok {
		text := s.textOf(it)
		if text != "" && isDigit(text[len(text)-1]) {
			text += "s"
		}
		var err error
		c.Timeout, err = time.ParseDuration(text)
		if err != nil || c.Timeout <= 0 {
			s.fail(it.at, `timeout is a number of seconds, or a duration such as "2m"`)
		}
	}
	it, ok = s.one(body, "status")
	if ok {
		status, err := strconv.ParseUint(s.textOf(it), 10, 8)
		if err != nil {
			s.fail(it.at, "status is an exit status from 0 to 255")
		}
		c.Status = int(status)
	}
}

func (s *scope) decodeGenerate(body *hclsyntax.Body) {
	t := s.target
	reported := len(s.diags)
	c := s.command(body, "inputs")
	c.WorkDir = cmp.Or(s.path(body, "dir"), s.dir)
	c.Stdout = s.optionalName(body, "stdout")
	c.Depfile = s.optionalName(body, "depfile")
	c.Always = s.flag(body, "always")
	c.Hermetic = s.flag(body, "hermetic")
	t.Outputs = Mapped(s.list(body, "outputs"), s.localName)
	if c.Stdout != "" {
		t.Outputs = append(t.Outputs, c.Stdout)
	}
	t.Outputs = Unique(t.Outputs)
	s.deps(body, false)
	content, ok := s.one(body, "content")
	if ok {
		t.Content = new(s.textOf(content))
	} else {
		t.Command = c
	}
	switch {
	case len(s.diags) > reported:
	case (t.Content == nil) == (len(c.Words) == 0):
		s.fail(t.Position, "%s needs either a command or content", t)
	case len(t.Outputs) == 0:
		s.fail(t.Position, "%s needs outputs, or stdout to name the file that takes what it prints", t)
	case t.Content != nil && len(t.Outputs) > 1:
		s.fail(t.Position, "%s has content, so it has one output", t)
	}
}

func (s *scope) decodeConfigure(body *hclsyntax.Body) {
	t := s.target
	defines := s.defines(body)
	output, content := s.optionalName(body, "output"), ""
	name, ok := s.one(body, "template")
	if ok {
		if len(s.files([]item{name})) == 0 {
			return
		}
		template, err := s.readText(name)
		if err != nil {
			s.fail(name.at, "%v", err)
		}
		var unknown []string
		content, unknown = fillTemplate(template, defines)
		if len(unknown) > 0 && !s.diags.HasErrors() {
			s.fail(name.at, "the template has @%s@, for which defines has no value", strings.Join(unknown, "@, @"))
		}
		output = cmp.Or(output, strings.TrimSuffix(strings.TrimSuffix(path.Base(s.pathOf(name)), ".in"), ".cmake"))
	} else {
		content = configuredHeader(LastDefines(defines))
	}
	t.Outputs, t.Content = []string{cmp.Or(output, path.Base(t.OutputName)+".h")}, &content
}

func (s *scope) decodePackage(body *hclsyntax.Body) {
	t := s.target
	name, constraint, _ := strings.Cut(strings.TrimSpace(cmp.Or(s.text(body, "pkg_config"), t.OutputName)), " ")
	version := s.text(body, "version")
	if version != "" {
		constraint += "," + version
	}
	optional := s.flag(body, "optional")
	t.Found, t.Missing = s.prober.Package(name, constraint)
	if t.Found != nil {
		t.Public.AddFlags(t.Found.Cflags, func(path string) string { return path })
		t.Public.Defines = append(t.Public.Defines, s.defines(body)...)
	} else if errors.Is(t.Missing, ErrConstraint) {
		s.fail(t.Position, "%v", t.Missing)
	} else if optional {
		t.Missing = nil
	}
}

// decodeInstall names each file by what follows its pattern's fixed folders: "doc/**" keeps the subfolders of doc.
func (s *scope) decodeInstall(body *hclsyntax.Body) {
	t := s.target
	t.InstallDir = cmp.Or(s.optionalInstallFolder(body, "into"), "share/"+t.Project.Name)
	s.excluded = s.matcher(s.list(body, "exclude"))
	reported := len(s.diags)
	for _, it := range s.list(body, "files") {
		dir, pattern := s.split(it)
		fixed := pattern[:cmp.Or(strings.IndexAny(pattern, "*?[{")+1, len(pattern)+1)-1]
		base := Join(dir, fixed[:strings.LastIndexByte(fixed, '/')+1])
		for _, name := range slices.DeleteFunc(s.files([]item{it}), s.excluded.matches) {
			t.Files = append(t.Files, InstalledFile{name, strings.TrimPrefix(name, base+"/")})
		}
	}
	if len(t.Files) == 0 && len(s.diags) == reported {
		s.fail(t.Position, "the files of %s match nothing", t)
	}
}
