package slab

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// Whatever an arena lends is zero at first, and keeps its values until the arena is rewound.
func TestArenaLendsDisjointZeroedMemory(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var arena Arena
		for range 3 {
			arena.Rewind()
			var slabs [2]Slab[int]
			lent := [][]int{Buffer[int](&arena, rapid.IntRange(0, 5000).Draw(t, "buffer"))}
			for i, n := range rapid.SliceOf(rapid.IntRange(0, 1500)).Draw(t, "lengths") {
				lent = append(lent, slabs[i%2].MakeIn(&arena, n))
			}
			for i, list := range lent {
				if slices.ContainsFunc(list[:cap(list)], func(v int) bool { return v != 0 }) {
					t.Fatalf("list %d is not zero", i)
				}
				copy(list, slices.Repeat([]int{i + 1}, len(list)))
			}
			for i, list := range lent {
				longer := slabs[0].AppendIn(&arena, list, i+1)
				if !slices.Equal(longer, slices.Repeat([]int{i + 1}, len(list)+1)) {
					t.Fatalf("list %d was overwritten", i)
				}
			}
		}
	})
}

func TestRewoundArenaLendsTheSameMemory(t *testing.T) {
	var arena Arena
	first := new(Slab[int]).PutIn(&arena, 1)
	arena.Rewind()
	second := new(Slab[int]).PutIn(&arena, 2)
	if first != second {
		t.Error("the block was not lent again")
	}
}
