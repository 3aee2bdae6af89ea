package driver

import (
	"slices"
	"sync"

	"gob/compiler"
)

// Repeats lets runs that see the same files share the result of a source that they all compile, as CMake does for the
// static and the shared form of a library. A result is used only where compiling again would give the same one.
type Repeats struct {
	session *compiler.Session
	mu      sync.Mutex
	sources map[string]*repeated
}

type repeated struct {
	seen     int
	variants []*variant
}

type variant struct {
	options *compiler.Options
	result  compiler.Result
}

// maxVariants bounds the comparisons for a source that is compiled in many ways.
const maxVariants = 4

// NewRepeats serves the runs of a session whose preprocessor has KeepVocabulary set.
func NewRepeats(session *compiler.Session) *Repeats {
	return &Repeats{session: session, sources: map[string]*repeated{}}
}

// compile obeys one of that many requests for an object from the same source. It never waits for another.
func (r *Repeats) compile(request compiler.Request, times int) (result compiler.Result, isRepeat bool) {
	r.mu.Lock()
	source := r.sources[request.Path]
	if source == nil {
		source = &repeated{}
		r.sources[request.Path] = source
	}
	source.seen++
	if source.seen >= times {
		delete(r.sources, request.Path)
	}
	variants := source.variants
	r.mu.Unlock()

	at := slices.IndexFunc(variants, func(v *variant) bool { return v.result.HoldsFor(v.options, request.Options) })
	if at >= 0 {
		for _, dependency := range variants[at].result.Dependencies {
			_, _ = request.Files.ReadFile(dependency.Path) // for the reader's record
		}
		return variants[at].result, true
	}
	fresh := &variant{request.Options, r.session.Compile(request)}
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(source.variants) < maxVariants {
		source.variants = append(source.variants, fresh)
	}
	return fresh.result, false
}
