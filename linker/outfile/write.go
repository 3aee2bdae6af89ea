package outfile

import (
	"cmp"
	"encoding/binary"
	"io"

	"github.com/zeebo/xxh3"

	"gob/internal/parallel"
)

// Once the layout is fixed, every piece of the output can be made without the others. So the file is cut into jobs,
// and each worker fills a buffer of its own with one job, hashes it and writes it at its offset. Where jobs begin
// depends only on the layout, so a hash of their hashes is the same with any number of workers, and can be the build
// id.

const (
	// JobSize is how much of the output a worker makes at a time, unless one piece is larger. Its buffer stays in the
	// cache, and is faulted in once instead of every page of the output.
	JobSize = 256 << 10
	// maxGap is the longest run of padding that is written rather than left a hole.
	maxGap = 64 << 10
)

// Section is a list of pieces, in the order of the file. Its methods are called from several goroutines.
type Section interface {
	Pieces() int
	// Extent is where in the file a piece lies.
	Extent(piece int) (start, end uint64)
	// Fill makes a piece, and the padding before it. Both come holding anything.
	Fill(piece int, padding, out []byte)
}

// Digest hashes a part of the output.
type Digest func(data []byte) [32]byte

// job is a contiguous part of the file.
type job struct {
	start, end uint64
	runs       []run
}

// run is some consecutive pieces of one section.
type run struct {
	section    Section
	first, end int
}

func cutIntoJobs(sections []Section) []job {
	var jobs []job
	for _, section := range sections {
		for piece := range section.Pieces() {
			start, end := section.Extent(piece)
			last := len(jobs) - 1
			switch {
			case last < 0 || start-jobs[last].end > maxGap:
				jobs = append(jobs, job{start: start})
			case end-jobs[last].start > JobSize && end > start:
				jobs = append(jobs, job{start: jobs[last].end})
			}
			j := &jobs[len(jobs)-1]
			if piece == 0 || len(j.runs) == 0 {
				j.runs = append(j.runs, run{section: section, first: piece})
			}
			j.runs[len(j.runs)-1].end = piece + 1
			j.end = end
		}
	}
	return jobs
}

func (j *job) fill(out []byte) {
	filled := uint64(0)
	for _, r := range j.runs {
		for piece := r.first; piece < r.end; piece++ {
			start, end := r.section.Extent(piece)
			start, end = start-j.start, end-j.start
			r.section.Fill(piece, out[filled:start], out[start:end:end])
			filled = end
		}
	}
}

// Render makes one section in zeroed memory that stands for the file from its start.
func Render(section Section, out []byte) {
	for _, j := range cutIntoJobs([]Section{section}) {
		j.fill(out[j.start:j.end])
	}
}

// Write makes the sections, which are in the order of the file. If there is a digest, it returns the file's.
func Write(w io.WriterAt, sections []Section, loop parallel.Loop, digest Digest) (sum [32]byte, err error) {
	jobs := cutIntoJobs(sections)
	if len(jobs) == 0 {
		return sum, nil
	}
	usualSize := min(JobSize, jobs[len(jobs)-1].end)
	buffers := make([][]byte, loop.Workers)
	sums := make([]byte, len(sum)*len(jobs))
	failures := make([]error, len(jobs))
	memory, inPlace := w.(Memory)
	loop.Run(len(jobs), func(worker, i int) {
		j := &jobs[i]
		size := j.end - j.start
		if inPlace {
			buffers[worker] = memory[j.start:j.end]
		} else if uint64(cap(buffers[worker])) < size {
			buffers[worker] = make([]byte, max(size, usualSize))
		}
		out := buffers[worker][:size]
		j.fill(out)
		if digest != nil {
			part := digest(out)
			copy(sums[i*len(part):], part[:])
		}
		if !inPlace {
			_, failures[i] = w.WriteAt(out, int64(j.start))
		}
	})
	if digest != nil {
		sum = digest(sums)
	}
	return sum, cmp.Or(failures...)
}

// FastDigest is a Digest that is not cryptographic. Its last eight bytes are zero.
func FastDigest(data []byte) (sum [32]byte) {
	hash := xxh3.Hash128(data).Bytes()
	copy(sum[:], hash[:])
	binary.LittleEndian.PutUint64(sum[len(hash):], uint64(len(data)))
	return sum
}
