package compiler

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/zeebo/xxh3"

	"gob/compiler/edit"
	"gob/compiler/preprocessor"
	"gob/compiler/token"
	"gob/internal/parallel"
)

// record is what a compile of an edited C source leaves for the next: see reuse.go. The first is made at the first
// edit, so that a cold build pays nothing. It is valid by itself, whatever has been compiled since.
type record struct {
	text   []byte
	bodies []recordedBody
	names  int // how many the session had by then
	seen   map[observation]xxh3.Uint128
}

// size is a guess at its memory.
func (r *record) size() int { return 8*len(r.text) + 256*len(r.seen) }

// keptAs names what a session keeps of a request's unit.
func (r *Request) keptAs() string {
	options := *r.Options
	options.Now = nil
	return fmt.Sprintf("%q %#v", r.Path, options)
}

// compileEdited is Compile for a C source of which nothing but its own text has changed. It reports false for another.
func (s *Session) compileEdited(request Request, newSink func(*job) sink) (Result, bool) {
	options := request.Options
	if request.Recall == nil || options.Dialect.Language != token.C || options.dependsOnPlaces() ||
		request.Emit != 0 || request.SyntaxOnly || options.Optimize && !request.Postpone || !request.Recall() {
		return Result{}, false
	}
	data, err := request.Files.ReadFile(request.Path)
	if err != nil {
		return Result{}, false
	}
	request.draft = s.Preprocessor.NewDraft(request.Path, &options.Options, data)
	if request.draft == nil {
		return Result{}, false
	}
	name := request.keptAs()
	kept := s.records.Take(name)
	defer func() { s.records.Put(name, kept, kept.size()) }()
	var found []edit.Found
	var why string
	file := request.draft.File()
	// Comparing a large text takes as long as indexing its lines.
	const worthAWorker = 1 << 20
	steps := [...]func(){func() { found, why = kept.match(file.Text) }, func() { file.Line(file.Base) }}
	loop := parallel.Loop{Pool: request.Pool, Workers: 1 + len(file.Text)/worthAWorker}
	loop.Run(len(steps), func(_, i int) { steps[i]() })
	for {
		watched := newWatcher(kept.seen)
		request.plan = kept.follow(found)
		result := s.compile(watched.watch(request), newSink)
		made := result.recording
		switch {
		case made.reentered:
			return Result{}, false
		case len(request.plan.bodies) > 0 && watched.differs:
			found, why = nil, "what it includes has changed since they were"
		case len(request.plan.bodies) > 0 && made.obstacle != "":
			found = nil // a message may depend on what was left out
		case made.strayed && made.followed > 0 && found[made.followed].Edited && !found[made.followed].GapEdited:
			found[made.followed].GapEdited = true // a new function may follow it
		case made.strayed:
			line := lineAt(file.Text, found[made.followed].Open)
			found = found[:made.followed]
			why = fmt.Sprintf("the edit after line %d may matter to those below it", line)
		default:
			if made.obstacle == "" {
				kept.text, kept.bodies, kept.seen = file.Text, made.bodies, watched.seen
				kept.names = s.Preprocessor.Names.NumNames()
			}
			result.Recorded, result.NotReused = made.obstacle == "", cmp.Or(made.obstacle, request.plan.cutShort, why)
			return result, true
		}
	}
}

// match finds the bodies in a later text, and says why if those are not all.
func (r *record) match(text []byte) (found []edit.Found, why string) {
	braces := make([]edit.Braces, len(r.bodies))
	for i := range r.bodies {
		braces[i] = r.bodies[i].Braces
	}
	found = edit.Match(r.text, braces, text)
	switch {
	case r.text == nil:
		why = "this is its first edit"
	case len(found) == 0 && len(braces) > 1:
		why = "its start has changed"
	case len(found)+1 < len(braces):
		why = fmt.Sprintf("it has changed too much after line %d", lineAt(text, found[len(found)-1].Close))
	}
	return found, why
}

func lineAt(text []byte, offset int) int { return 1 + edit.CountLines(text[:offset]) }

// observation is something that a unit has looked at, besides its own source.
type observation struct {
	kind observationKind
	path string
}

type observationKind uint8

const (
	textRead observationKind = iota
	dataRead
	folderListed
	clockRead
)

// watcher notes what one run looks at, and whether any of it is not what an earlier one saw.
type watcher struct {
	earlier, seen map[observation]xxh3.Uint128
	differs       bool
}

func newWatcher(earlier map[observation]xxh3.Uint128) *watcher {
	return &watcher{earlier: earlier, seen: make(map[observation]xxh3.Uint128, len(earlier))}
}

// note takes what is missing as zero.
func (w *watcher) note(what observation, exists bool, contents []byte) {
	var sum xxh3.Uint128
	if exists {
		sum = xxh3.Hash128(contents)
	}
	old, known := w.earlier[what]
	w.seen[what], w.differs = sum, w.differs || known && old != sum
}

func (w *watcher) watch(request Request) Request {
	request.Data = watchedFiles{w, cmp.Or(request.Data, request.Files), dataRead}
	request.Files = watchedFiles{w, request.Files, textRead}
	now := request.Now
	if now == nil {
		now = request.Options.Now
	}
	if now != nil {
		request.Now = func() time.Time {
			t := now()
			w.note(observation{kind: clockRead}, true, t.AppendFormat(nil, time.RFC3339))
			return t
		}
	}
	return request
}

type watchedFiles struct {
	*watcher
	files preprocessor.FileReader
	kind  observationKind
}

func (w watchedFiles) ReadFile(path string) ([]byte, error) {
	data, err := w.files.ReadFile(path)
	w.note(observation{w.kind, path}, err == nil, data)
	return data, err
}

func (w watchedFiles) Names(folder string) ([]string, bool) {
	lister, lists := w.files.(preprocessor.FolderLister)
	if !lists {
		return nil, false
	}
	names, ok := lister.Names(folder)
	w.note(observation{folderListed, folder}, ok, []byte(strings.Join(names, "/")))
	return names, ok
}
