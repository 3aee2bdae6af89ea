package ir

// Shuffle gives, for each byte of a LaneShuffle's result, which byte it is: 0 to 15 are A's, and 16 to 31 B's.
// A vector of 8 bytes uses the first half of it, and each half of a V256 all of it.
type Shuffle [16]byte

// ShuffleLanes gives the shuffle of vectors of type t whose lane i is pick(i, count), where there are count lanes
// of laneSize bytes in each, and those of B are numbered on from A's.
func ShuffleLanes(t Type, laneSize uint32, pick func(i, count uint32) uint32) (s Shuffle) {
	count := min(t.Size(), 16) / laneSize
	for i := range count {
		source := pick(i, count)
		start := source/count*16 + source%count*laneSize
		for b := range laneSize {
			s[i*laneSize+b] = byte(start + b)
		}
	}
	return s
}

// Identity picks the lanes of A as they are. It and the functions like it are for ShuffleLanes.
func Identity(i, _ uint32) uint32 { return i }

// ZipLow interleaves the low halves of A and B.
func ZipLow(i, count uint32) uint32 { return i/2 + i%2*count }

// ZipHigh interleaves the high halves.
func ZipHigh(i, count uint32) uint32 { return ZipLow(i, count) + count/2 }

// UnzipEven picks the even lanes of A, and then of B.
func UnzipEven(i, _ uint32) uint32 { return 2 * i }

// UnzipOdd picks the odd lanes.
func UnzipOdd(i, _ uint32) uint32 { return 2*i + 1 }

// TransposeEven interleaves the even lanes of A and B.
func TransposeEven(i, count uint32) uint32 { return i&^1 + i%2*count }

// TransposeOdd interleaves the odd lanes.
func TransposeOdd(i, count uint32) uint32 { return TransposeEven(i, count) + 1 }

// Window picks consecutive lanes, from A's lane first on into B.
func Window(first uint32) func(i, count uint32) uint32 {
	return func(i, _ uint32) uint32 { return first + i }
}

// Reverse turns round each group of A's lanes. The size of a group is a power of two.
func Reverse(group uint32) func(i, count uint32) uint32 {
	return func(i, _ uint32) uint32 { return i ^ (group - 1) }
}

// Bits gives the shuffle as the contents of a WideConst.
func (s Shuffle) Bits() (bits Vector) {
	copy(bits[:], s[:])
	return bits
}

// ShuffleIn is the inverse of Bits.
func ShuffleIn(bits Vector) Shuffle { return Shuffle(bits[:16]) }

// Swapped gives the same shuffle of type t for A and B exchanged.
func (s Shuffle) Swapped(t Type) Shuffle {
	for i := range min(t.Size(), 16) {
		s[i] ^= 16
	}
	return s
}

// OfOne gives the same shuffle for when B is A, with nothing taken from B.
func (s Shuffle) OfOne() Shuffle {
	for i := range s {
		s[i] &= 15
	}
	return s
}

// Canonical gives an equal shuffle that starts with a byte of its first operand. If it needs only one operand, it
// has that for both, and takes nothing from the second.
func (s Shuffle) Canonical(t Type, a, b Value) (_ Shuffle, first, second Value) {
	if s[0] >= 16 {
		s, a, b = s.Swapped(t), b, a
	}
	if a == b || s == s.OfOne() {
		return s.OfOne(), a, a
	}
	return s, a, b
}

// Source gives the first of the bytes that size bytes at offset come from, if those are one whole lane.
func (s Shuffle) Source(offset, size uint32) (start uint32, ok bool) {
	start = uint32(s[offset])
	for i := range size {
		if uint32(s[offset+i]) != start+i {
			return 0, false
		}
	}
	return start, start%size == 0
}

// Granule gives the largest size of lane, up to 8 bytes, that a shuffle of type t moves only whole.
func (s Shuffle) Granule(t Type) uint32 {
	size := uint32(8)
	for offset := uint32(0); offset < min(t.Size(), 16); {
		_, whole := s.Source(offset, size)
		if whole {
			offset += size
		} else {
			size /= 2
		}
	}
	return size
}
