package early

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// The linker orders initialisers by their packages' names, so all that waits for unicode comes after this package.
func TestIsInitialisedBeforeUnicode(t *testing.T) {
	listing, err := exec.Command("go", "list", "-deps", ".").Output()
	if err != nil {
		t.Fatal(err)
	}
	imported := strings.Fields(string(listing))
	if !slices.Contains(imported, "os") || slices.Contains(imported, "unicode") {
		t.Errorf("want os and not unicode among %v", imported)
	}
}
