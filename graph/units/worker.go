package units

import (
	"sync"

	"gob/compiler"
	"gob/graph/driver"
	"gob/graph/remote"
)

// worker is what the jobs of one batch share.
type worker struct {
	session     *compiler.Session
	pool        compiler.Pool
	invocations sync.Map // by their encoding
}

// Handlers returns what a worker does with this package's jobs, for a batch of that many.
func Handlers(count int, pool compiler.Pool) map[remote.Kind]remote.Handler {
	w := &worker{session: compiler.NewSession(count > 1), pool: pool}
	return map[remote.Kind]remote.Handler{translateKind: w.translate, optimiseKind: w.optimise}
}

// share gives equal command lines one set of options, as they have on the client.
func (w *worker) share(v *driver.Invocation) *driver.Invocation {
	text, _ := remote.Encode(v) // it has just been decoded
	first, _ := w.invocations.LoadOrStore(string(text), v)
	return first.(*driver.Invocation)
}
