package plan

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gob/config"
	"gob/graph"
	"gob/linker/flat"
	"gob/linker/options"
)

// What programs need that run without an operating system, or on a processor that only another toolchain knows.

// bareSettings are those that such a platform implies, beneath any of the project's.
func (b *builder) bareSettings() config.Settings {
	switch {
	case b.platform.Prefix != "":
		return config.Settings{Toolchain: "gcc"}
	case b.platform.IsBare:
		return config.Settings{Flags: []string{"-fno-pie", "-fno-asynchronous-unwind-tables", "-fno-unwind-tables"}}
	}
	return config.Settings{}
}

func (b *builder) checkToolchain(r *recipe) {
	if b.platform.Prefix != "" && r.toolchain == config.Builtin {
		b.fail(b.Project.ErrorAt(r.at, `toolchain = "builtin" cannot build for %s, which has a toolchain_prefix`,
			b.platform.Name))
	}
}

// prefixedDriver is the command that links on a platform with a toolchain of its own. It gets the program's flags,
// by which it chooses among its libraries.
func (l *link) prefixedDriver() []string {
	settings := l.view(l.target).settings.Merge(l.extra.Settings)
	toolchain := settings.Toolchain
	if toolchain == "" || toolchain == config.Builtin {
		toolchain = "gcc" // gob cannot link for this processor
	}
	compiler := l.outsideCompiler(toolchain, l.cxxRecipe() != nil)
	return slices.Concat(compiler, withoutSameSpecs(settings.Flags, l.args), l.libcFlags())
}

// libcFlags keep a toolchain's own C library out of a link, if the platform is to have none.
func (b *builder) libcFlags() []string {
	if b.platform.HasOwnLibc {
		return nil
	}
	return []string{"-nostartfiles", "-nolibc"}
}

// withoutSameSpecs leaves out the spec files that other flags name too: gcc cannot read one twice.
func withoutSameSpecs(flags, others []string) []string {
	return slices.DeleteFunc(slices.Clone(flags), func(flag string) bool {
		return strings.Contains(flag, "-specs=") && slices.Contains(others, flag)
	})
}

// scriptArguments name a program's linker script, and ask how full its regions are.
func scriptArguments(t *config.Target, settings config.Settings) (args []string) {
	if t.Kind == config.Library {
		return nil
	}
	if settings.LinkerScript != "" {
		// GNU ld looks for what a script includes along the library path.
		args = append(args, "-L"+path.Dir(settings.LinkerScript), "-T", settings.LinkerScript)
	}
	if t.Kind == config.Executable && (settings.LinkerScript != "" || len(t.Images) > 0) {
		args = append(args, "-Wl,--print-memory-usage")
	}
	return args
}

func (b *builder) imageFile(t *config.Target, format string) string {
	return strings.TrimSuffix(b.file(t, 0), ".elf") + "." + format
}

// image returns the action that writes a program as a raw binary or as Intel HEX.
func (b *builder) image(t *config.Target, format string) *graph.Action {
	file, linked := b.imageFile(t, format), b.link(t)
	kind := map[string]options.Image{"bin": options.Binary, "hex": options.IntelHex}[format]
	return b.once(stepName("write", file), func(action *graph.Action) {
		action.Deps = []*graph.Action{linked}
		action.Run = func(*graph.Task) ([]graph.Output, error) {
			data, err := firstOutput(linked)
			if err == nil {
				data, err = flat.Convert(data, kind)
			}
			return []graph.Output{{Path: file, Data: data}}, err
		}
	})
}

// platformRunner is the platform's runner, with a path that holds in any folder.
func (b *builder) platformRunner() []string {
	command := slices.Clone(b.platform.Runner)
	if strings.Contains(command[0], "/") {
		command[0] = filepath.Clean(config.Join(b.root, command[0]))
		return command
	}
	program, err := b.build.Inputs().LookPath(command[0])
	if err != nil {
		b.fail(fmt.Errorf("running a program for %s takes %s, which is not on PATH", b.platform.Name, command[0]))
	}
	command[0] = program
	return command
}
