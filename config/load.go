package config

import (
	"cmp"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"

	"gob/internal/secret"
)

// Project is what the build files say before a platform and profile are chosen.
type Project struct {
	*About
	// Declared is set if there is a project block. Without one, the first target lends its name.
	Declared bool
	// Architectures names the platforms that --target=all stands for.
	Architectures []string
	// Places may be set before Evaluate.
	Places Places

	host      Host
	secrets   *secret.Set
	sources   map[string][]byte
	root      *module
	modules   []*module
	platforms map[string]*Platform
	profiles  map[string]*block
}

// A module is a project with its own names: the root, a folder with a project block, or a dependency.
type module struct {
	About
	// prefix starts the names of its targets, and outputs is their folder below the variant's.
	prefix, outputs string
	foreign         bool
	// identity tells whether two dependency blocks mean the same project.
	identity string
	loaded   bool
	block    *block
	// files[0] has the project block, if there is one.
	files        []*file
	targets      []*block
	variables    map[string]*block
	given        map[string]cty.Value
	dependencies map[string]*module
	// conversion is set for a CMake or Meson project. What it is converted to has configured and libraries.
	conversion *Conversion
	configured *Target
	libraries  []string
}

// Load reads the project in the working folder. vars holds the values given with --var.
func Load(host Host, vars map[string]string) (*Project, error) {
	p := BuiltinsOnly()
	p.host = host
	p.secrets = host.Secrets()
	p.root = &module{identity: identity(".", FileName), given: map[string]cty.Value{}}
	p.About = &p.root.About
	for name, value := range vars {
		p.root.given[name] = stringValue(value)
	}
	first, err := p.parse(FileName, ".")
	if err != nil {
		return nil, err
	}
	err = p.loadModule(p.root, first)
	if err != nil {
		return nil, err
	}
	unknown := p.root.unknownVariable()
	if unknown != "" {
		return nil, Errorf("--var: %s", unknown)
	}
	p.Declared = p.root.block != nil
	return p, p.loadPlatforms()
}

// Labels lists the names of the project's target blocks.
func (p *Project) Labels() []string { return Unique(Mapped(p.root.targets, (*block).label)) }

func identity(dir, buildFile string) string {
	absolute := func(name string) string {
		full, _ := filepath.Abs(name)
		return full
	}
	return absolute(dir) + "\x00" + absolute(buildFile)
}

func (f *file) projectBlock() *block {
	for _, b := range f.blocks {
		if b.Type == "project" {
			return b
		}
	}
	return nil
}

func (p *Project) loadModule(m *module, first *file) error {
	p.modules = append(p.modules, m)
	m.variables, m.dependencies = map[string]*block{}, map[string]*module{}
	e := p.evaluation(nil)
	declared := map[[2]string]*block{}
	e.addFile(m, first, declared)
	m.block = first.projectBlock()
	if m.block != nil {
		m.Name = m.block.label()
		root := e.scope(first).path(m.block.Body, "root")
		if root != "" {
			first.dir = root
		}
		err := p.loadFolders(m, e, declared)
		if err != nil {
			return err
		}
	}
	if m.Name == "" {
		m.Name = m.nameOfFirstTarget()
	}
	// Names evaluated so far have not seen the other folders' variables.
	diags := e.diags
	e = p.evaluation(nil)
	e.diags = diags
	if m.block != nil {
		m.Version = e.scope(first).text(m.block.Body, "version")
		m.Description = e.scope(first).text(m.block.Body, "description")
	}
	for _, f := range m.files {
		for _, b := range f.blocks {
			if b.Type == "dependency" && !e.diags.HasErrors() {
				err := p.loadDependency(e.scope(f), b)
				if err != nil {
					return err
				}
			}
		}
	}
	m.loaded = true
	return p.report(e.diags)
}

func (m *module) nameOfFirstTarget() string {
	for _, b := range m.targets {
		kind := Kind(b.Type)
		if kind == Executable || kind == Library {
			return path.Base(b.label())
		}
	}
	return "project"
}

func (e *evaluation) addFile(m *module, f *file, declared map[[2]string]*block) {
	f.module = m
	m.files = append(m.files, f)
	for _, b := range f.blocks {
		key := [2]string{b.Type, b.label()}
		if b.Type == "project" {
			key[1] = ""
		}
		first := declared[key]
		if first != nil {
			e.fail(b.LabelRanges[0], "%s %q is already declared at %s:%d", b.Type, first.label(),
				first.TypeRange.Filename, first.TypeRange.Start.Line)
			continue
		}
		declared[key] = b
		if b.Type == "variable" {
			m.variables[b.label()] = b
		} else if slices.Contains(targetKinds(), Kind(b.Type)) {
			m.targets = append(m.targets, b)
		}
	}
}

// loadFolders adds the files in a project's folders to it. One with a project block keeps its own names.
func (p *Project) loadFolders(m *module, e *evaluation, declared map[[2]string]*block) error {
	for _, name := range e.folderFiles(m.block) {
		home := Join(".", strings.TrimSuffix(name, FileName))
		if home == m.files[0].home {
			continue
		}
		f, err := p.parse(name, home)
		if err != nil {
			return err
		}
		project := f.projectBlock()
		if project == nil {
			e.addFile(m, f, declared)
			continue
		}
		if m.dependencies[project.label()] != nil {
			return p.ErrorAt(project.LabelRanges[0], "another folder has a project named %q", project.label())
		}
		inner := &module{foreign: m.foreign, identity: identity(home, name)}
		err = p.adopt(m, project.label(), inner, project.LabelRanges[0], func() (*file, error) { return f, nil })
		if err != nil {
			return err
		}
	}
	return nil
}

// adopt makes inner a dependency of m, unless the same project is loaded already.
func (p *Project) adopt(m *module, name string, inner *module, at hcl.Range, parse func() (*file, error)) error {
	for _, other := range p.modules {
		if other.identity != inner.identity {
			continue
		}
		if !other.loaded {
			return p.ErrorAt(at, "%q depends on this project in turn", name)
		}
		if !maps.EqualFunc(other.given, inner.given, cty.Value.RawEquals) {
			return p.ErrorAt(at, "%q is used elsewhere with other vars", name)
		}
		other.foreign = other.foreign && inner.foreign
		m.dependencies[name] = other
		return nil
	}
	inner.Name, inner.prefix, inner.outputs = name, m.prefix+name+":", m.outputs+"/"+name+".project"
	m.dependencies[name] = inner
	first, err := parse()
	if err == nil {
		err = p.loadModule(inner, first)
	}
	unknown := inner.unknownVariable()
	if err == nil && unknown != "" && inner.conversion == nil {
		return p.ErrorAt(at, "%s", unknown)
	}
	return err
}

func (p *Project) loadDependency(s *scope, b *block) error {
	s.dir = b.file.home
	dir := s.path(b.Body, "path")
	buildFile := s.path(b.Body, "build_file")
	download := Download{
		Name: s.file.module.prefix + b.label(),
		URL:  s.text(b.Body, "url"), SHA256: s.text(b.Body, "sha256"),
		Git: s.text(b.Body, "git"), Revision: s.text(b.Body, "commit"), Submodules: s.flag(b.Body, "submodules"),
	}
	inner := &module{foreign: true, given: map[string]cty.Value{}}
	vars, ok := s.one(b.Body, "vars")
	if ok {
		s.entries(vars, func(name string, value item) { inner.given[name] = value.Value })
	}
	at := b.DefRange()
	origins := slices.DeleteFunc([]string{dir, download.URL, download.Git}, func(s string) bool { return s == "" })
	switch {
	case s.diags.HasErrors():
		return nil
	case len(origins) != 1:
		return p.ErrorAt(at, "a dependency needs exactly one of path, git and url")
	case (download.URL == "") != (download.SHA256 == ""):
		return p.ErrorAt(at, "url and sha256 go together")
	case (download.Git == "") != (download.Revision == ""):
		return p.ErrorAt(at, "git and commit go together")
	case download.Submodules && download.Git == "":
		return p.ErrorAt(at, "submodules goes with git")
	case s.file.module.dependencies[b.label()] != nil:
		return p.ErrorAt(at, "one of the project's folders has a project named %q too", b.label())
	case dir == "":
		var err error
		dir, err = p.host.Fetch(download)
		if err != nil {
			return p.FailureAt(at, err)
		}
	}
	inner.conversion = s.conversion(b, dir, inner.given)
	if s.diags.HasErrors() {
		return nil
	}
	if inner.conversion != nil {
		inner.identity = identity(dir, Join(dir, inner.conversion.Folder)) + string(inner.conversion.System)
		return p.adopt(s.file.module, b.label(), inner, at, func() (*file, error) {
			return &file{home: dir, dir: dir}, nil
		})
	}
	buildFile = cmp.Or(buildFile, Join(dir, FileName))
	if !p.host.IsFile(buildFile) {
		return p.ErrorAt(at, "there is no file %s; build_file names one for sources that have none, "+
			"and cmake or meson the folder of a CMakeLists.txt or meson.build", buildFile)
	}
	inner.identity = identity(dir, buildFile)
	return p.adopt(s.file.module, b.label(), inner, at, func() (*file, error) { return p.parse(buildFile, dir) })
}

// folderFiles lists the build files in the folders that a project block names.
func (e *evaluation) folderFiles(project *block) []string {
	s := e.scope(project.file)
	s.dir = s.file.home
	return Unique(s.files(Mapped(s.list(project.Body, "folders"), func(it item) item {
		return item{stringValue(s.textOf(it) + "/" + FileName), it.at}
	})))
}
