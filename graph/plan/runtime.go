package plan

import (
	"fmt"

	"github.com/zeebo/xxh3"

	"gob/compiler/runtime"
	"gob/graph"
	"gob/linker"
	"gob/linker/object"
)

// supplier compiles the parts of gob's runtime that a link needs, and keeps them in the cache.
func (b *builder) supplier(task *graph.Task, libc linker.Libc) func(object.Arch, []string) ([]linker.Input, error) {
	return runtime.Supplier(libc, func(arch object.Arch, name string, source []byte) ([]byte, error) {
		key := xxh3.Hash128(fmt.Appendf(nil, "runtime %s %s %s", arch, name, source)).Bytes()
		if compiled, ok := task.Get(key); ok {
			return compiled, nil
		}
		compiled, err := b.session.CompileRuntime(arch, name, source)
		if err == nil {
			task.Put(key, compiled)
		}
		return compiled, err
	})
}
