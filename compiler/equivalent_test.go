package compiler_test

import (
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"gob/compiler"
	"gob/compiler/gccflags"
	"gob/compiler/target"
)

type sources map[string][]byte

func (s sources) ReadFile(path string) ([]byte, error) {
	data, ok := s[path]
	if ok {
		return data, nil
	}
	return nil, fs.ErrNotExist
}

func TestResultHoldsForOtherFlags(t *testing.T) {
	const calls = `int far(int); int near(void) { return far(1); } static int own; ` +
		`int (*table[])(void) = {near}; int f(void) { return near() + own; }`
	for _, c := range []struct {
		text, first, second string
		holds               bool
	}{
		{calls, "-DA -Dlib_EXPORTS -fPIC -g", "-DA -g", true},
		{calls, "", "-fPIC -Dlib_EXPORTS=1", true},
		{calls, "-O2 -DONE", "-O2 -DTWO", true},
		{`__attribute__((visibility("hidden"))) int v; int f(void) { return v; }`, "", "-fPIC", true},
		{calls, "-O2", "-O2 -fPIC", false},
		{calls, "-g", "", false},
		{calls, "", "-Dlinux=2", false},
		{calls, "", "-DTWICE=1 -DTWICE=2", false},
		{calls, "", "-DBAD=##", false},
		{calls, "-DX=1 -UX", "-UX -DX=1", false},
		{`int v; int f(void) { return v; }`, "", "-fPIC", false},
		{`int f(void) { f(); return (long)f; }`, "-fPIC", "", false},
		{`int (*p)(void); int f(void) { return p(); }`, "", "-fPIC", false},
		{`static _Thread_local int t; int f(void) { return t; }`, "", "-fPIC", false},
		{"#ifdef __PIE__\nint v;\n#endif", "", "-fPIC", false},
		{"int v = __pic__;", "-fpic", "-fPIC", false},
		{"int SPL\\\nICED;", "", "-DSPLICED=v", false},
		{"int ALIAS;", "-DALIAS=NAME", "-DALIAS=NAME -DNAME=v", false},
		{`#include "pastes.h"`, "-DNAME=v", "", false},
		{`#include "tests.h"`, "", "-DFLAG", false},
	} {
		for _, platform := range target.All() {
			files := sources{
				"a.c": []byte(c.text), "pastes.h": []byte("#define J(a, b) a##b\nint J(NA, ME);"),
				"tests.h": []byte("#if FLAG\nint v;\n#endif"),
			}
			session := compiler.NewSession(true)
			session.Preprocessor.KeepVocabulary = true
			compile := func(flags string) (*compiler.Options, compiler.Result) {
				command, err := gccflags.ParseCommand(strings.Fields(flags))
				if err != nil || command.SetTarget(platform) != nil {
					t.Fatal(flags, err)
				}
				return &command.Options,
					session.Compile(compiler.Request{Path: "a.c", Options: &command.Options, Files: files})
			}
			compile(c.first) // so that the headers are replayed
			first, result := compile(c.first)
			second, again := compile(c.second)
			holds := result.HoldsFor(first, second)
			if result.Failed || holds != c.holds || holds && !bytes.Equal(result.Object, again.Object) {
				t.Errorf("%v, %q, then %q: holds is %v for %s\n%v", platform, c.first,
					c.second, holds, c.text, result.Diagnostics)
			}
		}
	}
}
