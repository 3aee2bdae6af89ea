package plan

import (
	"bytes"
	"cmp"
	"debug/elf"
	"encoding/binary"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gob/compiler/diag"
	"gob/config"
	"gob/config/pkgconfig"
	"gob/config/sysroot"
	"gob/graph"
	"gob/linker"
)

// prober is a builder as config.Prober. It is asked before the builder has its variant.
type prober builder

func isNative(system *sysroot.Sysroot) bool {
	return system.Platform == sysroot.Host() && system.Root == ""
}

// packageFinder searches the sysroot. PKG_CONFIG_PATH describes this machine, so it counts only in a native build.
func packageFinder(b *builder) *pkgconfig.Finder {
	world := b.build.Inputs()
	finder := &pkgconfig.Finder{ReadFile: world.ReadFile, ReadDir: world.ReadDir}
	var getenv func(string) string
	if isNative(b.sysroot()) {
		getenv = world.Getenv
	}
	finder.UseSystem(b.sysroot(), getenv)
	return finder
}

// Package finds a package for the platform.
func (p *prober) Package(name, constraint string) (*config.PackageInfo, error) {
	b := (*builder)(p)
	info, err := packageFinder(b).Find(name, constraint)
	switch {
	case err == nil, errors.Is(err, config.ErrConstraint):
	case isNative(b.sysroot()):
		err = fmt.Errorf("%w; install its development package, or add its folder to PKG_CONFIG_PATH", err)
	case b.platform.Libc == sysroot.Glibc:
		err = fmt.Errorf("%w; name its development package in `packages` in platform %q", err, b.platform.Name)
	default:
		err = fmt.Errorf("%w; for this platform, build it from source with a dependency block", err)
	}
	return info, err
}

// Check runs checks as cached actions. Each outputs its answer, so that a no is cached too.
func (p *prober) Check(checks []config.Check) ([]int64, error) {
	b := (*builder)(p)
	actions := config.Mapped(checks, b.check)
	if b.problem != nil {
		return nil, b.problem
	}
	err := b.build.Eval(b.ctx, actions...)
	if err != nil {
		return nil, err
	}
	answers := make([]int64, len(actions))
	for i, action := range actions {
		answer, err := firstOutput(action)
		if err != nil {
			return nil, err
		}
		answers[i], _ = binary.Varint(answer)
	}
	return answers, nil
}

// checkInCXX is the flag by which a check asks to be compiled as C++.
const checkInCXX = "-xc++"

// withoutErrorFlags keeps a project's taste in warnings from changing the answer of a check.
func withoutErrorFlags(flags []string) []string {
	return slices.DeleteFunc(slices.Clone(flags), func(flag string) bool {
		return strings.HasPrefix(flag, "-Werror") || flag == "-w" || flag == "-pedantic-errors"
	})
}

func (b *builder) check(check config.Check) *graph.Action {
	language, extension := config.C, ".c"
	if slices.Contains(check.Settings.Flags, checkInCXX) {
		language, extension = config.CPlusPlus, ".cc"
	}
	settings := b.extra.after(check.Settings, language)
	settings.Flags = append(withoutErrorFlags(settings.Flags), "-g0")
	if language == config.CPlusPlus {
		settings.Flags = slices.DeleteFunc(settings.Flags, func(flag string) bool { return flag == checkInCXX })
	} else {
		settings.Flags = append(settings.Flags, "-Werror=implicit-function-declaration")
	}
	r := b.plainRecipe(settings, language, false)
	linkArgs := slices.Concat(b.expandResponseFiles(settings.LinkFlags), config.Mapped(settings.Libs, libraryFlag))
	linkArgs = append(linkArgs, b.glibcFlags()...)
	if settings.Link == "static" {
		linkArgs = append(linkArgs, staticFlag(settings))
	}
	if b.platform.Prefix != "" {
		linkArgs = withoutSameSpecs(linkArgs, settings.Flags)
		linkArgs = slices.Concat(b.libcFlags(), linkArgs, []string{"-Wl,--undefined=main"})
	}
	hash := shortHash(slices.Concat([]string{fmt.Sprint(check.Kind), check.Source, r.toolchain, extension},
		r.args, linkArgs)...)
	return b.chore("check "+b.label+" "+hash, func(action *graph.Action) {
		// A flag that gob refuses makes the answer no. If it is the project's, its targets report it.
		refused := b.prepare(r) != nil
		action.Key = slices.Concat([]string{check.Source}, r.key, linkArgs, b.sysroot().Libraries)
		action.After = r.after
		action.Run = func(task *graph.Task) ([]graph.Output, error) {
			// The session shares work by path, so each source has its own.
			name := "check-" + hash + extension
			files := overlay{b.files(task), name, []byte(check.Source)}
			var product []byte
			var err error
			if !refused && (!r.outside || r.shadow != nil) {
				product, err = b.tryCheck(task, check, cmp.Or(r.shadow, r), linkArgs, files)
			}
			if r.outside {
				_, err = r.recordLookups(b.session.Preprocessor, name, files)
				if err == nil {
					product, err = b.tryCheckOutside(task, check, r, linkArgs, name)
				}
			}
			if err == nil && product == nil {
				err = task.Fault() // a file that cannot be read says nothing of the platform
			}
			answer := int64(min(len(product), 1))
			if product != nil && check.Kind == config.Measures {
				answer = symbolSize(product, config.MeasuredSymbol)
			}
			return []graph.Output{{Data: binary.AppendVarint(nil, answer)}}, err
		}
	})
}

// tryCheck returns the object or program, or nil if the source is refused. An error is a fault of gob's.
func (b *builder) tryCheck(task *graph.Task, check config.Check, r *recipe, linkArgs []string,
	source overlay) ([]byte, error) {
	result, err := b.translate(task, r, source.path, source)
	if err == nil && result.Faulted {
		err = fmt.Errorf("%s\n%s", check.Source, diag.Render(result.Diagnostics, false))
	}
	if err != nil || result.Failed || check.Kind != config.Links {
		return result.Output, err
	}
	step, err := b.linkStep(linkArgs, "check")
	if err != nil {
		return nil, err
	}
	step.WithCXX = r.language == config.CPlusPlus
	step.Trial, step.Objects = true, []linker.Input{{Path: source.path, Data: result.Output}}
	result, err = b.runner(task, b.files(task)).Run(step)
	if errors.As(err, new(*linker.Error)) {
		return nil, nil
	}
	return result.Output, err
}

func (b *builder) tryCheckOutside(
	task *graph.Task, check config.Check, r *recipe, linkArgs []string, name string,
) ([]byte, error) {
	scratch, remove, err := task.Scratch("gob-check-")
	if err != nil {
		return nil, err
	}
	defer remove()
	source := filepath.Join(scratch, name)
	output := filepath.Join(scratch, "output")
	err = os.WriteFile(source, []byte(check.Source), 0o666)
	if err != nil {
		return nil, err
	}
	args := slices.Concat(r.command, []string{"-fno-lto", "-fno-common", source, "-o", output})
	if check.Kind == config.Links {
		args = append(args, linkArgs...)
	} else {
		args = append(args, "-c", "-fno-sanitize=all")
	}
	links := check.Kind == config.Links && b.platform.Libc != sysroot.NoLibc
	answer, err := askCompiler(task, r.compiler, args, links)
	if err != nil || !answer.accepted {
		return nil, err
	}
	return os.ReadFile(output)
}

func symbolSize(object []byte, name string) int64 {
	file, err := elf.NewFile(bytes.NewReader(object))
	if err != nil {
		return 0
	}
	symbols, _ := file.Symbols()
	for _, symbol := range symbols {
		if symbol.Name == name {
			return int64(symbol.Size)
		}
	}
	return 0
}
