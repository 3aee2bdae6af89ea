package main

import (
	_ "embed"
	"fmt"
)

// program is what every builder needs to know. Paths are relative to its sources.
type program struct {
	debian    string   // the source package; a toy program has none
	std       string   // the edition of a C++ program
	sources   []string // globs
	exclude   []string
	includes  []string
	defines   []string
	posix     string // the one of those that Windows does without
	tccFlags  []string
	main      string // the text of the edited source, if no package has it
	edited    place  // inside a function, in the source that tools also get alone
	header    place  // inside the guard of a header that many sources include
	quickFlag string // with which it ends at once
	answer    string // a shell command that makes the program $0 print 42
	workload  string // a shell command; $0 is the program and $1 a large text file
	input     string // its standard input
}

func (p program) isCXX() bool { return p.std != "" }
func (p program) isToy() bool { return p.debian == "" }

var (
	//go:embed workload.lua
	luaWorkload string
	//go:embed workload.sql
	sqlWorkload string
	//go:embed json/main.cc
	jsonMain string
)

// records repeats a format, which gets a number that counts from 1 and half of that number.
func records(count int, format string) string {
	var text []byte
	for i := 1; i <= count; i++ {
		text = fmt.Appendf(text, format, i, i/2)
	}
	return string(text)
}

var programs = map[string]program{
	"hello": {
		sources: []string{"hello.c"}, main: "#include <stdio.h>\nint main(void) { puts(\"42\"); }\n",
		edited:    place{"hello.c", "main(void) {"},
		quickFlag: "-", answer: "$0",
	},
	"lua": {
		debian: "lua5.4", sources: []string{"src/*.c"}, exclude: []string{"src/luac.c"},
		defines: []string{"LUA_USE_POSIX"}, posix: "LUA_USE_POSIX",
		edited:   place{"src/lparser.c", "static void statement (LexState *ls) {"},
		header:   place{"src/lua.h", "#define lua_h"},
		workload: `"$0" -`, input: luaWorkload,
		quickFlag: "-v", answer: `$0 -e 'print(6 * 7)'`,
	},
	"sqlite": {
		debian: "sqlite3", sources: []string{"sqlite3.c", "shell.c"}, defines: []string{"SQLITE_OMIT_LOAD_EXTENSION"},
		edited:   place{"sqlite3.c", "int sqlite3_step(sqlite3_stmt *pStmt){"},
		header:   place{"sqlite3.h", "#define SQLITE3_H"},
		workload: `"$0" -init /dev/null :memory:`, input: sqlWorkload,
		quickFlag: "-version", answer: `$0 -init /dev/null :memory: 'select 6 * 7'`,
	},
	"zlib": {
		debian: "zlib", sources: []string{"*.c", "test/minigzip.c"},
		includes: []string{"."}, defines: []string{"HAVE_UNISTD_H"},
		edited:    place{"deflate.c", "deflateEnd(strm)\n    z_streamp strm;\n{"},
		header:    place{"zlib.h", "#define ZLIB_H"},
		workload:  `"$0" -8 <"$1" | "$0" -d | cksum`,
		quickFlag: "-1", answer: `echo 42 | $0 | $0 -d`,
	},
	"zstd": {
		debian: "libzstd", sources: []string{"lib/{common,compress,decompress,dictBuilder}/*.c", "programs/*.c"},
		defines: []string{"ZSTD_DISABLE_ASM", "ZSTD_LEGACY_SUPPORT=0"}, tccFlags: []string{"-DZSTD_NO_INTRINSICS"},
		edited:    place{"lib/compress/zstd_compress.c", "size_t ZSTD_freeCCtx(ZSTD_CCtx* cctx)\n{"},
		header:    place{"lib/common/zstd_internal.h", "#define ZSTD_CCOMMON_H_MODULE"},
		workload:  `for n in 1 7 15; do "$0" -q -$n <"$1" | "$0" -q -d | cksum; done`,
		quickFlag: "-V", answer: `echo 42 | $0 | $0 -d`,
	},

	"ninja": {
		debian: "ninja-build", std: "c++11", sources: []string{"src/*.cc"},
		exclude:  []string{"src/*{test,bench,win32,browse,.in}.cc"},
		edited:   place{"src/build.cc", "bool Builder::Build(string* err) {"},
		header:   place{"src/util.h", "#define NINJA_UTIL_H_"},
		workload: `"$0" -f /dev/stdin -t commands | cksum`,
		input: "rule join\n command = cat $extra $in >$out\n" +
			records(150_000, "build out/%d.txt: join in/%[1]d.txt | out/%d.txt\n extra = common/%[2]d.txt\n"),
		answer: `printf 'rule r\n command = 42\nbuild a: r\n' | $0 -f /dev/stdin -t commands`,
	},
	"yaml-cpp": {
		debian: "yaml-cpp", std: "c++11", sources: []string{"src/*.cpp", "util/parse.cpp"},
		includes: []string{"include"},
		edited:   place{"src/scanner.cpp", "void Scanner::ScanNextToken() {"},
		header:   place{"include/yaml-cpp/mark.h", "#define MARK_H_62B23520_7C8E_11DE_8A39_0800200C9A66"},
		workload: `"$0" | cksum`,
		input:    records(10_000, "- name: item %d\n  parent: %d\n  tags: [plain, \"quoted\", {nested: true}]\n"),
		answer:   `echo 42 | $0`,
	},
	// Its samples run too briefly to time.
	"googletest": {
		debian: "googletest", std: "c++17", includes: []string{"googletest", "googletest/include"},
		sources: []string{"googletest/src/gtest{-all,_main}.cc", "googletest/samples/sample[1-8]{,_unittest}.cc"},
		edited:  place{"googletest/samples/sample2_unittest.cc", "TEST(MyString, Set) {"},
		header:  place{"googletest/include/gtest/gtest.h", "#define GOOGLETEST_INCLUDE_GTEST_GTEST_H_"},
		answer:  `$0 | grep -q 'PASSED  ] 48 tests' && echo 42`,
	},
	"json": {
		debian: "nlohmann-json3", std: "c++20", sources: []string{"main.cc"}, includes: []string{"include"},
		main:     jsonMain,
		edited:   place{"main.cc", "int main() {"},
		workload: `"$0" | cksum`,
		input:    records(60_000, `{"name": "item %d", "size": %d.25, "tags": ["caf\u00e9", {"nested": null}]}`+"\n"),
		answer:   `echo 42 | $0`,
	},
}
