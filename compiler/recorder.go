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
)

// recording is what a run has made of its plan.
type recording struct {
	bodies []recordedBody
	// strayed says that the planned body after so many followed was not as foreseen, so the run's result is void.
	strayed  bool
	followed int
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
	followed := w.addPlanned()
	if followed < len(r.plan.bodies) {
		return recording{strayed: true, followed: followed}
	}
	w.addRest(len(r.draft.File().Text))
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

// addPlanned stops at a body that is not as foreseen, and gives how many came before it.
func (w *recorder) addPlanned() int {
	w.bodies = make([]recordedBody, 0, len(w.plan.bodies))
	for i := range w.plan.bodies[:w.next] {
		b := w.plan.bodies[i]
		if b.stretch != nil {
			if !w.addStretch(&b) {
				return i
			}
			continue
		}
		for len(w.parsed) > 0 && w.offset(w.parsed[0].Open) < b.Open {
			w.parsed = w.parsed[1:]
		}
		if b.isLive {
			if len(w.parsed) == 0 || w.braces(&w.parsed[0]) != b.Braces ||
				w.reach(&w.parsed[0]) != preprocessor.Contained ||
				!b.defines.Equal(w.landmarks.Definitions(b.Open, b.Close)) {
				return i
			}
			w.describe(&b.recordedBody, &w.parsed[0])
		}
		w.bodies, w.end = append(w.bodies, b.recordedBody), b.Close+1
	}
	return w.next
}

// addRest lists the bodies in text that has been preprocessed, as far as an offset.
func (w *recorder) addRest(end int) {
	// The lines of an inline function matter to itself alone.
	checked, afterLine := w.end, false
	for i := range w.parsed {
		body := &w.parsed[i]
		b := recordedBody{Braces: w.braces(body)}
		if b.Close >= end {
			break
		}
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
