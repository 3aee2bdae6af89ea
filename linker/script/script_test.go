package script_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"gob/linker/script"
)

const library = "\ufeff/* as saved on Windows */\r\nOUTPUT_FORMAT(elf64-x86-64)\r\nSEARCH_DIR(=/lib)\r\n" +
	`GROUP ( /lib/a.so, "b c.a" AS_NEEDED ( -l:d.so ) )`

const versions = `V1 { global: a; b[!x]*; "c*"; local: *; }; V2 { extern "C++" { ns::f }; } V1;`

const firmware = `MEMORY { rom (rx) : ORIGIN = 1M, LENGTH = 10h ram (w!x) : org = 010, len = 4K } REGION_ALIAS(r, ram)
PHDRS { code PT_LOAD FILEHDR PHDRS AT(1) FLAGS(5); } NOCROSSREFS(.a .b) INSERT AFTER .text;
SECTIONS { . += a ? ~b : ALIGN(1, 2) << 3; ASSERT(SIZEOF(.a) <= 1, "no")
	.a 1 (NOLOAD) : AT(2) ALIGN(4) SUBALIGN(8) ONLY_IF_RO { KEEP(SORT(*.a:b.o)(EXCLUDE_FILE(c) .d[!0-9]?, COMMON))
		INPUT_SECTION_FLAGS(SHF_ALLOC & !SHF_WRITE) *(SORT_BY_NAME(SORT_BY_ALIGNMENT(.e*))) LONG(.) FILL(0x0102)
		PROVIDE_HIDDEN(x = .); } >rom :code =1+2
	OVERLAY : NOCROSSREFS { .b { *(.b) } } >ram AT>rom /DISCARD/ : { INCLUDE more } }`

func TestParse(t *testing.T) {
	got, err := script.Parse(library)
	want := &script.Script{
		Format: "elf64-x86-64", SearchDirs: []string{"=/lib"},
		Inputs: []script.Input{{Name: "/lib/a.so"}, {Name: "b c.a"}, {Name: "-l:d.so", AsNeeded: true}},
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
		"\nOUTPUT(a)":                          "2: gob does not support OUTPUT in a linker script",
		"INPUT(a\n":                            `1: expected ")", found the end of the file`,
		"\n\n/* open":                          "3: unclosed comment",
		"a = b * ;":                            `1: expected an expression, found ";"`,
		"a = 09;":                              `1: "09" is not a number of 64 bits`,
		"a = 0xffffffffffffffK;":               `1: "0xffffffffffffffK" is not a number of 64 bits`,
		"a = 1\nb = 2;":                        `2: expected ";", found "b"`,
		"PROVIDE(. = 1);":                      "1: PROVIDE cannot be used with the location counter",
		"a = CONSTANT(SIZE);":                  `1: expected MAXPAGESIZE or COMMONPAGESIZE, found "SIZE"`,
		"MEMORY { m (q) : o = 0, l = 1 }":      "1: 'q' is not an attribute of a memory region",
		"MEMORY { m : LENGTH = 1 }":            `1: expected "ORIGIN", found "LENGTH"`,
		"PHDRS { p PT_LOUD; }":                 `1: expected a type of segment, found "PT_LOUD"`,
		"SECTIONS { .a { } }":                  `1: expected an expression, found "{"`,
		"SECTIONS { .a : { *(.b[) } }":         `1: ".b[" is not a valid pattern`,
		"SECTIONS { .a : AT(1) { } AT>m }":     "1: section .a has both a load address and a load region",
		"SECTIONS { .a : {\n*(.b)":             `2: expected "}", found the end of the file`,
		"a = " + strings.Repeat("(", 600):      "1: the expression is nested more than 500 deep",
		"a = " + strings.Repeat("1+", 200_000): "1: the expression has more than 100000 operands",
		"VERSION { V { a b }; }":               `1: expected ";", found "b"`,
		"VERSION { V { a[; }; }":               `1: "a[" is not a valid pattern`,
		"VERSION { V { \"a; }; }":              "1: unclosed string",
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
	f.Add(firmware)
	f.Fuzz(func(t *testing.T, text string) {
		// Every file that it includes is itself.
		_, asScript := script.ParseFile("", text, func(string, []string) (string, []byte, error) {
			return "", []byte(text), nil
		})
		_, asVersions := script.ParseVersions(text)
		for _, err := range []error{asScript, asVersions} {
			located, ok := errors.AsType[*script.Error](err)
			if err != nil && (!ok || located.Line > 1+strings.Count(text, "\n")+strings.Count(text, "\r")) {
				t.Errorf("the error %v is at no line of the script", err)
			}
		}
	})
}
