package model

import "gob/compiler/token"

// InstanceOf returns that of a class, function or variable, and nil for any other entity.
func InstanceOf(e Entity) *Instance {
	switch e := e.(type) {
	case *Class:
		return &e.Instance
	case *Function:
		return &e.Instance
	case *Variable:
		return &e.Instance
	}
	return nil
}

// LinkageName returns an entity's name, or that of the typedef that names an unnamed type, or zero.
func LinkageName(e Entity) token.Name {
	name := e.Declared().Name
	if name != 0 {
		return name
	}
	switch e := e.(type) {
	case *Class:
		return e.LinkageName
	case *Enum:
		return e.LinkageName
	}
	return 0
}

// AnonymousField returns the field of the enclosing class that c is, if c is an anonymous union or struct.
func (c *Class) AnonymousField() *Field {
	if !c.Anonymous || c.Owner() == nil {
		return nil
	}
	for _, f := range c.Owner().Fields {
		if f.Type.Class == c {
			return f
		}
	}
	return nil
}
