package inputs

import (
	"errors"
	"io/fs"
	"path/filepath"
)

// Names lists a folder for a search that would otherwise ask for many files in vain. It reports false if a file that
// is not listed could be read all the same. The read is not recorded.
func (l *Layer) Names(folder string) ([]string, bool) {
	if l.hidesNames(folder) {
		return nil, false
	}
	return l.Observe(Listing, folder).names()
}

// Names is Layer.Names, recorded.
func (r *Recorder) Names(folder string) ([]string, bool) {
	if r.layer.hidesNames(folder) {
		return nil, false
	}
	return r.Record(r.layer.Observe(Listing, folder), false).names()
}

// hidesNames reports whether a folder is in the output folder, or holds it.
func (l *Layer) hidesNames(folder string) bool {
	_, inside := l.InOutput(folder)
	_, holds := l.InOutput(folder + "/" + filepath.Base(l.out))
	return inside || holds
}

func (f *Fact) names() ([]string, bool) {
	names := make([]string, len(f.detail.entries))
	for i, entry := range f.detail.entries {
		names[i] = entry.Name()
	}
	return names, f.detail.err == nil || errors.Is(f.detail.err, fs.ErrNotExist)
}
