package model

// TypeString spells a type for a message.
func (u *Unit) TypeString(t *Type) string { panic("model: unwritten") }

// ArgString spells a template argument for a message.
func (u *Unit) ArgString(arg *Arg) string { panic("model: unwritten") }

// EntityString spells an entity's qualified name for a message, with its parameters if it is a function.
func (u *Unit) EntityString(e Entity) string { panic("model: unwritten") }

// PrettyFunction returns the value of __PRETTY_FUNCTION__, as g++ has it.
func (u *Unit) PrettyFunction(f *Function) string { panic("model: unwritten") }
