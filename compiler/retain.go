package compiler

import (
	"gob/compiler/cxx"
	"gob/compiler/token"
)

// A C++ source that is being edited keeps its analysis in the session, so that the next compile analyses only the
// bodies that have changed (see cxx.Retained). The first is kept at the first edit, so that a cold build pays nothing.

// isEditedCXX reports whether a request is for a C++ source that has just been edited.
func (r *Request) isEditedCXX() bool {
	return r.Recall != nil && r.Options.Dialect.Language == token.CPlusPlus && !r.Options.Trace && r.Emit == 0 &&
		r.Recall()
}

// compileRetaining is Compile for such a source.
func (s *Session) compileRetaining(request Request, newSink func(*job) sink) Result {
	name := request.keptAs()
	kept := s.analyses.Take(name)
	request.retained = kept
	result := s.compile(request, newSink)
	if !result.Faulted && kept.Size() > 0 {
		s.analyses.Put(name, kept, kept.Size())
	}
	return result
}

// mustRunAgain reports whether the front end has found that it cannot use what was retained, or retain anything. It
// then sets up the request for the next run.
func (r *Request) mustRunAgain() bool {
	if r.retained == nil {
		return false
	}
	outcome := r.retained.Outcome
	if outcome == cxx.Unsuited {
		r.retained = nil
	}
	return outcome == cxx.Unsuited || outcome == cxx.Diverged
}

// countReused says how many of the unit's functions were not analysed again.
func (j *job) countReused() {
	if j.retained == nil {
		return
	}
	j.result.NotReused = j.retained.Obstacle
	if j.retained.Outcome == cxx.Revised {
		j.result.Parsed = min(j.retained.Analysed, j.lowered)
		j.result.Reused = j.lowered - j.result.Parsed
		j.result.Functions = min(j.result.Functions, j.result.Parsed)
	}
}
