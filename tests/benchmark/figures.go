package main

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

// figure is a row of the table. Any of them can be measured alone.
type figure struct {
	key, title string
	measure    func(*bench) result
}

// Those that edit a source come last, since gcc would have to build again for the others.
var figures = []figure{
	{"cold", "Cold debug build, against ninja and gcc -O0", func(b *bench) result {
		return b.compareCold(b.debug, b.gcc)
	}},
	{"cold", "Cold debug build, against ninja and tcc", func(b *bench) result {
		return b.compareCold(b.debug, b.tcc)
	}},
	{"arm64", "Cold debug build for arm64, against ninja and gcc -O0", func(b *bench) result {
		return b.compareCross("arm64", "aarch64")
	}},
	{"riscv64", "Cold debug build for riscv64, against ninja and gcc -O0", func(b *bench) result {
		return b.compareCross("riscv64", "riscv64")
	}},
	{"sanitize", "Cold build with sanitizers, against ninja and gcc -O0", func(b *bench) result {
		return b.compareCold(b.withGob("amd64", "sanitize"), b.withFlag("sanitized", "-fsanitize=address,undefined"))
	}},
	{"coverage", "Cold build with coverage, against ninja and gcc -O0", func(b *bench) result {
		return b.compareCold(b.withGob("amd64", "coverage"), b.withFlag("counted", "--coverage"))
	}},
	{"make", "Cold make with `gob cc`, against make and tcc", func(b *bench) result {
		return b.compareCold(b.withMake("made-gob", "gob cc"),
			b.withMake("made-tcc", "tcc "+strings.Join(b.tccFlags, " ")))
	}},
	{"optimise", "Cold release build, against ninja and gcc -O2", func(b *bench) result {
		return b.compareCold(b.release, b.optimising)
	}},
	{"code", "Debug code, against gcc -O0's", func(b *bench) result { return b.compareCode(b.debug, b.gcc) }},
	{"code", "Release code, against gcc -O2's", func(b *bench) result {
		return b.compareCode(b.release, b.optimising)
	}},
	{"riscv64", "Instructions that riscv64 release code executes, against gcc -O2's", (*bench).compareInstructions},
	{"noop", "No-op build, against ninja", func(b *bench) result { return b.compareWarm(b.debug.build, b.tcc.build) }},
	{"run", "`gob run` with nothing to build, against ninja and the program", func(b *bench) result {
		return b.compareWarm(b.making("", "gob", "run", "--", b.quickFlag),
			inTurn(b.tcc.build, b.making("", b.tcc.output, b.quickFlag)))
	}},
	{"test", "`gob test` of one short test, against ninja and ctest", func(b *bench) result {
		b.write("CTestTestfile.cmake", fmt.Sprintf("add_test(starts %s %s)\n", b.tcc.output, b.quickFlag))
		return b.compareWarm(b.making("", "gob", "test"),
			inTurn(b.tcc.build, b.making("", "ctest", "--no-tests=error")))
	}},
	{"install", "`gob install` once built, against ninja and install", func(b *bench) result {
		defer b.verify("installed/usr/local/bin/program")
		return b.compareWarm(b.making("installed", "gob", "install", "--destdir=installed"),
			inTurn(b.optimising.build,
				b.making("copied", "install", "-D", b.optimising.output, "copied/usr/local/bin/program")))
	}},
	{"release", "`gob release` once built, against objcopy, tar, gzip and sha256sum", (*bench).compareRelease},
	{"import", "`gob import` of a ninja file, against `ninja -t compdb`", func(b *bench) result {
		return b.race(b.making("", "gob", "import", "--print", "gcc.ninja"),
			b.making("", "ninja", "-f", "gcc.ninja", "-t", "compdb"))
	}},
	{"import", "`gob import` watching ninja and tcc, against the build alone", func(b *bench) result {
		return b.race(b.making("tcc", "gob", "import", "--print", "--", "ninja", "-f", "tcc.ninja"), b.tcc.cold)
	}},
	{"ninja", "Cold `gob ninja` with `gob cc`, against ninja and tcc", func(b *bench) result {
		return b.compareCold(b.withNinja("own", "gob cc", "gob cc", "gob"), b.tcc)
	}},
	{"ninja", "Cold `gob ninja` with tcc, against ninja and tcc", func(b *bench) result {
		return b.compareCold(b.tccUnderGob(), b.tcc)
	}},
	{"ninja", "No-op `gob ninja`, against ninja", func(b *bench) result {
		return b.compareWarm(b.tccUnderGob().build, b.tcc.build)
	}},
	{"cc", "`gob cc` of the whole program, against tcc", func(b *bench) result {
		defer b.verify("./whole-gob")
		return b.compareCompilers("whole", append(b.files(), "-lm", "-lpthread")...)
	}},
	{"cc", "`gob cc -c` of one file, against tcc", func(b *bench) result {
		return b.compareCompilers("object", "-c", b.edited)
	}},
	{"cpp", "`gob cc -E` of one file, against tcc", func(b *bench) result {
		return b.compareCompilers("text", "-E", b.edited)
	}},
	{"as", "`gob as` of gcc's text for one file, against GNU as", func(b *bench) result {
		b.run(slices.Concat([]string{"gcc", "-S", "-o", "one.s", b.edited}, b.flags())...)
		return b.race(b.making("one.o", "gob", "as", "-o", "one.o", "one.s"),
			b.making("one.o", "as", "-o", "one.o", "one.s"))
	}},
	{"ld", "`gob ld` of gcc's objects, against mold", func(b *bench) result {
		return b.compareCold(b.linking("by-gob", "gob", "ld"), b.linking("by-mold", "mold"))
	}},
	{"ar", "`gob ar` of gcc's objects, against `tcc -ar`", func(b *bench) result {
		b.gcc.build()
		archiving := func(name string, archiver ...string) trial {
			return b.making(name, slices.Concat(archiver, []string{"rcs", name}, b.objects("gcc"))...)
		}
		r := b.race(archiving("gob.a", "gob", "ar"), archiving("tcc.a", "tcc", "-ar"))
		b.run("gcc", "-fuse-ld=mold", "-o", "archived", "gob.a", "-lm")
		b.verify("./archived")
		return r
	}},
	{"edit", "Release build after an edit, against ninja and gcc -O2", func(b *bench) result {
		return b.compareEdit(b.release, b.optimising)
	}},
	{"edit", "Debug build after an edit, against ninja and tcc", func(b *bench) result {
		return b.compareEdit(b.debug, b.tcc)
	}},
	{"watch", "`--watch`, from an edit to the program, against ninja and tcc", func(b *bench) result {
		ours, stop := b.watching()
		defer b.verify(b.debug.output)
		watched := b.medians(ours)[0]
		stop() // or it would build beside ninja
		return result{ours: watched, theirs: b.medians(b.editing(b.tcc))[0]}
	}},
}

func inTurn(first, second trial) trial { return func() time.Duration { return first() + second() } }

func (b *bench) tccUnderGob() builder {
	return b.withNinja("driven", "tcc "+strings.Join(b.tccFlags, " "), "tcc -g", "gob")
}

func (b *bench) compareCold(ours, theirs builder) result {
	defer b.verify(ours.output)
	return b.race(ours.cold, theirs.cold)
}

func (b *bench) compareCross(arch, processor string) result {
	ours, triple := b.withGob(arch, "debug"), processor+"-linux-gnu"
	ours.output = "qemu-" + processor + " -L /usr/" + triple + " " + ours.output
	return b.compareCold(ours, b.withNinja("cross-"+arch, triple+"-gcc -O0", triple+"-gcc"))
}

// compareWarm leaves out the first run, which builds.
func (b *bench) compareWarm(ours, theirs trial) result {
	ours()
	theirs()
	return b.race(ours, theirs)
}

func (b *bench) compareEdit(ours, theirs builder) result {
	defer b.verify(ours.output)
	return b.race(b.editing(ours), b.editing(theirs))
}

func (b *bench) compareCompilers(product string, args ...string) result {
	compiling := func(name string, compiler ...string) trial {
		return b.making(name, slices.Concat(compiler, b.flags(), args, []string{"-o", name})...)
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
