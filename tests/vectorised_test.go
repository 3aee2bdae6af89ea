package tests

import (
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"gob/tests/random"
)

var (
	kernelType = regexp.MustCompile(`(kernel_\d+)\(.*\n +(\w+) \*a`)
	// vectorAccess matches what only a vector loop does on arm64. The vectoriser decides alike for amd64.
	vectorAccess = regexp.MustCompile(`(ldr|str|ldur|stur)\s+q\d+, \[x\d+(, [x#][-\d]+)?\]|\.(4s|8h|2d)\b`)
)

// TestKernelsAreVectorised makes sure that the generator of loops exercises the vectoriser, for each element type.
func TestKernelsAreVectorised(t *testing.T) {
	t.Parallel()
	folder, project := t.TempDir(), random.Vectors.Project(seedRange(*firstSeed, 400))
	writeProject(t, folder, project)
	source := project[0].Files[0]
	assembly := run(t, gob, "cc", "--target=arm64", "-O2", source.Flags[0], "-S", "-o-",
		filepath.Join(folder, source.Path))
	written, vectorised := map[string]int{}, map[string]int{}
	for _, match := range kernelType.FindAllStringSubmatch(source.Text, -1) {
		_, code, _ := strings.Cut(assembly, "\n"+match[1]+":")
		code, _, _ = strings.Cut(code, ".cfi_endproc")
		written[match[2]]++
		if vectorAccess.MatchString(code) {
			vectorised[match[2]]++
		}
	}
	if len(written) != 10 {
		t.Errorf("the element types are %v", written)
	}
	for element, count := range written {
		t.Logf("%s: %d of %d", element, vectorised[element], count)
		if 3*vectorised[element] < count {
			t.Errorf("fewer than a third of the loops over %s are vectorised", element)
		}
	}
}
