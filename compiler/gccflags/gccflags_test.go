package gccflags

import (
	"fmt"
	"io/fs"
	"reflect"
	"strings"
	"testing"

	"gob/compiler"
	"gob/compiler/preprocessor"
	"gob/compiler/target"
	"gob/compiler/token"
	"gob/linker/object"
)

func TestFlags(t *testing.T) {
	type options = compiler.Options
	for flags, change := range map[string]func(*options){
		"-O3 -O0 -g -g0 -pipe -Wpadded -Wno-anything " +
			"-fno-tree-pre -fno-sanitize=all -mtune=generic -lm": func(*options) {},

		"-Oz -ggdb3": func(o *options) {
			o.Optimize = true
			o.OptimizeSize = true
			o.Debug = compiler.DebugFull
		},
		"-I a -Ib -isystemc -include d -idirafter e": func(o *options) {
			o.IncludeDirs = []string{"a", "b"}
			o.SystemDirs = []string{"c"}
			o.ForceIncludes = []string{"d"}
			o.AfterDirs = []string{"e"}
		},
		"-D A=1 -Wp,-UB -pthread": func(o *options) {
			o.Macros = []preprocessor.Macro{{Text: "_REENTRANT"}, {Text: "A=1"}, {Text: "B", Undefine: true}}
		},
		"-std=c89 -std=gnu2x -std=c++20": func(o *options) { o.Dialect.Year = token.C23 },
		"--std=iso9899:1999": func(o *options) {
			o.Dialect = token.Dialect{Year: token.C99, Strict: true}
		},
		"-fpic":                     func(o *options) { o.PIC, o.PIE = 1, false },
		"-fPIC -fno-pie":            func(o *options) { o.PIC, o.PIE = 0, false },
		"-fno-signed-char -fcommon": func(o *options) { o.UnsignedChar, o.Common = true, true },
		"-fno-strict-overflow -fno-strict-aliasing -fno-omit-frame-pointer": func(o *options) {
			o.WrapSigned = true
			o.NoStrictAliasing = true
			o.Warnings.Set("no-strict-aliasing")
			o.KeepFramePointer = true
		},
		"-fstack-protector-all -fcf-protection=branch -fvisibility=hidden": func(o *options) {
			o.StackProtector = 2
			o.CFProtection = 1
			o.Visibility = object.Hidden
			o.Code.ProtectBranches = true
		},
		"-fdebug-prefix-map=a=b=c": func(o *options) {
			o.DebugPrefixMaps = []preprocessor.PrefixMap{{Old: "a=b", New: "c"}}
		},
		"-mssse3 -maes": func(o *options) { o.Features = "__SSE3__ __SSSE3__ __AES__" },
		"-mno-ssse3 -march=x86-64-v2": func(o *options) {
			o.Features = "__SSE3__ __POPCNT__ __CRC32__ __GCC_HAVE_SYNC_COMPARE_AND_SWAP_16"
		},
		"-mavx2 -mno-sse3 -mno-popcnt -mno-crc32": func(*options) {},
	} {
		want, _ := Parse(target.Of(target.AMD64, target.Linux), nil)
		change(want)
		got, err := Parse(target.Of(target.AMD64, target.Linux), strings.Fields(flags))
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: %v\n got %+v\nwant %+v", flags, err, got, want)
		}
	}
}

func TestARM64(t *testing.T) {
	for flags, want := range map[string]string{
		"-march=armv8-a+crc":                  "CRC32",
		"-march=armv8.1-a":                    "CRC32 ATOMICS",
		"-march=armv8-a+crypto":               "AES SHA2 CRYPTO",
		"-march=armv9-a+crypto+noaes+nosve":   "CRC32 SHA2 ATOMICS",
		"-mcpu=cortex-a72.cortex-a53":         "CRC32",
		"-march=armv8-a+aes -mcpu=cortex-a55": "AES",
		"-mbranch-protection=standard":        "BTI_DEFAULT PAC_DEFAULT=1",
		"-msign-return-address=all":           "PAC_DEFAULT=5",
		"-march=bogus":                        "unknown value 'bogus' in '-march=bogus'",
		"-mcpu=generic+bogus":                 "unknown extension 'bogus' in '-mcpu=generic+bogus'",
		"-march=armv8-a+sve":                  "gob does not support '+sve' in the option '-march=armv8-a+sve'",
		"-march=armv8-a+nofp":                 "!__ARM_FP !__ARM_NEON !FMA !NUMERIC_MAXMIN",
		"-msse2":                              "gob does not support the option '-msse2'",
	} {
		o, err := Parse(target.Of(target.ARM64, target.Linux), strings.Fields(flags))
		got := strings.ReplaceAll(o.Features, "__ARM_FEATURE_", "")
		if err != nil {
			got = err.Error()
		}
		if got != want || !o.UnsignedChar {
			t.Errorf("%s: got %q, want %q", flags, got, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	for flag, want := range map[string]string{
		"-Wnonsense":            "unrecognized command-line option '-Wnonsense'",
		"-fnonsense":            "unrecognized command-line option '-fnonsense'",
		"-std=c42":              "unrecognized command-line option '-std=c42'",
		"-ftrapv":               "gob does not support the option '-ftrapv'",
		"-m32":                  "gob does not support the option '-m32'",
		"-mavx512f":             "gob does not support the option '-mavx512f'",
		"-fvisibility=no":       "invalid value in '-fvisibility=no'",
		"-fexcess-precision=16": "gob does not support the option '-fexcess-precision=16'",
		"--param=stack-clash-protection-probe-interval=10": "gob does not support the option " +
			"'--param stack-clash-protection-probe-interval=10'",
		"-I":  "missing argument to '-I'",
		"a.c": "'a.c' is not a flag",
	} {
		_, err := Parse(target.Of(target.AMD64, target.Linux), []string{flag})
		if fmt.Sprint(err) != want {
			t.Errorf("%s: got %v", flag, err)
		}
	}
}

func TestResponseFiles(t *testing.T) {
	read := func(path string) ([]byte, error) {
		text, ok := map[string]string{
			"outer": "a 'b c'\r\n@inner \"\" d\\ \\\"e", "inner": "-x", "loop": "@loop",
		}[path]
		if ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	}
	got, err := ExpandResponseFiles([]string{"@outer", "@absent"}, read)
	want := []string{"a", "b c", "-x", "", `d "e`, "@absent"}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, %v", got, err)
	}
	_, err = ExpandResponseFiles([]string{"@loop"}, read)
	if err == nil {
		t.Error("a loop was accepted")
	}
}

func FuzzParseCommand(f *testing.F) {
	f.Add("-Wp,-MD,x -fcf-protection=none -std=gnu++1z -O2 -mno-sse4 --target arm64 -")
	f.Fuzz(func(t *testing.T, line string) {
		c, err := ParseCommand(strings.Split(line, " "))
		if (c == nil) == (err == nil) {
			t.Fatalf("%v and %v", c, err)
		} else if err == nil && c.SetTarget(target.Host()) == nil && c.Target != target.Host() {
			t.Fatal("the architecture was lost")
		}
	})
}
