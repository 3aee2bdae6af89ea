package eval

import (
	"fmt"
	"slices"

	"gob/compiler/cxx/model"
	"gob/compiler/cxx/syntax"
)

// Failure says why an expression is not a constant.
type Failure struct {
	At syntax.Index
	// Calls are those in progress, innermost first.
	Calls []Call
	// Limit says that a limit was passed, which is an error even where the expression need not be constant.
	Limit bool

	unit   *model.Unit
	format string // with %s for the entity or the type, if there is one
	entity model.Entity
	t      *model.Type
}

// Call is a call of Function at At.
type Call struct {
	Function *model.Function
	At       syntax.Index
}

// Message gives the cause.
func (f *Failure) Message() string {
	switch {
	case f.entity != nil:
		return fmt.Sprintf(f.format, "'"+f.name()+"'")
	case f.t != nil:
		return fmt.Sprintf(f.format, "'"+f.unit.TypeString(f.t)+"'")
	}
	return f.format
}

func (f *Failure) name() string {
	v, isVariable := f.entity.(*model.Variable)
	if isVariable && v.Storage == model.Automatic && v.Name != 0 {
		return f.unit.Names.Text(v.Name)
	}
	return f.unit.EntityString(f.entity)
}

func (m *progress) raise(f *Failure) {
	f.At, f.unit = m.at, m.unit
	f.Calls = slices.Clone(m.calls)
	slices.Reverse(f.Calls)
	m.failure = f
	panic(f)
}

func (m *progress) fail(message string) { m.raise(&Failure{format: message}) }

func (m *progress) failAbout(format string, e model.Entity) {
	m.raise(&Failure{format: format, entity: e})
}

func (m *progress) failType(format string, t *model.Type) { m.raise(&Failure{format: format, t: t}) }

func (m *progress) failLimit(format string, limit int64) {
	if m.mode == Required {
		m.Swayed++
	}
	m.raise(&Failure{format: fmt.Sprintf(format, limit), Limit: m.mode == Required})
}

// isConstant reports whether e can be evaluated, and carries on either way.
func (m *machine) isConstant(e *model.Expr) (succeeded bool) {
	frame, calls, locals, temporaries := m.frame, len(m.calls), len(m.locals), len(m.temporaries)
	defer func() {
		if m.failure != nil && !m.failure.Limit {
			_ = recover()
			m.failure, m.seeking, m.frame = nil, nil, frame
			m.calls, m.locals, m.temporaries = m.calls[:calls], m.locals[:locals], m.temporaries[:temporaries]
		}
	}()
	m.discard(e)
	return true
}
