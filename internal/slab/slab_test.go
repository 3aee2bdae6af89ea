package slab

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestAllocationsAreZeroAndApart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var s Slab[int]
		var made [][]int
		sizes := rapid.SliceOf(rapid.IntRange(0, longestBlock+1)).Draw(t, "sizes")
		for i, size := range sizes {
			items := s.Make(size)
			if cap(items) != size || !slices.Equal(items, make([]int, size)) {
				t.Fatalf("allocation %d is not exactly %d zeros", i, size)
			}
			copy(items, slices.Repeat([]int{i + 1}, size))
			made = append(made, items)
		}
		for i, items := range made {
			if !slices.Equal(items, slices.Repeat([]int{i + 1}, sizes[i])) {
				t.Fatalf("allocation %d was overwritten", i)
			}
		}
	})
}
