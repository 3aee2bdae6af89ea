package main

import _ "embed"

// program is what every builder needs to know. Paths are relative to its sources.
type program struct {
	sources   []string // globs
	exclude   []string
	includes  []string
	defines   []string
	tccFlags  []string
	text      string // the only source of a toy program, which needs no folder
	edited    string // the source that is edited, and that tools get alone
	quickFlag string // with which it ends at once
	answer    string // a shell command that makes the program $0 print 42
	workload  string // a shell command; $0 is the program and $1 a large text file
	input     string // its standard input
}

var (
	//go:embed workload.lua
	luaWorkload string
	//go:embed workload.sql
	sqlWorkload string
)

var programs = map[string]program{
	"hello": {
		sources: []string{"hello.c"}, text: "#include <stdio.h>\nint main(void) { puts(\"42\"); }\n",
		edited:    "hello.c",
		quickFlag: "-", answer: "$0",
	},
	"lua": {
		sources: []string{"src/*.c"}, exclude: []string{"src/luac.c"}, defines: []string{"LUA_USE_POSIX"},
		edited: "src/lparser.c", workload: `"$0" -`, input: luaWorkload,
		quickFlag: "-v", answer: `$0 -e 'print(6 * 7)'`,
	},
	"sqlite": {
		sources: []string{"sqlite3.c", "shell.c"}, defines: []string{"SQLITE_OMIT_LOAD_EXTENSION"},
		edited: "sqlite3.c", workload: `"$0" -init /dev/null :memory:`, input: sqlWorkload,
		quickFlag: "-version", answer: `$0 -init /dev/null :memory: 'select 6 * 7'`,
	},
	"zlib": {
		sources: []string{"*.c", "test/minigzip.c"}, includes: []string{"."}, defines: []string{"HAVE_UNISTD_H"},
		edited: "deflate.c", workload: `"$0" -8 <"$1" | "$0" -d | cksum`,
		quickFlag: "-1", answer: `echo 42 | $0 | $0 -d`,
	},
	"zstd": {
		sources: []string{"lib/{common,compress,decompress,dictBuilder}/*.c", "programs/*.c"},
		defines: []string{"ZSTD_DISABLE_ASM", "ZSTD_LEGACY_SUPPORT=0"}, tccFlags: []string{"-DZSTD_NO_INTRINSICS"},
		edited:    "lib/compress/zstd_compress.c",
		workload:  `for n in 1 7 15; do "$0" -q -$n <"$1" | "$0" -q -d | cksum; done`,
		quickFlag: "-V", answer: `echo 42 | $0 | $0 -d`,
	},
}
