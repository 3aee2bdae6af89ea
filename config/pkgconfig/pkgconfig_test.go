package pkgconfig

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
)

func samples() map[string]string {
	return map[string]string{
		"top": "\ufeffprefix=/opt/my\\ top # a comment\r\nVersion: 1.10.0\r\nRequires: mid >= 2, \\\n  low\nRequires.private: hidden\n" +
			"Cflags: -I${prefix}/include -I/usr/include -DS=\"a b\"\nLibs: -L ${pcfiledir} -ltop\nLibs.private: -lm\n",
		"mid":      "Version: 2.0\nRequires: top\nLibs: -lmid\n",
		"low":      "Version: 1\nLibs: -llow\n",
		"hidden":   "Version: 1\nCFlags: -DHIDDEN\nLibs: -lhidden\n",
		"broken":   "Version: 1\nRequires: low > 1\n",
		"diamond":  "Version: 1rc2\rRequires: left\rRequires: right\rLibs: -ldiamond\rLibs: -Wl,-rpath,$$ORIGIN/\\#$1 # -lnot",
		"left":     "Requires.private: low\nLibs: -lleft\n",
		"right":    "Requires: low\nLibs: -lright\n",
		"unquoted": "a=\\\n1\nLibs: 'x\n",
		"doubling": "a=xx\n" + strings.Repeat("a=${a}${a}\n", 64),
	}
}

func finder(files map[string]string) *Finder {
	return &Finder{Dirs: []string{"/r/none", "/r/pc"}, Root: "/r", SystemDirs: []string{"/r/usr/include"}, ReadFile: func(path string) ([]byte, error) {
		if text, ok := files[strings.TrimSuffix(strings.TrimPrefix(path, "/r/pc/"), ".pc")]; ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	}}
}

func TestFind(t *testing.T) {
	for query, want := range map[[2]string]string{
		{"top", ">= 1.9, < 2"}:                 `{"top" "1.10.0" ["-I/r/opt/my top/include" "-DS=a b" "-DHIDDEN"] ["-L/r/pc" "-ltop" "-lmid" "-llow"] ["-L/r/pc" "-ltop" "-lm" "-lmid" "-llow" "-lhidden"]}`,
		{"diamond", "> 1rc, < 1.0, = 01-rc.2"}: `{"diamond" "1rc2" [] ["-ldiamond" "-Wl,-rpath,$ORIGIN/#$1" "-lleft" "-lright" "-llow"] ["-ldiamond" "-Wl,-rpath,$ORIGIN/#$1" "-lleft" "-lright" "-llow"]}`,
		{"top", "< 1.9"}:                       "top is version 1.10.0, not < 1.9",
		{"top", "~> 1"}:                        `a version constraint looks like ">= 1.2, < 2", not "~> 1"`,
		{"broken", ""}:                         "broken requires low: low is version 1, not > 1",
		{"absent", ""}:                         "there is no absent.pc in the sysroot /r",
		{"unquoted", ""}:                       "/r/pc/unquoted.pc:3: Unterminated single-quoted string",
		{"doubling", ""}:                       "/r/pc/doubling.pc:22: the variables expand to more than 4 MiB",
	} {
		info, err := finder(samples()).Find(query[0], query[1])
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("%q", *info)
		}
		if got != want {
			t.Errorf("%q:\n got %s\nwant %s", query, got, want)
		}
	}
}

// FuzzFind reads two packages, which may require each other and the samples.
func FuzzFind(f *testing.F) {
	files := samples()
	for _, text := range files {
		f.Add(text, files["mid"], ">= 1")
	}
	f.Fuzz(func(t *testing.T, top, mid, constraint string) {
		files["top"], files["mid"] = top, mid
		info, err := finder(files).Find("top", constraint)
		if err != nil {
			return
		}
		rest := info.StaticLibs
		for _, flag := range info.Libs {
			at := slices.Index(rest, flag)
			if at < 0 {
				t.Fatalf("the static flags %q do not hold %q in order", info.StaticLibs, info.Libs)
			}
			rest = rest[at+1:]
		}
	})
}
