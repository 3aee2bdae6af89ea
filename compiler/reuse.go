package compiler

import (
	"cmp"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/c/parser"
	"gob/compiler/ctype"
	"gob/compiler/edit"
	"gob/compiler/internal/wire"
	"gob/compiler/ir"
	"gob/compiler/lower"
	"gob/compiler/preprocessor"
	"gob/compiler/source"
)

// A C source that is being edited leaves a record in the session. The next compile follows that as far as the text
// between the bodies is the same (see edit.Match). It replays the preprocessing of that text, and parses it again. Of
// a body that has not changed it replays what that did to the parser, to lowering and to the output.

// recordedBody is a contained body of a function that is not inline, with the gap before it.
type recordedBody struct {
	edit.Braces
	gap, inside []preprocessor.Passage // the latter has only the closing brace, if there is code
	defines     preprocessor.Definitions
	readsLine   bool          // in a way that its code cannot follow
	includes    bool          // a file, so an edit to it may change anything after it
	afterLine   bool          // a declaration or macro in the gap may depend on its line
	code        *recordedCode // nil if it must be parsed every time
}

// recordedCode stands in for a body. Each replay overwrites the handles in it with those of its own unit.
type recordedCode struct {
	trace []byte // for the parser, and then the origins of its other symbols
	lowered
	line    int32
	movable *movable // if it depends on that
}

// movable is a function that passes its line numbers to others. When it moves, only the back end need see it again.
type movable struct {
	ir.Func
	numbers []ir.Value
}

// moveTo gives a copy of the function at another line, with the handles of like.
func (m *movable) moveTo(line int32, like *lowered) *ir.Func {
	f := new(new(ir.Arena).Keep(&m.Func))
	for _, v := range m.numbers {
		f.Insts[v] = ir.ConstInst(f.Insts[v].Type, f.Insts[v].Bits()+int64(line-f.Line))
	}
	f.Line = line
	for i, id := range like.symbols {
		f.Refs[i].ID = id
	}
	for i, v := range like.variables {
		f.Variables[i].Type = v.Type
	}
	return f
}

// lowered is a function as a sink has it.
type lowered struct {
	symbols   []ir.SymbolID
	variables []ir.Variable
	// again gives it to a sink of the same kind, with the symbols and variables as they are by then.
	again func(output sink, line int32)
}

// recordingSink is a sink whose functions can be recorded.
type recordingSink interface {
	sink
	// repeatable yields, once it has finished, those of the wanted functions that it could be given again.
	repeatable(wanted func(ir.SymbolID) bool, yield func(lowered))
}

// plan is how one run is to follow a record.
type plan struct {
	bodies   []plannedBody
	passages []preprocessor.Passage
	cutShort string // why it leaves out some that were found
}

type plannedBody struct {
	recordedBody      // as it will be, unless it is live
	isLive       bool // its text is to be preprocessed, and must prove to be a contained body again
}

// follow plans to use the first so many bodies.
func (r *record) follow(found []edit.Found) *plan {
	for len(found) > 0 && found[len(found)-1].Edited {
		found = found[:len(found)-1]
	}
	p := &plan{bodies: make([]plannedBody, 0, len(found)), passages: make([]preprocessor.Passage, 0, 2*len(found))}
	place := func(passages []preprocessor.Passage, by int) []preprocessor.Passage {
		first := len(p.passages)
		for _, passage := range passages {
			p.passages = append(p.passages, passage.Moved(by))
		}
		return slices.Clip(p.passages[first:])
	}
	for i, f := range found {
		b := plannedBody{recordedBody: r.bodies[i]}
		if b.afterLine && f.AfterMove {
			p.cutShort = "a declaration depends on a line that moved"
			break
		}
		if b.includes && f.Edited {
			p.cutShort = "the edited one includes a file"
			break
		}
		b.isLive = f.Edited || b.readsLine && (f.AfterMove || b.code == nil)
		b.gap = place(b.gap, f.Open-b.Open)
		if b.isLive {
			b.inside, b.code = nil, nil
		}
		b.inside, b.Braces = place(b.inside, f.Open-b.Open), f.Braces
		p.bodies = append(p.bodies, b)
	}
	return p
}

// reuser follows one run of the parser over a draft. It is a parser.Bodies.
type reuser struct {
	*job
	front     *frontEnd
	output    recordingSink
	start     func(*ast.Unit)
	landmarks *preprocessor.Landmarks

	next   int           // the first planned body that has not been met
	parsed []parser.Body // in the draft itself
	// movables has each function with line numbers, or nil if those cannot be changed.
	movables map[ast.SymbolID]*movable
	moved    map[ast.SymbolID]movedCode
	reused   int
	current  *recordedCode
	coder    wire.Coder
}

// movedCode is what has gone to the output from its movable.
type movedCode struct {
	*recordedCode
	to int32
}

// noteLines is told of a function that has been lowered with some.
func (r *reuser) noteLines(id ast.SymbolID, f *ir.Func, numbers []ir.Value) {
	r.movables[id] = nil
	if len(f.Files) == 1 && !slices.Contains(numbers, ir.None) {
		r.movables[id] = &movable{new(ir.Arena).Keep(f), slices.Clone(numbers)}
	}
}

func newReuser(j *job, front *frontEnd, output sink, start func(*ast.Unit)) *reuser {
	return &reuser{
		job: j, front: front, output: output.(recordingSink), start: start,
		landmarks: j.draft.GiveTo(j.tokens.unit, j.plan.passages),
		movables:  map[ast.SymbolID]*movable{}, moved: map[ast.SymbolID]movedCode{},
	}
}

// offset gives that of a token which is written in the draft, or -1.
func (r *reuser) offset(pos source.Pos) int {
	file := r.draft.File()
	if !file.Contains(pos) {
		return -1
	}
	return int(pos - file.Base)
}

// Skipped is for the parser.
func (r *reuser) Skipped(pos source.Pos) (*wire.Coder, source.Pos) {
	rest := r.plan.bodies[r.next:]
	if len(rest) == 0 || r.offset(pos) != rest[0].Open {
		return nil, source.NoPos
	}
	r.next++
	r.current = rest[0].code
	if r.current == nil {
		return nil, source.NoPos
	}
	r.reused++
	r.coder = wire.Coder{Data: r.current.trace, Reading: true}
	return &r.coder, pos + source.Pos(rest[0].Close-rest[0].Open)
}

// Replay is for the parser.
func (r *reuser) Replay(unit *ast.Unit, pos source.Pos, symbols []ast.SymbolID, types []ctype.Type) {
	r.start(unit)
	for i, id := range symbols {
		origin := lower.Origin{Declared: id}
		if id == 0 {
			codeOrigin(&r.coder, &origin)
		}
		r.current.symbols[i] = r.front.lowerer.Use(symbols[0], origin)
	}
	for i, t := range types {
		r.current.variables[i].Type = ir.DebugType(t)
	}
	_, line := r.tokens.positions.Line(pos)
	if r.current.movable == nil || r.current.line == int32(line) {
		r.current.again(r.output, int32(line))
		return
	}
	r.moved[symbols[0]] = movedCode{r.current, int32(line)}
	r.output.add(r.current.movable.moveTo(int32(line), &r.current.lowered))
}

func codeOrigin(c *wire.Coder, origin *lower.Origin) {
	wire.Number(c, &origin.Label)
	c.String(&origin.Runtime)
}

// Parsed is for the parser. A body whose braces are not written in the source is part of a gap.
func (r *reuser) Parsed(body parser.Body) {
	open, close := r.offset(body.Open), r.offset(body.Close)
	text := r.draft.File().Text
	if open >= 0 && close > open && close < len(text) && text[open] == '{' && text[close] == '}' {
		r.parsed = append(r.parsed, body)
	}
}

// recording is what a run has made of its plan.
type recording struct {
	bodies []recordedBody
	// strayed says that the planned body after those was not as foreseen, so the run's result is void.
	strayed bool
	// obstacle says why there is no record. The result is then void too, unless nothing was planned.
	obstacle  string
	reentered bool // the result is void in any case
}

const (
	hasErrors     = "it has errors"
	warnsOfMacros = "it has warnings from macros or directives"
)

// finish must follow that of the output.
func (r *reuser) finish() recording {
	switch {
	case r.landmarks.Reentered:
		return recording{obstacle: "it includes itself", reentered: true}
	case r.result.Failed:
		return recording{obstacle: hasErrors}
	case r.landmarks.HasMessages || r.Options.Trace || r.tokens.reporter.IsFull():
		return recording{obstacle: warnsOfMacros}
	case r.landmarks.Tangled:
		return recording{obstacle: "it has a directive among a macro's arguments"}
	case !r.front.parser.BodiesStandAlone():
		return recording{obstacle: "its functions depend on each other's bodies"}
	}
	r.landmarks.Sort()
	w := recorder{reuser: r, functions: make(map[ast.SymbolID]*lowered, len(r.parsed))}
	for i := range r.parsed {
		w.functions[r.parsed[i].Symbol] = nil
	}
	for id := range r.moved {
		w.functions[id] = nil
	}
	declared := func(id ir.SymbolID) ast.SymbolID { return r.front.lowerer.Origin(id).Declared }
	wasParsed := func(id ir.SymbolID) bool {
		_, known := w.functions[declared(id)]
		return known
	}
	r.output.repeatable(wasParsed, func(f lowered) { w.functions[declared(f.symbols[0])] = &f })
	parsed := r.parsed
	if !w.addPlanned() {
		return recording{bodies: w.bodies, strayed: true}
	}
	w.addRest()
	for id, moved := range r.moved {
		if w.functions[id] != nil {
			moved.lowered, moved.line = *w.functions[id], moved.to
		}
	}
	r.result.Reused, r.result.Parsed = r.reused, len(parsed)
	r.result.Unrecorded = len(parsed)
	for _, b := range w.bodies {
		_, wasParsed := slices.BinarySearchFunc(parsed, b.Open, func(body parser.Body, open int) int {
			return cmp.Compare(r.offset(body.Open), open)
		})
		if wasParsed && b.code != nil {
			r.result.Unrecorded--
		}
	}
	return recording{bodies: w.bodies}
}

// recorder lists the bodies of a run that has finished.
type recorder struct {
	*reuser
	functions map[ast.SymbolID]*lowered
	bodies    []recordedBody
	end       int // of the last of those
}

func (w *recorder) braces(body *parser.Body) edit.Braces {
	return edit.Braces{Open: w.offset(body.Open), Close: w.offset(body.Close)}
}

func (w *recorder) reach(body *parser.Body) preprocessor.Reach {
	if body.Declares {
		return preprocessor.Uncontained
	}
	return w.landmarks.Block(w.offset(body.Open), w.offset(body.Close))
}

// addPlanned stops at a body that is not as foreseen, and reports whether there was none.
func (w *recorder) addPlanned() bool {
	w.bodies = make([]recordedBody, 0, len(w.plan.bodies))
	for i := range w.plan.bodies[:w.next] {
		b := w.plan.bodies[i]
		for len(w.parsed) > 0 && w.offset(w.parsed[0].Open) < b.Open {
			w.parsed = w.parsed[1:]
		}
		if b.isLive {
			if len(w.parsed) == 0 || w.braces(&w.parsed[0]) != b.Braces ||
				w.reach(&w.parsed[0]) != preprocessor.Contained ||
				!b.defines.Equal(w.landmarks.Definitions(b.Open, b.Close)) {
				return false
			}
			w.describe(&b.recordedBody, &w.parsed[0])
		}
		w.bodies, w.end = append(w.bodies, b.recordedBody), b.Close+1
	}
	return w.next == len(w.plan.bodies)
}

func (w *recorder) addRest() {
	// The lines of an inline function matter to itself alone.
	checked, afterLine := w.end, false
	for i := range w.parsed {
		body := &w.parsed[i]
		b := recordedBody{Braces: w.braces(body)}
		reach := w.reach(body)
		if b.Open < w.end || reach == preprocessor.Uncontained {
			continue
		}
		if !body.Inline {
			w.describe(&b, body)
		}
		b.includes = reach == preprocessor.Including
		if b.includes && (b.code == nil || b.readsLine) {
			continue
		}
		afterLine = afterLine || w.landmarks.ReadsLine(checked, b.Open)
		checked = b.Close
		if !body.Inline {
			b.gap, b.afterLine, afterLine = w.landmarks.Passages(w.end, b.Open+1), afterLine, false
			w.bodies, w.end = append(w.bodies, b), b.Close+1
		}
	}
}

// describe fills in what is between the braces of a body that has been preprocessed.
func (w *recorder) describe(b *recordedBody, body *parser.Body) {
	b.defines, b.readsLine = w.landmarks.Definitions(b.Open, b.Close), w.landmarks.ReadsLine(b.Open, b.Close)
	b.code = w.code(body)
	if b.code != nil && b.readsLine && body.PassesLines && !w.landmarks.SpellsLine(b.Open, b.Close) {
		m, hasLines := w.movables[body.Symbol]
		if m != nil && len(m.Refs) == len(b.code.symbols) {
			b.code.movable, b.code.line = m, m.Line
		}
		b.readsLine = hasLines && b.code.movable == nil
	}
	if b.code != nil {
		b.inside = w.landmarks.EmptiedBlock(b.Open, b.Close)
	} else {
		b.inside = w.landmarks.Passages(b.Open+1, b.Close+1)
	}
}

// code gives what Skipped and Replay use, or nil.
func (w *recorder) code(body *parser.Body) *recordedCode {
	function := w.functions[body.Symbol]
	if function == nil {
		return nil
	}
	code := &recordedCode{lowered: *function}
	origins := make([]lower.Origin, len(code.symbols))
	symbols := make([]ast.SymbolID, len(origins))
	for i, id := range code.symbols {
		origins[i] = w.front.lowerer.Origin(id)
		symbols[i] = origins[i].Declared
	}
	types := make([]ctype.Type, len(code.variables))
	for i, v := range code.variables {
		types[i] = ctype.Type(v.Type)
	}
	var c wire.Coder
	if slices.Contains(origins, lower.Origin{}) || !w.front.parser.WriteTrace(&c, body, symbols, types) {
		return nil
	}
	for _, origin := range origins {
		if origin.Declared == 0 {
			codeOrigin(&c, &origin)
		}
	}
	code.trace = c.Data
	return code
}
