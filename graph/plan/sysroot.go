package plan

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"gob/config"
	"gob/config/download"
	"gob/config/sysroot"
	"gob/graph"
	"gob/graph/driver"
)

// sysroot finds the platform's C library, downloading it if need be. After a failure it has no folders.
func (b *builder) sysroot() *sysroot.Sysroot {
	if b.system == nil {
		var err error
		b.system, err = b.findSysroot()
		if err != nil {
			b.fail(err)
			b.system = &sysroot.Sysroot{Platform: b.platform.Platform}
		}
	}
	return b.system
}

func (b *builder) findSysroot() (system *sysroot.Sysroot, err error) {
	p := b.platform
	dir := p.Sysroot
	switch {
	case p.Prefix != "":
		if p.SysrootURL != "" {
			dir, err = b.store.Sysroot(b.ctx, p, false)
		}
		return &sysroot.Sysroot{Platform: p.Platform, Root: dir, Prefix: p.Prefix}, err
	case dir != "":
	case p.SysrootURL != "" || len(p.Packages) > 0 || p.Mirror.IsSet():
		dir, err = b.store.Sysroot(b.ctx, b.toDownload(), false)
	default:
		dir, err = b.store.Multiarch(p.Platform, b.host)
		if dir != "" || err != nil {
			break
		}
		var missing error
		system, missing = sysroot.Find(p.Platform, b.host.exists)
		isComplete := missing == nil && (!b.hasCXX || driver.CXXIncludes(system, b.build.Inputs()) != nil)
		if isComplete || p.Platform == sysroot.Host() || !b.store.CanSupply(b.toDownload()) {
			return system, missing
		}
		dir, err = b.store.Sysroot(b.ctx, b.toDownload(), false)
		if err != nil {
			err = errors.Join(missing, err)
		}
	}
	if err != nil {
		return nil, err
	}
	system, err = sysroot.At(dir, p.Platform, b.host.exists)
	if err != nil {
		err = fmt.Errorf("platform %q: %w", p.Name, err)
	}
	return system, err
}

// toDownload is the platform as the store knows it. The distribution has no C++ library for musl.
func (b *builder) toDownload() *config.Platform {
	if b.hasCXX && b.platform.Libc != sysroot.Musl {
		return download.WithCXX(b.platform)
	}
	return b.platform
}

// glibcFlags tell gob's compiler and linker of the oldest glibc that the platform's programs must run on.
func (b *builder) glibcFlags() []string {
	if b.platform.OldestGlibc == "" {
		return nil
	}
	return []string{"--glibc=" + b.platform.OldestGlibc}
}

// prefixMaps keep the places of downloads and sysroots out of the outputs.
func (b *builder) prefixMaps() []string {
	root := b.sysroot().Root
	if path.IsAbs(root) {
		return append(slices.Clip(b.host.prefixMaps), "-ffile-prefix-map="+root+"/=/")
	}
	return b.host.prefixMaps
}

type fileReader = driver.FileReader

// files is what a task reads through. Downloaded sysroots have had their links rewritten, but a
// folder of the user's cannot be changed, so its links are followed here.
func (b *builder) files(task *graph.Task) fileReader {
	if b.platform.Sysroot == "" {
		return task
	}
	return &sysroot.Confined{Files: task, Root: b.system.Root}
}

// launcher is the command that runs one of the platform's programs, for the user or for a test.
func (b *builder) launcher(t *config.Target, program string) []string {
	p := b.platform
	if len(p.Runner) > 0 {
		return append(b.platformRunner(), program)
	} else if p.Prefix != "" || p.IsBare {
		b.fail(fmt.Errorf("gob cannot run programs for %s by itself: give the platform a runner, "+
			`such as ["qemu-system-arm", "-M", "mps2-an385", "-nographic", "-semihosting", "-kernel"]`, p.Name))
	}
	return b.localLauncher(t, program)
}

// localLauncher runs a program on this machine, or under qemu-user or Wine.
func (b *builder) localLauncher(t *config.Target, program string) []string {
	if b.platform.IsWindows() {
		return append(b.wine(t), program)
	}
	system := b.sysroot()
	static := b.linksStatically(t)
	absolute := func(name string) string { return filepath.Clean(config.Join(b.root, name)) }
	libraries := strings.Join(config.Mapped(system.Libraries, absolute), ":")
	interpreter := system.Platform.Loader()
	loader := system.RunRoot + interpreter
	// Where the loader's link is absolute, it leads out of the sysroot; its file is among the libraries.
	for _, dir := range slices.Backward(system.Libraries) {
		candidate := dir + "/" + path.Base(interpreter)
		if !static && system.Root != "" && b.host.IsFile(candidate) {
			loader = candidate
		}
	}
	command := []string{program}
	if !static && system.Root != "" {
		command = []string{absolute(loader), "--library-path", libraries, program}
	}
	if b.platform.Arch == sysroot.Host().Arch {
		return command
	}
	name := b.platform.Emulator()
	qemu, err := b.build.Inputs().LookPath(name)
	if err != nil {
		qemu, err = b.build.Inputs().LookPath(name + "-static")
		if err != nil {
			b.fail(fmt.Errorf("running a program for %s takes %s, which is not on PATH: install qemu-user",
				b.platform.Name, name))
		}
	}
	if !static && system.Root == "" && system.RunRoot != "" {
		return []string{qemu, "-L", system.RunRoot, program}
	}
	return append([]string{qemu}, command...)
}
