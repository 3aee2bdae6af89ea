package parser

import (
	"os/exec"
	"testing"

	"gob/compiler/diag"
	"gob/compiler/target"
)

// A data model is a row of the target table, with no code of its own. clang for Windows is the oracle.
func TestAnotherDataModel(t *testing.T) {
	const path = "testdata/llp64.c"
	clang := exec.Command("clang", "--target=x86_64-w64-mingw32", "-fsyntax-only", "-D__INT64_C(c)=c##LL", "-w", path)
	output, err := clang.CombinedOutput()
	if err != nil {
		t.Fatalf("clang: %v\n%s", err, output)
	}

	row := *target.Of(target.AMD64, target.Linux)
	row.LongSize = 4
	row.SizeType = target.UnsignedLongLong
	row.Int64Type = target.LongLong
	row.FastTypes = [4]target.Integer{target.SignedChar, target.Short, target.Int, target.LongLong}
	b := newBuild(memoryFiles{path: readFile(t, path)}, nil)
	b.target = &row
	_, list := b.run(path, "", nil)
	if len(list) > 0 {
		t.Error(diag.Render(list, false))
	}
}
