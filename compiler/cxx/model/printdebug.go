package model

// maxDebugName bounds the template arguments in a name. Nested types share their parts, so their full spelling can
// be exponentially long.
const maxDebugName = 1 << 14

// DebugName is an entity's own name as a debugger knows it from g++: unqualified, with all its template arguments.
// It is empty if the entity has none.
func (u *Unit) DebugName(e Entity) string {
	p := printer{unit: u, likeGCC: true, inFull: true}
	switch e := e.(type) {
	case *Class:
		if LinkageName(e) == 0 && e.Closure == nil {
			return ""
		}
		return p.fullName(e)
	case *Function:
		return p.functionName(e) + p.argList(e.Args)
	case *Variable:
		return p.text(e.Name) + p.argList(e.Args)
	}
	return p.text(LinkageName(e))
}

// fullName is className for a debugger. It spells each class once.
func (p printer) fullName(c *Class) string {
	if c.debugName == "" {
		c.debugName = p.bareName(c) + p.argList(c.Args)
		if len(c.debugName) > maxDebugName {
			c.debugName = p.bareName(c) + "<...>"
		}
	}
	return c.debugName
}
