package eval

import (
	"slices"

	"gob/compiler/cxx/model"
)

// flow says how a statement ended.
type flow uint8

const (
	onward flow = iota
	breaking
	continuing
	returning
)

// execute runs a statement. While a switch is seeking its case, it passes over whatever comes before that.
func (m *machine) execute(s *model.Stmt) flow {
	switch {
	case s == nil:
		return onward
	case s.Kind == model.Block:
		mark := len(m.locals)
		ended := m.executeAll(s.List)
		m.endLocals(mark)
		return ended
	case m.seeking != nil:
		return m.seek(s)
	}
	m.at = s.At
	m.step()
	switch s.Kind {
	case model.Evaluate:
		m.perform(s.Expr)
	case model.Declare:
		m.declare(s.Variable, s.Variable.Init)
	case model.If:
		if m.condition(s.Expr).bits.Low != 0 {
			return m.execute(s.Body)
		}
		return m.execute(s.Else)
	case model.IfConsteval:
		m.requireManifest()
		return m.execute(s.Body)
	case model.Loop:
		return m.loop(s, s.PostTest)
	case model.Switch:
		return m.executeSwitch(s)
	case model.Break:
		return breaking
	case model.Continue:
		return continuing
	case model.Return:
		m.executeReturn(s.Expr)
		return returning
	case model.Try:
		return m.execute(s.Body)
	case model.Goto:
		m.fail("it reaches a goto")
	case model.Asm:
		m.fail("it reaches an asm statement")
	}
	return onward
}

func (m *machine) executeAll(list []*model.Stmt) flow {
	for _, s := range list {
		ended := m.execute(s)
		if ended != onward {
			return ended
		}
	}
	return onward
}

// requireManifest gives up a fold whose result could differ at run time.
func (m *machine) requireManifest() {
	if m.mode == Fold {
		m.fail("it asks whether it is being evaluated at compile time")
	}
}

// perform evaluates a full-expression for its effects.
func (m *machine) perform(e *model.Expr) {
	if e != nil {
		mark := len(m.temporaries)
		m.discard(e)
		m.endTemporaries(mark)
	}
}

// condition evaluates a full-expression for its value.
func (m *machine) condition(e *model.Expr) scalar {
	mark := len(m.temporaries)
	v := m.eval(e)
	m.endTemporaries(mark)
	return v
}

func (m *machine) declare(v *model.Variable, init *model.Expr) {
	switch {
	case v.Storage != model.Automatic && v.Usable:
		return
	case v.Storage != model.Automatic:
		m.failAbout("it reaches the definition of %s, which is not automatic", v)
	case v.Length != nil:
		m.failAbout("%s has a variable length", v)
	case v.Attrs().Cleanup != nil:
		m.failAbout("%s has a cleanup function", v)
	}
	local := binding{variable: v}
	if m.result != nil && v == m.function.ResultVariable {
		local.object, local.borrowed = m.result, true
	} else {
		local.object = m.newObject(v.Type)
	}
	position, mark := len(m.locals), len(m.temporaries)
	m.locals = append(m.locals, local)
	if v.Constexpr && v.Constant != nil {
		m.assign(local.object, v.Constant)
	} else {
		m.initialise(local.object, init)
	}
	m.endTemporaries(mark)
	if len(m.locals) > position+1 {
		// It is destroyed before the temporaries whose lives it extends.
		m.locals = append(slices.Delete(m.locals, position, position+1), local)
	}
}

func (m *machine) executeReturn(e *model.Expr) {
	switch {
	case e == nil && m.result == nil && m.function != nil && m.function.ResultVariable != nil:
		m.returned = m.get(m.local(m.function.ResultVariable))
	case e == nil:
	case m.result == nil:
		m.returned = m.condition(e)
	default:
		mark := len(m.temporaries)
		m.initialise(m.result, e)
		m.endTemporaries(mark)
	}
}

func (m *machine) loop(s *model.Stmt, startInBody bool) flow {
	mark := len(m.locals)
	for count := int64(0); ; count++ {
		if count > 0 || !startInBody {
			m.executeAll(s.List)
			if s.Expr != nil && m.condition(s.Expr).bits.Low == 0 {
				m.endLocals(mark)
				return onward
			}
		}
		m.at = s.At
		m.step()
		if count >= m.limits.Loop {
			m.failLimit("a loop runs more than %d times; -fconstexpr-loop-limit=N allows more", m.limits.Loop)
		}
		ended := m.execute(s.Body)
		if ended == returning || ended == breaking || m.seeking != nil {
			m.endLocals(mark)
			if ended == returning {
				return returning
			}
			return onward
		}
		m.perform(s.Step)
		m.endLocals(mark)
	}
}

func (m *machine) executeSwitch(s *model.Stmt) flow {
	v := m.condition(s.Expr).bits
	signed := m.abi.IsSigned(s.Expr.Type)
	for _, label := range s.Cases {
		high := label.High
		if high == nil {
			high = label.Low
		}
		if label.Default || !v.Less(label.Low.Bits, signed) && !high.Bits.Less(v, signed) {
			m.seeking = label
			ended := m.execute(s.Body)
			if ended != breaking {
				return ended
			}
			break
		}
	}
	return onward
}

// seek runs s from the case that is being sought, if that is in it.
func (m *machine) seek(s *model.Stmt) flow {
	switch s.Kind {
	case model.Place:
		if s.Label == m.seeking {
			m.seeking = nil
		}
	case model.Declare:
		if s.Variable.Storage == model.Automatic {
			m.declare(s.Variable, nil)
		}
	case model.If:
		ended := m.execute(s.Body)
		if m.seeking == nil {
			return ended
		}
		return m.execute(s.Else)
	case model.Loop:
		return m.loop(s, true)
	}
	return onward
}

// evalStatements evaluates a statement expression, into result if that is set.
func (m *machine) evalStatements(e *model.Expr, result *object) scalar {
	mark := len(m.locals)
	if m.executeAll(e.Body.List) != onward {
		m.fail("it jumps out of a statement expression")
	}
	var v scalar
	switch {
	case result != nil:
		m.initialise(result, e.X)
	case e.X != nil:
		v = m.eval(e.X)
	}
	m.endLocals(mark)
	return v
}
