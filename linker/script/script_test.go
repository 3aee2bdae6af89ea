package script_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"gob/linker/script"
)

const library = "\ufeff/* as saved on Windows */\r\nOUTPUT_FORMAT(elf64-x86-64)\r\nSEARCH_DIR(=/lib)\r\n" +
	`GROUP ( /lib/a.so, "b c.a" AS_NEEDED ( -l:d.so ) ) PROVIDE_HIDDEN(x = y + 0x10 - 1);`

const versions = `V1 { global: a; b[!x]*; "c*"; local: *; }; V2 { extern "C++" { ns::f }; } V1;`

func TestParse(t *testing.T) {
	got, err := script.Parse(library)
	want := &script.Script{
		Format: "elf64-x86-64", SearchDirs: []string{"=/lib"},
		Inputs:      []script.Input{{Name: "/lib/a.so"}, {Name: "b c.a"}, {Name: "-l:d.so", AsNeeded: true}},
		Assignments: []script.Assignment{{Name: "x", Base: "y", Offset: 15, Provide: true, Hidden: true}},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestParseVersions(t *testing.T) {
	got, err := script.ParseVersions(versions)
	want := []script.Version{
		{
			Name: "V1", Patterns: []script.Pattern{
				{Text: "a"}, {Text: "b[^x]*", Glob: true}, {Text: "c*"}, {Text: "*", Glob: true, Local: true},
			},
		},
		{Name: "V2", Parents: []string{"V1"}, Patterns: []script.Pattern{{Text: "ns::f", CXX: true}}},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestErrors(t *testing.T) {
	for text, want := range map[string]string{
		"\nSECTIONS { }": "2: gob does not support SECTIONS in a linker script",
		"INPUT(a\n":      `1: expected ")", found the end of the file`,
		"\n\n/* open":    "3: unclosed comment",
		"a = b * 2;": `1: cannot read "a=b * 2 ": ` +
			`expected NAME=NUMBER, NAME=SYMBOL or NAME=SYMBOL+NUMBER`,
		"VERSION { V { a b }; }":  `1: expected ";", found "b"`,
		"VERSION { V { a[; }; }":  `1: "a[" is not a valid pattern`,
		"VERSION { V { \"a; }; }": "1: unclosed string",
	} {
		_, err := script.Parse(text)
		if err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(library)
	f.Add(versions)
	f.Fuzz(func(t *testing.T, text string) {
		_, asScript := script.Parse(text)
		_, asVersions := script.ParseVersions(text)
		for _, err := range []error{asScript, asVersions} {
			located, ok := errors.AsType[*script.Error](err)
			if err != nil && (!ok || located.Line > 1+strings.Count(text, "\n")) {
				t.Errorf("the error %v is at no line of the script", err)
			}
		}
	})
}
