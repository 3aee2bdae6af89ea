package options

import (
	"fmt"
	"strconv"
	"strings"

	"gob/compiler/target"
)

// GlibcRelease is the minor number of a release of glibc 2, such as 17. Zero is none.
type GlibcRelease int

// oldestRelease is the oldest that gob links for, and the first on arm64.
const oldestRelease GlibcRelease = 17

func (r GlibcRelease) String() string { return fmt.Sprintf("2.%d", int(r)) }

// ParseGlibcRelease reads a version such as "2.17", which must be one that the architecture has.
func ParseGlibcRelease(text string, arch target.Arch) (GlibcRelease, error) {
	digits, isSecond := strings.CutPrefix(text, "2.")
	minor, err := strconv.ParseUint(digits, 10, 8)
	if !isSecond || err != nil {
		return 0, fmt.Errorf("%q is not a version of glibc, such as \"2.17\"", text)
	}
	oldest := max(oldestRelease, ReleaseOfVersion(target.Of(arch, target.Linux).GlibcBase))
	if GlibcRelease(minor) < oldest {
		return 0, fmt.Errorf("the oldest glibc that gob builds for on %s is %s, not %s", arch, oldest, text)
	}
	return GlibcRelease(minor), nil
}

// ReleaseOfVersion is the release that a symbol version such as GLIBC_2.3.4 belongs to, or zero if it names none.
func ReleaseOfVersion(version string) GlibcRelease {
	numbers, isGlibc := strings.CutPrefix(version, "GLIBC_2.")
	if !isGlibc {
		return 0
	}
	digits, _, _ := strings.Cut(numbers, ".")
	minor, _ := strconv.Atoi(digits)
	return GlibcRelease(minor)
}
