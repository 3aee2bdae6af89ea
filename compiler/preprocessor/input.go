package preprocessor

import (
	"errors"
	"io/fs"
	"strings"

	"gob/compiler/diag"
	"gob/compiler/lexer"
	"gob/compiler/source"
	"gob/compiler/token"
)

const (
	maxIncludeDepth = 200
	maxInclusions   = 1 << 20
)

// frame is a file being read.
type frame struct {
	lexer      lexer.Lexer
	stop       lexer.Stop
	header     *header
	file       *source.File // the header's, or a copy with positions of its own
	seen       *seenFile
	foundIn    int // the index in the search path, or notSearched
	conditions int // how many were open on entry
	guard      guard
	pseudo     bool

	point    *point // where a run is about to start, or nil
	unshared bool   // this inclusion neither records nor replays
	discard  bool   // -imacros
	outStart int
	bulky    bool // the main file, or a large one
}

// seenFile is what a unit knows of a file that it has entered.
type seenFile struct {
	guard  token.Name // while it is defined, the file is empty
	once   bool
	marked bool // it has line marks, which must not apply to a later inclusion

	// These are as in Entered.
	own            bool
	first, last    int32
	named, settled int32
	header         *header

	eventsBefore int // in a preamble
}

// guard follows whether a file is wholly inside one #ifndef.
type guard struct {
	state guardState
	name  token.Name
}

type guardState uint8

const (
	guardAwaited guardState = iota
	guardOpen
	guardClosed
	guardNone
)

// content notes something other than the guard's own directives.
func (g *guard) content() {
	if g.state != guardOpen {
		g.state = guardNone
	}
}

// reach limits how far refill goes for more text.
type reach uint8

const (
	untilDirective reach = iota // looking for the parenthesis after a macro's name
	untilFileEnd                // reading a macro's arguments
	anyText
)

// refill obeys directives until it has put some text in u.rest. With anyText it may
// leave u.rest empty, and returns false only when the unit has ended.
func (u *Unit) refill(limit reach) bool {
	for {
		f := u.top
		switch {
		case len(u.prologue) > 0 && len(u.frames) == 1:
			step := u.prologue[0]
			u.prologue = u.prologue[1:]
			u.runPrologue(step)
		case f.point != nil:
			u.startRun(f, limit == anyText)
		case u.summariser.atPreambleEnd():
			return false
		case f.stop == lexer.AtLine:
			u.batch, f.stop = f.lexer.Text(u.batch[:0])
			u.afterLexing(&f.lexer, u.batch)
			if len(u.batch) > 0 {
				if len(u.frames) == 1 {
					u.summariser.endPrefix()
				}
				f.guard.content()
				u.rest = u.batch
				return true
			}
		case f.stop == lexer.AtDirective && limit != untilDirective:
			u.directive(f)
			if len(u.rest) > 0 {
				return true
			}
		case limit != anyText:
			return false
		case len(u.main.passages) > 0 && len(u.frames) == 1:
			u.main.replayPassages(f)
			return true
		default:
			return u.leave(f)
		}
	}
}

// afterLexing deals with what new tokens bring: names, faults and poisoned words.
func (u *Unit) afterLexing(l *lexer.Lexer, toks []token.Token) {
	u.macros.cover(u.Names.NumNames())
	if u.summariser.isNoting() {
		u.summariser.mention(toks...)
	}
	if len(l.Problems) > 0 {
		u.reportProblems(l)
	}
	if u.poisoned {
		u.checkPoison(toks)
	}
}

func (u *Unit) reportProblems(l *lexer.Lexer) {
	for _, p := range l.Problems {
		switch p.Gravity {
		case lexer.Invalid:
			u.errorf(p.Pos, "%s", p.Message)
		case lexer.Suspect:
			u.warnf(diag.InvalidToken, p.Pos, "%s", p.Message)
		case lexer.Pedantic:
			u.warnf(diag.Pedantic, p.Pos, "%s", p.Message)
		}
	}
	l.Problems = l.Problems[:0]
}

// prologueStep is a file that is read before the main one.
type prologueStep struct {
	name     string
	text     []byte // of a pseudo-file; otherwise name is searched for
	optional bool
	discard  bool
}

func (u *Unit) start() {
	u.summariser.start(u.path[:strings.LastIndexByte(u.path, '/')+1])
	u.enter(&foundFile{header: u.main.header(), index: notSearched}, source.NoPos)
	u.top.unshared, u.top.point = true, nil
	u.main.readUntilPassage(u.top, 0, false)
	o := u.options
	u.macros.cover(u.Names.NumNames())
	if o.Preprocessed {
		return
	}
	for _, b := range u.session.builtins {
		u.macros.set(b.name, b.macro)
	}
	u.prologue = append(make([]prologueStep, 0, 3), prologueStep{
		name: "<built-in>", text: u.session.predefinedText(o),
	})
	if len(o.Macros) > 0 {
		u.prologue = append(u.prologue, prologueStep{
			name: "<command-line>", text: u.session.commandLineText(o.Macros),
		})
	}
	for _, name := range o.MacroFiles {
		u.prologue = append(u.prologue, prologueStep{name: name, discard: true})
	}
	if !o.Freestanding && !o.NoStandardIncludes {
		u.prologue = append(u.prologue, prologueStep{name: "stdc-predef.h", optional: true})
	}
	for _, name := range o.ForceIncludes {
		u.prologue = append(u.prologue, prologueStep{name: name})
	}
}

func (u *Unit) runPrologue(step prologueStep) {
	found := &foundFile{index: notSearched, internal: true, pseudo: true}
	switch {
	case step.text != nil:
		found.header = u.session.header(u.mode, step.name, step.text, step.name == "<built-in>")
	case step.optional:
		found = u.find(u.queryFor(step.name, true, false), source.NoPos)
	default:
		found = u.find(u.finder.query(request{name: step.name, beside: true}), source.NoPos)
		if found == nil {
			u.missing(step.name, source.NoPos)
		}
	}
	if found != nil && u.enter(found, source.NoPos) {
		u.top.discard = step.discard
	}
}

// describe words a failure to read a file.
func describe(err error) string {
	if errors.Is(err, fs.ErrNotExist) {
		return "no such file"
	}
	pathError, ok := errors.AsType[*fs.PathError](err)
	if ok {
		return pathError.Err.Error()
	}
	return err.Error()
}

// enter starts reading a file, unless it is known to hold nothing new.
func (u *Unit) enter(found *foundFile, from source.Pos) bool {
	h := found.header
	if h.err != nil {
		u.fatalf(from, "%s: %v", h.key.path, h.err)
	}
	seen, repeated := u.seen.at(h.id)
	if repeated && seen == u.frames[0].seen {
		u.summariser.endPrefixWithin()
	}
	if u.main.draft != nil && len(u.frames) > 0 && h.key.path == u.path {
		u.landmarks.Reentered = true
	}
	if repeated {
		u.summariser.noteRepeat(seen)
	} else {
		u.summariser.noteEntry(found, seen)
		seen.once = u.once.isAlias(found)
		if u.session.KeepVocabulary && !found.pseudo {
			u.vocabulary.files = append(u.vocabulary.files, h)
		}
		if !found.internal {
			u.dependencies = append(u.dependencies, Dependency{h.file.Path, h.file.System})
		}
	}
	if seen.once || seen.guard != 0 && u.macros.get(seen.guard) != nil {
		return false
	}
	if len(u.frames) > maxIncludeDepth {
		u.fatalf(from, "#include is nested more than %d deep", maxIncludeDepth)
	}
	u.summariser.noteEntry(found, seen)
	u.inclusions++
	if u.inclusions > maxInclusions {
		u.fatalf(from, "more than %d files included", maxInclusions)
	}
	if repeated {
		u.spendOfUnit(len(h.file.Text)/8, from)
	} else {
		u.outLimit += len(h.file.Text)
		u.unitWork -= workPerByte * len(h.file.Text)
	}
	if len(u.out) > u.outLimit {
		u.tooMuchAdded(from)
	}
	file := h.file
	if repeated && (u.options.Trace || seen.marked) {
		var err error
		file, err = u.session.files.Add(file.Path, file.Text, file.System)
		if err != nil {
			u.fatalf(from, "%v", err)
		}
	}
	f := u.pushFrame()
	*f = frame{
		lexer: f.lexer, header: h, file: file, seen: seen, foundIn: found.index,
		conditions: len(u.conditions), pseudo: found.pseudo,
		discard: len(u.frames) > 1 && u.top.discard, outStart: len(u.out),
	}
	u.top = f
	f.lexer.Reset(u.mode.rules, file.Text, file.Base)
	f.lexer.Comments = u.printer.keepsComments() && !f.pseudo && !f.discard
	f.unshared = file != h.file || !u.mayShare(h)
	if !f.unshared {
		f.point = &h.start
	}
	f.bulky = len(u.frames) == 1 || len(file.Text) > largeHeader
	u.Positions.Enter(file, from)
	if len(u.frames) > 1 && !f.pseudo {
		u.noteFileChange(from, includingFile)
		u.noteFileChange(file.Base, enteredFile)
	}
	return true
}

func (u *Unit) pushFrame() *frame {
	n := len(u.frames)
	if n == cap(u.frames) || u.frames[:n+1][n] == nil {
		u.frames = append(u.frames, &frame{lexer: lexer.Lexer{Recent: u.scratch.Recent}})
	}
	u.frames = u.frames[:n+1]
	return u.frames[n]
}

// leave ends the current file, and returns false if that was the main one.
func (u *Unit) leave(f *frame) bool {
	for _, c := range u.conditions[f.conditions:] {
		u.errorf(c.pos, "unterminated conditional directive")
	}
	u.conditions = u.conditions[:f.conditions]
	u.endRun(f, len(f.file.Text), nil)
	if f.guard.state == guardClosed {
		f.seen.guard = f.guard.name
	}
	if len(u.frames) == 1 {
		return false
	}
	u.frames = u.frames[:len(u.frames)-1]
	u.top = u.frames[len(u.frames)-1]
	if !f.pseudo {
		u.noteFileChange(u.top.lexer.Pos(), leftFile)
	}
	if f.discard {
		u.out = u.out[:f.outStart]
	}
	return true
}

// include obeys #include, #include_next and #import.
func (u *Unit) include(f *frame, kind directive, name token.Token, operands []token.Token) {
	pos := name.Pos
	if len(operands) > 0 {
		pos = operands[0].Pos
	}
	literal := len(operands) > 0 && (operands[0].Kind == token.HeaderName || operands[0].Kind == token.String)
	if !literal {
		operands = u.expandOperands(operands)
	}
	header, angled, rest := u.headerName(operands, pos)
	if header == "" {
		return
	}
	u.checkEnd(name, rest)
	if !literal {
		u.once.noteComputedName(header, angled)
	}
	if len(u.frames) == 1 {
		u.summariser.cut(f.lexer.Offset())
	}
	q := u.queryFor(header, angled, kind == dirIncludeNext)
	if f.point != nil && literal && len(rest) == 0 && kind == dirInclude {
		f.point.before.Store(&knownDirective{search: u.finder.search, query: q, pos: pos, end: f.lexer.Offset()})
	}
	if u.includeFound(q, pos) && kind == dirImport {
		u.once.mark(u.top)
	}
}

// includeFound enters the file that q finds, and reports whether there was any need to.
func (u *Unit) includeFound(q *query, pos source.Pos) bool {
	found := u.find(q, pos)
	if found == nil {
		u.missing(q.name, pos)
	}
	if found == nil || !u.enter(found, pos) {
		return false
	}
	// As for gcc, what a system header includes gets no warnings, even from a folder of the project's.
	if !u.top.file.System && u.Positions.InSystemHeader(pos) {
		mark := u.Positions.MarkAt(u.top.file.Base)
		mark.System, u.top.point = true, nil
		u.mark(u.top, mark, sameFileChange)
	}
	return true
}

func (u *Unit) missing(name string, pos source.Pos) {
	if !u.options.AllowMissing {
		u.Reporter.FileNotFound(pos, name)
		panic(abort{})
	}
	u.dependencies = append(u.dependencies, Dependency{Path: name})
}

// headerName reads "name" or <name> from the start of toks. It reports a fault, and returns "".
func (u *Unit) headerName(toks []token.Token, pos source.Pos) (name string, angled bool, rest []token.Token) {
	var text string
	if len(toks) > 0 {
		text = u.Names.Spelling(toks[0])
		rest = toks[1:]
	}
	if text == "<" {
		var joined strings.Builder
		for i, t := range toks {
			if i > 0 && t.Flags&token.SpaceBefore != 0 && t.Kind != token.Greater {
				joined.WriteByte(' ')
			}
			joined.WriteString(u.Names.Spelling(t))
			if t.Kind == token.Greater {
				text, rest = joined.String(), toks[i+1:]
				break
			}
		}
	}
	angled = strings.HasPrefix(text, "<") && strings.HasSuffix(text, ">")
	switch {
	case !angled && (!strings.HasPrefix(text, `"`) || toks[0].Kind != token.String):
		u.errorf(pos, `expected "FILENAME" or <FILENAME>`)
	case len(text) == 2:
		u.errorf(pos, "empty file name")
	default:
		name = text[1 : len(text)-1]
	}
	return name, angled, rest
}
