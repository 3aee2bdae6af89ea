package main

import (
	"fmt"
	"slices"
)

// figure is a row of the table. Any of them can be measured alone.
type figure struct {
	key, title string
	measure    func(*bench) result
}

// Those that edit a source come last, since gcc would have to build again for the others.
var cFigures = []figure{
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
	{"windows", "Cold debug build for Windows, against ninja and MinGW's gcc -O0", func(b *bench) result {
		const gcc = "x86_64-w64-mingw32-gcc"
		return b.compareWindows(func() builder { return b.withNinja("cross-windows", gcc+" -O0", gcc) })
	}},
	{"zig", "Cold debug build, against ninja and `zig cc`", func(b *bench) result {
		return b.compareCold(b.debug, b.withZig("x86_64-linux-gnu"))
	}},
	{"zig", "Cold debug build for arm64, against ninja and `zig cc`", func(b *bench) result {
		return b.compareCold(b.emulated("arm64", "aarch64"), b.withZig("aarch64-linux-gnu"))
	}},
	{"zig", "Cold debug build for Windows, against ninja and `zig cc`", func(b *bench) result {
		return b.compareWindows(func() builder { return b.withZig("x86_64-windows-gnu") })
	}},
	{"sanitize", "Cold build with sanitizers, against ninja and gcc -O0", func(b *bench) result {
		return b.compareCold(b.withGob("amd64", "sanitize"), b.withPeer("gcc -O0 -fsanitize=address,undefined"))
	}},
	{"coverage", "Cold build with coverage, against ninja and gcc -O0", func(b *bench) result {
		return b.compareCold(b.withGob("amd64", "coverage"), b.withPeer("gcc -O0 --coverage"))
	}},
	{"make", "Cold make with `gob cc`, against make and tcc", func(b *bench) result {
		return b.compareCold(b.makers())
	}},
	{"optimise", "Cold release build, against ninja and gcc -O2", func(b *bench) result {
		return b.compareCold(b.release, b.optimising)
	}},
	{"code", "Debug code, against gcc -O0's", func(b *bench) result { return b.compareCode(b.debug, b.gcc) }},
	{"code", "Release code, against gcc -O2's", func(b *bench) result {
		return b.compareCode(b.release, b.optimising)
	}},
	{"clang", "Release code, against clang 19 -O2's", func(b *bench) result {
		return b.compareCode(b.release, b.withPeer("clang-19 -O2"))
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
		return b.race(b.making("", "gob", "import", "--print", b.gcc.folder()+".ninja"),
			b.making("", "ninja", "-f", b.gcc.folder()+".ninja", "-t", "compdb"))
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
		return b.compareCompilers("object", "-c", b.edited.file)
	}},
	{"cpp", "`gob cc -E` of one file, against tcc", func(b *bench) result {
		return b.compareCompilers("text", "-E", b.edited.file)
	}},
	{"as", "`gob as` of gcc's text for one file, against GNU as", func(b *bench) result {
		b.run(slices.Concat([]string{"gcc", "-S", "-o", "one.s", b.edited.file}, b.flags())...)
		return b.race(b.making("one.o", "gob", "as", "-o", "one.o", "one.s"),
			b.making("one.o", "as", "-o", "one.o", "one.s"))
	}},
	{"ld", "`gob ld` of gcc's objects, against mold", func(b *bench) result {
		return b.compareCold(b.linking("by-gob", "gob", "ld"), b.linking("by-mold", "mold"))
	}},
	{"ar", "`gob ar` of gcc's objects, against `tcc -ar`", func(b *bench) result {
		objects := b.gccObjects()
		archiving := func(name string, archiver ...string) trial {
			return b.making(name, slices.Concat(archiver, []string{"rcs", name}, objects)...)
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
	{"header", "Debug build after a declaration is added to a header, against ninja and tcc", func(b *bench) result {
		return b.compareHeaderEdit(b.debug, b.tcc)
	}},
	{"header", "Release build after the same, against ninja and gcc -O2", func(b *bench) result {
		return b.compareHeaderEdit(b.release, b.optimising)
	}},
	{"make-edit", "make with `gob cc` after an edit, against make and tcc", func(b *bench) result {
		return b.compareEdit(b.makers())
	}},
	{"watch", "`--watch`, from an edit to the program, against ninja and tcc", func(b *bench) result {
		ours, stop := b.watching()
		defer b.verify(b.debug.output)
		watched := b.medians(ours)[0]
		stop() // or it would build beside ninja
		return result{ours: watched, theirs: b.medians(b.editing(b.tcc, b.editFunction))[0]}
	}},
}

var cxxFigures = []figure{
	{"cxx-cold", "Cold C++ debug build, against ninja and g++ -O0", against((*bench).compareCold, "debug", "g++ -O0")},
	{"cxx-cold", "Cold C++ debug build, against ninja and clang++ 19 -O0",
		against((*bench).compareCold, "debug", "clang++-19 -O0")},
	{"cxx-optimise", "Cold C++ release build, against ninja and g++ -O2",
		against((*bench).compareCold, "release", "g++ -O2")},
	{"cxx-optimise", "Cold C++ release build, against ninja and clang++ 19 -O2",
		against((*bench).compareCold, "release", "clang++-19 -O2")},
	{"cxx-code", "C++ debug code, against g++ -O0's", against((*bench).compareCode, "debug", "g++ -O0")},
	{"cxx-code", "C++ release code, against g++ -O2's", against((*bench).compareCode, "release", "g++ -O2")},
	{"cxx-code", "C++ release code, against clang++ 19 -O2's",
		against((*bench).compareCode, "release", "clang++-19 -O2")},
	{"cxx-edit", "C++ release build after an edit, against ninja and g++ -O2",
		against((*bench).compareEdit, "release", "g++ -O2")},
	{"cxx-edit", "C++ debug build after an edit, against ninja and g++ -O0",
		against((*bench).compareEdit, "debug", "g++ -O0")},
	{"cxx-edit", "C++ debug build after an edit, against ninja and clang++ 19 -O0",
		against((*bench).compareEdit, "debug", "clang++-19 -O0")},
	{"cxx-header", "C++ debug build after a declaration is added to a header, against ninja and g++ -O0",
		against((*bench).compareHeaderEdit, "debug", "g++ -O0")},
	{"cxx-header", "C++ debug build after a declaration is added to a header, against ninja and clang++ 19 -O0",
		against((*bench).compareHeaderEdit, "debug", "clang++-19 -O0")},
}

// against compares one of gob's profiles with ninja and a compiler.
func against(compare func(b *bench, ours, theirs builder) result, profile, compiler string) func(*bench) result {
	return func(b *bench) result { return compare(b, b.withGob("amd64", profile), b.withPeer(compiler)) }
}
