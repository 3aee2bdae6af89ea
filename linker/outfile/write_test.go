package outfile

import (
	"bytes"
	"testing"

	"pgregory.net/rapid"

	"gob/internal/parallel"
)

// extents is a section whose pieces are each filled with one byte, and padded with zeros.
type extents [][2]uint64

func (e extents) Pieces() int { return len(e) }

func (e extents) Extent(piece int) (start, end uint64) { return e[piece][0], e[piece][1] }

func (e extents) Fill(piece int, padding, out []byte) {
	clear(padding)
	copy(out, bytes.Repeat([]byte{byte(piece + 1)}, len(out)))
}

func TestJobsMakeTheSameFileAsOnePass(t *testing.T) {
	length := rapid.SampledFrom([]uint64{0, 1, 100, maxGap, maxGap + 1, JobSize / 2, JobSize + 1})
	rapid.Check(t, func(t *rapid.T) {
		var sections []Section
		var want []byte
		for range rapid.IntRange(1, 3).Draw(t, "sections") {
			var section extents
			for piece := range rapid.IntRange(0, 4).Draw(t, "pieces") {
				want = append(want, make([]byte, length.Draw(t, "gap"))...)
				start := uint64(len(want))
				want = append(want, bytes.Repeat([]byte{byte(piece + 1)}, int(length.Draw(t, "size")))...)
				section = append(section, [2]uint64{start, uint64(len(want))})
			}
			sections = append(sections, section)
		}
		sums := map[[32]byte]bool{}
		for _, workers := range []int{1, 3} {
			got := make(Memory, len(want))
			loop := parallel.Loop{Pool: parallel.Goroutines{}, Workers: workers}
			sum, err := Write(got, sections, loop, FastDigest)
			if err != nil || !bytes.Equal(got, want) {
				t.Fatalf("%d workers made another file (%v)", workers, err)
			}
			sums[sum] = true
		}
		if len(sums) != 1 {
			t.Fatal("the digest depends on the number of workers")
		}
	})
}
