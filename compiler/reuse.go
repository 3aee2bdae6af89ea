package compiler

import (
	"cmp"
	"slices"

	"gob/compiler/ast"
	"gob/compiler/c/parser"
	"gob/compiler/codegen"
	"gob/compiler/ctype"
	"gob/compiler/edit"
	"gob/compiler/internal/wire"
	"gob/compiler/ir"
	"gob/compiler/lexer"
	"gob/compiler/lower"
	"gob/compiler/preprocessor"
	"gob/compiler/source"
	"gob/compiler/token"
)

// An unoptimised C source that is being edited keeps a record of its functions' code. The next compile empties the
// bodies that have not changed (see edit.Match), and replays what each did to the parser, to lowering and to the
// object. The first record is made at the first edit, so that a cold build pays nothing.

// reuseSize is that of the smallest source whose record is quicker than its bodies by a millisecond or so.
const reuseSize = 64 << 10

// abridgement is a source, and the bodies that a compile is to leave out of it.
type abridgement struct {
	text            []byte
	size            int // without them
	skipped, edited []edit.Body
}

// compileEdited is Compile for a source with a record, which may be empty. It reports false if there is none.
func (s *Session) compileEdited(request Request) (Result, bool) {
	o := request.Options
	if request.Recall == nil || o.Dialect.Language != token.C || o.dependsOnPlaces() ||
		request.Emit != 0 || request.SyntaxOnly {
		return Result{}, false
	}
	data, err := request.Files.ReadFile(request.Path)
	if err != nil || len(data) < reuseSize {
		return Result{}, false
	}
	record, edited := request.Recall()
	if !edited {
		return Result{}, false
	}
	text, err := lexer.Normalize(data, false)
	if err != nil {
		return Result{}, false
	}
	request.abridged = &abridgement{text: text, size: len(text)}
	skipped, changed := edit.Match(record, text)
	if skipped != nil {
		short, shortText := request, edit.Abridge(text, skipped)
		short.abridged = &abridgement{text, len(shortText), skipped, changed}
		short.Data = cmp.Or(request.Data, request.Files)
		short.Files = newVersionReader(request.Files, func(path string) []byte {
			if path != request.Path {
				return nil
			}
			return shortText
		})
		short.Summarise = false
		// A message may quote a line that was left out.
		result := s.compile(short, newUnoptimised)
		if result.Record != nil {
			return result, true
		}
	}
	return s.compile(request, newUnoptimised), true
}

// reuser follows one run of the parser over an abridgement. It is a parser.Bodies.
type reuser struct {
	*job
	front     *frontEnd
	output    *unoptimised
	start     func(*ast.Unit)
	landmarks preprocessor.Landmarks

	met     []metBody
	reused  int // how many of the skipped bodies have been met
	saved   int // by those
	current wire.Coder
}

// metBody is a body in the source itself. Of a skipped one, parsed has only the braces.
type metBody struct {
	edit.Body
	parsed  parser.Body
	skipped bool
}

// offset gives that of a position in the whole text, if it comes after the bodies so far; or -1.
func (r *reuser) offset(pos source.Pos) int {
	positions := r.tokens.positions
	if pos.InMacro() || !positions.InMainFile(pos) {
		return -1
	}
	return int(pos-positions.File(pos).Base) + r.saved
}

// Skipped is for the parser.
func (r *reuser) Skipped(pos source.Pos) *wire.Coder {
	rest := r.abridged.skipped[r.reused:]
	if len(rest) == 0 || r.offset(pos) != rest[0].Open {
		return nil
	}
	inside := source.Pos(rest[0].Close - rest[0].Open - rest[0].Saving())
	r.met = append(r.met, metBody{rest[0], parser.Body{Open: pos, Close: pos + inside}, true})
	r.reused++
	r.saved += rest[0].Saving()
	r.current = wire.Coder{Data: rest[0].Code, Reading: true}
	return &r.current
}

// Replay is for the parser.
func (r *reuser) Replay(unit *ast.Unit, pos source.Pos, symbols []ast.SymbolID, types []ctype.Type) {
	r.start(unit)
	var out generated
	f, c := &out.code, &r.current
	f.Symbols = make([]ir.SymbolID, len(symbols))
	for i, id := range symbols {
		origin := lower.Origin{Declared: id}
		if id == 0 {
			c.String(&origin.Runtime)
		}
		f.Symbols[i] = r.front.lowerer.Use(origin)
	}
	codeDebug(c, &out)
	for i, t := range types {
		f.Variables[i].Type = ir.DebugType(t)
	}
	file, line := r.Line(pos)
	f.Files, f.Line = []string{file}, line
	f.Piece, out.err = codegen.DecodePiece(c.Data)
	r.output.addGenerated(out)
}

// codeDebug has all that describes an unoptimised function, but its place and its variables' types.
func codeDebug(c *wire.Coder, g *generated) {
	wire.List(c, &g.code.Positions, func(p *ir.Position) {
		wire.Number(c, &p.Line)
		wire.Number(c, &p.Scope)
	})
	wire.List(c, &g.code.Scopes, func(s *ir.Scope) { wire.Number(c, &s.Parent) })
	wire.List(c, &g.code.Variables, func(v *ir.Variable) {
		c.String(&v.Name)
		wire.Number(c, &v.Slot)
		wire.Number(c, &v.Scope)
		wire.Number(c, &v.Within)
		c.Flags(&v.Parameter, &v.Indirect)
	})
}

// Parsed is for the parser. A body whose braces are not written in the source is part of a gap.
func (r *reuser) Parsed(body parser.Body) {
	open, close := r.offset(body.Open), r.offset(body.Close)
	text := r.abridged.text
	if open < 0 || close <= open || close >= len(text) || text[open] != '{' || text[close] != '}' {
		return
	}
	r.met = append(r.met, metBody{Body: edit.Body{Open: open, Close: close}, parsed: body})
}

// record gives Result.Record. It is nil if the run did not go as the abridgement foresaw, and its result is void.
func (r *reuser) record(file *source.File) []byte {
	if len(r.result.Diagnostics) > 0 || r.landmarks.Reentered || len(file.Text) != r.abridged.size ||
		r.reused != len(r.abridged.skipped) || !r.front.parser.BodiesStandAlone() {
		return nil
	}
	r.landmarks.Sort()
	functions := map[ast.SymbolID]*generated{}
	for i := range r.output.functions {
		g := &r.output.functions[i]
		if !r.output.inlines.touched[g.code.Symbols[0]] {
			functions[r.front.lowerer.Origin(g.code.Symbols[0]).Declared] = g
		}
	}
	edited := r.abridged.edited
	bodies := make([]edit.Body, 0, len(r.met))
	// From the end of the last body whose lines matter to itself alone, __LINE__ may affect any later one.
	contained, afterLine := 0, false
	for i := range r.met {
		b := &r.met[i]
		open, close := int(b.parsed.Open-file.Base), int(b.parsed.Close-file.Base)
		if b.parsed.Declares {
			b.Reach = preprocessor.Uncontained
		} else if !b.skipped {
			b.Reach = r.landmarks.Block(open, close)
		}
		afterLine = afterLine || r.landmarks.ReadsLine(contained, open)
		if b.Reach != preprocessor.Uncontained {
			contained = close
		}
		if b.parsed.Inline {
			continue
		}
		b.AfterLine, afterLine = afterLine, false
		if b.Reach.IsContained() && !b.skipped {
			b.Code = r.encode(&b.parsed, functions[b.parsed.Symbol])
			if len(edited) > 0 && edited[0].Open == b.Open && edited[0].Close == b.Close {
				edited = edited[1:]
			}
		}
		bodies = append(bodies, b.Body)
	}
	skipped := r.abridged.skipped
	if len(edited) > 0 && edited[0].Open < skipped[len(skipped)-1].Open {
		return nil
	}
	r.result.Functions -= r.reused
	r.result.Reused = r.reused
	return edit.Record(r.abridged.text, bodies)
}

// encode gives what Skipped and Replay read, or nil if the function must be compiled every time.
func (r *reuser) encode(body *parser.Body, g *generated) []byte {
	if g == nil || len(g.code.Files) != 1 || len(g.code.Piece.Code) == 0 {
		return nil
	}
	origins := make([]lower.Origin, len(g.code.Symbols))
	symbols := make([]ast.SymbolID, len(origins))
	for i, id := range g.code.Symbols {
		origins[i] = r.front.lowerer.Origin(id)
		symbols[i] = origins[i].Declared
	}
	types := make([]ctype.Type, len(g.code.Variables))
	for i, v := range g.code.Variables {
		types[i] = ctype.Type(v.Type)
	}
	c := wire.Coder{Data: make([]byte, 0, 3*len(g.code.Piece.Code))}
	if slices.Contains(origins, lower.Origin{}) || !r.front.parser.WriteTrace(&c, body, symbols, types) {
		return nil
	}
	for _, origin := range origins {
		if origin.Declared == 0 {
			c.String(&origin.Runtime)
		}
	}
	codeDebug(&c, g)
	return g.code.Piece.Append(c.Data)
}
