package preprocessor

import (
	"time"

	"gob/compiler/diag"
	"gob/compiler/lexer"
	"gob/compiler/source"
	"gob/compiler/token"
	"gob/internal/slab"
)

// Unit is one translation unit being preprocessed, on one goroutine.
type Unit struct {
	Names     *token.Table
	Positions *source.Map
	Reporter  *diag.Reporter // for the parser's diagnostics too
	// Data reads the files that #embed names. It starts as the reader given to Open.
	Data FileReader
	// Now gives the time for __DATE__ and its kin. It starts as that of the options.
	Now func() time.Time
	// Summarise, if set before the first token is asked for, makes Summary available.
	Summarise bool
	// TraceSource, if set by then, traces the macros that the main file invokes, which spares most second runs.
	TraceSource bool

	// rest is what is left of the innermost expansion, or of the file's current batch.
	rest []token.Token
	// pending is the spacing that a macro's name hands on to whatever follows.
	pending token.Flags
	workspace

	session *Session
	options *Options
	files   FileReader
	mode    *mode
	finder  finder
	once    onceFiles
	path    string
	top     *frame
	printer *printer // nil when the tokens are for the parser

	started, finished bool
	exhausted         bool // it has met the limit on what macros add
	prologue          []prologueStep
	inclusions        int
	dependencies      []Dependency
	vocabulary        Vocabulary

	argumentDepth int        // how many macro arguments are being expanded
	collecting    int        // how many invocations are having their arguments read
	inDirective   bool       // expanding a directive's operands
	work, workPos int        // spent on the outermost invocation, and where its output starts
	invokedAt     source.Pos // where that invocation is
	unitWork      int
	outLimit      int // the most tokens that out may hold, given those that have left it
	counter       uint32
	pushed        map[token.Name][]*macro
	target        targetMacros
	poisoned      bool
	now           time.Time

	main      mainReader
	landmarks *Landmarks // nil without a draft

	preamble *Preamble // if only that is wanted
	chunks   chunker
}

// workspace holds the buffers that pass from one unit to the next.
type workspace struct {
	macros     macroTable
	recorder   recorder
	summariser summariser
	out        []token.Token
	batch      []token.Token
	line       []token.Token
	operands   []token.Token
	spelling   []byte
	scratch    lexer.Lexer // its Recent serves every frame

	contexts    []context
	invocations []*invocation
	frames      []*frame
	conditions  []condition
	seen        sparseSet[seenFile]  // by header
	found       sparseSet[foundFile] // by query
	ownQuery    query                // the last one that the main file made beside itself

	// The next unit is likely to resemble the last.
	lastDependencies, lastInclusions int

	// Slabs for data that outlives the unit.
	macroSlab slab.Slab[macro]
	tokenSlab slab.Slab[token.Token]
	nameSlab  slab.Slab[token.Name]
}

// Open starts on the file at path. Every failure, even to read that file, goes to the unit's Reporter.
func (s *Session) Open(path string, options *Options, files FileReader) *Unit {
	positions := source.NewMap(&s.files, options.Trace)
	u := s.takeUnit()
	*u = Unit{
		Names: s.Names, Positions: positions, Reporter: diag.NewReporter(positions, options.Warnings),
		Data: files, Now: options.Now,
		session: s, options: options, files: files, path: path, outLimit: maxAddedTokens,
		mode: s.modeFor(options), workspace: u.workspace,
	}
	u.finder = finder{session: s, search: s.searchPathFor(options), files: files, arch: options.Target.Arch}
	u.once = onceFiles{finder: &u.finder, mode: u.mode, data: &u.Data, scratch: &u.scratch}
	u.summariser.unit, u.main.unit = u, u
	u.dependencies = make([]Dependency, 0, u.lastDependencies)
	positions.Expect(u.lastInclusions)
	return u
}

// Close hands the unit over to be reused. What was taken from Positions, Reporter and Dependencies stays valid.
func (u *Unit) Close() {
	w := &u.workspace
	w.macros.clear()
	w.summariser.clear()
	w.seen.clear()
	w.found.clear()
	w.recorder.active = false
	w.lastDependencies = len(u.dependencies)
	w.lastInclusions = u.inclusions
	w.out = w.out[:0]
	w.contexts = w.contexts[:0]
	w.frames = w.frames[:0]
	w.conditions = w.conditions[:0]
	w.invocations = w.invocations[:0]
	u.session.returnUnit(u)
}

// Dependency is a file that a unit read.
type Dependency struct {
	Path   string
	System bool
}

// Dependencies returns the files read so far, main file first, without gob's own headers.
func (u *Unit) Dependencies() []Dependency { return u.dependencies }

// abort unwinds from a fatal error, which has been reported, to produce.
type abort struct{}

func (u *Unit) fatalf(pos source.Pos, format string, args ...any) {
	u.Reporter.Fatalf(pos, format, args...)
	panic(abort{})
}

// warnf reports a warning in a way that a recording can account for.
func (u *Unit) warnf(w diag.Warning, pos source.Pos, format string, args ...any) *diag.Report {
	if u.top.file.System && !u.options.Warnings.SystemHeaders && w != diag.Cpp {
		return nil
	}
	if !u.Reporter.Enabled(w) {
		u.recorder.silence(w)
		return nil
	}
	u.recorder.invalidate()
	return u.Reporter.Warnf(w, pos, format, args...)
}

// since reports, under -pedantic, something that came with a later edition of C than the unit's.
func (u *Unit) since(std token.Std, pos source.Pos, what string) {
	d := u.options.Dialect
	if d.Language == token.C && d.Std() < std {
		u.warnf(diag.Pedantic, pos, "ISO C does not allow %s before C%02d", what, std%100)
	}
}

func (u *Unit) errorf(pos source.Pos, format string, args ...any) *diag.Report {
	u.recorder.invalidate()
	return u.Reporter.Errorf(pos, format, args...)
}

// produce preprocesses a chunk's worth of tokens, or what is left of the unit.
func (u *Unit) produce() {
	reports := u.Reporter.Count()
	defer func() {
		if u.landmarks != nil && u.Reporter.Count() != reports {
			u.landmarks.HasMessages = true
		}
		r := recover()
		if r == (abort{}) {
			u.finished = true
		} else if r != nil {
			panic(r)
		}
	}()
	if !u.started {
		u.started = true
		u.start()
	}
	// Neither a recording nor -imacros can have its output taken away halfway.
	for room := chunkSize; room > 0 || u.recorder.active || u.top.discard; {
		if u.Reporter.Stopped() || !u.refill(anyText) {
			u.finished = true
			return
		}
		u.expectRestOfFile()
		// Ordinary headers do not count, so that most units are one chunk and need no cutting.
		before := len(u.out)
		counts := u.top.bulky || len(u.out) > maxUncut
		u.expandRest(&u.out)
		u.landmarks.addTokens(u, u.out[before:])
		if counts {
			room -= len(u.out) - before
		}
		room, u.main.replayed = room-u.main.replayed, 0
	}
}

const maxUncut = 256 << 10

// expectRestOfFile grows the output once for a huge declaration, which cannot be cut,
// instead of many times. Text seldom gives more than a token a byte.
func (u *Unit) expectRestOfFile() {
	n := len(u.out)
	if n > 2*maxUncut && cap(u.out)-n < chunkSize {
		u.out = withCapacity(u.out, n+max(n, len(u.top.file.Text)-u.top.lexer.Offset()+2*chunkSize))
	}
}

// chunkSize keeps the tokens on their way to the parser in the second-level cache.
const chunkSize = 16 << 10

// longList is the length from which an initialiser may be cut. It is above what the parser shares.
const longList = 64 << 10

// chunker finds the places where the output can be cut.
type chunker struct {
	given    int         // the length of the last chunk, without its EOF
	replaced token.Token // what that EOF overwrote
	done     bool
	passed   int // how many tokens have left the output

	scanned, depth int
	callOpen       bool // the last parenthesis opened at depth 0 followed an identifier
	inFunction     bool
	inList         bool // in the braces of an initialiser at file scope
	listStart      int
	listParens     int
}

var nesting = [256]int8{token.LParen: 1, token.LBrace: 1, token.RParen: -1, token.RBrace: -1}

// cut returns the last place to cut that it newly finds, or 0.
// Outside all brackets, only a function's body starts "name(...) {".
func (c *chunker) cut(toks []token.Token) int {
	end, depth := 0, c.depth
	for i := c.scanned; i < len(toks); i++ {
		kind := toks[i].Kind
		before := depth
		depth += int(nesting[kind])
		if c.inList && c.cutsList(kind, i, depth) {
			end = i + 1
		}
		if before+depth != 1 || i == 0 {
			continue
		}
		switch kind {
		case token.LParen:
			c.callOpen = toks[i-1].Kind == token.Ident
		case token.LBrace:
			c.inFunction = c.callOpen && toks[i-1].Kind == token.RParen
			c.inList = toks[i-1].Kind == token.Assign
			c.listStart = i
			c.listParens = 0
		case token.RBrace:
			if c.inFunction {
				end = i + 1
			}
		}
	}
	c.scanned, c.depth = len(toks), depth
	return end
}

// cutsList follows an initialiser, and reports whether a chunk may end with its token i.
func (c *chunker) cutsList(kind token.Kind, i, depth int) bool {
	switch kind {
	case token.LParen, token.Pragma:
		c.listParens++
	case token.RParen, token.PragmaEnd:
		c.listParens--
	}
	c.inList = depth > 0
	return kind == token.Comma && c.listParens == 0 && i-c.listStart > longList
}

// Next returns the next chunk of tokens, or nil after the last. There is at least
// one chunk. Each ends with an EOF token, and breaks only after the closing brace
// of a function definition, or after a comma outside all parentheses in a long
// initialiser at file scope. A chunk is valid until the next call: copy what must be kept.
//
// Only the pragmas pack, weak, redefine_extname, scalar_storage_order, STDC FENV_ACCESS, GCC visibility,
// GCC target, GCC optimize, and the GCC ..._options appear in it.
func (u *Unit) Next() []token.Token {
	c := &u.chunks
	if c.done {
		return nil
	}
	if c.given > 0 {
		u.out[c.given] = c.replaced
		u.out = u.out[:copy(u.out, u.out[c.given:])]
		c.passed += c.given
		c.scanned -= c.given
		c.listStart -= c.given
		u.outLimit -= c.given
	}
	for !u.finished {
		u.produce()
		if u.finished {
			break
		}
		c.given = c.cut(u.out[:len(u.out)-1])
		if c.given > 0 {
			c.replaced = u.out[c.given]
			u.out[c.given] = token.Token{Pos: u.out[c.given-1].Pos}
			return u.out[:c.given+1]
		}
	}
	c.done = true
	var eof token.Token
	n := len(u.out)
	if n > 0 {
		eof.Pos = u.out[n-1].Pos
	}
	u.out = append(u.out, eof)
	return u.out
}
