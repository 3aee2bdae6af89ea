package linker

import (
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/sourcegraph/conc/panics"
)

// team runs the parallel passes.
type team struct {
	size int
	pool Pool
	// idle is set while the link is so small that waking a thread would cost
	// more than the work it could take.
	idle bool
}

func newTeam(host Host) team {
	if host.Workers <= 0 {
		host.Workers = runtime.GOMAXPROCS(0)
	}
	return team{size: host.Workers, pool: host.Pool}
}

// each calls do for every i below n. Calls that overlap have different workers,
// which are numbered below the team's size.
func (t *team) each(n int, do func(worker, i int)) {
	if t.idle || t.size == 1 || n <= 1 {
		for i := range n {
			do(0, i)
		}
		return
	}
	var (
		next    atomic.Int64
		pending sync.WaitGroup // counts items, so nobody waits for a helper that starts late
		catcher panics.Catcher
	)
	pending.Add(n)
	work := func(worker int) {
		for i := int(next.Add(1) - 1); i < n; i = int(next.Add(1) - 1) {
			catcher.Try(func() { do(worker, i) })
			pending.Done()
		}
	}
	for worker := 1; worker < min(t.size, n); worker++ {
		if t.pool == nil {
			go work(worker)
		} else if !t.pool.TryGo(func() { work(worker) }) {
			break
		}
	}
	work(0)
	pending.Wait()
	catcher.Repanic()
}

func (l *link) eachObject(do func(*objectFile)) {
	objects := l.inputs.objects
	l.team.each(len(objects), func(_, i int) { do(objects[i]) })
}

func (l *link) eachSymbol(do func(*symbol)) {
	const batch = 2048
	all := l.symbols.all
	l.team.each((len(all)+batch-1)/batch, func(_, i int) {
		for _, s := range all[i*batch : min((i+1)*batch, len(all))] {
			do(s)
		}
	})
}
