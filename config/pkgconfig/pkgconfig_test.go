package pkgconfig

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gob/config/sysroot"
)

func samples() map[string]string {
	return map[string]string{
		"top": "\ufeffprefix=/opt/my\\ top # a comment\r\nVersion: 1.10.0\r\nRequires: mid >= 2, \\\n  low\n" +
			"Requires.private: hidden\n" +
			"Cflags: -I${prefix}/include -I/usr/include -DS=\"a b\"\nLibs: -L ${pcfiledir} -ltop\nLibs.private: -lm\n",
		"mid":    "Version: 2.0\nRequires: top\nLibs: -lmid\n",
		"low":    "Version: 1\nLibs: -llow\n",
		"hidden": "Version: 1\nCFlags: -DHIDDEN\nLibs: -lhidden\n",
		"broken": "Version: 1\nRequires: low > 1\n",
		"diamond": "Version: 1rc2\rRequires: left\rRequires: right\rLibs: -ldiamond\rLibs: " +
			"-Wl,-rpath,$$ORIGIN/\\#$1 # -lnot",
		"left":             "Requires.private: low\nLibs: -lleft\n",
		"right":            "Requires: low\nLibs: -lright\n",
		"early":            "Version: 2.0~rc1 (beta)\nRequires: pkgconf >= 1.0\n",
		"tree":             "Version: 1\n",
		"tree-uninstalled": "Version: 2\n",
		"quoted": "p=\"/a b\"\nl='-la -lb'\nVersion: 1\nCflags: -I${p}/x -I\"${p}/y\" '-I${pcfiledir}'\n" +
			"Libs: ${l}\n",
		"provider": "Version: 1\nProvides: alias = 3, nickname\nLibs: -lprovider\n",
		"hostile":  "Version: 1\nRequires: low\nConflicts: low < 2, absent\n",
		"friendly": "Version: 1\nRequires.internal: low\nConflicts: low > 1\n",
		"unquoted": "a=\\\n1\nLibs: 'x\n",
		"doubling": "a=xx\n" + strings.Repeat("a=${a}${a}\n", 64),
	}
}

func disk(files map[string]string) *Finder {
	tree := fstest.MapFS{}
	for path, text := range files {
		tree[path[1:]] = &fstest.MapFile{Data: []byte(text)}
	}
	return &Finder{
		ReadFile: func(path string) ([]byte, error) { return tree.ReadFile(path[1:]) },
		ReadDir:  func(path string) ([]fs.DirEntry, error) { return tree.ReadDir(path[1:]) },
	}
}

func finder(packages map[string]string) *Finder {
	files := map[string]string{}
	for name, text := range packages {
		files["/r/pc/"+name+".pc"] = text
	}
	f := disk(files)
	f.Dirs, f.Root, f.SystemDirs = []string{"/r/none", "/r/pc"}, "/r", []string{"/r/usr/include"}
	return f
}

// A library in /usr/local has its headers found first, so its .pc file and its folder must come first too.
func TestSearchOrder(t *testing.T) {
	f := disk(map[string]string{
		"/usr/lib/t/pkgconfig/z.pc":     "Version: 1\nLibs: -L/usr/lib/t -lz",
		"/usr/local/lib/pkgconfig/z.pc": "Version: 9\nLibs: -L/usr/local/lib -lz",
	})
	system := &sysroot.Sysroot{Libraries: []string{"/usr/lib/t", "/usr/local/lib", "/usr/lib"}}
	for variable, want := range map[string]string{
		"":                  "9 [-L/usr/local/lib -lz]",
		"PKG_CONFIG_PATH":   "1 [-lz]",
		"PKG_CONFIG_LIBDIR": "1 [-lz]",
	} {
		environment := map[string]string{variable: "/usr/lib/t/pkgconfig"}
		f.UseSystem(system, func(name string) string { return environment[name] })
		info, err := f.Find("z", "")
		if err != nil || fmt.Sprint(info.Version, " ", info.Libs) != want {
			t.Errorf("with %q set: got %v, %v, want %s", variable, info, err, want)
		}
	}
}

func TestFind(t *testing.T) {
	for query, want := range map[[2]string]string{
		{"top", ">= 1.9, < 2"}: `{"top" "1.10.0" ["-I/r/opt/my top/include" "-DS=a b" "-DHIDDEN"] ["-L/r/pc" ` +
			`"-ltop" "-lmid" "-llow"] ["-L/r/pc" "-ltop" "-lm" "-lmid" "-llow" "-lhidden"]}`,
		{"diamond",
			"> 1rc, < 1.0, = 01-rc.2"}: `{"diamond" "1rc2" [] ["-ldiamond" "-Wl,-rpath,$ORIGIN/#$1" "-lleft" ` +
			`"-lright" "-llow"] ["-ldiamond" "-Wl,-rpath,$ORIGIN/#$1" "-lleft" "-lright" "-llow"]}`,
		{"early", ">= 2.0"}: "early is version 2.0~rc1, not >= 2.0",
		{"early", "> 2.0~beta, < 2.0~rc2, > 2.0~~, > 1.9"}: `{"early" "2.0~rc1" [] [] []}`,
		{"tree", ""}: `{"tree" "2" [] [] []}`,
		{"quoted",
			""}: `{"quoted" "1" ["-I/r/a b/x" "-I/r/a b/y" "-I/r/pc"] ["-la" "-lb"] ["-la" "-lb"]}`,
		{"alias", ">= 3"}: `{"alias" "3" [] ["-lprovider"] ["-lprovider"]}`,
		{"nickname", ""}:  `{"nickname" "1" [] ["-lprovider"] ["-lprovider"]}`,
		{"hostile", ""}:   "hostile conflicts with version 1 of low",
		{"friendly", ""}:  `{"friendly" "1" [] [] ["-llow"]}`,
		{"top", "< 1.9"}:  "top is version 1.10.0, not < 1.9",
		{"top", "~> 1"}:   `a version constraint looks like ">= 1.2, < 2", not "~> 1"`,
		{"broken", ""}:    "broken requires low: low is version 1, not > 1",
		{"absent", ""}:    "there is no absent.pc in the sysroot /r",
		{"unquoted", ""}:  "/r/pc/unquoted.pc:3: Unterminated single-quoted string",
		{"doubling",
			""}: "/r/pc/doubling.pc:22: the variables expand to more than 4 MiB",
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
