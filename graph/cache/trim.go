package cache

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"gob/graph/digest"
	"gob/graph/internal/flat"
)

// DefaultLimit is $GOB_CACHE_LIMIT, or else 5 GiB.
func DefaultLimit() (int64, error) {
	text := os.Getenv("GOB_CACHE_LIMIT")
	if text == "" {
		return 5 << 30, nil
	}
	limit, err := ParseSize(text)
	if err != nil {
		return 0, fmt.Errorf("GOB_CACHE_LIMIT: %w", err)
	}
	return limit, nil
}

// ParseSize reads a number of bytes with an optional binary unit, such as 500M or 1.5GiB.
func ParseSize(text string) (int64, error) {
	number, scale := strings.TrimSuffix(strings.TrimSuffix(strings.ToUpper(text), "B"), "I"), 1.0
	unit := strings.IndexAny(number, "KMGT")
	if unit >= 0 && unit == len(number)-1 {
		number, scale = number[:unit], math.Pow(1024, float64(1+strings.IndexByte("KMGT", number[unit])))
	}
	value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	size := value * scale
	if err == nil && size >= 0 && size < 1<<62 {
		return int64(size), nil
	}
	return 0, fmt.Errorf("%q is not a size such as 500M or 5G", text)
}

// Usage is what a cache holds.
type Usage struct {
	Packs int
	Bytes int64
}

type packInfo struct {
	id   PackID
	size int64
	used time.Time
}

// listPacks returns the packs, the most recently used first.
func listPacks(dir string) (packs []packInfo) {
	for _, name := range slices.Backward(list(dir + packFolder)) {
		id, badName := strconv.ParseUint(name, 16, 64)
		info, err := os.Stat(dir + packFolder + "/" + name)
		if err == nil && badName == nil {
			packs = append(packs, packInfo{PackID(id), info.Size(), info.ModTime()})
		}
	}
	slices.SortStableFunc(packs, func(a, b packInfo) int { return b.used.Compare(a.used) })
	return packs
}

// Measure reports what the cache in dir holds.
func Measure(dir string) (usage Usage) {
	for _, pack := range listPacks(dir) {
		usage.Packs++
		usage.Bytes += pack.size
	}
	segments := openSegments(dir)
	defer closeSegments(segments)
	for _, s := range segments {
		usage.Bytes += int64(len(s.file))
	}
	return usage
}

// Trim evicts the least recently used packs until the cache holds at most limit bytes, and returns what is left.
func Trim(dir string, limit int64) (Usage, error) {
	removeAbandoned(dir)
	segments := openSegments(dir)
	defer closeSegments(segments)
	var rows []row
	for _, s := range segments {
		rows = mergeRows(rows, s.intactRows())
	}
	indexBytes := map[PackID]int64{}
	for i := range rows {
		indexBytes[rows[i].Ref.Pack] += int64(len(flat.Bytes(rows[i : i+1])))
	}
	kept := map[PackID]bool{}
	var total, packBytes int64
	for _, pack := range listPacks(dir) {
		total += pack.size + indexBytes[pack.id]
		if total <= limit {
			kept[pack.id], packBytes = true, packBytes+pack.size
		} else {
			err := os.Remove(dir + packFolder + "/" + pack.id.String())
			if err != nil && !os.IsNotExist(err) {
				return Usage{}, err
			}
		}
	}
	rows = slices.DeleteFunc(rows, func(r row) bool { return !kept[r.Ref.Pack] })
	if len(rows) > 0 {
		err := replaceSegments(dir, segments, rows, packBytes)
		if err != nil {
			return Usage{}, err
		}
	} else {
		for _, s := range segments {
			_ = os.Remove(s.path)
		}
	}
	return Measure(dir), nil
}

// TextKey is the key for a blob that is looked up by its own digest.
func TextKey(sum digest.Digest) digest.Digest { return sum.With("text") }
