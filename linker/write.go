package linker

import (
	"errors"
	"io"
	"slices"

	"gob/linker/elf"
)

const (
	// jobSize is how much of the output a worker makes at a time. Its buffer stays
	// in the cache, and is faulted in once instead of every page of the output.
	jobSize = 256 << 10
	// maxGap is the longest run of padding that is written rather than left a hole.
	maxGap = 64 << 10
)

// job is a contiguous part of the file. Where jobs begin depends only on the
// layout, so a hash of their hashes can be the build id.
type job struct {
	start, end uint64
	parts      []jobPart
}

// jobPart is some consecutive pieces of one section.
type jobPart struct {
	*output
	pieces []piece
}

func cutIntoJobs(outputs []*output) []job {
	var jobs []job
	for _, o := range outputs {
		if o.Type == elf.Nobits || o.Size == 0 {
			continue
		}
		first := -1 // of the pieces in the current job's last part
		for i := range o.pieces {
			start := o.Offset + o.pieces[i].offset
			end := start + o.pieces[i].size
			if len(jobs) == 0 {
				jobs = append(jobs, job{start: start})
			} else if j := &jobs[len(jobs)-1]; start-j.end > maxGap {
				jobs, first = append(jobs, job{start: start}), -1
			} else if end-j.start > jobSize && end > start {
				jobs, first = append(jobs, job{start: j.end}), -1
			}
			j := &jobs[len(jobs)-1]
			if first < 0 {
				first, j.parts = i, append(j.parts, jobPart{output: o})
			}
			j.parts[len(j.parts)-1].pieces, j.end = o.pieces[first:i+1], end
		}
	}
	return jobs
}

// fill makes a job's bytes.
func (l *link) fill(j *job, out []byte) {
	at := uint64(0)
	for _, part := range j.parts {
		for i := range part.pieces {
			p := &part.pieces[i]
			start := part.Offset + p.offset - j.start
			// Execution falls from one piece of .init into the next.
			if gap, nop := out[at:start], l.machine.nop; part.Flags&elf.Exec != 0 && p.offset > 0 {
				for n := range gap {
					gap[n] = nop[(int(j.start+at)+n)&(len(nop)-1)]
				}
			} else {
				clear(gap)
			}
			at = start + p.size
			if room := out[start:at:at]; p.fill != nil {
				clear(room)
				p.fill(room)
			} else {
				l.writeSection(p.input, room)
			}
		}
	}
}

var errRelocation = errors.New("a relocation failed")

// write makes the output. Relocations that overflow are found only now.
func (l *link) write(w io.WriterAt) error {
	head := &output{}
	head.addData(l.layout.head, 1)
	jobs := cutIntoJobs(slices.Concat([]*output{head}, l.layout.outputs))
	buffers := make([][]byte, l.team.size)
	digests, failures := make([][32]byte, len(jobs)), make([]error, len(jobs))
	l.team.each(len(jobs), func(worker, i int) {
		j := &jobs[i]
		size := j.end - j.start
		if uint64(cap(buffers[worker])) < size {
			buffers[worker] = make([]byte, max(size, min(jobSize, l.layout.fileSize)))
		}
		out := buffers[worker][:size]
		if l.fill(j, out); l.notes.digest != nil {
			digests[i] = l.notes.digest(out)
		}
		_, failures[i] = w.WriteAt(out, int64(j.start))
	})
	if i := slices.IndexFunc(failures, func(err error) bool { return err != nil }); i >= 0 {
		return failures[i]
	} else if l.log.failed() {
		return errRelocation
	} else if l.notes.digest == nil {
		return nil
	}
	id, o := l.notes.digest(elf.Bytes(digests)), l.notes.buildID
	_, err := w.WriteAt(id[:o.Size-noteHeaderSize], int64(o.Offset+noteHeaderSize))
	return err
}
