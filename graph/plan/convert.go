package plan

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"gob/config"
	"gob/config/sysroot"
	"gob/graph"
	"gob/graph/driver"
	"gob/graph/importer"
)

// A converter is a builder as it configures dependencies.
type converter struct{ *builder }

func conversionName(outputDir string) string {
	return stepName("configure", strings.TrimSuffix(outputDir, ".configure"))
}

// Convert runs CMake or Meson as a cached action, whose outputs are the description and the files that it wrote.
func (p *prober) Convert(c *config.Conversion) (*config.Converted, error) {
	b := converter{(*builder)(p)}
	action := b.once(conversionName(c.OutputDir), func(action *graph.Action) { b.fillConversion(action, c) })
	if b.problem != nil {
		return nil, b.problem
	}
	err := b.build.Eval(b.ctx, action)
	if err != nil {
		return nil, err
	}
	outputs, err := action.Outputs()
	if err != nil {
		return nil, err
	}
	converted := &config.Converted{}
	err = json.Unmarshal(outputs[0].Data, converted)
	converted.Text = bytes.Clone(outputs[1].Data)
	for _, output := range outputs[1:] {
		converted.Outputs = append(converted.Outputs, strings.TrimPrefix(output.Path, c.OutputDir+"/"))
	}
	return converted, err
}

func (b converter) fillConversion(action *graph.Action, c *config.Conversion) {
	_, err := b.build.Inputs().LookPath(string(c.System))
	if err != nil {
		err = fmt.Errorf("configuring %q takes %s, which is not on PATH", c.Name, c.System)
		b.fail(b.Project.FailureAt(c.At, err))
	}
	self, err := os.Executable()
	b.fail(err)
	inCXX, _ := b.host.Glob(c.Dir, "**/*.{cc,cpp,cxx}")
	if len(inCXX) > 0 && !b.hasCXX {
		b.hasCXX, b.system = true, nil // the sysroot that served the checks may lack the C++ library
	}
	d := &importer.Dependency{
		Conversion: c, Platform: b.platform, Sysroot: b.sysroot(), PackageDirs: packageFinder(b.builder).Dirs,
		C: b.compilerCommand(self, c.Settings, config.C), CXX: b.compilerCommand(self, c.Settings, config.CPlusPlus),
		Emulator: b.emulator(c.Settings), Root: b.root, Self: self,
	}
	about := []string{b.root, c.Dir, c.Folder, b.platform.Triple(), fmt.Sprint(c.Release)}
	action.Key = slices.Concat(c.Options, d.C, d.CXX, d.Emulator, d.PackageDirs, d.Sysroot.Libraries, about)
	action.Local = true // the build system looks at the machine too
	action.Run = func(task *graph.Task) ([]graph.Output, error) {
		scratch, remove, err := task.Scratch("gob-configure-")
		if err != nil {
			return nil, err
		}
		defer remove()
		d.World = conversionWorld{task}
		result, err := d.Convert(realPath(scratch))
		if err != nil {
			return nil, fmt.Errorf("dependency %q: %w", c.Name, err)
		}
		for _, note := range result.Notes {
			fmt.Fprintf(task, "dependency %q: warning: %s\n", c.Name, note)
		}
		description, err := json.Marshal(config.Converted{Version: result.Version, Libraries: result.Libraries})
		outputs := []graph.Output{{Data: description}, {Path: c.OutputDir + "/" + config.FileName, Data: result.Text}}
		for i, name := range result.Outputs {
			outputs = append(outputs, graph.Output{Path: c.OutputDir + "/" + name, Data: result.Files[i]})
		}
		return outputs, err
	}
}

// compilerCommand compiles and links as the platform and profile do, from any folder.
func (b converter) compilerCommand(self string, settings config.Settings, language config.Language) []string {
	absolute := func(name string) string { return config.Join(b.root, name) }
	settings = b.extra.after(settings, language)
	settings.Includes = config.Mapped(settings.Includes, absolute)
	settings.ForcedIncludes = config.Mapped(settings.ForcedIncludes, absolute)
	settings.Flags = withoutErrorFlags(settings.Flags)
	r := b.plainRecipe(settings, language, false)
	if r.outside {
		return slices.Concat(b.outsideCompiler(r.toolchain, language == config.CPlusPlus), r.args)
	}
	command := []string{self, "cc"}
	if language == config.CPlusPlus {
		command[1] = "c++"
		if driver.CXXIncludes(b.sysroot(), b.build.Inputs()) == nil { // many C projects enable C++ without using it
			command = []string{self, "cc", "-nostdinc++"}
		}
	}
	if settings.Link == "static" {
		command = append(command, "-static")
	}
	if b.platform.Libc == sysroot.NoLibc {
		command = append(command, "--target="+b.platform.Arch.String(), "-nostdlib")
	} else {
		command = append(command, "--target="+b.platform.String())
	}
	if b.sysroot().Root != "" {
		command = append(command, "--sysroot="+absolute(b.sysroot().Root))
	}
	return slices.Concat(command, b.glibcFlags(), r.args)
}

// emulator is the start of a command that runs the platform's programs, or nil if this machine has none.
func (b converter) emulator(settings config.Settings) []string {
	p := b.platform
	if p.IsWindows() || p.Prefix != "" || p.Libc == sysroot.NoLibc {
		return nil
	}
	if p.Arch != sysroot.Host().Arch {
		_, err := b.build.Inputs().LookPath(p.Emulator())
		if err != nil {
			return nil
		}
	}
	command := b.localLauncher(&config.Target{Kind: config.Executable, Base: settings}, "")
	return append([]string{"env"}, command[:len(command)-1]...)
}

// conversionWorld is a task as importer.World.
type conversionWorld struct{ *graph.Task }

func (w conversionWorld) Run(dir string, args, env []string) ([]byte, error) {
	var printed bytes.Buffer
	_, err := w.Exec(graph.Command{Args: args, Dir: dir, Env: env, Stdout: &printed, Stderr: &printed})
	return printed.Bytes(), err
}
