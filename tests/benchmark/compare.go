package main

import (
	"bytes"
	"fmt"
	"log"
	"slices"
	"time"
)

func inTurn(first, second trial) trial { return func() time.Duration { return first() + second() } }

func (b *bench) compareCold(ours, theirs builder) result {
	defer b.verify(ours.output)
	return b.race(ours.cold, theirs.cold)
}

func (b *bench) compareCross(arch, processor string) result {
	gcc := processor + "-linux-gnu-gcc"
	return b.compareCold(b.emulated(arch, processor), b.withNinja("cross-"+arch, gcc+" -O0", gcc))
}

// compareWindows makes the peer once the defines are those of Windows.
func (b *bench) compareWindows(peer func() builder) result {
	defer b.define(b.defines)
	b.define(slices.DeleteFunc(slices.Clone(b.defines), func(define string) bool { return define == b.posix }))
	ours := b.withGob("amd64-windows", "debug")
	ours.output = "wine " + ours.output + ".exe"
	return b.compareCold(ours, peer())
}

func (b *bench) define(defines []string) {
	b.defines = defines
	b.writeProject()
}

// compareWarm leaves out the first run, which builds.
func (b *bench) compareWarm(ours, theirs trial) result {
	ours()
	theirs()
	return b.race(ours, theirs)
}

func (b *bench) compareCompilers(product string, args ...string) result {
	compiling := func(name string, compiler ...string) trial {
		return b.afresh(name, slices.Concat(compiler, b.flags(), args, []string{"-o", name})...)
	}
	return b.race(compiling(product+"-gob", "gob", "cc"),
		compiling(product+"-tcc", append([]string{"tcc"}, b.tccFlags...)...))
}

// compareRelease has both sides pack gob's program. Each release has a new version, so that no archive comes from
// the cache.
func (b *bench) compareRelease() result {
	version := 1
	ours := func() time.Duration {
		version++
		return b.run("gob", "release", fmt.Sprint("--var=version=", version))
	}
	const pack = `mkdir -p packed/bin && objcopy --only-keep-debug $0 packed/bin/program.debug &&
		objcopy --strip-all --add-gnu-debuglink=packed/bin/program.debug $0 packed/bin/program &&
		tar czf packed.tar.gz packed && sha256sum packed.tar.gz`
	return b.compareWarm(ours, b.making("packed packed.tar.gz", "sh", "-c", pack, b.release.output))
}

// compareCode times the workload by its user CPU time.
func (b *bench) compareCode(ours, theirs builder) result {
	if b.workload == "" {
		return result{}
	}
	var first []byte
	running := func(built builder) trial {
		built.build()
		return func() time.Duration {
			cmd := b.working(built.output)
			text := output(cmd)
			if first == nil {
				first = text
			} else if !bytes.Equal(text, first) {
				log.Fatalf("%s prints %q, but %s prints %q", built.output, text, ours.output, first)
			}
			return cmd.ProcessState.UserTime()
		}
	}
	return b.race(running(ours), running(theirs))
}
