package linker

import (
	"runtime"

	"gob/internal/parallel"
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
	if host.Pool == nil {
		host.Pool = parallel.Goroutines{}
	}
	return team{size: host.Workers, pool: host.Pool}
}

// each calls do for every i below n. Calls that overlap have different workers,
// which are numbered below the team's size.
func (t *team) each(n int, do func(worker, i int)) {
	loop := parallel.Loop{Pool: t.pool, Workers: t.size}
	if t.idle {
		loop.Workers = 1
	}
	loop.Run(n, do)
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
