package graph

import (
	"fmt"

	"gob/graph/digest"
	"gob/internal/system"
)

// Writing over a file whose pages are in memory takes a fraction of the time that filling a new one does. So a large
// output that has been replaced stays in the state folder as a spare, and its successor's successor is written there.

// largeOutput is the size from which an output that is made again has a spare, and stays out of the cache.
const largeOutput = 256 << 10

func sparePath(out, path string) string {
	return fmt.Sprintf("%s%s/spare-%016x", out, stateFolder, digest.OfString(path).Lo)
}

// overwriteSpare puts data in a spare, and reports whether it could. The spare must be like model, a new file, and no
// other name or process may reach it: a running program, a debugger or a hard link still has the old output.
func overwriteSpare(spare, model string, data []byte) bool {
	defer system.HoldForks()()
	file, err := system.Open(spare, system.ReadWrite|system.NoLink)
	if err != nil {
		return false
	}
	defer file.Close()
	status, err := file.Stat()
	fresh, modelErr := system.Lstat(model)
	isAlike := err == nil && modelErr == nil && status.IsLike(&fresh) && system.HasACL(spare) == system.HasACL(model)
	return isAlike && status.Links() == 1 && file.IsOnlyOpening() &&
		file.WriteAt(data, 0) == nil && file.Truncate(int64(len(data))) == nil
}
