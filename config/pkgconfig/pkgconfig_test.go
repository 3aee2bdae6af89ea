package pkgconfig

import (
	"fmt"
	"io/fs"
	"testing"
)

func TestFind(t *testing.T) {
	files := map[string]string{
		"/r/pc/top.pc": "prefix=/opt/my\\ top # a comment\r\nVersion: 1.10.0\r\nRequires: mid >= 2, \\\n  low\nRequires.private: hidden\n" +
			"Cflags: -I${prefix}/include -I/usr/include -DS=\"a b\"\nLibs: -L ${pcfiledir} -ltop\nLibs.private: -lm\n",
		"/r/pc/mid.pc":    "Version: 2.0\nRequires: top\nLibs: -lmid\n",
		"/r/pc/low.pc":    "Version: 1\nLibs: -llow\n",
		"/r/pc/hidden.pc": "Version: 1\nCFlags: -DHIDDEN\nLibs: -lhidden\n",
		"/r/pc/broken.pc": "Version: 1\nRequires: low > 1\n",
	}
	finder := Finder{Dirs: []string{"/r/none", "/r/pc"}, Root: "/r", SystemDirs: []string{"/r/usr/include"}, ReadFile: func(path string) ([]byte, error) {
		if text, ok := files[path]; ok {
			return []byte(text), nil
		}
		return nil, fs.ErrNotExist
	}}
	for query, want := range map[[2]string]string{
		{"top", ">= 1.9, < 2"}: `{"top" "1.10.0" ["-I/r/opt/my top/include" "-DS=a b" "-DHIDDEN"] ["-L/r/pc" "-ltop" "-lmid" "-llow"] ["-L/r/pc" "-ltop" "-lm" "-lmid" "-llow" "-lhidden"]}`,
		{"top", "< 1.9"}:       "top is version 1.10.0, not < 1.9",
		{"top", "~> 1"}:        `a version constraint looks like ">= 1.2, < 2", not "~> 1"`,
		{"broken", ""}:         "broken requires low: low is version 1, not > 1",
		{"absent", ""}:         "there is no absent.pc in the sysroot /r",
	} {
		info, err := finder.Find(query[0], query[1])
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprintf("%q", *info)
		}
		if got != want {
			t.Errorf("%q:\n got %s\nwant %s", query, got, want)
		}
	}
}
