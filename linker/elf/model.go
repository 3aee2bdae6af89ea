package elf

import "gob/linker/object"

// These tables say how ELF spells the object model's kinds. Those of relocations are in reloc.go.

var bindings = [...]Binding{object.Local: Local, object.Global: Global, object.Weak: Weak, object.Unique: Unique}

var visibilities = [...]Visibility{
	object.Default:   Default,
	object.Internal:  Internal,
	object.Hidden:    Hidden,
	object.Protected: Protected,
}

var symTypes = [...]SymType{
	object.Untyped:          SymUntyped,
	object.Variable:         SymObject,
	object.Function:         SymFunction,
	object.ThreadVariable:   SymTLS,
	object.IndirectFunction: SymIndirect,
	object.SectionStart:     SymSection,
}

var sectionTypes = [...]SectionType{
	object.Bytes:        Progbits,
	object.Zeros:        Nobits,
	object.Note:         Note,
	object.InitArray:    InitArray,
	object.FiniArray:    FiniArray,
	object.PreinitArray: PreinitArray,
	object.Unwind:       Progbits,
}

var sectionFlags = [...]struct {
	model object.SectionFlags
	file  SectionFlags
}{
	{object.Alloc, Alloc},
	{object.Write, Write},
	{object.Exec, Exec},
	{object.ThreadLocal, TLS},
	{object.Merge, Merge},
	{object.Strings, Strings},
	{object.Retain, Retain},
	{object.Exclude, Exclude},
}
