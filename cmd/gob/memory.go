package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"
	"time"
	"unsafe"

	"gob/graph"
	"gob/internal/system"
)

// firstCollection is the largest size of the heap at which the collector first runs. Most builds end well below it.
const firstCollection = 256 << 20

// heap tunes the Go heap for a short run that allocates much and keeps most of it. A build with nothing to do is
// quicker without.
type heap struct {
	oneJob bool // it was asked for one job, to spare memory or cores
	isTool bool // another build system runs it, and may have work for the other cores
	stays  bool // it is the resident process
	// goal is the size below which the collector does not run.
	goal int64

	mu    sync.Mutex
	live  int64       // when the pace was set
	pacer *time.Timer // nil between builds
}

// prepare is for when real work is certain.
func (h *heap) prepare() {
	if tunedByUser() {
		return
	}
	if h.goal == 0 {
		h.setGoal()
		done := make(chan struct{})
		go askForHugePages(done, !h.oneJob && !h.isTool && !h.stays && runtime.GOMAXPROCS(0) > 1)
		<-done
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.pacer == nil {
		h.pacer = time.AfterFunc(pacingInterval, h.keepPace)
	}
}

// prepareToStay precedes each command of the resident process.
func (h *heap) prepareToStay(isTool bool) {
	changed := h.goal != 0 && isTool != h.isTool
	h.stays, h.isTool = true, isTool
	if changed {
		h.setGoal()
	}
	h.prepare()
}

func (h *heap) setGoal() {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case h.oneJob, h.stays && h.isTool: // over many compiles, collecting costs less than new pages do
		h.goal = firstCollection / 4
	case h.stays: // which uses its pages again
		h.goal = firstCollection
	default:
		h.goal = firstCollection / 2
	}
	limit := graph.MemoryLimit()
	if limit > 0 {
		h.goal = min(h.goal, limit/4)
		debug.SetMemoryLimit(limit / 4 * 3)
	}
	h.setPace(h.live)
}

// pacingInterval is short enough for the heap to grow little after a collection, before its pace is set again.
const pacingInterval = 20 * time.Millisecond

func (h *heap) keepPace() {
	h.mu.Lock()
	defer h.mu.Unlock()
	live := liveHeap()
	if live != h.live {
		h.setPace(live)
	}
	if h.pacer != nil {
		h.pacer.Reset(pacingInterval)
	}
}

// setPace has the next collection come at the goal, or at twice what is live if that is more. The runtime takes only a
// percentage of growth.
func (h *heap) setPace(live int64) {
	const smallestGoal = 4 << 20 // which the runtime scales by the percentage
	h.live = live
	debug.SetGCPercent(max(100, int(100*(h.goal-live)/max(live, smallestGoal))))
}

// prepareIfLong is for a tool, which is often done before prepare would pay. Until then it only keeps the collector
// off.
func (h *heap) prepareIfLong() {
	h.isTool = true
	if !tunedByUser() {
		debug.SetGCPercent(-1)
		time.AfterFunc(6*time.Millisecond, h.prepare)
	}
}

func tunedByUser() bool { return os.Getenv("GOGC") != "" || os.Getenv("GOMEMLIMIT") != "" }

// rest frees what it can while there is time, between builds. The next one then allocates in pages that it need not
// fault in.
func (h *heap) rest() {
	h.mu.Lock()
	pacer := h.pacer
	h.pacer = nil
	h.mu.Unlock()
	const worthCollecting = 16 << 20
	if pacer != nil && measure("/memory/classes/heap/objects:bytes")-liveHeap() > worthCollecting {
		runtime.GC()
		h.keepPace()
	}
}

// isFull reports whether earlier builds have left more than is worth keeping.
func (h *heap) isFull() bool {
	const mostKept = 768 << 20
	return liveHeap() > min(mostKept, debug.SetMemoryLimit(-1)/3)
}

func liveHeap() int64 { return measure("/gc/heap/live:bytes") }

func measure(name string) int64 {
	sample := []metrics.Sample{{Name: name}}
	metrics.Read(sample)
	return int64(sample[0].Value.Uint64())
}

// askForHugePages puts the coming allocations on huge pages, where the kernel gives those only on request: small ones
// cost a build more in faults than all its system calls do.
//
// Go has no way to ask for this. Advice on addresses that the heap has yet to reach is lost when the runtime maps
// them, so it must be on memory that has been mapped and then freed. Freeing a large slice takes a collection, which
// costs a small build a fifth of its time. The stack of a goroutine that ends is freed at once. That leans on the
// runtime taking stacks from the heap; should it stop, the advice misses, and gob is only as slow as it would be
// without it.
func askForHugePages(done chan<- struct{}, ahead bool) {
	const below = 4 << 20 // what may be left of the heap under the stack
	const size = firstCollection + below
	start := (growStack(nil) - size) &^ uintptr(os.Getpagesize()-1)
	system.PreferHugePages(start, size)
	close(done)
	if ahead {
		go clearPagesAhead(start+below, firstCollection)
	}
}

// clearPagesAhead has the kernel supply the heap's pages a little before they are needed. Clearing them is a fifth of
// the work on one large source, which this moves to a core that would be idle.
func clearPagesAhead(start, size uintptr) {
	const hugePage, lead = 2 << 20, 6 << 20
	allocated := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	const patience = 200 // pauses in which the heap has not grown, after which the build is taken to be waiting
	for ready, idle := uintptr(0), 0; ready < size && idle < patience; idle++ {
		metrics.Read(allocated)
		used := uintptr(allocated[0].Value.Uint64())
		for ready < min(used+lead, size) {
			system.Populate((start+ready)&^(hugePage-1), hugePage) // one at a time, so as not to hold up an exit
			ready, idle = ready+hugePage, 0
		}
		time.Sleep(500 * time.Microsecond)
	}
}

// growStack returns an address near the top of the stack. The room for the argument of never, which is nil, makes its
// frame huge without touching it.
//
//go:noinline
func growStack(never func([firstCollection - 1<<20]byte)) uintptr {
	if never != nil {
		never([firstCollection - 1<<20]byte{})
	}
	return uintptr(unsafe.Pointer(&never))
}
