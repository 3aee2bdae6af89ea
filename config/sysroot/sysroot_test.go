package sysroot

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"gob/compiler/target"
)

func TestParsePlatform(t *testing.T) {
	for spelling, want := range map[string]string{
		"amd64": "amd64", "x86_64": "amd64", "x86_64-pc-linux-gnu": "amd64",
		"aarch64-linux-gnu": "arm64", "arm64-musl": "arm64-musl",
		"x86_64-unknown-linux-musl": "amd64-musl", "aarch64-linux": "arm64",
		"riscv64-linux-gnu": "riscv64", "x86_64-w64-mingw32": "amd64-windows", "amd64-windows": "amd64-windows",
		"x86_64-linux-gnux32": "", "aarch64-w64-mingw32": "", "aarch64-apple-darwin": "", "arm64-": "",
	} {
		p, err := ParsePlatform(spelling)
		if (err != nil) != (want == "") || err == nil && p.String() != want {
			t.Errorf("%s gave %v, %v; want %q", spelling, p, err, want)
		}
	}
}

func holding(files ...string) Probe {
	return func(path string) bool {
		return slices.ContainsFunc(files, func(file string) bool {
			return file == path || strings.HasPrefix(file, path+"/")
		})
	}
}

func TestCrossBuildsNeverSeeThisMachine(t *testing.T) {
	guest := Platform{target.AMD64 + target.ARM64 - Host().Arch, Glibc}
	own := []string{"/usr/include/stdio.h", "/usr/lib/crt1.o", "/usr/lib/" + guest.Triple() + "/crt1.o"}
	s, err := Find(guest, holding(own...))
	if !errors.As(err, new(*MissingError)) || !strings.Contains(err.Error(), "-cross") {
		t.Errorf("found %+v, %v", s, err)
	}
	prefix := "/usr/" + guest.Triple()
	s, err = Find(guest, holding(append(own, prefix+"/include/stdio.h", prefix+"/lib/crt1.o")...))
	if err != nil ||
		!slices.Equal(slices.Concat(s.Includes, s.Libraries), []string{prefix + "/include", prefix + "/lib"}) {
		t.Errorf("found %+v, %v", s, err)
	}
}
