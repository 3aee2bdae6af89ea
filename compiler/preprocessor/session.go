// Package preprocessor turns a source file into the tokens that the parser
// reads: translation phase 4, and the text that -E prints.
//
// A unit streams its files through the lexer in small batches, and never makes
// tokens of a false branch. Units of one Session share their work on headers by
// recording and replaying it (see replay.go), which changes no result.
package preprocessor

import (
	"fmt"
	"strings"
	"sync"
	"sync/atomic"

	"gob/compiler/lexer"
	"gob/compiler/source"
	"gob/compiler/target"
	"gob/compiler/token"
)

// Session holds what the units of one build share. It is safe for concurrent use.
type Session struct {
	Names *token.Table
	// KeepVocabulary, if set before the first unit is opened, makes Unit.Vocabulary available.
	KeepVocabulary bool

	features Features
	share    bool
	files    source.Set
	words    words
	builtins []namedMacro

	modes        table[modeKey, *mode]
	searches     table[string, *searchPath]
	predefined   table[predefinedKey, []byte]
	commandLines table[string, []byte]
	ownHeaders   table[ownHeader, []byte]
	synthesized  table[token.Name, bool] // names that macros have put together

	headerCount, queryCount atomic.Int32
	superseded              atomic.Int64

	mu   sync.Mutex
	idle []*Unit
}

// NewSession returns an empty session. With share set, work on headers is kept
// for later units; that changes no result, and does not pay for a single unit.
func NewSession(features Features, share bool) *Session {
	s := &Session{Names: token.NewTable(), features: features, share: share}
	s.words = internWords(s.Names)
	s.builtins = builtinMacros(s.Names)
	return s
}

// ShowsColumns reports whether a unit's code may hold a column of the file at path.
func (s *Session) ShowsColumns(path string) bool { return s.files.ShowsColumns(path) }

// modeKey is everything but macros that can change what a header's text becomes.
type modeKey struct {
	dialect        token.Dialect
	target         *target.Target
	trigraphs      bool
	preprocessed   bool
	systemWarnings bool
	prefixMaps     string
}

// mode holds the files of all units with one modeKey.
type mode struct {
	rules     *lexer.Rules
	trigraphs bool
	headers   table[headerKey, *header]
	paths     table[string, *atomic.Int64] // the size of each one's latest version
}

func (s *Session) modeFor(o *Options) *mode {
	d := o.Dialect
	key := modeKey{
		dialect: d, target: o.Target, preprocessed: o.Preprocessed, systemWarnings: o.Warnings.SystemHeaders,
	}
	key.trigraphs = o.Trigraphs || d.Strict && !o.Preprocessed &&
		(d.Language == token.C && d.Std() < token.C23 || d.Language == token.CPlusPlus && d.Std() < 2017)
	if len(o.PrefixMaps) > 0 {
		key.prefixMaps = fmt.Sprintf("%q", o.PrefixMaps)
	}
	return s.modes.get(key, func() *mode { return &mode{rules: lexer.NewRules(d, s.Names), trigraphs: key.trigraphs} })
}

// headerKey identifies a file's contents: a reader gives the very same slice each time.
type headerKey struct {
	path   string
	system bool
	first  *byte
	size   int
}

// header is a source file, main or included, as all units of a mode see it.
type header struct {
	key     headerKey
	mode    *mode
	id      int32
	prepare sync.Once
	file    *source.File
	err     error

	summarize sync.Once
	summary   digest
	outlined  sync.Once
	outline   *outline

	entered atomic.Bool
	start   point
	points  table[int, *point]

	joinLines sync.Once
	joined    []byte
	mentions  table[string, bool]
	words     table[string, bool]
}

func keyOf(path string, data []byte, system bool) headerKey {
	key := headerKey{path: path, system: system, size: len(data)}
	if len(data) > 0 {
		key.first = &data[0]
	}
	return key
}

func (s *Session) header(m *mode, path string, data []byte, system bool) *header {
	key := keyOf(path, data, system)
	h := m.headers.get(key, func() *header { return &header{key: key, mode: m, id: s.headerCount.Add(1)} })
	h.prepare.Do(func() {
		var text []byte
		text, h.err = lexer.Normalize(data, m.trigraphs)
		if h.err == nil {
			h.file, h.err = s.files.Add(path, text, system)
		}
		latest := m.paths.get(path, func() *atomic.Int64 { return new(atomic.Int64) })
		s.superseded.Add(latest.Swap(int64(len(data))))
	})
	return h
}

// Superseded counts the bytes that the session holds of files of which it has since met another version.
func (s *Session) Superseded() int64 { return s.superseded.Load() }

// words are the names that the preprocessor itself looks for.
type words struct {
	defined, vaArgs, vaOpt token.Name
	directives             []directive // by Name
}

func internWords(names *token.Table) words {
	w := words{
		defined: names.Intern("defined"), vaArgs: names.Intern("__VA_ARGS__"),
		vaOpt: names.Intern("__VA_OPT__"),
	}
	spellings := strings.Fields(directiveSpellings)
	w.directives = make([]directive, names.NumNames()+len(spellings))
	for i, spelling := range spellings {
		w.directives[names.Intern(spelling)] = directive(i + 1)
	}
	return w
}

// takeUnit returns a closed unit, for its workspace.
func (s *Session) takeUnit() *Unit {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.idle) == 0 {
		return &Unit{workspace: workspace{
			out: make([]token.Token, 0, chunkSize/4), scratch: lexer.Lexer{Recent: new(lexer.RecentNames)},
		}}
	}
	u := s.idle[len(s.idle)-1]
	s.idle = s.idle[:len(s.idle)-1]
	return u
}

func (s *Session) returnUnit(u *Unit) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.idle = append(s.idle, u)
}
