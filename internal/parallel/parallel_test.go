package parallel

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"pgregory.net/rapid"
)

func TestEachIterationRunsOnceOnAWorkerOfItsOwn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		loop := Loop{
			Pool:    rapid.SampledFrom([]Pool{nil, Goroutines{}}).Draw(t, "pool"),
			Workers: rapid.IntRange(1, 8).Draw(t, "workers"),
			Batch:   rapid.IntRange(0, 9).Draw(t, "batch"),
		}
		runs := make([]int, rapid.IntRange(0, 300).Draw(t, "count"))
		busy := make([]atomic.Int32, loop.Workers)
		loop.Run(len(runs), func(worker, i int) {
			runs[i] += int(busy[worker].Add(1))
			busy[worker].Add(-1)
		})
		if !slices.Equal(runs, slices.Repeat([]int{1}, len(runs))) {
			t.Fatalf("runs of each iteration: %v", runs)
		}
	})
}

func TestAPanicReachesTheCaller(t *testing.T) {
	defer func() {
		got := fmt.Sprint(recover())
		if !strings.Contains(got, "the seventh") {
			t.Errorf("recovered %q", got)
		}
	}()
	For(Goroutines{}, 10, func(i int) {
		if i == 7 {
			panic("the seventh")
		}
	})
}
