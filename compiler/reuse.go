package compiler

import (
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
	"gob/compiler/token"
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
	names    int    // as in the record
	cutShort string // why it leaves out some that were found
}

type plannedBody struct {
	recordedBody      // as it will be, unless it is live
	isLive       bool // its text is to be preprocessed, and must prove to be a contained body again
	// stretch, if set, stands in for both. They are then as they were, apart from Close.
	stretch *stretch
}

// follow plans to use the first so many bodies.
func (r *record) follow(found []edit.Found) *plan {
	p := &plan{
		bodies: make([]plannedBody, 0, len(found)), passages: make([]preprocessor.Passage, 0, 2*len(found)),
		names: r.names,
	}
	place := func(passages []preprocessor.Passage, by int) []preprocessor.Passage {
		first := len(p.passages)
		for _, passage := range passages {
			p.passages = append(p.passages, passage.Moved(by))
		}
		return slices.Clip(p.passages[first:])
	}
	var bodies, passages int // as far as the last body that was not edited: nothing is gained after that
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
		if f.GapEdited {
			if i == 0 || len(b.gap) != 1 || !b.gap[0].Covers(r.bodies[i-1].Close+1, b.Open+1) {
				p.cutShort = "the edit is near an #include or a pragma"
				break
			}
			b.stretch = &stretch{start: found[i-1].Close + 1, end: f.Close + 1}
			b.stretch.expected = append(slices.Clip(b.gap[0].Tokens()), token.Token{Kind: token.RBrace})
			b.Close = f.Close
			p.bodies = append(p.bodies, b)
			continue
		}
		b.isLive = f.Edited || b.readsLine && (f.AfterMove || b.code == nil)
		b.gap = place(b.gap, f.Open-b.Open)
		if b.isLive {
			b.inside, b.code = nil, nil
		}
		b.inside, b.Braces = place(b.inside, f.Open-b.Open), f.Braces
		p.bodies = append(p.bodies, b)
		if !f.Edited {
			bodies, passages = len(p.bodies), len(p.passages)
		}
	}
	p.bodies, p.passages = p.bodies[:bodies], p.passages[:passages]
	return p
}

// reuser follows one run of the parser over a draft. It is a parser.Bodies.
type reuser struct {
	*job
	front     *frontEnd
	output    recordingSink
	start     func(*ast.Unit)
	landmarks *preprocessor.Landmarks

	next      int           // the first planned body that has not been met
	stretches []*stretch    // those that the parser has not passed
	parsed    []parser.Body // in the draft itself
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
	r := &reuser{
		job: j, front: front, output: output.(recordingSink), start: start,
		landmarks: j.draft.GiveTo(j.tokens.unit, j.plan.passages),
		movables:  map[ast.SymbolID]*movable{}, moved: map[ast.SymbolID]movedCode{},
	}
	for i := range j.plan.bodies {
		if j.plan.bodies[i].stretch != nil {
			s := j.plan.bodies[i].stretch
			s.matched, s.hasStrayed = 0, false // a plan may be run twice
			r.stretches = append(r.stretches, s)
		}
	}
	return r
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
	for r.next < len(r.plan.bodies) && r.plan.bodies[r.next].stretch != nil {
		r.next++
	}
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
