package cache

import (
	"cmp"
	"fmt"
	"math/bits"
	"os"
	"slices"
	"time"

	"gob/graph/digest"
	"gob/graph/internal/flat"
	"gob/internal/system"
)

// versionsKept bounds the rows of one key that survive a merge.
const versionsKept = 8

type row struct {
	Key digest.Digest
	Ref Ref
}

// segment is a mapped part of the index. Rows are sorted by key, and the newest of a key comes first.
// A new segment swallows those not much larger than itself, so their number stays logarithmic.
type segment struct {
	path  string
	file  []byte
	rows  []row
	bytes int64 // the size of the packs that came with these rows
}

// openSegments maps the index, newest segment first.
func openSegments(dir string) (segments []segment) {
	for range 3 {
		closeSegments(segments)
		names, complete := list(dir+indexFolder), true
		segments = nil
		for _, name := range slices.Backward(names) {
			s := segment{path: dir + indexFolder + "/" + name}
			var status system.Status
			s.file, status = system.MapFile(s.path)
			complete = complete && status.Inode() != 0 // if not, another build has just merged it
			var size, rows []byte
			if len(s.file) > 8 && flat.Split(s.file[8:], &size, &rows) && len(size) == 8 {
				s.bytes = flat.Rows[int64](size)[0]
				s.rows = flat.Rows[row](rows)
			}
			segments = append(segments, s)
		}
		if complete {
			break
		}
	}
	return segments
}

func closeSegments(segments []segment) {
	for _, s := range segments {
		system.Unmap(s.file)
	}
}

func compareKeys(a, b digest.Digest) int {
	if a.Hi != b.Hi {
		return cmp.Compare(a.Hi, b.Hi)
	}
	return cmp.Compare(a.Lo, b.Lo)
}

func (s *segment) find(key digest.Digest) []row {
	first, _ := slices.BinarySearchFunc(s.rows, key, func(r row, key digest.Digest) int {
		return compareKeys(r.Key, key)
	})
	end := first
	for end < len(s.rows) && s.rows[end].Key == key {
		end++
	}
	return s.rows[first:end]
}

// intactRows is for merging, where damage would spread to other rows.
func (s *segment) intactRows() []row {
	if flat.Checked(s.file) == nil {
		return nil
	}
	return s.rows
}

// sortRows orders rows by key, later ones first. Keys are uniform, so a counting sort on their top bits
// leaves buckets of about one row, which a comparison sort then finishes.
func sortRows(rows []row) []row {
	shift := 64 - bits.Len(uint(len(rows)))
	ends := make([]int32, 1<<(64-shift)+1)
	for i := range rows {
		ends[rows[i].Key.Hi>>shift+1]++
	}
	for i := 1; i < len(ends); i++ {
		ends[i] += ends[i-1]
	}
	sorted := make([]row, len(rows))
	for _, r := range slices.Backward(rows) {
		sorted[ends[r.Key.Hi>>shift]] = r
		ends[r.Key.Hi>>shift]++
	}
	start := int32(0)
	for _, end := range ends {
		if end-start > 1 {
			slices.SortStableFunc(sorted[start:end], func(a, b row) int { return compareKeys(a.Key, b.Key) })
		}
		start = end
	}
	return sorted
}

func mergeRows(newer, older []row) []row {
	merged := make([]row, 0, len(newer)+len(older))
	for len(newer)+len(older) > 0 {
		from := &older
		if len(older) == 0 || len(newer) > 0 && compareKeys(newer[0].Key, older[0].Key) <= 0 {
			from = &newer
		}
		next, n := (*from)[0], len(merged)
		*from = (*from)[1:]
		if (n == 0 || merged[n-1] != next) && (n < versionsKept || merged[n-versionsKept].Key != next.Key) {
			merged = append(merged, next)
		}
	}
	return merged
}

// addSegment indexes the rows of a new pack, and returns about how many bytes the cache now holds.
func addSegment(dir string, rows []row, packSize int64) (total int64, err error) {
	const alwaysMerged = 256 // rows that cost less to rewrite than to open separately
	segments := openSegments(dir)
	defer closeSegments(segments)
	rows = sortRows(rows)
	merged, damaged := 0, false
	for _, s := range segments {
		if len(s.rows) > max(2*len(rows), alwaysMerged) {
			break
		}
		older := s.intactRows()
		damaged = damaged || older == nil
		rows = mergeRows(rows, older)
		packSize += s.bytes
		merged++
	}
	if damaged { // its count of bytes may be wrong too
		packSize = Measure(dir).Bytes
		for _, s := range segments[merged:] {
			packSize -= s.bytes
		}
	}
	total = packSize + int64(len(flat.Bytes(rows)))
	for _, s := range segments[merged:] {
		total += s.bytes + int64(len(s.file))
	}
	return total, replaceSegments(dir, segments[:merged], rows, packSize)
}

// replaceSegments publishes rows, then removes the segments that they came from. Two builds doing so at once only
// leave duplicates.
func replaceSegments(dir string, old []segment, rows []row, packSize int64) error {
	name := fmt.Sprintf("%016x-%x", time.Now().UnixNano(), os.Getpid())
	file, err := createPartial(dir, name)
	if err != nil {
		return err
	}
	defer file.Close()
	partial := dir + partialFolder + "/" + name
	err = flat.Save(partial, flat.Join(flat.Bytes([]int64{packSize}), flat.Bytes(rows)))
	if err == nil {
		err = publish(partial, dir+indexFolder, name)
	}
	if err != nil {
		_ = system.Unlink(partial)
		return err
	}
	for _, s := range old {
		_ = system.Unlink(s.path)
	}
	return nil
}
