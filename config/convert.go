package config

import (
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/zclconf/go-cty/cty"
)

// A dependency that CMake or Meson describes has no blocks until a platform and profile are chosen. The first
// reference to it has the Prober configure it and write it as a build file, which holds for that variant alone.

// BuildSystem is one that may describe a dependency. Its text is the name of its program, and of the attribute that
// chooses it.
type BuildSystem string

// The build systems.
const (
	CMake BuildSystem = "cmake"
	Meson BuildSystem = "meson"
)

// ConfiguredFolder starts the paths by which a converted build file names what configuring wrote.
const ConfiguredFolder = "/<configured>/"

// Conversion asks for a dependency's build file.
type Conversion struct {
	Name   string
	System BuildSystem
	// Dir holds all the dependency's files, and Folder, below it, its first CMakeLists.txt or meson.build.
	Dir, Folder string
	// Options are NAME=VALUE, as that system spells values.
	Options []string
	At      hcl.Range

	// Settings are the platform's and the profile's.
	Settings Settings
	Release  bool
	// OutputDir is for what configuring writes.
	OutputDir string
}

// Converted is the answer to a Conversion.
type Converted struct {
	// Text is the build file.
	Text    []byte
	Version string
	// Libraries are the labels that the dependency as a whole stands for.
	Libraries []string
	// Outputs are the files in OutputDir.
	Outputs []string
}

// conversion says how to get a dependency's build file. It is nil if the block or the folder has one, or nothing does.
func (s *scope) conversion(b *block, dir string, vars map[string]cty.Value) *Conversion {
	var named, found []*Conversion
	for _, system := range []BuildSystem{CMake, Meson} {
		c := &Conversion{
			Name: s.file.module.prefix + b.label(), System: system, Dir: dir, At: b.DefRange(),
			Folder: Join(".", s.text(b.Body, string(system))),
		}
		name := map[BuildSystem]string{CMake: "CMakeLists.txt", Meson: "meson.build"}[system]
		file := Join(dir, Join(c.Folder, name))
		attribute := b.Body.Attributes[string(system)]
		switch {
		case attribute == nil:
			if s.project.host.IsFile(file) {
				found = append(found, c)
			}
		case c.Folder != "." && !isLocalName(c.Folder):
			s.fail(attribute.Expr.Range(), `%s names a folder within the dependency, such as "."`, system)
		case b.Body.Attributes["build_file"] != nil || len(named) > 0:
			s.fail(attribute.NameRange, "a dependency has at most one of build_file, cmake and meson")
		case !s.project.host.IsFile(file):
			s.fail(attribute.Expr.Range(), "there is no file %s", file)
		default:
			named = append(named, c)
		}
	}
	if b.Body.Attributes["build_file"] == nil && !s.project.host.IsFile(Join(dir, FileName)) {
		named = append(named, found...)
	}
	if len(named) == 0 {
		return nil
	}
	c := named[0]
	for _, name := range slices.Sorted(maps.Keys(vars)) {
		if !vars[name].IsNull() {
			value := item{vars[name], b.Body.Attributes["vars"].Expr.Range()}
			c.Options = append(c.Options, name+"="+s.optionValue(c.System, value))
		}
	}
	return c
}

func (s *scope) optionValue(system BuildSystem, it item) string {
	switch {
	case isList(it.Value):
		values := Mapped(it.AsValueSlice(), func(v cty.Value) string { return s.optionValue(system, item{v, it.at}) })
		return strings.Join(values, map[BuildSystem]string{CMake: ";", Meson: ","}[system])
	case it.Type() == cty.Bool && !it.IsNull() && system == CMake:
		return map[bool]string{true: "ON", false: "OFF"}[it.True()]
	}
	return s.textOf(it)
}

// convert returns the module that stands for an unconverted one in this variant.
func (e *evaluation) convert(m *module, at hcl.Range) (*module, hcl.Diagnostics) {
	converted := e.converted[m]
	if converted != nil {
		return converted, nil
	}
	if e.inBase {
		return nil, failure(at, "only a target can use %q, which is configured with the platform's and the "+
			"profile's settings", m.conversion.Name)
	}
	request := *m.conversion
	request.Settings, request.Release = e.base(m), e.variant.Release
	request.OutputDir = e.variant.Dir + m.outputs + "/" + string(request.System) + ".configure"
	if len(e.unanswered) > 0 {
		return nil, failure(at, "this waits for a check") // another pass follows, and this one's errors are dropped
	}
	result, err := e.prober.Convert(&request)
	var f *file
	if err == nil {
		f, err = e.project.parseText(request.OutputDir+"/"+FileName, request.Dir, result.Text)
	}
	if err != nil {
		e.failure = err
		return nil, failure(at, "%v", err)
	}
	converted = &module{
		About:  About{Name: m.Name, Version: result.Version},
		prefix: m.prefix, outputs: m.outputs, foreign: true,
		libraries: result.Libraries,
	}
	converted.configured = &Target{
		Kind: Configure, Name: m.prefix + string(request.System), Position: request.At, Project: &converted.About,
		Foreign: true, Dir: request.Dir, OutputDir: request.OutputDir, Outputs: result.Outputs, Converts: true,
	}
	e.generators[request.OutputDir] = converted.configured
	e.variant.Targets = append(e.variant.Targets, converted.configured)
	e.addFile(converted, f, map[[2]string]*block{})
	e.converted[m] = converted
	return converted, nil
}

// standsFor reports whether a reference to a whole dependency takes in one of its blocks.
func (m *module) standsFor(b *block) bool {
	return Kind(b.Type) == Library && (m.configured == nil || slices.Contains(m.libraries, b.label()))
}
