package compiler

import (
	"fmt"
	"slices"
	"strings"

	"gob/compiler/diag"
	"gob/compiler/internal/wire"
	"gob/compiler/ir"
	"gob/compiler/source"
)

// The error and warning attributes object only to calls that are left after optimisation. Lowering marks each call,
// and the marks are looked for in the IR that goes to code generation.

// markedCall is such a call. It is in terms of its function alone, so that it can be cached with that function's code.
type markedCall struct {
	callee    ir.RefID
	where     ir.PositionID
	forbidden bool
}

// complaint is a markedCall in terms of the unit.
type complaint struct {
	callee    ir.SymbolID
	caller    string
	at, start diag.Location
	forbidden bool
}

// Objection is for lowering.
func (j *job) Objection(pos source.Pos, forbidden bool) ir.Aux {
	j.hasMarkedCalls.Store(true)
	if forbidden {
		return ir.Forbidden
	}
	switch j.tokens.reporter.SeverityAt(diag.AttributeWarning, pos) {
	case diag.SeverityError:
		return ir.Forbidden
	case diag.SeverityWarning:
		return ir.Warned
	}
	return 0
}

func markedCalls(f *ir.Func) (calls []markedCall) {
	for v := range f.Insts {
		inst := &f.Insts[v]
		if inst.Op == ir.Call && inst.Aux&(ir.Warned|ir.Forbidden) != 0 && f.Insts[inst.A].Op == ir.SymbolAddr {
			calls = append(calls, markedCall{f.Insts[inst.A].Ref(), f.Where[v], inst.Aux&ir.Forbidden != 0})
		}
	}
	return calls
}

func codeMarkedCalls(c *wire.Coder, calls *[]markedCall) {
	wire.List(c, calls, func(call *markedCall) {
		wire.Number(c, &call.callee)
		wire.Number(c, &call.where)
		c.Flags(&call.forbidden)
	})
}

func complaintsOf(f *ir.Func, calls []markedCall) (list []complaint) {
	for _, call := range calls {
		p := f.Positions[call.where]
		c := complaint{
			callee: f.Refs[call.callee].ID, caller: f.Name(), forbidden: call.forbidden,
			at:    diag.Location{Path: f.Files[p.File], Line: int(f.AbsoluteLine(p))},
			start: diag.Location{Path: f.Files[0], Line: int(f.Line)},
		}
		if !slices.Contains(list, c) { // as after unrolling
			list = append(list, c)
		}
	}
	return list
}

func (j *job) complain(unit *ir.Unit, c complaint) {
	callee := &unit.Symbols[c.callee]
	d := diag.Diagnostic{
		Location: c.at, Severity: diag.SeverityWarning, Flag: "-W" + diag.AttributeWarning.String(),
		Message: strings.TrimSuffix(fmt.Sprintf("'%s' should not be called: %s", callee.Name, callee.Complaint), ": "),
		Notes: []diag.Diagnostic{{
			Location: c.start, Severity: diag.SeverityNote, Message: "the call is in the code of '" + c.caller + "'",
		}},
	}
	if c.forbidden {
		d.Severity = diag.SeverityError
		d.Flag = ""
		j.result.Failed = true
	}
	j.result.Diagnostics = append(j.result.Diagnostics, d)
}
